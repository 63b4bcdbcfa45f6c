import subprocess
import sys
import time

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QApplication, QComboBox, QSpinBox

from app.runtime import preparation
from app.widgets.theme import Mode
from engine import warmup
from engine.appearance.schemes import FIRST_SCHEME, SCHEMES
from engine.rules import parse_rule
from engine.system.children import start_child
from tests.app.driver import GLIDER, GUN, MIDDLE, cells_of
from tests.conftest import PROJECT


def test_the_window_is_built_without_numba():
    script = (
        "import sys; from PySide6.QtWidgets import QApplication; from app.window import Window;"
        "application = QApplication(); window = Window(); window.show(); application.processEvents();"
        "print('numba' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", script], cwd=PROJECT, capture_output=True, text=True, check=True)
    assert result.stdout.strip() == "False"


def test_a_first_launch_prepares_in_children_and_keeps_what_is_drawn_meanwhile(launch, monkeypatch):
    children = []

    def start_held_child(_module, *lane, stdout):
        script = f"input(); print('editing', flush=True); input(); print(*{lane!r}, sep='\\n')"
        children.append(subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        return children[-1]

    def let_children_go_on():
        for child in children:
            child.stdin.write(b"\n")
            child.stdin.flush()

    monkeypatch.setattr(preparation.warmup, "is_warm", lambda *_: False)
    monkeypatch.setattr(preparation, "start_child", start_held_child)
    app = launch(settle=False)
    app.draw(cells_of(GLIDER))
    app.press(*["Space"] * 4)
    app.wait_until(app.window.progress.isVisible)
    assert "Getting ready" in app.window.progress.label.text()
    assert app.shows_alive((1, 0))
    let_children_go_on()
    assert (app.cells(), app.frame.engine) == (cells_of(GLIDER, 1, 1), "lists")
    let_children_go_on()
    app.wait_until(app.bench.preparation.is_ready)
    app.press(*["Space"] * 4)
    assert (app.cells(), app.frame.engine) == (cells_of(GLIDER, 2, 2), "tiles")


def test_a_real_child_reports_its_stages():
    with start_child(warmup.MODULE, "editing", stdout=subprocess.PIPE) as child:
        assert child.stdout.read().split() == [b"editing"]


def test_controls_have_names_and_tooltips_and_all_fits_a_small_screen(app):
    bars = [app.window.tab_row, app.window.run_bar, app.bench.tool_strip, app.bench.options]
    kinds = (QAbstractButton, QAbstractSlider, QComboBox, QSpinBox)
    for command in [command.id for command in app.bench.actions if command.id.startswith("tool.")]:
        app.command(command)
        for control in (each for bar in bars for kind in kinds for each in bar.findChildren(kind) if each.isVisible()):
            assert control.accessibleName() and control.toolTip(), control
    app.bench.library.show()
    app.bench.inspector.show()
    app.bench.paste.float_state(app.state())
    least = app.window.minimumSizeHint()
    assert least.width() <= 1280 and least.height() <= 680


def test_no_two_commands_of_one_priority_share_a_key(app):
    keys = [(QKeySequence(key).toString(), command.priority) for command in app.bench.actions for key in command.keys]
    assert all(key for key, _ in keys)
    assert [key for key in keys if keys.count(key) > 1] == []


def test_plain_keys_act_away_from_the_canvas_which_a_click_on_a_bar_refocuses(app):
    app.press("F6")
    assert not app.canvas.hasFocus()
    app.press("L", on=QApplication.focusWidget())
    assert not app.canvas.grid.shown and not app.canvas.hasFocus()
    run_bar = app.window.run_bar
    QTest.mouseClick(
        app.window.windowHandle(),
        Qt.MouseButton.LeftButton,
        pos=run_bar.speed.mapTo(app.window, run_bar.speed.rect().center()),
    )
    assert app.canvas.hasFocus()


def test_keys_can_be_rebound(app):
    app.bench.actions.rebind("run.one", ["J"])
    app.press("Space", "J")
    assert app.frame.generation == 1


def test_the_view_follows_the_hand_before_any_frame_comes(app):
    app.load(GLIDER)
    start = app.position_of((1, 0))
    app.drag(start, start + QPointF(100, 50), button=MIDDLE)
    assert app.position_of((1, 0)) == start + QPointF(100, 50)
    assert app.shows_alive((1, 0))
    assert not app.shows_alive((0, 0))


def test_far_out_a_lone_cell_shows_and_dragging_pans(app):
    app.load("o!")
    app.look_at((0, 0), zoom=-1000)
    assert app.status("generation") and app.frame.raster.pixels.any()
    image, middle = app.canvas.grab().toImage(), app.canvas.rect().center()
    near = {image.pixel(middle.x() + dx, middle.y() + dy) for dx in range(-3, 4) for dy in range(-3, 4)}
    assert len(near) == 2
    app.drag(QPointF(100, 100), QPointF(110, 100))
    assert app.document.camera.x == -10 * 2**1000
    assert app.cells() == {(0, 0)}


def test_keep_fitting_follows_the_pattern_until_the_view_is_moved(app):
    app.load(GUN)
    app.press("T")
    app.go_to(2000)
    app.settle()
    app.press("F")
    app.settle()
    app.go_to(9000)
    assert app.frame.bounds == app.document.camera.visible.intersection(app.frame.bounds)
    app.press("Left")
    assert not app.document.steering.keeps_fitting


def test_a_huge_number_is_shortened_and_a_click_copies_it(app):
    app.load(f"#CXRLE Gen={2**100}\nx = 2, y = 2\n2o$2o!")
    assert app.status("generation") == "Generation 1.267e30"
    app.window.status_line.fields["generation"].click()
    assert QGuiApplication.clipboard().text() == str(2**100)


def test_the_canvas_keeps_its_size_when_a_field_of_the_status_line_appears(app):
    app.load(GLIDER)
    heights = []
    app.canvas.resized.connect(lambda: heights.append(app.canvas.height()))
    app.press("Space")
    app.move((1, 1))
    app.wait_until(lambda: app.status("cursor"))
    assert heights == []


def test_a_bounded_grid_shows_its_edge_and_holds_edits_in(app):
    app.document.change_rule(parse_rule("B3/S23:T10,10"))
    app.settle()
    app.drag((3, 0), (8, 0))
    assert app.cells() == {(3, 0), (4, 0)}
    assert app.colour_of((7, 3)) != app.colour_of((2, 3))


def test_the_dark_theme_reaches_the_canvas(app):
    app.bench.theme.set_mode(Mode.DARK)
    assert app.colour_of((3, 3)) == QColor(SCHEMES[FIRST_SCHEME].dark.background)


def test_a_new_soup_keeps_the_rule(app):
    app.document.change_rule(parse_rule("B36/S23:T64,64"))
    app.settle()
    app.command("file.soup")
    assert str(app.frame.rule) == "B36/S23:T64,64"
    assert 1200 < app.frame.population < 1800


@pytest.mark.parametrize("zoom", [3, 6])
def test_grid_lines_run_along_the_top_and_left_of_cells(app, zoom):
    app.look_at((2**70 + 3, -17), zoom)
    app.settle()
    image, blank = app.canvas.grab().toImage(), QColor(app.bench.theme.colours.canvas)
    x, y = map(round, app.document.camera.to_screen(2**70 + 4, -16))
    assert [image.pixelColor(x + step, y + 2) != blank for step in (-1, 0, 1)] == [False, True, False]
    assert [image.pixelColor(x + 2, y + step) != blank for step in (-1, 0, 1)] == [False, True, False]


def test_esc_away_from_the_canvas_cancels_the_work_in_progress_and_comes_back(app):
    def work(job):
        while not job.interrupt.requested:
            time.sleep(0.01)

    app.bench.jobs.start("Waiting", work)
    app.wait_until(app.window.progress.isVisible)
    app.window.run_bar.speed.setFocus()
    app.press("Esc", on=app.window.run_bar.speed)
    assert app.canvas.hasFocus()
    app.wait_until(lambda: not app.bench.jobs.running)


def test_the_list_of_tabs_is_offered_only_while_they_are_crowded(app):
    button, documents = app.window.tab_row.list_button, app.bench.documents
    extra = [documents.new() for _ in range(12)]
    app.wait_until(button.isVisible)
    for document in extra:
        documents.close(document)
    app.wait_until(button.isHidden)


def test_the_focus_goes_first_to_what_a_banner_offers(app):
    taken = []
    app.bench.notices.show("Well?", offers=[("Yes", lambda: taken.append(True))])
    app.press("F6")
    app.press("Space", on=QApplication.focusWidget())
    assert taken


def test_a_seldom_used_tool_has_a_button_only_while_it_is_chosen(app):
    button = app.window.findChild(QAbstractButton, "tool.ruler")
    assert not button.isVisible()
    app.press("F7")
    assert button.isVisible() and button.isChecked()


def test_esc_closes_the_palette(app):
    app.load("x = 0, y = 0, rule = WireWorld\nC!")
    app.press("Shift+F3")
    app.press("Esc", on=QApplication.activePopupWidget())
    assert QApplication.activePopupWidget() is None


def test_a_paste_leaves_the_docks_and_the_canvas_where_they_are(app):
    app.bench.library.show()
    app.bench.inspector.show()
    app.window.resize(1100, 720)
    app.load(GLIDER)
    before = app.window.size(), app.bench.library.width(), app.canvas.width()
    app.paste(GLIDER)
    app.settle()
    assert (app.window.size(), app.bench.library.width(), app.canvas.width()) == before
