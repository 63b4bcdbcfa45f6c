"""Holds a rule as the settings that a dialog shows, which depend on its family, and spells them as a string."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from engine.rules import editing
from engine.rules.alternating import Alternating
from engine.rules.count_parser import parse_counts
from engine.rules.diagram import Offset
from engine.rules.families import Family, counts_of, family_of, in_family, obstacle_to_b0
from engine.rules.larger.transition import Larger, spell_runs
from engine.rules.life_like import LifeLike
from engine.rules.margolus import Margolus, Table
from engine.rules.parser import built_in_by_name
from engine.rules.partitioned import Partitioned
from engine.rules.scanner import Scanner
from engine.rules.transition import Transition
from engine.rules.triangular import COUNTS, Triangular
from engine.rules.turmites import Turmite
from engine.rules.wolfram import FlashingWolfram, Wolfram

BUILT_IN_NAMES = tuple(built_in_by_name())
_ANT = re.compile("LangtonsAnt_([LRUN]+)|Langtons-Ant")


class OtherFamily(Enum):
    """Names the families that are not built on births and survivals among the nearest cells."""

    LARGER = auto()
    TRIANGULAR = auto()
    MARGOLUS = auto()
    PARTITIONED = auto()
    ALTERNATING = auto()
    WOLFRAM = auto()
    ANT = auto()
    NAMED = auto()


class Setting(Enum):
    """Names a setting. The value is the field of a Design, unless the family has a field of its own."""

    COUNTS = "counts"
    STATES = "generations_states"
    RANGE = "range"
    SHAPE = "shape"
    BIRTHS = "births"
    SURVIVALS = "survivals"
    TRIANGLES = "triangles"
    TABLE = "table"
    FIRST = "first"
    SECOND = "second"
    NUMBER = "number"
    TURNS = "turns"
    NAME = "name"


_SETTINGS: dict[Family | OtherFamily, tuple[Setting, ...]] = {
    Family.GENERATIONS: (Setting.COUNTS, Setting.STATES),
    OtherFamily.LARGER: (Setting.RANGE, Setting.SHAPE, Setting.BIRTHS, Setting.SURVIVALS, Setting.STATES),
    OtherFamily.TRIANGULAR: (Setting.TRIANGLES, Setting.BIRTHS, Setting.SURVIVALS, Setting.STATES),
    OtherFamily.MARGOLUS: (Setting.TABLE,),
    OtherFamily.PARTITIONED: (Setting.TABLE,),
    OtherFamily.ALTERNATING: (Setting.FIRST, Setting.SECOND),
    OtherFamily.WOLFRAM: (Setting.NUMBER,),
    OtherFamily.ANT: (Setting.TURNS,),
    OtherFamily.NAMED: (Setting.NAME,),
}
_OWN_FIELDS: dict[tuple[Family | OtherFamily, Setting], str] = {
    (OtherFamily.LARGER, Setting.STATES): "larger_states",
    (OtherFamily.TRIANGULAR, Setting.STATES): "triangular_states",
    (OtherFamily.TRIANGULAR, Setting.BIRTHS): "triangular_births",
    (OtherFamily.TRIANGULAR, Setting.SURVIVALS): "triangular_survivals",
    (OtherFamily.PARTITIONED, Setting.TABLE): "partitioned_table",
}
_RUN = re.compile("([0-9]{1,2})(?:-([0-9]{1,2}))?")
_LIFE = parse_counts(Scanner("B3/S23"))


@dataclass(frozen=True)
class Design:
    """Holds the settings of every family, so that nothing is lost by trying another and coming back."""

    family: Family | OtherFamily = Family.TWO_STATE
    counts: LifeLike = _LIFE
    generations_states: int = 3
    larger_states: int = 2
    range: int = 5
    shape: str = "M"
    births: str = "34-45"
    survivals: str = "33-57"
    triangles: str = "L"
    triangular_states: int = 2
    triangular_births: str = "4"
    triangular_survivals: str = "4-6"
    table: Table = (0, 2, 8, 3, 1, 5, 6, 7, 4, 9, 10, 11, 12, 13, 14, 15)
    partitioned_table: Table = (0, 2, 4, 12, 8, 5, 9, 7, 1, 6, 10, 11, 3, 13, 14, 15)
    first: str = "B24/S"
    second: str = "B35/S"
    number: int = 30
    turns: str = "RL"
    name: str = "WireWorld"

    @property
    def settings(self) -> tuple[Setting, ...]:
        return _SETTINGS.get(self.family, (Setting.COUNTS,))

    def value_of(self, setting: Setting) -> object:
        return getattr(self, self._field(setting))

    def with_value(self, setting: Setting, value: object) -> Design:
        return replace(self, **{self._field(setting): value})._runnable()  # type: ignore[arg-type]

    def with_family(self, family: Family | OtherFamily) -> Design:
        return replace(self, family=family)._runnable()

    @property
    def may_have_b0(self) -> bool:
        with_b0 = editing.with_outcome(self.counts, 0, alive=False, lives=True)
        return isinstance(self.family, Family) and not obstacle_to_b0(with_b0, self.family)

    def _runnable(self) -> Design:
        if self.may_have_b0 or Setting.COUNTS not in self.settings:
            return self
        return replace(self, counts=editing.with_outcome(self.counts, 0, alive=False, lives=False))

    def _field(self, setting: Setting) -> str:
        return _OWN_FIELDS.get((self.family, setting), setting.value)

    def showing(self, transition: Transition) -> Design:
        family, counts, spelling = family_of(transition), counts_of(transition), str(transition)
        if isinstance(transition, Wolfram | FlashingWolfram):
            return replace(self, family=OtherFamily.WOLFRAM, number=transition.number)
        if family and counts:
            states = transition.states if family is Family.GENERATIONS else self.generations_states
            return replace(self, family=family, counts=counts, generations_states=states)
        match transition:
            case Triangular():
                return self._showing_triangular(transition)
            case Larger():
                return self._showing_larger(transition)
            case Margolus():
                return replace(self, family=OtherFamily.MARGOLUS, table=transition.table)
            case Partitioned():
                return replace(self, family=OtherFamily.PARTITIONED, partitioned_table=transition.table)
            case Alternating():
                first, second = spelling.split("|")
                return replace(self, family=OtherFamily.ALTERNATING, first=first, second=second)
            case Turmite() if ant := _ANT.fullmatch(spelling):
                return replace(self, family=OtherFamily.ANT, turns=ant[1] or "RL")
        return replace(self, family=OtherFamily.NAMED, name=spelling)

    def _showing_triangular(self, transition: Triangular) -> Design:
        return replace(
            self,
            family=OtherFamily.TRIANGULAR,
            triangles=transition.suffix,
            triangular_states=transition.states,
            triangular_births=spell_runs(transition.births),
            triangular_survivals=spell_runs(transition.survivals),
        )

    def _showing_larger(self, transition: Larger) -> Design:
        """Returns the design with the settings of the HROT notation, which can spell any of these rules."""
        greatest = transition.shape.positive_weight * max(transition.state_weights, default=1)
        births, survivals = (_spell_possible(transition.counts_to_live(alive), greatest) for alive in (0, 1))
        return replace(
            self,
            family=OtherFamily.LARGER,
            larger_states=transition.states,
            range=transition.shape.range,
            shape=str(transition).partition(",N")[2] or "M",
            births=births,
            survivals=survivals,
        )

    def __str__(self) -> str:
        """Returns a rule string, which may yet be refused: the lists of counts, for one, are whatever was typed."""
        match self.family:
            case OtherFamily.LARGER:
                states = self.larger_states if self.larger_states > 2 else 0
                shape = "" if self.shape == "M" else f",N{self.shape}"
                return f"R{self.range},C{states},S{self.survivals},B{self.births}{shape}"
            case OtherFamily.TRIANGULAR:
                births, survivals = map(_as_characters, (self.triangular_births, self.triangular_survivals))
                if self.triangular_states > 2:
                    return f"{survivals}/{births}/{self.triangular_states}{self.triangles}"
                return f"B{births}/S{survivals}{self.triangles}"
            case OtherFamily.MARGOLUS:
                return str(Margolus(self.table))
            case OtherFamily.PARTITIONED:
                return str(Partitioned(self.partitioned_table))
            case OtherFamily.ALTERNATING:
                return f"{self.first}|{self.second}"
            case OtherFamily.WOLFRAM:
                return f"W{self.number}"
            case OtherFamily.ANT:
                return "Langtons-Ant" if self.turns == "RL" else f"LangtonsAnt_{self.turns}"
            case OtherFamily.NAMED:
                return self.name
            case family:
                return str(in_family(self.counts, family, self.generations_states))


def _as_characters(counts: str) -> str:
    """Returns a list such as 3-5,10 as 345x. What is no count of triangles is left for the parser to refuse."""

    def spell(run: re.Match[str]) -> str:
        first, last = int(run[1]), int(run[2] or run[1])
        return COUNTS[first : last + 1] if first <= last < len(COUNTS) else "?"

    return _RUN.sub(spell, counts).replace(",", "").replace(" ", "")


def _spell_possible(runs: Sequence[tuple[int, int]], greatest: int) -> str:
    """Spells runs of counts. The notation with limits allows one count more than can occur, and HROT does not."""
    return spell_runs((first, min(last, greatest)) for first, last in runs if first <= greatest)


class Sketch(NamedTuple):
    neighbours: int
    cells: list[Offset]
    """These are the neighbours or, where there are too many to draw, a smaller likeness of them."""


def sketch_of(transition: Transition, most_cells_across: int) -> Sketch:
    if not isinstance(half := transition.half_at(0), Larger):
        return Sketch(len(half.neighbours), list(half.neighbours))
    shape, neighbours, cells = half.shape, -bool(half.shape.centre_weight), []
    stride = (2 * shape.half_width // most_cells_across + 1) | 1  # an odd one keeps a checkerboard chequered
    for y in range(-shape.range, shape.range + 1):
        neighbours += len(row := shape.row(y))
        if y % stride == 0:
            cells += [(x // stride, y // stride) for x in row if x % stride == 0]
    return Sketch(neighbours, cells)
