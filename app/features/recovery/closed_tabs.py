"""The folders of closed tabs, and of unsaved work that was replaced or dropped. None of this is for the GUI thread."""

import contextlib
import shutil
import time
from pathlib import Path
from typing import NamedTuple

from app.features.recovery.record import RECORD_NAME, DamagedError, NewerVersionError, decode

FOLDER_NAME = "closed"
SAVED_MARK = "-saved"  # ends the name of a folder whose tab held nothing unsaved
# They are counted apart, so that tabs which were only looked at never push out a drawing.
MOST_SAVED, MOST_UNSAVED = 10, 100
MOST_BYTES = 2 << 30  # which the unsaved ones may pass only while they are no more than MOST_SAVED


class ClosedTab(NamedTuple):
    path: Path
    name: str
    unsaved: bool
    closed_at: float  # in seconds since 1970


def folders(root: Path) -> list[Path]:
    """Returns them with the latest first."""
    return sorted((root / FOLDER_NAME).glob("[0-9]*"), reverse=True)


def add(tab_folder: Path, *, unsaved: bool) -> None:
    root = tab_folder.parent
    (root / FOLDER_NAME).mkdir(exist_ok=True)
    tab_folder.rename(root / FOLDER_NAME / f"{time.time_ns():020}{'' if unsaved else SAVED_MARK}")
    with contextlib.suppress(OSError):  # another running copy may be removing the same ones
        for old in _surplus(folders(root)):
            shutil.rmtree(old, ignore_errors=True)


def describe(root: Path) -> list[ClosedTab]:
    """Returns those that can be read, with the latest first."""
    tabs = []
    for path in folders(root):
        with contextlib.suppress(OSError, DamagedError, NewerVersionError, ValueError):
            record = decode((path / RECORD_NAME).read_bytes())
            tabs.append(ClosedTab(path, record.tab.name, record.unsaved, int(path.name.removesuffix(SAVED_MARK)) / 1e9))
    return tabs


def _surplus(latest_first: list[Path]) -> list[Path]:
    surplus = [path for path in latest_first if path.name.endswith(SAVED_MARK)][MOST_SAVED:]
    size = 0
    for count, path in enumerate((path for path in latest_first if not path.name.endswith(SAVED_MARK)), start=1):
        size += sum(file.stat().st_size for file in path.iterdir())
        if count > MOST_UNSAVED or (count > MOST_SAVED and size > MOST_BYTES):
            surplus.append(path)
    return surplus
