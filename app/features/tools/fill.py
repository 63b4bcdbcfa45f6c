"""Holds flood fill and the state picker."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from app.canvas.colours import tint
from app.canvas.inquiry import Inquiry
from app.canvas.tool import Pointer, Tool
from app.canvas.toolbox import Toolbox
from app.features.tools.drawing_tool import DrawingTool
from app.model import edits, regions
from app.model.frames import Motion
from app.model.scene import Scene
from app.text import translate
from engine.geometry import Cell, Rect
from engine.pattern import Pattern
from engine.system.work import Work

PREVIEW_REACHES = (64, 256)


class Fill(DrawingTool):
    name = "fill"
    keys = ("G",)
    options = ("state", "symmetry")

    def __init__(self, box: Toolbox) -> None:
        super().__init__(box)
        self._preview: Inquiry[tuple[Pattern, Rect | None]] = box.new_inquiry()
        self._image = box.new_image()

    def title(self) -> str:
        return translate("Tools", "Fill")

    def hint(self) -> str:
        return translate("Tools", "Click an enclosed area to fill it. Click live cells to erase all that are joined.")

    def aim(self, cell: Cell) -> set[Cell]:
        return {cell}

    def begin(self, pointer: Pointer) -> None:
        brush, state, cell = self.box.brush, self.box.state, pointer.cell

        def fill(scene: Scene, work: Work) -> Scene:
            erases = pointer.secondary or scene.state.pattern.state_at(*cell) == state
            region = brush.mirrored(regions.region_at(scene, cell, brush.lattice), work)
            return edits.painted(scene, region, 0 if erases else state)

        self.document.edit(self.title(), fill)

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        if self.box.pointer is None or self.document.motion is not Motion.PAUSED:
            return
        brush, cell = self.box.brush, self.box.pointer.cell

        def find(scene: Scene, work: Work) -> tuple[Pattern, Rect | None]:
            region = brush.mirrored(regions.region_at(scene, cell, brush.lattice, PREVIEW_REACHES), work)
            return region, region.bounds

        self._preview.examine(self.document, (cell, brush, self.document.selection), find)
        if self._preview.result and (bounds := self._preview.result[1]):
            ink = tint(self.box.theme.colours.accent, 0.3)
            self._image.draw(painter, self.document.camera, self._preview.result[0], bounds, ink)
        else:
            self._image.clear()


class Picker(Tool):
    name = "picker"
    keys = ("F3",)
    options = ("state",)
    box: Toolbox

    def __init__(self, box: Toolbox, pencil: Tool, eraser: Tool) -> None:
        super().__init__(box)
        self._pencil = pencil
        self._eraser = eraser

    def title(self) -> str:
        return translate("Tools", "Eyedropper")

    def hint(self) -> str:
        return translate("Tools", "Click a cell to draw with its colour from now on.")

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def release(self, pointer: Pointer) -> None:
        state, previous = self.document.shown_state(*pointer.cell), self.box.previous
        if state:
            self.box.set_state(state)
            self.box.choose(previous if "state" in previous.options else self._pencil)
        else:
            self.box.choose(self._eraser)
