"""Brings the parts of a vast pattern near enough together for machine words, and puts them back afterwards.

Only empty stretches shrink, and only to a width that no run on tiles is long enough to cross.
"""

import itertools
from collections.abc import Iterable

from engine.errors import EngineError
from engine.geometry import Rect
from engine.pattern import Pattern

PIECE_LEVEL = 44
SQUEEZED_GAP = 1 << 46
MOST_PIECES = 1000


class Squeeze:
    def __init__(self, pattern: Pattern) -> None:
        pieces = list(itertools.islice(pattern.pieces(PIECE_LEVEL), MOST_PIECES + 1))
        if len(pieces) > MOST_PIECES:
            raise EngineError(
                f"the tiles engine cannot run a pattern of over {MOST_PIECES} parts that lie this far apart"
            )
        across, down = _stretches(piece.extent.x for piece in pieces), _stretches(piece.extent.y for piece in pieces)
        self._regions: set[tuple[Rect, int, int]] = set()  # each where it lies when squeezed, and how it was moved
        moved = []
        for piece in pieces:
            (left, right, dx), (top, bottom, dy) = across[piece.extent.x], down[piece.extent.y]
            region = Rect.between(left, top, right, bottom).translated(dx, dy).grown(SQUEEZED_GAP // 2)
            self._regions.add((region, dx, dy))
            moved.append(piece.translated(dx, dy))
        self.pattern = Pattern.union(moved)

    def undo(self, pattern: Pattern) -> Pattern:
        return Pattern.union([pattern.cropped(at).translated(-dx, -dy) for at, dx, dy in self._regions])


def _stretches(starts: Iterable[int]) -> dict[int, tuple[int, int, int]]:
    """Returns, for where each piece starts along one axis, the ends of its occupied stretch and how far that moves.

    The first stays where it is, as the axis may be a bounded one.
    """
    runs: list[list[int]] = []
    for start in sorted(set(starts)):
        if not runs or start - runs[-1][-1] > 2 * SQUEEZED_GAP:
            runs.append([])
        runs[-1].append(start)
    found, place = dict[int, tuple[int, int, int]](), runs[0][0]
    for run in runs:
        place += (place - run[0]) % 2  # an odd move would change the kinds of the cells
        end = run[-1] + (1 << PIECE_LEVEL)
        found |= dict.fromkeys(run, (run[0], end, place - run[0]))
        place += end - run[0] + SQUEEZED_GAP
    return found
