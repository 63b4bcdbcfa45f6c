"""A script's timed pastes are part of the run, however the window comes to a generation."""

import pytest

from app.features.comments.page import CommentsPage
from app.features.comparing.pane import Pane
from app.model.frames import Motion
from app.model.speed import Speed
from engine.shows import running
from engine.system.work import Work
from tests.app.features.inspection.test_pages import graph
from tests.app.features.recovery.test_recovery import quit_window
from tests.engine.formats.helpers import read

POST = "#C [[ PASTET EVERY 20 10 50 PASTEDELTA 9 0 PASTE RANDCELLS 5 5 RANDSEED a ]]\nx = 0, y = 0\n!"


def expected(generation, post=POST):
    return running.advance(read(post).state, generation, Work.alone()).pattern


def go_to(app, generation):
    app.go_to(generation)
    app.settle()
    return app.state().pattern


def test_every_way_to_a_generation_gives_the_same_cells(app):
    app.load(POST)
    for generation in (10, 9, 5000, 51, 30, 49):
        assert go_to(app, generation) == expected(generation)
    go_to(app, 31)
    for keys, generation in (("B", 30), ("B", 29), ("Space", 30), ("Ctrl+R", 0), ("Ctrl+Z", 30)):
        app.press(keys)
        app.settle()
        assert (app.frame.generation, app.state().pattern) == (generation, expected(generation))


def test_a_stepper_from_after_the_last_paste_is_not_used_for_going_back(app):
    app.bench.documents.open(read(POST).state, "test")
    go_to(app, 100)
    app.bench.documents.new()
    app.press("Ctrl+W")
    go_to(app, 10**6)
    assert go_to(app, 45) == expected(45)


def test_saving_between_pastes_keeps_the_future(app, tmp_path):
    app.load(POST)
    go_to(app, 30)
    app.look_at((0, 0))
    app.draw([(-20, -20)])
    app.save_as(path := tmp_path / "a.rle")
    assert running.advance(read(path).state, 40, Work.alone()).pattern == go_to(app, 70)


def test_a_tab_that_comes_back_keeps_its_past_and_its_future(launch):
    app = launch()
    app.load(POST)
    go_to(app, 35)
    quit_window(app)
    app = launch()
    app.wait_until(lambda: app.document.frame.generation == 35)
    assert (go_to(app, 60), go_to(app, 12)) == (expected(60), expected(12))


def test_editing_the_script_changes_the_run_so_far_and_undo_takes_that_back(app):
    app.load(POST)
    go_to(app, 60)
    other = POST.replace("EVERY 20", "EVERY 15")
    app.document.set_comments(read(other).state.comments)
    app.settle()
    assert (app.frame.generation, app.state().pattern) == (60, expected(60, other))
    app.press("Ctrl+Z")
    app.settle()
    assert app.state().pattern == expected(60)


@pytest.mark.parametrize(("generation", "cells"), [(0, {(5, 6), (6, 6)}), (3, set())])
def test_a_first_paste_that_is_typed_is_made_when_the_typing_ends(app, generation, cells):
    go_to(app, generation)
    app.focus_canvas()
    app.command("edit.comments")
    page = app.window.findChild(CommentsPage)
    app.wait_until(page.hasFocus, 10)
    for text in ("[[ PASTE 2o! ", "5 6 ]]"):
        page.insertPlainText(text)
        app.settle()
    app.focus_canvas()
    app.settle()
    assert {cell[:2] for cell in app.state().pattern.cells()} == cells
    assert ("was not made" in app.notice) == (not cells)


@pytest.mark.parametrize("speed", [Speed(1, 1000), Speed(7), Speed(2**20)])
def test_a_run_ends_only_at_the_death_after_the_last_paste(app, speed):
    app.load("#C [[ PASTET 40 50 PASTE obo$bo! ]]\nx = 1, y = 1\no!")
    app.document.set_speed(speed)
    app.press("Return")
    app.wait_until(lambda: app.document.frame.generation and app.document.motion is Motion.PAUSED)
    app.settle()
    assert app.notice == "All the cells have died, at generation 92."


def test_nothing_has_settled_before_the_last_paste(app):
    app.load("#C [[ PASTET 500 PASTE 2o$o! 9 9 ]]\nx = 2, y = 2\n2o$2o!")
    app.command("run.settle")
    app.wait_until(lambda: app.notice)
    assert app.notice == "It settles at generation 501, with 8 cells."
    app.load("#C [[ PASTET EVERY 500 500 PASTE o! 9 9 ]]\nx = 2, y = 2\n2o$2o!")
    app.command("run.settle")
    app.wait_until(lambda: "never stops" in app.notice)


def test_the_graph_and_the_compared_tab_have_the_pastes(app):
    app.load(POST)
    go_to(app, 40)
    samples = graph(app, 41).chart.samples
    assert [sample.population for sample in samples] == [expected(time).population for time in range(41)]
    app.press("Ctrl+Shift+K")
    app.settle()
    app.press("Ctrl+B")
    go_to(app, 55)
    app.wait_until(lambda: app.window.findChild(Pane).caption.endswith(f"55, population {expected(55).population}"))
