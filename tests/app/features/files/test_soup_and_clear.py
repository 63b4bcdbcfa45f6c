import re

import pytest
from PySide6.QtCore import QPointF

from engine.geometry import Rect
from engine.soups.random_fill import Soup
from engine.system.work import Work
from tests.app.driver import GLIDER, cells_of


def make_soup(app, rule):
    app.load(f"x = 0, y = 0, rule = {rule}\n!")
    app.look_at((2**60, -(2**70)), zoom=-40)
    app.press("Ctrl+Shift+N")
    return app.state()


@pytest.mark.parametrize("rule", ["B3/S23", "LifeHistory", "B2/S34H", "WireWorld", "B3/S23:T2000,2000"])
def test_a_soup_fills_the_view_with_cells_that_can_be_seen(app, rule):
    soup, camera = make_soup(app, rule).pattern, app.document.camera
    assert camera.cell_size >= 8
    for x in (0, camera.width):
        for y in (0, camera.height):
            assert soup.cropped(Rect(*camera.cell_at(x, y), 1, 1).grown(9))
    assert camera.visible.intersection(soup.bounds) == soup.bounds


def test_a_soup_fills_a_small_grid_which_is_shown_whole(app):
    grid = Rect(-50, -30, 100, 60)
    assert make_soup(app, "B3/S23:T100,60").pattern.bounds == grid
    assert app.document.camera.visible.intersection(grid) == grid


@pytest.mark.parametrize("rule", ["B3/S23", "B35678/S5678"])
def test_a_soup_is_lively_and_can_be_made_again_from_its_comment(app, rule):
    state = make_soup(app, rule)
    width, height, percent, seed = map(int, re.findall(r"\d+", state.comments[0]))
    again = Soup(seed, percent).pattern(Rect(0, 0, width, height), state.rule, Work.alone())
    assert again.translated(state.pattern.bounds.x, state.pattern.bounds.y) == state.pattern
    app.go_to(30)
    assert app.frame.population > width * height / 20


def test_clear_has_a_key_and_leaves_the_view_ready_for_drawing(app):
    app.load(GLIDER)
    app.press("T")
    app.go_to("2^60")
    app.settle()
    app.look_at((0, 0), zoom=-50)
    app.press("Ctrl+Del")
    assert (app.frame.generation, app.frame.population) == (0, 0)
    camera = app.document.camera
    app.click(QPointF(100, 100))
    assert app.cells() == {camera.cell_at(100, 100)}
    assert app.document.camera == camera and camera.cell_size >= 12


def test_clear_leaves_a_close_view_alone(app):
    app.draw(cells_of(GLIDER))
    app.look_at((7, 7), zoom=5)
    camera = app.document.camera
    app.press("Ctrl+Del")
    assert (app.frame.population, app.document.camera) == (0, camera)
