"""Writes plaintext (.cells), which has no rule, no position and no generation."""

from collections.abc import Iterator

import numpy as np

from engine.formats import limits, scripts
from engine.formats.catalogue import PLAINTEXT, RLE
from engine.formats.comments import encode_lines, single_lines
from engine.formats.errors import CannotHoldError
from engine.geometry import Rect
from engine.state import State
from engine.system.work import Work

_DEAD, _ALIVE, _NEWLINE = np.frombuffer(b".O\n", np.uint8)
_CELLS_AT_ONCE = 1 << 20


def write(state: State, work: Work) -> Iterator[bytes]:
    bounds = state.pattern.bounds or Rect(0, 0, 1, 1)
    comments = scripts.written(state, (bounds.x, bounds.y), work)
    # The reader takes one space after the mark as padding.
    head = encode_lines(("! " if line.startswith(" ") else "!") + line for line in single_lines(comments))
    if state.pattern.population > limits.MAX_CELLS:
        raise CannotHoldError(PLAINTEXT, f"more than {limits.MAX_CELLS // 10**6} million cells", RLE)
    if len(head) + (bounds.width + 1) * bounds.height > limits.MAX_TEXT_BYTES:
        raise CannotHoldError(PLAINTEXT, f"a picture of over {limits.MAX_TEXT_BYTES >> 20} MB", RLE)
    yield head
    for piece in _pieces(bounds._replace(width=bounds.width + 1)):  # the last column is for the line ends
        work.report((piece.y - bounds.y) / bounds.height)
        rows = np.where(state.pattern.to_array(piece), _ALIVE, _DEAD)
        if piece.right > bounds.right:
            rows[:, -1] = _NEWLINE
        yield rows.tobytes()


def _pieces(area: Rect) -> Iterator[Rect]:
    """Yields the area in reading order, as several whole rows at a time, or as parts of a very long one."""
    height = max(1, _CELLS_AT_ONCE // area.width)
    for top in range(area.y, area.bottom, height):
        for left in range(area.x, area.right, _CELLS_AT_ONCE):
            yield Rect.between(left, top, min(left + _CELLS_AT_ONCE, area.right), min(top + height, area.bottom))
