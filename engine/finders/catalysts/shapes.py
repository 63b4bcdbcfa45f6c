"""Gives a rule as tables of codes, and catalysts as the shapes in which they are stable."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.edits import trails
from engine.errors import Message, PatternError, UnsupportedRuleError
from engine.finders.catalysts.problem import LARGEST_CATALYST, Catalyst
from engine.finders.spacetime.problems import live_rule
from engine.geometry import Cell
from engine.lattice import HEXAGONS
from engine.pattern import Pattern
from engine.rules import Neighbourhood, Rule
from engine.rules.neighbourhood import CENTRE, NINE_CELLS, TABLE_SIZE, bit_at


class Outline(NamedTuple):
    """Holds a catalyst in one orientation. Its cells count from the corner of the box about all that touch it."""

    body: tuple[Cell, ...]
    halo: tuple[Cell, ...]  # the dead cells that touch it
    width: int
    height: int

    def codes(self) -> dict[Cell, int]:
        """Returns the code of each cell that has a live one in its 3x3 square."""
        codes: defaultdict[Cell, int] = defaultdict(int)
        for x, y in self.body:
            for dx, dy in NINE_CELLS:
                codes[x - dx, y - dy] |= _code_bit(dx, dy)
        return codes


def _code_bit(dx: int, dy: int) -> int:
    return bit_at(dy, dx)  # by columns, for the reason that `step_code` gives


class CodeRule:
    """Holds a rule's step from an even generation and from an odd one, as the next state for each code."""

    def __init__(self, rule: Rule) -> None:
        base = live_rule(rule).transition
        if not base.lattice.is_uniform:
            raise UnsupportedRuleError(Message("catalysts cannot be found on triangles or in Margolus blocks"))
        self.rule, self.base, self._lattice = rule, base, base.lattice
        bits = [_code_bit(*offset) for offset in base.neighbours]

        def table(generation: int) -> bytes:
            cases = ((bool(code & CENTRE), [int(bool(code & bit)) for bit in bits]) for code in range(TABLE_SIZE))
            return bytes(base.next_state(int(centre), around, generation) for centre, around in cases)

        even = table(0)
        self.tables = even, table(1) if base.alternates else even
        touching = Neighbourhood.HEXAGONAL if base.lattice == HEXAGONS else Neighbourhood.MOORE
        self._touching = {*touching.offsets, *base.neighbours}

    def live_cells(self, pattern: Pattern) -> Pattern:
        cells = trails.essential(pattern, self.rule)
        if cells.max_state > 1:
            raise PatternError(Message("catalysts cannot be found among boundary cells"))
        return cells

    def outline(self, cells: Iterable[Cell]) -> Outline:
        xs, ys = zip(*cells, strict=True)
        left, top = min(xs) - 1, min(ys) - 1
        body = {(x - left, y - top) for x, y in zip(xs, ys, strict=True)}
        halo = {(x - dx, y - dy) for x, y in body for dx, dy in self._touching} - body
        return Outline(tuple(sorted(body)), tuple(sorted(halo)), max(xs) - left + 2, max(ys) - top + 2)

    def is_still(self, outline: Outline) -> bool:
        codes = set(outline.codes().values())
        return all(table[code] == bool(code & CENTRE) for table in self.tables for code in codes)

    def cells_of(self, catalyst: Catalyst) -> list[Cell]:
        box = (cells := self.live_cells(catalyst.cells)).bounds
        if box is None:
            raise PatternError(Message("{name} has no live cells", name=catalyst.name))
        if max(box.width, box.height) > LARGEST_CATALYST:
            raise PatternError(
                Message("{name} is over {count} cells across", name=catalyst.name, count=LARGEST_CATALYST)
            )
        return [(x, y) for x, y, _ in cells.cells()]

    def orientations(self, catalyst: Catalyst) -> list[Outline]:
        """Returns the different orientations in which a catalyst is a still life."""
        cells, lattice = self.cells_of(catalyst), self._lattice
        turned = (self.outline(lattice.image(symmetry, x, y) for x, y in cells) for symmetry in lattice.symmetries)
        return list(filter(self.is_still, dict.fromkeys(turned)))


code_rule = lru_cache(maxsize=16)(CodeRule)


def still_catalysts(catalysts: Sequence[Catalyst], rule: Rule) -> tuple[Catalyst, ...]:
    """Returns those of some catalysts that are still lifes in a rule, in some orientation. A search refuses others."""
    return tuple(catalyst for catalyst in catalysts if code_rule(rule).orientations(catalyst))
