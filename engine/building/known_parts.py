"""Tells parts by their cells: those of the library, and any others that the caller has studied."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.analysis.naming import is_life
from engine.building.machines import lasting
from engine.building.parts import Component, component_of
from engine.building.plane import LASTING_WORK, listed
from engine.formats import read_text
from engine.geometry import Cell
from engine.library.catalogue import Entry, built_in
from engine.objects.cells import Cells, place_of
from engine.objects.sparse_rule import SparseRule
from engine.state import State
from engine.symmetry import Symmetry
from engine.system.work import Work

CATEGORY = "circuitry"
GLANCE = 16  # generations, in which a part's signal has moved and its marker has died
LEAST_STEADY = 4  # cells

Sighting = tuple[Component, Symmetry, Cell]


def parts_among(sparse: SparseRule, cells: Cells, others: Sequence[Component], work: Work) -> Iterator[Sighting]:
    """Yields each place where a part's steadiest cells are among these. The caller must look for the rest."""
    for part in (each for each in others if each.machine.sparse is sparse):
        yield from ((part, *place) for place in _places(sparse, part.machine.stator, cells))
    shelf = _shelf(sparse)
    for entry, steady in shelf.steady.items():
        work.check()
        places = list(_places(sparse, steady, cells))
        if places and (known := shelf.part(entry, work)):
            yield from ((known, *place) for place in places)


def _places(sparse: SparseRule, wanted: Cells, cells: Cells) -> Iterator[tuple[Symmetry, Cell]]:
    for symmetry in sparse.rule.transition.symmetries if len(wanted) >= LEAST_STEADY else ():
        yield from ((symmetry, place_of(key)) for key in cells.offsets_of(wanted.transformed(symmetry)))


class _Shelf:
    """Holds the library's parts. Each is studied only once its steady cells have been seen somewhere."""

    def __init__(self, sparse: SparseRule) -> None:
        self._sparse = sparse
        self._studied: dict[Entry, Component | None] = {}
        entries = [entry for entry in built_in().entries if entry.category == CATEGORY and is_life(sparse.rule)]
        self.steady = {entry: self._steady_cells_of(entry) for entry in entries}

    def part(self, entry: Entry, work: Work) -> Component | None:
        if entry not in self._studied:
            self._studied[entry] = component_of(self._state_of(entry), work)
        return self._studied[entry]

    def _state_of(self, entry: Entry) -> State:
        return State(read_text(entry.text, LASTING_WORK).state.pattern, self._sparse.rule)

    def _steady_cells_of(self, entry: Entry) -> Cells:
        cells = listed(self._state_of(entry).pattern)
        return lasting([cells, *self._sparse.run(cells, 0, GLANCE, LASTING_WORK)])


_shelf = lru_cache(maxsize=4)(_Shelf)
