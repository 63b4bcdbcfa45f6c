"""Draws a raster where a camera sees its cells: as squares, in a form, as polygons, or as icons."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from app.canvas.painting import screen_rect, to_screen
from app.model.camera import FAR_OFF_SCREEN, Camera
from engine.appearance import CellShape, Form, Inks, sprites
from engine.appearance.cell_shape import SMALLEST_FORM, SMALLEST_ICON
from engine.appearance.inks import OPAQUE
from engine.geometry import Cell, Raster, Rect, Viewport


class CellImage:
    """Draws one raster in one set of inks. It keeps what it has drawn, so keep it for as long as they last."""

    def __init__(self, raster: Raster, inks: Inks) -> None:
        self.raster = raster
        self.inks = inks
        self._plain: QImage | None = None
        self._stamped: tuple[CellShape, Rect, QImage] | None = None

    def draw(self, painter: QPainter, camera: Camera, offset: Cell = (0, 0)) -> None:
        """Draws the cells in their places, wherever the camera has moved since the raster was taken."""
        taken = self.raster.viewport
        viewport = taken._replace(x=taken.x + offset[0], y=taken.y + offset[1])
        seen = viewport.area.intersection(camera.visible)
        if seen is None or camera.scale * (1 << viewport.shrink) > FAR_OFF_SCREEN // 16:
            return
        has_icons = self.inks.icons and camera.scale >= SMALLEST_ICON
        has_form = self.inks.form is not Form.SQUARE and camera.scale >= SMALLEST_FORM and not viewport.shrink
        is_clear = self.inks.colours[0] < OPAQUE
        painter.save()
        if not viewport.shrink and (has_icons or camera.shows_polygons or (has_form and is_clear)):
            self._draw_stamped(painter, camera, viewport)
        else:
            self._draw_plain(painter, camera, viewport, seen)
            if has_form:
                self._lay_stencil(painter, camera, seen)
        painter.restore()

    def _lay_stencil(self, painter: QPainter, camera: Camera, seen: Rect) -> None:
        """Covers the corners of all the cells at once, which is several times as fast as stamping each."""
        shape, _ = enter_sprite_space(painter, camera)
        corner = shape.corner(seen.x - camera.visible.x, seen.y - camera.visible.y)
        area = QRectF(*shape.extent(seen.width, seen.height).translated(*corner))
        painter.fillRect(area, _stencil(shape.width, self.inks.form, self.inks.colours[0]))

    def _draw_plain(self, painter: QPainter, camera: Camera, viewport: Viewport, seen: Rect) -> None:
        shrink = viewport.shrink
        left, top = (seen.x - viewport.x) >> shrink, (seen.y - viewport.y) >> shrink
        right, bottom = ((seen.right - 1 - viewport.x) >> shrink) + 1, ((seen.bottom - 1 - viewport.y) >> shrink) + 1
        part = Viewport(viewport.x + (left << shrink), viewport.y + (top << shrink), right - left, bottom - top, shrink)
        source = QRectF(left, top, part.width, part.height)
        if self._plain is None:
            self._plain = _pixel_for_pixel(self.raster, self.inks)
        if camera.lattice.lean:
            painter.setTransform(to_screen(camera, part), combine=True)
            painter.drawImage(QRectF(0, 0, part.width, part.height), self._plain, source)
        else:
            painter.drawImage(screen_rect(camera, part.area), self._plain, source)

    def _draw_stamped(self, painter: QPainter, camera: Camera, viewport: Viewport) -> None:
        shape, screen = enter_sprite_space(painter, camera)
        first = viewport.x - camera.visible.x, viewport.y - camera.visible.y
        (left, top), shape = shape.corner(*first), shape.seen_from(*first)
        window = shape.extent(viewport.width, viewport.height).intersection(screen.translated(-left, -top))
        if window is None:
            return
        drawn = self._stamped
        if drawn is None or drawn[:2] != (shape, window):
            image = image_of(sprites.stamped(self.raster.pixels, self.inks, shape, window))
            drawn = self._stamped = shape, window, image
        painter.drawImage(left + window.x, top + window.y, drawn[2])


def enter_sprite_space(painter: QPainter, camera: Camera) -> tuple[CellShape, Rect]:
    """Makes the painter count a sprite's pixels from the first visible cell. Gives their shape, and the screen.

    Sprites are whole pixels, so at most zooms they are stretched a little.
    """
    step = 1 + camera.lattice.lean
    shape = CellShape(step * round(camera.scale / step), camera.lattice).seen_from(*camera.visible[:2])
    across, down = camera.scale / shape.width, camera.scale * camera.lattice.row_height / shape.pitch
    corner = camera.to_screen(camera.visible.x - shape.lead, camera.visible.y)
    transform = QTransform(float(across) / camera.ratio, 0, 0, float(down) / camera.ratio, *corner)
    painter.setTransform(transform, combine=True)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, across != 1 or down != 1)
    screen = transform.inverted()[0].mapRect(QRectF(0, 0, camera.width, camera.height)).toAlignedRect()
    return shape, Rect(screen.x(), screen.y(), screen.width(), screen.height())


@lru_cache(maxsize=16)
def _stencil(width: int, form: Form, ground: int) -> QImage:
    return image_of(sprites.stencil_tile(width, form, ground))


def image_of(pixels: sprites.Pixels) -> QImage:
    height, width = pixels.shape
    return QImage(pixels.data, width, height, QImage.Format.Format_ARGB32_Premultiplied).copy()


def draw_cells(painter: QPainter, camera: Camera, cells: Mapping[Cell, int], inks: Inks) -> None:
    """Draws some cells in their states, and leaves the rest alone."""
    if not cells or not camera.can_aim:
        return
    xs, ys = zip(*cells, strict=True)
    area = Rect.between(min(xs), min(ys), max(xs) + 1, max(ys) + 1).intersection(camera.visible)
    if area is None:
        return
    places: defaultdict[int, list[Cell]] = defaultdict(list)
    for cell, state in cells.items():
        places[state].append(cell)
    for state, chosen in places.items():
        ink = Inks(
            (0, inks.colours[state]),
            ((), inks.icons_of(state)) if inks.icons else (),
            inks.form if state else Form.SQUARE,
        )
        CellImage(sprites.raster_of(chosen, area), ink).draw(painter, camera)


def _pixel_for_pixel(raster: Raster, inks: Inks) -> QImage:
    pixels = raster.pixels if raster.pixels.flags.c_contiguous else raster.pixels.copy()
    height, width = pixels.shape
    indexed = QImage(pixels.data, width, height, width, QImage.Format.Format_Indexed8)
    indexed.setColorTable(inks.colours)
    is_opaque = inks.colours[0] >= OPAQUE
    return indexed.convertToFormat(
        QImage.Format.Format_RGB32 if is_opaque else QImage.Format.Format_ARGB32_Premultiplied
    )
