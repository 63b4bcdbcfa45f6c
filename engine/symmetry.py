"""Holds the turns and flips about the origin, as matrices."""

from functools import cache

Symmetry = tuple[int, int, int, int]  # (xx, xy, yx, yy), which takes (x, y) to (xx * x + xy * y, yx * x + yy * y)

IDENTITY: Symmetry = (1, 0, 0, 1)
QUARTER_TURN: Symmetry = (0, -1, 1, 0)  # clockwise on the screen, as y grows downwards
SIXTH_TURN: Symmetry = (1, -1, 1, 0)  # likewise: east becomes south-east, and south becomes west
HALF_TURN: Symmetry = (-1, 0, 0, -1)
SWAP_AXES: Symmetry = (0, 1, 1, 0)


def turned(symmetry: Symmetry, x: int, y: int) -> tuple[int, int]:
    xx, xy, yx, yy = symmetry
    return xx * x + xy * y, yx * x + yy * y


def composed(first: Symmetry, then: Symmetry) -> Symmetry:
    (xx, yx), (xy, yy) = (turned(then, *turned(first, *axis)) for axis in ((1, 0), (0, 1)))
    return xx, xy, yx, yy


@cache
def turns_and_flips(turn: Symmetry) -> tuple[Symmetry, ...]:
    """Returns each power of a turn, from the identity on, and then as many flips."""
    turns = [IDENTITY]
    while (following := composed(turns[-1], turn)) != IDENTITY:
        turns.append(following)
    return *turns, *(composed(SWAP_AXES, each) for each in turns)


SQUARE_SYMMETRIES = turns_and_flips(QUARTER_TURN)
