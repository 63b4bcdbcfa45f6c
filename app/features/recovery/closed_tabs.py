"""Keeps the folders of closed tabs, and of replaced or dropped work. None of this is for the GUI thread."""

import contextlib
import shutil
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from app.features.recovery.record import RECORD_NAME, DamagedError, NewerVersionError, decode

FOLDER_NAME = "closed"
SAVED = "saved"  # the series of the tabs that held nothing unsaved
# They are counted apart, so that tabs which were only looked at never push out a drawing.
MOST_SAVED, MOST_UNSAVED = 10, 100
MOST_BYTES, LEAST_UNSAVED = 2 << 30, 10  # so many are kept however large they are


class ClosedTab(NamedTuple):
    path: Path
    name: str
    unsaved: bool
    closed_at: float  # in seconds since 1970


def folders(root: Path) -> list[Path]:
    """Returns them with the latest first."""
    return sorted((root / FOLDER_NAME).glob("[0-9]*"), reverse=True)


def add(tab_folder: Path, series: str = "") -> None:
    """Adds a closed tab. A pattern's earlier versions are a series, and push out each other before other work."""
    root = tab_folder.parent
    (root / FOLDER_NAME).mkdir(exist_ok=True)
    tab_folder.rename(root / FOLDER_NAME / f"{time.time_ns():020}-{series}".rstrip("-"))
    with contextlib.suppress(OSError):  # another running copy may be removing the same ones
        for old in _surplus(folders(root)):
            shutil.rmtree(old, ignore_errors=True)


def describe(root: Path) -> list[ClosedTab]:
    """Returns those that can be read, with the latest first."""
    tabs = []
    for path in folders(root):
        with contextlib.suppress(OSError, DamagedError, NewerVersionError, ValueError):
            record = decode((path / RECORD_NAME).read_bytes())
            tabs.append(ClosedTab(path, record.tab.name, record.unsaved, int(path.name.partition("-")[0]) / 1e9))
    return tabs


def _surplus(latest_first: list[Path]) -> list[Path]:
    """Returns those that must go. Of the unsaved ones, that is always the oldest of the longest series."""
    surplus = [path for path in latest_first if _series_of(path) == SAVED][MOST_SAVED:]
    sizes = {
        path: sum(file.stat().st_size for file in path.iterdir()) for path in latest_first if _series_of(path) != SAVED
    }
    while len(sizes) > MOST_UNSAVED or (len(sizes) > LEAST_UNSAVED and sum(sizes.values()) > MOST_BYTES):
        lengths = Counter(map(_series_of, sizes))
        surplus.append(max(reversed(sizes), key=lambda path: lengths[_series_of(path)]))
        del sizes[surplus[-1]]
    return surplus


def _series_of(path: Path) -> str:
    """Returns a tab's series. One that belongs to none is a series by itself."""
    return path.name.partition("-")[2] or path.name
