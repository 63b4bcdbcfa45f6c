"""Turns the methods in `golly/` into functions that take a script's values and raise a script's errors."""

import functools
import inspect
import operator
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from engine.errors import CancelledError, PatternError
from engine.geometry import Rect
from engine.scripting.golly import GROUPS
from engine.scripting.golly.group import SHOWN_AT_ONCE
from engine.scripting.model.cell_lists import COORDINATE_LIMIT, CellList
from engine.scripting.model.pages import PAGE_BITS, WITHIN_PAGE
from engine.scripting.model.workspace import LayerStack

Function = Callable[..., Any]
Converter = Callable[[Any], Any]


def converters_from(integer: Converter, text: Converter, flag: Converter, numbers: Converter) -> dict[Any, Converter]:
    """Returns a converter for each annotation of a parameter, from a language's own four for plain values."""

    def small_integer(value: Any) -> int:
        number: int = integer(value)
        if not -COORDINATE_LIMIT <= number < COORDINATE_LIMIT:
            raise OverflowError(f"{number} does not fit in 32 bits")
        return number

    def rectangle(value: Any) -> Rect | None:
        sides = list(map(small_integer, numbers(value)))
        if sides and (len(sides) != 4 or min(sides[2:]) < 1):
            raise RuntimeError(f"a rectangle is [x, y, width, height] with both sizes above 0, or [], not {sides}")
        return Rect(*sides) if sides else None

    return {
        int: small_integer,
        int | None: small_integer,
        str: text,
        str | None: text,
        bool: flag,
        list[int]: lambda value: [small_integer(number) for number in numbers(value)],
        Rect | None: rectangle,
        CellList: lambda value: CellList.from_flat(numbers(value)),
        object: lambda value: value,
    }


def make_functions(
    workspace: LayerStack, run_script: Callable[[Path], None], converters: Mapping[Any, Converter], result: Converter
) -> dict[str, Function]:
    """Returns the functions by their names in scripts. `result` converts what each returns."""
    functions = {}
    for group in GROUPS:
        for attribute, method in inspect.getmembers(group(workspace, run_script), inspect.ismethod):
            if not attribute.startswith("_"):
                name = attribute.removesuffix("_")
                functions[name] = _function(name, method, workspace, converters, result)
    return functions


def _function(
    name: str, method: Function, workspace: LayerStack, converters: Mapping[Any, Converter], result: Converter
) -> Function:
    convert_each = [converters[parameter.annotation] for parameter in inspect.signature(method).parameters.values()]
    is_visible, interrupt = name in SHOWN_AT_ONCE, workspace.work.interrupt

    @functools.wraps(method)
    def call(*values: Any) -> Any:
        workspace.depth += 1
        try:
            interrupt.check()
            answer = method(*map(operator.call, convert_each, values))
            if is_visible and workspace.settings.redraws_always:
                workspace.redraw()
            return result(answer)
        except CancelledError:
            interrupt.acknowledge()  # the script may catch this, and call again to tidy up
            raise KeyboardInterrupt from None
        except (RuntimeError, PatternError, OSError, MemoryError) as error:
            raise RuntimeError(f"{name}: {_cause(error)}") from None
        finally:
            workspace.depth -= 1

    return call


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename is not None:
        return f"{error.filename}: {error.strerror}"
    return str(error) or "there is not enough memory"


def quick_cell_functions(workspace: LayerStack, checked: Mapping[str, Function]) -> dict[str, Function]:
    """Returns the two that scripts call by the million. They go straight to a page, or if in doubt to `checked`."""

    @functools.wraps(checked["getcell"])
    def getcell(x: Any, y: Any) -> Any:
        try:
            return workspace.grid.pages.readable[y >> PAGE_BITS][x >> PAGE_BITS][y & WITHIN_PAGE][x & WITHIN_PAGE]
        except (KeyError, TypeError):
            pass
        return checked["getcell"](x, y)

    @functools.wraps(checked["setcell"])
    def setcell(x: Any, y: Any, state: Any) -> None:
        grid = workspace.grid
        try:
            if state < grid.states:
                grid.pages.writable[y >> PAGE_BITS][x >> PAGE_BITS][y & WITHIN_PAGE][x & WITHIN_PAGE] = state
                return
        except (KeyError, TypeError, ValueError):
            pass
        checked["setcell"](x, y, state)

    return {"getcell": getcell, "setcell": setcell}
