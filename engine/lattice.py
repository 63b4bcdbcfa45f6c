"""Holds the lattices that cells lie on: squares, hexagons, triangles and the blocks of Margolus rules."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, ClassVar

from engine.geometry import Cell
from engine.symmetry import (
    HALF_TURN,
    IDENTITY,
    QUARTER_TURN,
    SIXTH_TURN,
    SWAP_AXES,
    Symmetry,
    composed,
    turned,
    turns_and_flips,
)

Point = tuple[float, float]
_FOUR_CELLS = (0, 0), (0, 1), (1, 0), (1, 1)  # every lattice repeats within them


@dataclass(frozen=True)
class Lattice:
    """How cells lie beside each other. This class is the lattice of squares, and the others say how they differ."""

    origin: Cell = (0, 0)  # where it starts, if not all cells are alike

    name: ClassVar[str] = "Square"
    turn: ClassVar[Symmetry] = QUARTER_TURN  # the least, clockwise on the screen
    mirror: ClassVar[Symmetry] = (-1, 0, 0, 1)  # exchanges left and right on the screen
    strides: ClassVar[tuple[Cell, Cell]] = ((1, 0), (0, 1))  # the least moves, across and down, that leave it unchanged

    # How it is drawn. A length is in widths of a column.
    has_square_cells: ClassVar[bool] = True
    span: ClassVar[int] = 1  # the columns that a cell is wide
    lean: ClassVar[int] = 0  # the half cells by which a row lies to the left of the one above it
    row_height: ClassVar[Fraction | int] = 1
    overhang: ClassVar[Fraction | int] = 0  # the part of a row by which a cell's points reach into the next
    # From a cell's middle, along the axes of the cells, and clockwise from the top.
    corners: ClassVar[tuple[Point, ...]] = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
    axes: ClassVar[tuple[Cell, ...]] = ((0, 1), (1, 0))  # a step along each line of cells that share sides

    def neighbours_at(self, neighbours: tuple[Cell, ...], x: int, y: int, generation: int) -> tuple[Cell, ...]:
        """Returns the offsets to a cell's neighbours, given those that the cell (0, 0) has at generation 0."""
        return neighbours

    def is_unchanged_by(self, dx: int, dy: int, generations: int = 0) -> bool:
        """Returns whether any pattern does the same when it is moved so far, and started so much later."""
        return True

    def origin_near(self, x: int, y: int) -> Cell:
        """Returns this cell, or else one just before it, so that a pattern can be counted from there unchanged."""
        return next((x - dx, y - dy) for dy, dx in _FOUR_CELLS if self.is_unchanged_by(x - dx, y - dy))

    def shift_near(self, dx: int, dy: int) -> Cell:
        """Returns this move, or else a slightly shorter one that leaves the lattice unchanged."""
        across, down = self.origin_near(abs(dx), abs(dy)) if dx else (0, abs(dy) - (not self.is_unchanged_by(0, dy)))
        return across if dx > 0 else -across, down if dy > 0 else -down

    def shift_by(self, across: int, down: int) -> Cell:
        """Returns the move that is so many strides."""
        (xx, yx), (xy, yy) = self.strides
        return turned((xx, xy, yx, yy), across, down)

    def landing_near(self, x: int, y: int, generations: int = 0) -> Cell:
        """Returns a move, at or just before (x, y), after which cells go on as they would have from the origin (0, 0).

        They are put down so many generations after their own.
        """
        left, top = x - self.origin[0], y - self.origin[1]
        return next(
            (x - dx, y - dy) for dy, dx in _FOUR_CELLS if self.is_unchanged_by(left - dx, top - dy, generations)
        )

    def moved(self, dx: int, dy: int) -> Lattice:
        """Returns the lattice that starts so much further on. Two that have the same cells are equal."""
        x, y = self.origin[0] + dx, self.origin[1] + dy
        return replace(
            self, origin=next(cell for cell in _FOUR_CELLS if self.is_unchanged_by(x - cell[0], y - cell[1]))
        )

    def seen_from(self, x: int, y: int) -> Lattice:
        """Returns the lattice for coordinates that count from the cell (x, y)."""
        return self.moved(-x, -y)

    def block_corner(self, generation: int) -> Cell | None:
        """Returns the top-left cell of one of the 2x2 blocks that make the step from a generation, if there are any."""
        return None

    @property
    def is_uniform(self) -> bool:
        """Says whether all cells have their neighbours at the same offsets, in every generation."""
        return self.is_unchanged_by(1, 0) and self.is_unchanged_by(0, 1) and self.is_unchanged_by(0, 0, 1)

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """Lists the turns, clockwise from the identity, and then the flips."""
        return turns_and_flips(self.turn)

    def turn_by(self, steps: int) -> Symmetry:
        """Returns the symmetry that is so many of the least turns clockwise."""
        return self.symmetries[steps % (len(self.symmetries) // 2)]

    def image(self, symmetry: Symmetry, x: Any, y: Any) -> tuple[Any, Any]:
        """Returns the cell to which one of the lattice's symmetries takes the cell (x, y). Those may be arrays."""
        return turned(symmetry, x, y)

    def matrix_of(self, symmetry: Symmetry) -> Symmetry | None:
        """Returns the matrix that moves coordinates as `image` does but for a shift, if there is one."""
        return symmetry

    def pivot_near(self, x: int, y: int, symmetries: tuple[Symmetry, ...]) -> Cell:
        """Returns a point about which all the symmetries work, in half cells from the middle of the cell (0, 0)."""
        exchanges_axes = any(xy for _, xy, _, _ in symmetries)
        return x, y + (x - y) % 2 if exchanges_axes else y

    def shift_about(self, symmetry: Symmetry, pivot: Cell) -> Cell:
        """Returns the move that must follow `image`, if the pivot is to stay where it is."""
        x, y = turned(symmetry, *pivot)
        return (pivot[0] - x) // 2, (pivot[1] - y) // 2

    def mirror_line(self, symmetry: Symmetry) -> Point | None:
        """Returns the direction on the screen that a flip leaves alone: that of any move plus its image."""
        xx, xy, yx, yy = symmetry
        if xx * yy - xy * yx > 0:
            return None
        return self.on_screen(*((1 + xx, yx) if 1 + xx or yx else (xy, 1 + yy)))

    def symmetry_like(self, matrix: Symmetry) -> Symmetry | None:
        """Returns the symmetry that moves cells just as the matrix moves their coordinates, if there is one."""
        return matrix if matrix in self.symmetries else None

    @property
    def drawn_as(self) -> Lattice:
        """Gives the lattice on which the canvas and pictures show these cells."""
        return SQUARES if self.has_square_cells else self

    def cell_at(self, u: Any, v: Any, unit: int = 1) -> tuple[Any, Any]:
        """Returns the cell that holds the place (u / unit, v / unit), counted from the middle of the cell (0, 0).

        The numbers may be Fractions or arrays.
        """
        return (2 * u + unit) // (2 * unit), (2 * v + unit) // (2 * unit)

    def on_screen(self, dx: Any, dy: Any) -> tuple[Any, Any]:
        """Returns a move by so many cells as it runs on the screen."""
        return dx - self.lean * dy / 2, dy * float(self.row_height)

    def length_squared(self, dx: Any, dy: Any) -> Any:
        """Returns the square of the true length of a move by so many cells."""
        return dx * dx + dy * dy - self.lean * dx * dy

    def shares_side(self, x: int, y: int, dy: int) -> bool:
        """Returns whether a cell shares a side with the one in its column of the row above (-1) or below (1)."""
        return True

    def corners_of(self, x: int, y: int) -> tuple[Point, ...]:
        return self.corners

    def centroid(self, x: int, y: int) -> Point:
        """Returns the point on which a cell would balance, from the middle of the cell (0, 0)."""
        return x, y

    def outline(self, x: int, y: int) -> list[Point]:
        """Returns a cell's corners as they are seen, from the centroid of the cell (0, 0)."""
        left, top = self.centroid(0, 0)
        return [self.on_screen(x + u - left, y + v - top) for u, v in self.corners_of(x, y)]

    def border(self, width: int, height: int) -> list[Point]:
        """Returns the corners along the edge of a rectangle of cells, clockwise, from the middle of its first cell."""
        return [(u + (width - 1) * (u > 0), v + (height - 1) * (v > 0)) for u, v in self.corners]


class _Hexagons(Lattice):
    """Hexagons stand on a point, and a cell touches all eight around it but those to its north-east and south-west."""

    name = "Hexagonal"
    turn = SIXTH_TURN
    mirror = (-1, 1, 0, 1)
    has_square_cells = False
    lean = 1
    row_height = Fraction(7, 8)  # within 1% of a regular hexagon's, and often a whole number of pixels
    overhang = Fraction(1, 6)
    corners = tuple((u / 3, v / 3) for u, v in ((-1, -2), (1, -1), (2, 1), (1, 2), (-1, 1), (-2, -1)))
    axes = ((1, 0), (0, 1), (1, 1))

    def cell_at(self, u: Any, v: Any, unit: int = 1) -> tuple[Any, Any]:
        # Three families of lines cut the plane into triangles, six to a hexagon.
        across, down, between = (2 * u - v) // unit, (2 * v - u) // unit, (u + v) // unit
        return (across + between + 2) // 3, (down + between + 2) // 3

    def pivot_near(self, x: int, y: int, symmetries: tuple[Symmetry, ...]) -> Cell:
        return x - x % 2, y - y % 2

    def border(self, width: int, height: int) -> list[Point]:
        sides = (
            ([(x, 0) for x in range(width)], (5, 0)),
            ([(width - 1, y) for y in range(height)], (1, 2)),
            ([(x, height - 1) for x in reversed(range(width))], (3, 4)),
            ([(0, y) for y in reversed(range(height))], (4, 5)),
        )
        corners = self.corners
        return [(x + corners[each][0], y + corners[each][1]) for cells, two in sides for x, y in cells for each in two]


class _Triangles(Lattice):
    """A cell points down if x + y is even, and otherwise up, with its neighbours upside down.

    The corners of the triangles lie as the middles of hexagons do. So the symmetries are those of hexagons, about the
    lowest corner of the origin. A cell's middle is that of the box around it.
    """

    name = "Triangular"
    turn = _Hexagons.turn
    mirror = _Hexagons.mirror
    strides = ((2, 0), (-1, 1))
    has_square_cells = False
    span = 2
    row_height = 2 * _Hexagons.row_height
    corners = ((-1, -0.5), (1, -0.5), (0, 0.5))

    def neighbours_at(self, neighbours: tuple[Cell, ...], x: int, y: int, generation: int) -> tuple[Cell, ...]:
        return neighbours if self._points_down(x, y) else tuple((dx, -dy) for dx, dy in neighbours)

    def is_unchanged_by(self, dx: int, dy: int, generations: int = 0) -> bool:
        return (dx + dy) % 2 == 0

    def image(self, symmetry: Symmetry, x: Any, y: Any) -> tuple[Any, Any]:
        left, top = self.origin
        u, v = turned(symmetry, *self._in_thirds(x - left, y - top))
        return (2 * u - v) // 3 + left, (v + 2) // 3 + top

    def matrix_of(self, symmetry: Symmetry) -> Symmetry | None:
        flip, square_flip = composed(self.mirror, HALF_TURN), composed(SQUARES.mirror, HALF_TURN)
        return {IDENTITY: IDENTITY, HALF_TURN: HALF_TURN, self.mirror: SQUARES.mirror, flip: square_flip}.get(symmetry)

    def pivot_near(self, x: int, y: int, symmetries: tuple[Symmetry, ...]) -> Cell:
        row = y // 2  # whose lower edge is nearest
        column = x // 2 if self._points_down(x // 2, row) else x // 2 + 1
        return 2 * column, 2 * row + 1

    def shift_about(self, symmetry: Symmetry, pivot: Cell) -> Cell:
        dx, dy = pivot[0] // 2 - self.origin[0], pivot[1] // 2 - self.origin[1]
        (x, y), (other_x, other_y) = (
            self.image(symmetry, *self.origin),
            self.image(symmetry, pivot[0] // 2, pivot[1] // 2),
        )
        return x + dx - other_x, y + dy - other_y

    def mirror_line(self, symmetry: Symmetry) -> Point | None:
        return HEXAGONS.mirror_line(symmetry)

    def symmetry_like(self, matrix: Symmetry) -> Symmetry | None:
        return {IDENTITY: IDENTITY, SQUARES.mirror: self.mirror}.get(matrix)

    def cell_at(self, u: Any, v: Any, unit: int = 1) -> tuple[Any, Any]:
        # Two families of slanting lines cross the row. Each that is passed, from a cell that points down, is a column.
        row, down = divmod(2 * v + unit, 2 * unit)
        first = (row + sum(self.origin)) % 2
        across = 2 * (u + (1 - first) * unit)
        return first + (across + down) // (4 * unit) + (across - down) // (4 * unit), row

    def length_squared(self, dx: Any, dy: Any) -> Any:
        return dx * dx + 3 * dy * dy

    def shares_side(self, x: int, y: int, dy: int) -> bool:
        return self._points_down(x, y) == (dy < 0)

    def corners_of(self, x: int, y: int) -> tuple[Point, ...]:
        return self.corners if self._points_down(x, y) else ((0, -0.5), (1, 0.5), (-1, 0.5))

    def centroid(self, x: int, y: int) -> Point:
        return x, y + (-1 if self._points_down(x, y) else 1) / 6

    def border(self, width: int, height: int) -> list[Point]:
        def side(x: int, outwards: int) -> list[Point]:
            return [(x + outwards * self._points_down(x, y), y - 0.5) for y in range(height + 1)]

        return side(width - 1, 1) + side(0, -1)[::-1]

    def _points_down(self, x: int, y: int) -> bool:
        return self.is_unchanged_by(x - self.origin[0], y - self.origin[1])

    def _in_thirds(self, x: int, y: int) -> tuple[int, int]:
        """Returns a cell's centroid along the axes of hexagons, in thirds of a side from the centre of the turns."""
        v = 3 * y - 2 + (x + y) % 2
        return (3 * x + v) // 2, v


class _Blocks(Lattice):
    """Squares lie in blocks of four, whose top-left cells have both coordinates as even or odd as the generation.

    A cell's neighbours are the rest of its block. The symmetries are about the middle of the block at (0, 0).
    """

    name = "Margolus"
    strides = ((2, 0), (0, 2))

    def neighbours_at(self, neighbours: tuple[Cell, ...], x: int, y: int, generation: int) -> tuple[Cell, ...]:
        across, down = (-1 if (place + generation) % 2 else 1 for place in (x, y))
        return tuple((across * dx, down * dy) for dx, dy in neighbours)

    def is_unchanged_by(self, dx: int, dy: int, generations: int = 0) -> bool:
        return dx % 2 == dy % 2 == generations % 2

    def block_corner(self, generation: int) -> Cell | None:
        return generation % 2, generation % 2

    def image(self, symmetry: Symmetry, x: Any, y: Any) -> tuple[Any, Any]:
        u, v = turned(symmetry, 2 * x - 1, 2 * y - 1)
        return (u + 1) // 2, (v + 1) // 2

    def symmetry_like(self, matrix: Symmetry) -> Symmetry | None:
        return matrix if matrix in (IDENTITY, SWAP_AXES) else None


SQUARES, HEXAGONS, TRIANGLES, BLOCKS = Lattice(), _Hexagons(), _Triangles(), _Blocks()
