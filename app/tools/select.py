"""Selecting by rectangle, by lasso and by a click on an object, and dragging what is selected."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.colours import ghost_colours, tint, translucent
from app.canvas.painting import draw_outline, screen_rect
from app.model import selecting
from app.model.document import Document
from app.model.edits import Cell
from app.model.scene import Scene, Selection
from app.model.selecting import Carrier
from app.text import short, translate
from app.tools.figures import spanned
from app.tools.tool import Pointer, Tool
from engine.geometry import Rect

if TYPE_CHECKING:
    from app.tools.toolbox import Toolbox
    from engine.pattern import Pattern

HANDLE_SIZE = 7  # pixels
CLICK_SLACK = 3  # pixels that a click may slip before it is a drag
# A handle is the side that it holds: -1 for the left or top, 1 for the right or bottom, 0 for neither.
HANDLES = [(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1) if across or down]


class SelectionLayer:
    """Shows the selection, whichever tool is in use."""

    def __init__(self, box: Toolbox) -> None:
        self._box = box
        self._picture = box.new_picture()

    def __call__(self, painter: QPainter, document: Document) -> None:
        selection, camera, accent = document.selection, document.camera, self._box.theme.colours.accent
        if selection and selection.mask is not None:
            self._picture.draw(painter, camera, selection.mask, selection.rect, tint(accent, 0.22))
            draw_outline(painter, camera, selection.rect, accent, dashed=True)
            return
        self._picture.clear()
        if selection:
            painter.fillRect(screen_rect(camera, selection.rect), translucent(accent, 0.14))
            draw_outline(painter, camera, selection.rect, accent)


class _Gesture(Enum):
    OUTLINING = auto()
    RESIZING = auto()
    MOVING = auto()


class SelectingTool(Tool):
    """A subclass says what a drag outside the selection outlines."""

    options = ("selection",)
    needs_aim = False
    follows_pixels = True

    def __init__(self, box: Toolbox, carrier: Carrier) -> None:
        super().__init__(box)
        self.anchor = (0, 0)
        self._carrier = carrier
        self._gesture: _Gesture | None = None
        self._before: Selection | None = None
        self._pressed_at = QPointF()
        self._dragged = False
        self._handle = self._shift = (0, 0)
        self._lifted: Pattern | None = None
        self._picture = box.new_picture()

    def outline_to(self, cell: Cell) -> None:
        raise NotImplementedError

    def finish_outline(self, *, keep: bool) -> None: ...

    def hint(self) -> str:
        selection = self.document.selection
        if self._gesture is _Gesture.MOVING and self._dragged:
            return translate("Tools", "By {x}, {y}").format(x=short(self._shift[0]), y=short(self._shift[1]))
        if selection is None:
            return translate("Tools", "Drag to select an area, or click an object.")
        x, y, width, height = map(short, selection.rect)
        text = translate("Tools", "{width} by {height} at {x}, {y}. Drag to move, with Ctrl to copy.")
        return text.format(x=x, y=y, width=width, height=height)

    def cursor(self) -> Qt.CursorShape:
        shape = Qt.CursorShape
        gesture, (across, down) = self._gesture, self._handle
        if self.box.held is not self and self.box.pointer:
            gesture, (across, down) = self._gesture_at(self.box.pointer)
        if gesture is not _Gesture.RESIZING:
            return shape.SizeAllCursor if gesture is _Gesture.MOVING else shape.CrossCursor
        if across and down:
            return shape.SizeFDiagCursor if across == down else shape.SizeBDiagCursor
        return shape.SizeHorCursor if across else shape.SizeVerCursor

    def press(self, pointer: Pointer) -> None:
        self._gesture, self._handle = self._gesture_at(pointer)
        self._before, self._pressed_at, self._dragged = self.document.selection, pointer.position, False
        self.anchor, self._shift, self._lifted = pointer.cell, (0, 0), None
        self._picture.clear()

    def drag(self, pointer: Pointer) -> None:
        slipped = (pointer.position - self._pressed_at).manhattanLength() > CLICK_SLACK
        if not self._dragged and slipped and pointer.cell != self.anchor:
            self._dragged = True
            if self._gesture is _Gesture.MOVING:
                self._lift()
        if not self._dragged:
            return
        dx, dy = pointer.cell[0] - self.anchor[0], pointer.cell[1] - self.anchor[1]
        if self._gesture is _Gesture.MOVING:
            self._shift = (dx, dy) if not pointer.shift else (dx, 0) if abs(dx) > abs(dy) else (0, dy)
        elif self._gesture is _Gesture.RESIZING and self._before:
            self.select_rect(_resized(self._before.rect, self._handle, dx, dy))
        else:
            self.outline_to(pointer.cell)

    def release(self, pointer: Pointer) -> None:
        gesture, self._gesture = self._gesture, None
        if not self._dragged:
            self._click(pointer)
        elif gesture is _Gesture.OUTLINING:
            self.finish_outline(keep=True)
        elif gesture is _Gesture.MOVING and self._before and self._shift != (0, 0):
            name = translate("Undo", "Copy the selection") if pointer.copying else translate("Undo", "Move")
            self.document.edit(name, self._carrier.move(*self._shift, copy=pointer.copying))
            self.document.expect_selection(self._before.translated(*self._shift))
        self.document.when_applied(self._put_down)

    def cancel(self) -> None:
        self._gesture = self._lifted = None
        self.finish_outline(keep=False)
        self.document.select(self._before)

    def select_rect(self, rect: Rect) -> None:
        present, on_grid = self.document.selection, self.document.rule.topology.clip(rect)
        if present is None or present.mask is not None or present.rect != on_grid:
            self.document.select(Selection(on_grid) if on_grid else None)

    def paint(self, painter: QPainter) -> None:
        camera, colours = self.document.camera, self.box.theme.colours
        if self._before and self._lifted is not None:
            ink = ghost_colours(self.document.rule, colours)
            self._picture.draw(painter, camera, self._lifted, self._before.rect, ink, self._shift)
        if self._before and self._gesture is _Gesture.MOVING and self._dragged:
            draw_outline(painter, camera, self._before.rect.translated(*self._shift), colours.accent, dashed=True)
            return
        painter.setPen(QPen(QColor(colours.accent), 1))
        painter.setBrush(QColor(colours.raised))
        for square in self._handles().values():
            painter.drawRect(square)

    def _handles(self) -> dict[Cell, QRectF]:
        selection = self.document.selection
        if selection is None or selection.mask is not None:
            return {}
        area = screen_rect(self.document.camera, selection.rect, smallest=2 * HANDLE_SIZE)
        square = QRectF(-(HANDLE_SIZE // 2), -(HANDLE_SIZE // 2), HANDLE_SIZE - 1, HANDLE_SIZE - 1)
        roomy_across, roomy_down = area.width() > 4 * HANDLE_SIZE, area.height() > 4 * HANDLE_SIZE
        return {
            (across, down): square.translated(area.center() + QPointF(across * area.width(), down * area.height()) / 2)
            for across, down in HANDLES
            if (across or roomy_across) and (down or roomy_down)
        }

    def _gesture_at(self, pointer: Pointer) -> tuple[_Gesture, Cell]:
        for handle, square in self._handles().items():
            if square.adjusted(-1, -1, 1, 1).contains(pointer.position):
                return _Gesture.RESIZING, handle
        selection = self.document.selection
        inside = selection and screen_rect(self.document.camera, selection.rect, smallest=8).contains(pointer.position)
        return _Gesture.MOVING if inside else _Gesture.OUTLINING, (0, 0)

    def _click(self, pointer: Pointer) -> None:
        if pointer.shift and self._before:
            self.select_rect(self._before.rect.union(Rect(*pointer.cell, 1, 1)))
        else:
            reach = int(CLICK_SLACK / self.document.camera.scale)
            self.document.reselect(lambda scene: selecting.object_near(scene, pointer.cell, reach))

    def _lift(self) -> None:
        def show(cells: Pattern) -> None:
            if self._gesture is _Gesture.MOVING and self._before is selection:
                self._lifted = cells
                self.box.repainted.emit()

        scene, selection = self.document.read(), self._before
        self.box.jobs.start(None, lambda _: scene.result().selected, show, needs="editing")

    def _put_down(self) -> None:
        if self._gesture is None:
            self._lifted = None


class Select(SelectingTool):
    name = "select"
    keys = ("F4",)

    def title(self) -> str:
        return translate("Tools", "Select")

    def outline_to(self, cell: Cell) -> None:
        self.select_rect(spanned(self.anchor, cell))


class Lasso(SelectingTool):
    name = "lasso"
    keys = ("Shift+F4",)
    _corners: tuple[Cell, ...] = ()

    def title(self) -> str:
        return translate("Tools", "Lasso")

    def outline_to(self, cell: Cell) -> None:
        if self._corners[-1:] != (cell,):
            self._corners = (*(self._corners or (self.anchor,)), cell)

    def finish_outline(self, *, keep: bool) -> None:
        corners, self._corners = self._corners, ()

        def enclose(_: Scene) -> Selection | None:
            from app.model.regions import lassoed

            return lassoed(corners)

        if keep:
            self.document.reselect(enclose)

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        camera, accent = self.document.camera, self.box.theme.colours.accent
        middle = QPointF(camera.cell_size, camera.cell_size) / 2
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(accent), 1.5))
        painter.setBrush(translucent(accent, 0.14))
        painter.drawPolygon([QPointF(*camera.to_screen(*corner)) + middle for corner in self._corners])


def _resized(rect: Rect, handle: Cell, dx: int, dy: int) -> Rect:
    across, down = handle
    first = rect.x + dx * (across < 0), rect.y + dy * (down < 0)
    return spanned(first, (rect.right - 1 + dx * (across > 0), rect.bottom - 1 + dy * (down > 0)))
