"""Holds RowSet, a hash-consing table in numpy arrays, which grows by copying."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.native.pointers import address_of
from engine.native.table import BUCKET, OrderedTable, buckets_for, id_mask_for, index_all, intern_all

KEYS_AT_ONCE = 1 << 16  # room is made for every key of a call, new or not


class RowSet:
    """Gives each distinct key a row number. A row never changes or moves in its array, so old arrays stay readable."""

    def __init__(self, key_words: int, row_words: int, capacity: int = 64) -> None:
        self._ordered = OrderedTable.new(end=1)
        self._table, self._address = self._ordered.table, address_of(self._ordered)
        self._table.key_words, self._table.row_words = key_words, row_words
        self.rows: NDArray[np.int64] = np.zeros((1, row_words), np.int64)
        self._grow(capacity)

    def __len__(self) -> int:
        return int(self._ordered.end)

    @property
    def nbytes(self) -> int:
        return self.rows.nbytes + self._slots.nbytes

    def intern(self, keys: NDArray[Any]) -> NDArray[np.uint32]:
        """Returns each key's row number, adding the new keys. Any integer type will do if the keys' size is right."""
        keys, numbers = np.ascontiguousarray(keys), np.empty(len(keys), np.uint32)
        if keys.nbytes != len(keys) * self._table.key_words * 8:
            raise ValueError("the keys have the wrong size for this table")
        for start in range(0, len(keys), KEYS_AT_ONCE):
            count = min(KEYS_AT_ONCE, len(keys) - start)
            intern_all(self.with_room(count), address_of(keys[start:]), count, address_of(numbers[start:]))
        return numbers

    def with_room(self, count: int) -> int:
        """Makes room for `count` more rows, and returns the address of the OrderedTable."""
        if len(self) + count > len(self.rows):
            self._grow(max(len(self) + count, 2 * len(self.rows)))
        return self._address

    def _grow(self, capacity: int) -> None:
        table = self._table
        rows = np.zeros((capacity, table.row_words), np.int64)
        rows[: len(self)] = self.rows[: len(self)]
        self.rows, self._slots = rows, np.zeros((buckets_for(capacity), BUCKET), np.uint32)
        table.rows, table.slots = address_of(self.rows), address_of(self._slots)
        table.bucket_count, table.id_mask = len(self._slots), id_mask_for(capacity)
        if len(self) > 1:
            index_all(self._address)


def distinct(keys: NDArray[Any]) -> tuple[NDArray[Any], NDArray[np.uint32]]:
    """Returns the distinct 16-byte keys, with the zero key always first, and each key's index among them."""
    found = RowSet(2, 2, min(len(keys), KEYS_AT_ONCE) + 1)
    places = found.intern(keys)
    return found.rows[: len(found)].view(keys.dtype), places
