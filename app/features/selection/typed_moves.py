"""Moves the selected cells, or a floating paste, by a typed offset or to a typed position."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from app.canvas.guide import Landing
from app.canvas.paste import FloatingPaste
from app.features.selection.carrier import Carrier
from app.model import numbers, wording
from app.model.scene import Scene
from app.runtime.document import Document
from app.text import translate
from app.widgets.form_dialog import Entry, EntryDialog
from engine.geometry import Cell, Rect, between
from engine.lattice import SQUARES, Lattice
from engine.system.work import Work

Shift = Callable[[Cell, Rect], Cell]  # gives the move that two typed numbers ask of a box


def _by(offset: Cell, _box: Rect) -> Cell:
    return offset


def _to(corner: Cell, box: Rect) -> Cell:
    return between(box[:2], corner)


class TypedMoves:
    def __init__(self, window: QWidget, paste: FloatingPaste, carrier: Carrier) -> None:
        self._window, self._paste, self._carrier = window, paste, carrier
        self._last_offset = ""

    def ask_for_offset(self) -> None:
        def remember() -> None:
            self._last_offset = dialog.field.text()

        title, label = translate("Moving", "Move by an offset"), translate("Moving", "Right and down")
        dialog = self._ask(title, label, self._last_offset, _by)
        dialog.accepted.connect(remember)

    def ask_for_position(self) -> None:
        box = self._box_of(self._paste.document)
        title, label = translate("Moving", "Move to a position"), translate("Moving", "Top-left x and y")
        self._ask(title, label, f"{box.x} {box.y}" if box else "", _to)

    def _ask(self, title: str, label: str, text: str, shift: Shift) -> EntryDialog[Cell]:
        document, paste = self._paste.document, self._paste
        dialog = EntryDialog(self._window, title, label, text, partial(self._read, document, shift))
        if paste.floating:
            dialog.ask(lambda typed: paste.when_ready(partial(self._move_paste, partial(shift, typed))))
        else:
            dialog.ask(lambda typed: self._move_selection(document, partial(shift, typed)))
        return dialog

    def _box_of(self, document: Document) -> Rect | None:
        """Returns the box that would move, unless that is not known yet."""
        if self._paste.floating:
            shown = self._paste.shown
            return shown.ghost.box.translated(*shown.offset) if shown else None
        return document.selection.rect if document.selection else None

    def _lattice_of(self, document: Document) -> Lattice:
        """Returns the lattice whose moves are allowed. Letters and pictures may go anywhere."""
        ghost = self._paste.ghost
        return SQUARES if ghost and ghost.generation is None else document.rule.lattice

    def _read(self, document: Document, shift: Shift, text: str) -> Entry[Cell]:
        typed, box = numbers.place(text), self._box_of(document)
        if typed is None:
            return Entry(None, translate("GoTo", "Two numbers, such as -120 45, or 1e9 2^40."))
        if box is None:
            return Entry(typed, "")
        wanted = shift(typed, box)
        allowed = self._lattice_of(document).shift_near(*wanted)
        moved = box.translated(*allowed)
        on_grid = document.rule.topology.clip(moved)
        if on_grid is None:
            return Entry(None, translate("Moving", "That is outside the grid."), is_error=True)
        where = translate("Moving", "Its top-left corner goes to {place}.")
        sentences = [where.format(place=wording.place(moved.x, moved.y))]
        if allowed != wanted:
            sentences.append(translate("Paste", "That is the nearest place where it behaves as it did."))
        if on_grid != moved:
            sentences.append(translate("Moving", "Cells that land outside the grid will be lost."))
        return Entry(typed, " ".join(sentences), is_error=on_grid != moved)

    def _move_paste(self, shift: Callable[[Rect], Cell]) -> None:
        """Moves it from where it is shown, which may be where it has snapped, and pins it so that it stays."""
        document = self._paste.document
        if shown := self._paste.shown:
            ghost, (x, y) = shown
            dx, dy = self._lattice_of(document).shift_near(*shift(ghost.box.translated(x, y)))
            self._paste.pin(Landing(ghost, (x + dx, y + dy)))
            self._keep_in_sight(document)

    def _move_selection(self, document: Document, shift: Callable[[Rect], Cell]) -> None:
        def move(scene: Scene, work: Work) -> Scene:
            allowed = scene.state.rule.lattice.shift_near(*shift(scene.selection.rect)) if scene.selection else (0, 0)
            return self._carrier.move(*allowed)(scene, work) if any(allowed) else scene

        document.edit(translate("Undo", "Move"), move)
        document.when_applied(partial(self._keep_in_sight, document))

    def _keep_in_sight(self, document: Document) -> None:
        box, camera = self._box_of(document), document.camera
        if box and not camera.visible.intersection(box):
            document.look(camera.brought_to(box))
