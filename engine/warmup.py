"""Fills the cache of compiled code. Compiling stalls every thread of its process, so the window has a child do it.

`python -m engine.warmup [STAGE ...]` does it by hand. Importing this module does not import numba.
"""

import functools
import gc
import os
import platform
import sys
from collections.abc import Iterable
from pathlib import Path

from engine.finders.catalysts import search as catalyst_search
from engine.finders.spacetime import searching
from engine.formats import read_text, write_text
from engine.geometry import Viewport
from engine.objects import settling, splitting
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.scripting.languages import running
from engine.soup_search import sifter
from engine.state import State
from engine.steppers import brief, processor_engines
from engine.system.cache_folders import create_folder_for, folder_for
from engine.system.work import Work

MODULE = "engine.warmup"  # its folder's name changes with any source that the stages import


def editing() -> None:
    pattern = Pattern.from_cells([(0, 0), (40, 40)]) | Pattern.from_cells((16 * x, x) for x in range(100))
    pattern.rasterise(Viewport(0, 0, 8, 8))


def formats() -> None:
    work = Work.alone()
    state = read_text("bo$2bo$3o!", work).state
    for name in ("macrocell", "rle", "life106"):
        read_text(write_text(state, name, work), work)


def tiles() -> None:
    processor_engines.TILES.load(LIFE)
    brief.advance(State(Pattern.from_cells([(0, 0)]), LIFE), 1)


def hashlife() -> None:
    processor_engines.HASHLIFE.load(LIFE)


def streams() -> None:
    processor_engines.STREAMS.load(LIFE)


def analysis() -> None:
    splitting.load_kernels()


def larger() -> None:
    processor_engines.LARGER.load(parse_rule("R2,C0,S3,B3"))


def scripting() -> None:
    running.load_kernels()


def search() -> None:
    sifter.load_code(LIFE)
    settling.load_field()


def catalysts() -> None:
    catalyst_search.load_code()
    settling.load_field()


def spacetime() -> None:
    searching.load_kernels()


STAGES = (editing, tiles, formats, hashlife, analysis, larger, scripting, streams, search, catalysts, spacetime)
# The window neither waits for the others nor loads them until they are needed.
USUAL_STAGES = ("editing", "tiles", "formats", "hashlife", "analysis")


@functools.cache
def _numba_version() -> str:
    from importlib import metadata  # slow to import, and the window shows before this is needed

    try:
        return metadata.version("numba")
    except metadata.PackageNotFoundError:  # a bundle carries no metadata
        return "bundled"


def _marker_name(stage: str) -> str:
    """Returns the name of a stage's marker. numba keeps apart the code for each Python, numba and processor."""
    processor = os.environ.get("NUMBA_CPU_NAME", "host")
    return f"{stage}-{sys.implementation.cache_tag}-{_numba_version()}-{platform.machine()}-{processor}.done"


def _names(stage_names: Iterable[str] | None) -> list[str]:
    return [stage.__name__ for stage in STAGES] if stage_names is None else list(stage_names)


def is_warm(stage_names: Iterable[str] | None = None) -> bool:
    """Returns whether these stages, or all, have been through `warm`."""
    return all(Path(folder_for(MODULE), _marker_name(name)).exists() for name in _names(stage_names))


def warm(stage_names: Iterable[str] | None = None) -> None:
    """Compiles these stages, or all. Where they are cached, it loads them."""
    stages = {stage.__name__: stage for stage in STAGES}
    for name in _names(stage_names):
        stages[name]()
        (create_folder_for(MODULE) / _marker_name(name)).touch()


def _warm_and_report(stage_names: Iterable[str] | None) -> None:
    gc.disable()  # the process is short-lived, and collecting would take a tenth of its time
    for name in _names(stage_names):
        warm([name])
        os.write(1, f"{name}\n".encode())  # a bundle without a console has no sys.stdout


if __name__ == "__main__":
    _warm_and_report(sys.argv[1:] or None)
