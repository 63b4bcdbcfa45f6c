"""Works out the delay and the repeat time of a chain of conduits."""

from __future__ import annotations

from functools import lru_cache
from math import lcm

from engine.building.inlet_study import InletStudy
from engine.building.inlets import Inlet
from engine.building.machines import Machine
from engine.building.plane import LASTING_WORK
from engine.building.signals import track_of
from engine.building.stages import Stage
from engine.building.target import LONGEST_PERIOD
from engine.building.verdicts import Chain
from engine.building.wiring import Wiring
from engine.geometry import Cell, between
from engine.objects.cells import Cells
from engine.symmetry import Symmetry
from engine.system.work import Work

RUN_TOGETHER = 4  # conduits; a long chain is run a few at a time, since the cost grows with the cube of its length

Layout = tuple[tuple[Inlet, Symmetry, Cell, int], ...]


def chain_to(last: Stage, wiring: Wiring, work: Work) -> Chain | None:
    """Returns the chain that ends in a stage which is not yet in the wiring, unless that stands alone."""
    links = wiring.with_stage(last).chain_into(last)
    if not links:
        return None
    stages = [*(link.outlet.stage for link in links), last]
    if is_loop := stages[0] is last:
        delay = sum(link.later for link in links)
        stages = [*stages[:-1], *stages[: min(RUN_TOGETHER, len(links)) - 1]]
    else:
        delay = sum(link.later for link in links) + last.inlet.meets_at + (last.inlet.delay or 0)
        delay -= stages[0].inlet.meets_at
    together = min(RUN_TOGETHER, len(links) + 1 - 2 * is_loop)  # a whole loop would have no way in
    runs = [stages[first : first + together] for first in range(len(stages) - together + 1)]
    times = [_repeat_time(run, work) for run in runs] if together else []
    repeat_time = max(filter(None, times)) if times and all(times) else None
    return Chain(len(links) + 1 - is_loop, delay, repeat_time)


def _repeat_time(stages: list[Stage], work: Work) -> int | None:
    first = stages[0]
    layout = (
        (each.inlet, each.symmetry, between(first.shift, each.shift), (each.phase - first.phase) % each.inlet.rhythm)
        for each in stages
    )
    found = _memo(tuple(layout))
    if not found:
        found.append(_run_together(stages, work))
    return found[0]


@lru_cache(maxsize=256)
def _memo(_layout: Layout) -> list[int | None]:
    """Returns the place for a layout's answer, since each new conduit asks about those before it again."""
    return []


def _run_together(stages: list[Stage], work: Work) -> int | None:
    first, period = stages[0], lcm(*(stage.inlet.rhythm for stage in stages))
    if period > LONGEST_PERIOD or any(stage.part.machine.exhaust for stage in stages):
        return None
    own, cells = first.part.machine, Cells.union(stage.machine_at(-first.phase) for stage in stages)
    inlet = InletStudy(Machine(own.sparse, cells, own.generation, period, (0, 0), LASTING_WORK), work).of(first.signal)
    last = {outlet.track.path for outlet in stages[-1].main_outlets if outlet.output.is_pulse}
    goes_through = inlet and last <= {track_of(output.signal).path for output in inlet.outputs}
    return inlet.repeat_time(work) if inlet and goes_through else None
