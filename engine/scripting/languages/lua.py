"""Runs Lua scripts, through lupa. `launch.lua` is the half that is written in Lua."""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lupa import lua54, lua55

from engine.geometry import Rect
from engine.scripting import glife_data
from engine.scripting.golly import PYTHON_ONLY
from engine.scripting.golly.calls import Function, converters_from, make_functions, quick_cell_functions
from engine.scripting.golly.dialogue import ABORT
from engine.scripting.model.cell_lists import CellList
from engine.scripting.model.host import ScriptExit
from engine.scripting.model.workspace import LayerStack
from engine.scripting.script_files import Failure, ScriptError

ScriptRunner = Callable[[Path, "Interpreter"], None]  # runs a script that the interpreter's own has opened

_PLACE = re.compile(r"(?P<file>[^\n]*?):(?P<line>\d+): (?P<message>.*)", re.DOTALL)
_TRACEBACK = "\nstack traceback:"


class Values:
    """Converts between Lua's values and Python's. Lua's strings are bytes, which need not be text."""

    def __init__(self, runtime: Any) -> None:
        self._runtime = runtime
        self._tonumber, self._tostring, self._type = map(runtime.eval, ("tonumber", "tostring", "type"))

    def integer(self, value: Any) -> int:
        number = self._whole(value)
        if number is None:
            raise TypeError(f"expected a whole number, not {self._describe(value)}")
        return number

    def text(self, value: Any) -> str:
        if type(value) not in (bytes, int, float):
            raise TypeError(f"expected a string, not {self._describe(value)}")
        return str(self._tostring(value), errors="replace")

    def flag(self, value: Any) -> bool:
        return value is not None and value is not False

    def numbers(self, value: Any) -> list[int]:
        """Returns the numbers in an array. As in Golly, what is not a whole number counts as 0."""
        if self._type(value) != b"table":
            raise TypeError(f"expected an array, not {self._describe(value)}")
        items = map(value.__getitem__, range(1, len(value) + 1))
        return [item if type(item) is int else self._whole(item) or 0 for item in items]

    def for_lua(self, value: object) -> object:
        """Returns a value as Lua has it. A tuple stands for several results."""
        if isinstance(value, str):
            return value.encode(errors="replace")
        if isinstance(value, CellList):
            return self._runtime.table_from(value.to_flat())
        if isinstance(value, Rect | list):
            return self._runtime.table_from([self.for_lua(item) for item in value])
        if isinstance(value, dict):
            return self._runtime.table_from({self.for_lua(key): self.for_lua(item) for key, item in value.items()})
        return tuple(map(self.for_lua, value)) if isinstance(value, tuple) else value

    def _whole(self, value: Any) -> int | None:
        number = self._tonumber(value) if isinstance(value, bytes) else value
        is_whole = type(number) is int or (type(number) is float and number.is_integer())
        return int(number) if is_whole else None

    def _describe(self, value: Any) -> str:
        kind = self._type(value).decode()
        return f"{self.text(value)!r}" if kind in ("number", "string") else str(kind)


def _reporting(name: str, function: Function, endings: list[BaseException]) -> Function:
    """Wraps a function to tell Lua if it succeeded, so errors can be strings. It notes any that ends the script."""

    def call(*values: Any) -> tuple[object, ...]:
        while values and values[-1] is None:
            values = values[:-1]
        try:
            result = function(*values)
        except (KeyboardInterrupt, ScriptError) as ending:
            endings.append(ending)
            return False, ABORT.encode()
        except (TypeError, OverflowError) as error:
            return False, f"{name}: {error}".encode(errors="replace")
        except RuntimeError as error:
            return False, str(error).encode(errors="replace")
        if isinstance(result, tuple):
            return True, *result
        return (True,) if result is None else (True, result)

    return call


class Interpreter:
    """Runs a Lua script and the Lua scripts that it opens, which share its globals."""

    def __init__(self, runtime: Any, workspace: LayerStack, run_script: ScriptRunner) -> None:
        self.runtime, self._space = runtime, workspace
        self._values = values = Values(runtime)
        self._endings: list[BaseException] = []
        converters = converters_from(values.integer, values.text, values.flag, values.numbers)
        checked = make_functions(workspace, lambda path: run_script(path, self), converters, values.for_lua)
        functions = checked | _with_spare_arguments(quick_cell_functions(workspace, checked))
        exported = {
            name: _reporting(name, each, self._endings) for name, each in functions.items() if name not in PYTHON_ONLY
        }
        launcher = Path(__file__).with_name("launch.lua").read_bytes()
        self._launch = runtime.execute(launcher, *map(values.for_lua, (exported, _services(values))), name=b"=launch")

    def run(self, source: bytes, path: Path) -> None:
        values, earlier = self._values, len(self._endings)
        self._space.depth += 1  # Lua must never be handed an exception from outside
        try:
            failed = self._launch(source, values.for_lua(str(path)))
        finally:
            self._space.depth -= 1
        endings = self._endings[earlier:]
        report = {key.decode(): item for key, item in failed.items()} if failed else {}
        message = values.text(report.get("message", b""))
        if ABORT in message:
            raise endings[-1] if endings else ScriptExit
        if failed:
            file, details = values.text(report["file"]), values.text(report.get("details", b""))
            raise ScriptError(_failure(message, file, report.get("line"), details))
        if late_error := self._space.settings.late_error:
            raise ScriptError(_failure(late_error, str(path), None, late_error))
        if nested := [ending for ending in endings if isinstance(ending, ScriptError)]:
            raise nested[-1]


def run_lua(
    source: bytes, path: Path, workspace: LayerStack, run_script: ScriptRunner, outer: Interpreter | None
) -> None:
    """Runs a script. `outer` has the Lua script that opened it, if one did."""
    source = re.sub(rb"\A#", b"--", source)  # as in any Lua file, a first line that begins with # is skipped
    if outer and _compiles(outer.runtime, source):
        outer.run(source, path)
    else:
        Interpreter(_runtime_for(source), workspace, run_script).run(source, path)


def _services(values: Values) -> dict[str, object]:
    """Returns what `launch.lua` and `gplus` need of Python."""
    return {
        "packages": str(glife_data.PACKAGES),
        "folders_of_golly": list(map(str, glife_data.folders_of_golly("Lua"))),
        "write": lambda text: sys.stdout.write(values.text(text)),
        "objects": lambda group: values.for_lua(glife_data.objects(values.text(group))),
        "transforms": lambda: values.for_lua(glife_data.transforms()),
        "lettering": lambda text, font: values.for_lua(glife_data.lettering(values.text(text), values.text(font))),
    }


def _runtime_for(source: bytes) -> Any:
    """Returns Lua 5.5, as in Golly, unless only 5.4 compiles the script: older ones assign to loop variables."""
    newest, older = (
        version.LuaRuntime(encoding=None, register_eval=False, register_builtins=False, unpack_returned_tuples=True)
        for version in (lua55, lua54)
    )
    return older if not _compiles(newest, source) and _compiles(older, source) else newest


def _compiles(runtime: Any, source: bytes) -> bool:
    return bool(runtime.execute(b"return load(..., 'script', 't') ~= nil", source))


def _with_spare_arguments(quick: dict[str, Function]) -> dict[str, Function]:
    getcell, setcell = quick["getcell"], quick["setcell"]
    return {
        "getcell": lambda x=None, y=None, *_: getcell(x, y),
        "setcell": lambda x=None, y=None, state=None, *_: setcell(x, y, state),
    }


def _failure(text: str, file: str, line: int | None, details: str) -> Failure:
    """Returns the Failure for a Lua message. Its leading place has a shortened file, and stays if it tells more."""
    message = text.partition(_TRACEBACK)[0].strip()
    place = _PLACE.fullmatch(message)
    if place and file.endswith(place["file"].removeprefix("...")) and line in (None, int(place["line"])):
        return Failure(place["message"], file, int(place["line"]), details)
    is_ours = place and line and Path(place["file"]).parent.name == "gplus"
    return Failure(place["message"] if place and is_ours else message, file, line, details)
