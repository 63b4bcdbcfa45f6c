"""Holds the pencil and the eraser."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter

from app.canvas.cell_image import draw_cells
from app.canvas.tool import Pointer
from app.canvas.toolbox import Toolbox
from app.features.tools.drawing_tool import DrawingTool
from app.model import figures
from app.text import translate
from engine.geometry import Cell, Rect

# Each piece of a stroke costs a keyframe, so the pieces are gathered. The canvas shows them at once all the same.
GATHER_MILLISECONDS = 80


class Pencil(DrawingTool):
    name = "pencil"
    keys: tuple[str, ...] = ("F2",)

    def __init__(self, box: Toolbox) -> None:
        super().__init__(box)
        self._state = 0
        self._last = (0, 0)
        self._gesture = object()
        self._unsent: dict[Cell, int] = {}
        self._timer = QTimer(box, interval=GATHER_MILLISECONDS)
        self._timer.timeout.connect(self._send_if_ready)

    def title(self) -> str:
        return translate("Tools", "Pencil")

    def hint(self) -> str:
        return translate("Tools", "Drag to draw. Start on a live cell, or use the right button, to erase.")

    def state_for(self, pointer: Pointer) -> int:
        erases = pointer.secondary or self.document.shown_state(*pointer.cell) == self.box.state
        return 0 if erases else self.box.state

    def begin(self, pointer: Pointer) -> None:
        self._state, self._last, self._gesture = self.state_for(pointer), pointer.cell, object()
        self.drag(pointer)
        self._timer.start()

    def drag(self, pointer: Pointer) -> None:
        gap = Rect.spanning(self._last, pointer.cell)
        joined = max(gap.width, gap.height) <= figures.LONGEST
        path = list(figures.line(self._last, pointer.cell, self.box.brush.lattice)) if joined else [pointer.cell]
        grid = self.document.rule.topology
        self._unsent.update((cell, self._state) for cell in self.box.brush.touch(path) if grid.contains(*cell))
        self._last = pointer.cell

    def release(self, pointer: Pointer) -> None:
        self.cancel()

    def cancel(self) -> None:
        self._timer.stop()
        self._send()
        self.document.end_gesture()

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        draw_cells(painter, self.document.camera, self._unsent, self.box.appearances.current.inks())

    def _send_if_ready(self) -> None:
        if self.document.up_to_date:
            self._send()

    def _send(self) -> None:
        cells, self._unsent = self._unsent, {}
        if cells:
            name = translate("Undo", "Draw") if self._state else translate("Undo", "Erase")
            self.document.draw(name, cells, self._gesture)


class Eraser(Pencil):
    name = "eraser"
    keys = ("Shift+F2",)
    options = ("size", "symmetry")

    def title(self) -> str:
        return translate("Tools", "Eraser")

    def hint(self) -> str:
        return translate("Tools", "Drag to erase.")

    def state_for(self, pointer: Pointer) -> int:
        return 0
