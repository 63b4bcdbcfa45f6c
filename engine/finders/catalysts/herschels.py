"""Finds the generations of a Life scene that have as many cells as a Herschel with a few gliders would."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from engine.finders.catalysts.layout import DONE, Frame, Space
from engine.finders.catalysts.runs import finish_frame, make_frame
from engine.finders.catalysts.shapes import code_rule
from engine.native import kernel
from engine.native.pointers import address_of, view
from engine.objects.cells import Cells, key_of
from engine.objects.kernels import ROW
from engine.rules import LIFE

GLIDER_CELLS, MOST_GLIDERS = 5, 3
MOST_CELLS = 20_000  # a scene that grows beyond so many will not come down to a Herschel
RIM = 2


@kernel
def run_to_population(space_address: int, first: int, wanted: int) -> int:
    """Runs the `start_size` cells in `live` from generation `last`, and leaves both as they are at the end.

    Returns 1 at a later generation, from `first` on, that has the wanted population and up to a few gliders more.
    """
    space = view(Space, space_address)
    while space.last < space.generations and space.status == DONE:
        make_frame(space, space.frames, space.entries, space.start_size)
        space.start_size, space.last = finish_frame(space, space.frames, 0), space.last + 1
        gliders, odd_cells = divmod(space.start_size - wanted, GLIDER_CELLS)
        if space.last >= first and odd_cells == 0 and 0 <= gliders <= MOST_GLIDERS and space.status == DONE:
            return 1
    return 0


class PopulationWatch:
    """Runs one scene after another on a board that it keeps."""

    def __init__(self) -> None:
        self._rule = np.frombuffer(code_rule(LIFE).tables[0], np.uint8)
        self._frame, self._entries = Frame.new(), np.zeros(9 * MOST_CELLS + 1, np.int64)
        self._live, self._codes = np.zeros(len(self._entries), np.uint32), np.zeros(0, np.uint16)

    def matches(self, scene: Cells, first: int, last: int, population: int) -> Iterator[tuple[int, Cells]]:
        """Yields the generations in a span that have so many cells and perhaps gliders, with their cells."""
        if len(scene) > MOST_CELLS:
            return
        area = scene.bounds.grown(last + RIM)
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
        while run_to_population(address_of(space), first, population):
            ys, xs = np.divmod(np.sort(self._live[: space.start_size]).astype(np.int64), 1 << width_bits)
            yield space.last, Cells.filling(ys * ROW + xs + key_of(area.x, area.y))
