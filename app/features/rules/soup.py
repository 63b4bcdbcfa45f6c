"""Computes the small worlds that show a rule: the soup beside the controls, a card's film, and a tab's example."""

import math
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.features.rules.cards import ANY_RULES_START, DRAWN_STATES, Start
from engine.geometry import Raster, Rect, Viewport
from engine.pattern import Pattern
from engine.rules import Grid, Rule, Topology
from engine.rules.arrays import step_array
from engine.state import State
from engine.steppers import factory
from engine.system.work import Work

SIDE = 48
LEANING_SIDE = 12  # a grid that leans is wider, and its cells need more pixels
WIDE_SIDE = 130  # for a rule that reaches beyond the nearest cells
LIFETIME = 150  # generations
REST_FRAMES = 5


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
    side = side_for(rule, ANY_RULES_START)
    is_of_the_rule = last is not None and last.rule == rule.with_topology(_small(rule.topology, side))
    if last and is_of_the_rule and last.number < LIFETIME and any(last.states):
        return _next(last, work)
    return _first(rule, ANY_RULES_START, seed=None)


def film(rule: Rule, start: Start, work: Work) -> list[Generation]:
    """Returns the frames of a card, which are always the same. There are none if the rule reaches too far."""
    frames: list[Generation] = []
    shown = _first(rule, start, start.seed)
    while shown and len(frames) < start.frames:
        work.check()
        if shown.number < int(len(frames) * start.generations_per_frame):
            shown = _next(shown, work)
        else:
            frames.append(shown)
    return [frame for frame in frames for _ in range(REST_FRAMES if frame.number in start.rests_at else 1)]


def example(rule: Rule, start: Start, area: Rect) -> Pattern:
    """Returns a start that is laid out for the area, with a soup that is new each time."""
    return Pattern.from_array(_cells(rule, start, area.width, area.height, seed=None), area.x, area.y)


def side_for(rule: Rule, start: Start) -> int:
    transition = rule.transition
    return start.side or (WIDE_SIDE if not transition.is_plain else LEANING_SIDE if transition.lattice.lean else SIDE)


def _first(rule: Rule, start: Start, seed: int | None) -> Generation | None:
    side = side_for(rule, start)
    if 4 * rule.transition.reach > side:
        return None
    rule = rule.with_topology(_small(rule.topology, side))
    return Generation(rule, 0, side, _cells(rule, start, side, side, seed).tobytes())


def _next(last: Generation, work: Work) -> Generation:
    cells = _stepped_plainly(last) if last.rule.transition.is_plain else _stepped_by_an_engine(last, work)
    return last._replace(number=last.number + 1, states=cells.tobytes())


def _small(grid: Topology, side: int) -> Topology:
    """Returns the same joins at the preview's size. A torus stands in for the infinite plane."""
    if not grid.bounded:
        return Topology(Grid.TORUS, side, side)
    return replace(grid, width=side, height=side, shift_x=grid.shift_x % side, shift_y=grid.shift_y % side)


def _cells(rule: Rule, start: Start, width: int, height: int, seed: int | None) -> NDArray[np.uint8]:
    """Returns the start in the middle of an array, or near its top if it grows downwards. What sticks out is cut."""
    if start.drawing:
        rows = [[min(DRAWN_STATES.index(cell), rule.states - 1) for cell in row] for row in start.drawing.split()]
        cells = np.array(rows)[:height, :width]
    else:
        transition, chance = rule.transition, np.random.default_rng(seed)
        live_states = sorted({state for state in transition.essential_states if transition.is_alive(state)})
        shape = math.ceil(height * start.filled), math.ceil(width * start.filled)
        cells = chance.choice(live_states, shape) * (chance.random(shape) < start.density)
    spare_rows, spare_columns = height - cells.shape[0], width - cells.shape[1]
    top, left = spare_rows // (8 if start.grows_downwards else 2), spare_columns // 2
    return np.pad(cells, ((top, spare_rows - top), (left, spare_columns - left))).astype(np.uint8)


def _stepped_plainly(last: Generation) -> NDArray[np.uint8]:
    """Returns the next generation without compiling, however quickly the user tries one rule after another."""
    bordered = np.frombuffer(last.states + b"\0", np.uint8)[_bordered_places(last.rule.topology)]
    return step_array(bordered, last.rule, last.number)[1:-1, 1:-1]


def _stepped_by_an_engine(last: Generation, work: Work) -> NDArray[np.uint8]:
    area = last.raster.viewport.area
    state = State(Pattern.from_array(last.raster.pixels, area.x, area.y), last.rule, last.number)
    return factory.advance(state, 1, work).pattern.to_array(area)


@lru_cache(maxsize=8)
def _bordered_places(grid: Topology) -> NDArray[np.intp]:
    """Returns where each state lies, for the grid and one cell around it. Beyond a wall, that is past the last."""

    def place(u: int, v: int) -> int:
        cell = grid.fold(grid.left + u, grid.top + v)
        return (cell[1] - grid.top) * grid.width + cell[0] - grid.left if cell else grid.width * grid.height

    return np.array([[place(u, v) for u in range(-1, grid.width + 1)] for v in range(-1, grid.height + 1)])
