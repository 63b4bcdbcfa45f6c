"""A newcomer's first minutes: clear the gun, draw something that dies, keep it, and run a soup."""

from PySide6.QtWidgets import QAbstractButton, QFileDialog, QMessageBox

from app.features.files import soup
from app.features.help.welcome import welcome
from app.model.frames import Motion
from app.model.speed import SPEEDS
from tests.app.driver import cells_of

DIEHARD = cells_of("6bo$2o$bo3b3o!", 16, 12)


def click(app, command_id):
    app.click_on(app.window.findChild(QAbstractButton, command_id))


def play_until_it_dies(app):
    app.type("Return")
    assert (app.frame.generation, app.frame.population, app.document.motion) == (130, 0, Motion.PAUSED)
    assert app.notice == "All the cells have died, at generation 130."
    assert [button.text() for button in app.window.banner.buttons] == ["Bring back my drawing"]


def test_my_first_drawing(app, tmp_path, monkeypatch):
    welcome(app.bench.documents, app.bench.notices, app.window.banner)
    app.settle()
    app.type("Return")
    app.wait_until(lambda: app.document.frame.generation > 3)
    app.type("Return")
    click(app, "edit.clear_all")
    assert (app.frame.generation, app.frame.population) == (0, 0)

    app.draw(DIEHARD)
    app.type("+", "+", "+", "+")
    play_until_it_dies(app)
    app.type("Ctrl+R")
    assert (app.cells(), app.notice) == (DIEHARD, "")

    play_until_it_dies(app)
    app.bench.files.folder = tmp_path
    app.type("Ctrl+S")
    app.dialog(QMessageBox).defaultButton().click()
    app.dialog(QFileDialog).accept()
    app.wait_until(lambda: app.document.source)
    path = app.document.source.path
    app.press("Ctrl+W")
    assert app.frame.population == 0 and path.parent == tmp_path
    app.open(path)
    assert (app.cells(), app.frame.generation) == (DIEHARD, 0)

    monkeypatch.setattr(soup.random, "randrange", lambda _: 1)
    click(app, "file.soup")
    start = app.frame.bounds
    while app.document.speed != SPEEDS[-1]:
        app.type("+")
    app.type("Return")
    app.wait_until(lambda: app.document.frame.generation > 2**20)
    app.type("Return", "F")
    assert app.frame.bounds.width > 2**17  # gliders have escaped
    remains = app.state().pattern.cropped(start.grown(1000)).bounds
    seen = app.document.camera.visible
    assert seen.intersection(remains) == remains
    assert max(remains.width / seen.width, remains.height / seen.height) > 0.5
