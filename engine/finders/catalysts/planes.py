"""Draws on planes, compares them and steps them. A plane's cells mean something only inside a box that goes with it."""

from engine.finders.catalysts.geometry import Box, grown, holds, is_clear_of_edges, shape_of, x_of, y_of, zone_box
from engine.finders.catalysts.layout import BOARD_OUTGROWN, CODE_BITS, WORDS_A_CELL, Candidate, Frame, Shape, Space
from engine.finders.catalysts.trial_bits import Trials, has_any, load, repeated, store
from engine.native import inline, kernel
from engine.native.machine import call
from engine.native.pointers import Words
from engine.rules.neighbourhood import CENTRE

# The planes. A zone's plane follows for each member.
SCENE, NEXT_SCENE, SPARE, NEXT_SPARE, BODIES, ZONES = range(6)
STEP_MARGIN = 2  # a step reads the cells about its box, and may make one column more


@inline
def plane(space: Space, number: int) -> Words:
    return space.planes + number * space.plane_words


@inline
def cell_at(space: Space, cells: Words, x: int, y: int) -> Words:
    return cells + (y * space.stride + x) * WORDS_A_CELL


@kernel
def clear(space: Space, cells: Words, box: Box) -> None:
    row, stride = cell_at(space, cells, box.left, box.top), space.stride * WORDS_A_CELL
    for _ in range(box.top, box.bottom):
        for x in range(box.right - box.left):
            store(row + x * WORDS_A_CELL, repeated(0))
        row = row + stride


@inline
def clear_outside(space: Space, cells: Words, known: Box, wanted: Box) -> None:
    """Clears the cells that are wanted but not known."""
    top, bottom = max(known.top, wanted.top), min(known.bottom, wanted.bottom)
    clear(space, cells, Box(wanted.left, wanted.top, wanted.right, top))
    clear(space, cells, Box(wanted.left, bottom, wanted.right, wanted.bottom))
    if wanted.left < known.left:
        clear(space, cells, Box(wanted.left, top, known.left, bottom))
    if known.right < wanted.right:
        clear(space, cells, Box(known.right, top, wanted.right, bottom))


@inline
def draw_frame(space: Space, cells: Words, frame: Frame, box: Box) -> None:
    """Clears a box, and draws in all its trials the live cells of a frame."""
    clear(space, cells, box)
    for i in range(frame.size):
        cell = frame.first[i] >> CODE_BITS
        x, y = x_of(space, cell), y_of(space, cell)
        if ((frame.first[i] & CENTRE) != 0) & holds(box, x, y):
            store(cell_at(space, cells, x, y), repeated(-1))


@inline
def _draw_shape(corner: Words, shape: Shape, trial: int, with_zone: bool) -> None:
    words, offsets, bit = corner + (trial >> 6), shape.plane_words, 1 << (trial & 63)
    for i in range(shape.zone_size if with_zone else shape.body_size):
        words[offsets[i]] |= bit


@inline
def draw_catalyst(space: Space, cells: Words, placement: int, trial: int, with_zone: bool) -> None:
    box = zone_box(space, placement)
    _draw_shape(cell_at(space, cells, box.left, box.top), shape_of(space, placement), trial, with_zone)


@kernel
def draw_candidates(space: Space, cells: Words, batch: Candidate, size: int, with_zone: bool) -> None:
    """Draws each candidate in a trial of its own."""
    shapes, shape_bits, width_bits = space.shapes, space.shape_bits, space.width_bits
    skew = space.stride - (1 << width_bits)
    for trial in range(size):
        cell, shape = batch[trial].bit >> shape_bits, batch[trial].bit & ((1 << shape_bits) - 1)
        _draw_shape(cells + (cell + (cell >> width_bits) * skew) * WORDS_A_CELL, shapes[shape], trial, with_zone)


@kernel
def differing(space: Space, one: Words, other: Words, zone: Words, box: Box) -> Trials:
    """Returns the trials in which two planes differ somewhere in a third, within a box."""
    found = repeated(0)
    for y in range(box.top, box.bottom):
        first = (y * space.stride + box.left) * WORDS_A_CELL
        for x in range(box.right - box.left):
            at = first + x * WORDS_A_CELL
            found |= (load(one + at) ^ load(other + at)) & load(zone + at)
    return found


@inline
def _is_dead(first: Words, count: int, stride: int, trials: Trials) -> bool:
    """Returns whether a line of cells is dead in some trials."""
    alive = repeated(0)
    for i in range(count):
        alive |= load(first + i * stride)
    return not has_any(alive & trials)


@kernel
def trimmed(space: Space, cells: Words, box: Box, trials: Trials) -> Box:
    """Returns the least box that has what is alive in some trials."""
    left, top, right, bottom = box
    down = space.stride * WORDS_A_CELL
    while top < bottom and _is_dead(cell_at(space, cells, left, top), right - left, WORDS_A_CELL, trials):
        top += 1
    while top < bottom and _is_dead(cell_at(space, cells, left, bottom - 1), right - left, WORDS_A_CELL, trials):
        bottom -= 1
    while left < right and _is_dead(cell_at(space, cells, left, top), bottom - top, down, trials):
        left += 1
    while left < right and _is_dead(cell_at(space, cells, right - 1, top), bottom - top, down, trials):
        right -= 1
    return Box(left, top, right, bottom)


@kernel
def step(space: Space, source: Words, known: Box, target: Words, box: Box, generation: int) -> None:
    """Makes the next generation in a box, which must not be empty. Cells that are not known count as dead."""
    if not is_clear_of_edges(space, box, STEP_MARGIN):
        space.status = BOARD_OUTGROWN
        return
    clear_outside(space, source, known, grown(box, 1))
    job = space.step
    job.source, job.target = (
        cell_at(space, source, box.left - 1, box.top - 1),
        cell_at(space, target, box.left, box.top),
    )
    job.pairs, job.rows = (box.right - box.left + 1) >> 1, box.bottom - box.top
    call(space.step_code[generation & 1], job, 0)
