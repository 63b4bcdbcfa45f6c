"""A census as the window lists, filters, sorts and copies it."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from app.canvas.thumbnails import sketch
from app.model import wording
from app.model.ghost import Ghost
from app.text import short, translate
from engine.geometry import Raster, Rect
from engine.library.query import Query, Subject, Traits
from engine.objects.identity import Identity, Kind
from engine.objects.speed import speed_text
from engine.rules import Rule, Topology
from engine.state import State
from engine.system.interrupt import Interrupt
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.analysis.census import Tally
    from engine.objects.cells import Clump

PICTURE_SIDE = 36
FIRST_PICTURES = 30  # come with the census, so that the table does not blink; the rest are made as they are seen

_DIGITS = re.compile(r"\d+")


class Column(IntEnum):
    OBJECT = 0
    PERIOD = 1
    COUNT = 2
    CELLS = 3
    BOX = 4
    SPEED = 5


class Member(NamedTuple):
    identity: Identity
    box: Rect
    clump: Clump


@dataclass(frozen=True, eq=False)
class CensusRow:
    """Holds all the objects of one sort. Its cells, its box and its picture are those of the first, as it stands."""

    code: str
    sort: Hashable  # is the same in the next census
    title: str
    members: list[Member]
    cells: int
    subject: Subject
    rule: Rule
    generation: int
    first_picture: Raster | None = None

    @classmethod
    def of(cls, tally: Tally, counted: State) -> CensusRow:
        one, members = tally.identity, [Member(each.identity, each.clump.bounds, each.clump) for each in tally.members]
        name = "" if one.apgcode and not one.name else wording.title(one)
        traits = Traits.of(one.kind, one.period, one.displacement, [tally.code])
        subject = Subject.of(list(filter(None, {name, one.name})), [traits], prose=one.apgcode or "")
        title, cells = name or one.apgcode or "", len(members[0].clump.cells)
        sort = tally.members[0].sort, title
        return cls(tally.code, sort, title, members, cells, subject, counted.rule, counted.generation)

    @property
    def identity(self) -> Identity:
        return self.members[0].identity

    @property
    def apgcode(self) -> str:
        return self.code if self.code.startswith("x") else ""

    @property
    def speed(self) -> str:
        one = self.identity
        return speed_text(one.period, one.displacement) if one.period and one.displacement else ""

    def text(self, column: Column) -> str:
        one, box = self.identity, self.members[0].box
        match column:
            case Column.OBJECT:
                return self.title
            case Column.PERIOD:
                return short(one.period) if one.period else ""
            case Column.COUNT:
                return short(len(self.members))
            case Column.CELLS:
                return short(self.cells)
            case Column.BOX:
                return f"{short(box.width)}\N{MULTIPLICATION SIGN}{short(box.height)}"
            case Column.SPEED:
                return self.speed

    def sort_key(self, column: Column) -> Any:
        """Returns what the column is sorted by, or None if it is empty."""
        one, box = self.identity, self.members[0].box
        match column:
            case Column.OBJECT:  # names come before apgcodes, and xs8 before xs10
                return not one.name, _DIGITS.sub(lambda number: number[0].zfill(9), self.title.casefold(), count=1)
            case Column.PERIOD:
                return one.period
            case Column.COUNT:
                return len(self.members)
            case Column.CELLS:
                return self.cells
            case Column.BOX:
                return box.width * box.height
            case Column.SPEED:
                move = sorted(map(abs, one.displacement or ()), reverse=True)
                return [cells / one.period for cells in move] if one.period and any(move) else None

    def picture(self, _work: Work | None = None) -> Raster | None:
        """Call it in a job."""
        return sketch(self.members[0].clump.to_pattern(), 2 * PICTURE_SIDE)

    def specimen(self, member: int = 0) -> State:
        """Returns one of them, alone at the origin of an unbounded grid. Call it in a job."""
        _, box, clump = self.members[member]
        (x, y), rule = self.rule.transition.lattice.origin_near(box.x, box.y), self.rule
        state = State(clump.to_pattern().translated(-x, -y), rule.with_topology(Topology()))
        # In some rules, the cells mean what they do only in every other generation.
        return replace(state, generation=self.generation % rule.beat)

    def ghost(self, member: int, _work: Work) -> Ghost:
        return Ghost.of(self.specimen(member))


class Listing(NamedTuple):
    """Holds all the rows of a census, with what would take the window too long to work out."""

    rows: Sequence[CensusRow] = ()
    objects: int = 0
    longest_texts: Sequence[str] = ("",) * len(Column)

    @classmethod
    def of(cls, tallies: Sequence[Tally], counted: State, work: Work) -> Listing:
        rows, longest = [], [""] * len(Column)
        for index, tally in enumerate(tallies):
            work.check()
            row = CensusRow.of(tally, counted)
            rows.append(replace(row, first_picture=row.picture()) if index < FIRST_PICTURES else row)
            longest = [max(longest[column], row.text(column), key=len) for column in Column]
        return cls(rows, sum(len(row.members) for row in rows), longest)


class Arrangement(NamedTuple):
    """Says which rows are listed, and in what order. With no column, the best match or the most common is first."""

    query: Query | None
    kinds: tuple[str, ...] | None
    column: Column | None
    is_descending: bool

    def of(self, rows: Sequence[CensusRow], interrupt: Interrupt | None = None) -> list[CensusRow]:
        wanted = [row for row in rows if self.kinds is None or row.identity.kind in self.kinds]
        if self.query:
            wanted = [wanted[index] for index, _ in self.query.search([row.subject for row in wanted], interrupt)]
        if self.column is None:
            return wanted
        keys = {row: row.sort_key(self.column) for row in wanted}
        filled = sorted(
            (row for row in wanted if keys[row] is not None), key=keys.__getitem__, reverse=self.is_descending
        )
        return filled + [row for row in wanted if keys[row] is None]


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
    table.writerow(("name", "apgcode", "kind", "period", "speed", "count", "cells", "width", "height"))
    for row in rows:
        one, box, _ = row.members[0]
        table.writerow((one.name, row.apgcode, one.kind, one.period, row.speed, len(row.members), row.cells, *box[2:]))
    return text.getvalue()
