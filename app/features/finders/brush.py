"""Holds the brush that paints marks for a finder, and the buttons that take it up. It changes no cell."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QToolButton

from app.canvas.cell_image import draw_cells
from app.canvas.colours import tint, translucent
from app.canvas.painting import fill_area
from app.canvas.tool import Pointer, Tool
from app.canvas.toolbox import Toolbox
from app.features.finders.marks import Mark, Stroke
from app.model import figures
from app.model.mirroring import Mirroring
from app.text import translate
from app.widgets.controls import describe
from engine.geometry import Cell, Rect

SWATCH_SIDE = 12  # logical pixels


class MarkBrush(Tool):
    name = "marks"
    options = ("size",)
    takes_right_button = True
    allows_names = False
    box: Toolbox

    def __init__(self, box: Toolbox, painted: Callable[[Stroke], object]) -> None:
        super().__init__(box)
        self._painted = painted
        self._mark = Mark.FREE
        self._stroke: Stroke | None = None
        self._first = self._last = (0, 0)

    def button(self, mark: Mark, title: str, tip: str) -> QToolButton:
        """Returns a button that takes up the brush with this mark, and that lays it down again."""

        def is_chosen() -> bool:
            return self.box.chosen is self and self._mark is mark

        def toggle() -> None:
            if is_chosen():
                self.lay_down()
            else:
                self._mark = mark
                self.box.choose(self)

        def colour() -> None:
            swatch = QPixmap(SWATCH_SIDE, SWATCH_SIDE)
            swatch.fill(QColor(mark.colour(self.box.theme.colours)))
            button.setIcon(swatch)

        button = describe(QToolButton(), title, tip)
        button.setText(f" {title}")  # the style leaves no gap after the swatch
        button.setCheckable(True)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(toggle)
        self.box.changed.connect(lambda: button.setChecked(is_chosen()))
        self.box.theme.changed.connect(colour)
        colour()
        return button

    def lay_down(self) -> None:
        """Goes back to the tool that was chosen before it."""
        if self.box.chosen is self:
            self.box.choose(self.box.previous)
        if self.box.previous is self:
            self.box.previous = self.box.chosen

    def title(self) -> str:
        return translate("Finders", "Paint for the finder")

    def hint(self) -> str:
        return translate("Finders", "Drag to paint, with Shift for a box. The right button wipes the paint off.")

    def press(self, pointer: Pointer) -> None:
        self._first = self._last = pointer.cell
        box = Rect(*pointer.cell, 1, 1) if pointer.shift else None
        self._stroke = Stroke(Mark.FREE if pointer.secondary else self._mark, box=box)
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        stroke, gap = self._stroke, Rect.spanning(self._last, pointer.cell)
        if stroke and stroke.box:
            self._stroke = stroke._replace(box=Rect.spanning(self._first, pointer.cell))
        elif stroke and max(gap.width, gap.height) <= figures.LONGEST:
            path = figures.line(self._last, pointer.cell, self.box.brush.lattice)
            self._stroke = stroke._replace(cells=stroke.cells | self._touched(path))
        self._last = pointer.cell

    def release(self, pointer: Pointer) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke:
            self._painted(stroke)

    def cancel(self) -> None:
        self._stroke = None

    def paint(self, painter: QPainter) -> None:
        if self._stroke:
            self.draw(painter, self._stroke)
        elif self.box.pointer:
            self.draw(painter, Stroke(self._mark, self._touched([self.box.pointer.cell])))

    def draw(self, painter: QPainter, stroke: Stroke) -> None:
        camera, colour, opacity = self.document.camera, stroke.mark.colour(self.box.theme.colours), stroke.mark.opacity
        if stroke.box:
            fill_area(painter, camera, stroke.box, translucent(colour, opacity))
        draw_cells(painter, camera, dict.fromkeys(stroke.cells, 1), tint(colour, opacity))

    def _touched(self, path: Iterable[Cell]) -> frozenset[Cell]:
        return frozenset(replace(self.box.brush, mirroring=Mirroring.NONE).touch(list(path)))
