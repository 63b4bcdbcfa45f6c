"""Line, rectangle and ellipse. What is previewed and what is drawn are one Pattern, made off the GUI thread."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from app.canvas.colours import tint
from app.model import edits
from app.model.edits import Cell, pattern_class
from app.text import translate
from app.tools import figures
from app.tools.drawing_tool import DrawingTool
from app.tools.tool import Pointer
from engine.geometry import Rect

if TYPE_CHECKING:
    from app.tools.toolbox import Toolbox
    from engine.pattern import Pattern


class Shape(DrawingTool):
    options: tuple[str, ...] = ("state", "size", "filled", "symmetry")

    def __init__(self, box: Toolbox) -> None:
        super().__init__(box)
        self._anchor = self._reach = (0, 0)  # the reach is from the anchor to the pointer
        self._erasing = self._previewing = False
        self._gesture: object = None
        self._preview: tuple[Pattern, Rect | None] | None = None
        self._picture = box.new_picture()

    def outline(self, reach: Cell) -> Iterable[Cell]:
        raise NotImplementedError

    def interior(self, rect: Rect) -> Pattern:
        return pattern_class().empty()

    def constrained(self, dx: int, dy: int) -> Cell:
        side = max(abs(dx), abs(dy))
        return side if dx >= 0 else -side, side if dy >= 0 else -side

    def hint(self) -> str:
        if self.box.held is self:
            return f"{abs(self._reach[0]) + 1} \N{MULTIPLICATION SIGN} {abs(self._reach[1]) + 1}"
        return translate("Tools", "Drag to draw. Shift keeps it regular, and the right button erases.")

    def begin(self, pointer: Pointer) -> None:
        self.cancel()
        self._anchor, self._erasing, self._gesture = pointer.cell, pointer.secondary, object()
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        limit = figures.LONGEST - 1
        dx, dy = (max(-limit, min(limit, to - at)) for at, to in zip(self._anchor, pointer.cell, strict=True))
        self._reach = self.constrained(dx, dy) if pointer.shift else (dx, dy)
        self._update_preview()

    def release(self, pointer: Pointer) -> None:
        make, state, gesture = self._maker(), 0 if self._erasing else self.box.state, self._gesture
        self.document.edit(self.title(), lambda scene: edits.painted(scene, make(), state))
        self.document.when_applied(lambda: self.cancel() if gesture is self._gesture else None)

    def cancel(self) -> None:
        self._preview = self._gesture = None
        self._picture.clear()

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        if self._preview and (bounds := self._preview[1]):
            colours = self.box.theme.colours
            ink = tint(colours.danger if self._erasing else colours.accent, 0.7)
            self._picture.draw(painter, self.document.camera, self._preview[0], bounds, ink)

    def _maker(self) -> Callable[[], Pattern]:
        brush, anchor, reach = self.box.brush, self._anchor, self._reach

        def make() -> Pattern:
            figure = brush.traced(self.outline(reach))
            if brush.filled:
                figure |= self.interior(figures.spanned((0, 0), reach))
            return brush.mirrored(figure.translated(*anchor))

        return make

    def _update_preview(self) -> None:
        if self._previewing:
            return
        make, asked = self._maker(), (self._gesture, self._reach)

        def show(preview: tuple[Pattern, Rect | None]) -> None:
            self._previewing = False
            if self._gesture is asked[0]:
                self._preview = preview
                self.box.repainted.emit()
            if self._gesture and (self._gesture, self._reach) != asked:
                self._update_preview()

        self._previewing = True
        self.box.jobs.quick(lambda: (pattern := make(), pattern.bounds), show)


class Line(Shape):
    name = "line"
    keys = ("I",)
    options = DrawingTool.options

    def title(self) -> str:
        return translate("Tools", "Line")

    def outline(self, reach: Cell) -> Iterable[Cell]:
        return figures.line((0, 0), reach)

    def constrained(self, dx: int, dy: int) -> Cell:
        if min(abs(dx), abs(dy)) * 2 >= max(abs(dx), abs(dy)):
            return super().constrained(dx, dy)
        return (dx, 0) if abs(dx) > abs(dy) else (0, dy)


class Rectangle(Shape):
    name = "rectangle"
    keys = ("R",)

    def title(self) -> str:
        return translate("Tools", "Rectangle")

    def outline(self, reach: Cell) -> Iterable[Cell]:
        return figures.rectangle(figures.spanned((0, 0), reach))

    def interior(self, rect: Rect) -> Pattern:
        return pattern_class().rectangle(rect)


class Ellipse(Shape):
    name = "ellipse"
    keys = ("O",)

    def title(self) -> str:
        return translate("Tools", "Ellipse")

    def outline(self, reach: Cell) -> Iterable[Cell]:
        return figures.ellipse(figures.spanned((0, 0), reach))

    def interior(self, rect: Rect) -> Pattern:
        import numpy as np

        columns = np.arange(rect.width)
        from_edge = np.minimum(columns, columns[::-1])
        inside = from_edge >= np.array(figures.ellipse_insets(rect.width, rect.height))[:, None]
        return pattern_class().from_array(inside.view(np.uint8), rect.x, rect.y)
