"""The plain definition of every rule. It is slow, and it judges the fast steppers."""

import math
import time
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Raster, Rect, Viewport
from engine.interrupt import Interrupt
from engine.pattern import Pattern
from engine.rules import Family, Rule
from engine.state import State
from engine.steppers.protocol import Resources

Cells = dict[tuple[int, int], int]
AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]  # NW to SE, the order of a rule's table
WALL = 6  # the History state that is permanent, and kills its live neighbours
AFTER_BIRTH = {0: 1, 2: 1, 4: 3}
AFTER_DEATH = {1: 2, 3: 4, 5: 4}


def is_alive(rule: Rule, state: int) -> bool:
    return state % 2 == 1 if rule.family is Family.HISTORY else state == 1


def next_state(rule: Rule, states: list[int], generation: int) -> int:
    """The next state of the centre of nine cells."""
    index = 0
    for state in states:
        index = 2 * index + (is_alive(rule, state) ^ rule.background(generation))
    lives, centre = (rule.table >> index & 1) ^ rule.background(generation + 1), states[4]
    if rule.family is Family.HISTORY:
        beside_wall = any(state == WALL and rule.neighbourhood.mask >> 8 - i & 1 for i, state in enumerate(states))
        if is_alive(rule, centre):
            return centre if lives and not beside_wall else AFTER_DEATH[centre]
        return AFTER_BIRTH.get(centre, centre) if lives else centre
    if centre == 0 or (centre == 1 and lives):
        return lives
    return (centre + 1) % rule.states


def step(cells: Cells, rule: Rule, generation: int) -> Cells:
    """The generation after `generation`."""

    def around(x: int, y: int) -> list[tuple[int, int] | None]:
        return [rule.topology.fold(x + dx, y + dy) for dx, dy in AROUND]

    candidates = {place for cell in cells for place in around(*cell) if place}
    after = {
        cell: next_state(rule, [cells.get(place, 0) if place else 0 for place in around(*cell)], generation)
        for cell in candidates
    }
    return {cell: state for cell, state in after.items() if state}


def step_array(cells: NDArray[np.uint8], rule: Rule, generation: int) -> NDArray[np.uint8]:
    """The same on an unbounded grid, for an array. The result is one cell larger on each side."""
    padded, (height, width) = np.pad(cells, 2), cells.shape
    nine = np.stack([padded[1 + dy : height + 3 + dy, 1 + dx : width + 3 + dx].ravel() for dx, dy in AROUND], axis=1)
    cases, places = np.unique(nine.view("V9").ravel(), return_inverse=True)
    outcomes = np.array([next_state(rule, list(bytes(case)), generation) for case in cases], np.uint8)
    return outcomes[places].reshape(height + 2, width + 2)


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
