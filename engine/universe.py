"""The public face of a State."""

from __future__ import annotations

import operator
import os
import warnings
from collections.abc import Iterator

from engine import formats
from engine.analysis.census import census as census_of
from engine.analysis.identify import identify as identify_state
from engine.analysis.identity import Identity
from engine.errors import PatternError
from engine.formats.limits import check_number
from engine.rules import Rule
from engine.state import State
from engine.steppers import factory


class Universe:
    """A pattern under a rule, at one generation. It never changes: `advance` returns another."""

    __slots__ = ("_state",)

    def __init__(self, state: State) -> None:
        self._state = state

    @property
    def generation(self) -> int:
        return self._state.generation

    @property
    def population(self) -> int:
        """How many cells have a state other than 0."""
        return self._state.pattern.population

    @property
    def rule(self) -> Rule:
        """Its `str` is the canonical rule string."""
        return self._state.rule

    @property
    def comments(self) -> tuple[str, ...]:
        """The file's comments, a line each."""
        return self._state.comments

    @property
    def bounds(self) -> tuple[int, int, int, int] | None:
        """(x, y, width, height), or None when it is empty."""
        box = self._state.pattern.bounds
        return None if box is None else (box.x, box.y, box.width, box.height)

    def cells(self) -> Iterator[tuple[int, int, int]]:
        """(x, y, state) for each cell whose state is not 0. y grows downwards."""
        return self._state.pattern.cells()

    def advance(self, generations: int, engine: str = "auto") -> Universe:
        """The universe so many generations later. `engine` is "auto", "tiles", "hashlife" or "gpu"."""
        generations = operator.index(generations)
        check_advance(self._state, generations)
        return Universe(factory.advance(self._state, generations, engine))

    def save(self, path: str | os.PathLike[str]) -> None:
        """The suffix chooses the format: .rle, .mc, .cells or .lif, with .gz after it to compress."""
        formats.write_file(self._state, path)

    def __eq__(self, other: object) -> bool:
        return self._state == other._state if isinstance(other, Universe) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._state)

    def __repr__(self) -> str:
        return f"<Universe of {self.population} cells, rule {self.rule}, generation {self.generation}>"


def load(path: str | os.PathLike[str]) -> Universe:
    """Reads a pattern file of any format. What is doubtful about it is reported as a UserWarning."""
    return _opened(formats.read_file(path))


def loads(text: str | bytes) -> Universe:
    """Like `load`, for a file's content."""
    return _opened(formats.read_text(text) if isinstance(text, str) else formats.read_bytes(text))


def identify(universe: Universe) -> Identity:
    """What the whole pattern is: its `kind`, `period`, `displacement`, `apgcode` and `name`, where they are found."""
    return identify_state(universe._state)


def census(universe: Universe) -> dict[str, int]:
    """How many of each object it has, by apgcode. What does not repeat is counted under "active"."""
    return census_of(universe._state).counts()


def state_of(universe: Universe) -> State:
    """For the rest of the engine: not part of the public API."""
    return universe._state


def check_advance(state: State, generations: int) -> None:
    if generations < 0:
        raise PatternError("the number of generations to add cannot be negative")
    check_number(state.generation + generations, "the generation")


def _opened(loaded: formats.Loaded) -> Universe:
    for warning in loaded.warnings:
        warnings.warn(warning, stacklevel=3)
    return Universe(loaded.state)
