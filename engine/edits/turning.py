"""Turns and flips cells, on squares and on hexagons."""

from enum import Enum, auto
from itertools import product

from engine.edits import shearing
from engine.geometry import Cell
from engine.lattice import Lattice
from engine.pattern import Pattern
from engine.symmetry import HALF_TURN, SQUARE_SYMMETRIES, Symmetry, composed, turned
from engine.system.work import Work


class Turn(Enum):
    """Names what the user sees happen on the screen."""

    FLIP_ACROSS = auto()
    FLIP_DOWN = auto()
    CLOCKWISE = auto()
    ANTICLOCKWISE = auto()

    def symmetry(self, lattice: Lattice) -> Symmetry:
        return {
            Turn.FLIP_ACROSS: lattice.mirror,
            Turn.FLIP_DOWN: composed(lattice.mirror, HALF_TURN),
            Turn.CLOCKWISE: lattice.turn,
            Turn.ANTICLOCKWISE: lattice.turn_by(-1),
        }[self]


def turned_pattern(symmetry: Symmetry, pattern: Pattern, work: Work) -> Pattern:
    """Returns the pattern with its coordinates turned or flipped about the origin."""
    if symmetry in SQUARE_SYMMETRIES:
        return pattern.transformed(*symmetry)
    before, after = next(
        (before, after)
        for before, after in product(SQUARE_SYMMETRIES, repeat=2)
        if composed(composed(before, shearing.SHEAR), after) == symmetry
    )
    return shearing.sheared(pattern.transformed(*before), work).transformed(*after) if pattern else pattern


def turned_about(symmetry: Symmetry, centre: Cell, cell: Cell) -> Cell:
    """Returns a cell's image about a centre. That is in half cells, so that it may lie between cells."""
    x, y = turned(symmetry, 2 * cell[0] - centre[0], 2 * cell[1] - centre[1])
    return (x + centre[0]) // 2, (y + centre[1]) // 2
