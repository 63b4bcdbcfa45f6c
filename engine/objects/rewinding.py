"""Moves separate periodic objects through time, each along its own path."""

from __future__ import annotations

from collections import defaultdict

from engine.edits import trails
from engine.errors import Message, PatternError
from engine.geometry import Cell
from engine.objects.body import Body
from engine.objects.cells import Cells, Clump, clumps_of, pattern_of
from engine.objects.meetings import next_meeting
from engine.objects.orbit import find_orbit
from engine.objects.sparse_rule import sparse_rule_of
from engine.objects.splitting import split_before_contact
from engine.objects.tracing import USUAL_LOOK
from engine.pattern import Pattern
from engine.state import State
from engine.steppers.factory import advance
from engine.system.work import Work

MOST_CELLS = 200_000
EFFORT = 20_000_000  # cells, summed over the generations in which the objects must come back


class MeetingError(PatternError):
    """The objects are not apart for the whole of the way. `generations` is signed, and counts from the present."""

    def __init__(self, generations: int) -> None:
        when = f"{abs(generations):,} generation{'' if abs(generations) == 1 else 's'}"
        super().__init__(f"they would meet after {when}" if generations > 0 else f"they would have met {when} back")
        self.generations = generations


def periodic_objects(state: State, work: Work) -> list[Body]:
    """Returns the objects that the cells are. It refuses cells that are anything else."""
    sparse = sparse_rule_of(state.rule)
    sparse.check()
    pattern = sparse.essential(state.pattern)
    if not pattern.bounds:
        raise PatternError("there are no live cells")
    if pattern.population > MOST_CELLS:
        raise PatternError(f"objects are moved in time among up to {MOST_CELLS:,} cells")
    box = pattern.bounds.grown(sparse.touch_distance)
    if state.rule.topology.clip(box) != box:  # it may lean on a wall, or lie astride an edge
        cells, x, y = clumps_of(pattern, state.rule, work)[0]
        orbit = find_orbit(sparse, cells, state.generation, USUAL_LOOK, EFFORT, work)
        if orbit and len(cells) == pattern.population:
            return [Body(orbit, x, y)]
    clumps = clumps_of(pattern, sparse.unbounded.rule, work)
    found = split_before_contact(sparse.unbounded, clumps, state.generation, EFFORT, work)
    if found.active:
        box = found.active[0].bounds
        raise PatternError(
            Message(
                "only still lifes, oscillators and ships can be rewound or advanced; see x {x}, y {y}",
                x=f"{box.x:,}",
                y=f"{box.y:,}",
            )
        )
    return found.bodies


def moved_in_time(state: State, generations: int, work: Work) -> Pattern:
    """Returns the live cells as they were, or will be, to be put back into the same generation."""
    if generations % sparse_rule_of(state.rule).beat:
        raise PatternError(Message("in this rule odd and even generations differ, so objects move by an even number"))
    return bodies_moved(state, periodic_objects(state, work), generations, work)


def bodies_moved(state: State, bodies: list[Body], generations: int, work: Work) -> Pattern:
    """Returns some of a state's bodies at another time. It refuses unless a plain run joins the two moments."""
    start, end = sorted((0, generations))
    if (meeting := next_meeting(bodies, state.generation, work, start, end)) is not None:
        raise MeetingError(meeting if generations > 0 else meeting - 1)
    rule, moved = bodies[0].orbit.sparse.rule, Pattern.empty()
    fleets: defaultdict[tuple[int, Cell], list[Clump]] = defaultdict(list)
    for body in bodies:
        fleets[body.orbit.period, body.orbit.displacement].append(body.clump_at())
    # The cells themselves are run, so that they keep their colours. Marks must not go with them.
    cells = trails.restated(state.pattern, rule, lambda each: 1 if trails.mark_under(rule, each) else each)
    for (period, (dx, dy)), clumps in fleets.items():
        laps, rest = divmod(generations, period)
        later = advance(State(cells & pattern_of(clumps), rule, state.generation), rest, work)
        moved |= trails.solid(later.pattern, rule).translated(laps * dx, laps * dy)
    return moved


def missing_from(state: State, bodies: list[Body], generations: int, work: Work) -> list[Body]:
    """Returns those of the bodies that are not in the state, when they are moved in time."""

    def is_there(clump: Clump) -> bool:
        work.check()
        near = trails.essential(state.pattern.cropped(clump.bounds), state.rule)
        return Cells.from_pattern(near.translated(-clump.x, -clump.y)).holds(clump.cells)

    return [body for body in bodies if not is_there(body.clump_at(generations))]


def touches(cells: Pattern, ground: State, work: Work) -> bool:
    """Returns whether the cells lie on the ground's own, or they change each other's next generation."""
    sparse = sparse_rule_of(ground.rule).unbounded
    box = cells.bounds.grown(2 * sparse.touch_distance) if cells.bounds else None
    near = sparse.essential(ground.pattern.cropped(box)) if box else Pattern.empty()

    def following(pattern: Pattern) -> Pattern:
        return sparse.essential(advance(State(pattern, sparse.rule, ground.generation), 1, work).pattern)

    return bool(near) and (bool(near & cells) or following(near | cells) != following(near) | following(cells))
