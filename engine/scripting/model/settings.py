"""Holds Golly's preferences. A script reads back what it sets, for as long as it runs; the window heeds a few."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.scripting.model.algorithms import ALGORITHMS

Colour = tuple[int, int, int]

CURSORS = ("Draw", "Pick", "Select", "Move", "Zoom In", "Zoom Out")


class Option(NamedTuple):
    default: int
    least: int = 0
    most: int = 1


_ON = """restoreview savexrle switchlayers synccursors showboldlines showcellborders showeditbar showfiles showgrid
    showpatterns showpopulation showprogress showscripts showscrollbars showstatusbar showtoolbar"""
_OFF = """autofit fullscreen hyperspeed smartscale stacklayers swapcolors syncviews tilelayers showallstates showexact
    showhashinfo showicons showlayerbar showoverlay showtimeline"""

OPTIONS = {
    **dict.fromkeys(_ON.split(), Option(1)),
    **dict.fromkeys(_OFF.split(), Option(0)),
    "boldspacing": Option(10, 2, 1000),
    "drawingstate": Option(1, 0, 255),
    "maxdelay": Option(2000, 0, 5000),
    "mindelay": Option(250, 0, 5000),
    "opacity": Option(80, 1, 100),
    "showbuttons": Option(0, 0, 4),
}
COLOURS: dict[str, Colour] = {
    "border": (128, 128, 128),
    "paste": (255, 0, 0),
    "select": (75, 175, 0),
    **{algorithm.name: (255, 255, 255) for algorithm in ALGORITHMS},
}
OLD_COLOUR_NAMES = {
    "hashing": "HashLife",
    "nothashing": "QuickLife",
    "RuleTable": "RuleLoader",
    **{f"livecells{layer}": "livecells" for layer in range(10)},
}


@dataclass
class GollyOptions:
    options: dict[str, int] = field(default_factory=lambda: {name: each.default for name, each in OPTIONS.items()})
    colours: dict[str, Colour] = field(default_factory=COLOURS.copy)
    cursor: str = CURSORS[0]
    title: str = ""
    wanted_size: tuple[int, int] | None = None  # of the view
    redraws_always: bool = False
    late_error: str = ""  # given to `continue`, to be reported at the end
