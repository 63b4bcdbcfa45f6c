import pytest
from PySide6.QtCore import QPointF

from app.features.running import forecast
from app.model.frames import Motion
from app.model.speed import SPEEDS, Speed
from engine.system.work import Work
from tests.app.driver import GLIDER, GUN, cells_of
from tests.engine.formats.helpers import read

DIEHARD = "6bo$2o$bo3b3o!"
R_PENTOMINO = "b2o$2o$bo!"
DIED = "All the cells have died, at generation {}."


def play(app, speed):
    app.document.set_speed(speed)
    app.press("Return")


def run_past(app, generation):
    app.wait_until(lambda: app.document.frame.generation > generation or app.document.motion is Motion.PAUSED)
    assert app.document.motion is Motion.PLAYING


@pytest.mark.parametrize("rule", ["B3/S23", "LifeHistory", "B3/S23:T64,64"])
@pytest.mark.parametrize("speed", [Speed(1, 1000), Speed(7), Speed(130), Speed(2**32), SPEEDS[-1]])
def test_play_pauses_at_the_very_generation_in_which_all_dies(app, rule, speed):
    app.load(f"x = 8, y = 3, rule = {rule}\n{DIEHARD}")
    play(app, speed)
    assert (app.frame.generation, app.frame.end, app.frame.undo_names) == (130, 130, ("Run",))
    assert app.notice == DIED.format(130)
    app.press("B")
    assert app.frame.generation == 129 and app.notice == ""
    assert sum(state % 2 for _, _, state in app.state().pattern.cells()) == 2


def test_the_offer_brings_back_the_last_drawing(app):
    app.draw(cells_of("2o!"))
    app.go_to(10)
    app.settle()
    app.draw(cells_of(DIEHARD))
    play(app, Speed(64))
    assert (app.frame.generation, app.notice) == (140, DIED.format(140))
    app.click_on(app.window.banner.buttons[0])
    assert (app.cells(), app.frame.generation, app.notice) == (cells_of(DIEHARD), 10, "")


def test_a_run_on_an_empty_grid_goes_on_whatever_is_drawn_into_it(app):
    play(app, Speed(1))
    run_past(app, 2)
    app.click((0, 0))
    app.wait_until(lambda: len(app.document.frame.keyframes) == 2)
    run_past(app, app.document.frame.keyframes[-1] + 10)
    assert app.notice == ""


@pytest.mark.parametrize("tool", ["tool.pencil", "tool.line"])
def test_it_does_not_pause_in_the_middle_of_a_stroke(app, tool):
    app.load("o!")
    app.command(tool)
    app.hold(QPointF(50, 50))
    play(app, Speed(1))
    run_past(app, 20)
    app.release(QPointF(50, 50))
    assert app.frame.generation == app.frame.keyframes[-1] + 1
    assert app.notice == DIED.format(app.frame.generation)


@pytest.mark.parametrize("rule", ["B0/S", "B0/S8", "B0/S:T8,8"])
def test_nothing_dies_where_empty_space_comes_alive(app, rule):
    app.load(f"x = 1, y = 1, rule = {rule}\no!")
    play(app, Speed(1))
    run_past(app, 12)


def test_it_says_once_that_it_has_settled_and_plays_on(app):
    said = []
    app.bench.notices.changed.connect(lambda: said.append(app.notice))
    app.load(R_PENTOMINO)
    play(app, Speed(32))
    app.wait_until(lambda: app.notice)
    assert app.notice == "It has settled: since generation 1,103 it only repeats itself."
    assert app.document.frame.generation >= 1103
    app.press("Ctrl+R", "Return")
    app.wait_until(lambda: app.document.up_to_date)
    run_past(app, 1200)
    assert len(list(filter(None, said))) == 1


@pytest.mark.parametrize("rle", [GLIDER, GUN, DIEHARD, "3o!"])
def test_settling_is_no_news_of_what_was_periodic_or_grows_or_dies(rle):
    assert forecast.settling_generation(read(rle).state, Work.alone(), lambda: 10**9) is None
