import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from app.features.shows.players import Players
from app.model.frames import Motion
from app.model.speed import DEFAULT_SPEED, Speed
from app.runtime.preparation import Preparation
from engine.appearance.schemes import THEMES
from tests.app.driver import GLIDER, MIDDLE, cells_of
from tests.app.features.library.steps import click_row, list_folder, open_library
from tests.app.features.recovery.test_recovery import quit_window
from tests.app.features.shows.steps import card, middle, open_show, player, wait_for_loops, watch

TOUR = 'X 0 Y 0 ZOOM 16 "Start" T 20 X 40 Y 8 ZOOM 4 "Out" T 40 X 0 Y -8 GPS 30 "Back"'
POST = f'#C [[ AUTOSTART THEME Book ZOOM 8 T 12 ZOOM 2 "Far" STOP 12 ]]\nx = 3, y = 3, rule = B3/S23\n{GLIDER}'


def background(app):
    return app.canvas.appearances.current.paper.background


def test_a_view_and_a_speed_are_no_show(app):
    open_show(app, "X 5 Y -2 ZOOM 6 STEP 30")
    assert (middle(app), app.document.speed) == ((5, -2), Speed(30))
    assert app.document.camera.cell_size == 6 * app.canvas.height() // 560
    app.press("Left")
    assert (card(app).isVisible(), app.notice) == (False, "")
    app.press("Shift+Return")
    assert middle(app) == (5, -2)
    app.press("Ctrl+N")
    assert (app.document.speed, app.bench.timeline_marks.shown) == (DEFAULT_SPEED, [])


def test_the_camera_the_caption_and_the_speed_agree_with_any_move_in_time(app):
    open_show(app, TOUR)
    assert (middle(app), player(app).caption, card(app).isVisible()) == ((0, 0), "Start", False)
    app.go_to(30)
    assert (middle(app), player(app).caption, app.document.speed) == ((20, 0), "Back", Speed(1, 30))
    app.go_to(11)
    app.press("B")
    assert (middle(app), player(app).caption, app.document.speed) == ((20, 4), "Out", Speed(1, 60))
    app.press("Ctrl+R")
    assert (middle(app), player(app).caption) == ((0, 0), "Start")


def test_a_run_stops_once_at_its_stop(app):
    open_show(app, "AUTOSTART STARTFROM 5 STEP 16 STOP 30")
    assert app.frame.generation == 30
    app.press("Return")
    app.wait_until(lambda: app.document.frame.generation > 30)
    app.command("show.restart")
    assert app.frame.generation == 30


def test_it_opens_at_the_generation_that_it_asks_for(app):
    open_show(app, "STARTFROM 8 TRACK 1/4 1/4 X 0 Y 0")
    assert (middle(app), app.cells(), app.document.unsaved) == ((2, 2), cells_of(GLIDER, 2, 2), False)


def test_a_pause_holds_the_cells_while_the_camera_moves(app):
    open_show(app, 'AUTOSTART X 0 T 4 PAUSE 0.1 X 10 "Short" PAUSE 1000 X 100000 "Long"')
    app.wait_until(lambda: player(app).caption == "Long" and app.document.camera.x > 10)
    assert (app.document.frame.generation, app.document.motion) == (4, Motion.PLAYING)
    app.press("Return")
    assert (middle(app)[0] > 10, player(app).caption) == (True, "Long")
    app.go_to(4)
    assert middle(app)[0] == 0


def test_a_slow_run_moves_the_camera_between_generations(app):
    open_show(app, "AUTOSTART GPS 1 X 0 TRACK 1 0")
    app.wait_until(lambda: 0 < app.document.camera.x - app.document.frame.generation < 1)


def test_a_leaping_camera_is_shown_the_cells_where_it_lands(app):
    open_show(app, "ZOOM 32 STEP 64 X 0 Y 0 TRACK 1/4 1/4 STOP 640")
    app.settle()
    document = app.document
    seen = watch(app, lambda: document.frame.raster.viewport.area.contains(*(document.frame.generation // 4,) * 2))
    app.press("Return")
    assert (middle(app), all(seen)) == ((160, 160), True)


@pytest.mark.parametrize(("script", "shows_start"), [("AUTOFIT", False), ("AUTOFIT HISTORYFIT", True)])
def test_it_keeps_the_pattern_fitted(app, script, shows_start):
    open_show(app, f"{script} AUTOSTART STEP 50 STOP 400")
    middle(app)
    visible = app.document.camera.visible
    assert (visible.covers(app.frame.bounds), visible.contains(0, 0)) == (True, shows_start)
    app.press("Ctrl+R")
    assert middle(app) == (1.5, 1.5)


@pytest.mark.parametrize(
    "take",
    [
        lambda app: app.drag(QPointF(200, 200), QPointF(230, 200), button=MIDDLE),
        lambda app: app.wheel(QPointF(200, 200), 1),
        lambda app: app.press("F"),
        lambda app: app.click((-5, -5)),
    ],
)
def test_the_user_takes_the_camera_and_one_click_resumes_the_show(app, take):
    open_show(app, f"{TOUR} STOP 40")
    app.settle()
    take(app)
    taken = middle(app)
    app.go_to(30)
    assert middle(app) == taken
    app.click_on(app.button("show.resume"))
    assert (middle(app), app.frame.generation, card(app).isVisible()) == ((0, -8), 40, False)


def test_an_edit_ends_a_loop_and_a_resumed_loop_keeps_it(app):
    open_show(app, "AUTOSTART ZOOM 8 TRACKLOOP 8 1/4 1/4")
    assert max(wait_for_loops(app, 2)) <= 8
    app.press("Return")
    app.go_to(4)
    app.settle()
    app.draw(block := cells_of("2o$2o!", -9, 0))
    app.press("Return")
    app.wait_until(lambda: app.document.frame.generation > 10)
    app.press("Ctrl+R", "Shift+Return")
    wait_for_loops(app, 2)
    app.press("Return")
    app.go_to(8)
    assert (app.cells(), app.frame.dropped) == (block | cells_of(GLIDER, 2, 2), None)


def test_a_show_goes_on_after_its_cells_have_died(app):
    open_show(app, 'AUTOSTART STEP 2 T 20 "Gone" STOP 20', "o!")
    assert (app.frame.generation, app.notice) == (20, "")


def test_points_of_interest_are_stepped_through(app):
    open_show(app, 'Y 3 POI X 10 "One" POI INITIAL X 20 "Two" POIT 8 POI X 30 GPS 5 POIRESET POIPLAY')
    assert (middle(app), app.frame.generation, card(app).place.text()) == ((20, 3), 8, "2 of 3")
    app.click_on(app.button("show.previous_point"))
    assert (middle(app), player(app).caption) == ((10, 3), "One")
    app.press("PgUp")
    app.wait_until(lambda: app.document.camera.x == 30 and app.document.frame.generation != 8)
    assert (app.document.motion, app.document.speed) == (Motion.PLAYING, Speed(1, 5))


def test_a_caption_is_painted_with_its_fields_filled_in(app):
    def picture(caption):
        open_show(app, f'"{caption}"')
        app.settle()
        return app.canvas.grab().toImage()

    assert picture("#N has #P") == picture("Walker has 5") != picture("Walker has 6 " * 1000)


def test_a_look_is_for_its_tab_alone_and_follows_the_waypoints(app):
    usual = background(app), app.canvas.grid.shown
    open_show(app, "THEME Book GRID OFF T 10 T 20 THEME Mono")
    assert (background(app), app.canvas.grid.shown) == (0xFFFFFF, False)
    app.go_to(11)
    app.settle()
    assert background(app) == THEMES["mono"].background
    app.press("Ctrl+N")
    assert (background(app), app.canvas.grid.shown) == usual


def test_what_was_not_run_is_said_once_after_any_other_notice(app):
    app.window.findChild(Players).opened.connect(lambda _: app.bench.notices.show("Something else."))
    open_show(app, "STARS ANGLE 30 ZOOM 0 STARS")
    assert app.notice == "Something else."
    app.settle()
    app.press("Esc")
    assert "not run: ANGLE, STARS." in app.notice
    assert "“ZOOM 0”" in app.notice
    app.settle()
    app.press("Esc", "Space", "Ctrl+R")
    assert app.notice == ""


@pytest.mark.parametrize("way", ["file", "clipboard", "library", "presentation", "first launch"])
def test_a_post_plays_however_it_is_opened(app, tmp_path, monkeypatch, way):
    (folder := tmp_path / "posts").mkdir()
    (folder / "post.rle").write_text(POST)
    opened = []
    app.window.findChild(Players).opened.connect(opened.append)
    if way == "first launch":
        monkeypatch.setattr(Preparation, "can_run", False)
    if way == "clipboard":
        QApplication.clipboard().setText(f"[code]{POST}[/code]")
        app.command("file.clipboard")
    elif way in ("library", "presentation"):
        open_library(app)
        page = list_folder(app, folder)
        click_row(app, page, page.list.items[0].name) if way == "library" else app.command("present.shelf")
    else:
        app.bench.files.open(folder / "post.rle")
    app.wait_until(lambda: opened)
    assert (app.frame.generation, player(app).caption, background(app)) == (12, "Far", 0xFFFFFF)
    assert app.document.camera.cell_size == 2 * min(app.canvas.width(), app.canvas.height()) // 560


@pytest.mark.parametrize("is_panned", [False, True])
def test_after_a_restart_it_is_as_it_was_left(launch, tmp_path, is_panned):
    app = launch()
    (tmp_path / "post.rle").write_text(POST)
    app.open(tmp_path / "post.rle")
    app.go_to(6)
    if is_panned:
        app.press("Left")
    left = middle(app)
    quit_window(app)
    app = launch()
    assert (middle(app), app.frame.generation, background(app)) == (left, 6, 0xFFFFFF)
    assert (app.document.steering.is_directed, card(app).isVisible()) == (not is_panned, is_panned)
    app.press("Return")
    assert app.frame.generation == 12


def test_a_waypoint_beyond_any_float_is_a_mark_like_another(app):
    open_show(app, f"AUTOSTART X 0 T {10**400} X {10**400} STOP 3")
    app.window.grab()
    assert (middle(app)[0], app.bench.timeline_marks.shown[-1].generation) == (0, 10**400)


def test_each_round_of_a_loop_makes_the_pastes_afresh(app):
    open_show(app, "AUTOSTART PASTET 3 PASTEMODE XOR PASTE 2o$2o! 20 0 LOOP 6")
    counts = watch(app, lambda: (app.document.frame.counted_at >= 3, app.document.frame.population))
    wait_for_loops(app, 3)
    assert set(counts) == {(False, 5), (True, 9)}
