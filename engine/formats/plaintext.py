"""Plaintext (.cells): a picture in dots and Os, with no rule and no position."""

import numpy as np

from engine.formats import alphabets, limits
from engine.formats.catalogue import PLAINTEXT, RLE
from engine.formats.comments import encode_lines, single_lines
from engine.formats.draft import Draft
from engine.formats.errors import CannotHoldError
from engine.formats.runs import Block, read_blocks
from engine.formats.spelling import joined
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.state import State

_CHARACTERS = np.frombuffer(b".O", np.uint8)
_CELLS_AT_ONCE = 1 << 24


def read(draft: Draft) -> Pattern:
    text = draft.text
    for line in text.take_lines(b"!#", text.start, text.end):
        if line.content.startswith(b"#"):
            draft.comments.add_hash_line(line.content)
        else:
            draft.comments.add(line.content[1:].decode(errors="replace").removeprefix(" "))
    start = text.line_start(text.skip_blank(text.start))
    has_dots = text.data.find(b".", start, text.end) >= 0
    alphabet = alphabets.PLAINTEXT if has_dots else alphabets.PLAINTEXT_WITHOUT_DOTS
    pattern = read_blocks(draft, [Block(start, text.end)], alphabet)
    return pattern.translated(*draft.centring(pattern))


def write(state: State) -> memoryview:
    bounds = state.pattern.bounds or Rect(0, 0, 1, 1)
    # The reader takes one space after the mark as padding.
    head = encode_lines(("! " if line.startswith(" ") else "!") + line for line in single_lines(state.comments))
    if state.pattern.population > limits.MAX_CELLS:
        raise CannotHoldError(PLAINTEXT, f"more than {limits.MAX_CELLS // 10**6} million cells", RLE)
    if len(head) + (bounds.width + 1) * bounds.height > limits.MAX_TEXT_BYTES:
        raise CannotHoldError(PLAINTEXT, f"a picture of over {limits.MAX_TEXT_BYTES >> 20} MB", RLE)
    parts, band = [memoryview(head)], max(1, _CELLS_AT_ONCE // bounds.width)
    for top in range(bounds.y, bounds.bottom, band):
        cells = state.pattern.to_array(Rect(bounds.x, top, bounds.width + 1, min(band, bounds.bottom - top)))
        rows = np.where(cells, _CHARACTERS[1], _CHARACTERS[0])
        rows[:, -1] = ord("\n")
        parts.append(rows.ravel().data)
    return joined(parts)
