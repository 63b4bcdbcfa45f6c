"""Flood fill and the state picker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from app.canvas.colours import tint
from app.model import edits
from app.model.edits import Cell
from app.model.scene import Scene
from app.simulation.frames import Motion
from app.text import translate
from app.tools.drawing_tool import DrawingTool
from app.tools.tool import Pointer, Tool
from engine.errors import PatternError

if TYPE_CHECKING:
    from app.tools.toolbox import Toolbox
    from engine.geometry import Rect
    from engine.pattern import Pattern

PREVIEW_REACHES = (64, 256)


class Fill(DrawingTool):
    name = "fill"
    keys = ("G",)
    options = ("state", "symmetry")

    def __init__(self, box: Toolbox) -> None:
        super().__init__(box)
        self._asked: object = None
        self._busy = False
        self._preview: tuple[Pattern, Rect | None] | None = None
        self._picture = box.new_picture()

    def title(self) -> str:
        return translate("Tools", "Fill")

    def hint(self) -> str:
        return translate("Tools", "Click an enclosed area to fill it. Click live cells to erase all that are joined.")

    def aim(self, cell: Cell) -> set[Cell]:
        return {cell}

    def begin(self, pointer: Pointer) -> None:
        brush, state, cell = self.box.brush, self.box.state, pointer.cell

        def fill(scene: Scene) -> Scene:
            from app.model.regions import region_at

            erases = pointer.secondary or scene.state.pattern.state_at(*cell) == state
            return edits.painted(scene, brush.mirrored(region_at(scene, cell)), 0 if erases else state)

        self.document.edit(self.title(), fill)

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        if self.box.pointer and self.document.motion is Motion.PAUSED:
            self._update_preview(self.box.pointer.cell)
            if self._preview and (bounds := self._preview[1]):
                ink = tint(self.box.theme.colours.accent, 0.3)
                self._picture.draw(painter, self.document.camera, self._preview[0], bounds, ink)

    def _update_preview(self, cell: Cell) -> None:
        brush, asked = self.box.brush, (cell, self.document.frame, self.box.brush)
        if self._busy or asked == self._asked:
            return
        self._busy, self._asked = True, asked
        scene = self.document.read()

        def find(_: object) -> tuple[Pattern, Rect | None] | None:
            from app.model.regions import region_at

            try:
                region = brush.mirrored(region_at(scene.result(), cell, PREVIEW_REACHES))
            except PatternError:
                return None
            return region, region.bounds

        def show(preview: tuple[Pattern, Rect | None] | None) -> None:
            self._busy, self._preview = False, preview
            if preview is None:
                self._picture.clear()
            self.box.repainted.emit()

        self.box.jobs.start(None, find, show, needs="editing")


class Picker(Tool):
    name = "picker"
    keys = ("F3",)
    options = ("state",)

    def __init__(self, box: Toolbox, pencil: Tool, eraser: Tool) -> None:
        super().__init__(box)
        self._pencil = pencil
        self._eraser = eraser

    def title(self) -> str:
        return translate("Tools", "Pick a state")

    def hint(self) -> str:
        return translate("Tools", "Click a cell to draw in its state.")

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def release(self, pointer: Pointer) -> None:
        state, previous = self.document.shown_state(*pointer.cell), self.box.previous
        if state:
            self.box.set_state(state)
            self.box.choose(previous if "state" in previous.options else self._pencil)
        else:
            self.box.choose(self._eraser)
