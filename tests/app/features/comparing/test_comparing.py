import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from app.features.comparing.bar import CompareBar
from app.features.comparing.marks import COLOURS
from app.features.comparing.pane import Pane
from tests.app.driver import GLIDER, GUN, cells_of
from tests.app.menus import choose_from_menu
from tests.engine.analysis.scenes import soup

EATER = cells_of("2o$obo$2bo$2b2o!", 44, 30)


def press(app, *keys):
    app.press(*keys)
    app.settle()


def caption(app):
    app.settle()
    return app.window.findChild(Pane).caption


def legend(app):
    app.settle()
    bar = app.window.findChild(CompareBar)
    return [each.label.text() for each in bar.legend if each.isVisible()] or bar.verdict.text().strip()


def choose_on_tab(app, index, title):
    tabs = app.window.tab_row.tabs
    choose_from_menu(tabs, tabs.tabRect(index).topLeft() + QPoint(8, 8), title)
    app.settle()


@pytest.fixture
def guns(app):
    """The gun, and in front of it a copy whose stream is eaten."""
    app.load(GUN, name="gun")
    press(app, "Ctrl+Shift+K")
    app.document.draw("Draw", dict.fromkeys(EATER, 1))
    app.look_at((25, 18))
    app.settle()
    return app


def test_a_duplicate_has_the_whole_timeline_and_a_life_of_its_own(app):
    app.load(GLIDER, name="glider")
    original = app.document
    press(app, "Space", "Space")
    app.draw({(8, 8)})
    press(app, "Space", "Ctrl+A")
    present = app.state()
    press(app, "Ctrl+Shift+K")
    assert (app.document.name, app.document.unsaved, app.document.source) == ("glider copy", True, None)
    assert (app.state(), app.frame.keyframes, app.document.camera) == (present, (0, 2), original.camera)
    assert app.document.selection.rect == original.selection.rect
    press(app, "Ctrl+R")
    assert (app.cells(), original.frame.generation) == (cells_of(GLIDER), 3)


def test_side_by_side_the_other_tab_keeps_up_but_is_not_changed(guns):
    app, (gun, copy) = guns, guns.bench.documents
    press(app, "Ctrl+B")
    pane = app.window.findChild(Pane)
    app.go_to(150)
    assert (caption(app), app.frame.population) == ("gun: generation 150, population 61", 58)
    press(app, "B")
    assert caption(app).startswith("gun: generation 149,")
    assert (gun.frame.generation, gun.frame.undo_names) == (0, ())
    at_the_block = app.position_of((0, 4)).toPoint()
    assert pane.grab().toImage().pixelColor(at_the_block) == QColor(app.bench.theme.colours.cell)

    was_left = pane.x() < app.canvas.x()
    QTest.mouseClick(pane, Qt.MouseButton.LeftButton)
    assert (app.frame.generation, app.document, gun.camera) == (149, gun, copy.camera)
    app.wait_until(lambda: was_left and app.canvas.x() < pane.x())
    app.command("compare.link_generations")
    app.command("compare.link_views")
    press(app, "Space", "Right")
    assert caption(app).startswith("gun copy: generation 149,")
    assert gun.camera != copy.camera


def test_a_comparison_waits_behind_a_third_tab_and_ends_with_either_of_its_own(guns):
    app, copy = guns, guns.document
    choose_on_tab(app, 0, "Show beside the current tab")
    pane = app.window.findChild(Pane)
    press(app, "Ctrl+N")
    assert not pane.isVisible()
    app.bench.documents.switch_to(copy)
    assert pane.isVisible()
    choose_on_tab(app, 1, "Close the other tabs")
    assert list(app.bench.documents) == [copy]
    assert not pane.isVisible() and not app.window.findChild(CompareBar).isVisible()


def test_differences_are_counted_marked_and_visited(guns):
    app = guns
    press(app, "Ctrl+Shift+D")
    assert legend(app) == ["7 only here"]
    app.click((0, 4))
    assert legend(app) == ["7 only here", "1 only there"]
    app.move((20, 20))
    assert [app.colour_of(cell) for cell in ((44, 30), (0, 4))] == [QColor(colour) for colour in COLOURS[:2]]
    app.look_at((10**20, 0))
    press(app, "Shift+J")
    assert app.document.camera.visible.contains(0, 4)
    press(app, "Ctrl+Z", "Ctrl+Z")
    app.go_to(10**6)
    assert legend(app) == "No differences."


def test_trails_do_not_differ_but_states_do_and_corners_can_be_lined_up(app):
    app.load("x = 0, y = 0, rule = LifeHistory\n3A$3B!", at=(100, 50))
    app.load("3o!")
    press(app, "Ctrl+Shift+D")
    assert legend(app) == ["3 only here", "3 only there"]
    app.command("compare.line_up")
    assert legend(app) == "No differences."
    app.load("x = 0, y = 0, rule = WireWorld\nAB2C!")
    app.load("x = 0, y = 0, rule = WireWorld\nBA2C!")
    press(app, "Ctrl+Shift+D")
    assert legend(app) == ["2 in another state"]


def test_escape_gives_up_a_generation_that_the_other_tab_cannot_reach(app):
    app.bench.documents.open(soup(256, seed=1, rule="B34/S34:T256,256"), "chaos")
    app.load(GLIDER)
    press(app, "Ctrl+B")
    app.go_to(10**12)
    app.wait_until(lambda: any(job.title for job in app.bench.jobs.running) and app.document.frame.generation == 10**12)
    press(app, "Esc")
    app.wait_until(lambda: app.notice)  # it comes once the cancelled job has ended
    assert app.notice == "Stopped. The two tabs no longer run together."
    assert caption(app).startswith("chaos: generation 0,")


def test_a_lone_tab_is_compared_with_its_copy_and_stays_in_view(app):
    app.load(GUN, name="gun")
    press(app, "Ctrl+B")
    app.wait_until(lambda: caption(app) == "gun: generation 0, population 36")
    assert app.document.name == "gun copy"
    assert app.document.camera.visible.intersection(app.frame.bounds) == app.frame.bounds


def test_the_first_tab_stays_when_it_is_duplicated(app):
    press(app, "Ctrl+B")
    app.wait_until(lambda: caption(app) == "Untitled: generation 0, population 0")


def test_differences_do_not_keep_reset_waiting_for_a_long_move(guns, gate):
    press(guns, "Ctrl+Shift+D")
    gate.shut = True
    guns.document.go_to(1000)
    guns.wait_until(lambda: guns.document.frame.journey)
    guns.press("Ctrl+R")
    guns.wait_until(lambda: guns.document.up_to_date)
    gate.shut = False
    assert guns.frame.generation == 0
