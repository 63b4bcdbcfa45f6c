"""Says what to export. This is plain data, and needs no numba."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from pathlib import PurePath
from typing import TYPE_CHECKING

from engine.appearance import Appearance
from engine.errors import PatternError
from engine.geometry import Rect

if TYPE_CHECKING:
    from PIL.Image import Image

    from engine.annotations.fields import Turnover
    from engine.annotations.lens import Lens
    from engine.annotations.shapes import Shape
    from engine.appearance.afterglow import Afterglow
    from engine.history import Keyframe
    from engine.system.work import Work

MAX_FRAMES = 100_000
MAX_FRAME_RATE = 50  # a GIF counts in hundredths of a second, and viewers slow down any frame shorter than two
DEFAULT_FRAME_RATE, SHOW_FRAME_RATE = 10, 25
HOMEBREW_PATH = "/opt/homebrew/bin:/usr/local/bin" if sys.platform == "darwin" else ""  # Finder's PATH lacks these


class ExportError(PatternError):
    """Says that the picture cannot be made as it was asked for."""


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
class ShowOptions:
    themes: Mapping[str | None, Appearance]  # for each that a waypoint has
    size: tuple[int, int] | None = None  # in pixels; by default as high as the script's own viewer
    edits: Sequence[Keyframe] = ()  # that the user made after the start


@dataclass(frozen=True)
class Options:
    """Holds what the user asked for. None leaves the choice to the exporter.

    The picture shows exactly `area` if it `clips`, and otherwise `area` and all that the pattern does. On
    hexagons an area leans, and an `upright` picture leaves out its sharp corners, as the canvas does.
    `cell_size` is in pixels: a whole number, or one over a power of two. `step` is the generations in a frame.
    Without one, a picture `for_slide` is large however small its pattern is. The `afterglow` is the screen's,
    and so are the `lens`, which decides what annotations a view has, and the `turnover` of its first generation.
    A `painter` replaces Pillow's for the annotations.
    """

    medium: Medium
    appearance: Appearance
    area: Rect | None = None
    clips: bool = False
    upright: bool = False
    cell_size: Fraction | None = None
    grid: bool = True
    frames: int | None = None
    step: int = 1
    frame_rate: int = DEFAULT_FRAME_RATE
    follows: bool = True
    for_slide: bool = False
    afterglow: Afterglow | None = None
    annotations: bool = True
    lens: Lens | None = None
    turnover: Turnover | None = None
    painter: Callable[[Image, Iterable[Shape], Work], Image] | None = None
    show: ShowOptions | None = None  # for a film that follows the show, whose camera and speed it then has


def find_ffmpeg() -> str:
    if program := shutil.which("ffmpeg") or shutil.which("ffmpeg", path=HOMEBREW_PATH):
        return program
    raise ExportError("MP4 needs the program ffmpeg, which is not installed. Install it, or export a GIF.")
