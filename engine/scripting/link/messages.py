"""Holds what the window and a script's process say to each other, as pickles. Importing this loads no numba."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from engine.geometry import Rect
from engine.history import Timeline
from engine.scripting.model.host import Prompt
from engine.scripting.model.moment import Moment
from engine.scripting.model.settings import Colour, GollyOptions
from engine.scripting.model.view import Screen, View
from engine.scripting.script_files import Failure
from engine.state import State
from engine.system.work import Resources

# ---- From the window


class TabOutline(Struct, frozen=True):
    key: int  # above 0; the layers that a script adds have keys below 0
    name: str
    path: str
    view: View
    step: int  # the generations in one
    colours: Mapping[int, Colour]


class Begin(Struct, frozen=True):
    """Runs a script, or what was typed in the console."""

    program: Path | str
    tabs: tuple[TabOutline, ...]
    current: int
    screen: Screen
    settings: GollyOptions
    resources: Resources


class TabCells(Struct, frozen=True):
    """Holds a tab's cells. `start` is None at the starting generation."""

    present: State
    start: State | None
    timeline: Timeline[Moment[Any]]  # without cells
    selection: Rect | None


class Reply(Struct, frozen=True):
    value: TabCells | str | None


class Event(Struct, frozen=True):
    text: str


class Looked(Struct, frozen=True):
    """Says that the user has moved a tab's view, or resized the window."""

    key: int
    view: View
    screen: Screen


class Pointed(Struct, frozen=True):
    cell: tuple[int, int] | None


class Chose(Struct, frozen=True):
    """Says that the user has chosen another state to draw with."""

    state: int


class Complete(Struct, frozen=True):
    """Asks the console for the names that begin with this text."""

    text: str


class Stop(Struct, frozen=True):
    pass


ToScript = Begin | Reply | Event | Looked | Pointed | Chose | Complete | Stop

# ---- From the script


class NewCells(Struct, frozen=True):
    """Holds a tab's new cells, and what has led to them."""

    present: State
    timeline: Timeline[Moment[State]]
    is_new_pattern: bool


class TabDetails(Struct, frozen=True):
    """Holds what a tab has beside its cells."""

    path: str
    selection: Rect | None
    step: int
    colours: Mapping[int, Colour]


class TabUpdate(Struct, frozen=True):
    """Holds the changes to a tab. What is None has not changed since the last update."""

    key: int
    name: str
    view: View | None
    look: TabDetails | None
    cells: NewCells | None


class Update(Struct, frozen=True):
    tabs: tuple[TabUpdate, ...]
    current: int
    settings: GollyOptions


class Status(Struct, frozen=True):
    text: str
    is_complaint: bool


class Printed(Struct, frozen=True):
    text: str


class ReadTab(Struct, frozen=True):
    key: int


class ReadClipboard(Struct, frozen=True):
    pass


class WriteClipboard(Struct, frozen=True):
    text: str


class TakeInput(Struct, frozen=True):
    is_taken: bool


class Perform(Struct, frozen=True):
    event: str


class Remember(Struct, frozen=True):
    path: str


class Completions(Struct, frozen=True):
    text: str
    names: tuple[str, ...]


class Ended(Struct, frozen=True):
    failure: Failure | None = None
    was_stopped: bool = False


Request = Prompt | ReadTab | ReadClipboard  # each gets a Reply
Order = WriteClipboard | TakeInput | Perform | Remember
ToWindow = Update | Status | Printed | Request | Order | Completions | Ended
