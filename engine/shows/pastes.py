"""Holds the commands that change cells, and reads them. Their cells stay as text until they are needed."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any, NamedTuple, NoReturn

from engine.geometry import Cell
from engine.shows.commands import Arguments, BadCommandError, Command, Handler
from engine.shows.snippets import LONGEST_EVOLUTION, fits, is_snippet, size_of
from engine.shows.times import Every, Gaps, Listed, Times
from engine.shows.words import Word
from engine.symmetry import HALF_TURN, IDENTITY, QUARTER_TURN, SWAP_AXES, Symmetry
from engine.system.lazy import lazy_property

TRANSFORMS: dict[str, Symmetry] = {
    "IDENTITY": IDENTITY,
    "FLIP": HALF_TURN,
    "FLIPX": (-1, 0, 0, 1),
    "FLIPY": (1, 0, 0, -1),
    "SWAPXY": SWAP_AXES,
    "SWAPXYFLIP": (0, -1, -1, 0),
    "RCW": QUARTER_TURN,
    "RCCW": (0, 1, -1, 0),
}
# The four bits of a mode, from the highest, are the results for (snippet, grid) = 00, 01, 10 and 11.
AND, COPY, XOR, OR = 1, 3, 6, 7
_MODES = {"ZERO": 0, "AND": AND, "COPY": COPY, "X": COPY, "DIFF": 4, "Y": 5, "XOR": XOR, "OR": OR, "NOR": 8, "XNOR": 9}
_MODES |= {"NOTY": 10, "NOTX": 12, "NAND": 14, "ONE": 15} | {f"{mode:04b}": mode for mode in range(16)}
LONGEST_SIDE = 4096  # of a soup, and of a move between repeats
_EVOLVED = re.compile(r"(.+)\[([0-9]{1,9})\]")


class Placing(NamedTuple):
    """A Placing transforms cells about the origin, and then moves them."""

    x: int = 0
    y: int = 0
    transform: str = "IDENTITY"


class RandomCells(NamedTuple):
    width: int
    height: int
    number: int  # which tells it from the script's other random snippets


class Snippet(NamedTuple):
    cells: str | RandomCells  # a string is RLE
    placing: Placing = Placing()
    evolution: int = 0  # generations for which it is run alone

    @property
    def area(self) -> int:
        """Counts its cells as they are written, dead or alive."""
        width, height = size_of(self.cells) if isinstance(self.cells, str) else self.cells[:2]
        return width * height


@dataclass(frozen=True)
class Paste:
    snippet: Snippet
    placing: Placing
    times: Times
    mode: int = OR
    delta: Cell = (0, 0)  # by which each repeat of an Every is moved
    command: Command = field(default=Command(()), compare=False, repr=False)  # XT and YT give several pastes one
    source_words: int = field(default=1, compare=False, repr=False)  # how many of its words give the snippet

    def placing_at(self, generation: int) -> Placing:
        if not isinstance(self.times, Every) or not any(self.delta):
            return self.placing
        repeat, (x, y, transform) = (generation - self.times.first) // self.times.interval, self.placing
        return Placing(x + repeat * self.delta[0], y + repeat * self.delta[1], transform)


@dataclass(frozen=True)
class Randomness:
    replaces_body: bool = False
    has_two_states: bool = False
    width: int = 64
    height: int = 64
    percent: int = 50
    seed: str | None = None


@dataclass(frozen=True)
class Edits:
    """Holds all that a script does to cells."""

    pastes: tuple[Paste, ...] = ()
    kills_gliders: bool = False
    randomness: Randomness = Randomness()
    start: int = 0  # the pastes of this generation are made on opening, and never by running
    lacks_large_snippet: bool = False  # whether one was skipped for its size

    @property
    def opening_pastes(self) -> tuple[Paste, ...]:
        return tuple(paste for paste in self.pastes if paste.times.count_at(self.start))

    @lazy_property
    def last_paste(self) -> float:
        """Returns the last generation in which running makes a paste. It is infinite if there is no last, or none."""
        return max((each.times.final for each in self.pastes if each.times.final > self.start), default=-math.inf)

    @property
    def is_random(self) -> bool:
        return self.randomness.replaces_body or any(isinstance(each.snippet.cells, RandomCells) for each in self.pastes)

    def next_paste(self, generation: int) -> int | None:
        """Returns the next generation after this one at which running makes a paste."""
        times = (paste.times.after(max(generation, self.start)) for paste in self.pastes)
        return min((time for time in times if time is not None), default=None)


class EditReader:
    def __init__(self, arguments: Arguments, start: int, is_command: Callable[[str], bool]) -> None:
        self.offset = [0, 0]  # of the body
        self._arguments = arguments
        self._is_command = is_command
        self._edits = Edits(start=start)
        self._pastes: list[Paste] = []
        self._snippets: dict[str, Snippet] = {}
        self._recipes: dict[str, Gaps] = {}
        self._random_snippets = 0
        self._times: Times = Listed(start)
        self._mode = OR
        self._delta = (0, 0)

    def handlers(self) -> dict[str, Handler]:
        arguments = self._arguments
        return {
            "RLE": self._name_snippet,
            "RECIPE": self._name_recipe,
            "PASTE": self._paste,
            "PASTET": self._set_times,
            "PASTEMODE": self._set_mode,
            "PASTEDELTA": self._set_delta,
            "KILLGLIDERS": self._kill_gliders,
            "XOFFSET": lambda: self._set_offset(0),
            "YOFFSET": lambda: self._set_offset(1),
            "RANDOMIZE": lambda: self._set_randomness(replaces_body=True),
            "RANDOMIZE2": lambda: self._set_randomness(replaces_body=True, has_two_states=True),
            "RANDWIDTH": lambda: self._set_randomness(width=arguments.integer(1, LONGEST_SIDE)),
            "RANDHEIGHT": lambda: self._set_randomness(height=arguments.integer(1, LONGEST_SIDE)),
            "RANDFILL": lambda: self._set_randomness(percent=arguments.integer(1, 100)),
            "RANDSEED": lambda: self._set_randomness(seed=self._name()),
        }

    def edits(self) -> Edits:
        return replace(self._edits, pastes=tuple(self._pastes))

    def _name(self) -> str:
        if not self._arguments.following or self._is_command(self._arguments.following.text):
            raise BadCommandError
        return self._arguments.word().text

    def _name_snippet(self) -> None:
        name = self._name()
        self._snippets[name] = Snippet(self._cells(self._name()), self._placing())

    def _cells(self, first: str) -> str | RandomCells:
        arguments, pieces = self._arguments, [first]
        if first == "RANDCELLS":
            self._random_snippets += 1
            width, height = arguments.integer(1, LONGEST_SIDE), arguments.integer(1, LONGEST_SIDE)
            return RandomCells(width, height, self._random_snippets)
        while not pieces[-1].endswith("!") and arguments.following and self._may_be_cells(arguments.following):
            pieces.append(arguments.word().text)
        if not is_snippet(cells := "".join(pieces)):
            raise BadCommandError
        if not fits(*size_of(cells)):
            self._skip_large_snippet()
        return cells

    def _skip_large_snippet(self) -> NoReturn:
        self._edits = replace(self._edits, lacks_large_snippet=True)
        raise BadCommandError

    def _may_be_cells(self, word: Word) -> bool:
        return word.number is None and word.text[0] != '"' and not self._is_command(word.text)

    def _placing(self) -> Placing:
        arguments = self._arguments
        if not arguments.has_numbers():
            return Placing()
        return Placing(arguments.integer(), arguments.integer(), arguments.option(TRANSFORMS) or "IDENTITY")

    def _snippet(self) -> Snippet:
        first = self._name()
        if first in self._snippets:
            return self._snippets[first]
        if not (evolved := _EVOLVED.fullmatch(first)):
            return Snippet(self._cells(first))
        name, generations = evolved[1], int(evolved[2])
        if generations > LONGEST_EVOLUTION:
            self._skip_large_snippet()
        return (self._snippets.get(name) or Snippet(self._cells(name)))._replace(evolution=generations)

    def _paste(self) -> None:
        arguments, snippet = self._arguments, self._snippet()
        source_words = len(arguments.command.words) - 1
        chain = [(self._placing(), self._times)]
        while axis := arguments.option(("XT", "YT")):
            while arguments.has_numbers():
                (x, y, transform), times = chain[-1]
                move = arguments.integer()
                placing = Placing(x + move, y, transform) if axis == "XT" else Placing(x, y + move, transform)
                chain.append((placing, times.later(arguments.integer(0))))
        command, self._times = arguments.command, chain[-1][1]
        self._pastes += [Paste(snippet, *each, self._mode, self._delta, command, source_words) for each in chain]

    def _name_recipe(self) -> None:
        name = self._name()
        gaps = [self._arguments.integer(0)]
        while self._arguments.has_numbers():
            gaps.append(self._arguments.integer(0))
        if name in self._recipes:
            raise BadCommandError
        self._recipes[name] = Gaps(name, tuple(accumulate(gaps)))

    def _set_times(self) -> None:
        arguments, start = self._arguments, self._edits.start
        if arguments.flag("EVERY"):
            interval = arguments.integer(1)
            first = arguments.integer(0) if arguments.has_numbers() else 0
            last = start + arguments.integer(first) if arguments.has_numbers() else None
            self._times = Every(start + first, interval, last)
            return
        first, gaps = start + arguments.integer(0), []
        while more := self._gaps():
            gaps.append(more)
        self._times = Listed.of(first, gaps)

    def _gaps(self) -> Gaps | None:
        if self._arguments.has_numbers():
            return Gaps.single(self._arguments.integer(0))
        return self._recipes.get(self._arguments.option(self._recipes) or "")

    def _set_mode(self) -> None:
        name = self._arguments.option(_MODES)
        self._mode = _MODES[name] if name else self._arguments.integer(0, 15)

    def _set_delta(self) -> None:
        dx, dy = (self._arguments.integer(-LONGEST_SIDE, LONGEST_SIDE) for _ in range(2))
        self._delta = dx, dy

    def _set_offset(self, axis: int) -> None:
        self.offset[axis] = self._arguments.integer()

    def _kill_gliders(self) -> None:
        self._edits = replace(self._edits, kills_gliders=True)

    def _set_randomness(self, **values: Any) -> None:
        self._edits = replace(self._edits, randomness=replace(self._edits.randomness, **values))
