"""What each character means in the formats that spell cells row by row."""

from enum import IntEnum
from string import ascii_uppercase

import numpy as np
from numpy.typing import NDArray

Alphabet = NDArray[np.int64]  # for each byte, its Symbol and a value: symbol << SYMBOL_SHIFT | value
SYMBOL_SHIFT = 8
VALUE_MASK = (1 << SYMBOL_SHIFT) - 1

CAPITALS = ascii_uppercase[:24]
RLE_PREFIXES = "pqrstuvwxy"


class Symbol(IntEnum):
    UNKNOWN = 0
    CELL = 1  # the value is its state
    CAPITAL = 2  # a cell that may follow a prefix
    PREFIX = 3  # adds its value to the capital that follows
    PREFIX_OR_ALIVE = 4  # the same, but a live cell where no capital follows
    DIGIT = 5
    SPACE = 6
    ROW_END = 7
    LINE_END = 8  # ends a row, unless its line was a comment
    FILLED_LINE_END = 9  # ends a row, unless its line was blank


def _meaning(characters: str, symbol: Symbol, first: int = 0, step: int = 0) -> dict[str, int]:
    return {character: symbol << SYMBOL_SHIFT | first + step * i for i, character in enumerate(characters)}


def _alphabet(meanings: dict[str, int]) -> Alphabet:
    return np.array([meanings.get(chr(byte), Symbol.UNKNOWN) for byte in range(256)], np.int64)


_SPACES = _meaning(" \t\n\r\f\v", Symbol.SPACE)
_RUNS = (
    _SPACES
    | _meaning("0123456789", Symbol.DIGIT, 0, 1)
    | _meaning(CAPITALS, Symbol.CAPITAL, 1, 1)
    | _meaning(".", Symbol.CELL, 0)
    | _meaning("$", Symbol.ROW_END)
)
_PICTURE = _SPACES | _meaning(".", Symbol.CELL, 0) | _meaning("Oo*", Symbol.CELL, 1)

RLE = _alphabet(_RUNS | _meaning("bo", Symbol.CELL, 0, 1) | _meaning(RLE_PREFIXES, Symbol.PREFIX_OR_ALIVE, 24, 24))
MCELL = _alphabet(_RUNS | _meaning("abcdefghij", Symbol.PREFIX, 24, 24))
LIFE_105 = _alphabet(_PICTURE | _meaning("\n", Symbol.FILLED_LINE_END))
PLAINTEXT = _alphabet(_PICTURE | _meaning("\n", Symbol.LINE_END))
PLAINTEXT_WITHOUT_DOTS = _alphabet(_PICTURE | _meaning("\n", Symbol.LINE_END) | _meaning(" ", Symbol.CELL, 0))
