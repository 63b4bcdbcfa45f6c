"""Draws small pictures of objects."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from app.canvas.cell_image import CellImage, image_of
from app.model.camera import HALF, Camera
from app.widgets.theme import Theme
from engine.appearance import Appearance, CellShape, Inks, sprites
from engine.appearance.cell_shape import SMALLEST_ICON
from engine.appearance.inks import OPAQUE
from engine.geometry import Cell, Raster, Viewport
from engine.pattern import Pattern
from engine.rules import Rule

FEWEST_CELLS = 4  # that would fit across a thumbnail
SMALLEST_PARTED_CELL, SMALLEST_ROUNDED_CELL = 3, 6  # device pixels
GAP_SHARE, CORNER_SHARE = 0.1, 0.2  # of a cell's width
SWATCH_SIDE = 16  # logical pixels
PADDING = 3  # logical pixels


def sketch(pattern: Pattern, side: int) -> Raster | None:
    """Returns all of a pattern in about `side` pixels or fewer. Call it in a job."""
    if (box := pattern.bounds) is None:
        return None
    shrink = ((max(box.width, box.height) - 1) // side).bit_length()
    return pattern.rasterise(Viewport(box.x, box.y, -(-box.width >> shrink), -(-box.height >> shrink), shrink))


def thumbnail_pixmap(
    raster: Raster | None, rule: Rule, theme: Theme, side: int, ratio: float, inks: Inks | None = None
) -> QPixmap:
    """Returns a raster on a rounded card that is `side` logical pixels square, by default in the rule's own inks."""
    appearance = theme.appearance(rule)

    def draw(painter: QPainter, room: int) -> None:
        if raster:
            own_inks = appearance.inks(raster.shows_states)
            _draw_raster(painter, raster, appearance, room, inks or own_inks)

    return _card(appearance, theme, side, ratio, draw)


def cells_pixmap(cells: Sequence[Cell], rule: Rule, theme: Theme, side: int, ratio: float) -> QPixmap:
    """Returns the same card for some live cells, which must be squares. It needs no numpy, so a first paint has it."""
    appearance = theme.appearance(rule)

    def draw(painter: QPainter, room: int) -> None:
        xs, ys = zip(*cells, strict=True)
        left, top = min(xs), min(ys)
        width, height = max(xs) + 1 - left, max(ys) + 1 - top
        scale = -(-max(width, height) // room)  # the cells along a pixel's side
        columns, rows = -(-width // scale), -(-height // scale)
        values = bytearray(columns * rows)
        for place, count in Counter((y - top) // scale * columns + (x - left) // scale for x, y in cells).items():
            values[place] = count if scale == 1 else max(1, 255 * count // scale**2)
        _draw_squares(painter, bytes(values), columns, appearance.inks(scale <= 1), appearance, room)

    return _card(appearance, theme, side, ratio, draw)


def swatch(appearance: Appearance, state: int, widget: QWidget) -> QIcon:
    """Returns a picture of one cell in a state, for a list or a button in the widget."""
    inks, side = appearance.inks(), round(SWATCH_SIDE * widget.devicePixelRatioF())
    cell = sprites.sprite(CellShape(side), inks.colours[state], inks.icons_of(state), inks.colours[0])
    pixmap = QPixmap.fromImage(image_of(cell))
    with QPainter(pixmap) as painter:
        painter.setPen(QColor(128, 128, 128, 70))
        painter.drawRect(0, 0, side - 1, side - 1)
    pixmap.setDevicePixelRatio(widget.devicePixelRatioF())
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
    return icon


def _card(
    appearance: Appearance, theme: Theme, side: int, ratio: float, draw: Callable[[QPainter, int], object]
) -> QPixmap:
    """Returns a card, on which `draw` has been given a square of so many device pixels."""
    pixels, padding = round(side * ratio), round(PADDING * ratio)
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(theme.colours.border))
        painter.setBrush(QColor(appearance.paper.background))
        painter.drawRoundedRect(QRectF(0.5, 0.5, pixels - 1, pixels - 1), 5 * ratio, 5 * ratio)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.translate(padding, padding)
        draw(painter, pixels - 2 * padding)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def _draw_raster(painter: QPainter, raster: Raster, appearance: Appearance, room: int, inks: Inks) -> None:
    """Draws each of the raster's pixels as a cell, which is a whole number of pixels wide if there is room."""
    (rows, columns), lattice = raster.pixels.shape, appearance.lattice.seen_from(*raster.viewport[:2])
    across, down = columns + lattice.span - 1 + lattice.lean * rows / 2, rows * max(1, float(lattice.row_height))
    cell = room / max(across, down, FEWEST_CELLS)
    shape = CellShape(int(cell) - int(cell) % (1 + lattice.lean), lattice)
    if shape.width >= SMALLEST_PARTED_CELL if shape.is_polygon else shape.width >= SMALLEST_ICON and inks.icons:
        extent, ground = shape.extent(columns, rows), OPAQUE | appearance.paper.background
        painter.translate((room - extent.width) // 2 - extent.x, (room - extent.height) // 2 - extent.y)
        painter.drawImage(extent.x, extent.y, image_of(sprites.stamped(raster.pixels, inks, shape, extent, ground)))
        if shape.is_polygon:  # a line between them is shared by two pixels, and too faint if it is drawn once
            painter.fillRect(QRect(*extent), image_of(sprites.grid_tile(shape, ground)))
    elif cell >= 1 and lattice.has_square_cells:
        _draw_squares(painter, raster.pixels.tobytes(), columns, inks, appearance, room)
    else:
        camera = Camera(columns * HALF, rows * HALF, math.log2(int(cell) or cell), room, room, 1.0, lattice)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not camera.can_aim)
        CellImage(Raster(Viewport(0, 0, columns, rows), raster.pixels), inks).draw(painter, camera)


def _draw_squares(
    painter: QPainter, values: bytes, columns: int, inks: Inks, appearance: Appearance, room: int
) -> None:
    """Draws rows of values as large as whole pixels allow, in the middle, and parts them if they are large enough."""
    rows = len(values) // columns
    cell = room // max(columns, rows, FEWEST_CELLS)
    image = QImage(values, columns, rows, columns, QImage.Format.Format_Indexed8)
    image.setColorTable(inks.colours)
    gap = max(1, round(cell * GAP_SHARE)) if cell >= SMALLEST_PARTED_CELL else 0
    area = QRect(0, 0, columns * cell, rows * cell)
    painter.translate((room - area.width() + gap) // 2, (room - area.height() + gap) // 2)
    painter.drawImage(area, image)
    if gap:
        painter.fillRect(area, _stencil(cell, gap, appearance.paper.background))


@lru_cache(maxsize=32)
def _stencil(cell: int, gap: int, background: int) -> QImage:
    """Returns a tile of the background with a hole for one cell, whose corners are rounded if it is large."""
    tile = QImage(cell, cell, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(OPAQUE | background)
    radius = cell * CORNER_SHARE if cell >= SMALLEST_ROUNDED_CELL else 0
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.black)
        painter.drawRoundedRect(QRectF(0, 0, cell - gap, cell - gap), radius, radius)
    return tile
