"""Holds the window's Python console, in the script's process."""

import ast
import itertools
import linecache
import rlcompleter
from typing import Any

from engine.scripting.languages.python import failure_of
from engine.scripting.model.algorithms import Stepping, algorithm_for
from engine.scripting.model.grid import FrozenCells
from engine.scripting.model.workspace import LayerStack
from engine.scripting.script_files import ScriptError
from engine.universe import Universe, state_of

UNIVERSE = "universe"
PREAMBLE = "import glidery, golly, golly as g"
MOST_COMPLETIONS = 200


class Names(dict[str, Any]):
    """Holds the console's variables. `universe` is not stored: it reads and replaces the current layer."""

    def __init__(self, workspace: LayerStack) -> None:
        super().__init__(__name__="__console__")
        self._space = workspace

    def __missing__(self, name: str) -> Universe:
        if name != UNIVERSE:
            raise KeyError(name)
        return Universe(self._space.sheet.to_state())

    def __setitem__(self, name: str, value: Any) -> None:
        if name != UNIVERSE:
            super().__setitem__(name, value)
            return
        if not isinstance(value, Universe):
            raise TypeError(f"`{UNIVERSE}` is the tab, so it must be a glidery.Universe, not {type(value).__name__}")
        sheet, state = self._space.sheet, state_of(value)
        if state.generation > sheet.grid.generation:
            self._space.leave_start()
        sheet.jump_to(FrozenCells.of(state))
        sheet.comments, sheet.rule_name = state.comments, None
        if (algorithm := algorithm_for(state.rule, sheet.stepping.algorithm)) != sheet.stepping.algorithm:
            sheet.stepping = Stepping.default(algorithm)


class Console:
    def __init__(self, workspace: LayerStack) -> None:
        self._names = Names(workspace)
        self._numbers = itertools.count(1)
        exec(PREAMBLE, self._names)

    def run(self, text: str) -> None:
        """Runs an entry, and prints the value of its last statement, if that has one. Raises ScriptError."""
        file = f"<entry {next(self._numbers)}>"
        linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)
        try:
            statements = ast.parse(text, file).body
            exec(compile(ast.Module(statements[:-1], []), file, "exec", dont_inherit=True), self._names)
            if statements:
                exec(compile(ast.Interactive(statements[-1:]), file, "single", dont_inherit=True), self._names)
        except (Exception, SystemExit) as error:
            raise ScriptError(failure_of(error, file)) from None

    def complete(self, text: str) -> tuple[str, ...]:
        completer = rlcompleter.Completer({**self._names, UNIVERSE: Universe})
        found = (completer.complete(text, number) for number in range(MOST_COMPLETIONS))
        return tuple(sorted(name.rstrip(" :").removesuffix(")") for name in itertools.takewhile(bool, found) if name))
