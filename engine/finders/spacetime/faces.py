"""Recognises the catalysts that have a working face and a tail, even where they lie across each other."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from engine.finders.spacetime.running import phases_of
from engine.geometry import Cell
from engine.pattern import Pattern
from engine.rules import Rule
from engine.symmetry import IDENTITY, SQUARE_SYMMETRIES, Symmetry, turned
from engine.system.work import Work

Cells = frozenset[Cell]
LONGEST_REACTION = 40  # generations, from where a glider starts

_SOUTH_EAST, _SOUTH_WEST = ".O. ..O OOO", ".O. O.. OOO"
# In each picture, O is a cell of the working face, * one that only holds the face still, and a dash must stay empty.
# After it come the gliders that it eats, each with its top left corner.
_EATER_1 = (
    """
    -------.
    -------.
    -------.
    -------.
    ----OO-.
    ----O--.
    ..---OO*
    .......*
    """,
    [(_SOUTH_EAST, -1, -2)],
)
_EATER_2 = (
    """
    --------...
    --------...
    --------...
    --------...
    ----OO-O...
    ----OO-OO*.
    ---------.*
    ----OO-OO*.
    .....O-O...
    .....*.*...
    ......*....
    """,
    [(_SOUTH_EAST, x, -2) for x in (-3, -2, -1, 0)],
)
_EATER_5 = (
    """
    ----------.
    ----------.
    ----------.
    -----------
    --------OO-
    ----O---OO-
    ---O-O-----
    ..O-O--....
    ..*........
    .**........
    """,
    [(_SOUTH_EAST, -2, -4), (_SOUTH_WEST, 3, 0)],
)


class Catalyst(NamedTuple):
    face: Cells
    support: Cells
    clear: Cells
    gliders: tuple[Cells, ...]

    @property
    def body(self) -> Cells:
        return self.face | self.support

    def placed(self, move: Symmetry, dx: int, dy: int) -> Catalyst:
        def image(cells: Cells) -> Cells:
            return frozenset((x + dx, y + dy) for x, y in (turned(move, *cell) for cell in cells))

        return Catalyst(image(self.face), image(self.support), image(self.clear), tuple(map(image, self.gliders)))


def cells_of(pattern: Pattern) -> Cells:
    return frozenset((x, y) for x, y, _ in pattern.cells())


def near(cells: Iterable[Cell], reach: int) -> Cells:
    steps = range(-reach, reach + 1)
    return frozenset((x + dx, y + dy) for x, y in cells for dx in steps for dy in steps)


def recognised(cells: Cells, rule: Rule, work: Work) -> list[Catalyst]:
    """Returns the catalysts that lie in the cells, and whose faces could still work."""
    found = list(_placements(cells, rule, work))
    supports = frozenset().union(*(each.support for each in found))
    found = [each for each in found if (near(each.face, 1) & each.clear & cells) <= supports]
    # Two that overlap can seem to hold a third, whose cells the others explain.
    for doubtful in sorted(found, key=lambda each: (-len(each.clear & cells), len(each.body), min(each.body))):
        work.check()
        if doubtful.body <= frozenset().union(*(each.body for each in found if each is not doubtful)):
            found.remove(doubtful)
    return found


def reactions(catalyst: Catalyst, rule: Rule, work: Work) -> Iterator[tuple[Pattern, ...]]:
    """Yields, for each glider that it eats in this rule, the cells that differ from it in each generation."""
    body, room = Pattern.from_cells(catalyst.body), catalyst.face | catalyst.clear
    for glider in catalyst.gliders:
        phases = phases_of(body | Pattern.from_cells(glider), rule, 0, LONGEST_REACTION, work)
        changes = [phase ^ body for phase in phases]
        first = max((time + 1 for time, changed in enumerate(changes) if not cells_of(changed) <= room), default=0)
        if not changes[-1] and changes[first]:
            yield (*filter(None, changes[first:]), changes[-1])


def _marked(picture: str, wanted: str, left: int = 0, top: int = 0) -> Cells:
    rows = enumerate(picture.split(), top)
    return frozenset((x, y) for y, row in rows for x, mark in enumerate(row, left) if mark == wanted)


@cache
def _orientations() -> list[Catalyst]:
    """Returns each catalyst in each of its orientations, with a cell of its body at the origin."""
    found = {}
    for picture, ships in (_EATER_1, _EATER_2, _EATER_5):
        gliders = tuple(_marked(ship, "O", x, y) for ship, x, y in ships)
        catalyst = Catalyst(_marked(picture, "O"), _marked(picture, "*"), _marked(picture, "-"), gliders)
        for move in SQUARE_SYMMETRIES:
            x, y = min(catalyst.placed(move, 0, 0).body)
            placed = catalyst.placed(move, -x, -y)
            found[placed.body] = placed
    return list(found.values())


def _placements(cells: Cells, rule: Rule, work: Work) -> Iterator[Catalyst]:
    for catalyst in _orientations():
        work.check()
        body = catalyst.body
        for x, y in sorted(cells):
            if all((x + dx, y + dy) in cells for dx, dy in body):
                placed = catalyst.placed(IDENTITY, x, y)
                before, after = phases_of(Pattern.from_cells(placed.body), rule, 0, 1, work)
                if before == after:  # it may not be a still life in this rule
                    yield placed
