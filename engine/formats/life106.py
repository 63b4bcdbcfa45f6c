"""Life 1.06: the coordinates of each live cell, one pair a line."""

import re
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from engine.formats import limits
from engine.formats.catalogue import LIFE_106, RLE
from engine.formats.comments import encode_lines, hash_lines
from engine.formats.draft import Draft
from engine.formats.errors import CannotHoldError
from engine.formats.life105 import read_setting
from engine.formats.spelling import joined, number_lines
from engine.formats.text import INTEGER, Text
from engine.pattern import Pattern
from engine.pattern.layers import unpack
from engine.state import State

# The group is atomic because before Python 3.11.5 a plain one, repeated with *+, keeps part of a turn that failed.
_PAIRS = re.compile(rb"(?>\s*+%b[ \t,]++%b[ \t]*+(?:\n|\Z))*+\s*+" % (INTEGER, INTEGER))
_BEYOND_MACHINE_WORDS = re.compile(rb"[0-9]{19}")
_MACHINE_BITS = 60
_CHUNK_BYTES = 1 << 16  # small, because a regular expression holds up every other thread
_LEAVES_AT_ONCE = 1 << 12


def read(draft: Draft) -> Pattern:
    text = draft.text
    draft.take_titles()
    start = text.line_end(draft.marker)
    for line in text.take_lines(b"#", start, text.end):
        read_setting(draft, line)
    near: list[NDArray[np.int64]] = [np.empty(0, np.int64)]
    far: list[tuple[int, int]] = []
    for position, chunk in _validated_chunks(text, start):
        words = chunk.replace(b",", b" ").split()
        if _BEYOND_MACHINE_WORDS.search(chunk):
            numbers = [_coordinate(text, word, position) for word in words]
            far.extend(zip(numbers[::2], numbers[1::2], strict=True))
        else:
            near.append(np.fromiter(map(int, words), np.int64, len(words)))
    xs, ys = np.concatenate(near).reshape(-1, 2).T
    return Pattern.from_coordinates(xs, ys) | Pattern.from_cells(far)


def _coordinate(text: Text, word: bytes, chunk_start: int) -> int:
    # Only a word that may be refused needs its own line found.
    position = text.data.find(word, chunk_start) if len(word) >= limits.MAX_DIGITS else chunk_start
    return text.integer(word, position, "a coordinate")


def _validated_chunks(text: Text, position: int) -> Iterator[tuple[int, bytes]]:
    while position < text.end:
        end = text.line_end(min(position + _CHUNK_BYTES, text.end))
        valid = _PAIRS.match(text.data, position, end)
        if valid and valid.end() < end:
            raise text.error(valid.end(), "this line does not hold two integers, the x and y of a cell")
        yield position, bytes(text.data[position:end])
        position = end


def write(state: State) -> memoryview:
    head = encode_lines(["#Life 1.06", *hash_lines(state.comments, tag="D")])
    if not (bounds := state.pattern.bounds):
        return memoryview(head)
    corners = (bounds.x, bounds.y, bounds.right - 1, bounds.bottom - 1)
    longest_line = 2 * max(len(str(coordinate)) + 1 for coordinate in corners)
    if len(head) + state.pattern.population * longest_line > limits.MAX_TEXT_BYTES:
        raise CannotHoldError(LIFE_106, f"a list of over {limits.MAX_TEXT_BYTES >> 20} MB", RLE)
    extent = state.pattern.extent
    if max(abs(extent.x), abs(extent.y), extent.width) >> _MACHINE_BITS:
        return joined([head, b"".join(b"%d %d\n" % (x, y) for x, y, _ in state.pattern.cells())])
    return joined([head, *_machine_lines(state.pattern)])


def _machine_lines(pattern: Pattern) -> Iterator[bytes | memoryview]:
    leaves = pattern.leaves()
    for first in range(0, len(leaves.columns), _LEAVES_AT_ONCE):
        leaf, y, x = np.nonzero(unpack(leaves.bitmaps[first : first + _LEAVES_AT_ONCE]))
        xs, ys = leaves.columns[first + leaf] * 16 + x + leaves.x, leaves.rows[first + leaf] * 16 + y + leaves.y
        yield number_lines(np.stack([xs, ys], axis=1)[np.lexsort((xs, ys))]) or b""
