"""A census as the window lists, filters and copies it."""

from __future__ import annotations

import csv
import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from app.canvas.thumbnails import sketch
from app.model import wording
from app.text import translate
from engine.geometry import Raster, Rect
from engine.objects.identity import Identity, Kind
from engine.objects.speed import speed_text
from engine.rules import Rule, Topology
from engine.state import State
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.analysis.census import Tally
    from engine.objects.cells import Clump

PICTURE_SIDE = 36
MAX_ROWS = 500  # that are listed at once, and so the most of one kind that need a picture


@dataclass(frozen=True)
class CensusRow:
    code: str
    picture: Raster | None
    members: list[tuple[Identity, Rect]]
    first: Clump
    rule: Rule
    generation: int

    @classmethod
    def all_of(cls, tallies: Sequence[Tally], counted: State, work: Work) -> list[CensusRow]:
        rows, of_kind = [], Counter[str]()
        for tally in tallies:
            work.check()
            first, kind = tally.members[0].clump, tally.identity.kind
            of_kind[kind] += 1
            picture = sketch(first.to_pattern(), 2 * PICTURE_SIDE) if of_kind[kind] <= MAX_ROWS else None
            members = [(found.identity, found.clump.bounds) for found in tally.members]
            rows.append(cls(tally.code, picture, members, first, counted.rule, counted.generation))
        return rows

    @property
    def identity(self) -> Identity:
        return self.members[0][0]

    @property
    def title(self) -> str:
        one = self.identity
        return one.apgcode if one.apgcode and not one.name else wording.title(one)

    @property
    def apgcode(self) -> str:
        return self.code if self.code.startswith("x") else ""

    def specimen(self) -> State:
        """Returns the first of them, alone at the origin of an unbounded grid. Call it in a job."""
        (x, y), rule = self.rule.transition.lattice.origin_near(*self.first.bounds[:2]), self.rule
        state = State(self.first.to_pattern().translated(-x, -y), rule.with_topology(Topology()))
        # In some rules, the cells mean what they do only in every other generation.
        return replace(state, generation=self.generation % rule.beat)


def kind_filters() -> list[tuple[str, tuple[str, ...] | None]]:
    """Returns each filter's title, and the kinds that it lets through."""
    return [
        (translate("Census", "All kinds"), None),
        (translate("Census", "Still lifes"), (Kind.STILL_LIFE,)),
        (translate("Census", "Oscillators"), (Kind.OSCILLATOR,)),
        (translate("Census", "Spaceships"), (Kind.SPACESHIP,)),
        (translate("Census", "Guns and puffers"), (Kind.GUN, Kind.PUFFER)),
        (translate("Census", "Still active"), (Kind.UNKNOWN,)),
    ]


def as_csv(rows: Sequence[CensusRow]) -> str:
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(("name", "apgcode", "kind", "period", "speed", "count"))
    for row in rows:
        one = row.identity
        speed = speed_text(one.period, one.displacement) if one.period and one.displacement else ""
        table.writerow((one.name, row.apgcode, one.kind, one.period, speed, len(row.members)))
    return text.getvalue()
