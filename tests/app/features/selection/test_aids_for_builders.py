import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from app.features.selection.tiling import TilingDialog
from app.features.tools.palette import Palette
from app.widgets.form_dialog import TextDialog
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.state import State
from tests.app.driver import GLIDER, LEFT, RIGHT, cells_of
from tests.engine.alone import advance

BLOCK = "2o$2o!"


def show(app, *groups):
    app.bench.documents.open(State(Pattern.from_cells(set().union(*groups)), LIFE), "scene")
    app.settle()
    app.look_at((0, 0))


def glider_after(generations, x, y):
    later = advance(State(Pattern.from_cells(cells_of(GLIDER, x, y)), LIFE), generations)
    return {cell[:2] for cell in later.pattern.cells()}


def is_tinted(app, cell):
    return app.colour_of(cell).name() != app.bench.theme.colours.canvas


def test_placed_ships_show_their_lanes_on_request_and_while_a_paste_floats(app):
    show(app, cells_of(GLIDER), cells_of(BLOCK, -20, 0))
    assert not is_tinted(app, (15, 15))
    for start, end in ((["Shift+L"], "Shift+L"), (["D"], "Esc")):
        app.press(*start)
        app.wait_until(lambda: is_tinted(app, (15, 15)))
        assert not is_tinted(app, (-9, -9)) and not is_tinted(app, (-10, 10))
        app.press(end)
        assert not is_tinted(app, (15, 15))


def test_a_selection_that_is_being_moved_has_its_lane_and_its_outlook(app):
    show(app, cells_of(GLIDER))
    app.press("F4")
    app.click((1, 0))
    app.wait_until(lambda: is_tinted(app, (15, 15)))
    app.hold((1, 1))
    app.move((-19, 1))
    assert is_tinted(app, (-5, 15))
    app.press("P")
    outlook = app.bench.tools.outlook.future
    future, _ = app.wait_until(lambda: app.canvas.grab() and outlook.current)
    assert {cell[:2] for cell in future.cells()} == cells_of(GLIDER, 5, 25)
    assert app.cells() == cells_of(GLIDER)


@pytest.mark.parametrize(
    ("other", "words"),
    [
        (lambda: glider_after(41, 0, 0), "Lanes apart: 0.  Generations ahead: 41."),
        (lambda: glider_after(2, -6, -12), "Lanes apart: 6.  Generations behind: 34."),
        (lambda: {(20 - x, y) for x, y in glider_after(7, 0, 0)}, "Their lanes cross.  Generations ahead: 7."),
        (lambda: {(23 - y, 20 - x) for x, y in glider_after(0, 0, 0)}, "Lanes apart: 3.  Generations until they are"),
    ],
)
def test_the_ruler_compares_two_ships(app, other, words):
    show(app, cells_of(GLIDER), other())
    app.press("F7")
    app.drag((1, 0), min(other()))
    app.wait_until(lambda: app.canvas.grab() and "Generations" in app.bench.tools.current.hint())
    assert words in app.bench.tools.current.hint()


def test_the_ruler_measures(app):
    app.press("F7")
    app.drag((-1, 2), (2, -2))
    assert app.bench.tools.current.hint() == "3 across and -4 down, 5 apart."
    assert not app.document.unsaved


@pytest.mark.parametrize(("columns", "rows"), [(3, 2), (1_000_000, 999)])
def test_tiling(app, columns, rows):
    app.load(GLIDER)
    app.press("Ctrl+A")
    app.command("select.tile")
    dialog = app.dialog(TilingDialog)
    for field, value in zip(dialog.fields, (columns, rows, 2, 4), strict=True):
        field.setValue(value)
    dialog.accept()
    assert app.frame.population == 5 * columns * rows
    assert app.frame.selection.rect == app.frame.bounds == (0, 0, 5 * columns - 2, 7 * rows - 4)


def type_as_cells(app, text):
    app.command("brush.text")
    dialog = app.dialog(TextDialog)
    dialog.field.setPlainText(text)
    QTest.keyClick(dialog.field, "\r")
    app.settle()


def test_text_floats_as_cells_and_a_missing_letter_is_named(app):
    type_as_cells(app, "Ấ-\n-")
    app.click((0, 0))
    assert app.frame.bounds[2:] == (11, 13)
    type_as_cells(app, "生")
    assert "生" in app.notice and not app.bench.paste.floating


def test_too_long_a_text_is_refused_before_it_is_laid_out_or_spelt(app):
    QApplication.clipboard().setText("x" * 200_000)
    app.command("brush.text")
    dialog = app.dialog(TextDialog)
    dialog.field.paste()
    assert "20,000" in dialog.message.text() and dialog.field.toPlainText() == ""
    dialog.layout().activate()
    assert not dialog.message.geometry().intersects(dialog.field.geometry())
    dialog.reject()
    type_as_cells(app, "\t" * 6000)
    assert "20,000" in app.notice and not app.bench.paste.floating


def test_a_right_click_on_the_selection_opens_its_menu_but_a_pencil_erases(app):
    app.load(BLOCK)
    app.press("Ctrl+A")
    app.click((0, 0), button=RIGHT)
    assert (app.frame.population, app.canvas.findChild(QMenu)) == (3, None)
    app.canvas.offer_on_selection(99, "edit.undo")
    app.press("F4")
    app.click((1, 1), button=RIGHT)
    menu = app.canvas.findChild(QMenu)
    titles = [action.text().partition("\t")[0] for action in menu.actions()]
    assert "Cut" in titles and "Clear the trails" not in titles
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[-1]).center())
    assert app.frame.population == 4


def test_the_palette_and_the_status_line_name_states(app):
    app.load("x = 0, y = 0, rule = JvN29\nI!")
    app.press("Shift+F3")
    palette = app.dialog(Palette)
    assert palette.count() == 29
    QTest.mouseClick(palette.viewport(), LEFT, pos=palette.visualItemRect(palette.item(26)).center())
    app.click((2, 0))
    assert app.state().pattern.state_at(2, 0) == 26
    app.wait_until(lambda: app.status("state") == f"State 26  {app.document.rule.look(26).name}")
    assert app.status("rule") == "JvN29"
    app.press("Ctrl+A", ">")
    app.wait_until(lambda: "differently" in app.notice)


def test_the_last_of_256_states_can_be_chosen_and_drawn(app):
    app.load("x = 0, y = 0, rule = /2/256\nA!")
    app.press("Shift+F3")
    app.press("End", "Return", on=app.dialog(Palette))
    app.click((2, 0))
    assert app.state().pattern.state_at(2, 0) == 255


def test_a_click_selects_a_cluster_in_a_rule_that_has_no_census(app):
    app.load("x = 0, y = 0, rule = R5,C0,M1,S34..58,B34..45,NM\n3o20bo$obo!")
    app.press("F4")
    app.click((0, 0))
    assert (app.frame.selection.rect, app.notice) == ((0, 0, 3, 2), "")
