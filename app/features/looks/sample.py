"""Draws a small scene in a look: old cells, young cells, and the trail of a glider."""

import math
from fractions import Fraction
from functools import cache

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from app.canvas.cell_image import CellImage
from app.model.camera import Camera
from engine.appearance import Appearance, Paper
from engine.appearance.afterglow import Afterglow
from engine.geometry import Raster, Viewport
from engine.rules import LIFE
from engine.rules.arrays import step_array

CELL = 9  # logical pixels
GENERATIONS = 14
START = """\
.............
..O......OO..
...O.....OO..
.OOO.........
.............
.............
.........OOO.
.............
.............
"""
COLUMNS, ROWS = START.index("\n"), START.count("\n")


def sample_pixmap(paper: Paper, border: str, ratio: float) -> QPixmap:
    cell = round(CELL * ratio)
    width, height = COLUMNS * cell, ROWS * cell
    scene, card = QPixmap(width, height), QPixmap(width, height)
    with QPainter(scene) as painter:
        camera = Camera(Fraction(COLUMNS, 2), Fraction(ROWS, 2), math.log2(cell), width, height)
        CellImage(_tones(), Appearance.of(LIFE, paper).glowing_inks()).draw(painter, camera)
    card.fill(Qt.GlobalColor.transparent)
    with QPainter(card) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(border))
        painter.setBrush(scene)
        painter.drawRoundedRect(QRectF(0.5, 0.5, width - 1, height - 1), 6 * ratio, 6 * ratio)
    card.setDevicePixelRatio(ratio)
    return card


@cache
def _tones() -> Raster:
    viewport = Viewport(0, 0, COLUMNS, ROWS)
    cells = np.array([[mark == "O" for mark in row] for row in START.split()], np.uint8)
    glow = Afterglow.of(Raster(viewport, cells), 0)
    for generation in range(GENERATIONS):
        glow = glow.followed_by(Raster(viewport, step_array(glow.raster.pixels, LIFE, generation)), generation + 1)
    return glow.tones()
