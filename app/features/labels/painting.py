"""Paints labels. A repaint costs what is in sight, and a crowd of labels is painted once, on tiles that are kept."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter
from PySide6.QtWidgets import QWidget

from app.canvas.colours import translucent
from app.model.camera import HALF, Camera
from engine.appearance import Paper
from engine.appearance.inks import contrast
from engine.geometry import Rect
from engine.rules import Grid, Topology
from engine.shows.viewer_script import Label

SMALLEST_TEXT, LARGEST_TEXT = 5, 160  # pixels; beyond these a label is for another zoom
ROUNDING = 1e-9  # of their logarithms
LEAST_CONTRAST = 0.3
WIDEST_CHARACTER = 2  # in heights of the text
CROWD = 200  # labels in sight
TILE_SIDE = 256  # device pixels


class _Measure(NamedTuple):
    """Holds what laying out a label needs, in plain integers, since Fractions would take most of the time."""

    zoom: float  # the logarithm of its text's height in cells
    x: int  # in parts of a cell, as are the next three
    y: int
    x_track: int
    y_track: int
    parts: int
    columns: int  # heights of its text that surely hold it
    rows: int

    @classmethod
    def of(cls, label: Label) -> _Measure:
        numbers = [number.as_integer_ratio() for number in (label.x, label.y, *label.track)]
        parts = 2 * math.lcm(*(below for _, below in numbers))  # even, for the lean of hexagons
        x, y, x_track, y_track = (above * parts // below for above, below in numbers)
        columns, rows = len(label.text) * WIDEST_CHARACTER + 1, 2 * (label.text.count("\n") + 1)
        return cls(_log(label.size) - _log(label.zoom), x, y, x_track, y_track, parts, columns, rows)


class _Spot(NamedTuple):
    """Holds a label's middle, in device pixels from the middle of the cell (0, 0), and how far the label may reach."""

    x: int
    y: int
    across: int
    down: int
    pixels: int  # the height of its text, in logical pixels
    number: int


class _Sheet:
    """Holds the labels that can be read at one zoom and generation. A pan only slides it."""

    def __init__(
        self, labels: Sequence[Label], measures: Sequence[_Measure], camera: Camera, generation: int, topology: Topology
    ) -> None:
        self.labels, self.ratio = labels, camera.ratio
        self.tiles: dict[tuple[int, int, Paper], QImage] = {}
        self._spots = []
        x_above, x_below = camera.scale.as_integer_ratio()
        y_above, y_below = (camera.scale * camera.lattice.row_height).as_integer_ratio()
        zoom = _log(camera.scale / Fraction(camera.ratio))
        least, most = math.log2(SMALLEST_TEXT) - zoom - ROUNDING, math.log2(LARGEST_TEXT) - zoom + ROUNDING
        for number, (height, x, y, x_track, y_track, parts, columns, rows) in enumerate(measures):
            if least <= height <= most:
                pixels, x, y = round(2 ** (height + zoom)), x + x_track * generation, y + y_track * generation
                if (x_track or y_track) and topology.kind is Grid.TORUS:
                    x, y = _round_the_torus(x, y, parts, topology)
                x = (x - camera.lattice.lean * y // 2) * x_above // (parts * x_below)
                y, half = y * y_above // (parts * y_below), math.ceil(pixels * camera.ratio / 2)
                self._spots.append(_Spot(x, y, columns * half, rows * half, pixels, number))

    def near(self, area: Rect) -> list[_Spot]:
        left, top, right, bottom = area.x, area.y, area.right, area.bottom
        return [
            s for s in self._spots if top - s.down < s.y < bottom + s.down and left - s.across < s.x < right + s.across
        ]

    def box_of(self, spot: _Spot, area: Rect) -> QRectF:
        """Returns the label's box in logical pixels from the corner of `area`."""
        box = QRectF(QPointF(), QFontMetricsF(_font(spot.pixels)).size(0, self.labels[spot.number].text))
        box.moveCenter(QPointF(spot.x - area.x, spot.y - area.y) / self.ratio)
        return box.adjusted(-spot.pixels / 4, 0, spot.pixels / 4, 0)


class LabelPainter:
    """Paints a set of labels, on any thread."""

    def __init__(self, labels: Sequence[Label], topology: Topology) -> None:
        self.labels = labels
        self.topology = topology
        self._measures = [_Measure.of(label) for label in labels]
        self._are_moving = any(each.x_track or each.y_track for each in self._measures)
        self._latest: tuple[object, _Sheet] | None = None

    def label_at(self, position: QPointF, camera: Camera, generation: int) -> tuple[int, QRectF] | None:
        """Returns the index and the box of the topmost label at a place on the screen."""
        sheet, screen = self._sheet(camera, generation), _screen_of(camera)
        pixel = (position * camera.ratio).toPoint()
        for spot in reversed(sheet.near(Rect(screen.x + pixel.x(), screen.y + pixel.y(), 1, 1))):
            if (box := sheet.box_of(spot, screen)).contains(position):
                return spot.number, box
        return None

    def paint(self, generation: int, paper: Paper, painter: QPainter, camera: Camera) -> None:
        sheet, screen = self._sheet(camera, generation), _screen_of(camera)
        in_sight = sheet.near(screen)
        if len(in_sight) > CROWD and isinstance(painter.device(), QWidget):  # a picture is painted only once
            _paint_by_tiles(painter, sheet, screen, paper)
        else:
            _paint_labels(painter, sheet, in_sight, screen, paper)

    def _sheet(self, camera: Camera, generation: int) -> _Sheet:
        latest, wanted = self._latest, (camera.scale, camera.ratio, camera.lattice, self._are_moving and generation)
        if latest is None or latest[0] != wanted:
            latest = self._latest = wanted, _Sheet(self.labels, self._measures, camera, generation, self.topology)
        return latest[1]


def _round_the_torus(x: int, y: int, parts: int, torus: Topology) -> tuple[int, int]:
    """Returns where a moving label has come to, in parts of a cell, if it crosses the edges as its ship does."""
    column, row = torus.fold(x // parts, y // parts) or (0, 0)
    return column * parts + x % parts, row * parts + y % parts


def _screen_of(camera: Camera) -> Rect:
    """Returns the part of a sheet that the camera sees."""
    column, row = camera.x - HALF, camera.y - HALF
    width, height = camera.width * Fraction(camera.ratio), camera.height * Fraction(camera.ratio)
    left = (column - camera.lattice.lean * row / 2) * camera.scale - width / 2
    top = row * camera.scale * camera.lattice.row_height - height / 2
    return Rect(math.floor(left + HALF), math.floor(top + HALF), math.ceil(width), math.ceil(height))


def _paint_by_tiles(painter: QPainter, sheet: _Sheet, screen: Rect, paper: Paper) -> None:
    columns = range(screen.x - screen.x % TILE_SIDE, screen.right, TILE_SIDE)
    rows = range(screen.y - screen.y % TILE_SIDE, screen.bottom, TILE_SIDE)
    kept, sheet.tiles = sheet.tiles, {}
    for x, y in product(columns, rows):
        tile = kept.get((x, y, paper)) or _tile(sheet, Rect(x, y, TILE_SIDE, TILE_SIDE), paper)
        sheet.tiles[x, y, paper] = tile
        painter.drawImage(QPointF(x - screen.x, y - screen.y) / sheet.ratio, tile)


def _tile(sheet: _Sheet, area: Rect, paper: Paper) -> QImage:
    tile = QImage(area.width, area.height, QImage.Format.Format_ARGB32_Premultiplied)
    tile.setDevicePixelRatio(sheet.ratio)
    tile.fill(Qt.GlobalColor.transparent)
    with QPainter(tile) as painter:
        _paint_labels(painter, sheet, sheet.near(area), area, paper)
    return tile


def _paint_labels(painter: QPainter, sheet: _Sheet, spots: Iterable[_Spot], area: Rect, paper: Paper) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for spot in spots:
        label, box = sheet.labels[spot.number], sheet.box_of(spot, area)
        ink, ground = _colours(label.colour, paper)
        painter.setOpacity(float(label.opacity))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ground)
        painter.drawRoundedRect(box, spot.pixels / 4, spot.pixels / 4)
        painter.setFont(_font(spot.pixels))
        painter.setPen(ink)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label.text)


@lru_cache(maxsize=256)
def _colours(name: str | None, paper: Paper) -> tuple[QColor, QColor]:
    """Returns the colours of the text and of what lies behind it."""
    ink = QColor(name or "")
    ink = ink if ink.isValid() else QColor(paper.ink)
    # A script's colours were chosen for LifeViewer's background, and may be lost on ours.
    is_legible = contrast(ink.rgb() & 0xFFFFFF, paper.background) >= LEAST_CONTRAST
    return ink, translucent(paper.background if is_legible else paper.ink, 0.8)


def _font(pixels: int) -> QFont:
    font = QFont()
    font.setPixelSize(pixels)
    return font


def _log(number: Fraction) -> float:
    return math.log2(number.numerator) - math.log2(number.denominator)
