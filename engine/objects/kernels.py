"""The compiled loops behind the analysis, which works on sorted lists of cells.

A cell's key is y * ROW + x, so sorted keys read like a page, and adding a key moves a cell. `keys`, `states` and
`groups` are parallel arrays. `parents` is a union-find forest over the groups, whose roots stand for merged groups.

The nine cells around a place are numbered in reading order. `nine` has their states, and `owners` the groups of those
that are occupied. A rule is its decision diagram: `asked` says which of the nine each level asks about, and
`decisions` has all the levels end to end, with each entry changed into the index at which the next node starts.
"""

import numpy as np
from numpy.typing import NDArray

from engine.native import inline, kernel
from engine.native.machine import lowest_bit

Integers = NDArray[np.int64]
States = NDArray[np.uint8]
Decisions = NDArray[np.uint32]

ROW = 1 << 32
NOWHERE = (1 << 63) - 1
CENTRE = 4
ALL_NINE = (1 << 9) - 1  # a set of the nine has a bit for each
NO_GROUP = -1


@inline
def _root(parents: Integers, group: int) -> int:
    while parents[group] != group:
        parents[group] = parents[parents[group]]
        group = parents[group]
    return group


@inline
def _merge(parents: Integers, owners: Integers, cells: int) -> int:
    """Merges the groups of a set of occupied cells, and returns their root."""
    merged = NO_GROUP
    while cells:
        root = _root(parents, owners[lowest_bit(cells)])
        merged = root if merged == NO_GROUP else merged
        parents[root] = merged
        cells = _without_lowest_bit(cells)
    return merged


@inline
def _without_lowest_bit(bits: int) -> int:
    return bits & (bits - 1)


@inline
def _decide(decisions: Decisions, asked: Integers, nine: States, cells: int) -> int:
    """The centre's next state, if only this set of the nine were there."""
    node = 0
    for level in range(len(asked)):
        cell = asked[level]
        node = decisions[node + nine[cell] * ((cells >> cell) & 1)]
    return node


@inline
def _cells_of_group(parents: Integers, owners: Integers, cells: int, root: int) -> int:
    members = 0
    while cells:
        cell = lowest_bit(cells)
        members |= (_root(parents, owners[cell]) == root) << cell
        cells = _without_lowest_bit(cells)
    return members


@inline
def _heir(
    decisions: Decisions,
    asked: Integers,
    nine: States,
    owners: Integers,
    parents: Integers,
    occupied: int,
    outcome: int,
) -> int:
    """The group of a place's next cell. The groups around it are merged unless, run apart, they would agree on it."""
    heir, claims, claimed, unseen = NO_GROUP, 0, 0, occupied
    while unseen:
        root = _root(parents, owners[lowest_bit(unseen)])
        members = _cells_of_group(parents, owners, unseen, root)
        if members == occupied:
            return root
        alone = _decide(decisions, asked, nine, members)
        if alone:
            heir, claims, claimed = root, claims + 1, alone
        unseen &= ~members
    return heir if (claims <= 1 and claimed == outcome) else _merge(parents, owners, occupied)


@kernel
def step(
    keys: Integers,
    states: States,
    decisions: Decisions,
    asked: Integers,
    groups: Integers,
    parents: Integers,
    touch: int,
) -> tuple[Integers, States, Integers]:
    """The next generation's keys, states and groups. With no `parents`, groups are not traced.

    Groups merge where they affect each other, and where a cell has another among the set of the nine in `touch`.
    """
    size, tracing, born = len(keys), len(parents) > 0, 0
    next_keys, next_states = np.empty(9 * size, np.int64), np.empty(9 * size, np.uint8)
    next_groups = np.empty(9 * size if tracing else 0, np.int64)
    nine, owners = np.zeros(9, np.uint8), np.empty(9, np.int64)
    cursors = np.zeros(3, np.int64)  # for each row, the first cell that is not yet behind
    place = (keys[0] - ROW - 1) if size else NOWHERE
    while place != NOWHERE:
        occupied, following = 0, NOWHERE
        for row in range(3):
            left, at = place + (row - 1) * ROW - 1, cursors[row]
            while at < size and keys[at] <= left + 2:
                cell = 3 * row + (keys[at] - left)
                occupied |= 1 << cell
                nine[cell] = states[at]
                if tracing:
                    owners[cell] = groups[at]
                if keys[at] == left:
                    cursors[row] += 1
                else:
                    following = place + 1
                at += 1
            if at < size:
                following = min(following, place + (keys[at] - left) - 2)
        outcome = _decide(decisions, asked, nine, occupied)
        if tracing:
            if occupied & (1 << CENTRE):
                _merge(parents, owners, occupied & (touch | (1 << CENTRE)))
            heir = _heir(decisions, asked, nine, owners, parents, occupied, outcome)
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
