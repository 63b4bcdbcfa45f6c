from fractions import Fraction

import pytest

from app.canvas.shapes import TURNOVER
from app.features.labels.options import LabelOptions
from engine.shows.annotations import Arrow, Period, Polygon
from engine.shows.show import show_in
from tests.app.driver import GLIDER, RIGHT
from tests.app.features.labels.steps import annotation_at, open_with

HALF = Fraction(1, 2)


def annotations(app):
    app.settle()
    return show_in(app.frame.comments).annotations


def choose(box, index):
    box.setCurrentIndex(index)
    box.activated.emit(index)


@pytest.fixture
def options(app):
    app.load(GLIDER)
    app.look_at((0, 0), zoom=4)
    app.press("F8")
    return app.window.findChild(LabelOptions)


def test_an_arrow_is_drawn_moved_reshaped_and_removed_each_as_one_step(app, options):
    app.drag((4, 4), (6, 5), (12, 4))
    [arrow] = annotations(app)
    assert isinstance(arrow, Arrow) and arrow.points == ((4, 4), (12, 4))
    assert app.shows_alive((8, 4))
    app.drag((8, 4), (8, 5), (8, 7))
    app.drag((12, 7), (12, 5), (10, 1))
    assert annotations(app)[0].points == ((4, 7), (10, 1))
    app.click((7, 4), button=RIGHT)
    assert not annotations(app) and app.frame.comments == ()
    history = []
    for _ in range(4):
        app.press("Ctrl+Z")
        history += [each.points for each in annotations(app)]
    assert history == [((4, 7), (10, 1)), ((4, 7), (12, 7)), ((4, 4), (12, 4))]


def test_an_outline_goes_round_its_cells_and_stays_a_rectangle(app, options):
    choose(options.kind, 1)
    app.drag((4, 4), (6, 5), (9, 8))
    [outline] = annotations(app)
    assert isinstance(outline, Polygon) and outline.points[0] == outline.points[-1] == (4 - HALF, 4 - HALF)
    corner = (app.position_of((9, 8)) + app.position_of((10, 9))) / 2
    step = app.position_of((2, 1)) - app.position_of((0, 0))
    app.drag(corner, corner + step)
    assert set(annotations(app)[0].points) == {(x - HALF, y - HALF) for x in (4, 12) for y in (4, 10)}


def test_a_colour_and_a_time_are_for_the_selected_one_and_the_next_but_no_other(app, options):
    app.drag((4, 2), (12, 2))
    app.go_to(10)
    app.settle()
    app.drag((4, 5), (12, 5))
    choose(options.colour, 1)
    choose(options.time, 1)
    app.drag((4, 8), (12, 8))
    styles = {each.points[0][1]: (each.style.colour, each.style.period) for each in annotations(app)}
    assert styles == {2: (None, None), 5: (0xF04444, Period(10, 109, 0)), 8: (0xF04444, Period(10, 109, 0))}
    assert app.colour_of((7, 5)).name() == "#f04444"
    app.go_to(110)
    app.settle()
    assert annotation_at(app, (7, 2)) and not annotation_at(app, (7, 5))
    assert app.colour_of((7, 5)).name() != "#f04444"


def test_the_delete_key_removes_the_selected_one_and_no_cells(app, options):
    app.press("Ctrl+A", "F8")
    app.drag((4, 4), (12, 4))
    app.press("Del")
    assert not annotations(app) and len(app.cells()) == 5


def test_escape_drops_what_is_being_drawn(app, options):
    app.hold((4, 4))
    app.move((12, 4))
    assert app.shows_alive((8, 4))
    app.press("Escape")
    app.release((12, 4))
    assert not annotations(app)


def test_labels_count_births_and_deaths_after_a_leap(app):
    open_with(app, ['[[ LABEL 0 -9 8 "#F #E" ]]'])
    app.go_to(101)
    app.settle()
    assert app.frame.found(TURNOVER) == (2, 2)
