"""Runs one scene as lists of cells, and finds the first catalyst in it that does not recover."""

from engine.finders.catalysts.geometry import (
    Box,
    corner_of,
    hull,
    is_clear_of_edges,
    no_box,
    shape_of,
    x_of,
    y_of,
)
from engine.finders.catalysts.layout import (
    BOARD_OUTGROWN,
    CODE_BITS,
    CODE_MASK,
    DONE,
    INTERRUPTED,
    LISTS_OUTGROWN,
    NEVER,
    Frame,
    Space,
)
from engine.native import inline, kernel
from engine.native.machine import atomic_load
from engine.native.pointers import Bytes, Words, address
from engine.rules.neighbourhood import CENTRE, TABLE_SIZE


@inline
def must_stop(space: Space) -> bool:
    if atomic_load(space.interrupt) != space.acknowledged or atomic_load(space.is_closed):
        space.status = INTERRUPTED
    return space.status != DONE


@inline
def rule_at(space: Space, generation: int) -> Bytes:
    return space.rule + (generation & 1) * TABLE_SIZE


@kernel
def make_frame(space: Space, frame: Frame, first: Words, population: int) -> None:
    """Makes a frame of the cells in `live`, with its entries from `first` on. It notes which members are intact."""
    box, live, codes, width = no_box(), space.live, space.codes, 1 << space.width_bits
    for i in range(population):
        x, y = x_of(space, live[i]), y_of(space, live[i])
        box = hull(box, Box(x, y, x + 1, y + 1))
    frame.first, frame.size = first, 0
    frame.left, frame.top, frame.right, frame.bottom = box
    if not is_clear_of_edges(space, box, space.rim):
        space.status = BOARD_OUTGROWN
        return
    if address(first + 9 * population + 1) > address(space.entries_end):
        space.status = LISTS_OUTGROWN
        return
    size = 0
    for i in range(population):
        for column in range(3):
            for row in range(3):
                cell = live[i] + (row - 1) * width + (column - 1)
                code = codes[cell]
                first[size] = cell  # it stays only if the cell is new, which saves a branch
                size += code == 0
                codes[cell] = code | (1 << (3 * column + row))
    frame.size = size


@inline
def finish_frame(space: Space, frame: Frame, generation: int) -> int:
    """Moves the codes into the frame's entries. Puts the next generation in `live`, and returns its population."""
    entries, codes, live, rule, population = frame.first, space.codes, space.live, rule_at(space, generation), 0
    for i in range(frame.size):
        cell = entries[i]
        code = codes[cell]
        entries[i], codes[cell], live[population] = (cell << CODE_BITS) | code, 0, cell
        population += rule[code]
    return population


@inline
def _is_intact(space: Space, placement: int) -> bool:
    shape, codes = shape_of(space, placement), space.codes + corner_of(space, placement)
    for i in range(shape.zone_size):  # noqa: SIM110  numba has no generator expressions
        if ((codes[shape.cells[i]] & CENTRE) != 0) != (i < shape.body_size):
            return False
    return True


@inline
def _add_bodies(space: Space, first_member: int, population: int) -> int:
    """Adds the cells of the members from this one on to `live`, and returns how many that then has."""
    for member in range(first_member, space.placed):
        placement = space.members[member].placement
        shape, corner = shape_of(space, placement), corner_of(space, placement)
        for i in range(shape.body_size):
            space.live[population + i] = corner + shape.cells[i]
        population += shape.body_size
    return population


@inline
def run_alone(space: Space) -> None:
    """Runs the start, with only the catalysts that were kept."""
    population, first = space.start_size, space.entries
    for i in range(population):
        space.live[i] = space.start[i]
    for generation in range(space.latest + 1):
        frame = space.alone[generation]
        make_frame(space, frame, first, population)
        population, first = finish_frame(space, frame, generation), first + frame.size
        if must_stop(space):
            return
        for i in range(frame.size):
            cell = frame.first[i] >> CODE_BITS
            space.first_near[cell] = min(space.first_near[cell], generation)
        for i in range(population):
            space.first_born[space.live[i]] = min(space.first_born[space.live[i]], generation)
    space.alone_end = first


@inline
def first_exposure(space: Space) -> int:
    """Returns the first generation in which the start alone comes next to the zone of a new member."""
    first = NEVER if space.placed > space.kept else 0
    for member in range(space.kept, space.placed):
        placement = space.members[member].placement
        shape, first_near = shape_of(space, placement), space.first_near + corner_of(space, placement)
        for i in range(shape.zone_size):
            first = min(first, first_near[shape.cells[i]])
    return first


@inline
def frame_members(space: Space) -> Frame:
    """Returns a frame of the members alone. It lasts until the next run."""
    frame = space.frames[0]
    make_frame(space, frame, space.alone_end, _add_bodies(space, 0, 0))
    finish_frame(space, frame, 0)
    return frame


@inline
def _note_the_doomed(space: Space, generation: int) -> None:
    for number in range(space.placed):
        member = space.members[number]
        is_too_late = generation - member.intact_at > space.recovery or generation + space.quiet > space.generations
        if _is_intact(space, member.placement):
            member.intact_at = generation
        elif is_too_late and member.intact_at < space.doomed_from:
            space.doomed, space.doomed_from = number, member.intact_at


@kernel
def run_with_members(space: Space, opening: int, closing: int, seeks_doom: bool) -> None:
    """Runs the start with the members, which nothing has come near before `opening`, until one is doomed."""
    before, population, first = space.alone[opening], 0, space.alone_end
    for i in range(before.size):
        space.live[population] = before.first[i] >> CODE_BITS
        population += (before.first[i] & CODE_MASK & CENTRE) != 0
    population = _add_bodies(space, space.kept, population)
    for member in range(space.placed):
        space.members[member].intact_at = opening
    space.doomed, space.doomed_from = -1, NEVER
    for generation in range(opening, closing + 1):
        frame, space.last = space.frames[generation], generation
        make_frame(space, frame, first, population)
        if seeks_doom:
            _note_the_doomed(space, generation)
        population, first = finish_frame(space, frame, generation), first + frame.size
        if must_stop(space) or space.doomed >= 0:
            return
