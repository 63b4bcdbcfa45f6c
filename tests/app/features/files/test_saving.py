"""No edit is lost, and no file is overwritten with something else, unless the user has said so."""

import threading

import pytest
from PySide6.QtWidgets import QFileDialog

from app.shell.files import saver
from engine.rules import parse_rule
from tests.app.driver import GLIDER, GUN, cells_of
from tests.app.features.files.steps import Button, choose, press_offer, reply, tab_names, take_default
from tests.engine.formats.helpers import read

DIEHARD = {(6, 0), (0, 1), (1, 1), (1, 2), (5, 2), (6, 2), (7, 2)}


@pytest.fixture
def gun_file(app, tmp_path):
    (path := tmp_path / "gun.rle").write_text(GUN)
    app.open(path)
    return path


class SlowDisk:
    """Holds up each save until it is let through."""

    def __init__(self, app, monkeypatch):
        self._app, self._write_file = app, saver.write_file
        self._passes, self.begun = threading.Semaphore(0), 0
        monkeypatch.setattr(saver, "write_file", self._write)

    def _write(self, *arguments):
        self.begun += 1
        assert self._passes.acquire(timeout=120)
        return self._write_file(*arguments)

    def wait_for_save(self):
        self._app.wait_until(lambda: self.begun)

    def let_through(self, saves=1):
        self._passes.release(saves)


@pytest.fixture
def disk(app, monkeypatch):
    disk = SlowDisk(app, monkeypatch)
    yield disk
    disk.let_through(9)


def population_in(path):
    return read(path).state.pattern.population


def draw_at_generation_60_and_reset(app):
    app.go_to(60)
    app.settle()
    app.click((-5, -5))
    edited = app.state()
    app.press("Ctrl+R")
    app.settle()
    return edited


def test_a_later_edit_keeps_a_saved_tab_unsaved_and_closing_saves_that_edit(app, gun_file):
    edited = draw_at_generation_60_and_reset(app)
    app.press("Ctrl+S")
    choose(app, "Save generation 0")
    app.settle()
    assert app.document.unsaved and "at generation 60, is not in it" in app.notice
    app.press("Ctrl+W")
    assert "generation 60" in reply(app, Button.Save)
    assert app.dialog(QFileDialog).selectedFiles() == [gun_file.with_name("gun-60.rle").as_posix()]
    app.answer("gun-60.rle")
    app.wait_until(lambda: tab_names(app) == ["Untitled"])
    assert (read(gun_file.with_name("gun-60.rle")).state, population_in(gun_file)) == (edited, 36)


def test_the_banner_offers_to_save_the_later_edit(app, gun_file):
    edited = draw_at_generation_60_and_reset(app)
    app.press("Ctrl+S")
    choose(app, "Save generation 0")
    app.settle()
    press_offer(app, "Save that generation too")
    app.answer("later.rle")
    assert (app.frame.generation, read(gun_file.with_name("later.rle")).state, app.document.unsaved) == (
        0,
        edited,
        False,
    )


def draw_and_run_out(app):
    app.draw(DIEHARD)
    app.go_to(130)
    assert app.frame.population == 0


def test_a_first_save_after_all_has_died_writes_the_drawing(app, tmp_path):
    draw_and_run_out(app)
    app.press("Ctrl+S")
    take_default(app)
    app.dialog(QFileDialog)
    app.answer(tmp_path / "first")
    app.settle()
    assert (app.frame.generation, app.document.unsaved) == (130, False)
    app.press("Ctrl+W")
    app.open(tmp_path / "first.rle")
    assert (app.cells(), app.frame.generation) == (DIEHARD, 0)


def test_a_file_of_a_later_generation_does_not_hold_the_drawing(app, tmp_path):
    draw_and_run_out(app)
    app.press("Ctrl+Shift+S")
    assert "Generation 130 has no live cells" in choose(app, "Save generation 130")
    app.dialog(QFileDialog)
    app.answer(tmp_path / "nothing")
    app.settle()
    assert app.document.unsaved and population_in(tmp_path / "nothing.rle") == 0
    app.press("Ctrl+W")
    assert "generation 0" in reply(app, Button.Save)
    app.dialog(QFileDialog)
    app.answer(tmp_path / "drawing")
    app.wait_until(lambda: tab_names(app) == ["Untitled"])
    assert population_in(tmp_path / "drawing.rle") == len(DIEHARD)


def test_a_later_generation_over_the_drawings_own_file_leaves_the_tab_unsaved(app, gun_file):
    app.go_to(100)
    app.press("Ctrl+S")
    dialog = app.dialog(QFileDialog)
    dialog.fileSelected.emit(str(gun_file))
    dialog.reject()
    app.settle()
    assert (read(gun_file).state.generation, app.document.unsaved) == (100, True)


def test_new_comments_are_saved_with_any_generation(app, gun_file):
    app.go_to(100)
    app.document.set_comments(("later",))
    app.save_as(path := gun_file.with_name("later.rle"))
    assert (read(path).state.comments, app.document.unsaved) == (("later",), False)


@pytest.mark.parametrize("command", ["edit.clear_all", "file.soup"])
def test_starting_again_is_one_undo_step_and_never_saves_over_the_old_file(app, gun_file, command):
    app.go_to(100)
    app.settle()
    app.command(command)
    fresh = app.cells()
    assert (app.frame.generation, app.frame.end, len(app.bench.documents)) == (0, 0, 1)
    app.document.draw("Draw", {(500, 500): 1})
    app.press("Space", "Ctrl+R")
    assert app.cells() == fresh | {(500, 500)}
    app.press("Ctrl+S")
    app.dialog(QFileDialog).reject()
    app.press(*["Ctrl+Z"] * 4)
    assert (app.frame.generation, tab_names(app), app.document.unsaved) == (100, ["gun.rle"], False)
    assert (app.document.source.path, gun_file.read_text()) == (gun_file, GUN)


def test_an_earlier_generation_is_not_saved_over_a_later_one(app, gun_file):
    app.go_to(100)
    app.settle()
    app.save_as(path := gun_file.with_name("run.rle"))
    app.go_to(50)
    app.settle()
    app.press("Ctrl+S")
    assert app.dialog(QFileDialog).selectedFiles() == [path.with_name("run-50.rle").as_posix()]
    assert read(path).state.generation == 100


def test_a_save_holds_what_there_was_when_it_was_asked_for(app, gun_file):
    app.click((-5, -5))
    app.press("Ctrl+S", "Space")
    app.settle()
    assert (read(gun_file).state.generation, population_in(gun_file)) == (0, 37)


def test_a_stroke_during_the_save_of_a_closing_tab_is_asked_about(app, gun_file, disk):
    app.click((-5, -5))
    app.press("Ctrl+W")
    reply(app, Button.Save)
    disk.wait_for_save()
    app.focus_canvas()
    app.click((-7, -7))
    disk.let_through(2)
    reply(app, Button.Save)
    app.wait_until(lambda: tab_names(app) == ["Untitled"])
    assert population_in(gun_file) == 38


def test_saves_land_in_order(app, gun_file, disk):
    app.press("Ctrl+S")
    disk.wait_for_save()
    app.click((-5, -5))
    app.press("Ctrl+S")
    app.wait_until(lambda: app.document.up_to_date)
    assert (disk.begun, len(app.bench.jobs.running)) == (1, 1)
    disk.let_through(2)
    app.settle()
    assert (population_in(gun_file), app.document.unsaved, app.notice) == (37, False, "Saved gun.rle.")


@pytest.mark.parametrize("key", ["Ctrl+W", "Ctrl+Q"])
def test_closing_and_quitting_wait_for_a_save_and_then_ask_nothing(app, gun_file, disk, key):
    app.click((-5, -5))
    app.press("Ctrl+S", key)
    disk.wait_for_save()
    assert app.window.isVisible() and tab_names(app) == ["gun.rle"]
    disk.let_through()
    app.wait_until(lambda: app.window.isHidden() or tab_names(app) == ["Untitled"])
    assert population_in(gun_file) == 37


def test_escape_stops_a_save_and_says_so(app, gun_file, disk):
    app.click((-5, -5))
    app.press("Ctrl+S")
    disk.wait_for_save()
    app.press("Esc")
    disk.let_through()
    app.wait_until(lambda: app.notice.startswith("Not saved"))
    assert (gun_file.read_text(), app.document.unsaved) == (GUN, True)


def test_a_file_that_changed_on_disk_is_overwritten_only_on_request(app, gun_file):
    for cell in ((-5, -5), (-7, -7)):  # our own saves are no change
        app.click(cell)
        app.press("Ctrl+S")
        app.settle()
        assert not app.document.unsaved
    gun_file.write_text(GLIDER)
    app.click((-9, -9))
    app.press("Ctrl+S")
    app.settle()
    assert app.notice.startswith("Not saved") and app.document.unsaved and gun_file.read_text() == GLIDER
    press_offer(app, "Overwrite it")
    assert (population_in(gun_file), app.document.unsaved) == (len(cells_of(GUN)) + 3, False)


def test_a_file_that_was_not_read_whole_is_not_saved_over(app, tmp_path):
    (path := tmp_path / "wide.rle").write_text("#CXRLE Pos=0,0\nx = 9, y = 1, rule = B3/S23:T4,4\n9o!")
    app.open(path)
    assert app.frame.population == 2
    app.press("Ctrl+S")
    app.dialog(QFileDialog).reject()
    assert "9o!" in path.read_text()


def test_a_change_of_rule_after_all_has_died_is_not_taken_for_the_drawing(app, tmp_path):
    draw_and_run_out(app)
    app.document.change_rule(parse_rule("B36/S23"))
    app.press("Ctrl+S")
    take_default(app)
    app.dialog(QFileDialog)
    app.answer(tmp_path / "first")
    app.settle()
    assert population_in(tmp_path / "first.rle") == len(DIEHARD)
