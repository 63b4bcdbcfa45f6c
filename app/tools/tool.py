"""What all tools share."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from app.model.document import Document
from app.model.edits import Cell

if TYPE_CHECKING:
    from app.tools.toolbox import Toolbox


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


class Tool:
    """A gesture is one `press`, any number of `drag`s, and one `release` or `cancel`."""

    name = ""
    keys: tuple[str, ...] = ()
    options: tuple[str, ...] = ()  # the names of the controls that the options bar shows for it
    needs_aim = True  # if so, dragging pans instead where cells are too small to aim at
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

    def hover(self, pointer: Pointer) -> None: ...

    def press(self, pointer: Pointer) -> None: ...

    def drag(self, pointer: Pointer) -> None: ...

    def release(self, pointer: Pointer) -> None: ...

    def cancel(self) -> None: ...

    def paint(self, painter: QPainter) -> None: ...
