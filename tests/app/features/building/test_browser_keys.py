import threading

import pytest

from tests.app.driver import GLIDER, PATIENCE_SECONDS, cells_of
from tests.app.features.building.steps import browse, come_to_rest, filter_by, float_at, rows

BLOCK = "2o$2o!"


def click_row(app, page, row):
    """Returns the cells of the ship, as that row has it."""
    app.click_on(page.list.viewport(), page.list.visualRect(page.outcomes.index(row)).center())
    return {(x, y) for x, y, _ in page.chosen.current.ship.cells()}


def browse_against_a_block(app, *, is_floating=True):
    app.load(BLOCK, (10, 10))
    app.look_at((0, 0))
    float_at(app, GLIDER, (-10, -10))
    if not is_floating:
        app.press("Return", "F4")
        app.click((-9, -10))
    return browse(app)


def test_the_filters_do_not_carry_over_to_another_tab(app):
    page = browse_against_a_block(app)
    everything = rows(page)
    filter_by(page, "beehive")
    page.kind.setCurrentIndex(1)
    page.against.setCurrentIndex(2)
    assert rows(page) == []
    assert rows(browse_against_a_block(app)) == everything and page.filter.text() == ""


@pytest.mark.parametrize("is_floating", [True, False])
def test_d_after_a_click_on_a_row_keeps_that_ship_and_aims_one_more(app, is_floating):
    page = browse_against_a_block(app, is_floating=is_floating)
    busy = threading.Event()
    app.bench.jobs.quick(lambda _: busy.wait(PATIENCE_SECONDS))  # so that the key comes before the ship has moved
    first = click_row(app, page, 2)
    app.type("D")
    busy.set()
    come_to_rest(app)
    assert first != cells_of(GLIDER, -10, -10) and app.cells() == cells_of(BLOCK, 10, 10) | first
    assert page.filter.hasFocus()
    second = click_row(app, page, 0)
    app.click_on(page.place_button)
    assert app.cells() == cells_of(BLOCK, 10, 10) | first | second and app.frame.population == 14


def test_d_draws_again_once_the_list_is_out_of_sight(app):
    page = browse_against_a_block(app, is_floating=False)
    click_row(app, page, 0)
    app.settle()
    app.bench.inspector.hide()
    app.move((0, 20))
    app.press("D", "Return")
    assert app.frame.population == 10
