import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

import engine.steppers.factory as factory
from app.model.frames import Motion
from app.model.speed import SPEEDS, Speed
from engine.errors import MemoryLimitError
from engine.rules import LIFE
from tests.app.driver import GLIDER, GUN, cells_of
from tests.engine.alone import advance


def test_keys_count_in_order_however_fast_they_come(app):
    app.load(GLIDER)
    app.press(*["Space"] * 9, "B")
    app.click((-5, 0))
    assert app.cells() == cells_of(GLIDER, 2, 2) | {(-5, 0)}
    assert app.frame.keyframes == (0, 8)


def test_a_step_is_as_long_as_the_speed_says(app):
    app.load(GLIDER)
    while app.document.speed.step < 16:
        app.press("+")
    app.press("Tab")
    assert app.frame.generation == 16
    assert app.window.run_bar.speed_label.text() == "Speed: leaps of 16"
    assert app.canvas.hasFocus()


def test_leaps_grow_for_ever(app):
    app.load(GUN)
    app.document.set_speed(SPEEDS[-1])
    app.press("Return")
    app.wait_until(lambda: app.document.frame.generation > 2**12)
    app.press("Esc")
    assert app.frame.undo_names == ("Run",)


def test_dragging_the_timeline_is_one_move_and_keeps_later_edits(app):
    app.load(GLIDER)
    app.go_to(100)
    app.click((-5, 0))
    app.settle()
    timeline = app.window.run_bar.timeline
    QTest.mousePress(timeline, Qt.MouseButton.LeftButton, pos=QPoint(timeline.width() // 4, 8))
    QTest.mouseMove(timeline, QPoint(timeline.width() // 2, 8))
    QTest.mouseRelease(timeline, Qt.MouseButton.LeftButton, pos=QPoint(timeline.width() // 2, 8))
    assert (app.frame.generation, app.frame.end, len(app.frame.undo_names)) == (50, 100, 3)
    app.go_to("+50")
    assert (-5, 0) in app.cells()


def test_playing_from_the_past_drops_later_edits_until_undone(app):
    app.load(GLIDER)
    app.go_to(8)
    app.click((-5, 0))
    app.press("Ctrl+R", "Space")
    assert app.frame.keyframes == (0,)
    app.press("Ctrl+Z")
    assert app.frame.keyframes == (0, 8)


def test_playing_backwards_ends_at_the_start(app):
    app.load(GLIDER)
    app.go_to(12)
    seen = []
    app.document.set_speed(Speed(1, 60))
    app.settle()
    app.document.changed.connect(lambda: seen.append(app.document.frame.generation))
    app.press("Shift+B")
    assert app.cells() == cells_of(GLIDER)
    assert seen == sorted(seen, reverse=True)
    assert app.frame.end == 12


def test_undo_during_a_run_pauses_and_takes_back_the_stroke(app):
    app.load(GLIDER)
    app.look_at((0, 0))
    app.document.set_speed(Speed(1, 60))
    app.press("Return")
    app.wait_until(lambda: app.document.frame.generation > 2)
    app.hold((-20, 0))
    for x in (-21, -22, -23):
        generation = app.document.frame.generation
        app.move((x, 0))
        app.wait_until(lambda: app.document.frame.generation > generation + 3)  # noqa: B023
    app.release((-30, 0))
    app.wait_until(lambda: app.document.up_to_date and app.document.frame.generation > app.document.frame.keyframes[-1])
    app.press("Ctrl+Z")
    assert (app.frame.population, app.frame.undo_names, app.document.unsaved) == (5, ("Run",), False)


def test_making_this_the_start(app):
    app.load(GLIDER)
    app.go_to(4)
    app.command("run.make_start")
    app.press("Space", "Ctrl+R")
    assert app.cells() == cells_of(GLIDER, 1, 1)


@pytest.mark.parametrize("text", ["soon", "1.5", "2^5000", "-3"])
def test_a_bad_generation_leaves_the_dialog_open(app, text):
    app.go_to(text)
    assert app.dialog().isVisible()
    assert app.frame.generation == 0


def test_a_hidden_tab_pauses_and_keeps_its_generation(app):
    app.load(GLIDER)
    first = app.document
    app.press("Return")
    app.wait_until(lambda: first.frame.generation > 0)
    app.press("Ctrl+N")
    app.wait_until(lambda: first.motion is Motion.PAUSED)
    generation = first.frame.generation
    assert first.frame.engine is None
    app.press("Ctrl+Tab")
    assert (app.document, app.frame.generation, app.frame.population) == (first, generation, 5)


@pytest.mark.parametrize("error", [RuntimeError("a fault"), MemoryLimitError("the next generation does not fit")])
def test_a_failure_in_the_worker_becomes_a_message_and_the_pattern_survives(app, monkeypatch, error):
    def make_failing(*arguments):
        stepper = make_stepper(*arguments)
        advance = stepper.advance

        def advance_then_fail(*_):
            advance(4)
            raise error

        stepper.advance = advance_then_fail
        return stepper

    make_stepper = factory.make_stepper
    app.load(GLIDER)
    with monkeypatch.context() as patch:
        patch.setattr(factory, "make_stepper", make_failing)
        app.go_to(1000)
        assert app.cells() == cells_of(GLIDER, 1, 1)
    assert str(error)[1:] in app.notice
    assert app.faults == ([] if isinstance(error, MemoryError) else [error])
    app.faults.clear()
    app.go_to(8)
    assert app.cells() == cells_of(GLIDER, 2, 2)


@pytest.mark.parametrize(("text", "step"), [("30", 30), ("35,328", 35_328), ("2^20", 2**20)])
def test_the_step_can_be_typed(app, text, step):
    app.load(GLIDER)
    QTest.mouseClick(app.window.run_bar.speed_label, Qt.MouseButton.LeftButton)
    app.answer(text)
    app.press("Tab", "Tab")
    assert app.frame.generation == 2 * step
    assert f"{step:,}" in app.window.run_bar.speed_label.text()
    app.press("+")
    assert app.document.speed == next(speed for speed in SPEEDS if speed.step > step)


@pytest.mark.parametrize("text", ["0", "-4", "1.5", "2^4096"])
def test_a_bad_step_leaves_the_dialog_open(app, text):
    app.command("run.set_step")
    app.answer(text)
    assert app.dialog().isVisible() and app.document.speed.step == 1


@pytest.mark.parametrize("rule", ["Creep", "R2,C3,M1,S2..6,B2..3,NM"])
def test_the_timeline_and_undo_work_in_larger_than_life_and_in_a_table_whose_file_is_gone(app, tmp_path, rule):
    table = "@RULE Creep\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,0,0,0,1,1\n1,0,0,0,0,2\n"
    (tmp_path / "Creep.rule").write_text(table)
    (tmp_path / "seed.rle").write_text(f"x = 2, y = 1, rule = {rule}\n2A!")
    app.open(tmp_path / "seed.rle")
    (tmp_path / "Creep.rule").unlink()
    start = app.state()
    app.go_to(6)
    app.document.change_rule(LIFE)
    app.press("Space", "Ctrl+Z", "Ctrl+Z", "B")
    assert app.state() == advance(start, 5, "reference") and app.frame.population > 2
    app.press("Ctrl+R")
    assert app.state() == start


@pytest.mark.parametrize("speed", [SPEEDS[1], SPEEDS[-1]])
def test_confirming_the_step_unchanged_leaves_the_speed_alone(app, speed):
    app.document.set_speed(speed)
    app.command("run.set_step")
    app.dialog().ok.click()
    assert app.document.speed == speed
