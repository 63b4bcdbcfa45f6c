import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolButton, QWidget

from app.features.library.presenting.controls import Controls
from app.features.library.presenting.slide import Slide
from app.features.preferences.install import restore_layout
from app.features.recovery import closed_tabs
from app.features.recovery.tab_folder import recovery_root
from app.model.frames import Motion
from tests.app.driver import GLIDER, GUN, LEFT
from tests.app.features.files.steps import tab_names
from tests.app.features.library.steps import click_row, list_folder, open_library, search
from tests.app.features.recovery.test_recovery import wait_until_kept


def click_button(within, command_id):
    button = within.findChild(QToolButton, command_id)
    assert button.isVisible() and button.isEnabled()
    QTest.mouseClick(button, LEFT)


def present_list(app, page):
    click_button(page, "present.shelf")
    app.settle()
    return app.window.findChild(Slide)


def let_the_mouse_rest(app):
    controls = app.window.findChild(Controls)
    controls.resting.start(0)
    app.wait_until(controls.isHidden)
    return controls


def visible(app):
    return {each for each in app.window.findChildren(QWidget) if each.isVisible()}


def layout(app):
    app.settle()
    window, canvas = app.window, app.canvas
    sizes = window.geometry(), window.windowState(), canvas.geometry(), app.bench.library.is_open()
    tabs = tab_names(app), app.document, app.bench.documents.preview, app.document.camera
    return sizes, tabs, canvas.grid.shown, canvas.grid.is_strong, canvas.parent(), window.menuBar().isVisible()


def test_journey_n_a_shelf_is_presented_in_one_tab_with_only_the_canvas_and_its_words(app):
    page = open_library(app)
    assert page.shelf.title == "Start here"
    slide = present_list(app, page)
    assert app.window.isFullScreen() and app.canvas.grid.is_strong
    assert "Esc" in app.window.findChild(Controls).hint.text()
    let_the_mouse_rest(app)
    words = (slide.name, slide.generation, slide.sentence)
    assert visible(app) == {slide, app.canvas, *words}
    assert slide.geometry() == app.window.rect() and app.canvas.width() == slide.width()
    assert not any(label.geometry().intersects(app.canvas.geometry()) for label in words)
    assert min(label.fontMetrics().height() for label in words[:2]) >= 1.8 * app.window.fontMetrics().height()
    assert (slide.name.text(), slide.generation.text()) == ("Blinker", "Generation 0")
    assert 3 * app.document.camera.cell_size > app.canvas.height() / 5
    app.press("Space")
    app.settle()
    assert slide.generation.text() == "Generation 1" and "Three cells" in slide.sentence.text()
    tabs = len(app.bench.documents)
    for key, name, population in (
        ("Right", "Glider", 5),
        ("PgDown", "Glider gun", 36),
        ("Left", "Glider", 5),
        ("PgUp", "Blinker", 3),
        ("Left", "Eater", 7),
    ):
        app.press(key)
        assert (app.frame.population, slide.name.text(), len(app.bench.documents)) == (population, name, tabs)
        assert app.document.camera.visible.intersection(app.frame.bounds) == app.frame.bounds


@pytest.mark.parametrize("key", ["Esc", "F11"])
def test_leaving_restores_the_window_and_the_tabs(app, key):
    app.load(GUN, name="work")
    page = open_library(app)
    click_row(app, page, "Pulsar")
    app.press("Ctrl+Tab", "L")
    before = layout(app)
    present_list(app, page)
    app.press("Right", "Return", "Right", key)  # the last pattern is still being read
    assert layout(app) == before and app.canvas.hasFocus()
    wait_until_kept(app)
    assert not closed_tabs.folders(recovery_root())


def test_a_slide_can_be_played_zoomed_and_drawn_on_and_the_drawing_stays(app):
    slide = present_list(app, search(app, "gun"))
    first, zoom = slide.name.text(), app.document.camera.zoom
    app.press("Return")
    app.wait_until(lambda: app.document.frame.generation)
    app.press("Return")
    app.wheel(QPointF(300, 200), 2)
    app.settle()
    assert app.document.camera.zoom > zoom
    app.click(QPointF(20, 20))
    app.press("Right")
    app.settle()
    assert slide.name.text() != first
    app.press("Esc")
    assert tab_names(app) == ["Untitled", first] and list(app.bench.documents)[1].unsaved


def test_the_mouse_alone_will_do(app):
    slide = present_list(app, open_library(app))
    controls = let_the_mouse_rest(app)
    app.move(QPointF(50, 50))
    assert app.canvas.rect().contains(controls.geometry())
    click_button(controls, "present.next")
    app.settle()
    click_button(controls, "run.play")
    assert slide.name.text() == "Glider" and app.document.motion is Motion.PLAYING
    click_button(controls, "present.stop")
    assert not app.window.isFullScreen() and not controls.isVisible()


def test_the_tabs_are_presented_with_no_minimap_or_arrows_and_keep_their_views(app):
    app.load(GLIDER, name="first")
    app.load("#C Two blocks,\n#C far apart.\n2o500b2o$2o500b2o!", name="second")
    app.look_at((0, 0))
    app.wait_until(lambda: any(each.isVisible() for each in app.canvas.findChildren(QWidget)))
    before = layout(app)
    app.press("Shift+F11")
    app.settle()
    let_the_mouse_rest(app)
    slide = app.window.findChild(Slide)
    assert (slide.name.text(), slide.sentence.text()) == ("second", "Two blocks, far apart.")
    assert not visible(app) & set(app.canvas.findChildren(QWidget)) and app.shows_alive((0, 0))
    app.press("Right")
    assert slide.name.text() == "first"
    app.press("Esc")
    assert layout(app) == before


def test_a_folder_is_presented_without_its_scripts(app, tmp_path):
    (tmp_path / "lesson").mkdir()
    for name, text in (("1.rle", f"#N Walker\n{GLIDER}"), ("2.py", "raise SystemExit"), ("3.rle", GUN)):
        (tmp_path / "lesson" / name).write_text(text)
    slide = present_list(app, list_folder(app, tmp_path / "lesson"))
    assert slide.name.text() == "Walker"
    app.press("Right")
    assert (app.frame.population, slide.name.text()) == (36, "3")
    app.press("Right", "Esc")
    app.settle()
    assert tab_names(app) == ["Untitled"]


def test_asking_for_a_dock_ends_it(app):
    app.press("Ctrl+F11")
    app.settle()
    assert app.window.findChild(Slide).name.text() == "Blinker"
    page = open_library(app)
    assert not app.window.isFullScreen() and page.isVisible() and app.window.menuBar().isVisible()


def test_quitting_meanwhile_stores_the_layout_from_before(launch):
    app = launch()
    app.window.resize(760, 560)
    app.load(GLIDER, name="work")
    page, size = open_library(app), app.window.size()
    present_list(app, page)
    app.press("Ctrl+Q")
    app.wait_until(lambda: not app.window.isVisible())
    app = launch()
    restore_layout(app.bench)
    assert not app.window.isFullScreen() and app.window.size() == size and app.bench.library.isVisible()
    assert tab_names(app) == ["work"]
