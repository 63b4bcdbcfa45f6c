from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.model.speed import DEFAULT_SPEED
from engine.shows.show import show_in
from tests.app.driver import GLIDER, LEFT, RIGHT
from tests.app.features.files.steps import choose
from tests.app.features.shows.steps import middle, open_show, player


def write_caption(app, text):
    dialog = app.dialog()
    dialog.field.setPlainText(text)
    dialog.accept()
    app.settle()


def add_waypoint(app, generation, place, zoom, caption):
    app.go_to(generation)
    app.settle()
    app.look_at(place, zoom)
    app.press("Shift+K")
    write_caption(app, caption)


def click_mark(app, generation, button=LEFT):
    timeline = app.window.run_bar.timeline
    (mark,) = [each for each in app.bench.timeline_marks.shown if each.generation == generation]
    QTest.mouseClick(timeline, button, pos=timeline.place_of(mark).toPoint())


def choose_at_mark(app, generation, title):
    click_mark(app, generation, RIGHT)
    menu = QApplication.activePopupWidget()
    (action,) = [each for each in menu.actions() if each.text() == title]
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())


def waypoints(app):
    return [(each.generation, each.caption) for each in show_in(app.frame.comments).waypoints]


def test_a_show_is_made_saved_and_played_with_no_script_typed(app, tmp_path):
    app.load(GLIDER)
    add_waypoint(app, 0, (1, 1), 5, "")
    add_waypoint(app, 40, (30, 12), 2, "Far\nand\naway")
    add_waypoint(app, 8, (-7, 3), 3, "<b>Near</b> ]] LOOP 2")
    assert (app.document.unsaved, app.frame.undo_names[0]) == (True, "Add waypoint")
    app.press("Ctrl+Shift+S")
    choose(app, "Save what I made")
    app.answer(tmp_path / "show.rle")
    app.settle()
    app.command("file.close")
    app.open(tmp_path / "show.rle")
    corner = app.frame.bounds
    assert (app.document.camera.cell_size, app.document.speed, app.notice) == (32, DEFAULT_SPEED, "")
    click_mark(app, 40)
    assert middle(app) == (corner.x + 30, corner.y + 12)
    assert (app.document.camera.cell_size, player(app).caption) == (4, "Far\nand away")
    app.command("show.previous_waypoint")
    assert (middle(app), player(app).caption) == ((corner.x - 7, corner.y + 3), "<b>Near</b> ]] LOOP 2")


def test_each_change_of_a_waypoint_is_one_undo_step(app):
    open_show(app, 'X 0 T 20 X 20 "One" T 40 X 40 "Two"')
    app.settle()
    choose_at_mark(app, 20, "Change the caption…")
    write_caption(app, "First")
    choose_at_mark(app, 20, "Move the waypoint…")
    app.answer(40)
    assert not app.dialog().ok.isEnabled()
    app.answer(30)
    app.settle()
    choose_at_mark(app, 40, "Remove the waypoint")
    assert (waypoints(app), app.document.unsaved) == ([(30, "First")], True)
    assert app.frame.undo_names == ("Remove waypoint", "Move waypoint", "Change caption")
    app.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (waypoints(app), app.document.unsaved) == ([(20, "One"), (40, "Two")], False)
    assert [mark.generation for mark in app.bench.timeline_marks.shown] == [0, 20, 40]


def test_the_commands_reach_pauses_and_leave_the_openings_theme(app):
    open_show(app, 'THEME Book X 0 T 5 X 5 PAUSE 1/3 X 9 "Look" PAUSE 1 X 12 T 9')
    app.settle()
    app.command("show.remove_waypoint")
    for place in (5, 9):
        app.settle()
        app.command("show.next_waypoint")
        assert middle(app)[0] == place
    assert not app.bench.actions["show.move_waypoint"].available
    app.command("show.remove_waypoint")
    assert app.frame.comments[1] == "[[ THEME Book T 5 X 5 PAUSE 1 X 12 T 9 ]]"
