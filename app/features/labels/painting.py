"""Paints annotations on the canvas. A crowd of them is painted once, on tiles that are kept."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPainterPathStroker, QTransform

from app.canvas.shapes import box_of, lens_of, paint_shapes, polygon_of
from app.model.camera import FAR_OFF_SCREEN, Camera
from engine.annotations.layout import Layout, Moment, Sheet, Spot
from engine.annotations.lens import Lens
from engine.annotations.shapes import Shape, Text
from engine.appearance import Paper
from engine.geometry import Rect
from engine.shows.camera_path import CameraPath

CROWD = 200  # annotations in sight
TILE_SIDE = 256  # device pixels
REACH = 6  # pixels from a line, within which the pointer is on it

Tiles = dict[tuple[Sheet, int, int, Paper], QImage]


class Target(NamedTuple):
    """Holds an annotation as the pointer can take hold of it, in logical pixels on the screen."""

    number: int  # among the show's annotations
    body: QPainterPath
    corners: list[QPointF]  # one for each of a line's points


class AnnotationPainter:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._path = CameraPath(layout.show)
        self._tiles: Tiles = {}

    def paint(self, painter: QPainter, camera: Camera, moment: Moment, paper: Paper) -> None:
        (lens, screen), kept, self._tiles = self._sight_of(camera), self._tiles, {}
        painter.scale(1 / camera.ratio, 1 / camera.ratio)
        for sheet in self.layout.sheets(lens, moment):
            in_sight = sheet.near(screen, screen.middle)
            if len(in_sight) > CROWD and sheet.is_steady:
                self._paint_by_tiles(painter, sheet, screen, paper, kept)
            else:
                paint_shapes(painter, (sheet.shape_of(spot, screen, paper) for spot in in_sight))

    def targets_at(self, position: QPointF, camera: Camera, moment: Moment, paper: Paper) -> Iterator[Target]:
        """Yields the annotations at a place on the screen, from the topmost."""
        (lens, screen), pixel = self._sight_of(camera), (position * camera.ratio).toPoint()
        around = Rect(screen.x + pixel.x(), screen.y + pixel.y(), 1, 1).grown(round(REACH * camera.ratio))
        for sheet in reversed(self.layout.sheets(lens, moment)):
            for spot in reversed(sheet.near(around, screen.middle)):
                if (target := _target(sheet, spot, screen, paper)).body.contains(position):
                    yield target

    def target_of(self, number: int, camera: Camera, moment: Moment, paper: Paper) -> Target | None:
        """Returns one of the show's annotations, if it is in sight."""
        lens, screen = self._sight_of(camera)
        for sheet in self.layout.sheets(lens, moment):
            for spot in sheet.near(screen, screen.middle):
                if spot.number == number:
                    return _target(sheet, spot, screen, paper)
        return None

    def _paint_by_tiles(self, painter: QPainter, sheet: Sheet, screen: Rect, paper: Paper, kept: Tiles) -> None:
        columns = range(screen.x - screen.x % TILE_SIDE, screen.right, TILE_SIDE)
        rows = range(screen.y - screen.y % TILE_SIDE, screen.bottom, TILE_SIDE)
        painter.setOpacity(1)
        for x, y in product(columns, rows):
            tile = kept.get((sheet, x, y, paper)) or _tile(sheet, Rect(x, y, TILE_SIDE, TILE_SIDE), paper)
            self._tiles[sheet, x, y, paper] = tile
            painter.drawImage(QPointF(x - screen.x, y - screen.y), tile)

    def _sight_of(self, camera: Camera) -> tuple[Lens, Rect]:
        """Returns a camera's lens, whose pixels are the device's, and those of them that the camera sees."""
        lens = lens_of(camera, self._path)
        return lens, lens.window(camera.x, camera.y, camera.width * lens.ratio, camera.height * lens.ratio)


def _tile(sheet: Sheet, area: Rect, paper: Paper) -> QImage:
    tile = QImage(area.width, area.height, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(Qt.GlobalColor.transparent)
    with QPainter(tile) as painter:
        paint_shapes(painter, (sheet.shape_of(spot, area, paper) for spot in sheet.near(area)))
    return tile


def _target(sheet: Sheet, spot: Spot, screen: Rect, paper: Paper) -> Target:
    def on_screen(pixel: int, edge: int) -> float:
        return max(-FAR_OFF_SCREEN, min(pixel - edge, FAR_OFF_SCREEN)) / ratio

    shape, ratio = sheet.shape_of(spot, screen, paper), float(sheet.lens.ratio)
    corners = [QPointF(on_screen(x, screen.x), on_screen(y, screen.y)) for x, y in spot.points]
    body = QTransform.fromScale(1 / ratio, 1 / ratio).map(_body_of(shape, REACH * ratio))
    return Target(spot.number, body, [] if isinstance(shape, Text) else corners)


def _body_of(shape: Shape, reach: float) -> QPainterPath:
    path = QPainterPath()
    if isinstance(shape, Text):
        path.addRect(box_of(shape))
        return QTransform().translate(shape.x, shape.y).rotate(shape.angle).map(path)
    path.addPolygon(polygon_of(shape))
    stroker = QPainterPathStroker()
    stroker.setWidth(shape.width + 2 * reach)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return stroker.createStroke(path).united(path) if shape.is_filled else stroker.createStroke(path)
