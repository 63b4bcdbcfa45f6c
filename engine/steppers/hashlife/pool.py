"""One of HashLife's two hash-consing tables, in memory that grows where it stands."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.native.memory import Reservation
from engine.native.pointers import address_of
from engine.native.table import Table, index_rows, intern_all
from engine.pattern.nodes import ROW_BITS
from engine.steppers.hashlife.layout import MOST_BATCH
from engine.steppers.hashlife.recursion import ROOM_A_NODE

SLOTS_A_ROW = 2
ROWS_A_SLICE = 1 << 18  # a few milliseconds of work
KEYS_AT_ONCE = 1 << 14
FIRST_CAPACITY = 4096


class Pool:
    """It has RowSet's face, so an Arena can edit through it. Methods that yield work a slice at a time."""

    def __init__(self, key_words: int, row_words: int, memory: int, make_room: Callable[["Pool", int], None]) -> None:
        self.row_bytes = 8 * row_words + 4 * SLOTS_A_ROW + 1  # the last is for the collector's marks
        self.most_rows = min(max(memory // self.row_bytes, FIRST_CAPACITY), ROW_BITS - 1)
        self._rows = Reservation(self.most_rows * 8 * row_words)
        self._slots = Reservation(4 * (self.most_rows * SLOTS_A_ROW + 1))
        self._hashes, self._make_room = np.empty(ROOM_A_NODE * MOST_BATCH, np.int64), make_room
        self.table = Table.new(key_words=key_words, row_words=row_words, end=1, used=1, hashes=address_of(self._hashes))
        self.table.rows, self.table.slots = self._rows.address, self._slots.address
        self.address, self.capacity = address_of(self.table), 0
        self._set_capacity(FIRST_CAPACITY)

    def __len__(self) -> int:
        return int(self.table.used)

    @property
    def nbytes(self) -> int:
        return int(self.table.end * 8 * self.table.row_words + 4 * self.table.slot_count)

    @property
    def spare(self) -> int:
        return self.capacity - len(self)

    @property
    def rows(self) -> NDArray[np.int64]:
        return self._rows.bytes.view(np.int64).reshape(-1, self.table.row_words)[: self.table.end]

    def intern(self, keys: NDArray[Any]) -> NDArray[np.uint32]:
        keys, numbers = np.ascontiguousarray(keys), np.empty(len(keys), np.uint32)
        at_once = min(KEYS_AT_ONCE, self.most_rows // 8)
        for start in range(0, len(keys), at_once):
            count = min(at_once, len(keys) - start)
            if count >= self.spare:
                self._make_room(self, count)
            intern_all(self.address, address_of(keys[start:]), count, address_of(numbers[start:]))
        return numbers

    def _set_capacity(self, capacity: int) -> None:
        self._rows.commit(capacity * 8 * self.table.row_words)
        self._slots.commit(4 * (capacity * SLOTS_A_ROW + 1))
        self.capacity, self.table.slot_count = capacity, capacity * SLOTS_A_ROW
        self.table.id_mask = (1 << capacity.bit_length()) - 1

    def clear_index(self) -> Iterator[None]:
        slots = self._slots.bytes.view(np.uint32)[: self.table.slot_count]
        for start in range(0, len(slots), 8 * ROWS_A_SLICE):
            slots[start : start + 8 * ROWS_A_SLICE] = 0
            yield

    def resize(self, capacity: int) -> Iterator[None]:
        """No row may be free."""
        yield from self.clear_index()
        self._set_capacity(capacity)
        self._slots.release_from(4 * self.table.slot_count)
        for first, end in self.slices():
            numbers = np.arange(first, end, dtype=np.uint32)
            index_rows(self.address, address_of(numbers), len(numbers))
            yield

    def slices(self) -> Iterator[tuple[int, int]]:
        for first in range(1, self.table.end, ROWS_A_SLICE):
            yield first, min(first + ROWS_A_SLICE, self.table.end)
