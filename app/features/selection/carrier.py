"""Moves, turns and advances the selected cells."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from app.model.scene import Edit, Scene, Selection
from engine.edits import trails
from engine.lattice import Lattice
from engine.pattern import Pattern
from engine.state import State
from engine.symmetry import Symmetry
from engine.system.work import Work

Change = Callable[[State, Selection, Work], tuple[Pattern, Selection]]


class _Load(NamedTuple):
    scene: Scene
    cells: Pattern
    ground: Pattern


class Carrier:
    """Makes edits of the selection, and remembers between them which cells it carries and which lie under them.

    So a glider can be nudged across a block without picking it up.
    """

    def __init__(self) -> None:
        self._last: _Load | None = None

    def move(self, dx: int, dy: int, *, copy: bool = False) -> Edit:
        return self._edit(_moving(dx, dy), copy)

    def stride(self, across: int, down: int) -> Edit:
        """Returns an edit that moves the cells by the least moves that the lattice allows."""
        return lambda scene, work: self.move(*scene.state.rule.lattice.shift_by(across, down))(scene, work)

    def rehearse_move(self, dx: int, dy: int, *, copy: bool = False) -> Edit:
        """Returns an edit that shows what the move would give, and that is not remembered."""
        return lambda scene, work: self._carry(scene, _moving(dx, dy), copy, work).scene

    def turn(self, lattice: Lattice, symmetry: Symmetry) -> Edit:
        return self._edit(lambda cells, selection, work: selection.turned_with(lattice, symmetry, cells, work))

    def evolve(self, evolved: Callable[[State, Work], Pattern]) -> Edit:
        """Returns an edit that evolves the selected cells. The selection grows to hold what they become."""

        def change(cells: State, selection: Selection, work: Work) -> tuple[Pattern, Selection]:
            pattern = evolved(cells, work)
            rect = selection.rect.union(pattern.bounds or selection.rect)
            return pattern, Selection(rect, None if selection.mask is None else selection.mask | pattern.occupied())

        return self._edit(change)

    def _edit(self, change: Change, copy: bool = False) -> Edit:
        def edit(scene: Scene, work: Work) -> Scene:
            load = self._carry(scene, change, copy, work)
            work.check()
            self._last = load
            return load.scene

        return edit

    def _carry(self, scene: Scene, change: Change, copy: bool, work: Work) -> _Load:
        selection, whole, last = scene.selection, scene.state.pattern, self._last
        if selection is None:
            return _Load(scene, Pattern.empty(), whole)
        if last and last.scene.selection is selection and last.scene.state.pattern is whole:
            cells, ground = last.cells, last.ground
        else:
            cells, ground = selection.inside(whole), selection.outside(whole)
        ground = whole if copy else ground
        cells, selection = change(replace(scene.state, pattern=cells), selection, work)
        put_down = ground | trails.landing_on(ground, cells, scene.state.rule)
        return _Load(scene.with_pattern(put_down).with_selection(selection), cells, ground)


def _moving(dx: int, dy: int) -> Change:
    return lambda cells, selection, _work: (cells.pattern.translated(dx, dy), selection.translated(dx, dy))
