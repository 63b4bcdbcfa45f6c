"""Holds the symmetries that a brush or a random fill can keep."""

from enum import Enum, auto
from functools import cache

from app.text import translate
from engine.edits.turning import Turn
from engine.lattice import Lattice
from engine.symmetry import HALF_TURN, IDENTITY, QUARTER_TURN, SWAP_AXES, Symmetry, composed


class Mirroring(Enum):
    NONE = auto()
    LEFT_RIGHT = auto()
    TOP_BOTTOM = auto()
    DIAGONAL_MIRROR = auto()
    TWO_MIRRORS = auto()
    HALF_TURNS = auto()
    QUARTER_TURNS = auto()  # or sixths, on hexagons
    KALEIDOSCOPE = auto()

    def symmetries(self, lattice: Lattice) -> tuple[Symmetry, ...]:
        across, down, turn = (each.symmetry(lattice) for each in (Turn.FLIP_ACROSS, Turn.FLIP_DOWN, Turn.CLOCKWISE))
        makers: dict[Mirroring, tuple[Symmetry, ...]] = {
            Mirroring.NONE: (),
            Mirroring.LEFT_RIGHT: (across,),
            Mirroring.TOP_BOTTOM: (down,),
            Mirroring.DIAGONAL_MIRROR: (SWAP_AXES,),
            Mirroring.TWO_MIRRORS: (across, down),
            Mirroring.HALF_TURNS: (HALF_TURN,),
            Mirroring.QUARTER_TURNS: (turn,),
            Mirroring.KALEIDOSCOPE: (turn, across),
        }
        return _group_of(makers[self])

    def title(self, lattice: Lattice) -> str:
        quarters, sixths = translate("Symmetry", "Turn 4 ways"), translate("Symmetry", "Turn 6 ways")
        return {
            Mirroring.NONE: translate("Symmetry", "No symmetry"),
            Mirroring.LEFT_RIGHT: translate("Symmetry", "Mirror left and right"),
            Mirroring.TOP_BOTTOM: translate("Symmetry", "Mirror top and bottom"),
            Mirroring.DIAGONAL_MIRROR: translate("Symmetry", "Mirror diagonally"),
            Mirroring.TWO_MIRRORS: translate("Symmetry", "Mirror both ways"),
            Mirroring.HALF_TURNS: translate("Symmetry", "Turn 2 ways"),
            Mirroring.QUARTER_TURNS: quarters if lattice.turn == QUARTER_TURN else sixths,
            Mirroring.KALEIDOSCOPE: translate("Symmetry", "Kaleidoscope"),
        }[self]


@cache
def _group_of(makers: tuple[Symmetry, ...]) -> tuple[Symmetry, ...]:
    group = {IDENTITY}
    while new := {composed(member, maker) for member in group for maker in makers} - group:
        group |= new
    return tuple(sorted(group))
