"""Turns a rule into the tables that the kernels follow.

A visit gives each stored state of a window its weight, takes the stencil's running sums and then its taps. That leaves
each cell a total. It is the rule's count less what is known already: the count of empty space, and the error in the
centre's weight. The rule's births and survivals are moved by as much, so the kernels need not know of M1 or B0.
"""

from functools import lru_cache
from typing import Any, cast

import numpy as np

from engine.native.callbacks import CACHE_LINE
from engine.native.pointers import address_of
from engine.rules.larger import Larger, Shape
from engine.rules.transition import Transition
from engine.steppers.larger.layout import LEAST_SIDE, MOST_SIDE, WORD_CELLS, Recipe, TileWindow
from engine.steppers.larger.stencil import Stencil, cheapest_stencil

REACHES_A_SIDE = 8  # a tile's side in reaches, if the limits allow; with fewer, much of a window would be margin
TAPS_A_WORD = 20  # what a word of cells costs besides its stencil
BYTES_A_WINDOW_CELL = 6  # at most


class Recipes:
    """Holds a Recipe for each parity, and the sizes that they assume. It owns the arrays that they point to."""

    def __init__(self, transition: Transition) -> None:
        self._alternates, self._arrays = transition.alternates, list[Any]()
        self.side = min(max(1 << (REACHES_A_SIDE * transition.reach - 1).bit_length(), LEAST_SIDE), MOST_SIDE)
        self.window_rows = self.side + 2 * transition.reach
        self.window_columns = -(-self.window_rows // WORD_CELLS)
        halves = [cast(Larger, transition.half_at(parity)) for parity in (0, 1)]
        self.stencils = {half: cheapest_stencil(half, self.window_columns * WORD_CELLS) for half in set(halves)}
        self._recipes = [self._recipe(half, self.stencils[half], parity) for parity, half in enumerate(halves)]
        self.addresses = [address_of(recipe) for recipe in self._recipes]
        costliest = max(stencil.cost for stencil in self.stencils.values())
        self.cost_a_row = (self.side // WORD_CELLS) * (costliest + TAPS_A_WORD)  # of a tile, in taps

    @property
    def window_bytes(self) -> int:
        return self.window_rows * self.window_columns * WORD_CELLS * BYTES_A_WINDOW_CELL

    def _recipe(self, transition: Larger, stencil: Stencil, parity: int) -> Any:
        recipe = Recipe.new()
        background, next_background = transition.background(parity), transition.background(parity + 1)
        empty_weight = transition.weight_of(background)
        weights = [transition.weight_of(state ^ background) - empty_weight for state in range(transition.states)]
        least, greatest = _range_of_totals(transition.shape, weights)

        def ranges_for(state: int) -> list[tuple[int, int]]:
            centre_error = (transition.shape.centre_weight - stencil.centre_weight) * weights[state]
            known = transition.shape.total_weight * empty_weight + centre_error
            counts = transition.counts_to_live(state ^ background)
            totals = [(max(first - known, least), min(last - known, greatest)) for first, last in counts]
            return [(first, last - first) for first, last in totals if first <= last]

        recipe.states, recipe.has_wide_sums = transition.states, greatest - least >= 2**16
        recipe.inverts, recipe.alternates = next_background, self._alternates
        recipe.is_triangular = len(stencil.taps) > 1
        recipe.state_terms, recipe.state_term_count = self._table([term for term in enumerate(weights) if term[1]])
        recipe.lags, recipe.lag_count = self._table(stencil.lags)
        recipe.taps, recipe.tap_count = self._table(stencil.taps[0])
        recipe.mirrored_taps, recipe.mirrored_tap_count = self._table(stencil.taps[-1])
        recipe.births, recipe.birth_count = self._table(ranges_for(0))
        recipe.survivals, recipe.survival_count = self._table(ranges_for(1))
        return recipe

    def _table(self, rows: Any) -> tuple[int, int]:
        """Keeps the rows in an array, and returns its address and its length."""
        self._arrays.append(np.array(rows, np.int64))
        return address_of(self._arrays[-1]), len(rows)


def _range_of_totals(shape: Shape, state_weights: list[int]) -> tuple[int, int]:
    """Returns the least and the greatest total. Sums may wrap, as long as no two totals between them look alike."""
    positive = shape.positive_weight + 1  # the stencil may have filled the centre
    negative = shape.total_weight - shape.positive_weight
    lightest, heaviest = min(state_weights), max(state_weights)
    return positive * lightest + negative * heaviest, positive * heaviest + negative * lightest


recipes_for = lru_cache(maxsize=8)(Recipes)


class WindowMemory:
    """Owns the memory of a TileWindow."""

    def __init__(self, recipes: Recipes, planes: int) -> None:
        columns, rows = recipes.window_columns, recipes.window_rows
        margin = max(sum(stencil.lags) for stencil in recipes.stencils.values()) + CACHE_LINE
        self._sums = np.zeros(margin + rows * columns * WORD_CELLS, np.uint32)
        # A word's sums are quicker to load and store if they start on a line of the cache.
        first_sum = address_of(self._sums[margin:]) & -CACHE_LINE
        plane = rows * columns
        sizes = {"cells": planes * plane, "born": plane, "survives": plane, "found": rows, "changes": rows}
        self._words = {name: np.zeros(size, np.uint64) for name, size in sizes.items()}
        addresses = {name: address_of(words) for name, words in self._words.items()}
        self._window = TileWindow.new(columns=columns, rows=rows, sums=first_sum, **addresses)
        self.address = address_of(self._window)
