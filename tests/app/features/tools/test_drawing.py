from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.model import figures
from app.model.frames import Motion
from app.model.mirroring import Mirroring
from engine.lattice import SQUARES
from engine.rules import parse_rule
from tests.app.driver import CONTROL, RIGHT, SHIFT, cells_of


def square(left, top, side):
    return {(x, y) for x in range(left, left + side) for y in range(top, top + side)}


def test_a_fast_stroke_has_no_gaps_and_is_one_undo_step(app):
    app.drag((-10, 0), (10, 0), (10, 5))
    assert app.cells() == {(x, 0) for x in range(-10, 11)} | {(10, y) for y in range(6)}
    assert app.frame.undo_names == ("Draw",)
    app.press("Ctrl+Z")
    assert app.cells() == set()
    app.press("Ctrl+Y")
    assert app.frame.population == 26


def test_a_stroke_erases_from_a_live_cell_or_with_the_right_button_or_the_eraser(app):
    app.drag((0, 0), (9, 0))
    app.drag((0, 0), (1, 0))
    app.drag((3, -1), (3, 1), button=RIGHT)
    app.press("Shift+F2", ".", ".")
    app.click((8, 1))
    assert app.cells() == {(2, 0), (4, 0), (5, 0), (6, 0)}


@pytest.mark.parametrize(
    ("key", "modifiers", "picture"),
    [
        ("I", {}, "o$b2o$3b2o$5b2o$7bo!"),
        ("I", {"modifiers": SHIFT}, "o$bo$2bo$3bo$4bo$5bo$6bo$7bo!"),
        ("R", {}, "8o$o6bo$o6bo$o6bo$8o!"),
        ("O", {}, "2b4o$2o4b2o$o6bo$2o4b2o$2b4o!"),
    ],
)
def test_a_shape_is_previewed_and_then_drawn(app, key, modifiers, picture):
    app.press(key)
    app.hold((0, 0))
    app.move((7, 4), **modifiers)
    cell = min(cells_of(picture))
    app.wait_until(lambda: app.colour_of(cell) != app.colour_of((-5, -5)))
    assert app.cells() == set()
    app.release((7, 4), **modifiers)
    assert app.cells() == cells_of(picture)


def test_escape_gives_up_a_shape(app):
    app.press("R")
    app.hold((0, 0))
    app.move((5, 5))
    app.press("Esc")
    app.release((5, 5))
    assert app.cells() == set()


def test_a_filled_shape_with_a_wide_brush(app):
    app.press("R", ".", ".")
    app.command("brush.filled")
    app.drag((8, 8), (0, 0))
    assert app.cells() == square(-1, -1, 11)


def test_every_ellipse_fills_its_box_and_is_symmetric():
    for width in range(1, 14):
        for height in range(1, 14):
            cells = set(figures.outline(figures.ellipse((width - 1, height - 1), SQUARES), SQUARES))
            assert {x for x, _ in cells} == set(range(width)) and {y for _, y in cells} == set(range(height))
            assert cells == {(width - 1 - x, y) for x, y in cells} == {(x, height - 1 - y) for x, y in cells}


@pytest.mark.parametrize("tool", ["F2", "I"])
@pytest.mark.parametrize(
    ("symmetry", "images"),
    [
        (Mirroring.LEFT_RIGHT, {(-3, 1)}),
        (Mirroring.QUARTER_TURNS, {(-1, 3), (-3, -1), (1, -3)}),
        (Mirroring.DIAGONAL_MIRROR, {(1, 3)}),
    ],
)
def test_symmetry_about_a_chosen_centre(app, tool, symmetry, images):
    app.press(tool)
    app.command(f"symmetry.{symmetry.name.lower()}")
    app.click((5, 7), modifiers=CONTROL)
    app.click((8, 8))
    assert app.cells() == {(5 + x, 7 + y) for x, y in {(3, 1), *images}}


def test_fill_stays_within_a_diagonal_outline_and_refuses_open_space(app):
    app.load("2bo$bobo$o3bo$bobo$2bo!")
    app.press("G")
    app.click((2, 2))
    assert app.cells() == cells_of("2bo$b3o$5o$b3o$2bo!")
    app.click((0, 0))
    assert app.frame.population == 13
    assert "not enclosed" in app.notice
    app.click((2, 2))
    assert app.cells() == set()


def test_a_refused_edit_does_not_stop_a_run(app):
    app.press("G", "Return")
    app.click((0, 0))
    app.wait_until(lambda: app.notice and app.document.up_to_date)
    assert app.document.motion is Motion.PLAYING


def test_fill_stays_within_the_selection(app):
    app.press("F4")
    app.drag((0, 0), (3, 3))
    app.press("G")
    app.click((1, 1))
    assert app.cells() == square(0, 0, 4)


def test_states_are_picked_drawn_and_coloured_apart(app):
    app.load("x = 4, y = 1, rule = 23/3/5\nABCD!")
    assert len({app.colour_of((x, 0)).rgb() for x in range(5)}) == 5
    app.press("F3")
    app.click((2, 0))
    app.click((0, 2))
    app.press("N")
    app.click((1, 2))
    assert {(0, 2, 3), (1, 2, 4)} < set(app.state().pattern.cells())


def test_a_change_of_rule_keeps_who_is_alive_and_can_be_undone(app):
    app.load("x = 4, y = 1, rule = LifeHistory\nABCD!")
    before = app.state()
    app.document.change_rule(parse_rule("B36/S23"))
    assert set(app.state().pattern.cells()) == {(0, 0, 1), (2, 0, 1)}
    app.press("Ctrl+Z")
    assert app.state() == before


def test_drawing_beyond_64_bits(app):
    x, y = 2**70, -(2**90)
    app.look_at((x, y))
    app.bench.tools.set_brush(replace(app.bench.tools.brush, size=2))
    app.click((x, y))
    app.press("R")
    app.drag((x + 5, y), (x + 6, y + 1))
    assert app.cells() == square(x, y, 2) | square(x + 5, y, 3)


def test_comments_are_typed_undone_and_kept_by_reset(app):
    app.press("Space")
    app.command("edit.comments")
    page = QApplication.focusWidget()
    QTest.keyClicks(page, "<b>fly</b> x")
    app.press("Ctrl+R")
    assert app.state().comments == ("<b>fly</b> x",)
    assert app.frame.undo_names == ("Reset", "Edit comments", "Step")
    page.setFocus()
    app.press("Ctrl+Z", "Ctrl+Z", on=page)
    assert (app.state().comments, page.toPlainText()) == ((), "")
