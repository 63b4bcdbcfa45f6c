"""Turns rows of cells, in any alphabet, into a Pattern, a bounded batch of leaves at a time."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from engine.errors import Message, PatternError
from engine.formats import limits
from engine.formats.readers.alphabets import Alphabet, Symbol
from engine.formats.readers.draft import Draft
from engine.formats.readers.run_painter import (
    LONG_RUN,
    RECENT_LEAVES,
    Cursor,
    LongRun,
    PaintedLeaves,
    PaintOutcome,
    RecentLeaf,
    paint_rows,
)
from engine.geometry import Rect
from engine.native.pointers import address_of
from engine.pattern import Pattern
from engine.pattern.nodes import LEAF_SIDE

_CHARACTERS_AT_ONCE = 1 << 22
_MOST_BITMAPS = 1 << 19  # in a batch, counting each plane of a leaf
_LEAST_LEAVES = LONG_RUN // LEAF_SIDE + 2  # a batch must hold any run that is painted
_BUILDING_BYTES = 256  # for each bitmap of a batch, while that is made into a Pattern
_UNCHECKED_BATCHES = 3  # a larger pattern is counted and validated before the rest of its memory is taken
FAR_CELL_BYTES = 400  # for a cell that is listed in Python's integers
_REGION_SIDE = 1 << 56
_TOKEN = re.compile(rb"\s*+([0-9][0-9\s]*+)?(\S)(?:\s*+([A-X]))?")
_LONGEST_LISTED_RUN = 1024


class Block(NamedTuple):
    """Stands for the rows in text[start:end], whose first cell is at (x, y)."""

    start: int
    end: int
    x: int = 0
    y: int = 0


def read_blocks(draft: Draft, blocks: Sequence[Block], alphabet: Alphabet) -> Pattern:
    # Compiled code has 64-bit coordinates, so blocks that are farther apart are painted separately.
    regions: defaultdict[tuple[int, int], list[Block]] = defaultdict(list)
    for block in blocks:
        x, y = _centre_of_region(block.x), _centre_of_region(block.y)
        regions[x, y].append(Block(block.start, block.end, block.x - x, block.y - y))
    parts, room = [], limits.MAX_CELLS
    for centre, near in regions.items():
        region = _Region(draft, near, alphabet, room)
        parts.append(region.read().translated(*centre))
        room = region.room
    return Pattern.union(parts)


def _centre_of_region(coordinate: int) -> int:
    return (coordinate + _REGION_SIDE // 2) // _REGION_SIDE * _REGION_SIDE


class _Batch:
    """Owns a PaintedLeaves, and the memory that it points to."""

    def __init__(self, capacity: int, planes: int) -> None:
        self._columns, self._rows = np.empty((2, capacity), np.int64)
        self._bitmaps = np.zeros((capacity, planes, LEAF_SIDE), np.uint16)
        self._recent = np.zeros((RECENT_LEAVES, len(RecentLeaf.FIELDS)), np.int64)
        self._long_runs = np.empty((limits.MAX_CELLS // LONG_RUN, len(LongRun.FIELDS)), np.int64)
        self.canvas = PaintedLeaves.new(
            columns=address_of(self._columns),
            rows=address_of(self._rows),
            bitmaps=address_of(self._bitmaps),
            planes=planes,
            capacity=capacity,
            recent=address_of(self._recent),
            long_runs=address_of(self._long_runs),
        )

    def pattern(self, least_planes: int) -> Pattern:
        canvas = self.canvas
        leaves, planes = canvas.leaves, max(least_planes, canvas.state_bits.bit_length())
        painted = Pattern.from_leaves(self._columns[:leaves], self._rows[:leaves], self._bitmaps[:leaves, :planes])
        return Pattern.union([painted, *(_line(*run) for run in self._long_runs[: canvas.long_run_count].tolist())])


class _Region:
    """Reads blocks that are near enough to be painted together. `room` is how many cells are still allowed."""

    def __init__(self, draft: Draft, blocks: list[Block], alphabet: Alphabet, room: int) -> None:
        self._draft = draft
        self._blocks = blocks
        self._alphabet = alphabet
        self._characters = np.frombuffer(draft.text.data, np.uint8)
        self._planes = (draft.states - 1).bit_length()
        self.room = room

    def read(self) -> Pattern:
        draft, cursor, pattern = self._draft, self._new_cursor(), Pattern.empty()
        for count, batch in enumerate(self._batches(cursor, self._planes)):
            if count == _UNCHECKED_BATCHES:
                self._validate()
            draft.require(2 * pattern.nbytes)  # it grows by copying
            pattern |= batch.pattern(draft.rule.planes)
        self.room = cursor.room
        if cursor.zero_count_at:
            draft.warn(cursor.zero_count_at, "a run count of 0 was read as 1, as Golly reads it")
        if cursor.is_far:
            return Pattern.union([_read_far_block(draft, block, self._alphabet) for block in self._blocks])
        return pattern

    def _new_cursor(self) -> Any:
        text, alphabet = address_of(self._characters), address_of(self._alphabet)
        return Cursor.new(text=text, alphabet=alphabet, states=self._draft.states, room=self.room)

    def _validate(self) -> None:
        for _ in self._batches(self._new_cursor(), planes=0):
            pass

    def _batches(self, cursor: Any, planes: int) -> Iterator[_Batch]:
        draft = self._draft
        bitmaps = min(_MOST_BITMAPS, draft.work.resources.memory // 4 // _BUILDING_BYTES)
        capacity = max(bitmaps // self._planes, _LEAST_LEAVES)
        # A small file seldom needs more leaves than it has characters.
        batch = _Batch(min(capacity, sum(block.end - block.start for block in self._blocks)), planes)
        for block in self._blocks:
            cursor.start, cursor.end, cursor.left = block.start, block.end, block.x
            cursor.position, cursor.x, cursor.y = block.start, block.x, block.y
            while cursor.position < cursor.end:
                draft.reach(cursor.position)
                outcome = PaintOutcome(paint_rows(address_of(cursor), address_of(batch.canvas), _CHARACTERS_AT_ONCE))
                if outcome is PaintOutcome.CANVAS_FULL:
                    yield batch
                    batch = _Batch(capacity, planes)
                elif outcome is not PaintOutcome.READ:
                    raise _refusal(draft, outcome, cursor.position, cursor.culprit)
        yield batch


def _line(x: int, y: int, length: int, state: int) -> Pattern:
    return Pattern.rectangle(Rect(x, y, length, 1), state)


def _refusal(draft: Draft, fault: PaintOutcome, position: int, culprit: int) -> PatternError:
    text = draft.text
    if fault is PaintOutcome.UNKNOWN_SYMBOL:
        found = repr(text.character_at(position))
        return text.error(position, Message("unexpected character {character} in the cell data", character=found))
    if fault is PaintOutcome.DANGLING_COUNT:
        return text.error(position, Message("the pattern ends in the middle of a run: a count has no symbol after it"))
    if fault is PaintOutcome.MISSING_STATE:
        return draft.bad_state(culprit, position)
    cause = "the run count is too large" if culprit > limits.MAX_CELLS else "the pattern has too many cells"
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
        draft.require(len(cells) * FAR_CELL_BYTES)
    return Pattern.union([Pattern.from_cells(cells), *lines])


def _live_runs(draft: Draft, block: Block, alphabet: Alphabet) -> Iterator[tuple[int, int, int, int]]:
    text, meanings = draft.text, alphabet.tolist()
    position, x, y = block.start, block.x, block.y
    while token := _TOKEN.match(text.data, position, block.end):
        draft.reach(position)
        length = max(1, text.integer(b"".join((token[1] or b"").split()), token.start(2), "the run count"))
        position, (symbol, state) = token.end(2), meanings[token[2][0]]
        if symbol == Symbol.ROW_END:
            x, y = block.x, y + length
            continue
        if symbol >= Symbol.PREFIX:
            prefixed = state + meanings[token[3][0]][1] if token[3] else draft.states
            position, state = (token.end(3), prefixed) if prefixed < draft.states else (position, 1)
        if state:
            yield x, y, length, state
        x += length
