"""Compiled helpers that write text into a buffer. With no room left they only count, so a first pass can measure."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from engine.formats import limits
from engine.native import inline, kernel

Bytes = NDArray[np.uint8]
NEWLINE, SPACE, MINUS, ZERO = b"\n -0"


@inline
def put(out: Bytes, size: int, character: int) -> int:
    if size < len(out):
        out[size] = character
    return size + 1


@inline
def digit_count(number: int) -> int:
    digits = 1
    while number > 9:
        digits, number = digits + 1, number // 10
    return digits


@inline
def put_number(out: Bytes, size: int, number: int) -> int:
    end = place = size + digit_count(number)
    while place > size:
        place -= 1
        put(out, place, ZERO + number % 10)
        number //= 10
    return end


@kernel
def spell_numbers(table: NDArray[np.int64], out: Bytes) -> int:
    """Writes each row as a line of integers."""
    size = 0
    for row in range(table.shape[0]):
        for column in range(table.shape[1]):
            if table[row, column] < 0:
                size = put(out, size, MINUS)
            size = put_number(out, size, abs(table[row, column]))
            size = put(out, size, SPACE if column + 1 < table.shape[1] else NEWLINE)
    return size


def spell(write: Callable[[Bytes], int]) -> memoryview | None:
    """Measures what `write` gives, then collects it. None if it is more than could be read again."""
    size = write(np.empty(0, np.uint8))
    if size > limits.MAX_TEXT_BYTES:
        return None
    out = np.empty(size, np.uint8)
    write(out)
    return out.data


def joined(parts: Iterable[bytes | memoryview]) -> memoryview:
    """Unlike Python, numpy lets other threads run while it copies."""
    return np.concatenate([np.frombuffer(part, np.uint8) for part in parts]).data


def number_lines(table: NDArray[np.integer]) -> memoryview | None:
    rows = np.ascontiguousarray(table, np.int64)
    return spell(lambda out: spell_numbers(rows, out))
