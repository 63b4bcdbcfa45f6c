"""What to export. This is plain data, and needs no numba."""

from __future__ import annotations

import os
import shutil
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from pathlib import PurePath

from engine.errors import PatternError
from engine.geometry import Rect
from engine.rules import Family, Rule

MAX_FRAMES = 100_000
MAX_FRAME_RATE = 50  # a GIF counts in hundredths of a second, and viewers slow down any frame shorter than two
DEFAULT_FRAME_RATE = 10


class ExportError(PatternError):
    """The picture cannot be made as it was asked for."""


class Medium(Enum):
    PNG = ".png"
    SVG = ".svg"
    GIF = ".gif"
    MP4 = ".mp4"

    @classmethod
    def of(cls, path: str | os.PathLike[str]) -> Medium:
        try:
            return cls(PurePath(path).suffix.lower())
        except ValueError:
            raise ExportError("the picture's name must end in .png, .svg, .gif or .mp4") from None

    @property
    def moves(self) -> bool:
        return self in (Medium.GIF, Medium.MP4)


@dataclass(frozen=True)
class Palette:
    """256 colours as 0xRRGGBB for each state, and 256 for each density of a zoomed-out pixel. Both start with empty."""

    states: tuple[int, ...]
    densities: tuple[int, ...]

    @classmethod
    def plain(cls, dead: int, live: int, rule: Rule) -> Palette:
        """In two colours and the shades between them: dying cells fade away, and a History rule's trails are faint."""
        shares = [0.55 * (1 - (state - 2) / rule.states) for state in range(2, rule.states)]
        shares = [0.15, 1, 0.3, 1, 0.5] if rule.family is Family.HISTORY else shares
        fading = [blend(dead, live, share) for share in shares]
        densities = [blend(dead, live, 0.5 + min(0.5, density / 256)) for density in range(1, 256)]
        return cls(tuple([dead, live, *fading, *[live] * 254][:256]), (dead, *densities))


@dataclass(frozen=True)
class Options:
    """None leaves the choice to the exporter.

    The picture shows exactly `area` if it `clips`, and otherwise `area` and all that the pattern does.
    `cell_size` is in pixels: a whole number, or one over a power of two. `step` is the generations in a frame.
    """

    medium: Medium
    palette: Palette
    area: Rect | None = None
    clips: bool = False
    cell_size: Fraction | None = None
    grid: bool = True
    frames: int | None = None
    step: int = 1
    frame_rate: int = DEFAULT_FRAME_RATE
    follows: bool = True


def blend(first: int, second: int, share: float) -> int:
    channels = ((first >> shift & 255, second >> shift & 255, shift) for shift in (0, 8, 16))
    return sum(round(one + (other - one) * share) << shift for one, other, shift in channels)


def find_ffmpeg() -> str:
    if program := shutil.which("ffmpeg"):
        return program
    raise ExportError("MP4 needs the program ffmpeg, which is not installed. Install it, or export a GIF.")
