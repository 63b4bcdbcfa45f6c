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
    dying: tuple[int, ...] = ()  # the colours that a Generations cell fades through, in place of the rule's
    grid: int | None = None  # its lines, and then its bold ones; None is a faint shade of the ink
    bold_grid: int | None = None
    bold_every: int = 10  # cells between the bold lines, or 0 for none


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

# The looks that a script's THEME names, in the order of their numbers. Each is the same in a light or a dark window.
THEMES = {
    "mono": Paper(0x050506, 0xF8F8F8, dying=(0xB4B4B8, 0x45454A)),
    "blues": Paper(0x04050C, 0xF4FBFF, (0x2EE6F5,), (0x1740D6, 0x0B1A5E), dying=(0x3C8CF5, 0x15256E)),
    "fire": Paper(0x0B0403, 0xFFF0A0, (0xFF8A1E,), (0xA3200C, 0x420E07), dying=(0xF2600F, 0x5E1208)),
    "poison": Paper(0x030A05, 0xEEFFE8, (0x3DF5B0,), (0x12852A, 0x0A3512), dying=(0x3FCB38, 0x0E4418)),
    "yellow": Paper(0x0A0A1C, 0xFFFBDB, (0xFFE01F,), (0x6B2A86, 0x2A1447), dying=(0xD9A514, 0x4A3A1C)),
    "gray": Paper(0x121214, 0xE6E6E8, (0xA8A8AD,), (0x4A4A50, 0x26262A), dying=(0x8A8A90, 0x35353A)),
    "inverse": Paper(0xFFFFFF, 0x08080A, dying=(0x66666C, 0xD2D2D6)),
    "day": Paper(0xFFFFFF, 0x0A1440, (0x1A6FE8,), (0x9ADCF7, 0xDDF2FC), dying=(0x3C96E6, 0xC4E6F8)),
    "occupied": Paper(0x060607, 0xFCFCFC, (), (0xB9BCC4, 0xA4A7B0, 0x8E919A), dying=(0xC4C6CC, 0x8E919A)),
    "red": Paper(0x0A0304, 0xFFF3F1, (), (0xC4161F, 0x52090F), dying=(0xEE3A3A, 0x5C0C12)),
    "lifehistory": Paper(0x040508, 0x2CF04E, (), (0x12209A, 0x101B80, 0x0D1668), dying=(0x1FA87A, 0x12209A)),
    "generations": Paper(0x070505, 0xFFE92E, (), (0x5A1410,), dying=(0xFF9E1B, 0xD6221A)),
    "golly": Paper(0x2C2D30, 0xFBFBFB, dying=(0xFFD23A, 0xE8402A)),
    "mcell": Paper(0x050505, 0xFFEB3B, dying=(0xF5A623, 0x2F9E44), grid=0x35100E, bold_grid=0x5A1A16),
    "catagolue": Paper(0xC8F5E9, 0x0B1F1B, dying=(0x2E7D6B, 0x96D9C8)),
    "caterer": Paper(0x34373E, 0xFAFAFC, dying=(0xF7D154, 0xD9483B)),
    "life32": Paper(0xFFFFFF, 0x101C8C, dying=(0x4A5AD1, 0xC6CCF2)),
    "margolus": Paper(0x060612, 0xFFF27A, (0xFFC53A,), (0x2B2B8F, 0x15153F), dying=(0xC79A3A, 0x2B2B8F)),
    "pca": Paper(0x08080A, 0xF6F0FF, (0xC79BFF,), (0x3A3A46, 0x1E1E26), dying=(0x9B6BE8, 0x33264F)),
    "book": Paper(0xFFFFFF, 0x14141A, (), (0xBFD6FA, 0xDDE9FC), dying=(0x5C7FBF, 0xCFDDF5), bold_every=0),
}
