"""The compiled loops behind the analysis, which works on sorted lists of cells.

A cell's key is y * ROW + x, so sorted keys read like a page, and adding a key moves a cell. `keys`, `states` and
`groups` are parallel arrays. `parents` is a union-find forest over the groups, whose roots stand for merged groups.
"""

import numpy as np
from numpy.typing import NDArray

from engine.native import inline, kernel

Integers = NDArray[np.int64]
States = NDArray[np.uint8]

ROW = 1 << 32
NOWHERE = (1 << 63) - 1
CENTRE = 1 << 4  # in a neighbourhood's index, which reads NW N NE W C E SW S SE from bit 8 down
KILLER = 1 << 9  # set in the index beside a cell that kills its neighbours
GROUP, BIT, SIGNAL = range(3)  # the columns of `near`, which lists the cells of one neighbourhood


@inline
def _root(parents: Integers, group: int) -> int:
    while parents[group] != group:
        parents[group] = parents[parents[group]]
        group = parents[group]
    return group


@inline
def _merge(parents: Integers, near: Integers, count: int, chosen_bits: int) -> int:
    """Merges the groups of the chosen cells of a neighbourhood, and returns their root."""
    merged = -1
    for cell in range(count):
        if near[cell, BIT] & chosen_bits:
            root = _root(parents, near[cell, GROUP])
            merged = root if merged < 0 else merged
            parents[root] = merged
    return merged


@inline
def _heir(parents: Integers, near: Integers, count: int, table: States, state: int, outcome: int) -> int:
    """The group of a place's next cell. The groups around it are merged unless, run apart, they would agree on it."""
    for cell in range(count):
        near[cell, GROUP] = _root(parents, near[cell, GROUP])
    heir, claims, claimed, seen = -1, 0, 0, 0
    for first in range(count):
        if not near[first, BIT] & seen:
            bits, index = 0, 0
            for cell in range(first, count):
                if near[cell, GROUP] == near[first, GROUP]:
                    bits |= near[cell, BIT]
                    index |= near[cell, SIGNAL]
            seen |= bits
            alone = table[state if bits & CENTRE else 0, index]
            if alone:
                heir, claims, claimed = near[first, GROUP], claims + 1, alone
    return heir if claims <= 1 and claimed == outcome else _merge(parents, near, count, seen)


@kernel
def step(
    keys: Integers, states: States, table: States, signals: Integers, groups: Integers, parents: Integers, touch: int
) -> tuple[Integers, States, Integers]:
    """The next generation's keys, states and groups. With no `parents`, groups are not traced.

    A place's next state is table[state, index], where each cell around it adds signals[its state] & (its bit | KILLER)
    to the index. Groups merge where they affect each other, and where their cells are neighbours by the bits `touch`.
    """
    size, tracing = len(keys), len(parents) > 0
    next_keys, next_states = np.empty(9 * size, np.int64), np.empty(9 * size, np.uint8)
    next_groups = np.empty(9 * size if tracing else 0, np.int64)
    near, cursors = np.empty((9, 3), np.int64), np.empty(3, np.int64)
    cursors[0] = cursors[1] = cursors[2] = born = 0
    place = keys[0] - ROW - 1 if size else NOWHERE
    while place != NOWHERE:
        count, index, state, following = 0, 0, 0, NOWHERE
        for row in range(3):
            left, at = place + (row - 1) * ROW - 1, cursors[row]
            while at < size and keys[at] <= left + 2:
                bit = 256 >> (3 * row + keys[at] - left)
                signal = signals[states[at]] & (bit | KILLER)
                index |= signal
                state = states[at] if bit == CENTRE else state
                if tracing:
                    near[count, GROUP], near[count, BIT], near[count, SIGNAL] = groups[at], bit, signal
                    count += 1
                if keys[at] == left:
                    cursors[row] += 1
                else:
                    following = place + 1
                at += 1
            if at < size:
                following = min(following, place + keys[at] - left - 2)
        outcome = table[state, index]
        if tracing:
            if state:
                _merge(parents, near, count, touch | CENTRE)
            heir = _heir(parents, near, count, table, state, outcome)
            if outcome:
                next_groups[born] = heir
        if outcome:
            next_keys[born], next_states[born] = place, outcome
            born += 1
        place = following
    return next_keys[:born].copy(), next_states[:born].copy(), next_groups[:born].copy()


@kernel
def fingerprint(keys: Integers, states: States, groups: Integers, parents: Integers, prints: Integers) -> None:
    """Replaces each group by its root, and adds to prints[root] a hash of its cells that ignores where they are."""
    anchors = np.empty(len(parents), np.int64)
    for cell in range(len(keys)):
        root = groups[cell] = _root(parents, groups[cell])
        if prints[root] == 0:
            anchors[root] = keys[cell]
        mixed = (keys[cell] - anchors[root] + (np.int64(states[cell]) << 55)) * 0x2545F4914F6CDD1D + 1
        mixed = (mixed ^ (mixed >> 31)) * 0x5851F42D4C957F2D
        prints[root] += mixed ^ (mixed >> 29)


@kernel
def find(wanted: Integers, wanted_states: States, keys: Integers, states: States, start: int) -> int:
    """The first index from `start` at which a moved copy of the wanted cells begins among the keys, or -1."""
    for first in range(start, len(keys) - len(wanted) + 1):
        offset, matched, low = keys[first] - wanted[0], 0, first
        while matched < len(wanted):
            high = len(keys) - 1
            while low < high:
                middle = (low + high) >> 1
                low, high = (middle + 1, high) if keys[middle] < wanted[matched] + offset else (low, middle)
            if keys[low] != wanted[matched] + offset or states[low] != wanted_states[matched]:
                break
            matched += 1
        if matched == len(wanted):
            return first
    return -1
