"""Adds, moves, retypes and removes labels."""

from collections.abc import Callable
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.canvas.tool import Pointer, Tool
from app.canvas.toolbox import Toolbox
from app.features.labels.overlay import LabelOverlay
from app.text import translate
from engine.shows import viewer_script
from engine.shows.viewer_script import Label

CLICK_SLACK = 3  # pixels that a click may slip before it is a drag

AskForText = Callable[[str, Callable[[str], object]], object]  # the text so far, and what to do with the new


class LabelTool(Tool):
    name = "label"
    keys = ("F8",)
    needs_aim = False
    takes_right_button = True
    follows_pixels = True

    def __init__(self, box: Toolbox, overlay: LabelOverlay, ask_for_text: AskForText) -> None:
        super().__init__(box)
        self._overlay = overlay
        self._ask_for_text = ask_for_text
        self._held: tuple[int, Label] | None = None  # its index, and itself as it was when it was pressed
        self._pressed_at = QPointF()
        self._drag: object = None

    def title(self) -> str:
        return translate("Tools", "Label")

    def hint(self) -> str:
        return translate("Labels", "Click to add a label or change one. Drag to move it, and right-click to remove it.")

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.IBeamCursor if self._pointed_at() is None else Qt.CursorShape.SizeAllCursor

    def press(self, pointer: Pointer) -> None:
        self._overlay.shown = True
        found = self._overlay.label_at(pointer.position)
        self._held = (found[0], self._overlay.labels[found[0]]) if found else None
        self._pressed_at, self._drag = pointer.position, None

    def drag(self, pointer: Pointer) -> None:
        if self._drag is None and (pointer.position - self._pressed_at).manhattanLength() > CLICK_SLACK:
            self._drag = object()
        if self._drag and self._held:
            (index, label), (from_x, from_y) = self._held, self._place_at(self._pressed_at)
            to_x, to_y = self._place_at(pointer.position)
            self._change(index, label.x + to_x - from_x, label.y + to_y - from_y, label.text)

    def release(self, pointer: Pointer) -> None:
        if self._drag:
            return
        if self._held is None:
            if not pointer.secondary:
                self._add(*self._place_at(pointer.position))
            return
        index, label = self._held
        if pointer.secondary:
            self._change(index, label.x, label.y, "")
        else:
            self._ask_for_text(label.text, lambda text: self._change(index, label.x, label.y, text))

    def paint(self, painter: QPainter) -> None:
        if found := self._pointed_at():
            painter.setPen(QColor(self.box.theme.colours.accent))
            painter.drawRect(found[1].toRect())

    def _pointed_at(self) -> tuple[int, QRectF] | None:
        return self._overlay.label_at(self.box.pointer.position) if self.box.pointer else None

    def _place_at(self, position: QPointF) -> tuple[Fraction, Fraction]:
        """Returns the place to half a cell, as labels count it: the middle of a cell has its coordinates."""
        x, y = self.document.camera.place_at(position.x(), position.y())
        return Fraction(round(2 * x) - 1, 2), Fraction(round(2 * y) - 1, 2)

    def _add(self, x: Fraction, y: Fraction) -> None:
        def add(text: str) -> None:
            if text.strip():
                self._overlay.rewrite(viewer_script.with_new_label(self._overlay.comments, x, y, zoom, text))

        zoom = self.document.camera.scale / Fraction(self.document.camera.ratio)
        self._ask_for_text("", add)

    def _change(self, index: int, x: Fraction, y: Fraction, text: str) -> None:
        """Changes a label, or removes it if it has no text."""
        comments, labels = self._overlay.comments, self._overlay.labels
        if index >= len(labels):  # an undo has taken it away
            return
        label = labels[index]
        if text.strip():
            changed = viewer_script.with_label_changed(comments, label, x, y, text)
        else:
            changed = viewer_script.without_labels(comments, lambda each: each.spans == label.spans)
        if changed != comments:
            self._overlay.rewrite(changed, self._drag)
