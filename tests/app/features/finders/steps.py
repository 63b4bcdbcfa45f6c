from app.features.finders.page import FindersPage
from tests.app.driver import cells_of
from tests.app.features.building.steps import come_to_rest, float_at

FIRST_EATER, SECOND_EATER = ("2o$o$b3o$3bo!", 6, 6), ("2o$bo$bobo$2b2o!", 5, 8)
TWO_EATERS = cells_of(*FIRST_EATER) | cells_of(*SECOND_EATER)


def lay_two_eaters(app):
    """Lays them so that they spoil each other, and selects them."""
    app.look_at((7, 9), zoom=4)
    for rle, *corner in (FIRST_EATER, SECOND_EATER):
        float_at(app, rle, tuple(corner), "Return")
    app.press("Ctrl+A")


def select_box(app, first, last):
    app.look_at(first)
    app.press("F4", "Ctrl+K")
    app.drag(first, last)
    app.settle()


def page_of(app):
    return app.window.findChild(FindersPage)


def find(app, goal):
    app.command(f"finders.{goal}")
    come_to_rest(app)
    return page_of(app)


def click(app, control):
    assert control.isEnabled()
    app.click_on(control)
    come_to_rest(app)


def set_number(app, field, number):
    field.setValue(number)
    come_to_rest(app)


def places(pattern):
    return {(x, y) for x, y, _ in pattern.cells()}
