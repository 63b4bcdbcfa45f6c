"""Makes layers of the window's tabs, and updates for the window of what a script does to them."""

from __future__ import annotations

import copy
import functools
import itertools
from collections.abc import Callable
from typing import NamedTuple

from engine.history import Timeline
from engine.scripting.link.messages import NewCells, TabCells, TabDetails, TabOutline, TabUpdate, Update
from engine.scripting.model.grid import FrozenCells
from engine.scripting.model.layers import Layer, LayerCells, Start
from engine.scripting.model.moment import Moment
from engine.scripting.model.past import ALL_KEPT, Past, Room, fitted
from engine.scripting.model.settings import GollyOptions
from engine.scripting.model.view import View
from engine.scripting.model.workspace import LayerStack
from engine.state import State
from engine.system.work import Work

LONGEST_EXPONENT = 64  # no speed of the window's is near it


class SentCells(NamedTuple):
    present: FrozenCells
    timeline: Timeline[Moment[FrozenCells]]
    is_new_pattern: bool
    comments: tuple[str, ...]

    def changes_since(self, before: SentCells | None) -> NewCells | None:
        def sent(moment: Moment[FrozenCells]) -> Moment[State]:
            if moment.cells is None or moment.number in known:
                return Moment(moment.number, moment.generation)
            state = present if moment.cells.is_same(self.present) else moment.cells.to_state()
            return Moment(moment.number, moment.generation, state)

        if before and self.present.is_same(before.present) and _outline(self.timeline) == _outline(before.timeline):
            return None
        known = {moment.number for moment in before.timeline.keyframes} if before else set()
        present = self.present.to_state(self.comments)
        timeline = Timeline(tuple(map(sent, self.timeline.keyframes)), self.timeline.gaps)
        return NewCells(present, timeline, self.is_new_pattern)


class FrozenLayer(NamedTuple):
    """Holds a layer at one moment. One that the script has never looked at has no cells and no look."""

    key: int
    name: str
    view: View | None = None
    look: TabDetails | None = None
    cells: SentCells | None = None


class Picture(NamedTuple):
    """Holds all the layers at one moment. It is quick to take, and any thread may turn it into an update."""

    layers: tuple[FrozenLayer, ...]
    current: int
    settings: GollyOptions


class TabMirror:
    """Keeps the layers and the window's tabs in step, for one run of a script."""

    def __init__(self, tabs: tuple[TabOutline, ...], read: Callable[[int], TabCells], work: Work) -> None:
        self._read, self._work = read, work
        self.layers = {tab.key: Layer(tab.name, tab.view, functools.partial(self._load, tab)) for tab in tabs}
        self._keys = {layer: key for key, layer in self.layers.items()}
        self._new_keys = itertools.count(-1, -1)
        self._shown: dict[int, FrozenLayer] = {}

    def picture(self, workspace: LayerStack, room: Room) -> Picture:
        layers = tuple(self._freeze(layer, room) for layer in workspace.layers)
        settings = copy.copy(workspace.settings)
        settings.options = dict(settings.options)
        return Picture(layers, workspace.index, settings)

    def update_to(self, picture: Picture) -> Update:
        return Update(tuple(map(self._update, picture.layers)), picture.current, picture.settings)

    def _load(self, tab: TabOutline) -> LayerCells:
        contents = self._read(tab.key)
        sheet = LayerCells.of(contents.present, self._work)
        sheet.path, sheet.selection, sheet.colours = tab.path, contents.selection, dict(tab.colours)
        if tab.step > 1:
            sheet.stepping = sheet.stepping._replace(base=2, exponent=tab.step.bit_length() - 1)
        if contents.start:
            sheet.start = Start(FrozenCells.of(contents.start), sheet.stepping, sheet.selection, tab.name, tab.view)
        sheet.restore(sheet.grid.snapshot(), Past(contents.timeline, inherited=contents.timeline))
        self._shown[tab.key] = FrozenLayer(tab.key, tab.name, None, _look(sheet), _cells(sheet, ALL_KEPT))
        return sheet

    def _freeze(self, layer: Layer, room: Room) -> FrozenLayer:
        if layer not in self._keys:
            key = self._keys[layer] = next(self._new_keys)
            self.layers[key], layer.wanted_view = layer, layer.view
        key = self._keys[layer]
        if not layer.has_sheet:
            return FrozenLayer(key, layer.name)
        return FrozenLayer(key, layer.name, layer.wanted_view, _look(layer.sheet), _cells(layer.sheet, room))

    def _update(self, now: FrozenLayer) -> TabUpdate:
        if now.cells is None:
            return TabUpdate(now.key, now.name, None, None, None)
        before = self._shown.get(now.key) or FrozenLayer(now.key, now.name)
        self._shown[now.key] = now
        return TabUpdate(
            now.key,
            now.name,
            view=None if now.view is before.view else now.view,
            look=None if now.look == before.look else now.look,
            cells=now.cells.changes_since(before.cells),
        )


def _cells(sheet: LayerCells, room: Room) -> SentCells:
    past = sheet.past
    return SentCells(sheet.grid.snapshot(), fitted(past.timeline, room), past.is_new_pattern, sheet.comments)


def _outline(timeline: Timeline[Moment[FrozenCells]]) -> object:
    return [moment.number for moment in timeline.keyframes], timeline.gaps


def _look(sheet: LayerCells) -> TabDetails:
    _, base, exponent = sheet.stepping
    return TabDetails(sheet.path, sheet.selection, base ** min(max(exponent, 0), LONGEST_EXPONENT), sheet.colours)
