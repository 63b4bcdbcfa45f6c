"""Asks for a cell, takes the view there, and points it out."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QTimer
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from app.canvas.canvas import Canvas, Depth
from app.model import numbers, wording
from app.model.camera import HALF
from app.runtime.document import Document
from app.text import translate
from app.widgets.form_dialog import Entry, EntryDialog
from engine.geometry import Cell

BEACON_MILLISECONDS = 2500


def ask_for_cell(parent: QWidget, go: Callable[[Cell], object]) -> None:
    def read(text: str) -> Entry[Cell]:
        if cell := numbers.place(text):
            return Entry(cell, wording.place(*cell))
        return Entry(None, translate("GoTo", "Two numbers, such as -120 45, or 1e9 2^40."))

    EntryDialog(parent, translate("GoTo", "Go to a coordinate"), translate("GoTo", "x and y"), "", read).ask(go)


class Beacon(QObject):
    """Shows a ring around the cell that the view has gone to, for a moment."""

    def __init__(self, canvas: Canvas, accent: Callable[[], str]) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._accent = accent
        self._target: tuple[int, Cell] = 0, (0, 0)  # a document's number, and its cell
        self._timer = QTimer(self, interval=BEACON_MILLISECONDS, singleShot=True)
        self._timer.timeout.connect(canvas.update)
        canvas.add_overlay(self._paint, Depth.SIGNS)

    def go_to(self, document: Document, cell: Cell) -> None:
        self._target = document.number, cell
        self._timer.start()
        document.look(document.camera.centred_on(cell[0] + HALF, cell[1] + HALF))
        self._canvas.update()

    def _paint(self, painter: QPainter, document: Document) -> None:
        number, cell = self._target
        if self._timer.isActive() and number == document.number:
            radius = document.camera.cell_size * 0.7 + 6
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(self._accent()), 2))
            painter.drawEllipse(QPointF(*document.camera.middle_of(*cell)), radius, radius)
