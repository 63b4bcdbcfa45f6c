"""Sorts a rule's cells into *kinds*, each of which one diagram steps. It is all that the kernels know of lattices.

Most rules have one kind. Triangles have two, and the corners of a Margolus block are four. A cell's kind follows from
its *parities*, those of its column and its row, and from the parity of the generation.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.geometry import Cell
from engine.rules import Rule
from engine.rules.diagram import Diagram
from engine.rules.transition import Transition

PARITIES = ((0, 0), (1, 0), (0, 1), (1, 1))
EVEN_COLUMNS = 0x5555555555555555
ODD_COLUMNS = ~EVEN_COLUMNS


class Kind(NamedTuple):
    diagram: Diagram  # its `cells` are where these cells' own neighbours lie
    parities: tuple[Cell, ...]

    @property
    def columns(self) -> list[int]:
        """Gives a mask of its cells in an even row, and one of those in an odd row."""
        return [sum((EVEN_COLUMNS, ODD_COLUMNS)[x] for x, y in self.parities if y == row) for row in (0, 1)]


def beat_of(transition: Transition) -> int:
    """Returns after how many generations a rule takes the same step again, which is 1 or 2."""
    return 1 if transition.is_unchanged_by(0, 0, 1) else 2


def kinds_of(transition: Transition, generation: int) -> tuple[Kind, ...]:
    """Returns the kinds of cell in the step from a generation."""
    return _kinds_of(transition, generation % beat_of(transition))


@lru_cache(maxsize=16)
def _kinds_of(transition: Transition, generation: int) -> tuple[Kind, ...]:
    if transition.lattice.is_uniform:
        return (Kind(transition.diagram(generation), PARITIES),)
    found: dict[Diagram, list[Cell]] = {}
    for x, y in PARITIES:
        diagram = transition.for_cell(x, y, generation).diagram(generation)
        cells = transition.lattice.neighbours_at(diagram.cells, x, y, generation)
        found.setdefault(replace(diagram, cells=cells), []).append((x, y))
    return tuple(Kind(diagram, tuple(parities)) for diagram, parities in found.items())


def even_corner(rule: Rule, x: int, y: int) -> Cell:
    """Returns the cell from which a stepper counts in place of (x, y), so that its parities are the lattice's."""
    left, top = rule.origin
    return (x, y) if rule.transition.lattice.is_uniform else (x - (x - left) % 2, y - (y - top) % 2)
