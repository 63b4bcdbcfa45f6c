"""Turns and flips cells, on any lattice."""

from enum import Enum, auto
from itertools import product

from engine.edits import cell_by_cell, shearing
from engine.lattice import Lattice
from engine.pattern import Pattern
from engine.rules import Rule
from engine.symmetry import HALF_TURN, SQUARE_SYMMETRIES, Symmetry, composed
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


def turned_on(lattice: Lattice, symmetry: Symmetry, pattern: Pattern, work: Work) -> Pattern:
    """Returns the pattern with each cell at its `Lattice.image`."""
    if matrix := lattice.matrix_of(symmetry):
        return turned_pattern(matrix, pattern, work).translated(*lattice.image(symmetry, 0, 0))
    return cell_by_cell.turned(lattice, symmetry, pattern, work)


def with_turned_states(pattern: Pattern, rule: Rule, symmetry: Symmetry) -> Pattern:
    """Returns the cells where they are, with the sides of each turned or flipped, if the rule's states have any."""
    after = rule.transition.states_after(symmetry)
    return pattern if list(after) == sorted(after) else pattern.with_states(after)
