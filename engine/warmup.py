"""Fills the cache of compiled code. Compiling stalls every thread of its process, so the window has a child do it.

`python -m engine.warmup [STAGE ...]` does it by hand. Importing this module does not import numba.
"""

import functools
import os
import platform
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from engine.cache_folders import create_folder_for, folder_for
from engine.geometry import Viewport

MODULE = "engine.warmup"  # its folder's name changes with any source that the stages import


def editing() -> None:
    from engine.pattern import Pattern

    pattern = Pattern.from_cells([(0, 0), (40, 40)]) | Pattern.from_cells((16 * x, x) for x in range(100))
    pattern.rasterise(Viewport(0, 0, 8, 8))


def formats() -> None:
    from engine.formats import read_text, write_text

    state = read_text("bo$2bo$3o!").state
    read_text(write_text(state, "macrocell"))
    write_text(state, "rle")


def _exercise(engine: str) -> None:
    from engine.rules import LIFE
    from engine.steppers.factory import prepare

    prepare(LIFE, engine)


def tiles() -> None:
    _exercise("tiles")


def hashlife() -> None:
    _exercise("hashlife")


def analysis() -> None:
    import numpy as np

    from engine.analysis.cells import Cells
    from engine.analysis.physics import touching_groups

    cells = Cells(np.zeros(1, np.int64), np.ones(1, np.uint8))
    touching_groups(cells)
    next(cells.offsets_of(cells))


STAGES: tuple[Callable[[], None], ...] = (editing, tiles, formats, hashlife, analysis)


@functools.cache
def _numba_version() -> str:
    from importlib import metadata  # slow to import, and the window shows before this is needed

    try:
        return metadata.version("numba")
    except metadata.PackageNotFoundError:  # a bundle carries no metadata
        return "bundled"


def _marker_name(stage: str) -> str:
    """numba keeps apart the code for each Python, numba and processor."""
    processor = os.environ.get("NUMBA_CPU_NAME", "host")
    return f"{stage}-{sys.implementation.cache_tag}-{_numba_version()}-{platform.machine()}-{processor}.done"


def _names(stage_names: Iterable[str] | None) -> list[str]:
    return [stage.__name__ for stage in STAGES] if stage_names is None else list(stage_names)


def is_warm(stage_names: Iterable[str] | None = None) -> bool:
    """Whether these stages, or all, have been through `warm`."""
    return all(Path(folder_for(MODULE), _marker_name(name)).exists() for name in _names(stage_names))


def warm(stage_names: Iterable[str] | None = None) -> None:
    """Compiles these stages, or all. Where they are cached, it loads them."""
    stages = {stage.__name__: stage for stage in STAGES}
    for name in _names(stage_names):
        stages[name]()
        (create_folder_for(MODULE) / _marker_name(name)).touch()


if __name__ == "__main__":
    warm(sys.argv[1:] or None)
