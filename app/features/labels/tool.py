"""Adds, moves, reshapes and removes labels, arrows and outlines."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.tool import Pointer, Tool
from app.canvas.toolbox import Toolbox
from app.features.labels import reshaping
from app.features.labels.editor import AnnotationEditor
from app.features.labels.overlay import AnnotationOverlay
from app.features.labels.painting import REACH, AnnotationPainter, Target
from app.text import translate
from engine.annotations import writing
from engine.annotations.layout import Layout, Moment
from engine.geometry import Cell
from engine.shows.annotations import Annotation, Arrow, Label, Point, Polygon

CLICK_SLACK = 3  # pixels that a click may slip before it is a drag
HANDLE_RADIUS = 4

AskForText = Callable[[str, Callable[[str], object]], object]  # the text so far, and what to do with the new


class _Grip(NamedTuple):
    number: int
    annotation: Annotation  # as it was when it was pressed
    corner: int | None  # None if it is held as a whole


class LabelTool(Tool):
    name = "label"
    keys = ("F8",)
    options = ("annotation_kind", "annotation_colour", "annotation_time")
    needs_aim = False
    takes_right_button = True
    follows_pixels = True

    def __init__(
        self, box: Toolbox, overlay: AnnotationOverlay, editor: AnnotationEditor, ask_for_text: AskForText
    ) -> None:
        super().__init__(box)
        self.draws: type[Annotation] = Arrow  # what a drag over empty space makes
        self._overlay = overlay
        self._editor = editor
        self._ask_for_text = ask_for_text
        self._held: _Grip | None = None
        self._pressed: Pointer | None = None
        self._pressed_place: Point = Fraction(0), Fraction(0)
        self._drag: object = None
        self._sketch: Annotation | None = None

    def title(self) -> str:
        return translate("Tools", "Label")

    def hint(self) -> str:
        if self._pointed_at():
            return translate("Labels", "Drag to move or reshape it. Right-click to remove it.")
        return translate("Labels", "Click to add a label, or drag to draw.")

    def cursor(self) -> Qt.CursorShape:
        if self._sketch:
            return Qt.CursorShape.CrossCursor
        return Qt.CursorShape.SizeAllCursor if self._pointed_at() else Qt.CursorShape.IBeamCursor

    def press(self, pointer: Pointer) -> None:
        self._overlay.shown = True
        self._pressed, self._pressed_place, self._drag = pointer, self._place_at(pointer.position), None
        self._held = None
        if target := self._target_at(pointer.position):
            annotation = self._overlay.annotations[target.number]
            corner = None if annotation.style.angle else _corner_at(target, pointer.position)
            self._held = _Grip(target.number, annotation, corner)
        self._editor.select(target.number if target else None)

    def drag(self, pointer: Pointer) -> None:
        if not (pressed := self._pressed) or pressed.secondary:
            return
        if self._drag is None and (pointer.position - pressed.position).manhattanLength() > CLICK_SLACK:
            self._drag = object()
        if self._drag and self._held:
            self._pull(self._held, pointer)
        elif self._drag:
            self._sketch = self._sketched(pressed.cell, pointer)

    def release(self, pointer: Pointer) -> None:
        sketch, held, self._sketch = self._sketch, self._held, None
        if self._drag:
            if sketch:
                self._editor.add(sketch)
        elif held and pointer.secondary:
            self._editor.remove(held.number)
        elif held and isinstance(held.annotation, Label):
            self._ask_for_text(held.annotation.text, lambda text: self._editor.retype(held.number, text))
        elif not (held or pointer.secondary):
            self._ask_for_text("", self._add_label)

    def cancel(self) -> None:
        self._sketch = None

    def paint(self, painter: QPainter) -> None:
        if self._sketch:
            self._paint_sketch(painter, self._sketch)
            return
        selected = self._editor.selected if self._overlay.shown else None
        for target in (self._pointed_at(), None if selected is None else self._overlay.target_of(selected)):
            if target:
                self._paint_handles(painter, target, is_selected=target.number == selected)

    def _paint_sketch(self, painter: QPainter, sketch: Annotation) -> None:
        layout = Layout(writing.with_added((), sketch)[0], self.document.rule.topology)
        moment = Moment(sketch.style.period.last if sketch.style.period else 0, {})
        AnnotationPainter(layout).paint(painter, self.document.camera, moment, self.box.appearances.current.paper)

    def _paint_handles(self, painter: QPainter, target: Target, *, is_selected: bool) -> None:
        accent = QColor(self.box.theme.colours.accent)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(accent, 2 if is_selected else 1))
        if not target.corners:
            painter.strokePath(target.body, painter.pen())
        painter.setBrush(accent if is_selected else QColor(self.box.appearances.current.paper.background))
        for corner in target.corners:
            painter.drawEllipse(corner, HANDLE_RADIUS, HANDLE_RADIUS)

    def _pointed_at(self) -> Target | None:
        return self._target_at(self.box.pointer.position) if self.box.pointer and self._overlay.shown else None

    def _target_at(self, position: QPointF) -> Target | None:
        """Returns the topmost annotation there, unless the selected one has a corner beneath it."""
        targets, selected = self._overlay.targets_at(position), self._editor.selected
        held = None if selected is None else self._overlay.target_of(selected)
        return held if held and _corner_at(held, position) is not None else next(targets, None)

    def _place_at(self, position: QPointF) -> Point:
        """Returns the place to half a cell, as annotations count it: the middle of a cell has its coordinates."""
        x, y = self.document.camera.place_at(position.x(), position.y())
        return Fraction(round(2 * x) - 1, 2), Fraction(round(2 * y) - 1, 2)

    def _pull(self, grip: _Grip, pointer: Pointer) -> None:
        (from_x, from_y), (to_x, to_y) = self._pressed_place, self._place_at(pointer.position)
        points, dx, dy = grip.annotation.points, to_x - from_x, to_y - from_y
        if grip.corner is None:
            points = reshaping.moved(points, dx, dy)
        else:
            points = reshaping.with_corner_moved(points, grip.corner, dx, dy, alone=pointer.shift)
        if len(points) == 1 or len(set(points)) > 1:  # a line of no length could not be found again
            self._editor.place(grip.number, points, self._drag)

    def _sketched(self, first: Cell, pointer: Pointer) -> Annotation | None:
        if self.draws is Polygon:
            return self._editor.new(
                Polygon, reshaping.outline_of(first, pointer.cell, self.document.camera.lattice.span)
            )
        tail, head = self._pressed_place, self._place_at(pointer.position)
        return None if tail == head else self._editor.new(Arrow, (tail, head))

    def _add_label(self, text: str) -> None:
        if text.strip():
            self._editor.add(self._editor.new(Label, [self._pressed_place], text=text))


def _corner_at(target: Target, position: QPointF) -> int | None:
    distances = [(corner - position).manhattanLength() for corner in target.corners]
    return distances.index(min(distances)) if distances and min(distances) <= 2 * REACH else None
