"""A user welds two eaters, finds catalysts for a Herschel, and finds the parent of a word."""

from tests.app.driver import cells_of
from tests.app.features.building.steps import choose, come_to_rest
from tests.app.features.finders.steps import (
    HERSCHEL,
    TWO_EATERS,
    find,
    lay_two_eaters,
    page_of,
    places,
    select_herschel,
    solutions,
)


def test_two_eaters_are_welded_into_a_still_life_that_shrinks_to_18_cells(app):
    lay_two_eaters(app)
    app.press("Ctrl+Shift+P")
    app.answer("weld")
    finder = app.wait_until(lambda: page_of(app)).cells
    first = app.wait_until(lambda: finder.progress.answer)
    come_to_rest(app)
    weld = places(finder.progress.answer.cells)
    assert first.population >= len(weld) == 18
    assert finder.panel.status.text().startswith("Cells: 18. None in this area has fewer.")
    new = min(weld - TWO_EATERS)
    assert app.cells() == TWO_EATERS and app.shows_alive(new)
    app.press("Return", "Space")
    assert app.cells() == weld and app.frame.generation == 1
    app.press("Ctrl+Z", "Ctrl+Z")
    assert app.cells() == TWO_EATERS


def test_a_herschel_has_114_catalysts_and_the_chosen_one_survives(app):
    select_herschel(app)
    panel = find(app, "catalysts").catalysts.panel
    assert len(set(map(frozenset, solutions(panel)))) == 114 > len(panel.outcomes.rows) > 1
    assert panel.status.text().startswith("Solutions: 114.")
    for row in (0, 1):  # the second choice goes back to the start, and takes the place of the first
        choose(app, panel, row)
        catalyst = places(panel.chosen.current.catalysts[0])
        assert app.cells() == cells_of(HERSCHEL) | catalyst and app.frame.generation == 0
        app.go_to(2000)
        assert catalyst <= app.cells()


def test_a_typed_word_has_a_parent(app):
    app.move((0, 0))
    app.command("brush.text")
    field = app.dialog().field
    field.setPlainText("Hi")
    app.press("Return", on=field)
    app.wait_until(lambda: app.bench.paste.ghost)
    app.press("Return", "Ctrl+A")
    word = app.cells()
    find(app, "parent")
    app.press("Return")
    assert app.cells() != word
    app.press("Space")
    assert app.cells() == word
