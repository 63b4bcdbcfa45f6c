"""Holds the steppers that run a pattern on a first launch, while the engines are still being compiled."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from engine.circuits.kinds import Kind, even_corner, kinds_of
from engine.errors import EngineError
from engine.geometry import Raster, Rect, Viewport
from engine.pattern import Pattern
from engine.rules import Rule
from engine.rules.arrays import States, walk
from engine.rules.diagram import Offset
from engine.state import State
from engine.steppers.protocol import Stepper
from engine.steppers.reference import ReferenceStepper
from engine.system.interrupt import Interrupt

HALF_BITS = 30  # a cell's key is its row and then its column, each counted from the middle of so many bits
MIDDLE = 1 << (HALF_BITS - 1)
PARITY_BITS = (1 << HALF_BITS) + 1  # of a key
MOST_SIDE = MIDDLE // 8  # a tree is up to four times as wide as its cells, and they may spread
MOST_LISTED_CELLS, MOST_PLAIN_CELLS = 80_000, 500


def is_prompt(rule: Rule, population: int, bounds: Rect | None) -> bool:
    """Returns whether a stand-in takes a generation quickly enough that a user can watch the pattern run."""
    most = MOST_LISTED_CELLS if _suits_lists(rule, bounds) else MOST_PLAIN_CELLS
    return population <= most and not rule.transition.kernel_refusal and rule.transition.keeps_space_empty


def make_stepper(state: State) -> Stepper:
    return ListStepper(state) if _suits_lists(state.rule, state.pattern.bounds) else ReferenceStepper(state)


def _suits_lists(rule: Rule, bounds: Rect | None) -> bool:
    return not (rule.topology.bounded or rule.transition.kernel_refusal or _is_too_wide(bounds))


def _is_too_wide(bounds: Rect | None) -> bool:
    return bounds is not None and max(bounds.width, bounds.height) > MOST_SIDE


def _next_states(kinds: Sequence[Kind], keys: NDArray[np.int64], views: dict[Offset, States]) -> States:
    states = walk(kinds[0].diagram, views)
    for kind in kinds[1:]:
        is_of_kind = np.isin(keys & PARITY_BITS, [(y << HALF_BITS) + x for x, y in kind.parities])
        states = np.where(is_of_kind, walk(kind.diagram, views), states)
    return states


class ListStepper:
    """Steps a list of cells with numpy alone, by sorting the places that have a live cell beside them."""

    name = "lists"

    def __init__(self, state: State) -> None:
        self._state = state

    @property
    def generation(self) -> int:
        return self._state.generation

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        state, deadline, done = self._state, time.perf_counter() + seconds, 0
        leaves = state.pattern.leaves()
        (xs, ys, states), (left, top) = leaves.cells(), even_corner(state.rule, leaves.x, leaves.y)
        keys = ((ys + (MIDDLE + leaves.y - top)) << HALF_BITS) + xs + (MIDDLE + leaves.x - left)
        while done < generations and not (interrupt and interrupt.requested):
            kinds = kinds_of(state.rule.transition, state.generation + done)
            offsets = list({(0, 0)}.union(*(kind.diagram.cells for kind in kinds)))
            watchers = np.concatenate([keys - (dy << HALF_BITS) - dx for dx, dy in offsets])
            keys, seen_from = np.unique(watchers, return_inverse=True)
            views = np.zeros((len(offsets), len(keys)), np.uint8)
            np.put_along_axis(views, seen_from.reshape(len(offsets), -1), states, axis=1)
            states = _next_states(kinds, keys, dict(zip(offsets, views, strict=True)))
            keys, states, done = keys[states != 0], states[states != 0], done + 1
            if time.perf_counter() > deadline:
                break
        ys, xs = np.divmod(keys, 1 << HALF_BITS)
        pattern = Pattern.from_coordinates(xs - MIDDLE, ys - MIDDLE, states).translated(left, top)
        self._state = replace(state, pattern=pattern, generation=state.generation + done)
        return done

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        pattern = (self._state.pattern - erase) | paint
        if _is_too_wide(pattern.bounds):
            raise EngineError("the cells lie too far apart to be listed")
        self._state = replace(self._state, pattern=pattern)

    def rasterise(self, viewport: Viewport) -> Raster:
        return self._state.pattern.rasterise(viewport)

    def population(self) -> int:
        return self._state.pattern.population

    def bounds(self) -> Rect | None:
        return self._state.pattern.bounds

    def snapshot(self) -> State:
        return self._state

    def close(self) -> None:
        pass
