"""Writes macrocell files, a level at a time from the leaves up."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from engine.errors import PatternError
from engine.formats import limits
from engine.formats.comments import encode_lines, hash_lines
from engine.formats.spelling import NEWLINE, Bytes, joined, number_lines, put, spell
from engine.native import kernel
from engine.native.rowset import RowSet, distinct
from engine.pattern import Layers
from engine.rules import Family
from engine.state import State

_LEAF_LEVEL = 4
_DOT, _STAR, _DOLLAR = b".*$"
_TOO_LARGE = (
    f"the pattern is too large to save: a macrocell file is limited to {limits.MAX_NODES // 10**6} million nodes "
    f"and {limits.MAX_TEXT_BYTES >> 20} MB"
)

Table = NDArray[np.integer]  # [node, quadrant], with the empty node as row 0


def write(state: State) -> memoryview:
    generation = [f"#G {state.generation}"] if state.generation else []
    head = encode_lines(["[M2] (Glidery)", f"#R {state.rule}", *generation, *hash_lines(state.comments)])
    parts = [memoryview(head)]
    if state.pattern:
        # The format fixes where the root lies: its south-east quarter starts at (0, 1).
        tree = state.pattern.aligned(0, 1).to_layers()
        for lines in _spell_tree(tree, as_pictures=state.rule.family is Family.TWO_STATE):
            if lines is None:
                raise PatternError(_TOO_LARGE)
            parts.append(lines)
    if sum(map(len, parts)) > limits.MAX_TEXT_BYTES:
        raise PatternError(_TOO_LARGE)
    return joined(parts)


def _spell_tree(tree: Layers, as_pictures: bool) -> Iterator[memoryview | None]:
    squares, leaves = _quarters(tree.bitmaps)
    if as_pictures:
        pictures = np.ascontiguousarray(squares[1:, 0]).view(np.int64)
        yield spell(lambda out: _spell_pictures(pictures, out))
        first_level, tables, written = _LEAF_LEVEL, [leaves, *tree.layers], len(pictures)
    else:
        first_level, tables, written = 1, [*_small_levels(squares), leaves, *tree.layers], 0
    if written + sum(len(table) - 1 for table in tables) > limits.MAX_NODES:
        raise PatternError(_TOO_LARGE)
    before_children = 0
    for level, table in enumerate(tables, first_level):
        children = table[1:].astype(np.int64)
        yield number_lines(np.insert(np.where(children, children + before_children, 0), 0, level, axis=1))
        before_children, written = written, written + len(children)


def _quarters(bitmaps: NDArray[np.uint16]) -> tuple[NDArray[np.uint64], Table]:
    """The distinct 8x8 squares, as [square, plane] with bit 8 * y + x, and the four that make each leaf."""
    planes = bitmaps.shape[1]
    rows = np.ascontiguousarray(bitmaps).view(np.uint8).reshape(-1, planes, 2, 8, 2)  # [leaf, plane, south, y, east]
    quarters = np.ascontiguousarray(rows.transpose(0, 2, 4, 1, 3)).reshape(-1, planes * 8).view(np.uint64)
    squares = RowSet(planes, planes, len(quarters) // 4)
    indices = squares.intern(quarters)
    return squares.rows[: len(squares)].view(np.uint64), indices.reshape(-1, 4)


def _small_levels(squares: NDArray[np.uint64]) -> list[Table]:
    """The tables of levels 1 to 3. That of level 1 holds states."""
    planes = squares.shape[1]
    bits = np.unpackbits(np.ascontiguousarray(squares).view(np.uint8), axis=1, bitorder="little")
    bits = bits.reshape(-1, planes, 64)
    states = np.bitwise_or.reduce(bits << np.arange(planes, dtype=np.uint8)[:, None], axis=1)
    # Interleaving the bits of y and x brings the four children of each node together.
    items: Table = states.reshape(-1, 2, 2, 2, 2, 2, 2).transpose(0, 1, 4, 2, 5, 3, 6).astype(np.uint32, order="C")
    tables: list[Table] = []
    for _ in range(2):
        table, items = distinct(items.reshape(-1, 4))
        tables.append(table)
    return [*tables, items.reshape(-1, 4)]


@kernel
def _spell_pictures(pictures: NDArray[np.int64], out: Bytes) -> int:
    size = 0
    for picture in pictures:
        while picture:
            row = picture & 0xFF
            picture = picture >> 8 & (1 << 56) - 1
            while row:
                size = put(out, size, _STAR if row & 1 else _DOT)
                row >>= 1
            size = put(out, size, _DOLLAR)
        size = put(out, size, NEWLINE)
    return size
