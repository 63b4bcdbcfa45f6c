"""Holds edits of the selection. They are not for the GUI thread, and do nothing where there is no selection."""

from contextlib import suppress
from dataclasses import replace

from app.model import phases
from app.model.scene import Edit, Scene, Selection
from engine.analysis import census
from engine.edits import cell_by_cell, trails
from engine.errors import UnsupportedRuleError
from engine.geometry import Cell, Rect
from engine.lattice import Lattice
from engine.objects import splitting
from engine.pattern import Pattern
from engine.soups.random_fill import Soup
from engine.symmetry import IDENTITY
from engine.system.work import Work

SURROUNDINGS = 2048  # cells around a click, in which its object is sought


def select_all(scene: Scene, _work: Work) -> Selection | None:
    bounds = scene.state.pattern.bounds
    return Selection(bounds) if bounds else None


def shrunk(scene: Scene, _work: Work) -> Selection | None:
    return around(scene.selected, scene.state.pattern) if scene.selection else None


def object_near(scene: Scene, cell: Cell, reach: int, work: Work) -> Selection | None:
    """Selects the object that has a cell within `reach` of this one. Trails and marks neither make nor join objects.

    If it is periodic, that is what a census would list, such as all of a pentadecathlon. If not, it is a cluster.
    """
    pointer = Rect(*cell, 1, 1)
    pattern = trails.solid(scene.state.pattern.cropped(pointer.grown(reach + SURROUNDINGS)), scene.state.rule)
    near = pattern.cropped(pointer.grown(0 if pattern.state_at(*cell) else reach))
    if not near:
        return None
    x, y, _ = next(near.cells())
    with suppress(UnsupportedRuleError):  # a few rules have no census
        found = census.object_at(scene.state, x, y, 1, work)
        if found and found.identity.period:
            return around(pattern & found.clump.to_pattern(), pattern)
    return around(splitting.cluster_at(pattern, (x, y)), pattern)


def around(cells: Pattern, whole: Pattern) -> Selection | None:
    """Returns the smallest rectangle that holds some of a pattern's cells, less any others that lie within it."""
    if cells.bounds is None:
        return None
    others = whole.cropped(cells.bounds) - cells
    return Selection(cells.bounds, Pattern.rectangle(cells.bounds) - others if others else None)


def delete(scene: Scene, _work: Work) -> Scene:
    return scene.with_pattern(scene.selection.outside(scene.state.pattern)) if scene.selection else scene


def clear_outside(scene: Scene, _work: Work) -> Scene:
    return scene.with_pattern(scene.selected) if scene.selection else scene


def invert(scene: Scene, _work: Work) -> Scene:
    if scene.selection is None:
        return scene
    cells = trails.solid(scene.selected, scene.state.rule)
    return scene.with_pattern((scene.state.pattern - cells) | (scene.selection.cells - cells))


def advance_outside(scene: Scene, work: Work) -> Scene:
    if scene.selection is None:
        return scene
    outside = phases.advanced(replace(scene.state, pattern=scene.selection.outside(scene.state.pattern)), work)
    return scene.with_pattern(outside | trails.landing_on(outside, scene.selected, scene.state.rule))


def fill_at_random(soup: Soup, lattice: Lattice) -> Edit:
    def edit(scene: Scene, work: Work) -> Scene:
        selection, rule = scene.selection, scene.state.rule
        rect = rule.topology.clip(selection.rect) if selection else None
        if selection is None or rect is None:
            return scene
        if lattice.is_uniform or soup.symmetries == (IDENTITY,):
            cells = soup.pattern(rect, rule, work)
        else:
            plain = replace(soup, symmetries=(IDENTITY,)).pattern(rect, rule, work)
            cells = cell_by_cell.symmetrised(lattice, soup.symmetries, plain, rect, work)
        return scene.with_pattern(selection.outside(scene.state.pattern) | selection.inside(cells))

    return edit
