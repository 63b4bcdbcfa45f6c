"""Says which solvers race on a Model, and how they share the time."""

from functools import partial

from engine.finders.spacetime import cadical
from engine.finders.spacetime.backtracking import Backtracker
from engine.finders.spacetime.minimising import CoreGuided, Descending
from engine.finders.spacetime.model import Model
from engine.finders.spacetime.race import Entrant

TABLE_BYTES, BYTES_A_STEP = 1 << 20, 1000
CHILD_DELAY = 0.1  # about what it takes to start one


def entrants_for(model: Model, least: bool, threads: int) -> list[Entrant]:
    compiled_bytes = TABLE_BYTES * len(model.tables) + BYTES_A_STEP * len(model.steps)
    child_bytes = cadical.memory_needed(model)
    entrants = [
        Entrant(partial(Backtracker, model), compiled_bytes),
        Entrant(partial(cadical.Cadical, model, CoreGuided), child_bytes, delay=CHILD_DELAY),
    ]
    if least:
        descending = partial(cadical.Cadical, model, Descending)
        entrants.append(Entrant(descending, child_bytes, delay=CHILD_DELAY, needs_answer=True))
    return entrants
