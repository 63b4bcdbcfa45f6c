"""Holds RowPool, which is one of HashLife's two hash-consing tables, in memory that grows in place."""

import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.native.memory import HUGE_PAGE, Reservation
from engine.native.pointers import address_of
from engine.native.shared_table import MOST_KEYS, SharedTable, intern_any, restock, touch_rows
from engine.native.table import BUCKET, buckets_for, cluster_scale_for, id_mask_for
from engine.pattern.nodes import ROW_BITS

BUCKET_BYTES = 4 * BUCKET
FIRST_CAPACITY = 4096
ROWS_AHEAD = 1 << 17  # how many rows have their pages mapped before they are needed


class RowPool:
    """Offers RowSet's methods, so an Arena can edit through it. No other thread may add rows while it is changed."""

    def __init__(self, key_words: int, row_words: int, memory: int, block: int) -> None:
        self.row_bytes = 8 * row_words + 8 + 1  # with two slots, and the collector's mark
        self.most_rows = min(max(memory // self.row_bytes, FIRST_CAPACITY), ROW_BITS - 1)
        self._rows = Reservation(self.most_rows * 8 * row_words)
        self._slots = Reservation(buckets_for(self.most_rows) * BUCKET_BYTES)
        self._marks = Reservation(_mark_bytes(self.most_rows))
        self.shared = SharedTable.new(block=block, marks=self._marks.address, cursor=1, issued=1)
        self.address, self._table = address_of(self.shared), self.shared.table
        self._table.rows, self._table.slots = self._rows.address, self._slots.address
        self._table.key_words, self._table.row_words = key_words, row_words
        self._freed = self._end_before_collecting = self._touched = 0
        self.writers: list[Any] = []  # the first is for edits
        self.grow_for_edit: Callable[[RowPool, int], None]
        self.set_capacity(FIRST_CAPACITY)

    def __len__(self) -> int:
        """Returns the number of rows that are in use or in a writer's stock."""
        return int(self.shared.issued) - self._freed

    @property
    def capacity(self) -> int:
        return int(self.shared.capacity)

    @property
    def spare(self) -> int:
        return self.capacity - len(self)

    @property
    def end(self) -> int:
        """Returns the row from which on none has ever been used."""
        return max(min(int(self.shared.cursor), self.capacity), self._end_before_collecting)

    @property
    def nbytes(self) -> int:
        return int(self.end * 8 * self._table.row_words + self._table.bucket_count * BUCKET_BYTES)

    @property
    def rows(self) -> NDArray[np.int64]:
        return self._rows.bytes.view(np.int64).reshape(-1, self._table.row_words)[: self.end]

    @property
    def slots(self) -> NDArray[np.uint32]:
        return self._slots.bytes.view(np.uint32)[: self._table.bucket_count * BUCKET]

    def intern(self, keys: NDArray[Any]) -> NDArray[np.uint32]:
        keys, numbers = np.ascontiguousarray(keys), np.empty(len(keys), np.uint32)
        writer, first_key, first_number = address_of(self.writers[0]), address_of(keys), address_of(numbers)
        at_once, key_bytes = min(MOST_KEYS, self.most_rows // 8), 8 * self._table.key_words
        for start in range(0, len(keys), at_once):
            count = min(at_once, len(keys) - start)
            while not restock(writer, count):
                self.grow_for_edit(self, count)
            intern_any(writer, first_key + start * key_bytes, count, first_number + 4 * start)
        return numbers

    def touch_ahead(self) -> None:
        """Maps the pages that the writers will need next, so that they do not wait for that. Any thread may call it."""
        first, self._touched = max(self._touched, self.end), min(self.end + ROWS_AHEAD, self.capacity)
        touch_rows(self.address, first, self._touched)

    def time_next_page(self) -> float:
        """Returns the seconds that it takes to map the page that the writers will need next."""
        row = self.end + HUGE_PAGE // (8 * self._table.row_words)
        started = time.perf_counter()
        touch_rows(self.address, row, row + 1)
        return time.perf_counter() - started

    def use_small_pages(self) -> None:
        self._rows.use_small_pages()
        self._slots.use_small_pages()

    def set_capacity(self, capacity: int, is_clustered: bool = False) -> None:
        """Changes the number of rows that it can hold. The index must be empty, and the caller fills it again."""
        self.shared.cursor = max(self.end, 1)
        self._rows.commit(capacity * 8 * self._table.row_words)
        self._slots.commit(buckets_for(capacity) * BUCKET_BYTES)
        self._marks.commit(_mark_bytes(capacity))
        self._slots.release_from(buckets_for(capacity) * BUCKET_BYTES)
        self.shared.capacity = capacity
        self._table.bucket_count, self._table.id_mask = buckets_for(capacity), id_mask_for(capacity)
        self._table.cluster_scale = cluster_scale_for(buckets_for(capacity)) if is_clustered else 0

    def clear_marks(self) -> None:
        """Clears the mark of every row except the empty square's."""
        self._marks.bytes[: _mark_bytes(self.end)] = 0
        self._marks.bytes[0] = 1

    def free_unmarked(self, marked: int) -> None:
        """Frees the unmarked rows, given how many are marked. That includes the writers' stocks, which it empties."""
        self._end_before_collecting, self._freed = self.end, self.shared.issued - marked
        self.shared.cursor = 1
        for writer in self.writers:
            writer.taken = writer.stocked


def _mark_bytes(rows: int) -> int:
    return 8 * (rows // 64 + 1)
