"""Draws a few cells around a centre, as squares, hexagons or triangles."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job, Jobs
from app.runtime.preparation import NO_KERNELS
from app.text import grouped, translate
from app.widgets.theme import Colours, Theme
from engine.lattice import Lattice
from engine.rules import Transition
from engine.rules.design import sketch_of
from engine.rules.diagram import Offset

SIDE = 104
WIDTH = 140
MOST_CELLS_ACROSS = 43
_FILLED = 0.86  # of a cell's width, which leaves a gap


def _outline(lattice: Lattice, x: int, y: int) -> QPolygonF:
    corners = [QPointF(*corner) for corner in lattice.outline(x, y)]
    middle = sum(corners, QPointF()) / len(corners)
    return QPolygonF([middle + (corner - middle) * _FILLED for corner in corners])


def paint_cells(painter: QPainter, area: QRectF, lattice: Lattice, colours: Mapping[Offset, QColor]) -> None:
    """Paints the cells as large as they fit, with the cell (0, 0) in the middle."""
    outlines = {cell: _outline(lattice, *cell) for cell in colours}
    boxes = [outline.boundingRect() for outline in outlines.values()]
    extent = max((max(-box.left(), box.right(), -box.top(), box.bottom()) for box in boxes), default=1)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.translate(area.center())
    painter.scale(area.width() / extent / 2, area.height() / extent / 2)
    for cell, outline in outlines.items():
        painter.setBrush(colours[cell])
        painter.drawPolygon(outline)
    painter.restore()


def _image(neighbours: list[Offset], lattice: Lattice, colours: Colours, pixels: int) -> QImage:
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        cells = dict.fromkeys(neighbours, QColor(colours.accent)) | {(0, 0): QColor(colours.text)}
        paint_cells(painter, QRectF(image.rect()), lattice, cells)
    return image


class NeighbourhoodPicture(QWidget):
    """Shows the cells that a cell feels. There may be a million, so a job draws them."""

    def __init__(self, jobs: Jobs, theme: Theme) -> None:
        super().__init__()
        self._drawing, self._theme = JobSlot(jobs), theme
        self._image = QImage()
        self.caption = ""
        self.setFixedSize(WIDTH, SIDE + 2 * self.fontMetrics().lineSpacing() + 8)

    def show_transition(self, transition: Transition) -> None:
        colours, pixels = self._theme.colours, round(SIDE * self.devicePixelRatioF())

        def draw(_: Job) -> tuple[QImage, int]:
            sketch = sketch_of(transition, MOST_CELLS_ACROSS)
            return _image(sketch.cells, transition.lattice, colours, pixels), sketch.neighbours

        def show(drawn: tuple[QImage, int]) -> None:
            self._image, neighbours = drawn
            caption = translate("Rule", "{neighbours} neighbours\n{states} states")
            self.caption = caption.format(neighbours=grouped(neighbours), states=transition.states)
            self.setAccessibleName(self.caption)
            self.update()

        self._drawing.start(None, draw, show, needs=NO_KERNELS)

    def cancel(self) -> None:
        self._drawing.cancel()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawImage(QRectF((WIDTH - SIDE) // 2, 0, SIDE, SIDE), self._image)
            painter.setPen(QColor(self._theme.colours.muted))
            painter.drawText(self.rect().adjusted(0, SIDE, 0, 0), Qt.AlignmentFlag.AlignCenter, self.caption)
