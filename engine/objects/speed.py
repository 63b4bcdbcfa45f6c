"""Speeds, written as Life's users write them: c is one cell a generation."""

from math import gcd


def speed_text(period: int, displacement: tuple[int, int]) -> str:
    """Returns the speed in lowest terms, such as "c/4", "2c/5" or "(2,1)c/6". It is empty for what stays put."""
    short, long = sorted(map(abs, displacement))
    if not long:
        return ""
    common = gcd(short, long, period)
    short, long, period = short // common, long // common, period // common
    cells = f"({long},{short})" if 0 < short < long else str(long) if long > 1 else ""
    return f"{cells}c/{period}" if period > 1 else f"{cells}c"


def slope_text(displacement: tuple[int, int]) -> str:
    """Returns one of "orthogonal", "diagonal" and "oblique", or empty for what stays put."""
    short, long = sorted(map(abs, displacement))
    if not long:
        return ""
    return "orthogonal" if not short else "diagonal" if short == long else "oblique"


def heading_text(displacement: tuple[int, int]) -> str:
    """Returns the compass direction, such as "north-east", with north at the top of the screen."""
    dx, dy = displacement
    vertical = "north" if dy < 0 else "south" if dy > 0 else ""
    horizontal = "west" if dx < 0 else "east" if dx > 0 else ""
    return "-".join(filter(None, (vertical, horizontal)))


def motion_text(kind: str, period: int, displacement: tuple[int, int]) -> str:
    """Returns words such as "still life", "oscillator, period 15" or "c/2 orthogonal spaceship, period 4"."""
    what = " ".join(filter(None, (speed_text(period, displacement), slope_text(displacement), kind)))
    return what if kind == "still life" else f"{what}, period {period}"
