"""Says what goes into a bundle, and what is left out."""

from __future__ import annotations

import pkgutil
import re
import sys
from collections.abc import Iterator
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from pathlib import Path

import shipped_cache
from environment import PROJECT
from product import BUILD

# Scripts import these from where they lie. They need `golly`, which exists only while a script runs.
FOR_SCRIPTS = PROJECT / "engine" / "scripting" / "packages"

UNUSED_MODULES = [
    *("cuda", "nvidia", "dask", "distributed"),
    *("lupa.lua51", "lupa.lua52", "lupa.lua53", "lupa.luajit20", "lupa.luajit21", "numpy.f2py", "numpy.distutils"),
    *("_hashlib", "_ssl", "ssl", "curses", "_curses", "_curses_panel", "readline", "sqlite3", "_sqlite3", "dbm", "nis"),
    *("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "test", "lib2to3", "ensurepip", "venv", "pydoc_data"),
    *("antigravity", "this", "distutils", "_dbm", "_gdbm", "crypt", "_crypt"),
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
    """Returns all of our modules, since several are imported late or by name."""
    packages = [PROJECT / name for name in ("app", "engine", "resources")]
    sources = (file for package in packages for file in package.rglob("*.py"))
    files = (file.relative_to(PROJECT) for file in sources if FOR_SCRIPTS not in file.parents)
    return ["glidery", *(".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)]


def modules_for_scripts() -> list[str]:
    """Returns what scripts may import: numpy and the standard library, but no part that needs more system libraries."""

    def is_carried(name: str) -> bool:
        is_test = bool({"tests", "test", "testing", "conftest", "__main__"} & set(name.split(".")))
        return not is_test and not any(f"{name}.".startswith(f"{unused}.") for unused in UNUSED_MODULES)

    def with_submodules(name: str, spec: ModuleSpec | None) -> Iterator[str]:
        if spec and is_carried(name):
            yield name
            for inner in pkgutil.iter_modules(spec.submodule_search_locations or [], f"{name}."):
                yield from with_submodules(inner.name, inner.module_finder.find_spec(inner.name, None))

    names = sorted({*sys.stdlib_module_names, "numpy"} - {"__main__"})
    return ["lupa.lua54", "lupa.lua55", *(each for name in names for each in with_submodules(name, find_spec(name)))]


def data_files() -> list[tuple[str, str]]:
    """Returns each data file's source, and its folder in the bundle."""
    files = [*(PROJECT / "resources").rglob("*"), *(PROJECT / "docs").rglob("*")]
    files += (PROJECT / "engine").rglob("*.wgsl")
    files += (PROJECT / "engine" / "scripting").rglob("*")
    data = [file for file in files if file.is_file() and file.suffix not in (".py", ".pyc")]
    data += FOR_SCRIPTS.rglob("*.py")
    compiled = (str(BUILD / shipped_cache.FOLDER_NAME), shipped_cache.FOLDER_NAME)
    return [compiled, *((str(file), str(file.parent.relative_to(PROJECT))) for file in data)]


def is_system_library(file: Path) -> bool:
    in_library_folder = file.parent.parts[:2] == ("/", "lib") or file.parent.parts[:3] == ("/", "usr", "lib")
    return sys.platform == "linux" and in_library_folder and file.name.startswith("lib")


def is_wanted(name: str, source: str, _kind: str) -> bool:
    """Returns whether an entry of PyInstaller's tables belongs in the bundle."""
    if is_system_library(Path(source)):
        return bool(CARRIED_SYSTEM_LIBRARIES.match(name))
    return not UNUSED_FILES.search(Path(name).as_posix())
