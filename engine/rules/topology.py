"""Holds the grid that a rule runs on: its size, and how its edges are joined."""

from dataclasses import dataclass
from enum import Enum

from engine.geometry import Rect
from engine.pattern import Pattern

MAX_SIDE = 2_000_000_000


class Grid(Enum):
    """Names a kind of grid. The value is the letter that follows the colon in a rule string."""

    UNBOUNDED = ""
    PLANE = "P"
    TORUS = "T"
    KLEIN = "K"
    CROSS = "C"
    SPHERE = "S"


@dataclass(frozen=True)
class Topology:
    """Describes a grid, in which a side of 0 is infinite.

    `shift_x` and `flips_x` say what crossing the top or the bottom does to x; `shift_y` and `flips_y`, what
    crossing the left or the right does to y.
    """

    kind: Grid = Grid.UNBOUNDED
    width: int = 0
    height: int = 0
    shift_x: int = 0
    shift_y: int = 0
    flips_x: bool = False
    flips_y: bool = False

    @property
    def bounded(self) -> bool:
        return self.kind is not Grid.UNBOUNDED

    @property
    def left(self) -> int:
        return -(self.width // 2)

    @property
    def top(self) -> int:
        return -(self.height // 2)

    def contains(self, x: int, y: int) -> bool:
        within_width = not self.width or 0 <= x - self.left < self.width
        return within_width and (not self.height or 0 <= y - self.top < self.height)

    def clip(self, rect: Rect) -> Rect | None:
        """Returns the part of `rect` that lies on the grid."""
        x, width = (self.left, self.width) if self.width else (rect.x, rect.width)
        y, height = (self.top, self.height) if self.height else (rect.y, rect.height)
        return rect.intersection(Rect(x, y, width, height))

    def cropped(self, pattern: Pattern) -> Pattern:
        """Returns the cells of a pattern that lie on the grid."""
        return pattern.cropped(self.clip(pattern.extent) or Rect(0, 0, 0, 0)) if self.bounded else pattern

    def fold(self, x: int, y: int) -> tuple[int, int] | None:
        """Returns the cell that a place just outside the grid, or anywhere on a torus, stands for. A plane has none."""
        if self.contains(x, y):
            return x, y
        if self.kind is Grid.PLANE:
            return None
        join = self._join_adjacent_edges if self.kind is Grid.SPHERE else self._join_opposite_edges
        u, v = join(x - self.left, y - self.top)
        return u + self.left, v + self.top

    def _join_opposite_edges(self, u: int, v: int) -> tuple[int, int]:
        laps_across = u // self.width if self.width else 0
        laps_down = v // self.height if self.height else 0
        if self.flips_x:
            u = -1 - u - self.shift_x if laps_down % 2 else u
        else:
            u += laps_down * self.shift_x
        if self.flips_y:
            v = -1 - v - self.shift_y if laps_across % 2 else v
        else:
            v += laps_across * self.shift_y
        return u % self.width if self.width else u, v % self.height if self.height else v

    def _join_adjacent_edges(self, u: int, v: int) -> tuple[int, int]:
        last = self.width - 1
        nearest_u, nearest_v = min(max(u, 0), last), min(max(v, 0), last)
        beyond_corner = u != nearest_u and v != nearest_v
        return (nearest_u, nearest_v) if beyond_corner else (nearest_v, nearest_u)

    def __str__(self) -> str:
        """Returns the suffix of a rule string, with its colon."""
        if self.kind is Grid.UNBOUNDED:
            return ""
        if self.kind is Grid.SPHERE:
            return f":S{self.width}"
        width = self._spell_side(self.width, self.flips_x, self.shift_x)
        return f":{self.kind.value}{width},{self._spell_side(self.height, self.flips_y, self.shift_y)}"

    def _spell_side(self, length: int, flips: bool, shift: int) -> str:
        star = "*" if flips and self.kind is Grid.KLEIN else ""
        return f"{length}{star}{shift:+}" if shift else f"{length}{star}"
