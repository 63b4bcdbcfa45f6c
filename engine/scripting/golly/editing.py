"""Holds the functions for the selection and the clipboard."""

from contextlib import closing
from typing import NamedTuple

import numpy as np

from engine import formats
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import Rule
from engine.rules.triangular import Triangular
from engine.scripting.golly.cells import put
from engine.scripting.golly.group import Group, one_of_two, visible, within_editing_limit
from engine.scripting.golly.running import capped
from engine.scripting.model import cell_lists
from engine.scripting.model.cell_lists import CellList
from engine.scripting.model.grid import MOST_LISTED, CellStore, FrozenCells, listed
from engine.state import State
from engine.symmetry import QUARTER_TURN, Symmetry, turned

PASTING_MODES = ("or", "copy", "and", "xor")
FLIPS: tuple[Symmetry, Symmetry] = ((-1, 0, 0, 1), (1, 0, 0, -1))
TURNS: tuple[Symmetry, Symmetry] = (QUARTER_TURN, (0, 1, -1, 0))
BYTES_A_RANDOM_CELL = 8


class Clip(NamedTuple):
    width: int
    height: int
    cells: CellList


class EditingFunctions(Group):
    @visible
    def select(self, rect: Rect | None) -> None:
        """Selects [x, y, width, height], or nothing."""
        if rect:
            self._space.check_area(rect)
        self._space.sheet.selection = rect

    def getselrect(self) -> Rect | list[int]:
        """Returns the selection as [x, y, width, height], or []."""
        return within_editing_limit(self._space.sheet.selection, "the selection")

    @visible
    def clear(self, where: int) -> None:
        """Kills the cells inside the selection (0) or outside it (1)."""
        area, grid = self._space.selected(), self._space.grid
        if one_of_two(where, "where to clear"):
            grid.replace(grid.pattern().cropped(area))
        else:
            grid.erase(area)

    @visible
    def shrink(self, remove: bool = False) -> None:
        """Shrinks the selection to its live cells. If it has none, it stays unless `remove`."""
        area = self._space.selected()
        self._space.sheet.selection = self._space.grid.pattern().cropped(area).bounds or (None if remove else area)

    @visible
    def flip(self, way: int) -> None:
        """Flips the selection left to right (0) or top to bottom (1)."""
        self._turn_into(self._space.selected(), FLIPS[one_of_two(way, "the way to flip")])

    @visible
    def rotate(self, way: int) -> None:
        """Turns the selection clockwise (0) or anticlockwise (1)."""
        x, y, width, height = self._space.selected()
        if isinstance(self._space.grid.rule.transition.half_at(0), Triangular):
            raise RuntimeError("triangles cannot be turned by a right angle")
        shift = (width - 1) // 2 - (height - 1) // 2
        self._turn_into(Rect(x + shift, y - shift, height, width), TURNS[one_of_two(way, "the way to rotate")])

    @visible
    def advance(self, where: int, generations: int) -> None:
        """Runs only the cells inside the selection (0) or outside it (1). The generation stays."""
        area, grid = self._space.selected(), self._space.grid
        if generations % grid.rule.beat and not _is_b0_as_in_golly(grid.rule):
            raise RuntimeError("in this rule odd and even generations differ, so a part advances by an even number")
        moving, still = Pattern.cropped, Pattern.cleared
        if one_of_two(where, "where to advance"):
            moving, still = still, moving
        whole = grid.pattern()
        with closing(CellStore(FrozenCells(moving(whole, area), grid.rule, grid.generation), self._space.work)) as part:
            for _ in range(generations):
                self._space.work.check()
                part.run(1)
                box = part.bounds()
                if box is None:
                    break
                if area.intersection(box) != (None if where else box):
                    part.replace(moving(part.pattern(), area))
            grid.replace(still(whole, area) | part.pattern())

    @visible
    def randfill(self, percent: int) -> None:
        """Replaces the selection's cells with random ones."""
        area, grid = self._space.selected(), self._space.grid
        if not 1 <= percent <= 100:
            raise RuntimeError(f"the percentage must be from 1 to 100, not {percent}")
        self._space.work.require(area.width * area.height * BYTES_A_RANDOM_CELL, "a random fill of this size")
        chance, shape = self._space.chance, (area.height, area.width)
        states = chance.integers(1, grid.states, shape, np.uint8) * (chance.integers(0, 100, shape, np.uint8) < percent)
        grid.erase(area)
        if states.size <= MOST_LISTED:
            grid.write(cell_lists.cells_in_array(states, area.x, area.y))
        else:
            grid.replace(grid.pattern() | Pattern.from_array(states, area.x, area.y))

    def copy(self) -> None:
        """Puts the selection on the clipboard, as RLE."""
        area, grid = self._space.selected(), self._space.grid
        dx, dy = (0, 0) if grid.rule.topology.bounded else (-area.x, -area.y)
        state = State(grid.pattern().cropped(area).translated(dx, dy), grid.rule)
        self._space.host.write_clipboard(formats.clipboard_text(state, self._space.work, area.translated(dx, dy)))

    @visible
    def cut(self) -> None:
        """Copies the selection, and clears it."""
        self.copy()
        self.clear(0)

    def getclipstr(self) -> str:
        """Returns the clipboard's text."""
        return self._space.host.read_clipboard()

    def setclipstr(self, text: str) -> None:
        """Puts text on the clipboard."""
        self._space.host.write_clipboard(text)

    def getclip(self) -> Clip:
        """Returns the width and the height of the clipboard's pattern, and its cells."""
        state, box = self._clipboard_at(0, 0)
        return Clip(box.width, box.height, CellList(listed(state.pattern, self._space.work), state.rule.states > 2))

    @visible
    def paste(self, x: int, y: int, mode: str) -> None:
        """Pastes the clipboard's pattern with its corner at (x, y)."""
        space, grid, mode = self._space, self._space.grid, mode.lower()
        if mode not in PASTING_MODES:
            raise RuntimeError(f"the mode must be one of {', '.join(PASTING_MODES)}, not {mode!r}")
        space.check_cell(x, y)
        state, whole_box = self._clipboard_at(x, y)
        box = grid.rule.topology.clip(whole_box)
        if box is None:
            return
        pasted = capped(state.pattern.cropped(box), grid.rule)
        if mode == "or":
            grid.replace(grid.pattern() | pasted)
        elif mode == "copy":
            grid.replace(grid.pattern().cleared(box) | pasted)
        else:
            if mode == "and":
                before = grid.pattern()
                grid.replace(before.cleared(box) | (before & pasted))
            put(space, CellList(listed(pasted, space.work), has_states=True), mode)

    def _clipboard_at(self, x: int, y: int) -> tuple[State, Rect]:
        text, space = self._space.host.read_clipboard(), self._space
        loaded = formats.read_text(text, space.work, rule_folders=space.folders.rule_folders)
        box = loaded.box or Rect(0, 0, 0, 0)
        dx, dy = x - box.x, y - box.y
        return State(loaded.state.pattern.translated(dx, dy), loaded.state.rule), box.translated(dx, dy)

    def _turn_into(self, target: Rect, symmetry: Symmetry) -> None:
        space, area = self._space, self._space.selected()
        space.check_area(target)
        xs, ys = zip(turned(symmetry, area.x, area.y), turned(symmetry, area.right - 1, area.bottom - 1), strict=True)
        whole = space.grid.pattern()
        moved = whole.cropped(area).transformed(*symmetry).translated(target.x - min(xs), target.y - min(ys))
        space.grid.replace(whole.cleared(area).cleared(target) | moved)
        space.sheet.selection = target


def _is_b0_as_in_golly(rule: Rule) -> bool:
    """Returns whether scripts may expect to advance a part by an odd number of generations, since Golly lets them."""
    return rule.transition.flashes and rule.lattice.block_corner(0) is None
