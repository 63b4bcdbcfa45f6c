"""Keeps the chosen tool, and hands it the pointer."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter

from app.canvas.guide import Grip, Gripper
from app.canvas.outlook import Outlook
from app.canvas.pan import Pan
from app.canvas.tool import Pointer, Tool, ToolContext
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.jobs import Jobs
from app.runtime.notices import Notices
from app.widgets.theme import Theme


class Toolbox(ToolContext):
    menu_wanted = Signal(object)  # for the selection, at this position on the canvas
    began_forced_pan = Signal()

    def __init__(self, documents: Documents, theme: Theme, jobs: Jobs, notices: Notices) -> None:
        super().__init__(documents, theme, jobs, notices)
        self.pan = Pan(self)
        self.chosen: Tool = self.pan
        self.previous: Tool = self.pan
        self.outlook = Outlook(self)
        self.forces_pan = False  # on the next drag, whatever the tool
        self._borrower: Tool | None = None
        self._button = Qt.MouseButton.NoButton
        self._documents = documents
        documents.switched.connect(self._switch_document)
        self.repainted.connect(self._tell_worker)  # as it is whenever a gesture begins or ends

    @property
    def current(self) -> Tool:
        return self._borrower or self.chosen

    @property
    def grip(self) -> Grip | None:
        """Gives the cells that the current tool is carrying, if any."""
        return self.current.grip() if isinstance(self.current, Gripper) else None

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

    def cursor(self) -> Qt.CursorShape:
        return (self.held or self._usable()).cursor()

    def press(self, pointer: Pointer) -> None:
        if self.held is None and not self._asks_for_menu(pointer):
            if self.forces_pan:
                self.began_forced_pan.emit()
            pans = self.forces_pan or pointer.button == Qt.MouseButton.MiddleButton
            self.held = self.pan if pans else self._usable()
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

    def paint(self, painter: QPainter, _document: Document) -> None:
        self.outlook.paint(painter, self.current)
        self._usable().paint(painter)

    def _tell_worker(self) -> None:
        self._documents.worker.is_drawing = self.held not in (None, self.pan)

    def _asks_for_menu(self, pointer: Pointer) -> bool:
        return pointer.secondary and not self._usable().takes_right_button and self.is_on_selection(pointer)

    def _usable(self) -> Tool:
        return self.current if self.document.camera.can_aim or not self.current.needs_aim else self.pan

    def _switch_document(self) -> None:
        self.cancel()
        self.outlook.clear()
        self.document = self._documents.current
        self.changed.emit()
