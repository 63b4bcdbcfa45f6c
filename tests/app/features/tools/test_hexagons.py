import math
import random
from itertools import pairwise

import pytest
from PySide6.QtCore import QPointF

from app.model import figures
from engine.edits.turning import turned_pattern
from engine.geometry import Rect
from engine.lattice import HEXAGONS
from engine.pattern import Pattern
from engine.symmetry import turned
from engine.system.work import Work
from tests.app.driver import CONTROL, cells_of

AROUND = {(1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1), (0, -1)}
SHAPE = "4o$o2bo$bo!"


@pytest.fixture
def hexagons(app):
    app.load(f"x = 0, y = 0, rule = B2/S34H\n{SHAPE}")
    return app


def test_a_click_hits_the_hexagon_that_is_drawn_under_it(hexagons):
    hexagons.press("Ctrl+A", "Del", "Ctrl+K")
    hexagons.settle()
    middle, size = hexagons.position_of((2, 2)), hexagons.document.camera.cell_size
    for degrees in range(0, 360, 60):
        point = middle + QPointF(math.cos(math.radians(degrees)), math.sin(math.radians(degrees))) * 0.6 * size
        hexagons.click(point)
        hexagons.settle()
        hexagons.move(middle)  # the brush's shadow would tint it
        assert hexagons.canvas.grab().toImage().pixelColor(point.toPoint()).name() == hexagons.bench.theme.colours.cell
    assert hexagons.cells() == {(2 + dx, 2 + dy) for dx, dy in AROUND}
    assert not hexagons.shows_alive((2, 2))


def test_six_turns_bring_a_selection_back_and_three_do_not(hexagons):
    hexagons.press("Ctrl+A")
    seen = []
    for _ in range(6):
        hexagons.press(">")
        seen.append(frozenset(hexagons.cells()))
    assert len(set(seen)) == 6 and seen[-1] == cells_of(SHAPE)
    assert (hexagons.frame.selection.rect, hexagons.frame.selection.mask) == (Rect(0, 0, 4, 3), None)
    hexagons.press("<", "X", "Y", "X", "Y", ">")
    assert (hexagons.cells(), hexagons.notice) == (cells_of(SHAPE), "")


def test_a_paste_turns_by_sixths_too(hexagons):
    hexagons.paste("3o!")
    hexagons.press(">")
    hexagons.click((8, 4))
    assert hexagons.cells() - cells_of(SHAPE) == {(8, 4), (9, 5), (10, 6)}


def test_the_switch_goes_back_to_squares_and_lasts(hexagons, launch):
    hexagons.command("view.hexagons")
    assert hexagons.position_of((0, 0)).x() == hexagons.position_of((0, 5)).x()
    hexagons.bench.settings.close()
    assert not launch().bench.theme.draws_hexagons


def test_a_kaleidoscope_has_twelve_images(hexagons):
    hexagons.press("Ctrl+A", "Del", "Ctrl+K")
    hexagons.settle()
    hexagons.command("symmetry.kaleidoscope")
    hexagons.click((0, 0), modifiers=CONTROL)
    hexagons.click((3, 1))
    assert hexagons.cells() == {turned(symmetry, 3, 1) for symmetry in HEXAGONS.symmetries}


def test_an_ellipse_holds_a_fill(hexagons):
    hexagons.press("Ctrl+A", "Del", "Ctrl+K", "O")
    hexagons.drag((-8, -6), (9, 7))
    hexagons.press("G")
    hexagons.click((0, 0))
    rows = figures.ellipse((17, 13), HEXAGONS)
    assert hexagons.cells() == {(x - 8, y - 6) for y, span in enumerate(rows.spans) for x in span}


def test_each_cell_of_a_line_touches_the_next():
    for end in ((x, y) for x in range(-9, 10) for y in range(-9, 10) if x or y):
        cells = list(figures.line((0, 0), end, HEXAGONS))
        assert cells[-1] == end
        assert {(x - was_x, y - was_y) for (was_x, was_y), (x, y) in pairwise(cells)} <= AROUND


@pytest.mark.parametrize("symmetry", HEXAGONS.symmetries)
def test_a_pattern_turns_as_each_of_its_cells_does(symmetry):
    dice = random.Random(1)
    cells = {(2**70 + dice.randrange(90), dice.randrange(-50, 40)): dice.randrange(1, 6) for _ in range(300)}
    pattern = turned_pattern(
        symmetry, Pattern.from_cells((*cell, state) for cell, state in cells.items()), Work.alone()
    )
    assert set(pattern.cells()) == {(*turned(symmetry, *cell), state) for cell, state in cells.items()}


def test_cells_far_apart_turn_without_the_space_between_them(app):
    app.load("x = 0, y = 0, rule = B2/S34H\no999999999$999999999bo!")
    app.press("Ctrl+A", *[">"] * 6)
    assert app.cells() == {(0, 0), (999_999_999, 999_999_999)}
    assert len(app.frame.undo_names) == 6
