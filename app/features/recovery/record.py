"""Holds all that is kept of a tab but its cells, and the JSON that holds it."""

from __future__ import annotations

import json
import re
import sys
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Annotated

import msgspec

from app.model.camera import SMALLEST_ZOOM, Camera
from app.runtime.document import Source
from engine.history import Gap

VERSION = 3
RECORD_NAME = "tab.json"
MACROCELL_SUFFIX, ARRAYS_SUFFIX = CELLS_SUFFIXES = ".mc.gz", ".npz"
LARGEST_ZOOM = 16

_CellsName = Annotated[str, msgspec.Meta(pattern=rf"\A\w[\w.]*({'|'.join(map(re.escape, CELLS_SUFFIXES))})\Z")]


class DamagedError(ValueError):
    pass


class NewerVersionError(Exception):
    pass


@dataclass(frozen=True)
class TabRecord:
    """Holds what the GUI thread knows of a document."""

    name: str
    source: Source | None
    camera: Camera
    position: int
    is_current: bool
    rule_folders: tuple[Path, ...] = ()  # where its tables came from
    is_directed: bool = False  # whether its show had the camera


@dataclass(frozen=True)
class Record:
    tab: TabRecord
    unsaved: bool
    comments: tuple[str, ...]
    keyframes: tuple[str, ...]  # the names of files of cells: the start, then later edits
    present: str
    gaps: tuple[Gap, ...] | None  # versions 1 and 2 have none, though they could leave keyframes out


class _StoredSource(msgspec.Struct):
    path: str
    generation: int
    writable: bool
    sha256: str | None


class _StoredCamera(msgspec.Struct):
    x: str  # a fraction, such as "7/2"
    y: str
    zoom: Annotated[float, msgspec.Meta(ge=SMALLEST_ZOOM, le=LARGEST_ZOOM)]
    ratio: Annotated[float, msgspec.Meta(gt=0, le=sys.float_info.max)]


class _StoredTab(msgspec.Struct):
    name: str
    position: int
    current: bool
    unsaved: bool
    source: _StoredSource | None
    camera: _StoredCamera
    comments: tuple[str, ...]
    keyframes: tuple[_CellsName, ...]
    present: _CellsName
    rule_folders: tuple[str, ...] = ()  # since version 3, as the gaps are
    gaps: tuple[Gap, ...] | None = None
    directed: bool = False


def encode(record: Record) -> bytes:
    tab, source, camera = record.tab, record.tab.source, record.tab.camera
    stored = _StoredTab(
        tab.name,
        tab.position,
        tab.is_current,
        record.unsaved,
        _StoredSource(str(source.path), source.generation, source.writable, source.digest) if source else None,
        _StoredCamera(str(camera.x), str(camera.y), float(camera.zoom), float(camera.ratio)),
        record.comments,
        record.keyframes,
        record.present,
        tuple(map(str, tab.rule_folders)),
        record.gaps,
        tab.is_directed,
    )
    return json.dumps({"version": VERSION, **msgspec.to_builtins(stored)}, indent=1).encode() + b"\n"


def decode(text: bytes) -> Record:
    try:
        data = json.loads(text)  # msgspec's own parser refuses the name of a file that is not valid Unicode
        if data["version"] > VERSION:
            raise NewerVersionError
        stored = msgspec.convert(data, _StoredTab)
        x, y = (Fraction(*map(int, place.split("/"))) for place in (stored.camera.x, stored.camera.y))
    except (ValueError, KeyError, TypeError, ArithmeticError, RecursionError) as fault:
        raise DamagedError(repr(fault)) from fault
    file, camera = stored.source, Camera(x, y, stored.camera.zoom, ratio=stored.camera.ratio)
    source = Source(Path(file.path), file.generation, file.writable, file.sha256) if file else None
    folders = tuple(map(Path, stored.rule_folders))
    tab = TabRecord(stored.name, source, camera, stored.position, stored.current, folders, stored.directed)
    return Record(tab, stored.unsaved, stored.comments, stored.keyframes, stored.present, stored.gaps)
