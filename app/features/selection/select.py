"""Holds the tools that select by rectangle, by lasso or by a click on an object, and drag what is selected."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.colours import ghost_inks, translucent
from app.canvas.guide import Grip, Guide
from app.canvas.painting import draw_outline, screen_rect
from app.canvas.tool import Pointer, Proposal, Tool
from app.canvas.toolbox import Toolbox
from app.features.selection.carrier import Carrier
from app.model import figures, regions, selecting, wording
from app.model.ghost import Ghost
from app.model.scene import Selection
from app.runtime.jobs import Job
from app.text import short, translate, with_native_keys
from engine.edits import trails
from engine.geometry import Cell, Rect
from engine.pattern import Pattern

HANDLE_SIZE = 7  # pixels
MOST_GUIDED = 20_000  # cells, with their trails
CLICK_SLACK = 3  # pixels that a click may slip before it is a drag
# A handle is the side that it holds: -1 for the left or top, 1 for the right or bottom, 0 for neither.
HANDLES = [(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1) if across or down]


class _Gesture(Enum):
    OUTLINING = auto()
    RESIZING = auto()
    MOVING = auto()


class SelectingTool(Tool):
    """Selects, resizes and moves. A subclass says what a drag outside the selection outlines."""

    options = ("selection",)
    needs_aim = False
    follows_pixels = True

    def __init__(self, box: Toolbox, carrier: Carrier, guide: Callable[[], Guide]) -> None:
        super().__init__(box)
        self.anchor = (0, 0)
        self._carrier, self._guide = carrier, guide
        self._gesture: _Gesture | None = None
        self._before: Selection | None = None
        self._pressed_at = QPointF()
        self._dragged = False
        self._handle = self._shift = (0, 0)
        self._lifted: Pattern | None = None
        self._ghost: Ghost | None = None  # the lifted cells, if they are few enough to be guided
        self._has_modifier = False
        self._image, self._guided_image = box.new_image(), box.new_image()

    def outline_to(self, cell: Cell) -> None:
        raise NotImplementedError

    def finish_outline(self, *, keep: bool) -> None: ...

    def hint(self) -> str:
        selection = self.document.selection
        if self._gesture is _Gesture.MOVING and self._dragged:
            return translate("Tools", "Moved by {place}").format(place=wording.place(*self._shift))
        if selection is None:
            return translate("Tools", "Drag to select an area, or click an object.")
        x, y, width, height = selection.rect
        text = with_native_keys(translate("Tools", "{width} by {height} at {place}. Drag to move, with Ctrl to copy."))
        return text.format(place=wording.place(x, y), width=short(width), height=short(height))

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
        self.anchor, self._shift, self._lifted, self._ghost = pointer.cell, (0, 0), None, None
        self._image.clear()
        self._guided_image.clear()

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
            shift = figures.along_an_axis(dx, dy, self.document.camera.lattice) if pointer.shift else (dx, dy)
            self._shift = self.document.rule.lattice.shift_near(*shift)
            self._has_modifier = pointer.shift or pointer.copying
        elif self._gesture is _Gesture.RESIZING and self._before:
            self.select_rect(_resized(self._before.rect, self._handle, dx, dy))
        else:
            self.outline_to(pointer.cell)

    def release(self, pointer: Pointer) -> None:
        if self._guide().landing:
            self.document.edit(translate("Undo", "Move"), self._guide().placing(self._carrier.move(*self._shift)))
            self._guide().placed()
            self._gesture = self._lifted = None
            return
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

    def proposal(self) -> Proposal | None:
        if self._gesture is not _Gesture.MOVING or not self._dragged:
            return None
        copy = bool(self.box.pointer and self.box.pointer.copying)
        guide, plain = self._guide(), self._carrier.rehearse_move(*self._shift, copy=copy)
        return Proposal((self._before, self._shift, copy, guide.landing), guide.placing(plain), self._shift)

    def grip(self) -> Grip | None:
        if self._gesture is not _Gesture.MOVING or self._ghost is None or self._before is None:
            return None
        corner, pointer = self._before.rect.translated(*self._shift), Rect(*self.anchor, 1, 1).translated(*self._shift)
        lifted = None if self.box.pointer and self.box.pointer.copying else self._before
        return Grip(self._ghost, (corner.x, corner.y), (pointer.x, pointer.y), not self._has_modifier, lifted)

    def paint(self, painter: QPainter) -> None:
        camera, colours = self.document.camera, self.box.theme.colours
        ink = ghost_inks(self.box.appearances.current, colours.accent)
        if landing := self._guide().landing:
            ghost, offset = landing
            self._guided_image.draw(painter, camera, ghost.pattern, ghost.box, ink, offset)
            draw_outline(painter, camera, ghost.box.translated(*offset), colours.accent, dashed=True)
            return
        if self._before and self._lifted is not None:
            self._image.draw(painter, camera, self._lifted, self._before.rect, ink, self._shift)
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
        camera, (x, y, width, height) = self.document.camera, selection.rect
        area = screen_rect(camera, selection.rect, smallest=2 * HANDLE_SIZE)
        square = QRectF(-(HANDLE_SIZE // 2), -(HANDLE_SIZE // 2), HANDLE_SIZE - 1, HANDLE_SIZE - 1)
        roomy_across, roomy_down = area.width() > 4 * HANDLE_SIZE, area.height() > 4 * HANDLE_SIZE

        def place(across: int, down: int) -> QPointF:
            if camera.lattice.lean and roomy_across:
                along, below = Fraction((1 + across) * width, 2), Fraction((1 + down) * height, 2)
                return QPointF(*camera.to_screen(x + along, y + below))
            return area.center() + QPointF(across * area.width(), down * area.height()) / 2

        return {
            (across, down): square.translated(place(across, down))
            for across, down in HANDLES
            if (across or roomy_across) and (down or roomy_down)
        }

    def _gesture_at(self, pointer: Pointer) -> tuple[_Gesture, Cell]:
        for handle, square in self._handles().items():
            if square.adjusted(-1, -1, 1, 1).contains(pointer.position):
                return _Gesture.RESIZING, handle
        return _Gesture.MOVING if self.box.is_on_selection(pointer) else _Gesture.OUTLINING, (0, 0)

    def _click(self, pointer: Pointer) -> None:
        if pointer.shift and self._before:
            self.select_rect(self._before.rect.union(Rect(*pointer.cell, 1, 1)))
        else:
            reach = int(CLICK_SLACK / self.document.camera.scale)
            self.document.reselect(lambda scene, work: selecting.object_near(scene, pointer.cell, reach, work))

    def _lift(self) -> None:
        def show(lifted: tuple[Pattern, Ghost | None]) -> None:
            if self._gesture is _Gesture.MOVING and self._before is selection:
                self._lifted, self._ghost = lifted
                self.box.repainted.emit()

        def lift(_: Job) -> tuple[Pattern, Ghost | None]:
            cells, state = scene.result().selected, scene.result().state
            ghost = Ghost.of(replace(state, pattern=cells), selection) if 0 < cells.population <= MOST_GUIDED else None
            return cells if is_near else trails.solid(cells, state.rule), ghost

        scene, selection, is_near = self.document.read(), self._before, self.document.camera.can_aim
        self.box.jobs.start(None, lift, show, needs="editing")

    def _put_down(self) -> None:
        if self._gesture is None:
            self._lifted = None


class Select(SelectingTool):
    name = "select"
    keys = ("F4",)

    def title(self) -> str:
        return translate("Tools", "Select")

    def outline_to(self, cell: Cell) -> None:
        self.select_rect(Rect.spanning(self.anchor, cell))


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
        if keep:
            self.document.reselect(lambda _scene, _work: regions.lassoed(corners))

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        camera, accent = self.document.camera, self.box.theme.colours.accent
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(accent), 1.5))
        painter.setBrush(translucent(accent, 0.14))
        painter.drawPolygon([QPointF(*camera.middle_of(*corner)) for corner in self._corners])


def _resized(rect: Rect, handle: Cell, dx: int, dy: int) -> Rect:
    across, down = handle
    first = rect.x + dx * (across < 0), rect.y + dy * (down < 0)
    return Rect.spanning(first, (rect.right - 1 + dx * (across > 0), rect.bottom - 1 + dy * (down > 0)))
