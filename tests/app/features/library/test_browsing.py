"""One tab is reused for what is only looked at."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabBar

from app.features.recovery import closed_tabs
from app.features.recovery.tab_folder import recovery_root
from tests.app.driver import CONTROL, GLIDER, LEFT, MIDDLE, cells_of
from tests.app.features.files.steps import tab_names
from tests.app.features.library.steps import carry, click_row, list_folder, names, open_library, search
from tests.app.features.recovery.test_recovery import wait_until_kept
from tests.app.menus import choose_from_menu


def pin_of(app):
    tabs = app.window.tab_row.tabs
    return tabs.tabButton(tabs.currentIndex(), QTabBar.ButtonPosition.LeftSide)


def test_clicks_show_patterns_in_one_tab_though_they_are_run_and_leave_no_litter(app, tmp_path):
    (tmp_path / "mine").mkdir()
    for name in ("a.rle", "b.rle"):
        (tmp_path / "mine" / name).write_text(GLIDER)
    app.load(GLIDER, name="work")
    page = open_library(app)
    click_row(app, page, "Glider")
    assert app.canvas.hasFocus()
    app.press("Space", "Space", "Ctrl+Z")
    wait_until_kept(app)
    app.press("Ctrl+N")
    click_row(app, page, "Pulsar")
    assert tab_names(app) == ["work", "Pulsar", "Untitled"] and app.frame.population == 48
    list_folder(app, tmp_path / "mine")
    for name in ("a.rle", "b.rle"):
        click_row(app, page, name)
        app.press("Space")
        assert tab_names(app) == ["work", name, "Untitled"]
    wait_until_kept(app)
    assert not closed_tabs.folders(recovery_root()) and not app.bench.settings.now.recent_files
    app.command("library.keep_tab")
    assert app.bench.settings.now.recent_files == (str(tmp_path / "mine" / "b.rle"),)


def tab_middle(app):
    tabs = app.window.tab_row.tabs
    return tabs.tabRect(tabs.currentIndex()).center()


WAYS_TO_KEEP = {
    "drawing": lambda app, _: app.click((4, 4)),
    "drawing and undoing": lambda app, _: (app.click((4, 4)), app.press("Ctrl+Z")),
    "a soup": lambda app, _: app.command("file.soup"),
    "saving": lambda app, folder: app.save_as(folder / "kept.rle"),
    "the pin": lambda app, _: QTest.mouseClick(pin_of(app), LEFT),
    "a double click": lambda app, _: QTest.mouseDClick(app.window.tab_row.tabs, LEFT, pos=tab_middle(app)),
    "its menu": lambda app, _: choose_from_menu(app.window.tab_row.tabs, tab_middle(app), "Keep this tab"),
    "a new tab": lambda app, _: app.command("library.new_tab"),
}


@pytest.mark.parametrize("way", WAYS_TO_KEEP)
def test_a_tab_that_was_edited_or_kept_is_not_replaced(app, tmp_path, way):
    page = open_library(app)
    click_row(app, page, "Glider")
    app.settle()
    kept = app.document
    assert pin_of(app)
    WAYS_TO_KEEP[way](app, tmp_path)
    assert not pin_of(app)
    click_row(app, page, "Pulsar")
    assert list(app.bench.documents) == [kept, app.document] and pin_of(app)


def test_an_edit_made_while_the_next_pattern_is_read_is_kept(app):
    page = open_library(app)
    click_row(app, page, "Glider")
    app.settle()
    page.list.choose(names(page).index("Pulsar"))
    app.command("library.open")
    app.click((4, 4))
    app.settle()
    assert [document.name for document in app.bench.documents] == ["Glider", "Pulsar"]


def test_the_middle_button_and_ctrl_open_tabs_of_their_own(app):
    page = open_library(app)
    click_row(app, page, "Glider", MIDDLE)
    click_row(app, page, "Pulsar", modifiers=CONTROL)
    click_row(app, page, "Blinker")
    click_row(app, page, "Acorn")
    assert tab_names(app) == ["Glider", "Pulsar", "Acorn"]


@pytest.mark.parametrize("way", ["place", "drag"])
def test_a_pattern_that_was_clicked_still_goes_into_the_tab_being_worked_on(app, way):
    app.load(GLIDER, name="work")
    app.look_at((0, 0))
    work, page = app.document, search(app, "block")
    click_row(app, page, "block")
    assert app.document is not work
    if way == "place":
        QTest.mouseClick(page.place_button, LEFT)
        app.wait_until(lambda: app.bench.paste.ghost)
        app.click((10, 10))
    else:
        carry(app, page, (3, 3), (4, 4))()
    assert app.document is work and app.cells() > cells_of(GLIDER) and app.frame.population == 9


def test_one_click_runs_no_script(app, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "dot.py").write_text("import golly as g\ng.setcell(0, 0, 1)")
    page = list_folder(app, tmp_path / "mine")
    click_row(app, page, "dot.py")
    assert not app.document.is_lent and not app.cells() and page.details.text().startswith("Double-click")
