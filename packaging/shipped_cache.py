"""Handles the compiled code that a bundle brings, so that its first launch need not compile.

numba keys its cache on the processor. So the build and the bundle both compile for the oldest that numpy supports.
The rules' vector kernels are not numba's, and are still made for the user's own processor.
"""

import atexit
import os
import platform
import shutil
import tempfile
from pathlib import Path

import platformdirs

from engine.system.folders import can_write_in

FOLDER_NAME = "compiled"
# A file in the shipped folder: a line that differs from one build to the next, and then the names of its files.
LISTING = "listing.txt"


def portable_processor() -> dict[str, str]:
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    return {"NUMBA_CPU_NAME": "x86-64-v2" if is_x86 else "generic", "NUMBA_CPU_FEATURES": ""}


def write_listing(shipped: Path) -> None:
    (shipped / LISTING).write_text("\n".join([os.urandom(6).hex(), *(file.name for file in shipped.rglob("*"))]))


def adopt(shipped: Path) -> None:
    """Points the engine at a copy that this user can add to. Child processes inherit the choice."""
    os.environ.update(portable_processor())
    if os.environ.get("GLIDERY_CACHE_DIR"):
        return
    name = f"bundle-{(shipped / LISTING).read_text().split()[0]}"
    copy = platformdirs.user_cache_path("glidery", appauthor=False) / name
    try:
        _copy_once(shipped, copy)
    except OSError:  # the home folder is read-only or full
        temporary = tempfile.TemporaryDirectory(prefix="glidery-", ignore_cleanup_errors=True)
        atexit.register(temporary.cleanup)
        copy = Path(temporary.name, name)
        _copy_once(shipped, copy)
    os.environ["GLIDERY_CACHE_DIR"] = str(copy)


def _copy_once(shipped: Path, copy: Path) -> None:
    """Copies the shipped cache, unless that was done. The copy appears whole or not at all, even if launches race."""
    if copy.is_dir():
        return
    copy.parent.mkdir(parents=True, exist_ok=True)
    if not can_write_in(copy.parent):
        raise PermissionError(copy.parent)
    with tempfile.TemporaryDirectory(dir=copy.parent) as staging:
        staged = Path(staging, copy.name)
        # Not copytree, which would carry over the permissions of a read-only bundle.
        for file in filter(Path.is_file, shipped.rglob("*")):
            target = staged / file.relative_to(shipped)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)
        try:
            staged.rename(copy)
        except OSError:
            if not copy.is_dir():
                raise
    for other in copy.parent.glob("bundle-*"):
        if other != copy:
            shutil.rmtree(other, ignore_errors=True)
