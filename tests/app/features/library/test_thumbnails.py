import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage

from app.canvas.thumbnails import cells_pixmap, sketch, thumbnail_pixmap
from engine.library.catalogue import built_in
from engine.rules import LIFE
from tests.conftest import PROJECT
from tests.engine.formats.helpers import read

FIRST_PAINT = """
import os, sys
from PySide6.QtWidgets import QApplication
from app.features.library.page import LibraryPage
from app.window import Window
application = QApplication([])
window = Window()
window.bench.library.show()
window.show()
page = window.findChild(LibraryPage)
row = page.list.visualRect(page.list.model().index([item.name for item in page.list.items].index("Glider")))
page.list.viewport().grab(row.adjusted(10, 6, 62 - row.width(), -6)).save(sys.argv[1])
print(*{"numpy", "numba"} & set(sys.modules), flush=True)
os._exit(0)
"""


def spots(image, background):
    """The places of the pixels in each connected patch that stands out from a card's background."""
    ground, side = QColor(background).lightness(), range(min(image.width(), image.height()))
    inside = [(x, y) for x in side for y in side if image.pixelColor(x, y).alpha() == 255]
    left, found = {place for place in inside if abs(image.pixelColor(*place).lightness() - ground) > 80}, []
    while left:
        found.append([left.pop()])
        for x, y in found[-1]:
            touching = left & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            left -= touching
            found[-1] += touching
    return found


def test_the_first_paint_has_thumbnails_and_no_slow_library(tmp_path):
    picture = tmp_path / "glider.png"
    assert subprocess.check_output([sys.executable, "-c", FIRST_PAINT, picture], cwd=PROJECT).split() == []
    image = QImage(str(picture))
    assert len(spots(image, image.pixelColor(image.width() // 2, 1))) == 5


def test_the_catalogue_reads_the_same_cells_as_the_reader_of_files():
    for entry in built_in().entries:
        assert entry.state() == read(entry.text).state, entry.name


def test_every_built_in_pattern_has_a_thumbnail(app):
    theme = app.bench.theme
    blank = thumbnail_pixmap(None, LIFE, theme, 56, 1).toImage()
    for entry in built_in().entries:
        assert cells_pixmap(entry.cells, LIFE, theme, 56, 1).toImage() != blank, entry.name


@pytest.mark.parametrize(
    ("text", "side", "ratio"),
    [
        ("2o$2o!", 36, 1),
        ("16o$16o!", 56, 1),
        ("16o$16o!", 28, 2.2),
        ("x = 3, y = 2, rule = B2/S34H\n3o$3o!", 56, 1),
        ("x = 3, y = 2, rule = LifeHistory\n3A$3A!", 56, 1.5),
    ],
)
def test_cells_that_touch_are_drawn_apart_large_and_centred(app, text, side, ratio):
    state, theme = read(text).state, app.bench.theme
    image = thumbnail_pixmap(sketch(state.pattern, 100), state.rule, theme, side, ratio).toImage()
    cells = spots(image, theme.appearance(state.rule).paper.background)
    assert len(cells) == state.pattern.population
    pixels = np.concatenate(cells)
    first, last = pixels.min(axis=0), pixels.max(axis=0)
    assert abs(first + last + 1 - image.width()).max() <= 2
    assert last[0] + 1 - first[0] > image.width() / 3
