"""Reads Life 1.06: the coordinates of each live cell, one pair a line."""

import re
from array import array
from collections.abc import Sequence

import numpy as np

from engine.formats import limits
from engine.formats.readers.draft import Draft
from engine.formats.readers.life105 import read_setting
from engine.formats.readers.runs import FAR_CELL_BYTES
from engine.formats.text import INTEGER, Text
from engine.pattern import Pattern

# The group is atomic because before Python 3.11.5 a plain one, repeated with *+, keeps part of a turn that failed.
_PAIRS = re.compile(rb"(?>\s*+%b[ \t,]++%b[ \t]*+(?:\n|\Z))*+\s*+" % (INTEGER, INTEGER))
_BEYOND_MACHINE_WORDS = re.compile(rb"[0-9]{19}")
_CHUNK_BYTES = 1 << 16  # small, because a regular expression holds up every other thread
_CELLS_AT_ONCE = 1 << 19


def read(draft: Draft) -> Pattern:
    text = draft.text
    draft.take_titles()
    start = text.line_end(draft.marker)
    for line in draft.take_lines(b"#", start):
        read_setting(draft, line)
    pattern, near = Pattern.empty(), array("q")
    far: list[tuple[int, int]] = []
    for position, end in text.chunks(start, _CHUNK_BYTES):
        if (valid := _PAIRS.match(text.data, position, end)) and valid.end() < end:
            raise text.error(valid.end(), "this line does not hold two integers, the x and y of a cell")
        draft.reach(position)
        draft.require(2 * pattern.nbytes + len(far) * FAR_CELL_BYTES)
        words = bytes(text.data[position:end]).replace(b",", b" ").split()
        if _BEYOND_MACHINE_WORDS.search(text.data, position, end):
            numbers = [_coordinate(text, word, position) for word in words]
            far.extend(zip(numbers[::2], numbers[1::2], strict=True))
        else:
            near.extend(map(int, words))
        if len(near) >= 2 * _CELLS_AT_ONCE:
            pattern, near = pattern | _from_pairs(near), array("q")
    return pattern | _from_pairs(near) | Pattern.from_cells(far)


def _from_pairs(numbers: Sequence[int]) -> Pattern:
    return Pattern.from_coordinates(*np.array(numbers, np.int64).reshape(-1, 2).T)


def _coordinate(text: Text, word: bytes, chunk_start: int) -> int:
    # Only a word that may be refused needs its own line found.
    position = text.data.find(word, chunk_start) if len(word) >= limits.MAX_DIGITS else chunk_start
    return text.integer(word, position, "a coordinate")
