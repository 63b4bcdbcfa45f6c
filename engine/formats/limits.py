"""Says what is too large to read. Nothing is written that could not be read again."""

from engine import decoding
from engine.errors import PatternError
from engine.geometry import Rect
from engine.pattern import Pattern

MAX_TEXT_BYTES = decoding.MAX_TEXT_BYTES
MAX_CELLS = 200_000_000
MAX_NODES = 20_000_000
MAX_PIXELS = 100_000_000
MAX_RULE_FILES = 100
MAX_BITS = 4096
NUMBER_LIMIT = 1 << MAX_BITS
MAX_DIGITS = len(str(NUMBER_LIMIT))

CELL_LIMIT = f"the limit is {MAX_CELLS // 10**6} million live cells, except in a macrocell file"
TOO_MANY_NODES = f"the file has too many nodes: the limit is {MAX_NODES // 10**6} million macrocell nodes"
TOO_MANY_PIXELS = f"the picture is too large: the limit is {MAX_PIXELS // 10**6} million pixels"
TOO_LARGE_FOR_MACROCELL = (
    f"the pattern is too large to save: a macrocell file is limited to {MAX_NODES // 10**6} million nodes "
    f"and {MAX_TEXT_BYTES >> 20} MB"
)


def too_large(what: str) -> str:
    return f"{what} is too large: the limit is 2^{MAX_BITS}"


def check_number(number: int, what: str) -> None:
    if abs(number) >= NUMBER_LIMIT:
        raise PatternError(too_large(what))


def check_coordinates(pattern: Pattern) -> None:
    if _is_beyond_limit(pattern.extent) and pattern.bounds and _is_beyond_limit(pattern.bounds):  # the extent is free
        raise PatternError(too_large("a coordinate"))


def _is_beyond_limit(area: Rect) -> bool:
    return max(map(abs, (area.x, area.y, area.right - 1, area.bottom - 1))) >= NUMBER_LIMIT
