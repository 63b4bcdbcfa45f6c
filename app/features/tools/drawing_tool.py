"""Holds what the tools that paint have in common: the brush's shadow, and the axes of its symmetry."""

from dataclasses import replace
from fractions import Fraction

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.cell_image import draw_cells
from app.canvas.colours import tint
from app.canvas.tool import Pointer, Tool
from app.model.mirroring import Mirroring
from engine.geometry import Cell


class DrawingTool(Tool):
    options: tuple[str, ...] = ("state", "size", "symmetry")
    takes_right_button = True

    def begin(self, pointer: Pointer) -> None:
        raise NotImplementedError

    def aim(self, cell: Cell) -> set[Cell]:
        return self.box.brush.touch([cell])

    def press(self, pointer: Pointer) -> None:
        if pointer.copying and self.box.brush.mirroring is not Mirroring.NONE:
            self.box.set_brush(replace(self.box.brush, centre=self._centre_at(pointer)))
            self.box.cancel()
        else:
            self.begin(pointer)

    def paint(self, painter: QPainter) -> None:
        if self.box.pointer and not (self.box.held or self.box.is_pointer_explained):
            shadow = dict.fromkeys(self.aim(self.box.pointer.cell), 1)
            draw_cells(painter, self.document.camera, shadow, tint(self.box.theme.colours.accent, 0.35))
        if self.box.brush.mirroring is not Mirroring.NONE:
            self._paint_axes(painter)

    def _centre_at(self, pointer: Pointer) -> Cell:
        if self.box.brush.lattice.lean:
            return 2 * pointer.cell[0], 2 * pointer.cell[1]
        x, y = self.document.camera.place_at(pointer.position.x(), pointer.position.y())
        return round(2 * x) - 1, round(2 * y) - 1

    def _paint_axes(self, painter: QPainter) -> None:
        brush, camera, accent = self.box.brush, self.document.camera, QColor(self.box.theme.colours.accent)
        centre = QPointF(*camera.to_screen(*(Fraction(half + 1, 2) for half in brush.pivot)))
        reach = centre.manhattanLength() + camera.width + camera.height
        painter.save()
        painter.setPen(QPen(accent, 0, Qt.PenStyle.DashLine))
        for axis in filter(None, map(brush.lattice.mirror_line, brush.symmetries)):
            along = QPointF(*axis) * reach
            painter.drawLine(centre - along, centre + along)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(accent, 1.5))
        painter.drawEllipse(centre, 5, 5)
        painter.restore()
