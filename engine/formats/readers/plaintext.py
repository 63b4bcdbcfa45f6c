"""Reads plaintext (.cells): a picture in dots and Os. It also reads its dialect, dblife."""

import re

from engine.formats.finding.detection import DBLIFE_PLACEMENT
from engine.formats.readers import alphabets
from engine.formats.readers.draft import Draft
from engine.formats.readers.runs import Block, read_blocks
from engine.pattern import Pattern

_MOVE = re.compile(rb"([0-9]*)([hjkl])")
_DIRECTIONS = {b"h": (-1, 0), b"j": (0, 1), b"k": (0, -1), b"l": (1, 0)}


def read(draft: Draft) -> Pattern:
    text, start = draft.text, _take_comments(draft)
    has_dots = text.data.find(b".", start, text.end) >= 0
    alphabet = alphabets.PLAINTEXT if has_dots else alphabets.PLAINTEXT_WITHOUT_DOTS
    return draft.centred(read_blocks(draft, [Block(start, text.end)], alphabet))


def read_dblife(draft: Draft) -> Pattern:
    """Reads dblife: plaintext whose cells may have counts, with a line such as `5k10h@!` that places it."""
    text, start = draft.text, _take_comments(draft)
    placement = DBLIFE_PLACEMENT.match(text.data, start, text.end)
    if not placement:
        return draft.centred(read_blocks(draft, [Block(start, text.end)], alphabets.DBLIFE))
    x = y = 0
    for digits, letter in _MOVE.findall(bytes(placement[0])):
        steps, (dx, dy) = text.integer(digits or b"1", start, "a coordinate"), _DIRECTIONS[letter]
        x, y = x + steps * dx, y + steps * dy
    text.erase(*placement.span())
    return read_blocks(draft, [Block(start, text.end, x, y)], alphabets.DBLIFE)


def _take_comments(draft: Draft) -> int:
    """Takes the comments out, and returns where the first row starts."""
    text = draft.text
    for line in draft.take_lines(b"!#", text.start):
        if line.content.startswith(b"#"):
            draft.comments.add_hash_line(line.content)
        else:
            draft.comments.add(line.content[1:].decode(errors="replace").removeprefix(" "))
    return text.line_start(text.skip_blank(text.start))
