"""Turns rows of cells, in any alphabet, into a Pattern."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from engine.errors import PatternError
from engine.formats import limits
from engine.formats.alphabets import SYMBOL_SHIFT, VALUE_MASK, Alphabet, Symbol
from engine.formats.draft import Draft
from engine.formats.run_painter import Canvas, Fault, paint_rows
from engine.geometry import Rect
from engine.pattern import Pattern

_FIRST_TRY_BYTES = 48 << 20  # of leaves; a larger pattern is counted and validated before its memory is taken
_LEAF_BYTES = 32
_REGION_BITS = 56
_TOKEN = re.compile(rb"\s*+([0-9][0-9\s]*+)?(\S)(?:\s*+([A-X]))?")
_LONGEST_LISTED_RUN = 1024


class Block(NamedTuple):
    """The rows in text[start:end], whose first cell is at (x, y)."""

    start: int
    end: int
    x: int = 0
    y: int = 0


def read_blocks(draft: Draft, blocks: Sequence[Block], alphabet: Alphabet) -> Pattern:
    # Compiled code has 64-bit coordinates, so blocks that are farther apart are painted separately.
    regions: defaultdict[tuple[int, int], list[Block]] = defaultdict(list)
    for block in blocks:
        x, y = _region_of(block.x), _region_of(block.y)
        regions[x, y].append(Block(block.start, block.end, block.x - x, block.y - y))
    parts, room = [], limits.MAX_CELLS
    for corner, near in regions.items():
        part, cells = _read_region(draft, near, alphabet, room)
        parts.append(part.translated(*corner))
        room -= cells
    return union(parts)


def union(parts: Sequence[Pattern]) -> Pattern:
    if len(parts) < 2:
        return parts[0] if parts else Pattern.empty()
    return union(parts[: len(parts) // 2]) | union(parts[len(parts) // 2 :])


def _region_of(coordinate: int) -> int:
    return coordinate + (1 << _REGION_BITS - 1) >> _REGION_BITS << _REGION_BITS


def _read_region(draft: Draft, blocks: list[Block], alphabet: Alphabet, room: int) -> tuple[Pattern, int]:
    planes = draft.rule.planes
    characters = sum(block.end - block.start for block in blocks)
    capacity = min(characters, _FIRST_TRY_BYTES // (_LEAF_BYTES * planes))
    canvas = _paint(draft, blocks, alphabet, Canvas.blank(capacity, planes, room), room)
    cells, leaves, long_runs, state_bits, is_far, zero_count_at = canvas.tally[0].tolist()
    if zero_count_at:
        draft.warn(zero_count_at - 1, "a run count of 0 was read as 1, as Golly reads it")
    if is_far:
        return union([_read_far_block(draft, block, alphabet) for block in blocks]), cells
    if leaves > capacity or state_bits >> planes:
        canvas = _paint(draft, blocks, alphabet, Canvas.blank(leaves, state_bits.bit_length(), room), room)
    painted = Pattern.from_leaves(canvas.columns[:leaves], canvas.rows[:leaves], canvas.bitmaps[:leaves])
    return union([painted, *(_line(*run) for run in canvas.long_runs[:long_runs].tolist())]), cells


def _line(x: int, y: int, length: int, state: int) -> Pattern:
    return Pattern.rectangle(Rect(x, y, length, 1), state)


def _paint(draft: Draft, blocks: list[Block], alphabet: Alphabet, canvas: Canvas, room: int) -> Canvas:
    text = np.frombuffer(draft.text.data, np.uint8)
    for start, end, x, y in blocks:
        fault, position, detail = paint_rows(canvas, text, start, end, x, y, alphabet, draft.states, room)
        if fault:
            raise _refusal(draft, Fault(fault), position, detail)
    return canvas


def _refusal(draft: Draft, fault: Fault, position: int, detail: int) -> PatternError:
    text = draft.text
    if fault is Fault.UNKNOWN_SYMBOL:
        return text.error(position, f"unexpected character {text.character_at(position)!r} in the cell data")
    if fault is Fault.DANGLING_COUNT:
        return text.error(position, "the pattern ends in the middle of a run: a count has no symbol after it")
    if fault is Fault.MISSING_STATE:
        return draft.bad_state(detail, position)
    cause = "the run count is too large" if detail > limits.MAX_CELLS else "the pattern has too many cells"
    return text.error(position, f"{cause}: {limits.CELL_LIMIT}")


def _read_far_block(draft: Draft, block: Block, alphabet: Alphabet) -> Pattern:
    """Reads validated runs again in Python's integers, for gaps that no machine word can hold."""
    cells: list[tuple[int, int, int]] = []
    lines = []
    for x, y, length, state in _live_runs(draft, block, alphabet):
        if length > _LONGEST_LISTED_RUN:
            lines.append(_line(x, y, length, state))
        else:
            cells.extend((x + offset, y, state) for offset in range(length))
    return union([Pattern.from_cells(cells), *lines])


def _live_runs(draft: Draft, block: Block, alphabet: Alphabet) -> Iterator[tuple[int, int, int, int]]:
    text, meanings = draft.text, alphabet.tolist()
    position, x, y = block.start, block.x, block.y
    while token := _TOKEN.match(text.data, position, block.end):
        length = max(1, text.integer(b"".join((token[1] or b"").split()), token.start(2), "the run count"))
        position, meaning = token.end(2), meanings[token[2][0]]
        symbol, state = meaning >> SYMBOL_SHIFT, meaning & VALUE_MASK
        if symbol == Symbol.ROW_END:
            x, y = block.x, y + length
            continue
        if symbol >= Symbol.PREFIX:
            prefixed = state + (meanings[token[3][0]] & VALUE_MASK) if token[3] else draft.states
            position, state = (token.end(3), prefixed) if prefixed < draft.states else (position, 1)
        if state:
            yield x, y, length, state
        x += length
