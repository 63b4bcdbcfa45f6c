"""Computes the generations of the small soup that previews a rule."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Raster, Viewport
from engine.pattern import Pattern
from engine.rules import Grid, Rule, Topology
from engine.rules.arrays import step_array
from engine.state import State
from engine.steppers import factory
from engine.system.work import Work

SIDE = 52
LEANING_SIDE = 28  # a grid that leans is wider, and its cells need more pixels
WIDE_SIDE = 130  # for a rule that reaches beyond the nearest cells
FILLED = 0.62  # of the side
DENSITY = 0.4
LIFETIME = 150  # generations


class Generation(NamedTuple):
    rule: Rule
    number: int
    side: int
    states: bytes  # row by row

    @property
    def raster(self) -> Raster:
        cells = np.frombuffer(self.states, np.uint8).reshape(self.side, self.side)
        return Raster(Viewport(self.rule.topology.left, self.rule.topology.top, self.side, self.side), cells)


def following(rule: Rule, last: Generation | None, work: Work) -> Generation | None:
    """Returns the generation after `last`, or a new soup if that is old, has died or has another rule.

    It returns None if the rule reaches too far for so small a grid.
    """
    transition = rule.transition
    side = WIDE_SIDE if transition.kernel_refusal else LEANING_SIDE if transition.lattice.lean else SIDE
    if 4 * transition.reach > side:
        return None
    rule = rule.with_topology(_small(rule.topology, side))
    if last is None or last.rule != rule or last.number >= LIFETIME or not any(last.states):
        return Generation(rule, 0, side, _soup(rule, side).tobytes())
    cells = _stepped_by_an_engine(last, work) if transition.kernel_refusal else _stepped_plainly(last)
    return Generation(rule, last.number + 1, side, cells.tobytes())


def _small(grid: Topology, side: int) -> Topology:
    """Returns the same joins at the preview's size. A torus stands in for the infinite plane."""
    if not grid.bounded:
        return Topology(Grid.TORUS, side, side)
    return replace(grid, width=side, height=side, shift_x=grid.shift_x % side, shift_y=grid.shift_y % side)


def _soup(rule: Rule, side: int) -> NDArray[np.uint8]:
    transition, chance, margin = rule.transition, np.random.default_rng(), round(side * (1 - FILLED) / 2)
    live_states = sorted({state for state in transition.essential_states if transition.is_alive(state)})
    shape = (side - 2 * margin,) * 2
    return np.pad(chance.choice(live_states, shape) * (chance.random(shape) < DENSITY), margin).astype(np.uint8)


def _stepped_plainly(last: Generation) -> NDArray[np.uint8]:
    """Returns the next generation without compiling, however quickly the user tries one rule after another."""
    bordered = np.frombuffer(last.states + b"\0", np.uint8)[_bordered_places(last.rule.topology)]
    return step_array(bordered, last.rule, last.number)[1:-1, 1:-1]


def _stepped_by_an_engine(last: Generation, work: Work) -> NDArray[np.uint8]:
    area = last.raster.viewport.area
    state = State(Pattern.from_array(last.raster.pixels, area.x, area.y), last.rule, last.number)
    return factory.advance(state, 1, work).pattern.to_array(area)


@lru_cache(maxsize=1)
def _bordered_places(grid: Topology) -> NDArray[np.intp]:
    """Returns where each state lies, for the grid and one cell around it. Beyond a wall, that is past the last."""

    def place(u: int, v: int) -> int:
        cell = grid.fold(grid.left + u, grid.top + v)
        return (cell[1] - grid.top) * grid.width + cell[0] - grid.left if cell else grid.width * grid.height

    return np.array([[place(u, v) for u in range(-1, grid.width + 1)] for v in range(-1, grid.height + 1)])
