"""Makes random cells that can be made again from their seed."""

from dataclasses import dataclass

from engine.errors import PatternError
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import Rule
from engine.soups import random_throws
from engine.symmetry import IDENTITY, SQUARE_SYMMETRIES, Symmetry
from engine.system.work import Work

LARGEST_SOUP = 1 << 27  # cells
BYTES_A_CELL, BYTES_A_HEXAGON = 6, 32  # while it is being made
SEEDS = 1_000_000  # a new seed is short enough to write down


@dataclass(frozen=True)
class Soup:
    seed: int
    percent: int = 37
    symmetries: tuple[Symmetry, ...] = (IDENTITY,)  # a whole group

    def pattern(self, area: Rect, rule: Rule, work: Work) -> Pattern:
        """Returns random cells for the area, in all of the rule's plain live states.

        A symmetry that exchanges the axes fills the largest square in the middle of the area, and one that only
        hexagons have fills the largest hexagon.
        """
        is_hexagon = not set(self.symmetries) <= set(SQUARE_SYMMETRIES)
        if is_hexagon or any(xy for _, xy, _, _ in self.symmetries):
            side = min(area.width, area.height)
            side -= 1 if is_hexagon and side % 2 == 0 else 0
            area = Rect(area.x + (area.width - side) // 2, area.y + (area.height - side) // 2, side, side)
        if area.width * area.height > LARGEST_SOUP:
            raise PatternError(f"a random fill can cover at most {LARGEST_SOUP:,} cells")
        work.require(area.width * area.height * (BYTES_A_HEXAGON if is_hexagon else BYTES_A_CELL), "the random fill")
        transition = rule.transition
        states = sorted({plain for plain in transition.essential_states if plain and transition.is_alive(plain)})
        cells = random_throws.cells(self.seed, self.percent, self.symmetries, area, states or [1], is_hexagon, work)
        return Pattern.from_array(cells, area.x, area.y)
