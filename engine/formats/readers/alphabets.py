"""Says what each character means in the formats that spell cells row by row."""

from enum import IntEnum
from string import ascii_uppercase, digits

import numpy as np
from numpy.typing import NDArray

from engine.native.pointers import Struct

Alphabet = NDArray[np.int64]  # a Meaning for each byte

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


class Meaning(Struct):
    symbol: int
    value: int


def _meaning(characters: str, symbol: Symbol, first: int = 0, step: int = 0) -> dict[str, tuple[int, int]]:
    return {character: (symbol, first + step * i) for i, character in enumerate(characters)}


def _alphabet(meanings: dict[str, tuple[int, int]]) -> Alphabet:
    return np.array([meanings.get(chr(byte), (Symbol.UNKNOWN, 0)) for byte in range(256)], np.int64)


_SPACES = _meaning(" \t\n\r\f\v", Symbol.SPACE)
_COUNTS = _meaning(digits, Symbol.DIGIT, 0, 1) | _meaning("$", Symbol.ROW_END)
_RUNS = _SPACES | _COUNTS | _meaning(CAPITALS, Symbol.CAPITAL, 1, 1) | _meaning(".", Symbol.CELL, 0)
_PICTURE = _SPACES | _meaning(".", Symbol.CELL, 0) | _meaning("Oo*", Symbol.CELL, 1)
_LINES = _PICTURE | _meaning("\n", Symbol.LINE_END)

_RLE = (
    _RUNS
    | _meaning("b", Symbol.CELL, 0)
    | _meaning("oz", Symbol.CELL, 1)
    | _meaning(RLE_PREFIXES, Symbol.PREFIX_OR_ALIVE, 24, 24)
)
RLE = _alphabet(_RLE)
RLE_WITH_UNKNOWNS = _alphabet(_RLE | _meaning("?", Symbol.CELL, 0))
MCELL = _alphabet(_RUNS | _meaning("abcdefghij", Symbol.PREFIX, 24, 24))
LIFE_105 = _alphabet(_PICTURE | _meaning("\n", Symbol.FILLED_LINE_END))
PLAINTEXT = _alphabet(_LINES)
PLAINTEXT_WITHOUT_DOTS = _alphabet(_LINES | _meaning(" ", Symbol.CELL, 0))
DBLIFE = _alphabet(_LINES | _COUNTS)
