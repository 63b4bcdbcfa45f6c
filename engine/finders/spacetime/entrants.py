"""Says which solvers race on a Model, and how they share the time."""

from functools import partial

from engine.finders.spacetime import cadical, narrowing
from engine.finders.spacetime.backtracking import Backtracker, Shares
from engine.finders.spacetime.learning.solver import LearningSolver
from engine.finders.spacetime.minimising import CoreGuided, Descending, Minimiser, Trimming
from engine.finders.spacetime.model import Model
from engine.finders.spacetime.problems import ParentProblem, PeriodicProblem
from engine.finders.spacetime.race import Entrant
from engine.system.work import Work

TABLE_BYTES, BYTES_A_STEP, BYTES_A_PAIR = 1 << 20, 1000, 100
HEAD_START = 0.02  # seconds in which the likeliest solvers have a problem to themselves, since most take less
CHILD_DELAY, CHILD_DELAY_A_STEP = 2.0, 0.002  # many times what it takes to start CaDiCaL and load it
TRIMMING_DELAY = 0.25
GREATER_SHARE, LESSER_SHARE, SMALL_SHARE = 2, 0.5, 0.125


def learner(model: Model, method: type[Minimiser] = CoreGuided, seed: int = 0) -> Minimiser:
    return method(LearningSolver(model, seed), model.costs)


def entrants_for(model: Model, problem: PeriodicProblem | ParentProblem, work: Work) -> list[Entrant]:
    """Returns the entrants, with the likeliest to win first. There are enough to keep every thread busy."""
    threads, steps = work.resources.threads, len(model.steps)
    nbytes = TABLE_BYTES * len(model.tables) + BYTES_A_STEP * steps + BYTES_A_PAIR * model.pair_count
    compiled = partial(Entrant, nbytes=nbytes)
    late = partial(compiled, delay=HEAD_START)
    # A sweep suits cells that change and come back. It gets lost among the many ways to a parent or a still life.
    if isinstance(problem, PeriodicProblem) and problem.period > 1:
        shares = Shares(max(1, threads // 2))
        entrants = [compiled(partial(Backtracker, model, shares, part)) for part in range(shares.count)]
        entrants.append(late(partial(narrowing.Narrowing, model, problem, work)))
        entrants.append(compiled(partial(learner, model), share=LESSER_SHARE))
    else:
        entrants = [compiled(partial(learner, model)), late(partial(Backtracker, model), share=SMALL_SHARE)]
    if problem.least:
        entrants.append(late(partial(learner, model, Descending), share=LESSER_SHARE, needs_answer=True))
        trimming = partial(learner, model, Trimming)
        entrants.append(compiled(trimming, share=GREATER_SHARE, delay=TRIMMING_DELAY, needs_answer=True))
    # Each seed takes another path, and the time to an answer varies a great deal with that.
    spare_threads = threads - sum(entrant.share > SMALL_SHARE for entrant in entrants)
    entrants += [late(partial(learner, model, Trimming, seed + 1)) for seed in range(spare_threads)]
    child, delay = partial(cadical.Cadical, model, Trimming), CHILD_DELAY + CHILD_DELAY_A_STEP * steps
    return [*entrants, Entrant(child, cadical.memory_needed(model), share=LESSER_SHARE, delay=delay)]
