"""Editing in the families where places or generations differ. What is moved must go on doing what it did."""

import math
from dataclasses import replace
from fractions import Fraction

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QGuiApplication

from app.features.selection.tiling import Repetition
from app.model.scene import Scene, Selection
from engine.geometry import Rect
from engine.lattice import TRIANGLES
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from engine.system.work import Work
from tests.app.driver import CONTROL
from tests.engine.alone import advance
from tests.engine.families import FAMILIES, TRIANGULAR_HROT, populations, scrap, shapes

LIVELY = ["BBM", "Critters", "PCA_4", "B4/S456L", TRIANGULAR_HROT, "Phoenix", "B017/S01Super"]


def lively(rule, generation):
    """Cells that would do something else if they were a column further on, or a generation later, if any would."""
    scraps = (replace(scrap(rule, seed, side=5), generation=generation) for seed in range(100))
    return next(state for state in scraps if min(populations(state, 6)) >= (2 if rule == "PCA_4" else 5))


def show(app, state):
    app.bench.documents.open(state, "test")
    app.settle()
    app.look_at((0, 0), zoom=3)


@pytest.mark.parametrize("rule", LIVELY)
def test_a_selection_does_the_same_after_a_nudge_or_a_drag(app, rule):
    show(app, start := lively(rule, 1))
    app.press("F4", "Ctrl+A", "Shift+Right", "Shift+Up")
    nudged = app.state()
    assert nudged.pattern != start.pattern and shapes(nudged) == shapes(start)
    x, y = nudged.pattern.bounds.middle
    app.look_at((x, y), zoom=4)
    app.drag((x, y), (x + 3, y + 4))
    dragged = app.state()
    assert dragged.pattern.bounds.y == nudged.pattern.bounds.y + 4 and shapes(dragged) == shapes(start)


@pytest.mark.parametrize("rule", LIVELY)
@pytest.mark.parametrize("as_text", [False, True])
def test_a_paste_does_the_same_at_any_place_and_generation_of_another_tab(app, rule, as_text):
    show(app, start := lively(rule, 1))
    app.press("Ctrl+A", "Ctrl+C")
    app.settle()
    text = QGuiApplication.clipboard().text() + "\n" * as_text
    for generation, place in ((0, (0, 0)), (0, (1, 0)), (3, (2, 1))):
        show(app, State(Pattern.empty(), start.rule, generation))
        app.paste(text)
        app.click(place)
        lag = generation == 0 and start.rule.transition.alternates  # it has to wait for the other step
        assert shapes(app.state(), 5) == shapes(start, 5 + lag)[lag:]
        assert "made for" not in app.notice


@pytest.mark.parametrize("rule", ["BBM", "Critters", "PCA_1", "B4/S456L", TRIANGULAR_HROT, "Phoenix"])
def test_a_turned_selection_does_the_same_and_comes_back(app, rule):
    show(app, start := lively(rule.replace("PCA_1", "PCA_4"), 1))
    app.document.change_rule(parse_rule(rule))
    start, turns = app.state(), len(start.rule.lattice.symmetries) // 2
    app.press("Ctrl+A")
    for key in ">" * turns + "XYXY" * (rule != "PCA_1"):
        app.press(key)
        assert populations(app.state(), 6) == populations(start, 6)
    assert (app.state().pattern, app.notice) == (start.pattern, "")


@pytest.mark.parametrize("rule", ["BBM", "B4/S456L"])
def test_a_turned_and_advanced_paste_does_the_same(app, rule):
    show(app, start := lively(rule, 1))
    app.press("Ctrl+A", "Ctrl+X", "Ctrl+V", ">", "X", "E", "Right")
    app.click((3, 2))
    assert populations(app.state(), 5) == populations(start, 6)[1:]


@pytest.mark.parametrize("rule", ["BBM", "B3/S23|B36/S23"])
def test_a_selection_moves_in_time_by_two_where_odd_and_even_generations_differ(app, rule):
    app.load(f"x = 0, y = 0, rule = {rule}\n{'o!' if rule == 'BBM' else 'bo$2bo$3o!'}")
    start = app.state()
    app.press("Ctrl+A", "E")
    assert app.state().pattern == advance(start, 2).pattern
    assert "by two" in app.notice
    app.press("Shift+E", "Shift+E")
    assert advance(app.state(), 2).pattern == start.pattern


@pytest.mark.parametrize("rule", ["BBM", "B4/S456L", "Phoenix"])
def test_the_keyboard_draws_in_any_cell_at_any_generation(app, rule):
    show(app, State(Pattern.empty(), parse_rule(rule), 1))
    app.move((0, 0))
    app.press("D", "D", "Right", "D", "Down", "D", "Esc")
    assert app.cells() == {(0, 0), (1, 0), (1, 1)}


@pytest.mark.parametrize("rule", FAMILIES)
def test_each_tile_does_what_the_first_does(rule):
    start = scrap(rule, 3, side=5)
    rect = Rect(*start.pattern.bounds[:2], 5, 5)
    tiled = Repetition(2, 2, 40, 40).apply(Scene(start, Selection(rect)), Work.alone()).state
    assert populations(tiled, 3) == [4 * count for count in populations(start, 3)]


def test_a_click_hits_the_triangle_that_is_drawn_under_it(app):
    show(app, State(Pattern.empty(), parse_rule("B4/S456L")))
    app.look_at((0, 0), zoom=5)
    corner = QPointF(*app.document.camera.to_screen(Fraction(1, 2), 1))  # the lowest point of the cell (0, 0)
    for degrees in range(30, 360, 60):
        point = corner + QPointF(math.cos(math.radians(degrees)), math.sin(math.radians(degrees))) * 14
        app.click(point)
        app.settle()
        app.move((6, 0))  # the brush's shadow would tint it
        assert app.canvas.grab().toImage().pixelColor(point.toPoint()).name() == app.bench.theme.colours.cell
    assert app.cells() == {(x, y) for x in (-1, 0, 1) for y in (0, 1)}


def test_a_kaleidoscope_on_triangles_has_twelve_images(app):
    show(app, State(Pattern.empty(), parse_rule("B4/S456L")))
    app.command("symmetry.kaleidoscope")
    app.click((0, 0), modifiers=CONTROL)
    app.click((7, 1))
    pattern = app.state().pattern
    assert pattern.population == 12
    turned = Pattern.from_cells((*TRIANGLES.image(TRIANGLES.turn, x, y), 1) for x, y, _ in pattern.cells())
    assert shapes(State(turned, app.document.rule), 0) == shapes(app.state(), 0)


@pytest.mark.parametrize("rule", ["BBM", "B4/S456L"])
def test_an_ellipse_holds_a_fill(app, rule):
    show(app, State(Pattern.empty(), parse_rule(rule)))
    app.press("O")
    app.drag((-9, -6), (10, 7))
    outline = app.cells()
    app.press("G")
    app.click((0, 0))
    assert len(app.cells()) > 2 * len(outline) and app.state().pattern.bounds == Rect(-9, -6, 20, 14)


@pytest.mark.parametrize("rule", LIVELY)
def test_a_file_that_is_saved_at_an_odd_generation_goes_on_alike(app, rule, tmp_path):
    show(app, start := lively(rule, 3))
    for suffix in ("rle", "mc"):
        app.save_as(tmp_path / f"odd.{suffix}")
        app.press("Ctrl+W")
        app.open(tmp_path / f"odd.{suffix}")
        assert shapes(app.state()) == shapes(start)
