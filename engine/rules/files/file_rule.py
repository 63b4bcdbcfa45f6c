"""Holds the transition that a rule file describes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from engine.errors import UnsupportedRuleError
from engine.lattice import SQUARES, Lattice
from engine.rules.diagram import Diagram, ExpansionError, Offset
from engine.rules.files.expansion import expand
from engine.rules.files.sections import Excerpt
from engine.rules.files.style import Style, gradient, read_style
from engine.rules.files.table import read_table
from engine.rules.files.tree import read_tree
from engine.rules.transition import EMPTY_LOOK, Look, Role, Transition
from engine.symmetry import IDENTITY, Symmetry, turned
from engine.system.lazy import lazy_property

TRANSITION_SECTIONS = ("TABLE", "TREE")
_MOST_CASES_TRIED = 3**9
_RED, _YELLOW = 0xF0402F, 0xF0C000


class _Meaning(NamedTuple):
    diagram: Diagram
    lattice: Lattice = SQUARES
    symmetries: tuple[Symmetry, ...] = (IDENTITY,)


@lru_cache(maxsize=8)
def _read_meaning(heading: str, body: Excerpt) -> _Meaning:
    """Reads a table or a tree. Excerpts with one text are equal, so only a changed table is expanded again."""
    if heading == "TREE":
        return _Meaning(read_tree(body))
    table = read_table(body)
    return _Meaning(expand(table), table.lattice, tuple(filter(table.allows, table.lattice.symmetries)))


@dataclass(frozen=True, repr=False)
class FileRule(Transition):
    """Holds all that a rule file says, so it outlives the file. Two are equal when their texts and names are."""

    name: str
    states: int
    meaning: _Meaning = field(compare=False)
    style: Style = field(compare=False)
    rule_file: str = field()
    folder: Path | None = field(compare=False)

    @classmethod
    def from_sections(cls, name: str, sections: Mapping[str, Excerpt], folder: Path | None) -> FileRule:
        heading = next(heading for heading in sections if heading in TRANSITION_SECTIONS)
        body = sections[heading]
        try:
            meaning = _read_meaning(heading, replace(body, text=body.text.rstrip()))
        except ExpansionError as error:
            raise UnsupportedRuleError(f"{body.file} cannot be run: {error}") from None
        bodies = {"RULE": ""} | {heading: excerpt.text for heading, excerpt in sections.items()}
        headings = {"RULE": f"RULE {name}"}
        text = "\n".join(
            f"@{headings.get(heading, heading)}\n{body}".rstrip() + "\n" for heading, body in bodies.items()
        )
        states = meaning.diagram.states
        return cls(name, states, meaning, read_style(sections, states), text, folder)

    @lazy_property
    def neighbours(self) -> tuple[Offset, ...]:
        return tuple(cell for cell in self.meaning.diagram.cells if cell != (0, 0))

    def next_state(self, centre: int, around: Sequence[int], generation: int) -> int:
        diagram = self.meaning.diagram
        place = diagram.cells.index((0, 0))
        return diagram.next_state((*around[:place], centre, *around[place:]))

    def diagram(self, generation: int = 0) -> Diagram:
        return self.meaning.diagram

    @property
    def lattice(self) -> Lattice:
        return self.meaning.lattice

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        return self.meaning.symmetries

    def has_symmetry(self, symmetry: Symmetry) -> bool:
        """Tries each case of a small rule: a tree names no symmetries and a table may not name all of its own."""
        diagram, moved = self.meaning.diagram, [turned(symmetry, *cell) for cell in self.meaning.diagram.cells]
        if symmetry in self.symmetries:
            return True
        if self.states ** len(moved) > _MOST_CASES_TRIED or set(moved) != set(diagram.cells):
            return False
        order = list(map(diagram.cells.index, moved))
        cases = product(range(self.states), repeat=len(order))
        return all(diagram.next_state(case) == diagram.next_state([case[place] for place in order]) for case in cases)

    def acts_as(self, other: Transition) -> bool:
        return isinstance(other, FileRule) and self.meaning.diagram == other.meaning.diagram

    def is_alive(self, state: int) -> bool:
        return state != 0

    def look(self, state: int) -> Look:
        colour = gradient(_RED, _YELLOW, state, self.states) if state and self.states > 2 else None
        return self.style.applied(Look(f"State {state}", Role.ALIVE, colour) if state else EMPTY_LOOK, state)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<FileRule {self.name}>"
