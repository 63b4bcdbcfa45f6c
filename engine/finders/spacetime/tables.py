"""Turns a rule into tables about one *step*: nine cells, and the state of the middle one a generation later.

The nine are in reading order, so that the middle is place 4, and the result is place 9. A *case* has bit i set if
place i is alive. A *code* is a partly known case, whose digit i in base 3 is UNKNOWN, DEAD or ALIVE.
"""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.rules import Rule

UNKNOWN, DEAD, ALIVE = 0, 1, 2
PLACES, MIDDLE, RESULT = 10, 4, 9
OFFSETS = tuple((dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))
PAIRS_A_STEP = 4  # in the table of `precedence`
CODES = 3**PLACES
POWERS = 3 ** np.arange(PLACES)
ALL_PLACES, SPARE_SHIFT, CONFLICT = (1 << PLACES) - 1, PLACES, 1 << (2 * PLACES)

Table = bytes  # for each case, 1 if the rule allows it
Mask = NDArray[np.bool_]


@lru_cache(maxsize=64)
def table_of(rule: Rule, x: int, y: int, generation: int) -> Table:
    """Returns the table of one cell's step. Only the parities of its place and its generation matter."""
    transition = rule.transition_of(x, y, generation)
    places = [OFFSETS.index(offset) for offset in rule.neighbours_of(x, y, generation)]
    cases = (np.arange(1 << RESULT)[:, None] >> np.array([MIDDLE, *places])) & 1
    results = bytes(transition.next_state(middle, around, generation) for middle, *around in cases.tolist())
    return bytes(1 - result for result in results) + results


@lru_cache(maxsize=16)
def staying(table: Table) -> Table:
    """Returns the table of a step whose result is the middle cell itself, as in a still life."""
    cases = np.arange(1 << PLACES)
    return bytes(np.frombuffer(table, np.uint8) & (((cases >> MIDDLE) & 1) == (cases >> RESULT)))


@cache
def precedence() -> Table:
    """Returns the table of a step that compares two lists of cells, and is no part of a rule.

    Place 0 says whether they are tied so far, the next eight are pairs of their cells, and the result says whether they
    are still tied. The first list must not be the one to break a tie with a live cell.
    """
    cases = np.arange(1 << PLACES)
    is_tied, is_allowed = cases & 1, np.ones_like(cases)
    for place in range(1, RESULT, 2):
        first, second = (cases >> place) & 1, (cases >> (place + 1)) & 1
        is_allowed &= ~(is_tied & (first > second))
        is_tied &= first == second
    return bytes((is_allowed & (is_tied == (cases >> RESULT))).astype(np.uint8))


def possible_codes(allowed: Mask) -> Mask:
    """Returns whether each code has some case that is allowed. It serves tables of any number of places."""
    possible, below = allowed, 1
    for _ in range(len(allowed).bit_length() - 1):
        halves = possible.reshape(-1, 2, below)
        possible = np.concatenate((halves[:, :1] | halves[:, 1:], halves), axis=1)
        below *= 3
    return possible.ravel()


@lru_cache(maxsize=16)
def implications(table: Table) -> NDArray[np.uint32]:
    """Returns what each code implies: bit 2i if place i must be dead, and bit 2i + 1 if it must be alive.

    An impossible code has CONFLICT, bit i if place i is known, and bit SPARE_SHIFT + i if it is impossible without it.
    """
    possible = possible_codes(np.frombuffer(table, np.bool_))
    implied, blame = np.zeros(CODES, np.uint32), np.full(CODES, CONFLICT, np.uint32)
    for place, power in enumerate(POWERS):
        ruled_out = ~possible.reshape(-1, 3, power)
        forced = ruled_out[:, ALIVE] + 2 * ruled_out[:, DEAD].astype(np.uint32)
        implied.reshape(-1, 3, power)[:, UNKNOWN] |= forced << (2 * place)
        is_spare = ruled_out[:, :DEAD].astype(np.uint32)
        blame.reshape(-1, 3, power)[:, DEAD:] |= (1 | (is_spare << SPARE_SHIFT)) << place
    return np.where(possible, implied, blame)
