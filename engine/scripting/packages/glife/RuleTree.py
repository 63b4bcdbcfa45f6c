"""Makes rule files from transitions or from a function, for scripts that were written against Golly's module."""

import os  # noqa: F401 (scripts get it from `from glife.RuleTree import *`)
from collections.abc import Callable as _Callable
from collections.abc import Iterable as _Iterable
from collections.abc import Sequence as _Sequence
from pathlib import Path as _Path

import golly

from engine.formats import write_atomically as _write
from engine.rules.files.table import NEIGHBOURS as _NEIGHBOURS
from engine.scripting.rule_writing import icon_sheets as _icon_sheets
from engine.scripting.rule_writing import rule_file as _rule_file
from engine.scripting.rule_writing import trees as _trees


class RuleTree:
    """Gathers transitions, of which the first that matches wins. A cell that none matches stays as it is."""

    def __init__(self, numStates: int, numNeighbors: int) -> None:
        self.numStates, self.numNeighbors = numStates, numNeighbors
        self._tree = _trees.TreeOfCases(numStates, numNeighbors)

    def add_rule(self, inputs: _Sequence[_Iterable[int]], output: int) -> None:
        """Adds a transition. `inputs` has a list of states for each of C, S, E, W, N and then SE, SW, NE, NW."""
        self._tree.add(self._tree.cells[::-1], inputs, output)

    def write(self, filename: str) -> None:
        """Writes a .tree file."""
        _write(filename, self._tree.text().encode())


def MakeRuleTreeFromTransitionFunction(
    numStates: int, numNeighbors: int, f: _Callable[[list[int]], int], filename: str
) -> None:
    """Writes a .tree file. `f` is given the states of N, W, E, S, C, after NW, NE, SW, SE if there are 8 neighbours."""
    _write(filename, _trees.tree_of_function(numStates, numNeighbors, f).encode())


def ConvertTreeToRule(rule_name: str, total_states: int, icon_pixels: _Sequence[_Sequence[_Sequence[int]]]) -> None:
    """Turns a .tree file of the rules folder into a .rule file, with its .colors file and a sheet of icons, or []."""
    icons = _icon_sheets.IconSheet(icon_pixels) if len(icon_pixels) else None
    _rule_file.gather(_Path(golly.getdir("rules")), rule_name, total_states, icons)


def ConvertRuleTableTransitionsToRuleTree(
    neighborhood: str, n_states: int, transitions: _Iterable[_Sequence[_Sequence[int]]], input_filename: str
) -> str:
    """Writes a .rule file that is named after a table's file, and returns its name.

    A transition has a list of states for each entry of the table's line.
    """
    if neighborhood not in ("vonNeumann", "Moore"):
        raise ValueError(f"a tree's neighborhood is vonNeumann or Moore, not {neighborhood!r}")
    name, neighbours = _Path(input_filename).stem, _NEIGHBOURS[neighborhood]
    tree = _trees.TreeOfCases(n_states, len(neighbours))
    for *inputs, output in transitions:
        tree.add(((0, 0), *neighbours), inputs, output[0])
    _write(f"{golly.getdir('rules')}{name}.tree", tree.text().encode())
    ConvertTreeToRule(name, n_states, [])
    return name
