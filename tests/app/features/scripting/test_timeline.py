"""A script leaves a timeline of what happened, and what it replaces can be had back."""

from PySide6.QtWidgets import QMessageBox

from engine.scripting.model.past import ALL_KEPT
from tests.app.driver import GLIDER, cells_of
from tests.app.features.files.steps import Button, choose, reply, tab_names
from tests.app.features.recovery.test_lost_work import closed_names
from tests.app.features.recovery.test_recovery import quit_window, wait_until_kept
from tests.app.features.scripting.helpers import enter, finish, open_console


def populations(app, *generations):
    return [app.document.go_to(generation) or app.frame.population for generation in generations]


def test_an_edit_in_the_middle_of_a_script_is_on_the_timeline(app, start):
    app.load(GLIDER)
    start("g.run(8)\ng.putcells(g.parse('2o$2o!'), -20, 0)\ng.run(100)")
    finish(app)
    assert (app.frame.generation, app.frame.population, app.frame.keyframes) == (108, 9, (0, 8))
    app.press("B")
    assert (app.frame.generation, app.frame.population) == (107, 9)
    assert populations(app, 8, 7) == [9, 5]


def test_a_script_that_only_looks_ahead_changes_nothing(app, start):
    app.load(GLIDER)
    app.go_to(8)
    app.draw({(-5, 0)})
    revision = app.frame.revision
    start("g.run(50)\ng.setcell(-9, 0, 1)\ng.update()\ng.reset()")
    finish(app)
    assert (app.frame.generation, app.frame.keyframes, app.frame.revision, app.notice) == (0, (0, 8), revision, "")


def test_past_the_latest_edits_of_a_script_the_timeline_has_a_gap_which_survives_a_restart(launch, app, start):
    app.load("2o$2o!")
    last = 2 * (ALL_KEPT.edits + 10)
    start(f"for i in range({last // 2}):\n    g.run(2)\n    g.putcells(g.parse('2o$2o!'), 4 + 4 * i, 0)")
    finish(app)
    quit_window(app)
    app = launch()
    assert (app.frame.gaps, len(app.frame.keyframes)) == (((2, 21),), 1 + ALL_KEPT.edits)
    assert populations(app, last, last - 1, 23, 22) == [4 * (1 + each // 2) for each in (last, last - 1, 23, 22)]
    app.press("B")
    assert (app.frame.generation, app.frame.population) == (1, 4) and "2 to 21 cannot be replayed" in app.notice
    app.go_to(10)
    assert "cannot be replayed" in app.dialog().message.text()


def test_the_console_cannot_say_how_a_later_universe_came_about(app):
    app.load(GLIDER)
    app.press("Space")
    enter(app, open_console(app), "universe = universe.rotated().advance(100)")
    assert (app.frame.keyframes, app.frame.gaps) == ((0, 101), ((2, 100),))


def test_what_a_script_wipes_out_is_among_the_closed_tabs_after_a_restart(launch, app, start):
    app.draw(cells_of(GLIDER))
    start("g.new('other')\ng.setcell(5, 5, 1)")
    finish(app)
    app.press("Ctrl+Z")
    assert (app.cells(), tab_names(app)) == (cells_of(GLIDER), ["Untitled"])
    app.press("Ctrl+Y")
    quit_window(app)
    app = launch()
    assert (tab_names(app), app.cells()) == (["other"], {(5, 5)})
    app.press("Ctrl+Shift+T")
    assert (app.cells(), app.document.name, app.document.unsaved) == (cells_of(GLIDER), "Untitled (earlier)", True)


def test_a_script_that_closes_many_tabs_asks_about_one_at_a_time(app, start):
    for name in "abcdef":
        app.load(GLIDER, name=name)
        if name != "c":
            app.click((9, 9))
    start("g.setlayer(5)\nfor _ in range(5): g.dellayer()")
    app.dialog(QMessageBox)
    assert (len(app.window.findChildren(QMessageBox)), sorted(tab_names(app))) == (1, list("abdef"))
    reply(app, Button.Discard)
    choose(app, "Discard all")
    app.wait_until(lambda: tab_names(app) == ["a"])


def test_a_refused_run_does_not_move_the_start(app, start):
    app.load(GLIDER)
    start("""
        g.setstep(2000)
        try:
            g.step()
        except RuntimeError:
            g.putcells(g.parse('2o$2o!'), -20, 0)
        g.run(4); g.reset(); g.run(10)
        """)
    finish(app)
    assert populations(app, 10, 9, 0) == [9, 9, 9]


def test_only_a_script_that_replaces_most_of_a_drawing_puts_it_among_the_closed_tabs(app):
    app.draw(cells_of(GLIDER))
    console = open_console(app)
    for x in range(3):
        enter(app, console, f"g.setcell({x}, 9, 1)")
    wait_until_kept(app)
    assert closed_names() == []
    enter(app, console, "universe = glidery.loads('9o!').moved(50, 0)")
    wait_until_kept(app)
    assert closed_names() == ["Untitled (earlier)"]


def test_a_script_runs_from_before_the_start(app, start):
    app.load("x = 1, y = 1, rule = BBM\no!")
    app.go_to("-5")
    start("g.run(2)\ng.setcell(20, 0, 1)")
    finish(app)
    assert (app.frame.keyframes, app.cells()) == ((-5, -3), {(-3, -3), (20, 0)})
