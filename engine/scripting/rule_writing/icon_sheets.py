"""Turns a sheet of icons into the @ICONS and @COLORS of a rule file.

A sheet is a list of rows of (red, green, blue). It has a band for each size of icon, with the largest on top. In every
band the icons of states 1, 2 and so on begin at multiples of the largest size.
"""

import itertools
import string
from collections.abc import Sequence

Colour = tuple[int, ...]
Rows = list[list[Colour]]

_SIDES_BY_HEIGHT = {sum(sides): sides for sides in ((31, 15, 7), (15, 7))}
_KEY_CHARACTERS = string.ascii_letters + string.digits
_BLACK = (0, 0, 0)


class IconSheet:
    def __init__(self, pixels: Sequence[Sequence[Sequence[int]]]) -> None:
        if len(pixels) not in _SIDES_BY_HEIGHT:
            raise ValueError(f"a sheet of icons has 53 or 22 rows, not {len(pixels)}")
        self._sides = _SIDES_BY_HEIGHT[len(pixels)]
        self._rows = [[tuple(map(int, pixel)) for pixel in row] for row in pixels]
        self._count = min(map(len, self._rows)) // self._sides[0]

    def icons_section(self, states: int) -> str:
        count = min(self._count, states - 1)
        return "\n".join(
            _xpm([row for index in range(count) for row in self._icon(index, side)], side) for side in self._sides
        )

    def colours_section(self, states: int) -> str:
        """Returns the mean colour of each icon, or "" if all are grey. An icon after the last state's is state 0's."""
        if all(len(set(pixel)) == 1 for row in self._rows for pixel in row):
            return ""
        means = {(index + 1) % states: self._mean(index) for index in range(min(self._count, states))}
        return "".join(f"{state} {' '.join(map(str, mean))}\n" for state, mean in sorted(means.items()) if mean)

    def _mean(self, index: int) -> Colour:
        """Returns the mean of an icon's pixels that are not black, which is clear. With none, it is empty."""
        shown = [pixel for row in self._icon(index, self._sides[0]) for pixel in row if pixel != _BLACK]
        return tuple(sum(channel) // len(shown) for channel in zip(*shown, strict=True))

    def _icon(self, index: int, side: int) -> Rows:
        left, top = index * self._sides[0], sum(larger for larger in self._sides if larger > side)
        return [row[left : left + side] for row in self._rows[top : top + side]]


def _xpm(rows: Rows, side: int) -> str:
    colours = dict.fromkeys(itertools.chain.from_iterable(rows))
    if len(colours) > (most := len(_KEY_CHARACTERS) ** 2):
        raise ValueError(f"icons have at most {most:,} colours, and these have {len(colours):,}")
    key_length = 1 if len(colours) <= len(_KEY_CHARACTERS) else 2
    keys = dict(zip(colours, map("".join, itertools.product(_KEY_CHARACTERS, repeat=key_length)), strict=False))
    strings = [
        f"{side} {len(rows)} {len(keys)} {key_length}",
        *(f"{key} c #{bytes(colour).hex().upper()}" for colour, key in keys.items()),
        *("".join(keys[pixel] for pixel in row) for row in rows),
    ]
    return "XPM\n" + "".join(f'"{each}"\n' for each in strings)
