"""What goes into a bundle, and what is left out."""

from __future__ import annotations

import re
import sys
from pathlib import Path

import shipped_cache
from environment import PROJECT
from product import BUILD

UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl", "curses", "readline", "sqlite3", "tkinter"),
    *("mypy", "pip", "pygments", "pytest", "rich", "setuptools", "rendercanvas", "numba.tests", "PIL.AvifImagePlugin"),
    *("PySide6.QtOpenGL", "PySide6.QtQml", "PySide6.QtQuick", "PySide6.QtTest"),
]
UNUSED_FILES = re.compile(
    r"Qt6?(Qml|Quick|Pdf|VirtualKeyboard|EglFS|EglFs)|opengl32sw"
    r"|plugins/(egldeviceintegrations|generic|networkinformation|tls)/|libq(eglfs|linuxfb|minimalegl|vkkhrdisplay|vnc)"
    r"|qtvirtualkeyboard|qpdf|numba/np/ufunc/(omp|tbb)pool"
    r"|direct_url.json"  # it would name the builder's folder
)
# Of Linux's own libraries, a bundle brings those of Python, and the small helpers of xcb that desktops often lack.
# The others stay the system's: an older libstdc++ or fontconfig would break its graphics drivers and its fonts.
CARRIED_SYSTEM_LIBRARIES = re.compile(
    r"lib(python3.*|bz2|expat|ffi|lzma|mpdec|uuid|xcb-(cursor|icccm|image|keysyms|render-util|util))\.so"
)


def own_modules() -> list[str]:
    """All of them, since several are imported late or by name."""
    packages = [PROJECT / name for name in ("app", "engine", "resources")]
    files = (file.relative_to(PROJECT) for package in packages for file in package.rglob("*.py"))
    return ["glidery", *(".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)]


def data_files() -> list[tuple[str, str]]:
    """Each as its source and its folder in the bundle."""
    files = [*(PROJECT / "resources").rglob("*"), *(PROJECT / "engine").rglob("*.wgsl")]
    data = [file for file in files if file.is_file() and file.suffix not in (".py", ".pyc")]
    compiled = (str(BUILD / shipped_cache.FOLDER_NAME), shipped_cache.FOLDER_NAME)
    return [compiled, *((str(file), str(file.parent.relative_to(PROJECT))) for file in data)]


def is_system_library(file: Path) -> bool:
    in_library_folder = file.parent.parts[:2] == ("/", "lib") or file.parent.parts[:3] == ("/", "usr", "lib")
    return sys.platform == "linux" and in_library_folder and file.name.startswith("lib")


def is_wanted(name: str, source: str, _kind: str) -> bool:
    """Judges an entry of PyInstaller's tables."""
    if is_system_library(Path(source)):
        return bool(CARRIED_SYSTEM_LIBRARIES.match(name))
    return not UNUSED_FILES.search(Path(name).as_posix())
