"""Says where compiled code is kept between launches.

numba's own cache misses a change in an imported function, and would silently run the old code. So each module has
a folder named after a hash of its source and of all the engine's sources that it imports, directly or not. No path
goes into the hash, so a folder can be built on one machine and shipped to another.
"""

import contextlib
import functools
import hashlib
import os
import re
import shutil
import tempfile
import time
from pathlib import Path

import platformdirs

from engine import LOADED_AT
from engine.system.folders import SOURCE_ROOT, can_write_in

IMPORT = re.compile(rb"^ *from (engine[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
STALE_SECONDS = 24 * 3600  # a younger folder may belong to another version that is running now


@functools.cache
def cache_root() -> Path:
    root = Path(os.environ.get("GLIDERY_CACHE_DIR") or platformdirs.user_cache_path("glidery", False) / "compiled")
    with contextlib.suppress(OSError):
        root.mkdir(parents=True, exist_ok=True)
    if not can_write_in(root):  # with nowhere to keep it, each launch compiles afresh
        root = Path(tempfile.mkdtemp(prefix="glidery-"))
        os.environ["GLIDERY_CACHE_DIR"] = str(root)  # child processes must fill the same one
    return root


@functools.cache
def _source(module: str) -> bytes | None:
    base = SOURCE_ROOT.joinpath(*module.split("."))
    return next((_as_loaded(path) for path in (base / "__init__.py", base.with_suffix(".py")) if path.is_file()), None)


def _as_loaded(path: Path) -> bytes:
    """Returns the file's text, made unique if it has changed since the launch, as it does in an upgrade.

    This process may then hold the old code, which must not be saved under the hash of the new.
    """
    source, status, now = path.read_bytes(), path.stat(), time.time()
    has_changed = any(LOADED_AT < moment <= now for moment in (status.st_mtime, status.st_ctime))
    return source + os.urandom(16) if has_changed else source


def _sources_behind(module: str, found: dict[str, bytes]) -> dict[str, bytes]:
    if module not in found and (source := _source(module)) is not None:
        found[module] = source
        for package, names in IMPORT.findall(source):
            _sources_behind(package.decode(), found)
            for name in re.findall(rb"\b[a-z]\w*", names):  # any of them may be a submodule
                _sources_behind(f"{package.decode()}.{name.decode()}", found)
    return found


@functools.cache
def folder_for(module: str) -> Path:
    digest = hashlib.sha256()
    for _, source in sorted(_sources_behind(module, {}).items()):
        digest.update(source)
    return cache_root() / f"{module}-{digest.hexdigest()[:16]}"


def create_folder_for(module: str) -> Path:
    """Makes the module's folder if it is new, and then removes those of its older versions."""
    folder = folder_for(module)
    if not folder.is_dir():
        for old in cache_root().glob(f"{module}-*"):
            if time.time() - old.stat().st_mtime > STALE_SECONDS:
                shutil.rmtree(old, ignore_errors=True)
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def has_code(module: str) -> bool:
    """Returns whether some process has compiled code of the module before."""
    return folder_for(module).is_dir()
