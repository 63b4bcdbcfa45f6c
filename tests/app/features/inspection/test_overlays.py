from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from app.canvas.painting import screen_rect
from app.features.inspection.overlays import DEATH, PROBE, YOUTH
from engine.geometry import Rect

BLINKER = "3o!"


def picture_of(app, cell):
    inside = QRectF(screen_rect(app.document.camera, Rect(*cell, 1, 1))).adjusted(2, 2, -1, -1)
    return app.canvas.grab(inside.toRect()).toImage()


def test_births_and_deaths_are_marked(app):
    app.load(BLINKER)
    app.look_at((1, 0), zoom=3)
    app.press("Shift+D")
    app.wait_until(lambda: app.document.frame.probed.get(PROBE))
    assert app.colour_of((0, 0)) == app.colour_of((2, 0)) == QColor(DEATH)
    assert app.shows_alive((1, 0))
    assert app.colour_of((1, -1)) == app.colour_of((1, 1)) != app.colour_of((0, 1))
    app.press("Shift+D")
    assert app.shows_alive((0, 0))


def test_cells_with_the_same_count_show_the_same_digit(app):
    app.load(BLINKER)
    app.press("Shift+N")
    app.wait_until(lambda: app.document.frame.probed.get(PROBE))
    one, other_one, two, three, none = (picture_of(app, (x, 1)) for x in (-1, 3, 0, 1, 5))
    assert one == other_one
    assert one != two != three != one != none


def test_too_far_out_it_says_to_zoom_in(app):
    app.load(BLINKER)
    app.look_at((0, 0), zoom=1)
    app.press("Shift+N")
    assert app.notice.startswith("Zoom in")


def test_age_colours_and_trails(app):
    app.load(BLINKER)
    app.press("A", "Shift+A")
    for _ in range(3):
        app.press("Space")
        app.settle()
    assert app.colour_of((1, 1)) == QColor(YOUTH) != app.colour_of((1, 0))
    assert app.colour_of((0, 0)) != app.colour_of((0, 1))
    app.press("A", "Shift+A")
    assert app.shows_alive((1, 1))
    assert app.colour_of((0, 0)) == app.colour_of((0, 1))
