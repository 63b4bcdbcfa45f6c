"""Pastes at once and by coordinates: in place, at an offset from there, or at the selection."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from app.canvas.paste import FloatingPaste
from app.features.clipboard.clipboard import Clipboard
from app.features.clipboard.clipping import Clipping, Fetch
from app.model import wording
from app.model.ghost import Ghost, PasteMode
from app.model.scene import Scene, Selection
from app.runtime.document import Document
from app.runtime.mailbox import Mailbox
from app.runtime.notices import Level, Notice
from app.text import short, translate
from engine.edits import trails
from engine.errors import PatternError
from engine.geometry import Cell, Rect, between
from engine.system.work import Work

Aim = Callable[[Clipping, Scene], Cell | None]  # gives the offset that is wanted for the ghost, if there is one


class _Landed(NamedTuple):
    """Says what came of a paste."""

    ghost: Ghost
    mode: PasteMode
    corner: Cell
    area: Rect | None  # as much of its box as is on the grid
    is_in_sight: bool
    left_out: int  # the cells that lay beyond the grid
    was_shifted: bool
    was_advanced: bool


class ExactPaste:
    """Places the clipboard's cells as one edit, in the paste's mode, and then selects and shows them."""

    def __init__(self, clipboard: Clipboard, paste: FloatingPaste, mailbox: Mailbox) -> None:
        self._clipboard, self._paste, self._mailbox = clipboard, paste, mailbox
        self._jobs, self._notices = paste.box.jobs, paste.box.notices

    def in_place(self) -> None:
        self._begin(self._paste.document, translate("Undo", "Paste in place"), lambda clipping, _: clipping.home)

    def at_offset(self, document: Document, offset: Cell) -> None:
        def aim(clipping: Clipping, _scene: Scene) -> Cell | None:
            return clipping.home and (clipping.home[0] + offset[0], clipping.home[1] + offset[1])

        self._begin(document, translate("Undo", "Paste at an offset"), aim)

    def to_selection(self) -> None:
        def aim(clipping: Clipping, scene: Scene) -> Cell | None:
            return between(clipping.ghost.box[:2], scene.selection.rect[:2]) if scene.selection else None

        self._begin(self._paste.document, translate("Undo", "Paste to the selection"), aim)

    def _begin(self, document: Document, name: str, aim: Aim) -> None:
        self._paste.cancel()
        self._clipboard.fetch(document.rule, partial(self._place, document, name, aim))

    def _place(self, document: Document, name: str, aim: Aim, fetch: Fetch) -> None:
        def fail(error: Exception) -> None:
            if fetch.instead and isinstance(error, PatternError):
                fetch.instead()
            else:
                self._notices.report(error, translate("Paste", "Could not paste."))

        def place(scene: Scene, work: Work) -> Scene:
            if coming.exception():
                return scene
            clipping = coming.result()
            if (offset := aim(clipping, scene)) is None:
                self._mailbox.post(self._float, document, clipping.ghost)
                return scene
            scene, landed = _land(clipping.ghost, offset, mode, scene, in_sight, work)
            work.check()
            self._mailbox.post(document.when_applied, partial(self._show, document, landed, earlier_notice))
            return scene

        if document.admits_change():
            mode, in_sight, earlier_notice = self._paste.mode, document.camera.visible, self._notices.current
            coming = self._jobs.quick(fetch.read, failed=fail)
            document.edit(name, place)

    def _float(self, document: Document, ghost: Ghost) -> None:
        if document is self._paste.document:
            self._paste.float_ghost(lambda _: ghost)
            self._notices.show(translate("Paste", "There is no position to go by, so click where it should go."))

    def _show(self, document: Document, landed: _Landed, earlier_notice: Notice | None) -> None:
        camera, area, notice = document.camera, landed.area, self._notices.current
        if area and not (landed.is_in_sight or document.steering.keeps_fitting):
            document.look(camera.fitted(area) if camera.visible.intersection(area) else camera.brought_to(area))
        if document is not self._paste.document:
            return
        if landed.left_out:
            self._notices.show(_account_of(landed), Level.WARNING)
            return
        reading_has_warned = notice and notice is not earlier_notice and notice.level is Level.WARNING
        if not reading_has_warned:
            self._notices.show(_account_of(landed))
        self._paste.warn_of_other_rule(landed.ghost)


def _land(
    copied: Ghost, wanted: Cell, mode: PasteMode, scene: Scene, in_sight: Rect, work: Work
) -> tuple[Scene, _Landed]:
    rule, generation = scene.state.rule, scene.state.generation
    ghost = copied.in_step(rule, generation, work)
    # Cells from another kind of lattice have no footing here to keep.
    is_native = ghost.rule.lattice.name == rule.lattice.name
    offset = ghost.offset_near(wanted, rule, generation) if is_native else wanted
    area, cells = ghost.area.translated(*offset), ghost.under(rule).pattern.translated(*offset)
    on_grid, kept = rule.topology.clip(area.rect), rule.topology.cropped(cells)
    if on_grid:
        selection = area if on_grid == area.rect else Selection(on_grid, area.mask and area.mask.cropped(on_grid))
        scene = ghost.placed(scene, offset, mode).with_selection(selection)
    is_in_sight = in_sight.covers(area.rect) or bool(trails.solid(kept.cropped(in_sight), rule))
    left_out = cells.population - kept.population
    corner = area.rect.x, area.rect.y
    return scene, _Landed(ghost, mode, corner, on_grid, is_in_sight, left_out, offset != wanted, ghost is not copied)


def _account_of(landed: _Landed) -> str:
    place = wording.place(*landed.corner)
    if landed.area is None:
        return translate("Paste", "Nothing was pasted, since {place} is outside the grid.").format(place=place)
    sentences = [translate("Paste", "Pasted at {place}.").format(place=place)]
    if landed.mode is not PasteMode.OR:
        sentences.append(translate("Paste", "The mode was: {mode}.").format(mode=landed.mode.title()))
    if landed.was_shifted:
        sentences.append(translate("Paste", "That is the nearest place where it behaves as it did."))
    if landed.was_advanced:
        sentences.append(translate("Paste", "It was advanced by one generation, to be in step with this tab."))
    if landed.left_out:
        text = translate("Paste", "Cells outside the grid, which were left out: {count}.")
        sentences.append(text.format(count=short(landed.left_out)))
    return " ".join(sentences)
