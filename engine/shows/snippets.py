"""Reads the RLE of a script's snippet, which is its whole written rectangle."""

import re
from collections.abc import Iterator
from functools import lru_cache

from engine.errors import Message

LONGEST_SIDE, LARGEST_AREA = 1 << 16, 1 << 26  # in cells, dead or alive
LONGEST_EVOLUTION = 1 << 16
TOO_LARGE = Message(
    "a snippet of the script is too large: "
    "the limits are {side} cells a side, {area} in its box, and {time} generations",
    side=f"{LONGEST_SIDE:,}",
    area=f"{LARGEST_AREA:,}",
    time=f"{LONGEST_EVOLUTION:,}",
)

_SYMBOL = r"[bo.$]|[p-y]?[A-X]"
_RLE = re.compile(rf"(?:[0-9]{{0,9}}+(?:{_SYMBOL}))++[0-9]{{0,9}}!?|!")
_RUN = re.compile(rf"([0-9]*)({_SYMBOL})")
_CAPITALS = 24


def is_snippet(text: str) -> bool:
    return bool(_RLE.fullmatch(text))


def fits(width: int, height: int) -> bool:
    return max(width, height) <= LONGEST_SIDE and width * height <= LARGEST_AREA


@lru_cache(maxsize=256)
def size_of(rle: str) -> tuple[int, int]:
    width, height = 0, 1
    for x, y, length, _ in runs_in(rle):
        width, height = max(width, x + length), y + 1
    return width, height


def runs_in(rle: str) -> Iterator[tuple[int, int, int, int]]:
    """Yields the x, y, length and state of each run. A row that has been begun has one of no length."""
    x = y = 0
    for run in _RUN.finditer(rle):
        count, symbol = max(int(run[1] or 1), 1), run[2]
        if symbol == "$":
            x, y = 0, y + count
            yield x, y, 0, 0
        else:
            yield x, y, count, _state_of(symbol)
            x += count


@lru_cache
def _state_of(symbol: str) -> int:
    if symbol in "b.o":
        return int(symbol == "o")
    earlier = ord(symbol[0]) - ord("o") if len(symbol) > 1 else 0
    return earlier * _CAPITALS + ord(symbol[-1]) - ord("A") + 1
