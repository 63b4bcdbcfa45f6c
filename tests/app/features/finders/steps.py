from app.features.finders.page import FindersPage
from engine.pattern import Pattern
from tests.app.driver import cells_of
from tests.app.features.building.steps import come_to_rest, float_at

HERSCHEL = "o$obo$3o$2bo!"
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


def select_herschel(app, rule="B3/S23"):
    app.load(f"x = 0, y = 0, rule = {rule}\n{HERSCHEL}")
    app.look_at((0, 0))
    app.press("Ctrl+A")


def solutions(panel):
    """Returns the cells of each solution that is listed."""
    return [places(Pattern.union(way.catalysts)) for ways in panel.outcomes.rows for way in ways.members]
