"""Holds what is read from the clipboard: cells to paste, and the place that they came from."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from app.model.ghost import Ghost
from app.model.scene import Scene, Selection
from engine.formats import Loaded
from engine.formats.catalogue import LIFE_105, LIFE_106, MACROCELL, PICTURE, RLE
from engine.geometry import Cell, Rect, between
from engine.system.work import Work

_FORMATS_WITH_COORDINATES = (MACROCELL.name, LIFE_105.name, LIFE_106.name)
_POSITION_LINE = re.compile(r"#(?i:CXRLE[^#\n]{0,9000}?\bPos[ \t]*=)|#[PR][ \t]+[-+]?[0-9]+[ \t,]+[-+]?[0-9]")
_LONGEST_PREAMBLE = 1 << 20  # characters


class Clipping(NamedTuple):
    ghost: Ghost
    home: Cell | None  # the offset that puts the ghost at its own coordinates, if it has any

    @classmethod
    def of_selection(cls, scene: Scene) -> Clipping:
        state = replace(scene.state, pattern=scene.selected)
        ghost = Ghost.of(state, scene.selection)
        return cls(ghost, _offset_to(scene.selection.rect if scene.selection else state.pattern.bounds, ghost))

    @classmethod
    def of_loaded(cls, loaded: Loaded, text: str | None) -> Clipping:
        """Returns what was read from some text. With no text it was a file, whose place is the one where it opens."""
        area = Selection(loaded.box) if loaded.box else None
        if loaded.format == PICTURE.name:
            return cls(Ghost.drawn(loaded.state, area), None)
        ghost = Ghost.of(loaded.state, area)
        return cls(ghost, _offset_to(loaded.box, ghost) if text is None or _gives_position(loaded, text) else None)


class Fetch(NamedTuple):
    """Says how a quick job can read the clipboard, and what to do `instead` if that is refused."""

    read: Callable[[Work], Clipping]
    instead: Callable[[], object] | None = None


def _offset_to(box: Rect | None, ghost: Ghost) -> Cell | None:
    return between(ghost.box[:2], box[:2]) if box else None


def _gives_position(loaded: Loaded, text: str) -> bool:
    if loaded.format == RLE.name:
        return _POSITION_LINE.search(text, endpos=_LONGEST_PREAMBLE) is not None
    return loaded.format in _FORMATS_WITH_COORDINATES
