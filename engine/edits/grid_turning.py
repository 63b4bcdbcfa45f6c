"""Turns a whole State by a symmetry of its lattice, and tells whether its grid allows that."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import product

from engine.edits.turning import turned_on, with_turned_states
from engine.geometry import Cell, Rect, between
from engine.pattern import Pattern
from engine.rules import MAX_SIDE, Grid, Rule, Topology
from engine.state import State
from engine.symmetry import Symmetry
from engine.system.work import Work

Move = Callable[[int, int], Cell]
BYTES_A_LISTED_CELL = 300


def move_of(rule: Rule, symmetry: Symmetry) -> Move:
    """Returns where a symmetry takes each cell: about the origin, or about the middle of a grid that has one."""
    grid, lattice = rule.topology, rule.lattice
    about_origin, area = partial(lattice.image, symmetry), _area_of(grid)
    image = Rect.spanning(about_origin(area.x, area.y), about_origin(area.right - 1, area.bottom - 1))
    dx, dy = area.x - image.x, area.y - image.y
    has_middle = grid.kind not in (Grid.UNBOUNDED, Grid.TORUS)
    if not has_middle or image.translated(dx, dy) != area or not lattice.is_unchanged_by(dx, dy):
        return about_origin
    return lambda x, y: (about_origin(x, y)[0] + dx, about_origin(x, y)[1] + dy)


def keeps_grid(rule: Rule, move: Move) -> bool:
    """Returns whether a move takes the walls and the joined edges of the rule's grid onto themselves."""
    grid, lattice = rule.topology, rule.transition.lattice
    if grid.kind is Grid.TORUS and not (
        lattice.is_unchanged_by(grid.width, grid.shift_y) and lattice.is_unchanged_by(grid.shift_x, grid.height)
    ):
        return False  # the lattice has a seam there

    def agrees(x: int, y: int) -> bool:
        if grid.kind is not Grid.TORUS and grid.contains(x, y) != grid.contains(*move(x, y)):
            return False  # only a torus has no edge that its cells can feel
        cell = grid.fold(x, y)
        return cell is None or grid.fold(*move(x, y)) == grid.fold(*move(*cell))

    area, near = _area_of(grid), (-1, 0, 1)
    places = product((area.x, area.right - 1), near, (area.y, area.bottom - 1), near)
    return all(agrees(x + dx, y + dy) for x, dx, y, dy in places)


def turned_state(state: State, symmetry: Symmetry, work: Work) -> State:
    """Returns the state with its cells moved by `move_of`. They wrap round a torus that the move keeps."""
    rule, move = state.rule, move_of(state.rule, symmetry)
    shift = between(rule.lattice.image(symmetry, 0, 0), move(0, 0))
    cells = with_turned_states(state.pattern, rule, symmetry)
    pattern = turned_on(rule.lattice, symmetry, cells, work).translated(*shift)
    grid = rule.topology
    if grid.kind is Grid.TORUS and pattern.bounds and keeps_grid(rule, move):
        outside = pattern.cleared(inside) if (inside := grid.clip(pattern.bounds)) else pattern
        pattern = (pattern - outside) | _moved_one_by_one(outside, lambda x, y: grid.fold(x, y) or (x, y), work)
    return replace(state, pattern=pattern)


def _moved_one_by_one(pattern: Pattern, move: Move, work: Work) -> Pattern:
    def moved() -> Iterable[tuple[int, int, int]]:
        for x, y, state in pattern.cells():
            work.check()
            yield *move(x, y), state

    work.require(pattern.population * BYTES_A_LISTED_CELL, "a list of the cells to turn")
    return Pattern.from_cells(moved())


def _area_of(grid: Topology) -> Rect:
    """Returns the grid's cells. An infinite side is cut off far away, evenly about the origin."""
    far = Rect(0, 0, 1, 1).grown(MAX_SIDE)
    return grid.clip(far) or far
