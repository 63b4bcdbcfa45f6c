"""What the tools that paint have in common: the brush's shadow, and the axes of its symmetry."""

from dataclasses import replace
from fractions import Fraction

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.colours import tint
from app.canvas.painting import draw_cells
from app.model import symmetry
from app.model.edits import Cell
from app.tools.tool import Pointer, Tool

AXES = {
    symmetry.FLIP_ACROSS: QPointF(0, 1),
    symmetry.FLIP_DOWN: QPointF(1, 0),
    symmetry.DIAGONAL: QPointF(1, 1),
    symmetry.ANTIDIAGONAL: QPointF(1, -1),
}


class DrawingTool(Tool):
    options: tuple[str, ...] = ("state", "size", "symmetry")

    def begin(self, pointer: Pointer) -> None:
        raise NotImplementedError

    def aim(self, cell: Cell) -> set[Cell]:
        return self.box.brush.touch([cell])

    def press(self, pointer: Pointer) -> None:
        if pointer.copying and self.box.brush.symmetry is not symmetry.Symmetry.NONE:
            x, y = self.document.camera.place_at(pointer.position.x(), pointer.position.y())
            self.box.set_brush(replace(self.box.brush, centre=(round(2 * x) - 1, round(2 * y) - 1)))
            self.box.cancel()
        else:
            self.begin(pointer)

    def paint(self, painter: QPainter) -> None:
        if self.box.pointer and not self.box.held:
            shadow = dict.fromkeys(self.aim(self.box.pointer.cell), 1)
            draw_cells(painter, self.document.camera, shadow, tint(self.box.theme.colours.accent, 0.35))
        if self.box.brush.symmetry is not symmetry.Symmetry.NONE:
            self._paint_axes(painter)

    def _paint_axes(self, painter: QPainter) -> None:
        brush, camera, accent = self.box.brush, self.document.camera, QColor(self.box.theme.colours.accent)
        centre = QPointF(*camera.to_screen(*(Fraction(half + 1, 2) for half in brush.pivot)))
        reach = centre.manhattanLength() + camera.width + camera.height
        painter.save()
        painter.setPen(QPen(accent, 0, Qt.PenStyle.DashLine))
        for mirror in AXES.keys() & brush.symmetry.turns:
            painter.drawLine(centre - AXES[mirror] * reach, centre + AXES[mirror] * reach)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(accent, 1.5))
        painter.drawEllipse(centre, 5, 5)
        painter.restore()
