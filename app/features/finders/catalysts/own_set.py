"""Keeps the catalysts that a search may try: the ready ones and the user's own, and which of them are ticked."""

from __future__ import annotations

from collections.abc import Sequence

from app.model import wording
from app.model.scene import Scene
from app.runtime.document import Document
from app.runtime.jobs import Job, Jobs
from app.runtime.notices import Notices
from app.shell.preferences import Preferences
from app.shell.settings import Settings
from app.text import translate
from engine.analysis import identify
from engine.errors import Message, PatternError
from engine.finders.catalysts import shapes
from engine.finders.catalysts.problem import OTHER_NAMES, USUAL_NAMES, Catalyst
from engine.geometry import Cell
from engine.library.catalogue import built_in
from engine.pattern import Pattern
from engine.state import State

READY_NAMES = USUAL_NAMES + OTHER_NAMES
Picture = tuple[str, ...]  # rows, with O for a live cell and a dot for a dead one


def all_catalysts(preferences: Preferences) -> dict[str, Sequence[Cell]]:
    """Returns the cells of each, by name."""
    own = {name: _cells_in(picture) for name, picture in preferences.own_catalysts.items()}
    ready = {name: built_in().named(name).cells for name in READY_NAMES}
    return {**ready, **{name: cells for name, cells in own.items() if cells and name not in ready}}


def ticked_names(preferences: Preferences) -> tuple[str, ...]:
    return USUAL_NAMES if preferences.catalysts is None else preferences.catalysts


def ticked_catalysts(preferences: Preferences) -> list[Catalyst]:
    """Call it in a job."""
    named, ticked = all_catalysts(preferences).items(), ticked_names(preferences)
    return [Catalyst(name, Pattern.from_cells(cells)) for name, cells in named if name in ticked]


def add_selection(document: Document, settings: Settings, jobs: Jobs, notices: Notices) -> None:
    """Adds the selected still life, and ticks it."""

    def keep(named: tuple[str, Picture]) -> None:
        (name, picture), now = named, settings.now
        own = now.own_catalysts if name in READY_NAMES else {**now.own_catalysts, name: picture}
        settings.change(own_catalysts=own, catalysts=tuple(dict.fromkeys((*ticked_names(now), name))))
        text = translate("Finders", "Searches for catalysts will now try {name} too.")
        notices.show(text.format(name=wording.pattern_name(name)))

    jobs.examine(document, translate("Finders", "Reading the selection…"), _named_picture, keep)


def _named_picture(scene: Scene, job: Job) -> tuple[str, Picture]:
    rule = shapes.code_rule(scene.state.rule)
    catalyst = Catalyst(Message("the selection"), rule.live_cells(scene.selected))
    if not rule.orientations(catalyst):
        raise PatternError(Message("{name} is not a still life in this rule", name=catalyst.name))
    identity, box = identify.identify(State(catalyst.cells, scene.state.rule), job.work), catalyst.cells.bounds
    assert box
    picture = tuple("".join(".O"[cell] for cell in row) for row in catalyst.cells.to_array(box).tolist())
    return identity.name or identity.apgcode or "/".join(picture), picture


def _cells_in(picture: Picture) -> list[Cell]:
    return [(x, y) for y, row in enumerate(picture) for x, mark in enumerate(row) if mark == "O"]
