"""Welds, parents, oscillators and ships, in the window."""

import random
import threading

import pytest
from PySide6.QtWidgets import QApplication

from app.features.finders.cells.finder import CellFinder
from app.features.finders.marks import Mark
from app.model.frames import Motion
from app.model.scene import Selection
from engine.finders.spacetime import searching
from engine.finders.spacetime.problems import Verdict
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from tests.app.driver import GLIDER, RIGHT, SHIFT, cells_of
from tests.app.features.building.steps import come_to_rest, names
from tests.app.features.finders.steps import (
    TWO_EATERS,
    click,
    find,
    lay_two_eaters,
    page_of,
    places,
    select_box,
    set_number,
)
from tests.engine.alone import advance


def answer_of(finder):
    return places(finder.progress.answer.cells)


def is_still(app):
    return advance(app.state(), 1).pattern == app.state().pattern


@pytest.fixture
def held(monkeypatch):
    """Each search waits to be stopped, after it has given `held.findings` of its findings."""
    search = searching.search

    def slow(problem, work):
        findings = search(problem, work)
        for _ in range(slow.findings):
            yield next(findings)
        findings.close()
        slow.is_waiting.set()
        while True:
            work.check()
            threading.Event().wait(0.001)

    slow.findings, slow.is_waiting = 0, threading.Event()
    monkeypatch.setattr(searching, "search", slow)
    return slow


def start_held_weld(app, held, findings) -> CellFinder:
    lay_two_eaters(app)
    held.findings = findings
    app.command("finders.weld")
    finder = page_of(app).cells
    app.wait_until(lambda: held.is_waiting.is_set() and finder.site and (finder.progress.answer or not findings))
    return finder


def test_the_page_joins_only_when_it_is_wanted_and_a_right_click_offers_it(app):
    lay_two_eaters(app)
    app.press("F4")
    app.settle()
    assert page_of(app) is None
    app.click((7, 9), RIGHT)
    menu = QApplication.activePopupWidget()
    (entry,) = [each for each in menu.actions() if each.text() == "Finders"]
    next(each for each in app.bench.actions.menu("pattern.finders").actions() if "Weld" in each.text()).trigger()
    assert entry is app.bench.actions.menu("pattern.finders").menuAction()
    menu.close()
    come_to_rest(app)
    assert page_of(app).isVisible() and len(answer_of(page_of(app).cells)) == 18


def test_painted_cells_overrule_the_defaults(app):
    lay_two_eaters(app)
    finder = find(app, "weld").cells
    set_number(app, finder.panel.weld_room, 3)
    first, panel, tool = answer_of(finder), finder.panel, app.bench.tools.chosen
    added = min(first - TWO_EATERS)
    click(app, panel.brushes[Mark.EMPTY])
    app.click(added)
    click(app, panel.brushes[Mark.ALIVE])
    app.click((11, 6))
    come_to_rest(app)
    assert added not in answer_of(finder) and (11, 6) in answer_of(finder) and app.cells() == TWO_EATERS
    click(app, panel.wipe_button)
    assert len(answer_of(finder)) == 18
    click(app, panel.brushes[Mark.FREE])
    app.drag((3, 3), (11, 14), modifiers=SHIFT)
    come_to_rest(app)
    assert len(answer_of(finder)) == 4 and "may no longer eat" in panel.status.text()
    app.press("Esc")
    assert app.bench.tools.chosen is tool and finder.can_place
    app.press("Esc")
    assert not finder.can_place and app.cells() == TWO_EATERS


def test_a_weld_keeps_the_marks_and_trails_of_history(app):
    states = dict.fromkeys(TWO_EATERS, 3) | {(x, y): 4 for x in range(9, 14) for y in (10, 11)} | {(2, 2): 2}
    before = Pattern.from_cells((x, y, state) for (x, y), state in states.items())
    app.bench.documents.open(State(before, parse_rule("LifeHistory")), "marked")
    app.settle()
    answer = answer_of(find(app, "weld").cells)
    app.press("Return")
    expected = {cell: 3 if cell in states else 1 for cell in answer}
    expected |= {cell: 2 if state == 2 else 4 for cell, state in states.items() if cell not in answer}
    assert len(answer) == 18 and {(x, y): state for x, y, state in app.state().pattern.cells()} == expected
    app.press("Ctrl+Z")
    assert app.state().pattern == before


@pytest.mark.parametrize("findings", [0, 1])
def test_a_search_that_is_stopped_is_undecided(app, held, findings):
    finder = start_held_weld(app, held, findings)
    app.press("Esc")
    app.wait_until(lambda: not finder.progress.is_searching)
    assert "undecided" in finder.panel.status.text() and finder.can_place == bool(findings)
    if findings:
        app.press("Return")
        assert app.cells() == answer_of(finder) and is_still(app)


def test_a_search_goes_on_past_an_edit_elsewhere_and_another_tab_but_not_past_an_edit_of_its_cells(app, held):
    finder, document = start_held_weld(app, held, 1), app.document

    def wait_for_the_check():
        app.wait_until(lambda: app.document.up_to_date and len(app.bench.jobs.running) <= 1)

    app.press("Ctrl+N")
    wait_for_the_check()
    assert "for the tab" in finder.panel.status.text() and not finder.can_place
    app.bench.documents.switch_to(document)
    document.draw("Draw", {(40, 40): 1})
    wait_for_the_check()
    assert finder.progress.is_searching and finder.can_place
    document.draw("Draw", {(10, 10): 1})
    come_to_rest(app)
    assert "undecided" in finder.panel.status.text() and "changed" in finder.panel.status.text()
    assert not finder.can_place
    app.press("Ctrl+Z")
    come_to_rest(app)
    app.press("Return")
    assert app.cells() == answer_of(finder) | {(40, 40)}


def test_closing_its_tab_ends_a_search(app, held):
    finder = start_held_weld(app, held, 1)
    app.bench.documents.close(app.document)
    come_to_rest(app)
    assert finder.progress is None and not finder.panel.place_button.isEnabled()


def test_a_run_pauses_for_a_weld(app):
    app.load("2o$o!", (20, 20))  # it is a block from generation 1 on
    app.press("Return")
    app.wait_until(lambda: app.document.frame.generation > 1)
    finder = find(app, "weld").cells
    assert app.document.motion is Motion.PAUSED and "It is in place" in finder.panel.status.text()


def test_the_page_says_why_an_answer_hides_during_a_run(app):
    app.load("4o!")
    finder = find(app, "weld").cells
    app.document.play()
    app.wait_until(lambda: finder.panel.status.text().endswith("Pause to see it."))
    assert not finder.can_place


@pytest.mark.parametrize("rule", ["B3/S23", "B3/S23|B36/S23"])
def test_a_parent_of_three_generations_runs_into_the_cells(app, rule):
    app.load(f"x = 0, y = 0, rule = {rule}\n3o$obo$3o!")
    finder = find(app, "parent").cells
    set_number(app, finder.panel.generations, 3)
    click(app, finder.panel.another_button)
    assert len(finder.progress.request.unlike) == 1 and answer_of(finder) != places(finder.progress.request.unlike[0])
    click(app, finder.panel.place_button)
    app.press("Space", "Space", "Space")
    assert app.cells() == cells_of("3o$obo$3o!")


def test_a_garden_of_eden_is_named_only_when_it_is_proved(app):
    app.load("o!")
    finder = find(app, "parent").cells
    set_number(app, finder.panel.parent_room, 0)
    assert finder.panel.status.text() == "It is proved that this area holds none. There may be one with more room."
    app.load("x = 0, y = 0, rule = B/S\no!")
    find(app, "parent")
    assert finder.progress.verdict is Verdict.GARDEN_OF_EDEN and "Garden of Eden" in finder.panel.status.text()


def test_another_oscillator_takes_the_place_of_the_first(app):
    select_box(app, (0, 0), (3, 3))
    finder = find(app, "oscillator").cells
    app.press("Return")
    assert names(app) == {"blinker": 1}
    click(app, finder.panel.another_button)
    app.press("Return")
    assert app.frame.population == 6 and len(names(app)) == 1
    while finder.panel.another_button.isEnabled():
        click(app, finder.panel.another_button)
    assert "holds no other" in finder.panel.status.text()


def test_a_ship_has_the_speed_and_the_cells_that_were_asked_for(app):
    app.load("o!", (2, 2))
    select_box(app, (0, 0), (5, 6))
    finder = find(app, "ship").cells
    assert finder.panel.speed.text().startswith("c/2 orthogonal")
    app.press("Return")
    assert names(app) == {"LWSS": 1} and (2, 2) in app.cells()
    set_number(app, finder.panel.up, 1)
    set_number(app, finder.panel.right, 1)
    app.press("Return")
    before = app.cells()
    app.press(*["Space"] * 4)
    assert len(before) == 5 and (2, 2) in before and app.cells() == {(x + 1, y - 1) for x, y in before}


def test_enter_plays_once_a_ship_has_been_placed_and_has_left_its_box(app):
    select_box(app, (0, 0), (5, 6))
    finder = find(app, "ship").cells
    app.press("Return")
    app.go_to(100)
    come_to_rest(app)
    assert not finder.can_place
    app.press("Ctrl+Z", "Ctrl+Z")
    come_to_rest(app)
    assert finder.can_place and not app.cells()


def test_an_answer_keeps_to_a_lasso_and_to_its_symmetry(app):
    area = Rect(0, 0, 7, 7)
    app.document.select(Selection(area, Pattern.rectangle(area).cleared(Rect(3, 0, 1, 7))))
    app.settle()
    finder = find(app, "oscillator").cells
    finder.panel.symmetry.setCurrentText("Left and right")
    come_to_rest(app)
    answer = answer_of(finder)
    assert answer == {(6 - x, y) for x, y in answer if x != 3}


def test_what_cannot_be_searched_is_refused_in_words(app):
    status = find(app, "weld").cells.panel.status
    assert status.text() == "Select some live cells, and then choose Find."
    find(app, "ship")
    assert status.text() == "Select a box to search in, and then choose Find."
    app.load(f"x = 0, y = 0, rule = /2/3\n{GLIDER}")
    find(app, "parent")
    assert "two states" in status.text()
    rng = random.Random(1)
    far_apart = Pattern.from_cells((rng.randrange(10**9), rng.randrange(10**9)) for _ in range(9))
    app.bench.documents.open(State(far_apart, LIFE), "huge")
    app.settle()
    app.press("Ctrl+A")
    for goal in ("weld", "parent", "oscillator"):
        find(app, goal)
        assert "too large" in status.text() and "undecided" not in status.text()
