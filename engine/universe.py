"""Holds Universe, which is the public face of a State, and the functions that make and examine one."""

from __future__ import annotations

import operator
import os
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine import formats
from engine.analysis.anatomy import dissect
from engine.analysis.census import census as census_of
from engine.edits.converting import converted
from engine.edits.grid_turning import Move, keeps_grid, move_of, turned_state
from engine.edits.turning import with_turned_states
from engine.errors import PatternError
from engine.export.encoding import portrait
from engine.formats.limits import check_coordinates, check_number
from engine.geometry import Rect
from engine.lattice import SQUARES
from engine.objects import brief_runs
from engine.objects.identity import Identity
from engine.pattern import Pattern
from engine.rules import Rule, RuleSource, parse_rule
from engine.shows import running
from engine.shows.reversing import check_way_back
from engine.state import State
from engine.steppers import brief, factory
from engine.symmetry import IDENTITY, Symmetry, turned
from engine.system.work import Work

Result = TypeVar("Result")
AnyPath = str | os.PathLike[str]
Area = tuple[int, int, int, int]  # (x, y, width, height)

_FLIPS = {"x": (-1, 0, 0, 1), "y": (1, 0, 0, -1)}
_PIECE_LEVEL = 11  # an array is filled in squares of this level
_PICTURE_SIDE = 480
_STACK_BYTES = 16 << 20  # deep trees overflow the smaller stacks that some systems give a thread
_POLL_SECONDS = 0.05  # on Windows, Ctrl+C does not cut a wait short
_GRACE_SECONDS = 0.1  # for interrupted work to tidy up


class Universe:
    """A Universe is a pattern under a rule, at one generation. It never changes: its methods return another."""

    __slots__ = ("_state",)

    def __init__(self, state: State) -> None:
        self._state = state

    @property
    def generation(self) -> int:
        return self._state.generation

    @property
    def population(self) -> int:
        """Returns how many cells have a state other than 0."""
        return self._state.pattern.population

    @property
    def rule(self) -> Rule:
        """Returns the rule, whose `str` is the canonical rule string."""
        return self._state.rule

    @property
    def comments(self) -> tuple[str, ...]:
        """Returns the file's comments, a line each."""
        return self._state.comments

    @property
    def bounds(self) -> Area | None:
        """Returns (x, y, width, height), or None when it is empty."""
        box = self._state.pattern.bounds
        return None if box is None else (box.x, box.y, box.width, box.height)

    def cells(self) -> Iterator[tuple[int, int, int]]:
        """Yields (x, y, state) for each cell whose state is not 0. y grows downwards."""
        return self._state.pattern.cells()

    def __getitem__(self, cell: tuple[int, int]) -> int:
        """Returns the state of a cell, as in `universe[x, y]`."""
        if not isinstance(cell, tuple) or len(cell) != 2:
            raise TypeError("a cell is found by universe[x, y], and cells() lists them")
        return self._state.pattern.state_at(*map(operator.index, cell))

    def to_array(self, area: Area | None = None) -> NDArray[np.uint8]:
        """Returns the states in (x, y, width, height), by default the bounds, indexed [y, x] from its corner."""
        box = rectangle_of((self.bounds or (0, 0, 0, 0)) if area is None else area)
        return interruptibly(lambda work: _array_of(self._state.pattern, box, work))

    def advance(self, generations: int, engine: str = "auto") -> Universe:
        """Returns the universe so many generations later. `engine` is "auto", or the name of one.

        In a reversible rule, a negative number goes back in time.
        """
        generations = operator.index(generations)
        check_advance(self._state, generations)
        if generations < 0 or running.edits_ahead(self._state):
            return Universe(interruptibly(lambda work: running.advance(self._state, generations, work, engine)))
        briefly = brief if self.rule.transition.reach == 1 else brief_runs
        if engine == "auto" and (later := briefly.advance(self._state, generations)):  # sooner than a thread can start
            return Universe(later)
        return Universe(interruptibly(lambda work: factory.advance(self._state, generations, work, engine)))

    def with_rule(self, rule: str | Rule) -> Universe:
        """Returns the cells under another rule. Those outside its bounded grid are left out, with a warning."""
        target = _rule(rule, self.rule.sources)
        pattern = interruptibly(lambda _: converted(self._state, target))
        if (box := pattern.bounds) and target.topology.clip(box) != box:
            warnings.warn(f"left out the cells outside the bounded grid of {target}", stacklevel=2)
            pattern = interruptibly(lambda _: target.topology.cropped(pattern))
        return Universe(replace(self._state, pattern=pattern, rule=target))

    def cropped(self, area: Area) -> Universe:
        """Returns only the cells in (x, y, width, height)."""
        box = rectangle_of(area)
        return self._changed(lambda pattern: pattern.cropped(box))

    def moved(self, dx: int, dy: int) -> Universe:
        return self._changed(lambda pattern: pattern.translated(operator.index(dx), operator.index(dy)))

    def turned(self, steps: int = 1) -> Universe:
        """Returns the cells turned clockwise by their lattice's own turn: a quarter on squares, and else a sixth.

        It warns if the rule or its grid may treat them differently afterwards.
        """
        return self._moved_on_lattice(self.rule.transition.lattice.turn_by(operator.index(steps)))

    def mirrored(self) -> Universe:
        """Returns the cells with left and right exchanged, as their lattice shows them. It warns as `turned` does."""
        return self._moved_on_lattice(self.rule.transition.lattice.mirror)

    def rotated(self, quarters: int = 1) -> Universe:
        """Returns the cells turned clockwise about the origin, as squares: a quarter takes (x, y) to (-y, x).

        It warns if the rule or its grid may treat them differently afterwards.
        """
        return self._moved_as_squares(SQUARES.turn_by(operator.index(quarters)))

    def flipped(self, axis: Literal["x", "y"] = "x") -> Universe:
        """Returns the cells with x taken to -x, or y to -y. It warns as `rotated` does."""
        if axis not in _FLIPS:
            raise PatternError(f'a pattern is flipped in "x" or "y", not {axis!r}')
        return self._moved_as_squares(_FLIPS[axis])

    def __or__(self, other: Universe) -> Universe:
        """Returns the cells of both. Where both have one, the other's state wins."""
        return self._combined(operator.or_, other) if isinstance(other, Universe) else NotImplemented

    def __and__(self, other: Universe) -> Universe:
        """Returns this one's cells where the other has one."""
        return self._combined(operator.and_, other) if isinstance(other, Universe) else NotImplemented

    def __xor__(self, other: Universe) -> Universe:
        """Returns the cells that only one of the two has."""
        return self._combined(operator.xor, other) if isinstance(other, Universe) else NotImplemented

    def __sub__(self, other: Universe) -> Universe:
        """Returns this one's cells where the other has none."""
        return self._combined(operator.sub, other) if isinstance(other, Universe) else NotImplemented

    def save(self, path: AnyPath) -> None:
        """Saves it in the format that the suffix names: .rle, .mc, .cells or .lif, with .gz after it to compress."""
        interruptibly(lambda work: formats.write_file(self._state, path, work))

    def dumps(self, format: str = "rle") -> str:
        """Returns what `save` would write, for the format "rle", "mc", "cells" or "lif"."""
        names = {suffix[1:]: each.name for each in formats.WRITABLE_FORMATS for suffix in each.suffixes}
        return interruptibly(lambda work: formats.write_text(self._state, names.get(format.lower(), format), work))

    def _repr_png_(self) -> bytes | None:
        """Returns a picture, for notebooks."""
        return interruptibly(lambda work: portrait(self._state, _PICTURE_SIDE, work)) if self._state.pattern else None

    def __eq__(self, other: object) -> bool:
        return self._state == other._state if isinstance(other, Universe) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._state)

    def __repr__(self) -> str:
        return f"<Universe of {self.population} cells, rule {self.rule}, generation {self.generation}>"

    def _moved_on_lattice(self, symmetry: Symmetry) -> Universe:
        moved = interruptibly(lambda work: _checked(turned_state(self._state, symmetry, work)))
        _warn_unless_kept(self.rule, symmetry, move_of(self.rule, symmetry))
        return moved

    def _moved_as_squares(self, matrix: Symmetry) -> Universe:
        moved = self._changed(lambda pattern: with_turned_states(pattern, self.rule, matrix).transformed(*matrix))
        _warn_unless_kept(self.rule, self.rule.transition.lattice.symmetry_like(matrix), partial(turned, matrix))
        return moved

    def _changed(self, change: Callable[[Pattern], Pattern]) -> Universe:
        return interruptibly(lambda _: _checked(replace(self._state, pattern=change(self._state.pattern))))

    def _combined(self, combine: Callable[[Pattern, Pattern], Pattern], other: Universe) -> Universe:
        return self._changed(lambda pattern: combine(pattern, converted(other._state, self.rule)))


def load(path: AnyPath, rule_folders: Iterable[AnyPath] = ()) -> Universe:
    """Reads a pattern file of any format. What is doubtful about it is reported as a UserWarning.

    Rule files are sought in `rule_folders` before the usual places.
    """
    folders = _folders(rule_folders)
    loaded = interruptibly(lambda work: formats.read_file(path, work, rule_folders=folders))
    return _opened(loaded, *folders, Path(path).parent)


def loads(text: str | bytes, rule_folders: Iterable[AnyPath] = ()) -> Universe:
    """Reads a file's content, as `load` reads the file."""
    folders = _folders(rule_folders)
    if isinstance(text, str):
        return _opened(interruptibly(lambda work: formats.read_text(text, work, rule_folders=folders)), *folders)
    return _opened(interruptibly(lambda work: formats.read_bytes(text, work, rule_folders=folders)), *folders)


def load_all(path: AnyPath, rule_folders: Iterable[AnyPath] = ()) -> list[Universe]:
    """Returns every pattern in a forum post or a zip, in order. `load` gives the first, and warns."""
    folders = _folders(rule_folders)
    found = interruptibly(lambda work: list(formats.read_all(Path(path), work, folders)))
    universes = []
    for loaded in found:  # not in a comprehension, whose own frame a warning would name
        universes.append(_opened(loaded, *folders, Path(path).parent))
    return universes


def from_cells(cells: Iterable[Sequence[int]], rule: str | Rule = "B3/S23") -> Universe:
    """Returns a universe of cells that are (x, y) or (x, y, state). One that is given twice takes its last state."""
    chosen, listed = _rule(rule), [tuple(map(operator.index, cell)) for cell in cells]
    for cell in listed:
        if len(cell) == 3:
            _check_state(cell[2], chosen)
        elif len(cell) != 2:
            raise PatternError(f"a cell is (x, y) or (x, y, state), not {cell}")
    return interruptibly(lambda _: _checked(State(Pattern.from_cells(listed), chosen)))


def from_array(array: ArrayLike, rule: str | Rule = "B3/S23", x: int = 0, y: int = 0) -> Universe:
    """Returns a universe of states or booleans indexed [y, x], of which the first is the cell (x, y)."""
    chosen, states, corner = _rule(rule), np.asarray(array), (operator.index(x), operator.index(y))
    if states.ndim != 2:
        raise PatternError(f"the array must have two dimensions, not {states.ndim}")
    if states.dtype.kind not in "biuf" or (states.dtype.kind == "f" and (states != np.floor(states)).any()):
        raise PatternError("the array must hold whole numbers or booleans")
    for state in (states.min(initial=0), states.max(initial=0)):
        _check_state(state, chosen)
    return interruptibly(lambda _: _checked(State(Pattern.from_array(states, *corner), chosen)))


def identify(universe: Universe) -> Identity:
    """Returns what the whole pattern is: its `kind`, `period`, `displacement`, `growth` and more, where found."""
    return interruptibly(lambda work: dissect(universe._state, work).identity)


def census(universe: Universe) -> dict[str, int]:
    """Returns how many of each object it has, by apgcode. What does not repeat is counted under "active"."""
    return interruptibly(lambda work: census_of(universe._state, work).counts())


def state_of(universe: Universe) -> State:
    """Returns the State inside, for the rest of the engine. It is not part of the public API."""
    return universe._state


def check_advance(state: State, generations: int) -> None:
    if generations < 0:
        check_way_back(state.comments, state.generation, state.generation + generations)
    check_number(state.generation + generations, "the generation")


def interruptibly(task: Callable[[Work], Result], work: Work | None = None) -> Result:
    """Runs `task` in a thread, so that Ctrl+C is seen at once, and never within compiled code, which would garble it.

    Work that is slow to heed its interrupt, such as compiling, is left to end by itself.
    """
    work, outcome, ended = work or Work.alone(), Future[Result](), threading.Event()

    def run() -> None:
        try:
            outcome.set_result(task(work))
        except BaseException as error:
            outcome.set_exception(error)
        ended.set()

    usual_stack = threading.stack_size(_STACK_BYTES)
    try:
        threading.Thread(target=run, name="glidery", daemon=True).start()
        while not ended.wait(_POLL_SECONDS):
            pass
    except BaseException:
        work.interrupt.request()
        ended.wait(_GRACE_SECONDS)
        raise
    finally:
        threading.stack_size(usual_stack)
    return outcome.result()


def _folders(folders: Iterable[AnyPath]) -> list[AnyPath]:
    return [folders] if isinstance(folders, str | os.PathLike) else list(folders)


def _rule(rule: str | Rule, sources: Sequence[RuleSource] = ()) -> Rule:
    return rule if isinstance(rule, Rule) else parse_rule(rule, sources)


def rectangle_of(area: Area) -> Rect:
    sides = list(map(operator.index, area))
    if len(sides) != 4 or min(sides[2:]) < 0:
        raise PatternError(f"an area is (x, y, width, height) with no negative size, not {area}")
    return Rect(*sides)


def _check_state(state: Any, rule: Rule) -> None:
    if not 0 <= state < rule.states:
        raise PatternError(f"the rule {rule} has no state {state}")


def _checked(state: State) -> Universe:
    """Refuses cells that the rule's grid lacks, or that no file could hold."""
    pattern, grid = state.pattern, state.rule.topology
    check_coordinates(pattern)
    if grid.bounded and pattern.bounds and grid.clip(pattern.bounds) != pattern.bounds:
        corner = f"({grid.left}, {grid.top})"
        raise PatternError(f"cells would lie outside the bounded grid of {state.rule}, whose first cell is {corner}")
    return Universe(state)


def _warn_unless_kept(rule: Rule, symmetry: Symmetry | None, move: Move) -> None:
    """Warns the caller of a turning method if its move may change what the pattern does."""
    if symmetry is None:
        lack = f"the cells of {rule} lack this turn or mirror (turned() and mirrored() use their own)"
    elif not rule.transition.can_turn(symmetry):
        lack = f"the rule {rule} is not known to have this turn or mirror"
    elif symmetry != IDENTITY and not keeps_grid(rule, move):
        lack = f"the bounded grid of {rule} lacks this turn or mirror"
    else:
        return
    warnings.warn(f"{lack}, so the pattern may now do something else", stacklevel=4)


def _array_of(pattern: Pattern, box: Rect, work: Work) -> NDArray[np.uint8]:
    work.require(max(box.width, 1) * max(box.height, 1), "an array of this area")
    array = np.zeros((box.height, box.width), np.uint8)
    for piece in pattern.cropped(box).pieces(_PIECE_LEVEL):
        work.check()
        if part := piece.extent.intersection(box):
            left, top = part.x - box.x, part.y - box.y
            array[top : top + part.height, left : left + part.width] = piece.to_array(part)
    return array


def _opened(loaded: formats.Loaded, *rule_folders: AnyPath) -> Universe:
    for warning in loaded.compared_with_files(rule_folders).warnings:
        warnings.warn(warning, stacklevel=3)
    return Universe(loaded.state)
