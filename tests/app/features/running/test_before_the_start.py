"""A reversible rule goes on past its start, in the window."""

from app.model.frames import Motion
from tests.app.features.recovery.test_recovery import quit_window

BALL = "x = 1, y = 1, rule = BBM\no!"


def test_steps_back_go_past_generation_0_and_reset_returns_there(app):
    app.load(BALL)
    app.press("B", "B", "B")
    assert (app.frame.generation, app.cells()) == (-3, {(-3, -3)})
    app.press("Space")
    assert (app.frame.generation, app.cells(), app.frame.beginning) == (-2, {(-2, -2)}, -3)
    app.go_to("-1e30")
    assert app.cells() == {(-(10**30) - 2, -(10**30) - 2)}
    app.press("Ctrl+R")
    assert (app.frame.generation, app.cells(), app.document.unsaved) == (0, {(0, 0)}, False)


def test_play_goes_backwards_through_the_start_and_forwards_again(app):
    app.load(BALL)
    app.press("Space", "Shift+B")
    app.wait_until(lambda: app.document.frame.generation < -3)
    assert app.document.motion is Motion.REWINDING
    app.press("Esc", "Return")
    app.wait_until(lambda: app.document.frame.generation > 0)
    app.press("Esc")
    assert app.cells() == {(app.frame.generation, app.frame.generation)}
    assert app.frame.keyframes == (0,) and not app.frame.dropped


def test_a_bounded_plane_stops_at_its_start(app):
    app.load(BALL.replace("BBM", "BBM:P8,8"))
    app.press("Space", "B", "B")
    assert app.frame.generation == 0


def test_a_tab_comes_back_before_its_start(launch):
    app = launch()
    app.load(BALL)
    app.click((6, 0))
    app.go_to("-5")
    cells = app.cells()
    quit_window(app)
    app = launch()
    assert (app.frame.generation, app.frame.start, app.cells()) == (-5, 0, cells)
