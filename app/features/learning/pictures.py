"""Draws a case of a rule: a cell among its neighbours or a Margolus block, an arrow, and what that becomes."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPolygonF

from app.widgets.theme import Colours
from engine.appearance import Appearance
from engine.overlays.cases import Case
from engine.rules import Rule
from engine.rules.margolus import CORNERS

CELL, ARROW = 14, 16  # logical pixels
TRIANGLE_COLUMN, TRIANGLE_SHARE = 7.4, 0.8  # likewise; and how much of its size a triangle keeps, to leave a gap
BLOCK_CELL, BLOCKS_IN_A_ROW, BLOCK_GAP = 8, 3, 14
NEIGHBOUR_SHARE = 0.45  # of a neighbour's colour, so that the cell in the middle stands out


def case_pixmap(case: Case, rule: Rule, appearance: Appearance, colours: Colours, ratio: float) -> QPixmap:
    pixmap = _clear_pixmap(4 * CELL + ARROW + 2, 3 * CELL + 2, ratio)

    def draw_cell(dx: int, dy: int, state: int, *, is_subject: bool) -> None:
        painter.setOpacity(NEIGHBOUR_SHARE if state and not is_subject else 1)
        painter.setPen(QPen(QColor(colours.warning), 1.5) if is_subject else QPen(QColor(colours.border), 1))
        painter.setBrush(QColor(appearance.colours[state]))
        if (lattice := rule.transition.lattice).span > 1:
            corners = [QPointF(*corner) * TRIANGLE_COLUMN for corner in lattice.outline(dx, dy)]
            centre, middle = sum(corners, QPointF()) / len(corners), QPointF(1.5 * CELL + 2, 1.5 * CELL - 1)
            painter.drawPolygon(QPolygonF([middle + centre + (each - centre) * TRIANGLE_SHARE for each in corners]))
        else:
            across, down = appearance.lattice.on_screen(dx, dy)
            square = QRectF(CELL * (across + 1) + 1.5, CELL * (down + 1) + 1.5, CELL - 2, CELL - 2)
            radius = CELL / 2 if appearance.lattice.lean else 2.5
            painter.drawRoundedRect(square, radius, radius)

    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for offset, state in zip(rule.transition.neighbours, case.example, strict=True):
            draw_cell(*offset, state, is_subject=False)
        draw_cell(0, 0, case.before, is_subject=True)
        _draw_arrow(painter, QPointF(3 * CELL + ARROW / 2 + 2, 1.5 * CELL + 0.5), colours)
        painter.translate(2 * CELL + ARROW, 0)
        draw_cell(0, 0, case.after, is_subject=True)
    return pixmap


def blocks_pixmap(
    changes: Sequence[tuple[int, int]], appearance: Appearance, colours: Colours, ratio: float
) -> QPixmap:
    """Returns a table of blocks, by their values, each beside what it becomes."""
    side = 2 * BLOCK_CELL
    width, height, rows = 2 * side + ARROW + BLOCK_GAP, side + BLOCK_GAP, -(-len(changes) // BLOCKS_IN_A_ROW)
    pixmap = _clear_pixmap(BLOCKS_IN_A_ROW * width - BLOCK_GAP + 1, rows * height - BLOCK_GAP + 1, ratio)

    def draw_block(value: int, left: float, top: float) -> None:
        painter.setPen(QPen(QColor(colours.faint), 1))
        for bit, (x, y) in enumerate(CORNERS):
            painter.setBrush(QColor(appearance.colours[value >> bit & 1]))
            painter.drawRect(QRectF(left + x * BLOCK_CELL, top + y * BLOCK_CELL, BLOCK_CELL, BLOCK_CELL))

    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index, (before, after) in enumerate(changes):
            left, top = index % BLOCKS_IN_A_ROW * width + 0.5, index // BLOCKS_IN_A_ROW * height + 0.5
            draw_block(before, left, top)
            _draw_arrow(painter, QPointF(left + side + ARROW / 2, top + side / 2), colours)
            draw_block(after, left + side + ARROW, top)
    return pixmap


def _clear_pixmap(width: int, height: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(width * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def _draw_arrow(painter: QPainter, middle: QPointF, colours: Colours) -> None:
    painter.setPen(QPen(QColor(colours.muted), 1.5))
    painter.drawPolyline([middle + offset for offset in (QPointF(-2, -4), QPointF(2, 0), QPointF(-2, 4))])
