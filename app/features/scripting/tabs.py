"""Presents the tabs as a script's layers."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from weakref import WeakKeyDictionary

from app.canvas.appearances import Appearances
from app.model.camera import Camera, sharp_zoom
from app.model.scene import Selection
from app.model.speed import DEFAULT_SPEED, SPEEDS
from app.runtime.document import Document
from app.runtime.document_view import DocumentView
from app.runtime.documents import Documents
from engine.history import Keyframe, Rewrite, Timeline
from engine.scripting.link import messages
from engine.scripting.model.moment import Moment
from engine.scripting.model.settings import Colour
from engine.scripting.model.view import Screen, View

OwnColours = WeakKeyDictionary[Document, Mapping[int, Colour]]  # those that scripts have given to tabs


class LinkedTabs:
    """Links the tabs to one run of a script. All that it does to a tab's cells is one undo step, `undo_name`."""

    def __init__(self, documents: Documents, appearances: Appearances, colours: OwnColours, undo_name: str) -> None:
        self._documents = documents
        self._appearances = appearances
        self._colours = colours
        self._undo_name = undo_name
        self._gesture = object()
        self._linked = {document.number: document for document in documents}
        self._known = {key: self._describe(document) for key, document in self._linked.items()}
        self._order = list(self._linked)
        self._current = documents.current.number
        self._is_updating = False
        self._inherited: dict[int, Keyframe] = {}  # by number, of all the tabs that the script has read
        self._made: dict[int, dict[int, Keyframe]] = {}  # by tab and number, those of the script that it has now
        self._origins: dict[Document, int] = {}  # of the patterns that the script has begun

    @property
    def described(self) -> tuple[messages.TabOutline, ...]:
        return tuple(self._known.values())

    @property
    def deleted(self) -> list[Document]:
        """Returns the user's tabs that the script has deleted. They stay open, since they may have unsaved work."""
        return [tab for key, tab in self._linked.items() if key not in self._order and tab in self._documents]

    def looked(self) -> messages.Looked | None:
        """Returns where the user now looks."""
        document = self._documents.current
        key = next((key for key, linked in self._linked.items() if linked is document), None)
        if key is None or self._is_updating:
            return None
        return messages.Looked(key, _view(document.camera), screen_of(document))

    def read(self, key: int, then: Callable[[messages.TabCells | None], object]) -> None:
        """Calls back on any thread."""

        def answer(asked: Future[messages.TabCells]) -> None:
            then(None if asked.cancelled() or asked.exception() else asked.result())

        self._linked[key].ask(self._contents).add_done_callback(answer)

    def update(self, update: messages.Update) -> None:
        self._is_updating = True
        try:
            shown = self._documents.current
            for tab in update.tabs:
                self._update_tab(tab, keeps_fitting=bool(update.settings.options["autofit"]))
            order = [tab.key for tab in update.tabs]
            if order[update.current] != self._current:
                self._current, shown = order[update.current], self._linked[order[update.current]]
            if shown is not self._documents.current and shown in self._documents:
                self._documents.switch_to(shown)
            if order != self._order:
                self._rearrange(order)
        finally:
            self._is_updating = False

    def _contents(self, view: DocumentView) -> messages.TabCells:
        scene, timeline = view.scene(), view.timeline
        if scene.state.generation < timeline.start:  # a script's layer has no generations before its start
            timeline = Timeline((Keyframe(scene.state),))
        keyframes = timeline.keyframes
        self._inherited.update({each.number: each for each in keyframes})
        start = keyframes[0].state() if keyframes[0].generation < scene.state.generation else None
        outline = tuple(Moment[None](each.number, each.generation) for each in keyframes)
        area = scene.selection.rect if scene.selection else None
        return messages.TabCells(scene.state, start, Timeline(outline, timeline.gaps), area)

    def _describe(self, document: Document) -> messages.TabOutline:
        path = str(document.source.path) if document.source else ""
        colours = self._colours.get(document, {})
        return messages.TabOutline(
            document.number, document.name, path, _view(document.camera), document.speed.step, colours
        )

    def _update_tab(self, tab: messages.TabUpdate, keeps_fitting: bool) -> None:
        document = self._linked.get(tab.key)
        if document is None or document not in self._documents:
            if tab.cells is None:
                return
            document = self._linked[tab.key] = self._documents.new()
        if tab.cells:
            document.rewrite(self._undo_name, self._rewrite(tab, tab.cells), document.selection, self._gesture)
        known = self._known.get(tab.key)
        has_other_file = known and tab.look and tab.look.path != known.path
        if tab.name != document.name or (has_other_file and document.source):
            document.rename(tab.name)
        if tab.look:
            self._dress(document, tab.look)
        if tab.view and keeps_fitting:
            document.fit(keep_fitting=True)
        elif tab.view:
            zoom = sharp_zoom(tab.view.zoom + math.log2(document.camera.ratio))
            document.look(document.camera.zoomed(zoom).centred_on(tab.view.x, tab.view.y))

    def _rewrite(self, tab: messages.TabUpdate, cells: messages.NewCells) -> Rewrite:
        document, known = self._linked[tab.key], self._inherited | self._made.get(tab.key, {})
        made = self._made[tab.key] = {
            each.number: Keyframe(each.cells) if each.cells else known[each.number] for each in cells.timeline.keyframes
        }
        if cells.is_new_pattern and document not in self._origins:
            self._origins[document] = document.new_origin(tab.name, is_worth_saving=True)
        return Rewrite(Timeline(tuple(made.values()), cells.timeline.gaps), cells.present, self._origins.get(document))

    def _dress(self, document: Document, look: messages.TabDetails) -> None:
        if look.selection != (document.selection and document.selection.rect):
            document.select(look.selection and Selection(look.selection))
        if look.step != document.speed.step:
            leaps = [speed for speed in SPEEDS if 1 < speed.step <= look.step]
            document.set_speed(leaps[-1] if leaps else DEFAULT_SPEED)
        if look.colours != self._colours.get(document, {}):
            self._colours[document] = look.colours
            packed = {state: int.from_bytes(colour) for state, colour in look.colours.items()}
            self._appearances.recolour(document, packed)

    def _rearrange(self, order: list[int]) -> None:
        self._order = order
        for key in [key for key in self._linked if key not in order and key not in self._known]:
            if (added := self._linked.pop(key)) in self._documents:
                self._documents.close(added)
        for index, document in enumerate(self._linked[key] for key in order if self._linked[key] in self._documents):
            self._documents.move(document, index)


def screen_of(document: Document) -> Screen:
    return Screen(document.camera.width, document.camera.height, document.camera.ratio)


def _view(camera: Camera) -> View:
    return View(math.floor(camera.x), math.floor(camera.y), camera.zoom - math.log2(camera.ratio))
