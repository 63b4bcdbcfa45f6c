"""The compiled loops of the core, which works on sorted lists of cells.

A cell's key is y * ROW + x, so sorted keys read like a page, and adding a key moves a cell. `keys`, `states` and
`groups` are parallel arrays. `parents` is a union-find forest over the groups, whose roots stand for merged groups.

A place's *window* is the square of all that lies within the rule's reach of it, and its *spots* are numbered in reading
order. While a place is stepped, `near` has a row for each occupied spot: its number, its state and its group.
`window` has a state for each spot while an outcome is worked out, and is otherwise empty.
"""

import numpy as np
from numpy.typing import NDArray

from engine.native import inline, kernel
from engine.native.pointers import Bytes, Ids, Struct, Words, view

Integers = NDArray[np.int64]
States = NDArray[np.uint8]
Stepped = tuple[Integers, States, Integers]

ROW = 1 << 32
NOWHERE = (1 << 63) - 1
NO_GROUP = EVERY_GROUP = -1


class ListRule(Struct):
    """A rule for generations of one parity. It is either a decision diagram, or a weighted count if `depth` is 0."""

    reach: int
    states: int
    touches: Bytes  # for each spot, whether it is a neighbour

    depth: int
    roots: int
    corner_size: int  # of `decisions`, if each corner of a 2x2 square has a diagram of its own, and otherwise 0
    asked: Words  # the spot that each level asks about, for each such corner
    decisions: Ids  # the levels end to end, with each entry changed into the index at which the next node starts

    weights: Words  # of each spot, for a place whose x + y is even; then likewise for one where it is odd
    state_weights: Words
    threshold_count: int
    thresholds: Words  # the ascending counts at which the outcome may change
    outcomes: Bytes  # for each number of thresholds that the count has reached, and then each state of the centre


class Neighbour(Struct):
    spot: int
    state: int
    group: int


@inline
def parity_of(key: int) -> int:
    """Returns 1 if the cell's x + y is odd, and otherwise 0."""
    return (key + ((key + ROW // 2) >> 32)) & 1


@inline
def _corner_of(key: int) -> int:
    """Returns 1 if the cell's x is odd, plus 2 if its y is."""
    return (key & 1) + 2 * (((key + ROW // 2) >> 32) & 1)


@inline
def _root(parents: Words, group: int) -> int:
    while parents[group] != group:
        parents[group] = parents[parents[group]]
        group = parents[group]
    return group


@inline
def _join(parents: Words, group: int, other: int) -> int:
    """Merges two groups, and returns their root."""
    root = _root(parents, group)
    parents[_root(parents, other)] = root
    return root


@inline
def _follow_diagram(rule: ListRule, place: int, window: Bytes) -> int:
    node, corner = 0, _corner_of(place) if rule.corner_size else 0
    decisions, asked = rule.decisions + corner * rule.corner_size, rule.asked + corner * rule.depth
    for root in range(rule.roots):
        node = root * rule.states
        for level in range(rule.depth):
            node = decisions[node + window[asked[level]]]
        if node < rule.states:
            break
    return node


@inline
def _outcome(rule: ListRule, place: int, near: Neighbour, count: int, group: int, window: Bytes) -> int:
    """Returns a place's next state, if only the cells of one group, or of EVERY_GROUP, were there."""
    spots, total = (2 * rule.reach + 1) ** 2, 0
    for index in range(count):
        if group == EVERY_GROUP or near[index].group == group:
            window[near[index].spot] = near[index].state
    if rule.depth:
        outcome = _follow_diagram(rule, place, window)
    else:
        weights, reached = rule.weights + parity_of(place) * spots, 0
        for index in range(count):
            total += weights[near[index].spot] * rule.state_weights[window[near[index].spot]]
        while reached < rule.threshold_count and total >= rule.thresholds[reached]:
            reached += 1
        outcome = rule.outcomes[reached * rule.states + window[spots // 2]]
    for index in range(count):
        window[near[index].spot] = 0
    return outcome


@inline
def _are_one_group(rule: ListRule, near: Neighbour, count: int, parents: Words) -> bool:
    """Merges a live centre with the neighbours that it touches, and replaces each group by its root."""
    centre, are_one = (2 * rule.reach + 1) ** 2 // 2, True
    for index in range(count):
        if near[index].spot == centre:
            for other in range(count):
                if rule.touches[near[other].spot] and near[other].group != near[index].group:
                    _join(parents, near[index].group, near[other].group)
    for index in range(count):
        near[index].group = _root(parents, near[index].group)
        are_one &= near[index].group == near[0].group
    return are_one


@inline
def _is_first_of_its_group(near: Neighbour, index: int) -> bool:
    earlier = 0
    while near[earlier].group != near[index].group:
        earlier += 1
    return earlier == index


@inline
def _heir(rule: ListRule, place: int, near: Neighbour, count: int, parents: Words, outcome: int, window: Bytes) -> int:
    """Returns the group of a place's next cell. The groups around it merge unless, run apart, they agree on it."""
    if _are_one_group(rule, near, count, parents):
        return near[0].group
    heir, claims, claimed = NO_GROUP, 0, 0
    for index in range(count):
        if _is_first_of_its_group(near, index):
            alone = _outcome(rule, place, near, count, near[index].group, window)
            if alone:
                heir, claims, claimed = near[index].group, claims + 1, alone
    if claims > 1 or claimed != outcome:
        for index in range(count):
            heir = _join(parents, near[0].group, near[index].group)
    return heir


@kernel
def step(rule_address: int, keys: Integers, states: States, groups: Integers, parents: Integers) -> Stepped:
    """Returns the next generation's keys, states and groups. With no `parents`, groups are not traced.

    Groups merge where they affect each other, and where a cell has another for a neighbour.
    """
    rule, size, tracing = view(ListRule, rule_address), len(keys), len(parents) > 0
    reach, side, room = rule.reach, 2 * rule.reach + 1, 3 * size + 8
    scratch = np.zeros(4 * side * side + side, np.int64)
    cursors = view(Words, scratch.ctypes.data)  # for each row of the window, the first cell that is not yet behind
    near, window = view(Neighbour, cursors + side), view(Bytes, cursors + side + 3 * side * side)
    while True:  # it goes round again if the next generation is larger than the room
        next_keys, next_states = np.empty(room, np.int64), np.empty(room, np.uint8)
        next_groups, born = np.empty(room if tracing else 0, np.int64), 0
        scratch[:side] = 0
        place = (keys[0] - reach * ROW - reach) if size else NOWHERE
        while place != NOWHERE:
            count, following = 0, NOWHERE
            for row in range(side):
                left, at = place + (row - reach) * ROW - reach, cursors[row]
                while at < size and keys[at] < left + side:
                    near[count].spot, near[count].state = side * row + (keys[at] - left), states[at]
                    near[count].group = groups[at] if tracing else NO_GROUP
                    if keys[at] == left:
                        cursors[row] += 1
                    else:
                        following = place + 1
                    at, count = at + 1, count + 1
                if at < size:
                    following = min(following, place + (keys[at] - left) - (side - 1))
            outcome, heir = _outcome(rule, place, near, count, EVERY_GROUP, window), NO_GROUP
            if tracing:
                heir = _heir(rule, place, near, count, view(Words, parents.ctypes.data), outcome, window)
            if outcome and born < room:
                next_keys[born], next_states[born] = place, outcome
                if tracing:
                    next_groups[born] = heir
            born, place = born + (outcome != 0), following
        if born <= room:
            return next_keys[:born].copy(), next_states[:born].copy(), next_groups[:born].copy()
        room = born


@kernel
def merge(keys: Integers, states: States, other_keys: Integers, other_states: States) -> tuple[Integers, States]:
    """Returns the cells of both lists. Where both have a cell, it has the first list's state."""
    room = len(keys) + len(other_keys)
    all_keys, all_states, size, at, other_at = np.empty(room, np.int64), np.empty(room, np.uint8), 0, 0, 0
    while at < len(keys) or other_at < len(other_keys):
        key = keys[at] if at < len(keys) else NOWHERE
        other_key = other_keys[other_at] if other_at < len(other_keys) else NOWHERE
        all_keys[size] = min(key, other_key)
        all_states[size] = states[at] if key <= other_key else other_states[other_at]
        size, at, other_at = size + 1, at + (key <= other_key), other_at + (other_key <= key)
    return all_keys[:size], all_states[:size]


@kernel
def interact(rule: int, keys: Integers, states: States, other_keys: Integers, other_states: States) -> bool:
    """Returns whether two lists change each other's next generation. Only the first one's nearby rows are stepped."""
    margin, untraced = 2 * view(ListRule, rule).reach * ROW + ROW // 2, keys[:0]
    first = last = 0
    for key in keys:
        first, last = first + (key < other_keys[0] - margin), last + (key <= other_keys[-1] + margin)
    keys, states = keys[first:last], states[first:last]
    both_keys, both_states = merge(keys, states, other_keys, other_states)
    together = step(rule, both_keys, both_states, untraced, untraced)
    one, other = step(rule, keys, states, untraced, untraced), step(rule, other_keys, other_states, untraced, untraced)
    apart_keys, apart_states = merge(one[0], one[1], other[0], other[1])
    if len(apart_keys) != len(together[0]):
        return True
    differences = 0
    for index in range(len(apart_keys)):
        differences += apart_keys[index] != together[0][index] or apart_states[index] != together[1][index]
    return differences > 0


@kernel
def link(keys: Integers, touches: NDArray[np.bool_]) -> Integers:
    """Returns a number from 0 up for each cell, shared by those that a chain of spots of the square `touches` joins."""
    reach, groups = len(touches) // 2, np.arange(len(keys))
    parents, cursors = view(Words, groups.ctypes.data), np.zeros(reach + 1, np.int64)
    for cell in range(len(keys)):
        for row in range(reach + 1):
            left = keys[cell] + (row - reach) * ROW - reach
            while keys[cursors[row]] < left:
                cursors[row] += 1
            for other in range(cursors[row], cell):
                if keys[other] > left + 2 * reach:
                    break
                if touches[row, keys[other] - left]:
                    _join(parents, other, cell)
    numbers, count = np.full(len(keys), NO_GROUP), 0
    for cell in range(len(keys)):
        root = _root(parents, cell)
        if numbers[root] == NO_GROUP:
            numbers[root], count = count, count + 1
        numbers[cell] = numbers[root]
    groups[:] = numbers  # numba would free it after its last use, though `parents` points into it
    return groups


@kernel
def digests(keys: Integers, states: States, groups: Integers, parents: Integers, footings: Integers) -> Integers:
    """Replaces each group by its root. Returns a hash of each root's cells that ignores where they are, or else 0.

    It heeds how they lie on the lattice: `footings` has, for each corner of a 2x2 square, its key from an origin.
    """
    sums, anchors = np.zeros(len(parents), np.int64), np.empty(len(parents), np.int64)
    for cell in range(len(keys)):
        root = groups[cell] = _root(view(Words, parents.ctypes.data), groups[cell])
        if sums[root] == 0:
            anchors[root] = keys[cell] - footings[_corner_of(keys[cell])]
        mixed = (keys[cell] - anchors[root] + (np.int64(states[cell]) << 55)) * 0x2545F4914F6CDD1D + 1
        mixed = (mixed ^ (mixed >> 31)) * 0x5851F42D4C957F2D
        sums[root] += mixed ^ (mixed >> 29)
    return sums


@kernel
def find(wanted: Integers, wanted_states: States, keys: Integers, states: States, start: int) -> int:
    """Returns the first index from `start` at which a moved copy of the wanted cells begins among the keys, or -1."""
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
