"""Holds compiled helpers that write text on a page. A writer asks `has_room` first, for nothing else checks."""

import numpy as np
from numpy.typing import NDArray

from engine.native import inline, kernel
from engine.native.pointers import Bytes, Struct, address_of, view

NEWLINE, SPACE, MINUS, ZERO = b"\n -0"
_PAGE_BYTES = 1 << 18
_LONGEST_NUMBER = len(f"{-(2**63)} ")


class Page(Struct):
    characters: Bytes
    capacity: int
    size: int


class Printer:
    """Owns a Page. Compiled code fills it, and `take` empties it."""

    def __init__(self, capacity: int = _PAGE_BYTES) -> None:
        self._characters = np.empty(capacity, np.uint8)
        self._page = Page.new(characters=address_of(self._characters), capacity=capacity)
        self.address = address_of(self._page)

    def take(self) -> bytes:
        size, self._page.size = self._page.size, 0
        return self._characters[:size].tobytes()


@inline
def has_room(page: Page, characters: int) -> bool:
    return page.size + characters <= page.capacity


@inline
def put(page: Page, character: int) -> None:
    page.characters[page.size] = character
    page.size += 1


@inline
def digit_count(number: int) -> int:
    digits = 1
    while number > 9:
        digits, number = digits + 1, number // 10
    return digits


@inline
def put_number(page: Page, number: int) -> None:
    """Writes a number, which must not be negative."""
    digits, count = page.characters + page.size, digit_count(number)
    for place in range(count - 1, -1, -1):
        digits[place] = ZERO + number % 10
        number //= 10
    page.size += count


@kernel
def _spell_numbers(table: NDArray[np.int64], page_address: int) -> None:
    page = view(Page, page_address)
    for row in range(table.shape[0]):
        for column in range(table.shape[1]):
            if table[row, column] < 0:
                put(page, MINUS)
            put_number(page, abs(table[row, column]))
            put(page, SPACE if column + 1 < table.shape[1] else NEWLINE)


def number_lines(table: NDArray[np.integer]) -> bytes:
    """Returns each row as a line of integers."""
    printer = Printer(table.size * _LONGEST_NUMBER)
    _spell_numbers(np.ascontiguousarray(table, np.int64), printer.address)
    return printer.take()
