"""Says where a layer is looked at, as scripts see it."""

import math
from fractions import Fraction
from typing import NamedTuple

from engine.geometry import Rect

LARGEST_MAGNIFICATION = 5
SMALLEST_MAGNIFICATION = -4100


class View(NamedTuple):
    """A View is centred on the cell (x, y), with 2**zoom pixels to a cell. A user's zoom need not be whole."""

    x: int = 0
    y: int = 0
    zoom: float = LARGEST_MAGNIFICATION


class Screen(NamedTuple):
    """Measures the canvas, in pixels that are each `ratio` of the display's."""

    width: int = 800
    height: int = 600
    ratio: float = 1.0

    def shows(self, view: View, area: Rect) -> bool:
        whole = math.floor(view.zoom)
        cell = Fraction(2 ** (view.zoom - whole)) * Fraction(2) ** whole
        across, down = max(view.x - area.x, area.right - view.x), max(view.y - area.y, area.bottom - view.y)
        return 2 * across * cell <= self.width and 2 * down * cell <= self.height

    def fitted(self, area: Rect | None) -> View:
        if area is None:
            return View()
        roomy = math.floor(math.log2(min(self.width, self.height))) - max(area.width, area.height).bit_length()
        view = View(*area.middle, min(roomy - 1, LARGEST_MAGNIFICATION))
        while view.zoom < LARGEST_MAGNIFICATION and self.shows(closer := view._replace(zoom=view.zoom + 1), area):
            view = closer
        return view
