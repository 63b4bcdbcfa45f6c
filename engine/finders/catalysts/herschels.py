"""Runs a Life scene, and finds the generations in which a Herschel stands clear of all other cells."""

from collections.abc import Iterator, Sequence

import numpy as np

from engine.finders.catalysts.layout import CODE_BITS, DONE, Frame, Space
from engine.finders.catalysts.runs import finish_frame, make_frame
from engine.finders.catalysts.shapes import code_rule
from engine.native import inline, kernel
from engine.native.machine import lowest_bit
from engine.native.pointers import Struct, Words, address_of, view
from engine.objects.cells import Cells, key_of
from engine.objects.kernels import ROW
from engine.rules import LIFE
from engine.rules.neighbourhood import CENTRE, TABLE_SIZE

MOST_CELLS = 20_000  # a scene that grows beyond so many will not come down to a Herschel
CELLS_COMPARED = 7  # of each shape, with the cells that touch them
RIM = 16  # cells, which is more than a shape is wide


class Lookout(Struct):
    """The shapes to look for, of which there are fewer than 64, and the last one that was seen."""

    first_generation: int
    shapes_by_code: Words  # a bit for each shape whose first cell has this code
    offsets: Words  # on the board, from a shape's first cell to each that is compared
    codes: Words  # of those cells
    seen_shape: int
    seen_at: int


@inline
def _lies_at(space: Space, lookout: Lookout, shape: int, cell: int) -> bool:
    for i in range(shape * CELLS_COMPARED, (shape + 1) * CELLS_COMPARED):
        if space.codes[cell + lookout.offsets[i]] != lookout.codes[i]:
            return False
    return True


@inline
def _sees_a_shape(space: Space, lookout: Lookout) -> bool:
    for i in range(space.start_size):
        cell = space.live[i]
        shapes = lookout.shapes_by_code[space.codes[cell]]
        while shapes:
            if _lies_at(space, lookout, lowest_bit(shapes), cell):
                lookout.seen_shape, lookout.seen_at = lowest_bit(shapes), cell
                return True
            shapes &= shapes - 1
    return False


@kernel
def run_to_shape(space_address: int, lookout_address: int) -> int:
    """Runs the `start_size` cells in `live` from generation `last`, and leaves both as they are at the end.

    Returns 1 just after a generation that had one of the shapes. That generation is then in the frame's entries.
    """
    space, lookout = view(Space, space_address), view(Lookout, lookout_address)
    while space.last <= space.generations and space.status == DONE:
        make_frame(space, space.frames, space.entries, space.start_size)
        is_seen = space.status == DONE and space.last >= lookout.first_generation and _sees_a_shape(space, lookout)
        space.start_size, space.last = finish_frame(space, space.frames, 0), space.last + 1
        if is_seen:
            return 1
    return 0


def _codes_of(shape: Cells) -> list[int]:
    """Returns the codes that `make_frame` gives its first cells, where nothing else touches them."""
    places = list(zip(shape.xs.tolist(), shape.ys.tolist(), strict=True))
    return [
        sum(1 << (3 * (x - dx + 1) + (y - dy + 1)) for dx, dy in places if max(abs(x - dx), abs(y - dy)) <= 1)
        for x, y in places[:CELLS_COMPARED]
    ]


class ShapeWatch:
    """Runs one scene after another on a board that it keeps."""

    def __init__(self, shapes: Sequence[Cells]) -> None:
        self._shapes = [shape.moved(-shape.first) for shape in shapes]
        self._compared = np.array([(each.xs[:CELLS_COMPARED], each.ys[:CELLS_COMPARED]) for each in self._shapes])
        self._shape_codes = np.array(list(map(_codes_of, shapes)), np.int64)
        self._shapes_by_code = np.zeros(TABLE_SIZE, np.int64)
        np.bitwise_or.at(self._shapes_by_code, self._shape_codes[:, 0], 1 << np.arange(len(shapes)))
        self._rule = np.frombuffer(code_rule(LIFE).tables[0], np.uint8)
        self._frame, self._entries = Frame.new(), np.zeros(9 * MOST_CELLS + 1, np.int64)
        self._live, self._codes = np.zeros(len(self._entries), np.uint32), np.zeros(0, np.uint16)

    def sightings(self, scene: Cells, first: int, last: int) -> Iterator[tuple[int, Cells, int, Cells]]:
        """Yields each generation in a span that seems to have a shape, its cells, and that shape's number and cells."""
        if len(scene) > MOST_CELLS:
            return
        area = scene.bounds.grown(last + 1 + RIM)
        width_bits = (area.width - 1).bit_length()
        if len(self._codes) < area.height << width_bits:
            self._codes = np.zeros(area.height << width_bits, np.uint16)
        self._live[: len(scene)] = ((scene.ys - area.y) << width_bits) + scene.xs - area.x
        space = Space.new(
            rule=address_of(self._rule),
            generations=last,
            start_size=len(scene),
            width_bits=width_bits,
            height=area.height,
            rim=RIM,
            frames=address_of(self._frame),
            entries=address_of(self._entries),
            entries_end=address_of(self._entries) + self._entries.nbytes,
            codes=address_of(self._codes),
            live=address_of(self._live),
        )
        offsets = (self._compared[:, 1].astype(np.int64) << width_bits) + self._compared[:, 0]
        lookout = Lookout.new(
            first_generation=first,
            shapes_by_code=address_of(self._shapes_by_code),
            offsets=address_of(offsets),
            codes=address_of(self._shape_codes),
        )
        while run_to_shape(address_of(space), address_of(lookout)):
            entries = self._entries[: self._frame.size]
            ys, xs = np.divmod(np.sort(entries[(entries & CENTRE) != 0] >> CODE_BITS), 1 << width_bits)
            y, x = divmod(lookout.seen_at, 1 << width_bits)
            shape = self._shapes[lookout.seen_shape].moved(key_of(area.x + x, area.y + y))
            yield space.last - 1, Cells.filling(ys * ROW + xs + key_of(area.x, area.y)), lookout.seen_shape, shape
