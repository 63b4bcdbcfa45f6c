"""Makes one change to a rule's births and survivals at a time, as a dialog's controls make them."""

from dataclasses import replace
from typing import NamedTuple

from engine.rules import hensel
from engine.rules.diagram import Offset
from engine.rules.life_like import LifeLike
from engine.rules.neighbourhood import CENTRE, Neighbourhood, bit_at


class Arrangement(NamedTuple):
    letter: str
    cells: dict[Offset, bool]
    """This says which cells are alive in one example of it."""
    entries: int
    lives: bool | None
    """It is None in a rule that treats its turns and flips differently."""


def with_entries(counts: LifeLike, entries: int, lives: bool) -> LifeLike:
    return replace(counts, table=(counts.table | entries) if lives else (counts.table & ~entries))


def arrangements_of(counts: LifeLike, count: int, alive: bool) -> list[Arrangement]:
    """Returns the letters that may follow a count, for a live or a dead cell."""
    found = []
    for letter, births in hensel.arrangements(count, counts.neighbourhood).items():
        entries, example = births << (CENTRE if alive else 0), births.bit_length() - 1
        cells = {cell: bool(example & bit_at(*cell)) for cell in counts.neighbours} | {(0, 0): alive}
        found.append(Arrangement(letter, cells, entries, counts.outcome_of(entries)))
    return found


def with_outcome(counts: LifeLike, count: int, alive: bool, lives: bool) -> LifeLike:
    """Sets whether a live, or a dead, cell with `count` neighbours is alive next, wherever those lie."""
    return with_entries(counts, counts.entries(count, alive), lives)


def with_neighbourhood(counts: LifeLike, neighbourhood: Neighbourhood) -> LifeLike:
    """Keeps the counts that the new neighbourhood has. Arrangements have no meaning there, so a count becomes whole."""
    if neighbourhood is counts.neighbourhood:
        return counts
    changed = LifeLike(0, neighbourhood)
    for count in range(min(neighbourhood.size, counts.neighbourhood.size) + 1):
        for alive in (False, True):
            changed = with_outcome(changed, count, alive, lives=counts.outcome(count, alive) is not False)
    return changed
