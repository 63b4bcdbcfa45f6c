"""Holds the functions for single cells, and for lists of them."""

import numpy as np

from engine.geometry import Rect
from engine.scripting.golly.group import Group, required, spelt, visible, within_editing_limit
from engine.scripting.model import cell_lists
from engine.scripting.model.cell_lists import NO_CELLS, CellList
from engine.scripting.model.workspace import LayerStack
from engine.steppers.cell_tables import STATE, Cells

PUTTING_MODES = ("or", "copy", "and", "xor", "not")


class CellFunctions(Group):
    def getcell(self, x: int, y: int) -> int:
        """Returns the state of one cell."""
        self._space.check_cell(x, y)
        return self._space.grid.state_at(x, y)

    @visible
    def setcell(self, x: int, y: int, state: int) -> None:
        """Sets the state of one cell."""
        self._check(x, y, state)
        self._space.grid.set_state(x, y, state)

    def getcells(self, rect: Rect | None) -> CellList:
        """Returns the live cells of a rectangle, in reading order."""
        return CellList(self._cells_in(rect) if rect else NO_CELLS, self._space.grid.states > 2)

    def getpop(self, separator: str = "") -> str:
        """Returns the population, as text."""
        return spelt(self._space.grid.population(), separator)

    def empty(self) -> bool:
        """Returns whether the layer has no live cell."""
        return not self._space.grid.population()

    def getrect(self) -> Rect | list[int]:
        """Returns the bounding box as [x, y, width, height], or []."""
        return within_editing_limit(self._space.grid.bounds(), "the pattern")

    @visible
    def putcells(
        self,
        cells: CellList,
        x0: int = 0,
        y0: int = 0,
        a: int = 1,
        b: int = 0,
        c: int = 0,
        d: int = 1,
        mode: str = "or",
    ) -> None:
        """Puts each listed cell (x, y) at (x0 + ax + by, y0 + cx + dy)."""
        mode = mode.lower()
        if mode not in PUTTING_MODES:
            raise RuntimeError(f"the mode must be one of {', '.join(PUTTING_MODES)}, not {mode!r}")
        cells = self.transform(cells, x0, y0, a, b, c, d)
        if (refused := self._first_refused(cells)) is not None:
            put(self._space, CellList(cells.cells[:refused], cells.has_states), mode)
            self._check(*cells.cells[refused].tolist())
        put(self._space, cells, mode)

    def parse(self, text: str, x0: int = 0, y0: int = 0, a: int = 1, b: int = 0, c: int = 0, d: int = 1) -> CellList:
        """Returns the cells of an RLE body, or of a picture of . and *."""
        return self.transform(cell_lists.parsed(text), x0, y0, a, b, c, d)

    def transform(self, cells: CellList, x0: int, y0: int, a: int = 1, b: int = 0, c: int = 0, d: int = 1) -> CellList:
        """Returns the list with each (x, y) at (x0 + ax + by, y0 + cx + dy)."""
        return CellList(cell_lists.transformed(cells.cells, (x0, y0, a, b, c, d)), cells.has_states)

    def join(self, first: CellList, second: CellList) -> CellList:
        """Returns one list after the other."""
        return CellList(np.concatenate((first.cells, second.cells)), first.has_states or second.has_states)

    def evolve(self, cells: CellList, generations: int) -> CellList:
        """Returns the list so many generations later, under the current rule."""
        if generations < 0:
            raise RuntimeError("the number of generations cannot be negative")
        if (refused := self._first_refused(cells)) is not None:
            self._check(*cells.cells[refused].tolist())
        grid = self._space.grid
        return CellList(grid.evolved(cells.cells, generations), grid.states > 2)

    def hash(self, rect: Rect | None) -> int:
        """Returns a number that depends on the cells of a rectangle, but not on where that is."""
        area = required(rect)
        return cell_lists.golly_hash(self._cells_in(area), area.x, area.y, self._space.grid.states > 2)

    def _cells_in(self, area: Rect) -> Cells:
        self._space.check_area(area)
        return self._space.grid.read(area)

    def _first_refused(self, listed: CellList) -> int | None:
        """Returns the index of the first cell whose state the rule lacks, or whose place its grid does."""
        cells, grid = listed.cells, self._space.grid
        first = cell_lists.first_bad_state(cells, grid.states) if listed.has_states else len(cells)
        topology = grid.rule.topology
        if grid.is_bounded and (box := cell_lists.bounds_of(cells)) and topology.clip(box) != box:
            first = min(first, next(at for at, (x, y, _) in enumerate(cells.tolist()) if not topology.contains(x, y)))
        return first if first < len(cells) else None

    def _check(self, x: int, y: int, state: int) -> None:
        self._space.check_cell(x, y)
        self._space.check_state(state)


def put(workspace: LayerStack, listed: CellList, mode: str) -> None:
    grid, cells, has_states = workspace.grid, listed.cells, listed.has_states
    if mode == "or":
        grid.write(cell_lists.live(cells) if has_states else cells)
    elif mode == "copy":
        grid.write(cells)
    elif mode == "not":
        inverted = cells.copy()
        inverted[:, STATE] = grid.states - 1 - cells[:, STATE] if has_states else 0
        grid.write(inverted)
    else:
        for x, y, state in cells.tolist():
            old = grid.state_at(x, y)
            if mode == "and":
                grid.set_state(x, y, old if old == state else 0)
            elif not has_states and old > 1:
                raise RuntimeError(f"a list of pairs cannot be combined by xor with a cell in state {old}")
            elif (old ^ state) < grid.states:
                grid.set_state(x, y, old ^ state)
