"""Holds the schemes of colour and shape that cells are drawn in. The window calls them looks."""

from enum import Enum, auto
from typing import NamedTuple


class Form(Enum):
    """Names the shape that a live cell has within its square."""

    SQUARE = auto()
    ROUNDED = auto()
    DISC = auto()
    TUBE = auto()  # a bright outline around a dimmer middle, like a neon sign


class Paper(NamedTuple):
    """Holds a scheme for a light window or for a dark one. Colours are 0xRRGGBB.

    A newborn cell passes through the colours of `youth` on its way to the `ink`. Where one has died, the colours of
    the `trail` lead back to the `background`.
    """

    background: int
    ink: int
    youth: tuple[int, ...] = ()
    trail: tuple[int, ...] = ()
    form: Form = Form.SQUARE
    fades: bool = False  # whether births and deaths take a moment, in a slow run


class Scheme(NamedTuple):
    light: Paper
    dark: Paper

    def paper(self, *, dark: bool) -> Paper:
        return self.dark if dark else self.light


def _scheme(form: Form, light: Paper, dark: Paper) -> Scheme:
    return Scheme(*(paper._replace(form=form, fades=True) for paper in (light, dark)))


LIGHT, DARK = Paper(0xFFFFFF, 0x1C2433), Paper(0x111318, 0xE9EEF7)
CLASSIC, FIRST_SCHEME = "classic", "sunset"
SCHEMES = {
    FIRST_SCHEME: _scheme(
        Form.ROUNDED,
        Paper(0xFFFFFF, 0x5527C9, youth=(0xF9730B, 0xE5307A, 0x9A2FD6), trail=(0xFFE4D6, 0xFBEEF6)),
        Paper(0x13111C, 0xA593FF, youth=(0xFFB23E, 0xFF5E94, 0xCF72FF), trail=(0x47213A, 0x241A33)),
    ),
    CLASSIC: Scheme(LIGHT, DARK),
    "age": _scheme(
        Form.ROUNDED,
        Paper(0xFFFFFF, 0x23307A, youth=(0xEF4444, 0xF59E0B, 0x22B35E, 0x0EA5D9)),
        Paper(0x111318, 0x8C9EFF, youth=(0xFF6B6B, 0xFFC53D, 0x4ADE80, 0x38CDF2)),
    ),
    "trails": _scheme(
        Form.ROUNDED,
        Paper(0xFFFFFF, 0x12244D, trail=(0xB4CCFF, 0xCDEEF7)),
        Paper(0x0C1220, 0xF0F7FF, trail=(0x24499F, 0x132C4F)),
    ),
    "neon": _scheme(
        Form.TUBE,
        Paper(0xFCFAFF, 0x0086D1, youth=(0xF5009B, 0x9B1FFF), trail=(0xFFC2EC, 0xE4E0FF)),
        Paper(0x05040D, 0x22F0FF, youth=(0xFF3DCF, 0xB06BFF), trail=(0x54105A, 0x1B1257)),
    ),
    "embers": _scheme(
        Form.ROUNDED,
        Paper(0xFFFAF2, 0x6B1A12, youth=(0xF28C00, 0xE03A12), trail=(0xFFE2B3, 0xF0E6DC)),
        Paper(0x120A08, 0xFF6A33, youth=(0xFFF6C9, 0xFFC233), trail=(0x5C1A0D, 0x2E120E)),
    ),
    "meadow": _scheme(
        Form.DISC,
        Paper(0xF7FBF1, 0x14612F, youth=(0x6DB812, 0x2E9E44), trail=(0xEFE6B4,)),
        Paper(0x0C1610, 0x38C488, youth=(0xE2F96B, 0x7EE35F), trail=(0x34401A,)),
    ),
    "stones": _scheme(Form.DISC, Paper(0xF1DDB0, 0x22201E), Paper(0x22382F, 0xF6F3E8)),
}
