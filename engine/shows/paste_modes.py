"""Says what a paste makes of a cell, in each mode and each family of rules."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.rules import Transition
from engine.rules.families import Family, family_of
from engine.shows.pastes import COPY, OR

Table = NDArray[np.uint8]  # the new state, by the snippet's state and then the grid's

_TRAIL = 2  # of History


@lru_cache(maxsize=64)
def table_of(transition: Transition, mode: int, repeats: int) -> Table:
    """Returns the result of pasting so many times in one place, as gaps of 0 do."""
    once = _single_table(transition, mode)
    if repeats == 1:
        return once
    half = table_of(transition, mode, repeats // 2)
    twice = np.take_along_axis(half, half, axis=1)
    return np.take_along_axis(once, twice, axis=1) if repeats % 2 else twice


def _single_table(transition: Transition, mode: int) -> Table:
    snippet, grid = np.indices((transition.states, transition.states))
    family = family_of(transition)
    if family in (Family.HISTORY, Family.SUPER):
        result = _by_parity(snippet, grid, mode, _TRAIL if family is Family.HISTORY else 0)
    elif family is Family.INVESTIGATOR and mode == OR:
        result = np.where(snippet, snippet, grid)
    else:
        result = (mode >> 2 & 1) * (~snippet & grid) | (mode >> 1 & 1) * (snippet & ~grid) | (mode & 1) * snippet & grid
        result = np.where(result < transition.states, result, snippet)
    return result.astype(np.uint8)


def _by_parity(snippet: NDArray[np.int_], grid: NDArray[np.int_], mode: int, dead: int) -> NDArray[np.int_]:
    if mode == COPY:
        return np.where(snippet, snippet, np.where(grid, grid, dead))
    lives = mode >> (3 - 2 * (snippet & 1) - (grid & 1)) & 1
    return np.where(lives == grid & 1, grid, np.where(lives, 1, dead))
