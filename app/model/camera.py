"""Says where the canvas looks. Positions are exact, so a cell 2^1000 away is as sharp as one at the origin."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from fractions import Fraction

from engine.geometry import Rect, Viewport
from engine.lattice import SQUARES, Lattice
from engine.system.lazy import lazy_property

LARGEST_CELL = 256
LARGEST_FITTED_CELL = 24
FITTED_SHARE, FULLEST_SHARE = 0.9, 0.98  # of the view's width or height
MOST_ROOM = 4  # cells around a small pattern that fills the view, for its other phases
SQUARE_UP_TO = 16  # cells a side; so small a pattern may stand upright in its next phase
# A pattern is too small to see below so many pixels or, where its cells run together, this share of the view.
FEWEST_PIXELS_SEEN, LEAST_SHARE_SEEN = 12, 1 / 8
SMALLEST_ZOOM = -4100.0
SMALLEST_AIMABLE_CELL = 1  # in device pixels
SMALLEST_POLYGON = 5  # likewise; smaller hexagons and triangles are drawn as plain boxes
FAR_OFF_SCREEN = 1 << 20  # painters misbehave beyond this many pixels
HALF = Fraction(1, 2)
PRECISION = 1 << 24  # the centre is kept to this part of a cell, so that its denominator stays small


@dataclass(frozen=True)
class Camera:
    """Looks at the place (x, y), with 2**zoom device pixels to a column of cells.

    `width`, `height` and all screen positions are in Qt's logical pixels, each `ratio` device pixels wide.
    A place is counted in cells, so the middle of the cell (0, 0) is (1/2, 1/2), on every lattice.
    """

    x: Fraction = Fraction(0)
    y: Fraction = Fraction(0)
    zoom: float = 4.0
    width: int = 1
    height: int = 1
    ratio: float = 1.0
    lattice: Lattice = SQUARES

    @lazy_property
    def scale(self) -> Fraction:
        """Returns the device pixels to a cell."""
        if self.zoom >= 0:
            return Fraction(round(2**self.zoom * 1024), 1024)
        whole = math.floor(self.zoom)
        return Fraction(round(2 ** (self.zoom - whole) * 1024), 1024 << -whole)

    @property
    def cell_size(self) -> float:
        """Returns the logical pixels to a cell, which is 0.0 very far out."""
        return float(self.scale) / self.ratio

    @property
    def can_aim(self) -> bool:
        return self.scale * min(1, self.lattice.row_height) >= SMALLEST_AIMABLE_CELL

    @lazy_property
    def shows_polygons(self) -> bool:
        return not self.lattice.has_square_cells and self.scale * self.lattice.span >= SMALLEST_POLYGON

    @lazy_property
    def visible(self) -> Rect:
        """Returns a rectangle that holds the cells in sight. Where rows lean, two of its corners are out of sight."""
        left, top = self.cell_at(0, 0)
        right, bottom = self.cell_at(self.width, self.height)
        return Rect.between(left, top, right + 1, bottom + 1).grown(0 if self.lattice.has_square_cells else 1)

    @lazy_property
    def viewport(self) -> Viewport:
        """Returns what to rasterise: all that is visible and a margin, in pixels no smaller than the screen's."""
        shrink = max(0, math.ceil(-self.zoom - math.log2(min(1, self.lattice.row_height))))
        seen = self.visible
        left, top = (seen.x >> shrink) - 2, (seen.y >> shrink) - 2
        right, bottom = (seen.right >> shrink) + 3, (seen.bottom >> shrink) + 3
        return Viewport(left << shrink, top << shrink, right - left, bottom - top, shrink)

    def place_at(self, screen_x: float, screen_y: float) -> tuple[Fraction, Fraction]:
        across = Fraction((screen_x - self.width / 2) * self.ratio) / self.scale
        down = Fraction((screen_y - self.height / 2) * self.ratio) / self.scale / self.lattice.row_height
        return self.x + across + self.lattice.lean * down / 2, self.y + down

    def cell_at(self, screen_x: float, screen_y: float) -> tuple[int, int]:
        """Returns the cell that is drawn in the device pixel at this position."""
        half_pixel = 0.5 / self.ratio
        x, y = self.place_at(screen_x + half_pixel, screen_y + half_pixel)
        return (self.lattice if self.shows_polygons else SQUARES).cell_at(x - HALF, y - HALF)

    def to_screen(self, x: int | Fraction, y: int | Fraction) -> tuple[float, float]:
        """Returns where a place is, on a device pixel. Places far off the screen are brought nearer."""
        if not self.lattice.has_square_cells:
            x, y = x - self.lattice.lean * (y - self.y) / 2, self.y + (y - self.y) * self.lattice.row_height
        return self._along(x, self.x, self.width), self._along(y, self.y, self.height)

    def middle_of(self, x: int | Fraction, y: int | Fraction) -> tuple[float, float]:
        """Returns where the middle of a cell is on the screen."""
        return self.to_screen(x + HALF, y + HALF)

    def _along(self, place: int | Fraction, centre: Fraction, extent: int) -> float:
        # (place - centre) * scale, by hand: every frame needs it, and Fraction's own arithmetic is slow.
        above = (place.numerator * centre.denominator - centre.numerator * place.denominator) * self.scale.numerator
        below = place.denominator * centre.denominator * self.scale.denominator
        pixels = max(-FAR_OFF_SCREEN * below, min(FAR_OFF_SCREEN * below, above)) / below
        return math.ceil(pixels + extent * self.ratio / 2 - 0.5) / self.ratio

    def resized(self, width: int, height: int, ratio: float) -> Camera:
        zoom = self.zoom if ratio == self.ratio else sharp_zoom(self.zoom + math.log2(ratio / self.ratio))
        return replace(self, zoom=zoom, width=width, height=height, ratio=ratio)

    def centred_on(self, x: int | Fraction, y: int | Fraction) -> Camera:
        return replace(self, x=Fraction(round(x * PRECISION), PRECISION), y=Fraction(round(y * PRECISION), PRECISION))

    def panned(self, dx: float, dy: float) -> Camera:
        """Returns the camera whose picture lies so many pixels further right and down."""
        return self.centred_on(*self.place_at(self.width / 2 - dx, self.height / 2 - dy))

    def limited(self, zoom: float) -> float:
        return max(SMALLEST_ZOOM, min(zoom, math.log2(LARGEST_CELL * self.ratio)))

    def zoomed(self, zoom: float, about: tuple[float, float] | None = None) -> Camera:
        """Returns the camera at another zoom. The place at the position `about`, by default the centre, stays put."""
        about = about or (self.width / 2, self.height / 2)
        scaled = replace(self, zoom=self.limited(zoom))
        (was_x, was_y), (now_x, now_y) = self.place_at(*about), scaled.place_at(*about)
        return scaled.centred_on(self.x + was_x - now_x, self.y + was_y - now_y)

    def fitted(self, area: Rect, largest_cell: int = LARGEST_FITTED_CELL, share: float = FITTED_SHARE) -> Camera:
        room, spare = share * self.ratio, self.lattice.lean * area.height // 2 + self.lattice.span - 1
        zoom = min(
            math.log2(self.width * room) - math.log2(area.width + spare),
            math.log2(self.height * room / self.lattice.row_height) - math.log2(area.height),
            math.log2(largest_cell * self.ratio),
        )
        zoom = math.log2(math.floor(2**zoom + 1e-9)) if zoom >= 0 else math.floor(zoom * 4) / 4
        centre = area.x + Fraction(area.width, 2), area.y + Fraction(area.height, 2)
        return replace(self, zoom=self.limited(zoom)).centred_on(*centre)

    def filled_with(self, area: Rect) -> Camera:
        """Returns the camera fitted to a pattern with cells as large as they can be, and room for it to oscillate."""
        side = max(area.width, area.height)
        across, down = (max(0, min(side, SQUARE_UP_TO) - length + 1) // 2 for length in (area.width, area.height))
        square = Rect(area.x - across, area.y - down, area.width + 2 * across, area.height + 2 * down)
        roomy = square.grown(min(max(side // 2, 1), MOST_ROOM))
        usual = self.fitted(roomy, LARGEST_CELL)
        # Cells are whole pixels, so where they are small, one more is worth most of the margin.
        closer = self.fitted(roomy, math.floor(usual.cell_size) + 1, FULLEST_SHARE) if usual.can_aim else usual
        return max(self.fitted(area), usual, closer, key=lambda camera: camera.zoom)

    def brought_to(self, area: Rect) -> Camera:
        """Returns this camera if it shows a pattern well enough, or else one that does, at the same zoom if it can."""
        fitted, pixels = self.fitted(area), max(area.width, area.height) * self.scale / Fraction(self.ratio)
        if pixels < (FEWEST_PIXELS_SEEN if self.can_aim else LEAST_SHARE_SEEN * min(self.width, self.height)):
            return fitted if fitted.zoom > self.zoom else self.centred_on(fitted.x, fitted.y)
        centred = self.centred_on(fitted.x, fitted.y)
        if centred.visible.covers(area):
            return self if self.visible.contains(*area.middle) else centred
        return self if self.visible.intersection(area) else fitted


def sharp_zoom(zoom: float) -> float:
    """Returns the nearest zoom at which all cells are the same whole number of pixels wide, if they are that large."""
    return math.log2(round(2**zoom)) if zoom > 0 else zoom
