import time

from app.model.frames import Motion
from engine.system.work import Resources
from tests.app.driver import GLIDER, cells_of


def draw_during_a_slow_move_back(app, gate):
    app.load(GLIDER)
    app.look_at((0, 0))
    app.go_to(40)
    app.settle()
    gate.shut = True
    app.go_to(4)
    app.wait_until(lambda: app.window.progress.isVisible() and app.document.frame.journey)
    app.click((-5, 0))


def test_reset_then_play_says_what_it_drops_and_offers_to_undo_it(app):
    app.load(GLIDER)
    app.go_to(60)
    app.click((-5, 0))
    app.press("Ctrl+R", "Return")
    app.wait_until(lambda: "dropped your edit at generation 60" in app.notice)
    app.window.banner.buttons[0].click()
    assert (app.frame.keyframes, app.frame.generation, app.notice) == ((0, 60), 0, "")


def test_the_offer_goes_when_the_edits_come_back_by_other_means(app):
    app.load(GLIDER)
    app.go_to(60)
    app.click((-5, 0))
    app.press("Ctrl+R")
    app.draw({(-5, 2), (-5, 4)})
    assert app.frame.keyframes == (0,) and "generation 60" in app.notice
    app.press("Ctrl+Z", "Ctrl+Z")
    assert (app.frame.keyframes, app.notice) == ((0, 60), "")


def test_a_slow_move_back_shows_its_goal_and_an_edit_waits_for_it(app, gate):
    draw_during_a_slow_move_back(app, gate)
    assert app.window.progress.label.text() == "Going back to generation 4…"
    assert app.document.frame.generation == 40 and app.document.unsaved
    veiled = app.colour_of((11, 10))
    gate.shut = False
    assert (app.cells(), app.frame.keyframes) == (cells_of(GLIDER, 1, 1) | {(-5, 0)}, (0, 4))
    assert veiled not in (app.colour_of((2, 1)), app.colour_of((11, 10)))


def test_esc_returns_from_the_move_and_offers_the_edit_that_waited(app, gate):
    draw_during_a_slow_move_back(app, gate)
    app.press("Esc")
    assert (app.cells(), app.frame.generation) == (cells_of(GLIDER, 10, 10), 40)
    assert "has not been done" in app.notice
    app.window.banner.buttons[0].click()
    assert app.cells() == cells_of(GLIDER, 10, 10) | {(-5, 0)}


def test_an_edit_that_is_made_after_all_has_the_selection_that_was_meant(app, gate):
    app.load(GLIDER)
    gate.shut = True
    app.go_to(40)
    app.press("Ctrl+A", "Delete")
    app.wait_until(app.window.progress.isVisible)
    app.press("Esc")
    assert app.frame.population == 5
    app.window.banner.buttons[0].click()
    assert app.frame.population == 0


def test_quitting_does_not_wait_for_a_job_that_waits_for_a_move(app, gate):
    app.load(GLIDER)
    gate.shut = True
    app.go_to(40)
    scene = app.document.read()
    app.bench.jobs.start("Waiting", lambda _: scene.result(30), cancellable=False)
    app.window.close_without_asking()
    assert scene.cancelled()


def test_a_move_that_an_edit_waits_for_holds_up_no_other_tab_and_ends_while_hidden(app, gate):
    draw_during_a_slow_move_back(app, gate)
    first = app.document
    app.press("Ctrl+N")
    app.settle()
    app.click((0, 0))
    assert app.frame.population == 1 and first.editing
    gate.shut = False
    app.wait_until(lambda: first.up_to_date)
    assert (first.frame.keyframes, first.frame.motion) == ((0, 4), Motion.PAUSED)


def test_a_long_edit_shows_its_progress_lets_the_view_move_and_stops_on_esc(app):
    def endless(scene, work):
        while True:
            work.report(0.25)
            time.sleep(0.005)

    app.load(GLIDER)
    app.document.edit("Think", endless)
    app.wait_until(lambda: app.window.progress.isVisible() and app.window.progress.label.text() == "Think…")
    app.look_at((500, 500))
    app.wait_until(lambda: app.document.frame.raster.viewport.area.contains(500, 500))
    assert app.document.frame.editing.fraction == 0.25
    app.press("Esc")
    assert (app.frame.undo_names, app.document.unsaved) == ((), False)


def test_advancing_a_vast_selection_is_refused_within_the_budget(app):
    app.bench.documents.worker.configure(Resources(512 << 20, 1), "auto")
    app.load("x = 50002, y = 50002, rule = B3/S23:T100000,100000\n2o$2o49999$50000b2o$50000b2o!", at=(-25000, -25000))
    app.press("Ctrl+A")
    app.command("select.invert")
    inverted = app.frame.population
    app.press("E")
    assert (app.frame.population, len(app.frame.undo_names)) == (inverted, 1)
    assert "MB" in app.notice
