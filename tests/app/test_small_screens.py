"""The window, its menus and every dialog fit 1024x600, and 1600x1000 at 200%, in each language."""

import importlib
import pkgutil

import pytest
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QColorDialog, QDialog, QMenu, QPushButton, QScrollArea, QTabWidget

import app as app_package
from app.desktop.error_reports import ErrorDialog
from app.features.export.dialog import ExportDialog
from app.features.finders.catalysts.panel import CatalystPanel
from app.features.finders.goals import Goal
from app.features.help.welcome import welcome
from app.features.rules.dialog import RuleDialog
from app.features.scripting.dialogs import open_dialog
from app.features.search.page import SearchPage
from app.model.frames import Motion
from app.shell.dock import Dock
from engine.scripting.model.host import Dialog, Prompt
from tests.app.driver import GLIDER, GUN, LEFT
from tests.app.fitting import TITLE_BAR, misfits, move_to_screen

TALLEST_MENU = 470
LISTS_OF_FILES = ("scripts.own", "scripts.golly")  # as long as a folder is, so they scroll
COMMANDS_WITH_DIALOGS = (
    "file.open",
    "file.save_as",
    "file.export",
    "file.closed",
    "edit.preferences",
    "edit.paste_at_offset",
    "select.move_to",
    "select.random_options",
    "select.tile",
    "states.replace",
    "building.rewind",
    "library.save",
    "view.go_to",
    "run.go_to",
    "run.set_step",
    "show.add_waypoint",
    "search.new",
    "brush.text",
    "rule.choose",
    "rule.colours",
    "scripts.run",
    "help.first_steps",
    "help.manual",
    "help.finder",
    "help.about",
)


@pytest.fixture(params=["en", "vi"])
def language(request):
    if request.param == "vi":
        request.getfixturevalue("vietnamese")


@pytest.fixture(params=["netbook", "doubled"])
def small(request, language, launch):
    """The window, filling a small screen."""
    app = launch()
    move_to_screen(app, request.param)
    return app


def dialog_classes():
    """Every kind of dialog that app/ defines."""
    names = [each.name for each in pkgutil.walk_packages(app_package.__path__, "app.")]
    members = [each for name in names for each in vars(importlib.import_module(name)).values()]
    classes = {each for each in members if issubclass(type(each), type) and issubclass(each, QDialog)}
    return {each for each in classes if each.__module__.startswith("app.")}


def each_dialog(app, folder):
    """Opens each dialog in turn, and yields what opened it."""
    app.load(GLIDER)
    app.command("file.close")
    app.load(f"x = 0, y = 0, rule = LifeHistory\n{GUN}")
    app.command("select.all")
    for command_id in COMMANDS_WITH_DIALOGS:
        app.settle()
        app.command(command_id)
        yield command_id
    app.command("finders.catalysts")
    app.command("run.stop")
    app.window.findChild(CatalystPanel).options_button.click()
    yield "the options for catalysts"
    (folder / "two.rle").write_text(f"x = 3, y = 3\n{GLIDER}\nx = 36, y = 9\n{GUN}")
    app.bench.files.open(folder / "two.rle")
    yield "a file of two patterns"
    app.command("select.delete")
    app.settle()
    app.command("file.close")
    yield "closing an edited tab"
    ErrorDialog("Traceback\n" * 100, app.window).show()
    yield "an error"
    (folder / "help.html").write_text("<p>Help</p>")
    open_dialog(Prompt(Dialog.HELP, initial=str(folder / "help.html")), "script", app.window, lambda _: None)
    yield "a script's help"


def each_page(holder):
    """Shows each page of a dialog or a dock in turn, and yields its title."""
    yield ""
    for pages in holder.findChildren(QTabWidget):
        for index in range(pages.count()):
            pages.setCurrentIndex(index)
            yield pages.tabText(index)


def each_face(dialog):
    """Shows each page of a dialog in turn, and each set of controls that a choice in it brings, and yields its name."""
    yield from each_page(dialog)
    if isinstance(dialog, RuleDialog):
        dialog.page_button.click()
        yield from each_choice(dialog.transition.family)
    elif isinstance(dialog, ExportDialog):
        yield from each_choice(dialog.medium)


def each_choice(box):
    for index in range(box.count()):
        box.setCurrentIndex(index)
        yield box.currentText()


def pause_once_playing(app):
    app.wait_until(lambda: app.document.motion is Motion.PLAYING)
    app.command("run.play")


def each_layout(app):
    """Opens each page of the docks, each tool's options and each bar in turn, and yields its name."""
    app.bench.library.show()
    welcome(app.bench.documents, app.bench.notices, app.window.banner)
    yield "the first screen"
    app.command("tour.begin")
    pause_once_playing(app)
    yield "the tour"
    app.command("view.looks")
    yield "the looks"
    QApplication.activePopupWidget().close()
    app.bench.library.hide()
    app.load(f"x = 0, y = 0, rule = LifeHistory\n{GUN}")
    for command_id in [command.id for command in app.bench.actions if command.id.startswith("tool.")]:
        app.command(command_id)
        yield command_id
    app.paste(GLIDER)
    app.wait_until(lambda: app.bench.paste.ghost)
    yield "a paste"
    app.command("building.collisions")
    app.settle()
    app.command("paste.drop")
    app.command("tool.pencil")
    for goal in Goal:
        app.command(f"finders.{goal.name.lower()}")
        app.command("run.stop")
        yield goal.name
    app.bench.inspector.hide()
    app.command("search.new")
    app.answer(20)
    app.wait_until(lambda: (page := app.window.findChild(SearchPage)) and page.model.rowCount())
    app.command("pattern.identify")
    app.settle()
    docks = app.window.findChildren(Dock)
    for dock in docks:
        dock.show()
        for title in each_page(dock):
            yield f"{dock.objectName()} {title}"
            assert dock.isVisible()
    for dock in docks:
        dock.hide()
    app.paste(GLIDER)
    app.wait_until(lambda: app.bench.paste.ghost)
    for dock in (app.bench.library, app.bench.inspector):
        dock.show()
        yield f"a paste beside the {dock.objectName()}"
        dock.hide()
    app.command("paste.drop")
    for command_id in ("compare.side_by_side", "compare.differences"):
        app.command(command_id)
        yield command_id
    app.command("compare.stop")
    app.command("present.tab")
    yield "a presentation"
    app.command("present.stop")


def test_every_dialog_fits(small, tmp_path):
    app, faults, opened = small, [], set()
    for name in each_dialog(app, tmp_path):
        dialog = app.dialog()
        opened.update(type(dialog).__mro__)
        window = dialog.window()
        for page in each_face(dialog):
            faults += [f"{name} {page}: {fault}" for fault in misfits(window, app.window.screen())]
        if window is dialog and isinstance(dialog.layout().itemAt(0).widget(), QScrollArea):
            faults.append(f"{name}: it fits only by scrolling")
        dialog.reject()
    assert not dialog_classes() - opened, "open it in each_dialog"
    assert not faults, "\n".join(faults)


def test_the_chooser_of_colours_fits(small):
    small.command("rule.colours")
    small.dialog().change.click()
    assert misfits(small.dialog(QColorDialog), small.window.screen()) == []


def test_the_window_fits_with_each_page_tool_and_bar(small):
    app, faults = small, []
    for name in each_layout(app):
        app.settle()
        window = QApplication.activePopupWidget() or app.window
        faults += [f"{name}: {fault}" for fault in misfits(window, app.window.screen())]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("screen", "side"), [("netbook", "Bottom"), ("doubled", "Right")])
def test_the_console_stands_at_the_side_of_a_low_window(app, screen, side):
    move_to_screen(app, screen)
    app.command("scripts.console")
    assert app.window.dockWidgetArea(app.window.findChild(Dock, "console")).name == f"{side}DockWidgetArea"


def test_one_dock_closes_the_other_only_where_there_is_no_room_for_both(app):
    app.command("view.library")
    app.command("view.inspector")
    assert app.bench.library.isVisible()
    app.command("view.library")
    move_to_screen(app, "doubled")
    app.command("view.library")
    assert app.bench.library.isVisible() and not app.bench.inspector.isVisible()


def test_each_menu_fits(language, launch):
    app = launch()
    exempt = [app.bench.actions.menu(name) for name in LISTS_OF_FILES]
    menus = [menu for menu in app.window.findChildren(QMenu) if menu not in exempt]
    assert {menu.title(): menu.sizeHint().height() for menu in menus if menu.sizeHint().height() > TALLEST_MENU} == {}
    assert sum(not entry.isSeparator() for entry in app.bench.actions.menu("select").actions()) <= 13


def test_the_selections_own_menu_fits(app):
    app.load(f"x = 0, y = 0, rule = LifeHistory\n{GUN}")
    app.press("Space", "Ctrl+A")
    app.settle()
    app.command("select.menu")
    menu = QApplication.activePopupWidget()
    assert menu.sizeHint().height() <= 600 - TITLE_BAR
    menu.close()


def test_a_long_list_of_scripts_scrolls_within_the_screen(app):
    move_to_screen(app, "doubled")
    menu = app.bench.actions.menu("scripts.own")
    for number in range(200):
        menu.addAction(f"script {number}.py")
    menu.popup(app.window.geometry().center())
    assert app.window.screen().geometry().contains(menu.geometry())
    menu.close()


def test_in_a_large_font_a_dialog_scrolls_and_keeps_its_buttons_in_sight(app):
    move_to_screen(app, "doubled")
    usual = QApplication.font()
    QApplication.setFont(QFont(usual.family(), 40))
    try:
        app.load(GLIDER)
        app.command("select.all")
        app.command("select.tile")
        dialog = app.dialog()
        assert dialog.width() <= 800 and dialog.height() <= 470
        assert dialog.findChild(QScrollArea).verticalScrollBar().maximum() > 0
        for button in dialog.findChildren(QPushButton):
            assert button.visibleRegion().boundingRect() == button.rect()
        QTest.mouseClick(dialog.ok, LEFT)
    finally:
        QApplication.setFont(usual)
    assert app.frame.population > 5
