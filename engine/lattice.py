"""Holds the lattices that cells lie on: squares, hexagons, triangles and the blocks of Margolus rules."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar

from engine.geometry import Cell
from engine.symmetry import IDENTITY, QUARTER_TURN, SIXTH_TURN, SWAP_AXES, Symmetry, turned, turns_and_flips

Point = tuple[float, float]


@dataclass(frozen=True)
class Lattice:
    """How cells lie beside each other. This class is the lattice of squares, and the others say how they differ."""

    name: ClassVar[str] = "Square"
    turn: ClassVar[Symmetry] = QUARTER_TURN  # the least, clockwise on the screen
    mirror: ClassVar[Symmetry] = (-1, 0, 0, 1)  # exchanges left and right on the screen

    # How it is drawn. A length is in widths of a cell.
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
        """Returns this cell, or else the one before it, so that a pattern can be counted from there unchanged."""
        return (x, y) if self.is_unchanged_by(x, y) else (x - 1, y)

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

    def image(self, symmetry: Symmetry, x: int, y: int) -> Cell:
        """Returns the cell to which one of the lattice's symmetries takes the cell (x, y)."""
        return turned(symmetry, x, y)

    def symmetry_like(self, matrix: Symmetry) -> Symmetry | None:
        """Returns the symmetry that moves cells just as the matrix moves their coordinates, if there is one."""
        return matrix if matrix in self.symmetries else None

    @property
    def drawn_as(self) -> Lattice:
        """Gives the lattice on which the canvas and pictures show these cells."""
        return self

    def cell_at(self, u: Any, v: Any, unit: int = 1) -> tuple[Any, Any]:
        """Returns the cell that holds the place (u / unit, v / unit), counted from the middle of the cell (0, 0).

        The numbers may be Fractions or arrays.
        """
        return (2 * u + unit) // (2 * unit), (2 * v + unit) // (2 * unit)

    def on_screen(self, dx: float, dy: float) -> Point:
        """Returns a move by so many cells as it runs on the screen."""
        return dx - self.lean * dy / 2, dy * float(self.row_height)

    def length_squared(self, dx: Any, dy: Any) -> Any:
        """Returns the square of the true length of a move by so many cells."""
        return dx * dx + dy * dy - self.lean * dx * dy

    def outline(self, x: int, y: int) -> list[Point]:
        """Returns a cell's corners as they are seen, from the middle of the cell (0, 0)."""
        return [self.on_screen(x + u, y + v) for u, v in self.corners]


class _Hexagons(Lattice):
    """Hexagons stand on a point, and a cell touches all eight around it but those to its north-east and south-west."""

    name = "Hexagonal"
    turn = SIXTH_TURN
    mirror = (-1, 1, 0, 1)
    lean = 1
    row_height = Fraction(7, 8)  # within 1% of a regular hexagon's, and often a whole number of pixels
    overhang = Fraction(1, 6)
    corners = tuple((u / 3, v / 3) for u, v in ((-1, -2), (1, -1), (2, 1), (1, 2), (-1, 1), (-2, -1)))
    axes = ((1, 0), (0, 1), (1, 1))

    def cell_at(self, u: Any, v: Any, unit: int = 1) -> tuple[Any, Any]:
        # Three families of lines cut the plane into triangles, six to a hexagon.
        across, down, between = (2 * u - v) // unit, (2 * v - u) // unit, (u + v) // unit
        return (across + between + 2) // 3, (down + between + 2) // 3


class _Triangles(Lattice):
    """A cell points down if x + y is even, and otherwise up, with its neighbours upside down.

    The corners of the triangles lie as the middles of hexagons do. So the symmetries are those of hexagons, about the
    lowest corner of the cell (0, 0).
    """

    name = "Triangular"
    turn = _Hexagons.turn
    mirror = _Hexagons.mirror

    def neighbours_at(self, neighbours: tuple[Cell, ...], x: int, y: int, generation: int) -> tuple[Cell, ...]:
        return neighbours if self.is_unchanged_by(x, y) else tuple((dx, -dy) for dx, dy in neighbours)

    def is_unchanged_by(self, dx: int, dy: int, generations: int = 0) -> bool:
        return (dx + dy) % 2 == 0

    def image(self, symmetry: Symmetry, x: int, y: int) -> Cell:
        u, v = turned(symmetry, *self._middle(x, y))
        return (2 * u - v) // 3, (v + 2) // 3

    def symmetry_like(self, matrix: Symmetry) -> Symmetry | None:
        return {IDENTITY: IDENTITY, SQUARES.mirror: self.mirror}.get(matrix)

    @property
    def drawn_as(self) -> Lattice:
        return SQUARES

    def outline(self, x: int, y: int) -> list[Point]:
        (u, v), (origin_u, origin_v) = self._middle(x, y), self._middle(0, 0)
        corners = HEXAGONS.corners[(x + y + 1) % 2 :: 2]
        return [HEXAGONS.on_screen((u - origin_u) / 3 + du, (v - origin_v) / 3 + dv) for du, dv in corners]

    def _middle(self, x: int, y: int) -> tuple[int, int]:
        """Returns a cell's middle along the axes of hexagons, in thirds of a side from the centre of the turns."""
        v = 3 * y - 2 + (x + y) % 2
        return (3 * x + v) // 2, v


class _Blocks(Lattice):
    """Squares lie in blocks of four, whose top-left cells have both coordinates as even or odd as the generation.

    A cell's neighbours are the rest of its block. The symmetries are about the middle of the block at (0, 0).
    """

    name = "Margolus"

    def neighbours_at(self, neighbours: tuple[Cell, ...], x: int, y: int, generation: int) -> tuple[Cell, ...]:
        across, down = (-1 if (place + generation) % 2 else 1 for place in (x, y))
        return tuple((across * dx, down * dy) for dx, dy in neighbours)

    def is_unchanged_by(self, dx: int, dy: int, generations: int = 0) -> bool:
        return dx % 2 == dy % 2 == generations % 2

    def origin_near(self, x: int, y: int) -> Cell:
        return x - x % 2, y - y % 2

    def image(self, symmetry: Symmetry, x: int, y: int) -> Cell:
        u, v = turned(symmetry, 2 * x - 1, 2 * y - 1)
        return (u + 1) // 2, (v + 1) // 2

    def symmetry_like(self, matrix: Symmetry) -> Symmetry | None:
        return matrix if matrix in (IDENTITY, SWAP_AXES) else None


SQUARES, HEXAGONS, TRIANGLES, BLOCKS = Lattice(), _Hexagons(), _Triangles(), _Blocks()
