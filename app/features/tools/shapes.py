"""Holds the line, the rectangle and the ellipse. Preview and edit share one Pattern, made off the GUI thread."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QPainter

from app.canvas.colours import tint
from app.canvas.tool import Pointer
from app.canvas.toolbox import Toolbox
from app.features.tools.drawing_tool import DrawingTool
from app.model import edits, figures, regions
from app.model.brush import Brush
from app.text import translate
from engine.geometry import Cell, Rect
from engine.pattern import Pattern
from engine.system.work import Work


class ShapeTool(DrawingTool):
    options: tuple[str, ...] = ("state", "size", "filled", "symmetry")

    def __init__(self, box: Toolbox) -> None:
        super().__init__(box)
        self._anchor = self._reach = (0, 0)  # the reach is from the anchor to the pointer
        self._erasing = self._previewing = False
        self._gesture: object = None
        self._preview: tuple[Pattern, Rect | None] | None = None
        self._image = box.new_image()

    def figure(self, reach: Cell, brush: Brush, work: Work) -> Pattern:
        """Returns the figure's cells, from the cell (0, 0) to `reach`."""
        raise NotImplementedError

    def constrained(self, dx: int, dy: int) -> Cell:
        return figures.squared(dx, dy)

    def hint(self) -> str:
        if self.box.held is self:
            return f"{abs(self._reach[0]) + 1} \N{MULTIPLICATION SIGN} {abs(self._reach[1]) + 1}"
        return translate(
            "Tools", "Drag to draw. Hold Shift for a straight line, square or circle. The right button erases."
        )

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
        self.document.edit(self.title(), lambda scene, work: edits.painted(scene, make(work), state))
        self.document.when_applied(lambda: self.cancel() if gesture is self._gesture else None)

    def cancel(self) -> None:
        self._preview = self._gesture = None
        self._image.clear()

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        if self._preview and (bounds := self._preview[1]):
            colours = self.box.theme.colours
            ink = tint(colours.danger if self._erasing else colours.accent, 0.7)
            self._image.draw(painter, self.document.camera, self._preview[0], bounds, ink)

    def _maker(self) -> Callable[[Work], Pattern]:
        brush, anchor, reach = self.box.brush, self._anchor, self._reach
        from_anchor = replace(brush, lattice=brush.lattice.seen_from(*anchor))
        return lambda work: brush.mirrored(self.figure(reach, from_anchor, work).translated(*anchor), work)

    def _update_preview(self) -> None:
        if self._previewing:
            return
        make, asked = self._maker(), (self._gesture, self._reach)

        def show(preview: tuple[Pattern, Rect | None] | None) -> None:
            self._previewing = False
            if self._gesture is asked[0]:
                self._preview = preview
                self.box.repainted.emit()
            if self._gesture and (self._gesture, self._reach) != asked:
                self._update_preview()

        self._previewing = True
        # If it cannot be made, the edit will say why.
        self.box.jobs.quick(lambda work: (pattern := make(work), pattern.bounds), show, lambda _: show(None))


class LineTool(ShapeTool):
    name = "line"
    keys = ("I",)
    options = DrawingTool.options

    def title(self) -> str:
        return translate("Tools", "Line")

    def figure(self, reach: Cell, brush: Brush, work: Work) -> Pattern:
        return regions.traced(figures.line((0, 0), reach, brush.lattice), brush)

    def constrained(self, dx: int, dy: int) -> Cell:
        return figures.straightened(dx, dy, self.box.brush.lattice)


class RectangleTool(ShapeTool):
    name = "rectangle"
    keys = ("R",)

    def title(self) -> str:
        return translate("Tools", "Rectangle")

    def figure(self, reach: Cell, brush: Brush, work: Work) -> Pattern:
        edge = regions.traced(figures.outline(figures.rectangle(reach), brush.lattice), brush)
        return edge | Pattern.rectangle(Rect.spanning((0, 0), reach)) if brush.filled else edge


class EllipseTool(ShapeTool):
    name = "ellipse"
    keys = ("O",)

    def title(self) -> str:
        return translate("Tools", "Ellipse")

    def figure(self, reach: Cell, brush: Brush, work: Work) -> Pattern:
        rows = figures.ellipse(reach, brush.lattice)
        edge = regions.traced(figures.outline(rows, brush.lattice), brush)
        return edge | regions.filled(rows, work) if brush.filled else edge

    def constrained(self, dx: int, dy: int) -> Cell:
        return figures.squared_on_screen(dx, dy, self.box.brush.lattice)
