"""Reads the kept tabs in a job, and compares each with its file. None of this is for the GUI thread."""

import contextlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from app.features.recovery import cell_files
from app.features.recovery.record import DamagedError, NewerVersionError
from app.features.recovery.tab_folder import KeptTab, TabFolder
from app.shell.files.disk_changes import digest_of
from engine.errors import PatternError
from engine.formats import read_file
from engine.formats.atomic import remove_leftovers
from engine.history import Store
from engine.state import State
from engine.system.work import Resources, Work


class Recovered(NamedTuple):
    folder: TabFolder
    contents: KeptTab
    is_older_than_file: bool = False


@dataclass
class Leftovers:
    whole: list[Recovered] = field(default_factory=list)
    damaged: list[Path] = field(default_factory=list)  # where the folders are now
    remains: list[State] = field(default_factory=list)  # those of their files of cells that can be read
    unread: list[Exception] = field(default_factory=list)  # these are left for a later launch


def read_tabs(folders: list[TabFolder], store: Store, work: Work) -> Leftovers:
    # What was open once must come back, whatever the preference for memory has become since.
    work, found = replace(work, resources=Resources()), Leftovers()
    for index, folder in enumerate(folders):
        if folder.claim():
            _read_one(folder, found, store, work.part(index / len(folders), (index + 1) / len(folders)))
    return found


def _read_one(folder: TabFolder, found: Leftovers, store: Store, work: Work) -> None:
    try:
        contents = folder.read(work, store)
    except DamagedError:
        with contextlib.suppress(OSError):  # it then stays where it is
            folder.set_aside()
        found.damaged.append(folder.path)
        for path in folder.cell_files():
            with contextlib.suppress(DamagedError, OSError):
                found.remains.append(cell_files.read(path, work))
    except (NewerVersionError, OSError, MemoryError) as error:
        found.unread.append(error)
    else:
        if contents:
            found.whole.append(_compared_with_file(Recovered(folder, contents), work))
            return
        folder.remove()
    folder.release()


def _compared_with_file(recovered: Recovered, work: Work) -> Recovered:
    """Checks a tab against its file, since a save or another program may have written after it was last kept."""
    contents, source = recovered.contents, recovered.contents.tab.source
    if source is None or not source.writable or source.digest is None:
        return recovered
    remove_leftovers(source.path.parent)
    try:
        digest = digest_of(source.path, work)
        if digest == source.digest:
            return recovered
        in_file = read_file(source.path, work).state
    except OSError:  # it is gone, so the tab may be the only copy now
        return recovered._replace(contents=replace(contents, unsaved=True))
    except (PatternError, MemoryError):
        in_file = None
    last_edit = replace(contents.timeline.last.state(), comments=contents.present.comments)
    if in_file is None or in_file not in (last_edit, contents.present):
        return recovered._replace(is_older_than_file=True)
    tab = replace(contents.tab, source=replace(source, generation=in_file.generation, digest=digest))
    return recovered._replace(contents=replace(contents, tab=tab, unsaved=in_file != last_edit))
