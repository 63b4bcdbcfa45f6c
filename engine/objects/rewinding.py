"""Moves separate periodic objects through time, each along its own path."""

from __future__ import annotations

from collections import defaultdict
from functools import reduce
from operator import or_

from engine.building.objects import Separator
from engine.building.plane import FARTHEST, listed, plane_of, touch_distance
from engine.errors import PatternError
from engine.objects.body import body_after
from engine.objects.cells import Cells, Clump, clumps_of
from engine.objects.meetings import forecast
from engine.objects.sparse_rule import SparseRule
from engine.objects.splitting import LONGEST_LOOK, Body
from engine.pattern import Pattern
from engine.state import State
from engine.steppers.factory import advance
from engine.system.work import Work

MOST_CELLS = 200_000
EFFORT = 20_000_000  # cells, summed over the generations in which the objects must come back
STRIDE = 64


class MeetingError(PatternError):
    """The objects are not apart for the whole of the way. `generations` is signed, and counts from the present."""

    def __init__(self, generations: int) -> None:
        when = f"{abs(generations):,} generation{'' if abs(generations) == 1 else 's'}"
        super().__init__(f"they would meet after {when}" if generations > 0 else f"they would have met {when} back")
        self.generations = generations


def periodic_objects(state: State, work: Work) -> list[Body]:
    """Trails and marks are left out."""
    sparse = plane_of(state.rule)
    pattern, separator, bodies = sparse.essential(state.pattern), Separator(sparse, work), list[Body]()
    if not pattern:
        raise PatternError("there are no live cells")
    if pattern.population > MOST_CELLS:
        raise PatternError(f"objects are moved in time among up to {MOST_CELLS:,} cells")
    for cells, x, y in clumps_of(pattern, sparse.rule.topology, work):
        found, rest = separator.separated(cells, state.generation, min(LONGEST_LOOK, EFFORT // pattern.population))
        if rest:
            box = rest.bounds
            raise PatternError(f"the cells at x {box.x + x:,}, y {box.y + y:,} are no still life, oscillator or ship")
        bodies += [Body(body.orbit, body.x + x, body.y + y) for body in found]
    return bodies


def moved_in_time(bodies: list[Body], generations: int, work: Work, *, with_background: bool = False) -> Pattern:
    """Earlier or later. A plain run from the earlier of the two moments gives the later, or else it is refused.

    They are for the present generation's background, unless that moves with them.
    """
    sparse, parity = bodies[0].orbit.sparse, bodies[0].orbit.generation
    if generations % sparse.beat and not with_background:
        raise PatternError("in this rule empty space flashes, so objects move by an even number of generations")
    now, end = sorted((0, generations))
    earliest = [body_after(body, now) for body in bodies]
    expected = forecast(sparse, earliest, now, work)
    assert expected, "only a bounded grid has no forecast"
    while (window := expected.next_window(now)) and window[0] < end and now < end:
        start = max(now, window[0])
        now = min(window[1], end, start + STRIDE)
        state = State(pattern_of(bodies, start), sparse.rule, (parity + start) % sparse.beat)
        if sparse.essential(advance(state, now - start, work).pattern) != pattern_of(bodies, now):
            meeting = _first_difference(sparse, bodies, state, start, work)
            raise MeetingError(meeting if generations > 0 else meeting - 1)
    return pattern_of(bodies, generations)


def pattern_of(bodies: list[Body], generations: int = 0) -> Pattern:
    """At any distance from each other."""
    regions: defaultdict[tuple[int, int], list[Cells]] = defaultdict(list)
    for clump in (body.after(generations) for body in bodies):
        corner = clump.x - clump.x % FARTHEST, clump.y - clump.y % FARTHEST
        regions[corner].append(clump.cells_from(*corner))
    parts = (Clump(Cells.union(cells), *corner).to_pattern() for corner, cells in regions.items())
    return reduce(or_, parts, Pattern.empty())


def missing_from(state: State, bodies: list[Body], generations: int, work: Work) -> list[Body]:
    """Those that are not in the state, when they are moved in time."""
    essential = plane_of(state.rule).essential

    def is_there(clump: Clump) -> bool:
        work.check()
        return listed(essential(state.pattern.cropped(clump.bounds)), (clump.x, clump.y)).holds(clump.cells)

    return [body for body in bodies if not is_there(body.after(generations))]


def touches(cells: Pattern, ground: State, work: Work) -> bool:
    """Whether the cells lie on the ground's own, or they change each other's next generation."""
    sparse = plane_of(ground.rule)
    box = cells.bounds.grown(2 * touch_distance(sparse)) if cells.bounds else None
    near = sparse.essential(ground.pattern.cropped(box)) if box else Pattern.empty()

    def following(pattern: Pattern) -> Pattern:
        return sparse.essential(advance(State(pattern, sparse.rule, ground.generation), 1, work).pattern)

    return bool(near) and (bool(near & cells) or following(near | cells) != following(near) | following(cells))


def _first_difference(sparse: SparseRule, bodies: list[Body], state: State, time: int, work: Work) -> int:
    while sparse.essential(state.pattern) == pattern_of(bodies, time):
        state, time = advance(state, 1, work), time + 1
    return time
