"""What is too large to read. Nothing is written that could not be read again."""

from engine.errors import PatternError
from engine.geometry import Rect

MAX_TEXT_BYTES = 512 << 20
MAX_CELLS = 200_000_000
MAX_NODES = 20_000_000
MAX_BITS = 4096
NUMBER_LIMIT = 1 << MAX_BITS
MAX_DIGITS = len(str(NUMBER_LIMIT))

TOO_MUCH_TEXT = f"the file is too large: the limit is {MAX_TEXT_BYTES >> 20} MB of text, after decompression"
CELL_LIMIT = f"the limit is {MAX_CELLS // 10**6} million live cells, except in a macrocell file"
TOO_MANY_NODES = f"the file has too many nodes: the limit is {MAX_NODES // 10**6} million macrocell nodes"


def too_large(what: str) -> str:
    return f"{what} is too large: the limit is 2^{MAX_BITS}"


def check_number(number: int, what: str) -> None:
    if abs(number) >= NUMBER_LIMIT:
        raise PatternError(too_large(what))


def is_within_limit(area: Rect | None) -> bool:
    corners = (area.x, area.y, area.right - 1, area.bottom - 1) if area else ()
    return all(abs(coordinate) < NUMBER_LIMIT for coordinate in corners)
