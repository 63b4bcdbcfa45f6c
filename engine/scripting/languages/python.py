"""Runs Python scripts with the `golly` module, and says why one failed."""

import contextlib
import gc
import operator
import re
import site
import sys
import sysconfig
import traceback
import types
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from engine.geometry import Rect
from engine.scripting.glife_data import PACKAGES, folders_of_golly
from engine.scripting.golly import LUA_ONLY
from engine.scripting.golly.calls import converters_from, make_functions, quick_cell_functions
from engine.scripting.golly.editing import Clip
from engine.scripting.model.cell_lists import CellList
from engine.scripting.model.host import ScriptExit
from engine.scripting.model.workspace import LayerStack
from engine.scripting.script_files import Failure, ScriptError
from engine.system.folders import SOURCE_ROOT

_OUR_FOLDERS = (SOURCE_ROOT / "engine",)
_LIBRARY_FOLDERS = tuple(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib"))
_PYTHON_2_SYNTAX = re.compile(
    r"""^\s*(?:.*:\s*)?(?:print\s+[^\s(=]|print\s*["'>]|exec\s+[^\s(=]|raise\s+\w+\s*,)"""
    r"|^\s*except\s+[\w.()\s,]+,\s*\w+\s*:|<>|`.+`|\b\d+L\b|\bur[\"']|\blambda\s*\(|\bdef\s+\w+\s*\((?:.*,\s*)?\("
)
_PYTHON_2_NAMES = frozenset(
    """xrange raw_input unicode unichr basestring long execfile reduce cmp file has_key iteritems iterkeys itervalues
    maxint izip imap ifilter urllib2 cPickle StringIO cStringIO Tkinter ConfigParser Queue""".split()  # noqa: SIM905
)
_IS_PYTHON_2 = "this looks like a Python 2 script, and Glidery runs Python 3"


def _text(value: Any) -> str:
    if not isinstance(value, str | bytes):
        raise TypeError(f"expected a string, not {type(value).__name__}")
    return value.decode(errors="replace") if isinstance(value, bytes) else value


def _numbers(value: Any) -> list[Any]:
    if isinstance(value, str | bytes):
        raise TypeError("expected a list, not a string")
    return value if isinstance(value, list) else list(value)


_CONVERTERS = converters_from(operator.index, _text, bool, _numbers)
_RESULTS: dict[type, Callable[[Any], object]] = {
    bool: int,
    Rect: list,
    CellList: CellList.to_flat,
    Clip: lambda clip: [clip.width, clip.height, *clip.cells.to_flat()],
}


def _result(value: object) -> object:
    convert = _RESULTS.get(type(value))
    return convert(value) if convert else value


def make_module(workspace: LayerStack, run_script: Callable[[Path], None]) -> types.ModuleType:
    functions = make_functions(workspace, run_script, _CONVERTERS, _result)
    module = types.ModuleType("golly", "Golly's scripting functions, acting on Glidery's tabs.")
    vars(module).update({name: each for name, each in functions.items() if name not in LUA_ONLY})
    vars(module).update(quick_cell_functions(workspace, functions))
    return module


@contextlib.contextmanager
def importable(module: types.ModuleType, folder: Path) -> Iterator[None]:
    """Lets scripts import `golly`, our `glife`, what lies in their folder and, last of all, what Golly has."""
    search_path, is_outermost = list(sys.path), "golly" not in sys.modules
    sys.path[:0] = [str(PACKAGES), str(folder)]
    sys.path += map(str, folders_of_golly("Python"))
    sys.modules.setdefault("golly", module)
    site.setquit()  # a bundle's Python starts without `exit` and `help`
    site.sethelper()
    try:
        yield
    finally:
        sys.path[:] = search_path
        if is_outermost:
            for name in [name for name in sys.modules if name.partition(".")[0] in ("golly", "glife")]:
                del sys.modules[name]


def run_python(source: bytes, path: Path, workspace: LayerStack, run_script: Callable[[Path], None]) -> None:
    with importable(make_module(workspace, run_script), path.parent):
        try:
            # As in Golly, the script is not "__main__".
            exec(compile(source, path, "exec", dont_inherit=True), {"__name__": "builtins"})
        except SystemExit as leaving:
            if leaving.code:
                raise ScriptError(failure_of(leaving, str(path))) from None
            raise ScriptExit from None
        except ScriptError:
            raise
        except Exception as error:
            raise ScriptError(failure_of(error, str(path))) from None
        finally:
            gc.collect()  # closes the files that the script left open, so that what it wrote is there


def failure_of(error: BaseException, file: str) -> Failure:
    """Returns the Failure for an error, placed at the innermost line that the script's author wrote."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not _lies_in(frame, _OUR_FOLDERS)]
    written = [frame for frame in frames if frame.filename == file or not _lies_in(frame, _LIBRARY_FOLDERS)]
    file, line = (written[-1].filename, written[-1].lineno) if written else (file, None)
    details = "".join([*traceback.format_list(frames), *traceback.format_exception_only(error)])
    cause = str(error)
    if isinstance(error, SyntaxError):
        file, line, cause = error.filename or file, error.lineno, error.msg
    message = f"{type(error).__name__}: {cause}" if cause else type(error).__name__
    return Failure(f"{_IS_PYTHON_2} ({message})" if _betrays_python_2(error) else message, file, line, details)


def _lies_in(frame: traceback.FrameSummary, folders: tuple[Path, ...]) -> bool:
    if frame.filename.startswith("<"):
        return frame.filename.startswith("<frozen")
    return any(map((SOURCE_ROOT / frame.filename).is_relative_to, folders))  # a bundle's modules have relative names


def _betrays_python_2(error: BaseException) -> bool:
    if isinstance(error, SyntaxError):
        return isinstance(error, TabError) or _PYTHON_2_SYNTAX.search(error.text or "") is not None
    return isinstance(error, NameError | AttributeError | ImportError) and error.name in _PYTHON_2_NAMES
