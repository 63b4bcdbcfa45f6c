"""What a script needs of the program that runs it: the window, or the command line."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol


class ScriptExit(KeyboardInterrupt):
    """The script has ended itself, or one of its dialogs was cancelled. Golly raises KeyboardInterrupt for both."""


class Dialog(Enum):
    NOTE = auto()
    WARNING = auto()
    TEXT = auto()
    CHOICE = auto()
    OPEN_FILE = auto()
    OPEN_FOLDER = auto()
    SAVE_FILE = auto()
    HELP = auto()


@dataclass(frozen=True)
class Prompt:
    dialog: Dialog
    text: str = ""
    title: str = ""
    initial: str = ""  # the suggested answer or path
    choices: tuple[str, ...] = ()  # the buttons of a choice, or the kinds of file, as "RLE (*.rle)"
    is_strict: bool = True  # a note can be cancelled, a file to open must exist, and to replace one is confirmed


class Host(Protocol):
    def redraw(self) -> None:
        """Shows the layers as they are now, or soon."""

    def show(self, text: str) -> None: ...

    def complain(self, text: str) -> None: ...

    def ask(self, question: Prompt) -> str | None:
        """None if it is cancelled."""

    def read_clipboard(self) -> str: ...

    def write_clipboard(self, text: str) -> None: ...

    def take_event(self) -> str:
        """The oldest, or "". From the first call, the user's input goes to the script."""

    def release_events(self) -> None: ...

    def perform(self, event: str) -> None:
        """Does what an event usually does, unless that would change the pattern."""

    def pointed_cell(self) -> tuple[int, int] | None: ...

    def remember(self, path: str) -> None:
        """Adds a file to the recent ones."""
