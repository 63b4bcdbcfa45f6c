"""Reads the @TABLE section: settings, variables, and transitions of which the first that matches wins."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from engine.lattice import HEXAGONS, SQUARES, Lattice
from engine.rules.diagram import ExpansionError, Offset
from engine.rules.files.sections import Excerpt, RuleLine, leading_number, quoted
from engine.rules.transition import MAX_STATES
from engine.symmetry import Symmetry, turned

States = tuple[int, ...]

_N, _NE, _E, _SE, _S, _SW, _W, _NW = (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)
NEIGHBOURS: dict[str, tuple[Offset, ...]] = {
    "vonNeumann": (_N, _E, _S, _W),
    "Moore": (_N, _NE, _E, _SE, _S, _SW, _W, _NW),
    "hexagonal": (_N, _E, _SE, _S, _W, _NW),
    "oneDimensional": (_W, _E),
}
SYMMETRIES = {
    "vonNeumann": ("none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute"),
    "Moore": ("none", "rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal", "permute"),
    "hexagonal": ("none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute"),
    "oneDimensional": ("none", "reflect", "permute"),
}
_SETTING = re.compile(r"(n_states|neighbou?rhood|symmetries)\s*:\s*(\S*)", re.IGNORECASE)
_VARIABLE = re.compile(r"var\s", re.IGNORECASE)
_ENTRY = re.compile(r"[^,\s]+")
_WORD_OF_VARIABLE = re.compile(r"[^,\s={}]+")
_MAX_SINGLE_DIGIT_STATES = 10
MAX_CASES = 300_000


class Case(NamedTuple):
    """Holds a transition with its bound variables filled in: the states that each cell may have, and the outcome."""

    centre: States
    around: tuple[States, ...]
    outcome: int

    @property
    def is_literal(self) -> bool:
        """Returns whether it is about one neighbourhood only."""
        return len(self.centre) + sum(map(len, self.around)) == 1 + len(self.around)


@dataclass(frozen=True)
class RuleTable:
    states: int
    neighbourhood: str
    symmetries: str
    cases: list[Case]
    """They are in order of priority."""

    @property
    def neighbours(self) -> tuple[Offset, ...]:
        return NEIGHBOURS[self.neighbourhood]

    @property
    def permutes(self) -> bool:
        """Returns whether the neighbours may come in any order at all."""
        return self.symmetries == "permute"

    @property
    def lattice(self) -> Lattice:
        return HEXAGONS if self.neighbourhood == "hexagonal" else SQUARES

    def allows(self, symmetry: Symmetry) -> bool:
        """Returns whether the table's own symmetries include this turn or flip."""
        moved = [turned(symmetry, *neighbour) for neighbour in self.neighbours]
        if set(moved) != set(self.neighbours):
            return False
        return self.permutes or tuple(map(self.neighbours.index, moved)) in self.orientations

    @property
    def orientations(self) -> list[tuple[int, ...]]:
        """Returns the orders in which the neighbours may come, unless the table permutes."""
        count = len(self.neighbours)
        if self.symmetries == "reflect":
            return [(0, 1), (1, 0)]
        turns = leading_number(self.symmetries.removeprefix("rotate")) or 1
        return [
            tuple((mirror * place + shift) % count for place in range(count))
            for mirror in ((1, -1) if "reflect" in self.symmetries else (1,))
            for shift in range(0, count, count // turns)
        ]


def read_table(excerpt: Excerpt) -> RuleTable:
    reader = _TableReader()
    for line in excerpt.lines():
        if text := line.text.partition("#")[0].strip():
            reader.read(RuleLine(text, line.file, line.number))
    if missing := reader.missing_setting():
        raise excerpt.error(f"the table does not say its {missing}")
    return RuleTable(reader.states, reader.neighbourhood, reader.symmetries, reader.cases)


class _TableReader:
    def __init__(self) -> None:
        self.states, self.neighbourhood, self.symmetries = 0, "", ""
        self.cases: list[Case] = []
        self._variables: dict[str, States] = {}
        self._numbers: dict[str, States] = {}

    def missing_setting(self) -> str | None:
        settings = {"n_states": self.states, "neighborhood": self.neighbourhood, "symmetries": self.symmetries}
        return next((key for key, value in settings.items() if not value), None)

    def read(self, line: RuleLine) -> None:
        if setting := _SETTING.match(line.text):
            self._read_setting(line, setting[1].lower(), setting[2])
        elif missing := self.missing_setting():
            raise line.error(f"the table must say its {missing} before any variable or transition")
        elif _VARIABLE.match(line.text):
            self._read_variable(line)
        else:
            self._read_transition(line)

    def _read_setting(self, line: RuleLine, key: str, value: str) -> None:
        if key == "n_states":
            states = leading_number(value) or 0
            if not 2 <= states <= MAX_STATES:
                raise line.error(f"a table has 2 to {MAX_STATES} states, not {quoted(value)}")
            if self.states not in (0, states):
                raise line.error(f"n_states was {self.states} above")
            self.states = states
        elif key == "symmetries":
            if not self.neighbourhood:
                raise line.error("the table must say its neighborhood before its symmetries")
            if value not in (choices := SYMMETRIES[self.neighbourhood]):
                raise line.error(f"the symmetries {quoted(value)} are none of {', '.join(choices)}")
            self.symmetries = value
        else:
            if value not in NEIGHBOURS:
                raise line.error(f"the neighborhood {quoted(value)} is none of {', '.join(NEIGHBOURS)}")
            if self.neighbourhood not in ("", value):
                raise line.error(f"the neighborhood was {self.neighbourhood} above")
            self.neighbourhood = value

    def _read_variable(self, line: RuleLine) -> None:
        words = _WORD_OF_VARIABLE.findall(line.text)[1:]
        if len(words) < 2:
            raise line.error("a variable needs a name and some states, as in var a={1,2}")
        name, *members = words
        states = (state for member in dict.fromkeys(members) for state in self._states_of(line, member))
        self._variables[name] = tuple(dict.fromkeys(states))

    def _states_of(self, line: RuleLine, word: str) -> States:
        if known := self._variables.get(word) or self._numbers.get(word):
            return known
        state = leading_number(word)
        if state is None and word.startswith("{"):
            raise line.error("a set of states must first be named, as in var a={1,2}")
        if state is None:
            raise line.error(f"{quoted(word)} is neither a state nor a variable that is defined above")
        if state >= self.states:
            raise line.error(f"state {quoted(word)} is out of range: the table has states 0 to {self.states - 1}")
        return self._numbers.setdefault(word, (state,))

    def _read_transition(self, line: RuleLine) -> None:
        words = self._entries(line)
        choices = {word: self._states_of(line, word) for word in dict.fromkeys(words)}
        bound = sorted(word for word, states in choices.items() if len(states) > 1 and words.count(word) > 1)
        if len(choices[words[-1]]) > 1 and words[-1] not in bound:
            raise line.error(f"the new state {quoted(words[-1])} is a variable that the transition's cells do not use")
        if len(self.cases) + math.prod(len(choices[word]) for word in bound) > MAX_CASES:
            raise ExpansionError(f"{MAX_CASES:,} transitions")
        for binding in _bindings(bound, choices):
            centre, *around, outcome = map((choices | binding).__getitem__, words)
            self.cases.append(Case(centre, tuple(around), outcome[0]))

    def _entries(self, line: RuleLine) -> list[str]:
        wanted = len(NEIGHBOURS[self.neighbourhood]) + 2
        if self.states <= _MAX_SINGLE_DIGIT_STATES and not self._variables and "," not in line.text:
            words = list("".join(line.text.split())[:wanted])
        else:
            words = _ENTRY.findall(line.text)[:wanted]
        if len(words) < wanted:
            raise line.error(f"a {self.neighbourhood} transition has {wanted} entries, and this has {len(words)}")
        return words


def _bindings(names: list[str], choices: Mapping[str, States]) -> Iterator[dict[str, States]]:
    """Yields each way to give the variables one state apiece. The first name changes fastest."""
    slowest_first = names[::-1]
    for states in product(*(choices[name] for name in slowest_first)):
        yield {name: (state,) for name, state in zip(slowest_first, states, strict=True)}
