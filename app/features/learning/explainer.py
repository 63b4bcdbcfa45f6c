"""Outlines the neighbours of the cell under the pointer, and says what will become of it."""

from __future__ import annotations

from functools import partial, reduce

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.canvas import Canvas, Depth
from app.canvas.painting import draw_caption, screen_outline
from app.canvas.tool import ToolContext
from app.features.learning.phrases import fate_text
from app.model.frames import ProbeKey
from app.runtime.document import Document
from app.runtime.document_view import DocumentView
from app.runtime.documents import Documents
from engine.geometry import Cell, Rect
from engine.overlays.cases import summary_of
from engine.overlays.neighbours import Fate, fate_of

PROBE: ProbeKey[tuple[Fate, str]] = ProbeKey("fate")
SMALLEST_CELL = 5  # logical pixels
CAPTION_GAP = 14  # pixels
CAPTION_SCALE = 1.15  # so that a room can read it


class Explainer(QObject):
    def __init__(self, documents: Documents, canvas: Canvas, tools: ToolContext) -> None:
        super().__init__(canvas)
        self._documents = documents
        self._canvas = canvas
        self._tools = tools
        self._cell: Cell | None = None
        canvas.hovered.connect(self._aim_probe)
        documents.camera_changed.connect(self._aim_probe)
        documents.changed.connect(self._speak)
        canvas.add_overlay(self._paint, Depth.SIGNS)

    @property
    def explained(self) -> tuple[Fate, str] | None:
        """Returns the fate of the cell under the pointer, with its sentence, once a frame has brought it."""
        return self._documents.current.frame.found(PROBE) if self._cell else None

    def enable(self, enabled: bool) -> None:
        self._tools.is_pointer_explained = enabled
        self._aim_probe()

    def _aim_probe(self) -> None:
        is_wanted = self._tools.is_pointer_explained and self._documents.current.camera.cell_size >= SMALLEST_CELL
        cell = self._canvas.hovered_cell if is_wanted else None
        if cell != self._cell:
            self._cell = cell
            self._documents.set_probe(PROBE, partial(_explain, cell) if cell else None)
            self._canvas.update()

    def _speak(self) -> None:
        if self._tools.is_pointer_explained:
            self._canvas.setAccessibleDescription(self.explained[1] if self.explained else "")

    def _paint(self, painter: QPainter, document: Document) -> None:
        if self.explained is None:
            return
        (fate, text), camera, colours = self.explained, document.camera, self._tools.theme.colours
        outlines = {cell: screen_outline(camera, Rect(*cell, 1, 1)) for cell in (*fate.neighbours, fate.cell)}
        thick = min(4, max(1, camera.cell_size / 12))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(0.5, 0.5)
        background = self._canvas.appearances.current.paper.background
        for cells, colour, width in (
            (fate.neighbours, QColor(background), 2 * thick),  # so that the outlines stand apart from any colour
            (fate.neighbours, QColor(colours.accent), thick),
            ((fate.cell,), QColor(colours.warning), 1.5 * thick),
        ):
            painter.setPen(QPen(colour, width, j=Qt.PenJoinStyle.RoundJoin))
            for cell in cells:
                painter.drawPolygon(outlines[cell])
        painter.translate(-0.5, -0.5)
        self._draw_sentence(
            painter, document, text, reduce(QRectF.united, (each.boundingRect() for each in outlines.values()))
        )

    def _draw_sentence(self, painter: QPainter, document: Document, text: str, box: QRectF) -> None:
        font, camera = painter.font(), document.camera
        font.setPointSizeF(font.pointSizeF() * CAPTION_SCALE)
        painter.setFont(font)
        gap = painter.fontMetrics().size(0, text).height() / 2 + CAPTION_GAP
        y = box.top() - gap if box.top() > 2 * gap else box.bottom() + gap
        draw_caption(painter, camera, self._tools.theme.colours, text, QPointF(box.center().x(), y))


def _explain(cell: Cell, view: DocumentView) -> tuple[Fate, str] | None:
    fate = fate_of(view.rasterise, cell, view.rule, view.generation)
    return (
        (fate, fate_text(fate, view.rule, summary_of(view.rule.transition.half_at(view.generation)))) if fate else None
    )
