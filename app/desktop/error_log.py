"""Keeps the file that unexpected errors are written to."""

from __future__ import annotations

import faulthandler
import logging
import platform
import traceback
from pathlib import Path

import platformdirs
from PySide6.QtCore import qVersion

from engine.system.lazy import lazy_module

metadata = lazy_module("importlib.metadata")  # it is slow to import

MOST_BYTES = 1 << 20

log = logging.getLogger("glidery")


def log_path() -> Path:
    return platformdirs.user_log_path("glidery", appauthor=False) / "glidery.log"


def start_logging() -> None:
    """Copies the log to the file, where it can be written, with the stacks of a crash in compiled code."""
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.WARNING)
    log.addHandler(terminal)
    log.setLevel(logging.INFO)
    path = log_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > MOST_BYTES:
            path.replace(path.with_suffix(".old.log"))
        handler = logging.FileHandler(path, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        log.warning("Errors will not be logged to %s: %s", path, error.strerror)
        return
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    log.addHandler(handler)
    if handler.stream:
        faulthandler.enable(handler.stream)


def version() -> str:
    try:
        return str(metadata.version("glidery"))
    except metadata.PackageNotFoundError:
        return "from source"


def describe(error: BaseException) -> str:
    """Returns all that a report of the error should say."""
    system = f"Glidery {version()}, Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"
    return f"{system}\n\n{''.join(traceback.format_exception(error))}"
