"""Reads a script's colours and grid, and names its themes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.shows.commands import Arguments, BadCommandError, Handler
from engine.system.lazy import lazy_module

image_color = lazy_module("PIL.ImageColor")

Rgb = int  # 0xRRGGBB

THEMES = (
    *("Mono", "Blues", "Fire", "Poison", "Yellow", "Gray", "Inverse", "Day", "Occupied", "Red", "LifeHistory"),
    *("Generations", "Golly", "MCell", "Catagolue", "Caterer", "Life32", "Margolus", "PCA", "Book"),
)
USUAL_BOLD_INTERVAL = 10
ANNOTATION_TARGETS = ("LABEL", "ARROW", "POLY")
_TARGETS = (
    *("BACKGROUND", "ALIVE", "ALIVERAMP", "DEAD", "DEADRAMP", "DYING", "DYINGRAMP", "GRID", "GRIDMAJOR", "TEXT"),
    *ANNOTATION_TARGETS,
)
_THEMES_BY_CAPITALS = {name.upper(): name for name in THEMES}
_COLOUR_WORD = re.compile(r"#[0-9A-Fa-f]{6}|[A-Za-z]{3,20}")


@dataclass(frozen=True)
class Look:
    """Holds the colours and the grid. The theme belongs to each waypoint, since it can change during the show."""

    colours: Mapping[str, Rgb] = field(default_factory=dict, hash=False)  # by target, such as "ALIVE"
    state_colours: Mapping[int, Rgb] = field(default_factory=dict, hash=False)
    grid: bool | None = None  # None leaves it to the viewer
    bold_interval: int | None = None  # 0 for no bold lines


class LookReader:
    def __init__(self, arguments: Arguments) -> None:
        self.colours: dict[str, Rgb] = {}
        self._arguments = arguments
        self._state_colours: dict[int, Rgb] = {}
        self._grid: bool | None = None
        self._bold_interval: int | None = None

    def handlers(self) -> dict[str, Handler]:
        return {"COLOR": self._colour, "COLOUR": self._colour, "GRID": self._lines, "GRIDMAJOR": self._bold_lines}

    def look(self) -> Look:
        colours = {target: colour for target, colour in self.colours.items() if target not in ANNOTATION_TARGETS}
        return Look(colours, self._state_colours, self._grid, self._bold_interval)

    def _colour(self) -> None:
        if self._arguments.has_numbers():
            state = self._arguments.integer(0, 255)
            self._state_colours[state] = self._rgb()
            return
        target = self._arguments.word().text
        colour = self._rgb()
        if target.upper() not in _TARGETS:
            raise BadCommandError
        self.colours[target.upper()] = colour

    def _rgb(self) -> Rgb:
        arguments = self._arguments
        if arguments.has_numbers():
            return int.from_bytes([arguments.integer(0, 255) for _ in range(3)])
        name = arguments.following.text if arguments.following else ""
        if not _COLOUR_WORD.fullmatch(name) or not (name[0] == "#" or name.lower() in image_color.colormap):
            raise BadCommandError
        return int.from_bytes(image_color.getrgb(arguments.word().text))

    def _lines(self) -> None:
        self._grid = not self._arguments.flag("OFF")

    def _bold_lines(self) -> None:
        self._bold_interval = self._arguments.integer(0, 32)


def read_theme(arguments: Arguments) -> str:
    if arguments.has_numbers():
        return THEMES[arguments.integer(0, len(THEMES) - 1)]
    if not arguments.following or arguments.following.text.upper() not in _THEMES_BY_CAPITALS:
        raise BadCommandError
    return _THEMES_BY_CAPITALS[arguments.word().text.upper()]
