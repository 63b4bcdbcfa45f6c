"""Holds what all tools share."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QPointF, Qt, Signal
from PySide6.QtGui import QPainter

from app.canvas.appearances import Appearances
from app.canvas.inquiry import Inquiry
from app.canvas.painting import screen_rect
from app.canvas.pattern_image import PatternImage
from app.model.brush import Brush
from app.model.scene import Edit
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.jobs import Jobs
from app.runtime.notices import Notices
from app.widgets.theme import Theme
from engine.geometry import Cell

SMALLEST_TARGET = 8  # pixels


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
    """Holds the edit that a tool would make if its gesture ended now. Trying it changes nothing."""

    subject: object  # all that the edit depends on
    edit: Edit
    carries_selection_by: Cell = (0, 0)


class ToolContext(QObject):
    """Holds what every tool works with: the document, the brush, the pointer, and the means to show things."""

    changed = Signal()  # another tool, or another brush
    repainted = Signal()  # a tool has something new to show

    def __init__(self, documents: Documents, theme: Theme, jobs: Jobs, notices: Notices) -> None:
        super().__init__()
        self.theme = theme
        self.appearances = Appearances(documents, theme)
        self.jobs = jobs
        self.notices = notices
        self.document = documents.current
        self.brush = Brush()
        self.held: Tool | None = None  # the one whose gesture is under way
        self.pointer: Pointer | None = None
        self.is_pointer_explained = False  # by Learn, whose way the brush's shadow and an object's name would be in
        self.appearances.changed.connect(lambda: self.set_brush(self.brush))

    @property
    def state(self) -> int:
        """Returns the brush's state, or the nearest that the document's rule has. Two states leave no choice."""
        states = self.document.rule.states
        return min(self.brush.state, states - 1) if states > 2 else 1

    def set_brush(self, brush: Brush) -> None:
        self.brush = replace(brush, lattice=self.appearances.current.lattice)
        self.changed.emit()

    def set_state(self, state: int) -> None:
        self.set_brush(replace(self.brush, state=state))

    def new_image(self) -> PatternImage:
        return PatternImage(self.jobs, self.repainted.emit)

    def new_inquiry(self) -> Inquiry[Any]:
        return Inquiry(self.jobs, self.repainted.emit)

    def has_selection(self) -> bool:
        """Returns whether the document has a selection or may be about to, since keys can come faster than frames."""
        return self.document.selection is not None or not self.document.up_to_date

    def is_on_selection(self, pointer: Pointer) -> bool:
        """Returns whether the pointer is on the selection. One that is too small to aim at counts as larger."""
        selection = self.document.selection
        if selection is None:
            return False
        box = screen_rect(self.document.camera, selection.rect, SMALLEST_TARGET)
        is_small = min(box.width(), box.height()) <= SMALLEST_TARGET
        return box.contains(pointer.position) if is_small else selection.rect.contains(*pointer.cell)

    def cancel(self) -> None:
        tool, self.held = self.held, None
        if tool:
            tool.cancel()
            self.repainted.emit()


class Tool:
    """Turns gestures into edits. A gesture is one `press`, any number of `drag`s, and one `release` or `cancel`."""

    name = ""
    keys: tuple[str, ...] = ()
    options: tuple[str, ...] = ()  # the names of the controls that the options bar shows for it
    needs_aim = True  # if so, dragging pans instead where cells are too small to aim at
    takes_right_button = False  # if not, a right click on the selection opens its menu
    allows_names = True  # of objects under the pointer, which would cover a caption of its own
    follows_pixels = False  # if not, it hears of the pointer only when that enters another cell

    def __init__(self, box: ToolContext) -> None:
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
