import json
import os
import shutil
import threading
from fractions import Fraction
from pathlib import Path

import pytest
from PySide6.QtWidgets import QMessageBox

from app.model.camera import Camera
from app.recovery import tab_folder
from app.recovery.keeper import Keeper
from app.recovery.record import DamagedError, Tab
from app.recovery.tab_folder import Contents, TabFolder, kept_folders, recovery_root
from engine.formats import read_file
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from tests.app.driver import GLIDER, cells_of

SAMPLE = Path(__file__).parent.parent / "samples" / "recovery-v1"
LONG_AGO = 10**9


def quit_window(app):
    app.press("Ctrl+Q")
    app.wait_until(app.window.isHidden)


def wait_until_kept(app):
    app.settle()
    app.wait_until(lambda: app.bench.findChild(Keeper).up_to_date)


def tab_names(app):
    return [document.name for document in app.bench.documents]


def contents_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def plant_sample(name="tab-0123"):
    return shutil.copytree(SAMPLE, recovery_root() / name)


def press_offer(app, text):
    next(button for button in app.window.banner.buttons if button.text() == text).click()
    app.settle()


@pytest.fixture
def glider_file(tmp_path):
    (tmp_path / "glider.rle").write_text(GLIDER)
    return tmp_path / "glider.rle"


def test_the_sample_of_version_1_comes_back(launch):
    plant_sample()
    app = launch()
    assert (tab_names(app), app.document.unsaved, app.frame.comments) == (["glider.rle"], True, ("Tàu lượn",))
    assert (app.document.source.path, app.document.camera.x) == (Path("/patterns/glider.rle"), Fraction(7, 2))
    assert (app.frame.generation, str(app.frame.rule), app.cells()) == (4, "B36/S23", cells_of(GLIDER, 1, 1))
    app.press("Ctrl+R")
    assert app.cells() == cells_of(GLIDER)


def test_quitting_asks_nothing_and_every_tab_is_as_it_was(launch, glider_file):
    def describe(app):
        frame, document = app.frame, app.document
        return document.name, document.source, document.unsaved, document.camera, frame.keyframes, app.state()

    app = launch()
    app.open(glider_file)
    app.load(GLIDER, at=(2**70, -(2**70)), name="far")
    app.document.set_comments(("<b>first</b>", "", "  #R not a rule"))
    app.go_to("2^80")
    app.settle()
    app.document.change_rule(parse_rule("B36/S23"))
    app.press("Space", "Space")
    app.look_at((2**79, 5), zoom=-3.5)
    app.load("2o$2o!", name="moved to the front")
    app.window.tab_row.tabs.moveTab(2, 0)
    before = [app.press("Ctrl+Tab") or describe(app) for _ in range(3)]
    app.press("Ctrl+Tab")
    quit_window(app)

    app = launch()
    assert tab_names(app) == ["moved to the front", "glider.rle", "far"] and app.document.name == "glider.rle"
    app.press("Ctrl+Shift+Tab")
    assert [app.press("Ctrl+Tab") or describe(app) for _ in range(3)] == before
    assert not app.frame.undo_names


def test_an_edit_later_on_the_timeline_survives(launch):
    app = launch()
    app.load(GLIDER)
    app.press("Space")
    app.settle()
    app.click((9, 9))
    edited = app.cells()
    app.press("Ctrl+R")
    quit_window(app)
    app = launch()
    assert app.cells() == cells_of(GLIDER)
    app.document.go_to(1)
    assert app.cells() == edited


def test_an_edit_is_kept_during_a_run_off_the_gui_thread_and_unchanged_cells_are_not_written_again(app, monkeypatch):
    writes, write = [], tab_folder.write_atomically

    def noted(path, data):
        write(path, data)
        writes.append((path.suffix, threading.current_thread()))

    monkeypatch.setattr(tab_folder, "write_atomically", noted)
    app.load(GLIDER)
    wait_until_kept(app)
    app.look_at((0, 0))
    wait_until_kept(app)
    assert [suffix for suffix, _ in writes] == [".gz", ".json", ".json"]
    app.press("Return")
    app.wait_until(lambda: app.document.frame.generation)
    app.document.draw("Draw", dict.fromkeys(cells_of("2o$2o!", -9, 0), 1))
    app.wait_until(lambda: [suffix for suffix, _ in writes].count(".json") == 3, seconds=20)  # before a run's own copy
    assert TabFolder(*kept_folders(recovery_root())).read().present.pattern.population == 9
    assert threading.main_thread() not in {thread for _, thread in writes}


def test_a_closed_tab_and_an_unused_one_leave_nothing(app):
    app.load(GLIDER)
    wait_until_kept(app)
    assert len(kept_folders(recovery_root())) == 1
    app.press("Ctrl+W")
    quit_window(app)
    assert not os.listdir(recovery_root())


def test_two_running_copies_keep_their_own_tabs(launch):
    first = launch()
    first.load(GLIDER, name="first")
    wait_until_kept(first)
    for lock in recovery_root().glob("*.lock"):
        os.utime(lock, (LONG_AGO, LONG_AGO))  # however long ago it was taken
    second = launch()
    assert tab_names(second) == ["Untitled"]
    second.load(GLIDER, name="second")
    quit_window(second)
    quit_window(first)
    assert sorted(tab_names(launch())) == ["first", "second"]


def test_a_lock_that_a_crash_left_unreadable_is_no_obstacle(launch):
    lock = plant_sample().with_suffix(".lock")
    lock.write_bytes(bytes(40))
    os.utime(lock, (LONG_AGO, LONG_AGO))
    assert tab_names(launch()) == ["glider.rle"]


def test_a_damaged_tab_is_set_aside_whole_and_the_others_come_back(launch):
    plant_sample()
    damaged = plant_sample("tab-4567")
    (damaged / "tab.json").write_bytes(b'{"version": 1, "na')
    before = contents_of(damaged)
    app = launch()
    assert tab_names(app) == ["glider.rle"] and "damaged" in app.notice
    press_offer(app, "Open what is left")
    assert len(app.bench.documents) == 3 and app.frame.population == 5
    quit_window(app)
    assert contents_of(recovery_root() / "damaged" / "tab-4567") == before


def test_a_newer_versions_tab_is_left_alone(launch):
    folder = plant_sample()
    (folder / "tab.json").write_text('{"version": 2}')
    before = contents_of(folder)
    app = launch()
    assert "newer" in app.notice
    quit_window(app)
    assert contents_of(folder) == before


def test_any_wrong_field_or_cut_file_is_found_damaged():
    folder = TabFolder(plant_sample())
    sound = contents_of(folder.path)
    record = json.loads(sound["tab.json"])
    spoiled = [("tab.json", json.dumps({**record, key: [[]]}).encode()) for key in record]
    spoiled += [(name, data[: len(data) * share // 4]) for name, data in sound.items() for share in range(4)]
    for change in ({"present": "../a.mc.gz"}, {"keyframes": []}, {"camera": {**record["camera"], "zoom": 1e9}}):
        spoiled.append(("tab.json", json.dumps(record | change).encode()))
    for name, data in spoiled:
        (folder.path / name).write_bytes(data)
        with pytest.raises(DamagedError):
            folder.read()
        (folder.path / name).write_bytes(sound[name])


@pytest.mark.parametrize(
    "rule", ["B3/S23", "B3/S23:T7,6", "B3/S23:K9*,8", "B0123/S01", "345/2/40", "LifeHistory", "B2/S34H"]
)
def test_cells_are_kept_exactly_in_every_family_of_rule(rule):
    rule = parse_rule(rule)
    for cells in ([], [(-3, -3, 1), (3, 2, rule.states - 1)]):
        state = State(Pattern.from_cells(cells), rule, 2**70 + 1)
        folder = TabFolder.new(recovery_root())
        folder.write(Contents(Tab("\udcff", None, Camera(), 0, True), True, [state], state))
        assert TabFolder(folder.path).read().present == state


def test_quitting_asks_about_each_unsaved_tab_when_they_cannot_be_kept(app):
    recovery_root().parent.mkdir(parents=True)
    recovery_root().write_text("a file, where the folder should be")
    for _ in range(2):
        app.press("Ctrl+N")
        app.click((0, 0))
    app.wait_until(lambda: app.notice.startswith("Could not keep a recovery copy"))
    app.press("Ctrl+Q")
    for _ in range(2):
        assert app.window.isVisible()
        app.dialog(QMessageBox).button(QMessageBox.StandardButton.Discard).click()
    app.wait_until(app.window.isHidden)


def test_opening_a_file_again_at_each_launch_does_not_add_tabs(launch, glider_file):
    for _ in range(2):
        app = launch(settle=False)
        app.open(glider_file)
        assert tab_names(app) == ["glider.rle"]
        quit_window(app)


def test_a_file_that_changed_on_disk_is_overwritten_only_on_request_even_after_a_relaunch(launch, glider_file):
    app = launch()
    app.open(glider_file)
    for cell in ((8, 8), (9, 9)):  # our own saves are no change
        app.click(cell)
        app.press("Ctrl+S")
        app.settle()
        assert not app.document.unsaved
    app.click((7, 7))
    quit_window(app)
    glider_file.write_text("3o!")
    app = launch()
    app.press("Ctrl+S")
    app.settle()
    assert app.notice.startswith("Not saved") and app.document.unsaved and glider_file.read_text() == "3o!"
    press_offer(app, "Overwrite it")
    assert read_file(glider_file).state.pattern.population == 8 and not app.document.unsaved
