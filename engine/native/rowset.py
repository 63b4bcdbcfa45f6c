"""A hash-consing table in numpy arrays, which grows by copying."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.native.pointers import address_of
from engine.native.table import BUCKET, buckets_for, index_rows, intern_all, new_table

KEYS_AT_ONCE = 1 << 16  # room is made for every key of a call, new or not


class RowSet:
    """Numbers distinct keys. A row never changes or moves within one `rows` array, so old arrays stay readable."""

    def __init__(self, key_words: int, row_words: int, capacity: int = 64) -> None:
        self._table = new_table(key_words, row_words)
        self._address = address_of(self._table)
        self.rows: NDArray[np.int64] = np.zeros((1, row_words), np.int64)
        self._grow(capacity)

    def __len__(self) -> int:
        return int(self._table.end)

    @property
    def nbytes(self) -> int:
        return self.rows.nbytes + self._slots.nbytes

    def intern(self, keys: NDArray[Any]) -> NDArray[np.uint32]:
        """The row number of each key. The keys may have any integer type that gives them the right size."""
        table, keys, numbers = self._table, np.ascontiguousarray(keys), np.empty(len(keys), np.uint32)
        if keys.nbytes != len(keys) * table.key_words * 8:
            raise ValueError("the keys have the wrong size for this table")
        for start in range(0, len(keys), KEYS_AT_ONCE):
            count = min(KEYS_AT_ONCE, len(keys) - start)
            if table.end + count > len(self.rows):
                self._grow(max(table.end + count, 2 * len(self.rows)))
            first_key = address_of(keys) + start * table.key_words * 8
            intern_all(self._address, first_key, count, address_of(numbers) + 4 * start)
        return numbers

    def _grow(self, capacity: int) -> None:
        table = self._table
        rows, slots = (
            np.zeros((capacity, table.row_words), np.int64),
            np.zeros((buckets_for(capacity), BUCKET), np.uint32),
        )
        rows[: table.end] = self.rows[: table.end]
        self.rows, self._slots = rows, slots
        table.rows, table.slots, table.bucket_count = address_of(rows), address_of(slots), len(slots)
        table.id_mask = (1 << capacity.bit_length()) - 1
        if table.end > 1:
            numbers = np.arange(1, table.end, dtype=np.uint32)
            index_rows(self._address, address_of(numbers), len(numbers))


def distinct(keys: NDArray[Any]) -> tuple[NDArray[Any], NDArray[np.uint32]]:
    """The distinct keys, with the zero key always first, and each key's place among them. A key is 16 bytes."""
    found = RowSet(2, 2, min(len(keys), KEYS_AT_ONCE) + 1)
    places = found.intern(keys)
    return found.rows[: len(found)].view(keys.dtype), places
