"""Edits of the selection. They run on the worker, and do nothing where there is no selection."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from app.model import edits
from app.model.edits import Cell, pattern_class
from app.model.scene import Edit, Scene, Selection
from app.model.soup import Soup
from app.model.symmetry import Turn
from engine.geometry import Rect
from engine.state import State

if TYPE_CHECKING:
    from engine.pattern import Pattern


def select_all(scene: Scene) -> Selection | None:
    bounds = scene.state.pattern.bounds
    return Selection(bounds) if bounds else None


def shrunk(scene: Scene) -> Selection | None:
    return around(scene.selected, scene) if scene.selection else None


def object_near(scene: Scene, cell: Cell, reach: int) -> Selection | None:
    """The object that has a cell within `reach` of this one.

    If it is periodic, that is what a census would list, such as all of a pentadecathlon. If not, it is a cluster.
    """
    from app.model.regions import cluster_at
    from engine.analysis.census import object_at

    pattern = scene.state.pattern
    near = pattern.cropped(Rect(*cell, 1, 1).grown(0 if pattern.state_at(*cell) else reach))
    if not near:
        return None
    x, y, _ = next(near.cells())
    cells, found = cluster_at(pattern, (x, y)), object_at(scene.state, x, y)
    if found and found.identity.period:
        cells = pattern & found.patch.to_pattern()
    return around(cells, scene)


def around(cells: Pattern, scene: Scene) -> Selection | None:
    """The smallest rectangle that holds some of the scene's cells, less any others that lie within it."""
    if cells.bounds is None:
        return None
    others = scene.state.pattern.cropped(cells.bounds) - cells
    return Selection(cells.bounds, pattern_class().rectangle(cells.bounds) - others if others else None)


def area(selection: Selection) -> Pattern:
    return pattern_class().rectangle(selection.rect) if selection.mask is None else selection.mask


def delete(scene: Scene) -> Scene:
    return scene.with_pattern(scene.selection.outside(scene.state.pattern)) if scene.selection else scene


def clear_outside(scene: Scene) -> Scene:
    return scene.with_pattern(scene.selected) if scene.selection else scene


def invert(scene: Scene) -> Scene:
    if scene.selection is None:
        return scene
    return scene.with_pattern(scene.state.pattern ^ area(scene.selection))


def advance_outside(scene: Scene) -> Scene:
    if scene.selection is None:
        return scene
    outside = edits.advanced(replace(scene.state, pattern=scene.selection.outside(scene.state.pattern)))
    return scene.with_pattern(outside | scene.selected)


def fill_at_random(soup: Soup) -> Edit:
    def edit(scene: Scene) -> Scene:
        selection = scene.selection
        rect = scene.state.rule.topology.clip(selection.rect) if selection else None
        if selection is None or rect is None:
            return scene
        return scene.with_pattern(selection.outside(scene.state.pattern) | selection.inside(soup.pattern(rect)))

    return edit


class _Load(NamedTuple):
    scene: Scene
    cells: Pattern
    ground: Pattern


class Carrier:
    """Moves, turns and advances the selected cells.

    Through a series of such edits it remembers which cells it carries and which lie under them, so that a glider
    can be nudged across a block without picking it up.
    """

    def __init__(self) -> None:
        self._last: _Load | None = None

    def move(self, dx: int, dy: int, *, copy: bool = False) -> Edit:
        def change(cells: State, selection: Selection) -> tuple[Pattern, Selection]:
            return cells.pattern.translated(dx, dy), selection.translated(dx, dy)

        return lambda scene: self._carry(scene, change, copy=copy)

    def turn(self, turn: Turn) -> Edit:
        def change(cells: State, selection: Selection) -> tuple[Pattern, Selection]:
            mask = None if selection.mask is None else turn.pattern_in(selection.rect, selection.mask)
            return turn.pattern_in(selection.rect, cells.pattern), Selection(turn.rect(selection.rect), mask)

        return lambda scene: self._carry(scene, change)

    def evolve(self, evolved: Callable[[State], Pattern]) -> Edit:
        """The selection grows to hold what its cells become."""

        def change(cells: State, selection: Selection) -> tuple[Pattern, Selection]:
            pattern = evolved(cells)
            rect = selection.rect.union(pattern.bounds or selection.rect)
            mask = None if selection.mask is None else selection.mask | pattern.with_states([0, *[1] * 255])
            return pattern, Selection(rect, mask)

        return lambda scene: self._carry(scene, change)

    def _carry(
        self, scene: Scene, change: Callable[[State, Selection], tuple[Pattern, Selection]], *, copy: bool = False
    ) -> Scene:
        selection, whole, last = scene.selection, scene.state.pattern, self._last
        if selection is None:
            return scene
        if last and last.scene.selection is selection and last.scene.state.pattern is whole:
            cells, ground = last.cells, last.ground
        else:
            cells, ground = selection.inside(whole), selection.outside(whole)
        ground = whole if copy else ground
        cells, selection = change(replace(scene.state, pattern=cells), selection)
        result = scene.with_pattern(ground | cells).with_selection(selection)
        self._last = _Load(result, cells, ground)
        return result
