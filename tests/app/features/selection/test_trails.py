"""In History rules, trails and marks are not cells."""

import pytest

from app.features.selection.states import ReplaceStateDialog
from app.model.scene import Selection
from engine.geometry import Rect
from tests.app.driver import GLIDER, cells_of


def history(body, rule="LifeHistory"):
    return f"x = 0, y = 0, rule = {rule}\n{body}"


def states(app):
    return {(x, y): state for x, y, state in app.state().pattern.cells()}


def row(app, length):
    return "".join(".ABCDEFGHIJKLMNO"[states(app).get((x, 0), 0)] for x in range(length))


@pytest.mark.parametrize(
    ("mode", "result"), [("or", "ADAADABD"), ("xor", "ADA.DABD"), ("and", ".D.ABB.."), ("copy", "BBDADABD")]
)
def test_only_a_copy_puts_trails_and_marks_over_cells(app, mode, result):
    app.load(history("ADAABB!"))
    app.paste(history("BBDADABD!"))
    app.command(f"paste.{mode}")
    app.click((0, 0))
    assert row(app, 8) == result


def test_a_moved_trail_passes_under_cells_and_inverting_brings_it_to_life(app):
    app.load(history("AB.A!"))
    app.document.select(Selection(Rect(0, 0, 2, 1)))
    app.press("Shift+Right", "Shift+Right")
    assert row(app, 4) == "..AA"
    app.press("Shift+Left", "Shift+Left")
    app.command("select.invert")
    assert row(app, 4) == ".A.A"


@pytest.mark.parametrize(("rule", "letter", "state"), [("LifeHistory", "A", 1), ("LifeSuper", "O", 15)])
def test_rewinding_leaves_no_trail(app, rule, letter, state):
    app.load(history(GLIDER.replace("o", letter), rule))
    app.press("Ctrl+A", *["Shift+E"] * 8)
    assert states(app) == dict.fromkeys(cells_of(GLIDER, -2, -2), state)


def test_a_rewound_ship_leaves_its_marks_where_they_were(app):
    app.load(history(GLIDER.replace("o", "C")))
    app.press("Ctrl+A", *["Shift+E"] * 12)
    assert states(app) == dict.fromkeys(cells_of(GLIDER), 4) | dict.fromkeys(cells_of(GLIDER, -3, -3), 1)


def test_a_ghost_has_no_past_and_its_outlook_no_smear(app):
    app.load(history("!"))
    app.move((0, 0))
    app.paste(GLIDER)
    app.press("E", "E", "E", "E", "P")
    app.settle()
    future, _ = app.wait_until(lambda: app.bench.tools.outlook.future.current)
    assert (future.population, app.notice) == (5, "")
    app.press("Return")
    assert states(app) == dict.fromkeys(cells_of(GLIDER, 1, 1), 1)


def test_a_cell_shows_through_a_ghosts_trail(app):
    app.load(history("A!"))
    app.move((0, 0))
    app.paste(history("2BA!"))
    app.wait_until(lambda: app.colour_of((2, 0)).red() < 200)
    assert app.shows_alive((0, 0)) and not app.shows_alive((1, 0))


def test_a_click_takes_an_object_and_not_all_that_its_trail_reaches(app):
    app.load(history(".2A9B2A$2A10B2A$.A!"))
    app.press("F4")
    app.click((1, 0))
    assert app.frame.selection.rect == Rect(0, 0, 3, 3)


@pytest.mark.parametrize("rule", ["LifeHistory", "LifeSuper"])
def test_marking_clearing_and_replacing(app, rule):
    app.load(history("ABEDAB!", rule))
    app.document.select(Selection(Rect(0, 0, 4, 1)))
    app.command("states.mark")
    assert row(app, 6) == "CBEDAB"
    app.command("states.clear_trails")
    assert row(app, 6) == "C.EDAB"
    app.command("states.replace")
    dialog = app.dialog(ReplaceStateDialog)
    dialog.old.setCurrentIndex(0)
    dialog.new.setCurrentIndex(6)
    dialog.accept()
    app.press("Ctrl+K")
    app.command("states.unmark")
    assert row(app, 6) == "AFA.AB"


def test_a_rule_without_marks_says_so(app):
    app.load("x = 0, y = 0, rule = WireWorld\nABC!")
    app.command("states.mark")
    assert row(app, 3) == "ABC"
    assert "no marks or trails" in app.notice
