"""One of HashLife's two hash-consing tables, in memory that grows where it stands."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.native.memory import Reservation
from engine.native.pointers import address_of
from engine.native.table import BUCKET, buckets_for, index_rows, intern_all, new_table
from engine.pattern.nodes import ROW_BITS
from engine.steppers.hashlife.layout import MOST_BATCH
from engine.steppers.hashlife.recursion import ROOM_A_NODE

BUCKET_BYTES = 4 * BUCKET
ROWS_A_SLICE = 1 << 18  # a few milliseconds of work
SLOTS_A_SLICE = 1 << 20
KEYS_AT_ONCE = 1 << 14
FIRST_CAPACITY = 4096


class Pool:
    """It has RowSet's face, so an Arena can edit through it. Methods that yield work a slice at a time."""

    def __init__(self, key_words: int, row_words: int, memory: int, make_room: Callable[["Pool", int], None]) -> None:
        self.row_bytes = 8 * row_words + 8 + 1  # with two slots, and the collector's mark
        self.most_rows = min(max(memory // self.row_bytes, FIRST_CAPACITY), ROW_BITS - 1)
        self._rows = Reservation(self.most_rows * 8 * row_words)
        self._slots = Reservation(buckets_for(self.most_rows) * BUCKET_BYTES)
        self.table, self._make_room = new_table(key_words, row_words, ROOM_A_NODE * MOST_BATCH), make_room
        self.table.rows, self.table.slots = self._rows.address, self._slots.address
        self.address, self.capacity = address_of(self.table), 0
        self._set_capacity(FIRST_CAPACITY)

    def __len__(self) -> int:
        return int(self.table.used)

    @property
    def nbytes(self) -> int:
        return int(self.table.end * 8 * self.table.row_words + self.table.bucket_count * BUCKET_BYTES)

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
        self._slots.commit(buckets_for(capacity) * BUCKET_BYTES)
        self.capacity, self.table.bucket_count = capacity, buckets_for(capacity)
        self.table.id_mask = (1 << capacity.bit_length()) - 1

    def clear_index(self, first_bucket: int = 0) -> Iterator[None]:
        slots = self._slots.bytes.view(np.uint32)[first_bucket * BUCKET : self.table.bucket_count * BUCKET]
        for start in range(0, len(slots), SLOTS_A_SLICE):
            slots[start : start + SLOTS_A_SLICE] = 0
            yield

    def resize(self, capacity: int) -> Iterator[None]:
        """No row may be free."""
        yield from self.clear_index()
        cleared = self.table.bucket_count
        self._set_capacity(capacity)
        # New pages are zero already, but untouched they would all be faulted in by the first slice of indexing.
        yield from self.clear_index(cleared)
        self._slots.release_from(self.table.bucket_count * BUCKET_BYTES)
        for first, end in self.slices():
            numbers = np.arange(first, end, dtype=np.uint32)
            index_rows(self.address, address_of(numbers), len(numbers))
            yield

    def slices(self) -> Iterator[tuple[int, int]]:
        for first in range(1, self.table.end, ROWS_A_SLICE):
            yield first, min(first + ROWS_A_SLICE, self.table.end)
