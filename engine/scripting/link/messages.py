"""What the window and a script's process say to each other, as pickles. Importing this loads no numba."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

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


@dataclass(frozen=True)
class TabOutline:
    key: int  # above 0; the layers that a script adds have keys below 0
    name: str
    path: str
    view: View
    step: int  # the generations in one
    colours: Mapping[int, Colour]


@dataclass(frozen=True)
class Begin:
    """Runs a script, or what was typed in the console."""

    program: Path | str
    tabs: tuple[TabOutline, ...]
    current: int
    screen: Screen
    settings: GollyOptions
    resources: Resources


@dataclass(frozen=True)
class TabCells:
    """A tab's cells. `start` is None at the starting generation."""

    present: State
    start: State | None
    timeline: Timeline[Moment[Any]]  # without cells
    selection: Rect | None


@dataclass(frozen=True)
class Reply:
    value: TabCells | str | None


@dataclass(frozen=True)
class Event:
    text: str


@dataclass(frozen=True)
class Looked:
    """The user has moved a tab's view, or resized the window."""

    key: int
    view: View
    screen: Screen


@dataclass(frozen=True)
class Pointed:
    cell: tuple[int, int] | None


@dataclass(frozen=True)
class Chose:
    """The user has chosen another state to draw with."""

    state: int


@dataclass(frozen=True)
class Complete:
    """Asks the console for the names that begin so."""

    text: str


@dataclass(frozen=True)
class Stop:
    pass


ToScript = Begin | Reply | Event | Looked | Pointed | Chose | Complete | Stop

# ---- From the script


@dataclass(frozen=True)
class NewCells:
    """A tab's new cells, and what has led to them."""

    present: State
    timeline: Timeline[Moment[State]]
    is_new_pattern: bool


@dataclass(frozen=True)
class TabDetails:
    """What a tab has beside its cells."""

    path: str
    selection: Rect | None
    step: int
    colours: Mapping[int, Colour]


@dataclass(frozen=True)
class TabUpdate:
    """What is None has not changed since the last update."""

    key: int
    name: str
    view: View | None
    look: TabDetails | None
    cells: NewCells | None


@dataclass(frozen=True)
class Update:
    tabs: tuple[TabUpdate, ...]
    current: int
    settings: GollyOptions


@dataclass(frozen=True)
class Status:
    text: str
    is_complaint: bool


@dataclass(frozen=True)
class Printed:
    text: str


@dataclass(frozen=True)
class ReadTab:
    key: int


@dataclass(frozen=True)
class ReadClipboard:
    pass


@dataclass(frozen=True)
class WriteClipboard:
    text: str


@dataclass(frozen=True)
class TakeInput:
    is_taken: bool


@dataclass(frozen=True)
class Perform:
    event: str


@dataclass(frozen=True)
class Remember:
    path: str


@dataclass(frozen=True)
class Completions:
    text: str
    names: tuple[str, ...]


@dataclass(frozen=True)
class Ended:
    failure: Failure | None = None
    was_stopped: bool = False


Request = Prompt | ReadTab | ReadClipboard  # each gets a Reply
Order = WriteClipboard | TakeInput | Perform | Remember
ToWindow = Update | Status | Printed | Request | Order | Completions | Ended
