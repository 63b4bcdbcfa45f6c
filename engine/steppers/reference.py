"""Steps any rule by its plain definition. It is slow, and the tests compare the fast steppers with it."""

import functools
import math
import time
from dataclasses import replace

from engine.geometry import Raster, Rect, Viewport
from engine.pattern import Pattern
from engine.rules import Rule
from engine.state import State
from engine.system.interrupt import Interrupt
from engine.system.work import Resources

Cells = dict[tuple[int, int], int]


def step(cells: Cells, rule: Rule, generation: int) -> Cells:
    """Returns the cells of the generation after `generation`."""
    fold = rule.topology.fold
    # Every lattice repeats after two cells.
    deciders = [[functools.cache(rule.transition_of(x, y, generation).next_state) for y in (0, 1)] for x in (0, 1)]

    def next_state(x: int, y: int) -> int:
        places = (fold(x + dx, y + dy) for dx, dy in rule.neighbours_of(x, y, generation))
        around = [cells.get(place, 0) if place else 0 for place in places]
        return deciders[x % 2][y % 2](cells.get((x, y), 0), tuple(around), generation)

    after = {place: next_state(*place) for place in _places_that_may_change(cells, rule)}
    return {place: state for place, state in after.items() if state}


def _places_that_may_change(cells: Cells, rule: Rule) -> set[tuple[int, int]]:
    transition, grid = rule.transition, rule.topology
    if not transition.keeps_space_empty:
        return {(grid.left + u, grid.top + v) for u in range(grid.width) for v in range(grid.height)}
    span = range(-transition.reach, transition.reach + 1)
    near = {(x + dx, y + dy) for x, y in cells for dx in span for dy in span}
    return {folded for place in near if (folded := grid.fold(*place))}


class ReferenceStepper:
    name = "reference"

    def __init__(self, state: State, resources: Resources | None = None) -> None:
        self._start, self.generation, self._cells = state, state.generation, Cells()
        self.patch(Pattern.empty(), state.pattern)

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        deadline = time.perf_counter() + seconds
        for done in range(generations):
            if (interrupt and interrupt.requested) or (done and time.perf_counter() > deadline):
                return done
            self._cells = step(self._cells, self._start.rule, self.generation)
            self.generation += 1
        return generations

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        cells = ((self.snapshot().pattern - erase) | paint).cells()
        self._cells = {(x, y): state for x, y, state in cells if self._start.rule.topology.contains(x, y)}

    def rasterise(self, viewport: Viewport) -> Raster:
        return self.snapshot().pattern.rasterise(viewport)

    def population(self) -> int:
        return len(self._cells)

    def bounds(self) -> Rect | None:
        return self.snapshot().pattern.bounds

    def snapshot(self) -> State:
        pattern = Pattern.from_cells((x, y, state) for (x, y), state in self._cells.items())
        return replace(self._start, pattern=pattern, generation=self.generation)

    def close(self) -> None:
        self._cells = {}
