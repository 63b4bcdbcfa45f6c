"""All that is kept of a tab but its cells, and the JSON that holds it."""

from __future__ import annotations

import json
import math
import re
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, TypeVar

from app.model.camera import SMALLEST_ZOOM, Camera
from app.runtime.document import Source
from engine.history import Gap

VERSION = 3
RECORD_NAME = "tab.json"
MACROCELL_SUFFIX, ARRAYS_SUFFIX = CELLS_SUFFIXES = ".mc.gz", ".npz"
LARGEST_ZOOM = 16
Value = TypeVar("Value")


class DamagedError(ValueError):
    pass


class NewerVersionError(Exception):
    pass


@dataclass(frozen=True)
class TabRecord:
    """What the GUI thread knows of a document."""

    name: str
    source: Source | None
    camera: Camera
    position: int
    is_current: bool
    rule_folders: tuple[Path, ...] = ()  # where its tables came from


@dataclass(frozen=True)
class Record:
    tab: TabRecord
    unsaved: bool
    comments: tuple[str, ...]
    keyframes: tuple[str, ...]  # the names of files of cells: the start, then later edits
    present: str
    gaps: tuple[Gap, ...] | None  # versions 1 and 2 have none, though they could leave keyframes out


def encode(record: Record) -> bytes:
    tab, source, camera = record.tab, record.tab.source, record.tab.camera
    data = {
        "version": VERSION,
        "name": tab.name,
        "position": tab.position,
        "current": tab.is_current,
        "unsaved": record.unsaved,
        "source": source
        and {
            "path": str(source.path),
            "generation": source.generation,
            "writable": source.writable,
            "sha256": source.digest,
        },
        "camera": {"x": str(camera.x), "y": str(camera.y), "zoom": float(camera.zoom), "ratio": float(camera.ratio)},
        "rule_folders": list(map(str, tab.rule_folders)),
        "comments": record.comments,
        "keyframes": record.keyframes,
        "present": record.present,
        "gaps": record.gaps,
    }
    return json.dumps(data, indent=1).encode() + b"\n"


def decode(text: bytes) -> Record:
    try:
        data = json.loads(text)
        if _typed(data["version"], int) > VERSION:
            raise NewerVersionError
        source = None if data["source"] is None else _source(data["source"])
        place = _typed(data["position"], int), _typed(data["current"], bool)
        is_old = data["version"] < 3
        rule_folders = () if is_old else tuple(map(Path, _typed(data["rule_folders"], list)))
        return Record(
            TabRecord(_typed(data["name"], str), source, _camera(data["camera"]), *place, rule_folders),
            _typed(data["unsaved"], bool),
            tuple(_typed(line, str) for line in _typed(data["comments"], list)),
            tuple(map(_cells_name, data["keyframes"])),
            _cells_name(data["present"]),
            None if is_old else tuple(map(_gap, _typed(data["gaps"], list))),
        )
    except (ValueError, KeyError, TypeError, ArithmeticError, RecursionError) as fault:
        raise DamagedError(repr(fault)) from fault


def _typed(value: object, kind: type[Value]) -> Value:
    if not isinstance(value, kind):
        raise TypeError(f"{value!r} is no {kind.__name__}")
    return value


def _source(data: Any) -> Source:
    digest = None if data["sha256"] is None else _typed(data["sha256"], str)
    return Source(Path(data["path"]), _typed(data["generation"], int), _typed(data["writable"], bool), digest)


def _gap(data: Any) -> Gap:
    return Gap(*(_typed(generation, int) for generation in data))


def _camera(data: Any) -> Camera:
    x, y = (Fraction(*map(int, _typed(data[axis], str).split("/"))) for axis in "xy")
    zoom, ratio = float(data["zoom"]), float(data["ratio"])
    if not (SMALLEST_ZOOM <= zoom <= LARGEST_ZOOM and 0 < ratio < math.inf):
        raise ValueError("no camera has this zoom")
    return Camera(x, y, zoom, ratio=ratio)


def _cells_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w.]*", name) or not name.endswith(CELLS_SUFFIXES):
        raise ValueError(f"{name!r} is no file of cells")
    return name
