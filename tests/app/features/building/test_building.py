import threading
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest

from app.features.building import searching
from app.features.building.page import CollisionsPage
from app.model.edits import set_cells
from app.model.scene import Selection
from app.runtime.worker import Worker
from engine.geometry import Rect
from engine.rules import parse_rule
from engine.state import State
from tests.app.driver import CONTROL, GLIDER, LEFT, PATIENCE_SECONDS, PLAIN, cells_of
from tests.app.features.building.steps import browse, choose, come_to_rest, filter_by, float_at, names, rle_of, rows
from tests.engine.alone import advance
from tests.engine.analysis.scenes import scene


def show(app, *parts, rule="B3/S23"):
    app.bench.documents.open(scene(*parts, rule=rule), "scene")
    app.settle()
    app.look_at((0, 0))


def select(app, first, second):
    app.press("F4")
    app.drag(first, second)


def test_a_selected_ship_is_moved_to_each_choice_in_one_step_of_undo(app):
    show(app, (GLIDER, -15, -15), ("eater1", 5, 5), rule="LifeHistory")
    before = app.cells()
    select(app, (-17, -17), (-10, -10))
    page = browse(app)
    QTest.mouseClick(
        page.all_directions, LEFT, pos=page.all_directions.rect().topLeft() + page.all_directions.rect().center() / 20
    )
    page.kind.setCurrentIndex(2)
    come_to_rest(app)
    assert rows(page)[0] == ("eater1. The target survives", 1)
    page.kind.setCurrentIndex(1)
    choose(app, page, 0)
    seen = {frozenset(app.cells())}
    app.press("Right", on=page.list)
    come_to_rest(app)
    assert frozenset(app.cells()) not in seen and len(app.cells()) == 12
    assert not advance(replace(app.state(), rule=parse_rule("B3/S23")), 1000).pattern
    app.press("Ctrl+Z")
    assert app.cells() == before
    app.press("F2")
    app.click((20, -20))
    app.settle()
    assert rows(page) == []


def test_a_pinned_ship_stays_put_is_searched_again_when_turned_and_says_why_it_cannot_be(app):
    show(app, ("block", 10, 10))
    float_at(app, GLIDER, (-10, -10))
    page = browse(app)
    filter_by(page, "xs6_696")
    choose(app, page, 0)
    ghost = app.bench.paste.shown
    app.move((0, 20))
    assert app.bench.paste.shown == ghost
    app.press("X")
    come_to_rest(app)
    choose(app, page, 0)
    assert page.chosen.current.heading == (-1, 1)
    app.click((0, 20))
    app.go_to(300)
    assert names(app) == {"beehive": 4}
    float_at(app, "3o!", (-20, 0))
    assert browse(app).status.text() == "It is not a spaceship."


def test_the_target_may_be_only_what_is_in_sight_or_selected(app):
    show(app, ("block", 10, 10), ("beehive", 30, -5), ("boat", 10**9, 0))
    select(app, (8, 8), (13, 13))
    float_at(app, GLIDER, (-10, -10))
    page = browse(app)
    assert page.against.currentText() == "Against the cells in sight"
    assert sum(count for _, count in rows(page)) > 20
    app.press("Down", on=page.against)
    come_to_rest(app)
    assert sum(count for _, count in rows(page)) == 12


def test_ctrl_keeps_a_part_from_snapping_and_passed_ships_can_be_removed(app):
    show(app, (GLIDER, -30, -30), (GLIDER, 20, 20))
    gliders = app.cells()
    float_at(app, rle_of("p8 bouncer"), (1, 0))
    assert app.bench.paste.guide.landing
    app.click((1, 0), modifiers=CONTROL)
    assert app.cells() == gliders | cells_of(rle_of("p8 bouncer"), 1, 0)
    app.press("Ctrl+Z")
    float_at(app, rle_of("p8 bouncer"), (-10, -12))
    assert "glider" in app.bench.paste.guide.caption
    generations, leaving = app.bench.paste.guide.snapper.fitting.result.snap.preview()
    app.press("Return")
    assert app.notice == "Ships that had already passed this place, and will fly on: 1."
    app.bench.notices.current.offers[0][1]()
    app.go_to(generations)
    assert not leaving - app.state().pattern and names(app)["glider"] == 1


def test_a_placed_part_that_is_dragged_snaps_too_and_stays_selected(app):
    show(app, (GLIDER, -30, -30), ("eater1", 20, -20), rule="LifeHistory")
    before = app.cells()
    select(app, (17, -23), (27, -13))
    for modifiers, is_eaten in ((PLAIN, True), (CONTROL, False)):
        app.hold((21, -19))
        app.move((4, 0), modifiers)
        come_to_rest(app)
        app.release((4, 0), modifiers=modifiers)
        selected = app.frame.selection.inside(app.state().pattern)
        assert selected.population == 7
        later = advance(replace(app.state(), rule=parse_rule("B3/S23")), 400).pattern
        assert (later == selected) == is_eaten
        app.press("Ctrl+Z")
        assert app.cells() == before


def test_a_part_snaps_to_a_gun_that_is_running(app):
    show(app, ("Gosper glider gun", -40, -30))
    app.press("Return")
    app.move((12, 8))
    app.paste(rle_of("buckaroo"))
    app.wait_until(lambda: app.canvas.grab() and app.bench.paste.guide.landing)
    app.press("Return")
    app.wait_until(lambda: not app.document.editing)
    app.document.stop()
    late = advance(app.state(), 3000)
    assert advance(late, 30).pattern.population == late.pattern.population + 5
    assert late.pattern.bounds.x < -500 or late.pattern.bounds.y < -500  # the stream has been turned


def test_objects_go_through_time_past_their_trails_or_are_refused(app):
    show(app, (GLIDER, -15, -15), ("block", 0, 0), rule="LifeHistory")
    app.go_to(8)
    select(app, (-17, -17), (-8, -8))
    app.press("Shift+W")
    app.answer("2^10")
    solid = {cell[:2] for cell in app.state().pattern.cells() if cell[2] == 1}
    assert solid == cells_of(GLIDER, -269, -269) | cells_of("2o$2o!") and (-14, -15) in app.cells()
    app.press("Ctrl+A", "W")
    app.answer(2000)
    app.settle()
    assert "They would meet after 1,0" in app.notice and app.frame.undo_names[0] == "Rewind"


def test_what_was_placed_during_a_run_is_put_at_the_start(app):
    show(app, ("pulsar", 10, -20))
    app.go_to(101)
    float_at(app, GLIDER, (-5, 10), "Return")
    float_at(app, rle_of("pentadecathlon"), (-30, 20), "Return")
    present = app.state().pattern
    select(app, (-7, 8), (0, 15))
    app.command("building.to_start")
    assert app.state().pattern == present and app.frame.keyframes == (0, 101)
    app.press("Ctrl+A")
    app.command("building.to_start")
    assert app.frame.keyframes == (0,) and app.frame.generation == 101 and app.notice.endswith("generation 0: 1.")
    app.press("Ctrl+R")
    assert advance(app.state(), 101) == State(present, app.document.rule, 101)
    app.press("Ctrl+Z", "Ctrl+Z")
    assert app.frame.keyframes == (0, 101)


def test_putting_at_the_start_says_that_it_drops_a_later_edit(app):
    show(app, ("block", 10, -20))
    app.go_to(20)
    float_at(app, GLIDER, (-5, 10), "Return")
    app.go_to(60)
    app.draw({(30, 0)})
    app.go_to(40)
    app.settle()
    select(app, (-4, 11), (8, 22))
    app.command("building.to_start")
    assert app.frame.keyframes == (0,) and "dropped your edit at generation 60" in app.notice
    app.window.banner.buttons[0].click()
    assert app.frame.keyframes == (0, 20, 60)


def test_a_selection_with_no_cells_has_no_collisions(app):
    show(app, ("block", 10, 10))
    select(app, (-17, -17), (-10, -10))
    assert browse(app).status.text() == "It is not a spaceship."


def test_an_edit_made_while_the_search_prepares_is_not_wiped_out_by_a_choice(app, monkeypatch):
    may_begin, target = threading.Event(), searching._target
    monkeypatch.setattr(searching, "_target", lambda *given: may_begin.wait(PATIENCE_SECONDS) and target(*given))
    show(app, (GLIDER, -15, -15), ("block", 5, 5))
    select(app, (-17, -17), (-10, -10))
    app.press("F2", "K")
    app.click((20, -20))
    app.wait_until(lambda: app.document.up_to_date)
    may_begin.set()
    app.settle()
    assert rows(app.window.findChild(CollisionsPage)) == []


def test_an_edit_that_is_still_under_way_is_not_wiped_out_by_a_choice(app):
    show(app, (GLIDER, -15, -15), ("block", 5, 5))
    select(app, (-17, -17), (-10, -10))
    page, may_end = browse(app), threading.Event()
    app.document.edit("Slow", lambda *given: may_end.wait(PATIENCE_SECONDS) and set_cells({(20, -20): 1})(*given))
    page.list.setCurrentIndex(page.outcomes.index(0))
    app.wait_until(lambda: not app.bench.jobs.running)
    may_end.set()
    assert (20, -20) in app.cells()


def test_the_outlook_does_not_keep_reset_waiting_for_a_long_move(app, gate):
    show(app, (GLIDER, -15, -15))
    float_at(app, GLIDER, (0, 0), "P")
    gate.shut = True
    app.document.go_to(1000)
    app.move((5, 5))
    app.canvas.grab()
    app.press("Ctrl+R")
    app.wait_until(lambda: app.document.up_to_date)
    assert app.document.frame.goal == 0
    gate.shut = False


@pytest.mark.parametrize(
    ("rule", "start", "changed", "added"),
    [
        ("WireWorld", "9C!", {(0, 0): 1}, {(20, 0): 3}),
        ("LifeHistory", "D!", {(0, 0): 0}, dict.fromkeys(cells_of("2o$2o!", 20, 0), 1)),
    ],
)
def test_putting_at_the_start_keeps_an_edit_that_only_changed_a_state(app, rule, start, changed, added):
    app.load(f"x = 0, y = 0, rule = {rule}\n{start}")
    app.go_to(4)
    app.document.draw("Draw", changed | added)
    app.document.select(Selection(Rect(20, 0, 2, 2)))
    present = app.state()
    app.command("building.to_start")
    assert app.state() == present and app.notice == "Objects put at generation 0: 1."


def test_putting_at_the_start_offers_no_generation_without_an_edit_that_it_had(app):
    show(app, ("block", 10, -20))
    app.go_to(4)
    app.settle()
    float_at(app, "2o$2o!", (20, -20), "Return")
    app.go_to(20)
    float_at(app, GLIDER, (-5, 10), "Return")
    select(app, (-7, 8), (0, 15))
    app.command("building.to_start")
    assert (app.frame.population, app.frame.gaps) == (13, ((4, 19),))


def test_putting_at_the_start_is_not_refused_because_its_own_frame_is_late(app, monkeypatch):
    show(app, ("block", 10, -20))
    app.go_to(20)
    float_at(app, GLIDER, (-5, 10), "Return")
    select(app, (-7, 8), (0, 15))
    app.settle()
    with monkeypatch.context() as patch:
        patch.setattr(Worker, "_publish", lambda _: None)
        app.command("building.to_start")
        app.wait_until(lambda: not app.bench.jobs.running)
    assert app.frame.keyframes == (0,) and app.notice == "Objects put at generation 0: 1."


def test_a_long_list_of_outcomes_can_be_scrolled_to_its_end(app):
    app.load(rle_of("B-heptomino"), at=(10, 10))
    float_at(app, GLIDER, (-10, -10))
    page = browse(app)
    outcomes = page.outcomes
    assert outcomes.rowCount() < len(outcomes.rows) == len(outcomes.all)
    app.wait_until(lambda: page.list.scrollToBottom() or outcomes.rowCount() == len(outcomes.rows))
    assert [ways.rank for ways in outcomes.rows] == sorted(ways.rank for ways in outcomes.all.values())


def test_snapping_stays_off_at_the_next_launch(launch):
    first = launch()
    first.command("building.snap")
    first.window.close_without_asking()
    app = launch()
    app.load(GLIDER, (-30, -30))
    app.look_at((0, 0))
    float_at(app, rle_of("eater1"), (1, 0))
    assert app.bench.paste.guide.landing is None
    app.command("building.snap")
    app.wait_until(lambda: app.bench.paste.guide.landing)
