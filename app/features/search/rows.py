"""Turns a haul into the rows that the page lists: objects, or notable soups."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import repeat

from PySide6.QtCore import QLocale

from app.model.wording import pattern_name
from app.text import short, translate
from engine.objects.fate import CutOff
from engine.objects.identity import Kind
from engine.rules import Rule
from engine.soup_search.haul import Haul
from engine.soup_search.names import kind_and_size, name_of

LONGEST_TITLE = 60


class Listing(IntEnum):
    COMMONEST = 0
    RAREST = 1
    NOTABLE = 2

    @property
    def title(self) -> str:
        return (
            translate("Search", "Commonest first"),
            translate("Search", "Rarest first"),
            translate("Search", "Notable soups"),
        )[self]


@dataclass(frozen=True, slots=True)
class FindRow:
    """Holds an object with its sample soups, or a soup and why it is notable."""

    soups: tuple[int, ...]
    code: str = ""
    count: int = 0
    remark: str = ""

    @property
    def key(self) -> object:
        """Returns what stays the same as the search goes on."""
        return self.code or self

    @property
    def has_cells(self) -> bool:
        """Returns whether its code spells its cells, which that of too large an object does not."""
        return self.code.startswith("x")


def rows_of(haul: Haul, listing: Listing) -> list[FindRow]:
    if listing is Listing.NOTABLE:
        return [FindRow((soup,), remark=remark) for soup, remark in _notable_soups(haul)]
    rows = [FindRow(haul.samples[code], code, count) for code, count in haul.commonest_first()]
    # Among the equally rare, the latest find comes first.
    return rows if listing is Listing.COMMONEST else sorted(rows, key=lambda row: (row.count, -row.soups[0]))


def _notable_soups(haul: Haul) -> Iterator[tuple[int, str]]:
    for soup, generations in haul.longest_lived:
        yield soup, translate("Search", "lives about {count} generations").format(count=short(generations))
    for soup, cells in haul.largest_ash:
        yield soup, translate("Search", "leaves {count} cells").format(count=short(cells))
    for reason, soups in sorted(haul.cut_off_samples.items()):
        yield from zip(soups, repeat(_cut_off_name(reason)))


def _cut_off_name(reason: CutOff) -> str:
    return {
        CutOff.EXPLODES: translate("Search", "explodes"),
        CutOff.GROWS: translate("Search", "grows for ever"),
        CutOff.UNSETTLED: translate("Search", "never settles"),
    }[reason]


def object_title(code: str, rule: Rule) -> str:
    return pattern_name(name_of(code, rule) or "") or code[:LONGEST_TITLE]


def object_detail(code: str) -> str:
    kind, size = kind_and_size(code)
    return {
        Kind.STILL_LIFE: translate("Search", "still life, {size} cells"),
        Kind.OSCILLATOR: translate("Search", "oscillator, p{size}"),
        Kind.SPACESHIP: translate("Search", "spaceship, p{size}"),
    }.get(kind, "").format(size=size)


def frequency(count: int, soups: int) -> str:
    """Says how often an object turns up, among soups."""
    if 2 * count > soups:
        return translate("Search", "{count} per soup").format(count=QLocale().toString(count / max(soups, 1), "f", 1))
    return translate("Search", "1 in {soups}").format(soups=short(round(soups / count)))
