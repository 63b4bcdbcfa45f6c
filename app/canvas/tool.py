"""What all tools share."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from app.model.scene import Edit
from app.runtime.document import Document
from engine.geometry import Cell

if TYPE_CHECKING:
    from app.canvas.toolbox import Toolbox


@dataclass(frozen=True)
class Pointer:
    cell: Cell
    position: QPointF
    button: Qt.MouseButton  # the one that has just been pressed or released
    modifiers: Qt.KeyboardModifier

    @property
    def secondary(self) -> bool:
        return self.button == Qt.MouseButton.RightButton

    @property
    def shift(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.ShiftModifier)

    @property
    def copying(self) -> bool:
        return bool(self.modifiers & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier))


class Proposal(NamedTuple):
    """The edit that a tool would make if its gesture ended now. Trying it changes nothing."""

    subject: object  # all that the edit depends on
    edit: Edit
    carries_selection_by: Cell = (0, 0)


class Tool:
    """A gesture is one `press`, any number of `drag`s, and one `release` or `cancel`."""

    name = ""
    keys: tuple[str, ...] = ()
    options: tuple[str, ...] = ()  # the names of the controls that the options bar shows for it
    needs_aim = True  # if so, dragging pans instead where cells are too small to aim at
    takes_right_button = False  # if not, a right click on the selection opens its menu
    allows_names = True  # of objects under the pointer, which would cover a caption of its own
    follows_pixels = False  # if not, it hears of the pointer only when that enters another cell

    def __init__(self, box: Toolbox) -> None:
        self.box = box

    @property
    def document(self) -> Document:
        return self.box.document

    def title(self) -> str:
        raise NotImplementedError

    def hint(self) -> str:
        return ""

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor

    def proposal(self) -> Proposal | None:
        return None

    def hover(self, pointer: Pointer) -> None: ...

    def press(self, pointer: Pointer) -> None: ...

    def drag(self, pointer: Pointer) -> None: ...

    def release(self, pointer: Pointer) -> None: ...

    def cancel(self) -> None: ...

    def paint(self, painter: QPainter) -> None: ...
