"""What the guides know of the user's hand: what it holds, where to look round it, and which parts it has held."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from app.canvas.guide import Grip
from app.canvas.toolbox import Toolbox
from engine.geometry import Cell, Rect

if TYPE_CHECKING:
    from engine.building.parts import Component

AREA_REACH = 256  # cells from its middle, within which streams are sought
AREA_RIM = 64  # when the pointer comes so near to its edge, they are sought again
LEAST_REACH = 6  # cells
MOST_REACH = 48
REACH_PIXELS = 24
MOST_OWN_PARTS = 64


class Caption(NamedTuple):
    """Holds what a guide has to say. `place` is a cell to put a ring round."""

    text: str = ""
    is_warning: bool = False
    place: Cell | None = None


class Hand:
    def __init__(self, box: Toolbox) -> None:
        self.box = box
        self.is_on = True
        self.own_parts: tuple[Component, ...] = ()  # that the library lacks, to be known again in a scene
        self._area: Rect | None = None

    @property
    def grip(self) -> Grip | None:
        return self.box.grip if self.is_on else None

    @property
    def reach(self) -> float:
        """Gives the cells from which a part snaps."""
        cell_size = self.box.document.camera.cell_size
        return max(LEAST_REACH, REACH_PIXELS / cell_size) if cell_size * MOST_REACH > REACH_PIXELS else MOST_REACH

    def area_for(self, pointer: Cell) -> Rect:
        """Returns where to seek streams. It prefers the middle of the view, so that one look serves a whole drag."""
        camera = self.box.document.camera
        middles = camera.cell_at(camera.width / 2, camera.height / 2), pointer
        areas = self._area, *map(area_round, middles)
        area = self._area = next(each for each in areas if each and each.grown(-AREA_RIM).contains(*pointer))
        return area

    def let_go(self) -> None:
        self._area = None

    def remember(self, part: Component) -> None:
        if part not in self.own_parts:
            self.own_parts = (part, *self.own_parts[: MOST_OWN_PARTS - 1])


def area_round(cell: Cell) -> Rect:
    return Rect(*cell, 1, 1).grown(AREA_REACH)
