"""Says what a script needs of the program that runs it: the window, or the command line."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.geometry import Cell


class ScriptExit(KeyboardInterrupt):
    """Says that the script has ended itself, or had a dialog cancelled. Golly raises KeyboardInterrupt for both."""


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


class Host:
    """A Host is the program around a script. With no window, most of its methods have nothing to act on."""

    clipboard = ""
    pointed_cell: Cell | None = None

    def show(self, text: str, *, is_complaint: bool = False) -> None:
        raise NotImplementedError

    def ask(self, question: Prompt) -> str | None:
        """Returns the user's answer, or None if the dialog is cancelled."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Shows the layers as they are now, or soon."""

    def read_clipboard(self) -> str:
        return self.clipboard

    def write_clipboard(self, text: str) -> None:
        self.clipboard = text

    def take_event(self) -> str:
        """Returns the oldest event, or "". From the first call, the user's input goes to the script."""
        return ""

    def release_events(self) -> None:
        """Lets the user's input go to the window again."""

    def perform(self, event: str) -> None:
        """Does what an event usually does, unless that would change the pattern."""

    def remember(self, path: str) -> None:
        """Adds a file to the recent ones."""
