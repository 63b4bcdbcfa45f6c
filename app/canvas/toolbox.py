"""The tools, which of them has the pointer, and the brush that they share."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QPainter

from app.canvas.aiming import Outlook
from app.canvas.appearances import Appearances
from app.canvas.inquiry import Inquiry
from app.canvas.painting import screen_rect
from app.canvas.pan import Pan
from app.canvas.pattern_image import PatternImage
from app.canvas.tool import Pointer, Tool
from app.model.brush import Brush
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.jobs import Jobs
from app.runtime.notices import Notices
from app.widgets.theme import Theme

SMALLEST_TARGET = 8  # pixels


class Toolbox(QObject):
    changed = Signal()  # another tool, or another brush
    repainted = Signal()  # a tool has something new to show
    menu_wanted = Signal(object)  # for the selection, at this position on the canvas

    def __init__(self, documents: Documents, theme: Theme, jobs: Jobs, notices: Notices) -> None:
        super().__init__()
        self.theme = theme
        self.appearances = Appearances(documents, theme)
        self.jobs = jobs
        self.notices = notices
        self.document = documents.current
        self.brush = Brush()
        self.pan = Pan(self)
        self.chosen: Tool = self.pan
        self.previous: Tool = self.pan
        self.held: Tool | None = None  # the one whose gesture is under way
        self.pointer: Pointer | None = None
        self._borrower: Tool | None = None
        self._button = Qt.MouseButton.NoButton
        self._documents = documents
        self.outlook = Outlook(self)
        documents.switched.connect(self._switch_document)
        self.appearances.changed.connect(lambda: self.set_brush(self.brush))

    @property
    def current(self) -> Tool:
        return self._borrower or self.chosen

    @property
    def state(self) -> int:
        """The brush's state, or the nearest that the document's rule has. With two states there is no choice."""
        states = self.document.rule.states
        return min(self.brush.state, states - 1) if states > 2 else 1

    def choose(self, tool: Tool) -> None:
        self.cancel()
        if self._borrower:
            self._borrower.cancel()
        self.previous, self.chosen = self.previous if tool is self.chosen else self.chosen, tool
        self.changed.emit()

    def lend_to(self, tool: Tool | None) -> None:
        """Gives the pointer to a tool that is not on the strip, such as a floating paste, or takes it back."""
        if self.held is not self._borrower:
            self.cancel()
        self._borrower = tool
        self.changed.emit()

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
        """A selection that is too small to aim at is taken to be a little larger."""
        selection = self.document.selection
        if selection is None:
            return False
        box = screen_rect(self.document.camera, selection.rect, SMALLEST_TARGET)
        is_small = min(box.width(), box.height()) <= SMALLEST_TARGET
        return box.contains(pointer.position) if is_small else selection.rect.contains(*pointer.cell)

    def cursor(self) -> Qt.CursorShape:
        return (self.held or self._usable()).cursor()

    def press(self, pointer: Pointer) -> None:
        if self.held is None and not self._asks_for_menu(pointer):
            self.held = self.pan if pointer.button == Qt.MouseButton.MiddleButton else self._usable()
            self.pointer, self._button = pointer, pointer.button
            self.held.press(pointer)
            self.repainted.emit()

    def move(self, pointer: Pointer) -> None:
        tool, last, self.pointer = self.held or self._usable(), self.pointer, pointer
        if tool.follows_pixels or last is None or (last.cell, last.modifiers) != (pointer.cell, pointer.modifiers):
            if not self.held:
                tool.hover(pointer)
            elif not tool.needs_aim or self.document.camera.can_aim:
                tool.drag(pointer)
            if tool is not self.pan:
                self.repainted.emit()

    def release(self, pointer: Pointer) -> None:
        if self.held is None and self._asks_for_menu(pointer):
            self.menu_wanted.emit(pointer.position)
        elif self.held and pointer.button == self._button:
            self.move(pointer)
            tool, self.held = self.held, None
            tool.release(pointer)
            self.repainted.emit()

    def leave(self) -> None:
        self.pointer = None
        self.repainted.emit()

    def cancel(self) -> None:
        tool, self.held = self.held, None
        if tool:
            tool.cancel()
            self.repainted.emit()

    def paint(self, painter: QPainter, _document: Document) -> None:
        self.outlook.paint(painter)
        self._usable().paint(painter)

    def _asks_for_menu(self, pointer: Pointer) -> bool:
        return pointer.secondary and not self._usable().takes_right_button and self.is_on_selection(pointer)

    def _usable(self) -> Tool:
        return self.current if self.document.camera.can_aim or not self.current.needs_aim else self.pan

    def _switch_document(self) -> None:
        self.cancel()
        self.outlook.clear()
        self.document = self._documents.current
        self.changed.emit()
