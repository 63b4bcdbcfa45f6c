"""Holds the parts of a search for the period of a whole pattern, by baby steps and giant steps.

A round notes the likenesses of n generations in a row, and then looks at every nth one. So it meets any period up to
16n² in about 17n looks. The next round goes on from there with twice the n.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from itertools import product

from engine.geometry import EMPTY_BOX, between
from engine.pattern.fingerprint import fingerprint
from engine.state import State

FIRST_BABY_STEPS = 16
GIANTS_FOR_A_BABY = 16
_NUDGES = tuple(product((0, 1), repeat=3))  # of x, y and the generation; every lattice repeats after two of each


def rounds(first: int = 0) -> Iterator[tuple[range, range]]:
    """Yields the times of each round's baby steps and of its giant steps, without end."""
    size = FIRST_BABY_STEPS
    while True:
        last = first + GIANTS_FOR_A_BABY * size * size
        yield range(first, first + size), range(first + size, last, size)
        first, size = last, 2 * size


class Sightings:
    """Holds the times of the baby steps, by their populations and likenesses. A population costs far less."""

    def __init__(self, population_at: Callable[[int], int], likeness_at: Callable[[int], Hashable]) -> None:
        self._population_at, self._likeness_at = population_at, lru_cache(maxsize=1)(likeness_at)
        self._times: dict[int, dict[Hashable, list[int]]] = {}

    def add(self, time: int) -> None:
        self._times.setdefault(self._population_at(time), {}).setdefault(self._likeness_at(time), []).append(time)

    def alike(self, time: int) -> list[int]:
        """Returns the times that were added and that look like this one, the latest first."""
        as_many = self._times.get(self._population_at(time))
        return sorted(as_many.get(self._likeness_at(time), []), reverse=True) if as_many else []


def likeness(state: State) -> Hashable:
    """Returns what is equal for two States whose futures are the same but for where they are."""
    return fingerprint(state.pattern), _outline(state)


def _outline(state: State) -> Hashable:
    """Returns the part of a likeness that is quick to find, with all that matters besides the cells themselves."""
    rule, pattern = state.rule, state.pattern
    x, y, width, height = pattern.bounds or EMPTY_BOX
    place = rule.topology.width and x, rule.topology.height and y
    # This is equal for two places and times just if the rule is unchanged by the move between them.
    footing = [rule.transition.is_unchanged_by(x + dx, y + dy, state.generation + dt) for dx, dy, dt in _NUDGES]
    return pattern.population, width, height, place, tuple(footing) if pattern else ()


def move_between(before: State, after: State) -> tuple[int, int] | None:
    """Returns how far the cells have moved if they are back, with the same future, and otherwise None."""
    if _outline(before) != _outline(after):
        return None
    move = between((before.pattern.bounds or EMPTY_BOX)[:2], (after.pattern.bounds or EMPTY_BOX)[:2])
    return move if after.pattern == before.pattern.translated(*move) else None
