"""Keys are sent as the desktop sends them, to the window, which finds the control that has the focus."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QListWidget, QSpinBox, QWidget

from app.features.search.page import SearchPage
from app.model.frames import Motion
from app.widgets.layouts import column
from tests.app.driver import GLIDER, cells_of
from tests.app.features.building.steps import browse, come_to_rest, float_at

SPACE = Qt.Key.Key_Space


class Page(QWidget):
    """One of each kind of control, as a feature might put them in a dock."""

    def __init__(self):
        super().__init__()
        self.field, self.list, self.choice, self.number = QLineEdit(), QListWidget(), QComboBox(), QSpinBox()
        self.activated = []
        self.list.addItems(["first", "second", "third"])
        self.list.activated.connect(lambda index: self.activated.append(index.row()))
        self.choice.addItems(["one", "two"])
        self.setLayout(column(self.field, self.list, self.choice, self.number))


@pytest.fixture
def page(app):
    app.load(GLIDER)
    app.bench.inspector.add_page("Page", page := Page())
    app.bench.inspector.reveal(page)
    app.settle()
    return page


def test_after_a_click_on_a_list_only_the_keys_that_walk_it_are_its_own(app, page):
    app.click_on(page.list, QPoint(20, 8))
    app.type("Space")
    assert app.frame.generation == 1

    app.click_on(page.list, QPoint(40, 8))
    app.type("Return")
    assert app.document.motion is Motion.PLAYING
    app.type("Return")

    page.activated.clear()
    app.click_on(page.list, QPoint(60, 8))
    app.type("Down", "L", "Down", "Return")
    assert (page.activated, app.canvas.grid.shown, app.document.motion) == ([2], False, Motion.PAUSED)
    assert page.list.hasFocus()


def test_keys_act_on_the_canvas_after_a_choice_with_the_mouse(app, page):
    app.click_on(page.choice)
    view = page.choice.view()
    QTest.keyClick(view, Qt.Key.Key_Down)
    QTest.keyClick(view, Qt.Key.Key_Return)
    app.wait_until(page.choice.hasFocus)
    app.type("Space", "Space")
    assert (page.choice.currentText(), app.frame.generation) == ("two", 2)


def test_a_number_takes_digits_and_leaves_the_rest(app, page):
    app.click_on(page.number)
    app.type("End", "Backspace", "4", "2", "Return", "Space")
    assert (page.number.value(), app.frame.generation, app.document.motion) == (42, 1, Motion.PAUSED)


def test_a_field_keeps_what_is_typed_until_a_click_elsewhere_or_a_new_tab(app, page):
    app.click_on(page.field)
    app.type("B", "Space", "F", "Return")
    assert (page.field.text().lower(), app.frame.generation) == ("b f", 0)
    app.click_on(app.bench.inspector.pages.tabBar(), QPoint(2, 2))
    assert app.canvas.hasFocus()

    app.bench.inspector.reveal(page)
    app.click_on(page.field)
    app.type("Ctrl+N", "Space")
    assert (page.field.text().lower(), app.frame.generation) == ("b f", 1)


def test_the_keyboard_alone_works_each_control_and_keeps_its_place(app, page):
    app.click_on(page.field)
    app.type("Tab", "Down", "Return", "Tab", "Down", "L")
    assert page.activated and page.choice.currentText() == "two" and page.choice.hasFocus()

    step = app.window.findChild(QAbstractButton, "run.one")
    for _ in range(12):
        app.type("F6")
        if app.window.run_bar.isAncestorOf(QApplication.focusWidget()):
            break
    for _ in range(6):
        if not step.hasFocus():
            app.type("Tab")
    app.type("Space", "Return", "F")
    assert (app.frame.generation, step.hasFocus()) == (2, True)
    app.type("Esc")
    assert app.canvas.hasFocus()


def test_the_focus_goes_to_the_canvas_when_its_control_is_disabled(app, page):
    app.click_on(page.list)
    page.list.setEnabled(False)
    assert app.canvas.hasFocus()


def test_keys_act_after_collisions_are_refused(app):
    app.load(GLIDER)
    app.type("K", "L", "Space")
    assert (app.canvas.grid.shown, app.frame.generation) == (False, 1)


def test_keys_act_after_a_click_on_a_collision(app):
    app.load("2o$2o!", at=(5, 5))
    app.look_at((0, 0))
    float_at(app, GLIDER, (-8, -8))
    page = browse(app)
    app.click_on(page.list.viewport(), page.list.visualRect(page.outcomes.index(0)).center())
    app.type("Right")
    come_to_rest(app)
    assert page.chosen.number == 1
    app.type("Return")
    come_to_rest(app)
    assert app.frame.population == 9
    app.click_on(page.list.viewport(), page.list.visualRect(page.outcomes.index(1)).center())
    come_to_rest(app)
    app.type("Space", "L")
    assert (app.frame.generation, app.canvas.grid.shown) == (1, False)


def test_keys_act_after_a_click_on_a_find_of_a_soup_search(app):
    app.load(GLIDER)
    app.command("search.new")
    app.answer(5)
    page = app.wait_until(lambda: (page := app.window.findChild(SearchPage)) and page.model.rowCount() and page)
    app.focus_canvas()
    app.click_on(page.table.viewport(), QPoint(60, 10))
    app.click_on(page.soup_button)
    app.wait_until(lambda: len(app.bench.documents) == 2)
    app.type("Space")
    assert app.frame.generation == 1


def test_a_menu_that_opens_while_space_is_down_leaves_drags_drawing(app):
    QTest.keyPress(app.window.windowHandle(), SPACE)
    menu = app.bench.actions.menu("run")
    menu.popup(QPoint(50, 50))
    QTest.keyRelease(menu, SPACE)
    menu.close()
    app.click((1, 1))
    assert app.cells() == {(1, 1)}


def drag_with_space(app, repeats=0, meanwhile=lambda: None):
    def repeat_space():
        for _ in range(repeats):
            for kind in (QEvent.Type.KeyRelease, QEvent.Type.ShortcutOverride):
                QApplication.sendEvent(app.canvas, QKeyEvent(kind, SPACE, Qt.KeyboardModifier.NoModifier, " ", True))
            app.command("run.one")

    QTest.keyPress(app.window.windowHandle(), SPACE)
    repeat_space()
    app.settle()
    meanwhile()
    app.hold(QPointF(300, 300))
    repeat_space()
    app.release(QPointF(360, 320))
    QTest.keyRelease(app.window.windowHandle(), SPACE)


def test_a_drag_with_space_pans_and_leaves_no_trace_of_its_steps(app):
    app.draw(cells_of(GLIDER))
    app.type("Space", "Space")
    app.click((9, 9))
    app.type("B", "B", "Ctrl+Z")
    before, place = app.frame, app.position_of((0, 0))
    drag_with_space(app, repeats=3)
    assert app.position_of((0, 0)) == place + QPointF(60, 20)
    for fact in ("generation", "population", "keyframes", "end", "undo_names", "redo_names", "abandoned"):
        assert getattr(app.frame, fact) == getattr(before, fact), fact
    assert app.notice == ""
    app.click((5, 5))
    assert (5, 5) in app.cells()


def test_a_run_goes_on_after_a_drag_with_space(app):
    app.load(GLIDER)
    app.type("Return")
    app.wait_until(lambda: app.document.frame.generation > 0)
    drag_with_space(app)
    later = app.document.frame.generation + 3
    app.wait_until(lambda: app.document.frame.generation > later)
    app.type("Return")
    assert app.frame.undo_names == ("Run",)


def test_a_drag_with_space_takes_back_no_edit(app):
    app.load(GLIDER)
    drag_with_space(app, meanwhile=lambda: app.document.draw("Draw", {(9, 9): 1}))
    assert app.frame.generation == 1 and (9, 9) in app.cells()
