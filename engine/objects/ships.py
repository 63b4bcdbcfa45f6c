"""Finds the ships of a pattern, and their courses."""

from engine.geometry import Rect
from engine.objects.body import Body
from engine.objects.cells import clumps_of
from engine.objects.courses import Course
from engine.objects.orbit import find_orbit
from engine.objects.sparse_rule import sparse_rule_of
from engine.objects.splitting import split_before_contact
from engine.state import State
from engine.system.work import Work

MOST_CELLS = 20_000  # to look among more would keep the hand waiting
LONGEST_COURSE_PERIOD = 1024
SHIP_EFFORT = 20_000_000  # cells, summed over the generations
AREA_EFFORT = 1_000_000


def course_of(state: State, work: Work) -> Course | None:
    """Returns None unless the cells are one ship, or ships that keep together."""
    sparse = sparse_rule_of(state.rule)
    pattern = sparse.essential(state.pattern)
    can_list = not sparse.refusal and pattern.population <= MOST_CELLS
    clumps = clumps_of(pattern, sparse.unbounded.rule, work) if can_list else []
    if len(clumps) != 1:
        return None
    orbit = find_orbit(sparse.unbounded, clumps[0].cells, state.generation, LONGEST_COURSE_PERIOD, SHIP_EFFORT, work)
    return Body(orbit, *clumps[0][1:]).course() if orbit and any(orbit.displacement) else None


def ships_in(state: State, area: Rect, work: Work) -> list[Body]:
    """Returns the ships among the cells of an area, even those that are about to hit something."""
    sparse = sparse_rule_of(state.rule)
    sparse.check()
    clumps = clumps_of(sparse.essential(state.pattern.cropped(area)), sparse.unbounded.rule, work)
    return split_before_contact(sparse.unbounded, clumps, state.generation, AREA_EFFORT, work).ships
