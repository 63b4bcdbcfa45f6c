import json

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QColor, QGuiApplication

from app.features.looks.gallery import Gallery
from app.shell.preferences import read_preferences, settings_path
from engine.appearance.schemes import SCHEMES
from tests.app.driver import GLIDER
from tests.app.features.inspection.helpers import click

BLINKER = "3o!"
SUNSET = SCHEMES["sunset"].light


def opened(app):
    click(app.button("view.looks"))
    return app.wait_until(lambda: app.window.findChild(Gallery))


def step(app, count=1):
    for _ in range(count):
        app.press("Space")
        app.settle()


def test_a_new_user_sees_ages_and_trails(app):
    app.load(BLINKER)
    assert app.colour_of((0, 0)) == QColor(SUNSET.ink)
    step(app, 3)
    assert app.colour_of((1, 1)) == QColor(SUNSET.youth[0])
    assert app.colour_of((1, 0)) == QColor(SUNSET.ink)
    assert app.colour_of((0, 0)) == QColor(SUNSET.trail[0])
    assert app.colour_of((0, 1)) == QColor(SUNSET.background)


def test_after_a_jump_no_cell_is_taken_for_newborn(app):
    app.load(BLINKER)
    app.go_to(1001)
    app.settle()
    assert (app.colour_of((1, 1)), app.colour_of((0, 0))) == (QColor(SUNSET.ink), QColor(SUNSET.background))


def test_cells_are_rounded_but_in_the_classic_look(app):
    def corner_is_alive():
        corner = QPointF(*app.document.camera.to_screen(0, 0)) + QPointF(2, 2)
        return app.canvas.grab().toImage().pixelColor(corner.toPoint()) == app.colour_of((0, 0))

    app.load(BLINKER)
    app.look_at((0, 0), zoom=6)
    app.settle()
    assert not corner_is_alive()
    click(opened(app).cards["classic"])
    assert corner_is_alive()


def test_a_choice_shows_at_once_and_lasts(launch):
    app = launch()
    app.load(BLINKER)
    step(app)
    gallery = opened(app)
    click(gallery.cards["classic"])
    click(gallery.cards["embers"])
    click(gallery.themes["dark"])
    assert app.colour_of((1, 1)) == QColor(SCHEMES["embers"].dark.youth[0])
    assert app.colour_of((3, 3)) == QColor(SCHEMES["embers"].dark.background)
    app.window.close_without_asking()
    assert launch().canvas.appearances.current.paper == SCHEMES["embers"].dark


def test_the_key_goes_through_every_look(app):
    seen = []
    for _ in SCHEMES:
        app.press("A")
        seen.append(app.canvas.appearances.current.paper)
    assert set(seen) == {scheme.light for scheme in SCHEMES.values()}


def test_colours_that_were_chosen_before_there_were_looks_still_show(launch):
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text(json.dumps({"version": 1, "cell_colour": "#008000"}))
    app = launch()
    app.load(BLINKER)
    step(app)
    assert app.colour_of((1, 1)) == QColor("#008000")
    app.press("A")
    assert app.colour_of((1, 0)) != QColor("#008000")
    app.window.close_without_asking()
    assert read_preferences(settings_path())[0].cell_colour == "#008000"


def test_a_single_step_fades_and_a_leap_does_not(app):
    app.load(GLIDER)
    fades = []
    app.bench.documents.changed.connect(lambda: fades.append(app.canvas.cells.is_fading))
    for generations, is_faded in ((1, True), (4, False)):
        app.canvas.grab()
        fades.clear()
        app.document.step(generations)
        app.settle()
        assert any(fades) == is_faded


def test_zoomed_out_a_trail_and_a_live_cell_keep_their_colours_on_the_canvas_and_in_a_picture(app):
    app.load("x = 0, y = 0, rule = LifeHistory\n" + "200B200A$" * 100 + "!")
    app.look_at((200, 50), zoom=-2)
    app.settle()
    _, alive, trail = map(QColor, app.canvas.appearances.current.colours[:3])
    assert (app.colour_of((100, 50)), app.colour_of((300, 50))) == (trail, alive)
    app.press("Ctrl+Shift+C")
    app.wait_until(lambda: "Copied a picture" in app.notice)
    image = QGuiApplication.clipboard().image()
    QGuiApplication.clipboard().clear()
    assert [image.pixelColor(image.rect().center() + QPoint(dx, 0)) for dx in (-25, 25)] == [trail, alive]
