"""Lifts clumps of cells out of a plane, and knows them by their shapes."""

from engine.native import inline, kernel
from engine.native.machine import lowest_bit
from engine.native.pointers import Ids, Words, address, view
from engine.objects.field.field import mixed, row_of, without_lowest_bit
from engine.objects.field.layout import BLOCK_WIDTH, SHAPE_SLOTS, STRIP_ROWS, Field, KnownShape, LiftedCells
from engine.objects.kernels import ROW


@inline
def key_of(x: int, y: int) -> int:
    return y * ROW + x


@inline
def place_of(key: int) -> tuple[int, int]:
    """Returns the x and y of a cell of the field, where x is never negative."""
    return key % ROW, key // ROW


@inline
def is_alive(plane: Ids, key: int) -> bool:
    x, y = place_of(key)
    return (plane[row_of(x, y)] >> (x % BLOCK_WIDTH)) & 1 != 0


@inline
def flip(plane: Ids, key: int) -> None:
    x, y = place_of(key)
    plane[row_of(x, y)] ^= 1 << (x % BLOCK_WIDTH)


@inline
def _row_from(plane: Ids, x: int, y: int) -> int:
    """Returns at least 32 cells of a row, with this one in bit 0."""
    row = row_of(x, y)
    return (plane[row] | (plane[row + STRIP_ROWS] << BLOCK_WIDTH)) >> (x % BLOCK_WIDTH)


@inline
def lift_clump(plane: Ids, seed: int, reach: int, most_cells: int, lifted: LiftedCells) -> bool:
    """Moves the cells that hops of up to `reach` join to the live cell `seed`, out of the plane and into a list.

    It gives up, and returns False, once they are too many.
    """
    clump, size, searched = lifted.cells, 1, 0
    clump[0], columns = seed, (1 << (2 * reach + 1)) - 1
    flip(plane, seed)
    while searched < size <= most_cells:
        x, y = place_of(clump[searched])
        for near_y in range(y - reach, y + reach + 1):
            near = _row_from(plane, x - reach, near_y) & columns
            while near:
                clump[size] = key_of(x - reach + lowest_bit(near), near_y)
                flip(plane, clump[size])
                size, near = size + 1, without_lowest_bit(near)
        searched += 1
    lifted.size = size
    return size <= most_cells


@inline
def lay_down(plane: Ids, lifted: LiftedCells) -> None:
    for index in range(lifted.size):
        flip(plane, lifted.cells[index])


@inline
def _anchor_of(cells: Words, count: int) -> int:
    anchor = cells[0]
    for index in range(count):
        anchor = min(anchor, cells[index])
    return anchor


@inline
def _digest_of(cells: Words, count: int, anchor: int) -> int:
    digest = 0
    for index in range(count):
        digest ^= mixed(cells[index] - anchor)
    return digest | 1


@inline
def _slot_for(shapes: KnownShape, wanted: int) -> KnownShape:
    slot = (wanted >> 1) % SHAPE_SLOTS
    while shapes[slot].digest != wanted and shapes[slot].digest != 0:
        slot = (slot + 1) % SHAPE_SLOTS
    return shapes[slot]


@inline
def shape_of_clump(field: Field) -> KnownShape:
    """Returns what is known of the field's clump, or else a free slot."""
    clump = field.clump
    clump.anchor = _anchor_of(clump.cells, clump.size)
    return _slot_for(field.shapes, _digest_of(clump.cells, clump.size, clump.anchor))


@kernel
def claim_slot(shapes: int, cells: int, count: int) -> int:
    """Returns the address of the KnownShape for some sorted cells, which may be new. The table must have room."""
    digest = _digest_of(view(Words, cells), count, view(Words, cells)[0])
    shape = _slot_for(view(KnownShape, shapes), digest)
    shape.digest = digest
    return address(shape)
