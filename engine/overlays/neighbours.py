"""Finds, for learners, the neighbours that each cell counts, and what is about to happen to it. It needs no numba."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Cell, Raster, Rect, Viewport
from engine.overlays.cases import Event, event_of, has_blocks, has_lives, summary_of
from engine.rules import Grid, Rule, Topology, Transition
from engine.rules.arrays import alive_by_state, counted_by_state, shifted_views, step_array

TILE = 64
MOST_EXPLAINED_NEIGHBOURS = 2000
Rasterise = Callable[[Viewport], Raster]


@dataclass(frozen=True, eq=False)
class Prospects:
    """Holds arrays indexed [row, column] over `area`. Under B0, the states are those drawn, but `counts` are true."""

    area: Rect
    states: NDArray[np.uint8]
    next_states: NDArray[np.uint8]
    counts: NDArray[np.uint8]
    born: NDArray[np.bool_]
    dying: NDArray[np.bool_]


class Fate(NamedTuple):
    """Says what becomes of one cell. Of its `neighbours`, so many are `counted`. Under B0, all is as it truly is."""

    cell: Cell
    neighbours: tuple[Cell, ...]
    counted: int
    event: Event
    before: int
    after: int
    depends_on_places: bool  # and not only on how many neighbours count


def prospects(rasterise: Rasterise, area: Rect, rule: Rule, generation: int) -> Prospects:
    """Returns the prospects of an area, which must be on the rule's grid. The rule's reach must be short."""
    reach, is_alive = rule.transition.reach, alive_by_state(rule.transition)
    states = _with_border(rasterise, area, rule.topology, reach)
    corner, inner = (area.x - reach, area.y - reach), np.s_[reach:-reach, reach:-reach]
    counted = counted_by_state(rule.transition)[states ^ rule.background(generation)].view(np.uint8)
    counts = sum(shifted_views(counted, rule, generation, *corner).values(), np.zeros_like(states))
    now, then = states[inner], step_array(states, rule, generation, *corner)[inner]
    return Prospects(area, now, then, counts[inner], is_alive[then] & ~is_alive[now], is_alive[now] & ~is_alive[then])


def fate_of(rasterise: Rasterise, cell: Cell, rule: Rule, generation: int) -> Fate | None:
    """Returns a cell's fate, or None if it is off the grid or has too many neighbours to show."""
    transition, state_at = rule.transition, _reader(rasterise, rule.topology)
    if not rule.topology.contains(*cell) or (2 * transition.reach + 1) ** 2 > MOST_EXPLAINED_NEIGHBOURS:
        return None
    neighbours = tuple((cell[0] + dx, cell[1] + dy) for dx, dy in rule.neighbours_of(*cell, generation))
    around, background = [state_at(*each) for each in neighbours], rule.background(generation)
    counted = sum((state ^ background) in summary_of(transition).counted for state in around)
    before = state_at(*cell)
    after = rule.transition_of(*cell, generation).next_state(before, around, generation)
    if has_blocks(transition):  # their table is given as the cells are shown
        return Fate(cell, neighbours, counted, event_of(bool(before), bool(after)), before, after, False)
    before, after = before ^ background, after ^ rule.background(generation + 1)
    event, is_uncertain = _event(transition.half_at(generation), before, after, counted)
    return Fate(cell, neighbours, counted, event, before, after, is_uncertain)


def _event(transition: Transition, before: int, after: int, count: int) -> tuple[Event, bool]:
    """Returns what has happened to a cell, and whether it could have gone otherwise with as many neighbours."""
    cases = summary_of(transition).cases
    was_alive, is_alive = transition.is_alive(before), transition.is_alive(after)
    if not has_lives(transition) or not (was_alive or transition.essential_states[before] == 0):
        return Event.CHANGE, False
    for case in cases:
        if (case.before == 1, case.after == 1) == (was_alive, is_alive) and count in case.counts + case.uncertain:
            return case.event, count in case.uncertain
    # Where there are cases and none fits, something else has had its say, such as a boundary.
    return Event.CHANGE if cases else event_of(was_alive, is_alive), False


def _reader(rasterise: Rasterise, topology: Topology) -> Callable[[int, int], int]:
    """Returns a function that gives the state at a place. Beyond a joined edge, that is a state from the other side."""

    @cache
    def tile(column: int, row: int) -> NDArray[np.uint8]:
        return rasterise(Viewport(column * TILE, row * TILE, TILE, TILE)).pixels

    def state_at(x: int, y: int) -> int:
        if (source := topology.fold(x, y)) is None:
            return 0
        (column, across), (row, down) = divmod(source[0], TILE), divmod(source[1], TILE)
        return int(tile(column, row)[down, across])

    return state_at


def _with_border(rasterise: Rasterise, area: Rect, topology: Topology, width: int) -> NDArray[np.uint8]:
    outer = area.grown(width)
    states = rasterise(Viewport(*outer)).pixels.copy()
    if topology.kind is Grid.PLANE or topology.clip(outer) == outer:
        return states
    state_at = _reader(rasterise, topology)
    border = [
        (x, y)
        for x in range(outer.x, outer.right)
        for y in (*range(outer.y, area.y), *range(area.bottom, outer.bottom))
    ]
    border += [
        (x, y) for x in (*range(outer.x, area.x), *range(area.right, outer.right)) for y in range(area.y, area.bottom)
    ]
    for x, y in border:
        if not topology.contains(x, y):
            states[y - outer.y, x - outer.x] = state_at(x, y)
    return states
