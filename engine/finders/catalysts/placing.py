"""Lists the placements of which every solution that goes on from the members must have one.

A placement is excluded from the moment that it is listed, so none is listed twice. `forget_candidates` undoes that.
"""

from engine.finders.catalysts.geometry import (
    FAR,
    Box,
    bit_of,
    grown,
    holds,
    overlap,
    zone_box,
)
from engine.finders.catalysts.layout import CODE_BITS, CODE_MASK, COVERING, LISTS_OUTGROWN, NEVER, Frame, Space
from engine.finders.catalysts.runs import first_exposure, frame_members, must_stop, rule_at, run_with_members
from engine.native import inline, kernel
from engine.native.machine import lowest_bit
from engine.native.pointers import Words, view
from engine.rules.neighbourhood import CENTRE, TABLE_SIZE


@inline
def set_excluded(space: Space, placement: int, is_excluded: bool) -> None:
    bit = bit_of(space, placement)
    byte, mask = space.excluded + (bit >> 3), 1 << (bit & 7)
    byte[0] = (byte[0] | mask) if is_excluded else (byte[0] & ~mask)


@inline
def forget_candidates(space: Space) -> None:
    excluded, candidates = space.excluded, space.candidates
    for i in range(space.candidate_count):
        bit = candidates[i].bit
        excluded[bit >> 3] &= ~(1 << (bit & 7))


@kernel
def _list_stamp(space: Space, own_byte: int, first: int, last: int, time: int) -> None:
    """Lists the new placements in some words of stamps, for the cell at a byte of `excluded`."""
    count, candidates, words, excluded = space.candidate_count, space.candidates, space.stamp_words, space.excluded
    if count + 64 * (last - first) > space.capacity:
        space.status = LISTS_OUTGROWN
        return
    for i in range(first, last):
        byte = own_byte + words[i].offset
        word = view(Words, excluded + byte)
        new = words[i].bits & ~word[0]
        if new:
            word[0] |= new
        while new:
            candidates[count].bit, candidates[count].time = 8 * byte + lowest_bit(new), time
            count, new = count + 1, new & (new - 1)
    space.candidate_count = count


@inline
def _stamp(space: Space, cell: int, stamp: int, time: int) -> None:
    """Lists those of a stamp's placements that are not excluded."""
    own_byte, words = cell << (space.shape_bits - 3), space.stamp_words
    first, last, excluded, any_new = (
        space.stamp_starts[stamp],
        space.stamp_starts[stamp + 1],
        space.excluded + own_byte,
        0,
    )
    for i in range(first, last):
        any_new |= words[i].bits & ~view(Words, excluded + words[i].offset)[0]
    if any_new:
        _list_stamp(space, own_byte, first, last, time)


@inline
def _interacting(entry: int, generation: int) -> int:
    """Returns the stamp of the placements that would change what a cell becomes."""
    return (generation & 1) * TABLE_SIZE + (entry & CODE_MASK)


@inline
def exclude_touching(space: Space, frame: Frame) -> None:
    for i in range(frame.size):
        if frame.first[i] & CENTRE:
            _stamp(space, frame.first[i] >> CODE_BITS, COVERING, NEVER)


@inline
def _unsettled_cell(space: Space, frame: Frame) -> int:
    """Returns a cell that changes in a frame, or -1."""
    for i in range(frame.size):
        code = frame.first[i] & CODE_MASK
        is_alive = (code & CENTRE) != 0
        if rule_at(space, 0)[code] != is_alive or rule_at(space, 1)[code] != is_alive:
            return frame.first[i] >> CODE_BITS
    return -1


@inline
def _exclude_unsettling(space: Space, frame: Frame) -> None:
    for i in range(frame.size):
        for parity in range(2):
            _stamp(space, frame.first[i] >> CODE_BITS, _interacting(frame.first[i], parity), NEVER)


@inline
def _region(space: Space, generation: int) -> Box:
    """Returns the cells of the next generation that a new catalyst has to change, if the doomed one is to recover."""
    if space.doomed < 0 or generation + space.quiet <= space.doomed_from:  # all may be over before it is hit
        return Box(0, 0, FAR, FAR)
    return grown(zone_box(space, space.members[space.doomed].placement), space.last - generation - 1)


@inline
def _choose_entries(space: Space, frame: Frame, region: Box) -> int:
    """Puts in `live` the indices of the entries in a region that may have new placements, and returns how many."""
    entries, chosen, spent, first_born, count = frame.first, space.live, space.spent, space.first_born, 0
    width_bits, node, root_time = space.width_bits, space.node_number, space.root_time
    for i in range(frame.size):
        cell = entries[i] >> CODE_BITS
        is_fresh = (spent[cell] != node) & (first_born[cell] >= root_time)
        chosen[count] = i
        count += is_fresh & holds(region, cell & ((1 << width_bits) - 1), cell >> width_bits)
    return count


@kernel
def _list_in_run(space: Space, opening: int, closing: int, needs_help: bool) -> None:
    """Lists, in order of time, the placements that make a difference to the run where that could matter.

    With `needs_help`, it lists those that the run comes next to, which might make a difference beside another.
    """
    for generation in range(opening, closing + 1):
        frame, rule = space.frames[generation], rule_at(space, generation)
        for i in range(_choose_entries(space, frame, _region(space, generation))):
            entry = frame.first[space.live[i]]
            cell = entry >> CODE_BITS
            _stamp(
                space,
                cell,
                COVERING if needs_help else _interacting(entry, generation),
                NEVER if needs_help else generation,
            )
            space.spent[cell] = space.node_number * (needs_help | rule[entry & CODE_MASK])
        if must_stop(space):
            return


@inline
def _list_at_shared_cells(space: Space) -> None:
    """Lists the placements that share a cell with two zones. One of those can give a member its contact by itself."""
    for one in range(space.placed):
        for other in range(one):
            box = overlap(
                zone_box(space, space.members[one].placement), zone_box(space, space.members[other].placement)
            )
            for y in range(box.top, box.bottom):
                for x in range(box.left, box.right):
                    _stamp(space, (y << space.width_bits) + x, COVERING, NEVER)


@kernel
def list_candidates(space: Space) -> None:
    """Lists the candidates of the members' node. Those before `first_candidate` are unusable, and only excluded."""
    space.candidate_count, is_last = 0, space.placed == space.count - 1
    space.node_number += 1
    members = frame_members(space)
    exclude_touching(space, members)
    unsettled = _unsettled_cell(space, members)
    if is_last and unsettled < 0:
        _exclude_unsettling(space, members)
    space.first_candidate = space.candidate_count
    if unsettled >= 0:  # three catalysts can be stable together although two of them are not
        space.is_unhit = 0
        _stamp(space, unsettled, COVERING, NEVER)
        return
    # The root has excluded each catalyst that makes a difference by itself before the members are neared.
    opening = first_exposure(space) if is_last else 0
    run_with_members(space, opening, space.latest if space.is_unhit else space.generations, not space.is_unhit)
    if must_stop(space):
        return
    closing = space.last - 1 if space.doomed >= 0 else min(space.last, space.generations - space.quiet)
    _list_in_run(space, opening, closing, False)
    if not is_last:
        _list_in_run(space, opening, closing, True)
    elif space.is_unhit:
        _list_at_shared_cells(space)
