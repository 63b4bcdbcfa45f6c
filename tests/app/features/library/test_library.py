import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.features.library import folders
from app.features.library.films import film_of
from app.features.library.folders import Folder, list_files
from app.features.library.items import BuiltIn
from app.features.library.page import LibraryPage
from engine.library.catalogue import built_in
from engine.system.interrupt import Interrupt
from engine.system.work import Work
from tests.app.driver import GLIDER, LEFT, cells_of
from tests.app.features.library.steps import (
    carry,
    choose_shelf,
    list_folder,
    names,
    open_library,
    row_centre,
    search,
    send_mouse,
)
from tests.engine.formats.helpers import read

R_PENTOMINO = "b2o$2o$bo!"


@pytest.fixture(autouse=True)
def golly(tmp_path, monkeypatch):
    """Stands for an installed Golly's collection."""
    collection = tmp_path / "share" / "golly" / "Patterns"
    (collection / "Life" / "Guns").mkdir(parents=True)
    (collection / "Life" / "Guns" / "stand-in.rle").write_text(GLIDER)
    monkeypatch.setattr(folders.platformdirs, "site_data_dir", lambda multipath: str(tmp_path / "share"))
    return collection


def test_a_pattern_is_found_and_opened_with_the_keyboard_alone(app):
    page = search(app, "r-pentomino")
    assert page.search.hasFocus()
    app.press("Return", on=page.search)
    bounds = app.frame.bounds
    assert app.cells() == cells_of(R_PENTOMINO, bounds.x, bounds.y)
    assert app.document.name == "R-pentomino"
    assert app.document.source is None and not app.document.unsaved
    assert app.canvas.hasFocus()


def test_shelves_and_searches(app):
    page = open_library(app)
    assert names(page)[:4] == ["A short tour", "Blinker", "Glider", "Glider gun"]
    app.press("Down", "Down", "Down", on=page.search)
    assert "Gosper" in page.details.text()
    choose_shelf(page, "Long-lived (methuselahs)")
    assert "acorn" in names(page) and "glider" not in names(page)
    QTest.keyClicks(page.search, "p30 gun")
    assert "Gosper glider gun" in names(page)
    assert {item.summary for item in page.list.items} == {"Gun, period 30"}
    QTest.keyClicks(page.search, " qqq")
    assert not names(page) and not page.new_tab_button.isEnabled()
    assert page.details.text().startswith("Nothing matches")


def test_a_drag_places_the_pattern_as_one_undo_step_and_can_be_turned_on_the_way(app):
    page = search(app, "r-pentomino")
    drop = carry(app, page, (-3, -3), (4, 2))
    assert app.bench.paste.floating and app.canvas.hasFocus()
    app.press("X")
    drop()
    assert app.cells() == cells_of("2o$b2o$bo!", 4, 2)
    assert len(app.frame.undo_names) == 1


def test_a_drag_that_leaves_the_canvas_or_is_escaped_places_nothing(app):
    page = search(app, "glider")
    carry(app, page, (0, 0), (-500, 0))()
    drop = carry(app, page, (0, 0))
    app.press("Esc")
    drop()
    assert not app.cells() and not app.bench.paste.floating


def test_a_thumbnail_moves_only_under_the_pointer(app):
    page = search(app, "glider")
    thumbnails, corner = page.list.thumbnails, page.list.visualRect(page.list.model().index(0))
    send_mouse(page, QEvent.Type.MouseMove, row_centre(page, 0))
    app.wait_until(lambda: thumbnails.playing)
    first = page.list.viewport().grab(corner).toImage()
    app.wait_until(lambda: page.list.viewport().grab(corner).toImage() != first)
    QApplication.sendEvent(page.list.viewport(), QEvent(QEvent.Type.Leave))
    assert not thumbnails.playing


def test_a_film_is_one_period_with_nothing_cut_off():
    film = film_of(BuiltIn(built_in().named("pentadecathlon")), 48, Work.alone())
    assert len({frame.pixels.tobytes() for frame in film.frames}) == len(film.frames) == 15
    assert sorted(film.frames[0].pixels.shape) == [9, 16]


def test_a_selection_is_saved_to_the_library_and_never_over_another(app):
    app.load(GLIDER, at=(10, 10))
    app.click((0, 0))
    app.press("F4")
    app.drag((9, 9), (13, 13))
    app.press("Ctrl+D")
    app.answer("my <b>ship")
    assert "cannot" in app.dialog().message.text()
    app.answer("my ship")
    app.settle()
    page = app.window.findChild(LibraryPage)
    assert (page.shelf.title, page.list.chosen.name) == ("My patterns", "my ship.rle")
    saved = read(page.list.chosen.path).state.pattern
    assert (saved.population, saved.bounds[2:]) == (5, (3, 3))
    app.press("Ctrl+D")
    app.answer("my ship")
    assert "already" in app.dialog().message.text()


def test_a_users_folder_is_listed_remembered_and_forgotten(launch, tmp_path):
    mine = tmp_path / "mine"
    (mine / "inner").mkdir(parents=True)
    (mine / "broken.rle").write_text("x = 1, y = 1, rule = Nonsense\no!")
    (mine / "notes.pdf").write_text("not a pattern")
    (mine / "inner" / "Tàu lượn.rle").write_text(GLIDER)
    app = launch()
    page = list_folder(app, mine)
    assert names(page) == ["broken.rle", "Tàu lượn.rle"]
    app.wait_until(lambda: "Nonsense" in page.details.text())
    app.window.close_without_asking()

    app = launch()
    page = search(app, "tau luon")
    assert names(page) == ["Tàu lượn.rle"]
    choose_shelf(page, "mine")
    app.command("library.remove_folder")
    app.settle()
    assert page.shelf_box.findText("mine") < 0 and (mine / "broken.rle").exists()


def test_gollys_patterns_are_listed_and_never_saved_over(app):
    page = open_library(app)
    choose_shelf(page, "Golly's patterns")
    assert [(item.name, item.summary) for item in page.list.items] == [("stand-in.rle", "Life / Guns")]
    QTest.mouseClick(page.new_tab_button, LEFT, pos=QPoint(5, 5))
    assert app.frame.population == 5 and not app.document.source.writable


def test_a_pattern_is_another_item_once_its_rule_file_is_beside_it(tmp_path):
    (tmp_path / "row.rle").write_text("x = 1, y = 1, rule = Spread\nA!")
    folder = Folder("Mine", tmp_path)
    before = list_files(folder, Interrupt())
    assert list_files(folder, Interrupt()) == before
    (tmp_path / "Spread.rule").write_text("@RULE Spread")
    assert list_files(folder, Interrupt()) != before
