"""Takes a settled scene apart into clumps that are known."""

from engine.native import inline
from engine.native.machine import lowest_bit
from engine.objects.fate import LOOK
from engine.objects.field.clumps import is_alive, key_of, lay_down, lift_clump, place_of, shape_of_clump
from engine.objects.field.field import advance, is_awake, is_rim_awake, list_blocks
from engine.objects.field.instructions import add_rows, live_rows
from engine.objects.field.layout import (
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    MOST_CLUMP_CELLS,
    MOST_CLUMPS,
    NEEDS_CARE,
    REACH,
    SETTLED,
    UNKNOWN_ASH,
    Field,
    KnownShape,
    LiftedCells,
)


@inline
def _add_listed_to_envelope(field: Field) -> None:
    for index in range(field.block_count):
        first_row = field.blocks[index].first_row
        add_rows(field.envelope + first_row, field.even + first_row)
        add_rows(field.envelope + first_row, field.odd + first_row)


@inline
def _trace_envelope(field: Field) -> bool:
    """Runs once round the cycle, unless all is asleep. Returns False if that would take it over the rim."""
    list_blocks(field, field.touched)
    _add_listed_to_envelope(field)
    for _ in range(field.cycle * LOOK // 2):
        if is_rim_awake(field):
            return False
        advance(field, 2)
        if not field.block_count:
            break
        _add_listed_to_envelope(field)
    return True


@inline
def _shape_within(field: Field, outline: LiftedCells) -> KnownShape:
    """Makes the cells that are alive now the field's clump, and looks that up."""
    kept = 0
    for index in range(outline.size):
        field.clump.cells[kept] = outline.cells[index]
        kept += is_alive(field.even, outline.cells[index])
    field.clump.size = kept
    return shape_of_clump(field)


@inline
def _add_to_found(field: Field, shape: KnownShape, anchor: int) -> None:
    field.found[field.found_count].shape, field.found[field.found_count].anchor = shape, anchor
    field.found_count += 1


@inline
def _split_into_plain_objects(field: Field) -> bool:
    """Tries the outline as pieces that never touch, since neighbours come in too many arrangements to learn.

    Where all is asleep, the period is 1 or 2. One piece can then affect another only by preventing a birth, which
    would leave its outline smaller than it is when it is alone.
    """
    lay_down(field.envelope, field.outline)
    for index in range(field.outline.size):
        cell = field.outline.cells[index]
        if is_awake(field, *place_of(cell)):
            return False
        if is_alive(field.envelope, cell):
            lift_clump(field.envelope, cell, 1, MOST_CLUMP_CELLS, field.clump)
            size = field.clump.size
            shape = _shape_within(field, field.clump)
            if shape.plain_size != size:
                return False
            _add_to_found(field, shape, field.clump.anchor)
    return True


@inline
def _recognise(field: Field, seed: int) -> int:
    fits = lift_clump(field.envelope, seed, REACH, MOST_CLUMP_CELLS, field.outline)
    if not fits or field.found_count + field.outline.size > MOST_CLUMPS:
        return NEEDS_CARE
    shape = _shape_within(field, field.outline)
    if shape.object_count:
        _add_to_found(field, shape, field.clump.anchor)
    elif not _split_into_plain_objects(field):
        _shape_within(field, field.outline)
        return UNKNOWN_ASH
    return SETTLED


@inline
def take_apart(field: Field) -> int:
    """Lists the KnownShapes of clumps that never come within reach of each other. SETTLED means that all are known."""
    if not _trace_envelope(field):
        return NEEDS_CARE
    list_blocks(field, field.touched)
    for index in range(field.block_count):
        block = field.blocks[index]
        left, top, rows = block.strip * BLOCK_WIDTH, block.band * BLOCK_HEIGHT, field.envelope + block.first_row
        while live_rows(rows):
            row = lowest_bit(live_rows(rows))
            ending = _recognise(field, key_of(left + lowest_bit(rows[row]), top + row))
            if ending != SETTLED:
                return ending
    for index in range(field.flight_count):
        _add_to_found(field, field.flights[index].shape, key_of(field.flights[index].x, field.flights[index].y))
    return SETTLED
