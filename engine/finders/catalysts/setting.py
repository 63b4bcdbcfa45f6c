"""Checks a Problem, and works out all that a search needs of it on any board."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from engine.errors import Message, PatternError
from engine.finders.catalysts.layout import COVERING, FIELD_BITS, FIELD_MASK, START_AT
from engine.finders.catalysts.problem import LARGEST_START, MOST_COUNT, MOST_ORIENTATIONS, Catalyst, Problem
from engine.finders.catalysts.shapes import Outline, code_rule
from engine.finders.catalysts.watching import watch
from engine.geometry import Cell, Rect
from engine.pattern import Pattern
from engine.rules.neighbourhood import CENTRE, TABLE_SIZE
from engine.system.work import Work

FEWEST_SHAPE_BITS = 3  # so that a cell has whole bytes of `excluded`


class Setting:
    """Holds a Problem that has been checked. The shapes of the kept catalysts follow those that are to be tried."""

    def __init__(self, problem: Problem, work: Work) -> None:
        _check_numbers(problem)
        self.problem, self.limits = problem, problem.limits.checked()
        self.rule = rule = code_rule(problem.start.rule)
        parity = problem.start.generation % 2
        self.tables = rule.tables[parity], rule.tables[1 - parity]
        kept = [rule.live_cells(cells) for cells in problem.kept]
        self.start = Pattern.union([rule.live_cells(problem.start.pattern), *kept])
        self.bounds = _checked_bounds(self.start)
        self._names = self._orientations(work)
        self.outlines = list(self._names)
        self.tried = len(self.outlines)
        self.shape_bits = max(FEWEST_SHAPE_BITS, (self.tried - 1).bit_length())
        self.kept = [self._keep(cells) for cells in kept]
        self.is_optional = self._never_hit(kept, work) if kept else []
        self.side = max(max(outline.width, outline.height) for outline in self.outlines)
        self._check_edges()
        # A catalyst that was kept may have the earliest contact.
        last_useful = self.limits.generations - self.limits.quiet
        self.latest = last_useful if kept else min(self.limits.contact, last_useful)
        self.stamps = self._stamps(work)
        self._patterns: dict[int, Pattern] = {}

    def catalyst_at(self, placement: int) -> Catalyst:
        shape, x, y = placement & FIELD_MASK, (placement >> FIELD_BITS) & FIELD_MASK, placement >> (2 * FIELD_BITS)
        outline = self.outlines[shape]
        if shape not in self._patterns:
            self._patterns[shape] = Pattern.from_cells(outline.body)
        cells = self._patterns[shape].translated(x - START_AT + self.bounds.x, y - START_AT + self.bounds.y)
        return Catalyst(self._names[outline], cells)

    def _check_edges(self) -> None:
        """Refuses a bounded grid unless it does just as the plane would, wherever the catalysts lie."""
        margin = self.limits.generations + (self.problem.count + 1) * self.side
        reach = self.bounds.grown(margin)
        if self.problem.start.rule.topology.clip(reach) != reach:
            raise PatternError(
                Message("to find catalysts, the reaction must be {count} cells from the grid's edges", count=margin)
            )

    def _orientations(self, work: Work) -> dict[Outline, str]:
        names: dict[Outline, str] = {}
        for catalyst in self.problem.catalysts:
            work.check()
            if not (outlines := self.rule.orientations(catalyst)):
                raise PatternError(Message("{name} is not a still life in this rule", name=catalyst.name))
            for outline in outlines:
                names.setdefault(outline, catalyst.name)
            if len(names) > MOST_ORIENTATIONS:
                raise PatternError(
                    Message("the catalysts may have {count} orientations in all", count=MOST_ORIENTATIONS)
                )
        return names

    def _keep(self, cells: Pattern) -> int:
        """Adds the shape of a catalyst that is in place, and returns its placement."""
        listed: list[Cell] = self.rule.cells_of(Catalyst(Message("a catalyst that is kept"), cells))
        self.outlines.append(self.rule.outline(listed))
        x = min(x for x, _ in listed) - 1 - self.bounds.x + START_AT
        y = min(y for _, y in listed) - 1 - self.bounds.y + START_AT
        return (y << (2 * FIELD_BITS)) | (x << FIELD_BITS) | (len(self.outlines) - 1)

    def _never_hit(self, kept: list[Pattern], work: Work) -> list[bool]:
        seen = watch(self.problem.start, kept, self.limits, work)
        if not seen.fits:
            raise PatternError(Message("the catalysts that are kept must be still lifes that touch nothing"))
        return [contact is None for contact in seen.contacts]

    def _stamps(self, work: Work) -> NDArray[np.uint64]:
        """Returns the words of each stamp, for each row of corners from the highest. The last column is the cell's."""
        row_words = -(-(self.side << self.shape_bits) // 64)
        work.require(8 * (COVERING + 1) * self.side * row_words, Message("the list of catalysts"))
        stamps, effects = np.zeros((self.side, row_words, COVERING + 1), np.uint64), {}
        for shape, outline in enumerate(self.outlines[: self.tried]):
            work.check()
            codes = outline.codes()
            for x, y in outline.body + outline.halo:
                if (own := codes[x, y]) not in effects:
                    effects[own] = self._stamps_with(own)
                word, bit = divmod(((self.side - 1 - x) << self.shape_bits) + shape, 64)
                stamps[self.side - 1 - y, word] |= effects[own] << np.uint64(bit)
        return stamps.transpose(2, 0, 1)

    def _stamps_with(self, own: int) -> NDArray[np.uint64]:
        """Returns 1 for each stamp that has a catalyst which, alone, gives the cell this code."""
        tables, codes = np.frombuffer(b"".join(self.tables), np.uint8).reshape(2, -1), np.arange(TABLE_SIZE)
        together, put_back = tables[:, codes | own], bool(own & CENTRE)
        # The two differ only where the reaction has reached the catalyst's own cells without any effect.
        differs = (together != (tables[:, codes] | put_back)) | (together != (tables[:, codes & ~own] | put_back))
        # Hardly any catalyst lets a cell of its zone be born. To list them all there means that the cell is done with.
        return np.append(differs | (tables == 1), True).astype(np.uint64)


def _check_numbers(problem: Problem) -> None:
    if not problem.catalysts:
        raise PatternError(Message("there are no catalysts to try"))
    if problem.count < 1:
        raise PatternError(Message("{name} must be at least {least}", name="count", least=1))
    if problem.count + len(problem.kept) > MOST_COUNT:
        raise PatternError(Message("a solution may have {count} catalysts at most", count=MOST_COUNT))


def _checked_bounds(start: Pattern) -> Rect:
    if (box := start.bounds) is None:
        raise PatternError(Message("there is no reaction to find catalysts for"))
    if max(box.width, box.height) > LARGEST_START:
        raise PatternError(
            Message("catalysts are found for a reaction up to {count} cells across", count=LARGEST_START)
        )
    return box
