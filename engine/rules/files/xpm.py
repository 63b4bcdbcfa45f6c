"""Reads the @ICONS section. Icons only decorate a rule, so a block that makes no sense is passed over."""

import re
from collections.abc import Iterable

from engine.rules import icons
from engine.rules.transition import MAX_STATES, Icon

_SIDES = (7, 15, 31)
_BLOCK = re.compile(r"^[^\S\n]*XPM\b", re.MULTILINE)
_STRING = re.compile(r'^[^\S\n]*"([^"\n]*)"', re.MULTILINE)
_HEADER = re.compile(r"\s*([0-9]{1,6})\s+([0-9]{1,6})\s+([0-9]{1,6})\s+([12])\b")
_COLOUR = re.compile(r"\s+c\s+#([0-9A-Fa-f]{12}|[0-9A-Fa-f]{6})")
_BLACK, _CLEAR = bytes(3), bytes(4)


def read_icons(text: str) -> tuple[tuple[Icon, ...], ...]:
    """Returns each state's icon in each size, from state 1 on. The last serves all the states that remain."""
    before, *blocks = _BLOCK.split(text)
    sizes = {found[0].side: found for block in blocks if (found := _read_block(_STRING.findall(block)))}
    if not sizes:
        return next(filter(None, (icons.named(line.strip()) for line in before.splitlines())), ())
    return tuple(
        tuple(size[min(index, len(size) - 1)] for _, size in sorted(sizes.items()))
        for index in range(max(map(len, sizes.values())))
    )


def _read_block(strings: list[str]) -> list[Icon]:
    if not strings or not (header := _HEADER.match(strings[0])):
        return []
    side, height, colour_count, key_length = map(int, header.groups())
    if side not in _SIDES:
        return []
    colours = {string[:key_length]: _read_colour(string[key_length:]) for string in strings[1 : 1 + colour_count]}
    is_grey = _are_grey(colours.values())
    pixels = {key: _pixel(colour, is_grey) for key, colour in colours.items()}
    rows = [
        b"".join(pixels.get(row[at : at + key_length], _CLEAR) for at in range(0, side * key_length, key_length))
        for row in strings[1 + colour_count :][: min(height, side * MAX_STATES)]
    ]
    return [Icon(side, b"".join(rows[top : top + side]), is_grey) for top in range(0, len(rows) - side + 1, side)]


def _read_colour(text: str) -> bytes:
    if not (found := _COLOUR.match(text)):
        return _BLACK
    colour = bytes.fromhex(found[1])
    return colour[:: len(colour) // 3]  # some editors write 16 bits for each channel


def _are_grey(colours: Iterable[bytes]) -> bool:
    return all(red == green == blue for red, green, blue in colours)


def _pixel(colour: bytes, is_grey: bool) -> bytes:
    if colour == _BLACK:
        return _CLEAR
    return b"\xff\xff\xff" + colour[:1] if is_grey else colour + b"\xff"
