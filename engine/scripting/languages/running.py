"""Runs a script file on a workspace."""

import codecs
import contextlib
import functools
from pathlib import Path

from engine.rules import LIFE
from engine.scripting.languages.lua import Interpreter, run_lua
from engine.scripting.languages.python import run_python
from engine.scripting.model import cell_lists
from engine.scripting.model.cell_lists import CellList
from engine.scripting.model.host import ScriptExit
from engine.scripting.model.workspace import LayerStack
from engine.scripting.script_files import LUA, MAX_SCRIPT_BYTES, Failure, ScriptError, is_script
from engine.steppers.cell_tables import small_stepper_for


def run_script(path: Path, workspace: LayerStack) -> None:
    """Runs a script. Raises ScriptError if it fails, and KeyboardInterrupt if it is stopped."""
    load_kernels()
    with contextlib.suppress(ScriptExit):
        run_nested(workspace, path.absolute())


def run_nested(workspace: LayerStack, path: Path, outer: Interpreter | None = None) -> None:
    """Runs a script that another may have opened. If it ends itself, so does that one."""
    if not is_script(path):
        raise ScriptError(Failure("a script's name must end in .py or .lua", str(path)))
    with open(path, "rb") as file:
        source = file.read(MAX_SCRIPT_BYTES + 1).removeprefix(codecs.BOM_UTF8)
    if len(source) > MAX_SCRIPT_BYTES:
        raise ScriptError(Failure(f"the script is too large: the limit is {MAX_SCRIPT_BYTES >> 20} MB", str(path)))
    if b"\0" in source[:4]:
        raise ScriptError(Failure("the script is not UTF-8 text; it may have been saved as UTF-16", str(path)))
    with workspace.folders.working_in(path.parent):
        if path.suffix.lower() == LUA:
            run_lua(source, path, workspace, functools.partial(run_nested, workspace), outer)
        else:
            run_python(source, path, workspace, functools.partial(run_nested, workspace, outer=outer))


@functools.cache
def load_kernels() -> None:
    """Compiles or loads the kernels that scripts use, so that a script's own clock does not count that."""
    cells = cell_lists.transformed(CellList.from_flat([0, 0]).cells, (1, 1, 1, 0, 0, 1))
    cell_lists.golly_hash(cell_lists.within(cell_lists.tidied(cells), 0, 0, 1, 1), 0, 0, False)
    cell_lists.first_bad_state(cells, 2)
    cell_lists.bounds_of(cells)
    if stepper := small_stepper_for(LIFE):
        stepper.advance(cells, 1)
