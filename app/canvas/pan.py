"""Holds the tool that drags the view."""

from PySide6.QtCore import QPointF, Qt

from app.canvas.tool import Pointer, Tool
from app.text import translate


class Pan(Tool):
    name = "pan"
    keys = ("F5",)
    needs_aim = False
    follows_pixels = True
    _held_at = QPointF()

    def title(self) -> str:
        return translate("Tools", "Pan")

    def hint(self) -> str:
        return translate("Tools", "Drag to move the view. The wheel zooms.")

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.ClosedHandCursor if self.box.held is self else Qt.CursorShape.OpenHandCursor

    def press(self, pointer: Pointer) -> None:
        self._held_at = pointer.position

    def drag(self, pointer: Pointer) -> None:
        moved, self._held_at = pointer.position - self._held_at, pointer.position
        if not moved.isNull():
            self.document.look(self.document.camera.panned(moved.x(), moved.y()))
