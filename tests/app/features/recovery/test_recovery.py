import json
import os
import shutil
import threading
from fractions import Fraction
from importlib import import_module
from pathlib import Path

import pytest
from PySide6.QtWidgets import QMessageBox

from app.features.recovery import closed_tabs
from app.features.recovery.keeper import Keeper
from app.features.recovery.record import DamagedError, TabRecord
from app.features.recovery.tab_folder import KeptTab, TabFolder, kept_folders, recovery_root
from app.model.camera import Camera
from engine.history import Keyframe, Store, Timeline
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from engine.system.work import Work
from tests.app.driver import GLIDER, cells_of
from tests.app.features.files.steps import press_offer, tab_names
from tests.engine.formats.helpers import read, save
from tests.engine.formats.pasted import FADE, FADING

SAMPLES = Path(__file__).parent / "samples"
LONG_AGO = 10**9


def quit_window(app):
    app.press("Ctrl+Q")
    app.wait_until(app.window.isHidden)


def wait_until_kept(app):
    app.settle()
    app.wait_until(lambda: app.bench.findChild(Keeper).up_to_date)


def contents_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def read_folder(path):
    return TabFolder(path).read(Work.alone(), Store(1 << 30))


def plant_sample(name="tab-0123", version=1):
    return shutil.copytree(SAMPLES / f"recovery-v{version}", recovery_root() / name)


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


def test_the_sample_of_version_2_comes_back_with_its_table(launch):
    plant_sample(version=2)
    app = launch()
    assert (app.frame.generation, str(app.frame.rule), app.cells()) == (1, "Fade", {(40, 0), (41, 0)})
    app.press("Ctrl+R")
    assert app.frame.population == 3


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
    writes, replace = [], os.replace

    def noted(temporary, path):
        replace(temporary, path)
        if recovery_root() in Path(path).parents:
            writes.append((path.suffix, threading.current_thread()))

    monkeypatch.setattr(os, "replace", noted)
    app.load(GLIDER)
    wait_until_kept(app)
    app.look_at((0, 0))
    wait_until_kept(app)
    assert [suffix for suffix, _ in writes] == [".gz", ".json", ".json"]
    app.press("Return")
    app.wait_until(lambda: app.document.frame.generation)
    app.document.draw("Draw", dict.fromkeys(cells_of("2o$2o!", -9, 0), 1))
    app.wait_until(lambda: [suffix for suffix, _ in writes].count(".json") == 3, seconds=20)  # before a run's own copy
    assert read_folder(*kept_folders(recovery_root())).present.pattern.population == 9
    assert threading.main_thread() not in {thread for _, thread in writes}


def test_a_tab_without_edits_is_kept_as_soon_as_a_first_launch_can_write_it(app, monkeypatch):
    preparation, keeper, asked = app.bench.preparation, app.bench.findChild(Keeper), []
    with monkeypatch.context() as compiling:
        compiling.setattr(preparation, "is_ready", lambda stage=None: asked.append(stage) or stage != "formats")
        app.load(GLIDER)
        asked.clear()
        app.wait_until(lambda: "formats" in asked)  # the keeper has had its turn
        assert not kept_folders(recovery_root())
        assert not keeper.up_to_date
    wait_until_kept(app)
    assert read_folder(*kept_folders(recovery_root())).present.pattern.population == 5


def test_an_unused_tab_leaves_nothing_and_a_closed_one_does_not_come_back_unasked(launch):
    app = launch()
    app.load(GLIDER)
    wait_until_kept(app)
    assert len(kept_folders(recovery_root())) == 1
    app.press("Ctrl+W")
    quit_window(app)
    assert os.listdir(recovery_root()) == ["closed"]
    assert tab_names(launch()) == ["Untitled"]


def test_closed_tabs_reopen_in_turn_with_their_discarded_edits_even_after_a_relaunch(launch, glider_file):
    app = launch()
    app.open(glider_file)
    app.go_to(8)
    app.settle()
    app.click((20, 20))
    edited = app.state()
    app.press("Ctrl+R", "Ctrl+W")
    app.dialog(QMessageBox).button(QMessageBox.StandardButton.Discard).click()
    app.load("2o$2o!", name="block")
    app.load("3o!", name="blinker")
    app.press("Ctrl+Shift+Tab", "Ctrl+W", "Ctrl+Shift+T")
    app.settle()
    assert (tab_names(app), app.document.name, app.frame.population) == (["block", "blinker"], "block", 4)
    quit_window(app)
    app = launch()
    app.press("Ctrl+Shift+T")
    assert (app.cells(), app.document.source.path, app.document.unsaved) == (cells_of(GLIDER), glider_file, True)
    app.go_to(8)
    assert app.state() == edited
    app.press("Ctrl+Shift+T")
    app.settle()
    assert "no closed tab" in app.notice


def test_only_the_latest_closed_tabs_are_kept(app, monkeypatch):
    monkeypatch.setattr(closed_tabs, "MOST_SAVED", 2)
    for name in "abc":
        app.load(GLIDER, name=name)
        app.press("Ctrl+W")
    for _ in range(3):
        app.press("Ctrl+Shift+T")
        app.settle()
    assert sorted(tab_names(app)) == ["b", "c"]


def test_a_tab_keeps_its_table_after_the_rules_file_is_gone(launch, tmp_path):
    (tmp_path / "Fade.rule").write_text(FADE)
    (tmp_path / "fading.rle").write_text(FADING)
    app = launch()
    app.open(tmp_path / "fading.rle")
    before = app.state()
    quit_window(app)
    (tmp_path / "Fade.rule").unlink()
    app = launch()
    assert app.state() == before
    app.press("Space")
    assert app.frame.population == 2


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
    (folder / "tab.json").write_text('{"version": 4}')
    before = contents_of(folder)
    app = launch()
    assert "newer" in app.notice
    quit_window(app)
    assert contents_of(folder) == before


@pytest.mark.parametrize("version", [1, 2, 3])
def test_any_wrong_field_or_cut_file_is_found_damaged(version):
    folder = TabFolder(plant_sample(version=version))
    sound = contents_of(folder.path)
    record = json.loads(sound["tab.json"])
    spoiled = [("tab.json", json.dumps({**record, key: [[]]}).encode()) for key in record]
    spoiled += [(name, data[: len(data) * share // 4]) for name, data in sound.items() for share in range(4)]
    for change in ({"present": "../a.mc.gz"}, {"keyframes": []}, {"camera": {**record["camera"], "zoom": 1e9}}):
        spoiled.append(("tab.json", json.dumps(record | change).encode()))
    for gap in ([12, 48], [8, 49], [51, 60], [12]) if "gaps" in record else ():
        spoiled.append(("tab.json", json.dumps(record | {"gaps": [gap]}).encode()))
    for name, data in spoiled:
        (folder.path / name).write_bytes(data)
        with pytest.raises(DamagedError):
            read_folder(folder.path)
        (folder.path / name).write_bytes(sound[name])


@pytest.mark.parametrize(
    "rule", ["B3/S23", "B3/S23:T7,6", "B3/S23:K9*,8", "B0123/S01", "345/2/40", "LifeHistory", "B2/S34H"]
)
@pytest.mark.parametrize("most_as_text", [2, 1000])
def test_cells_are_kept_exactly_in_every_family_of_rule(monkeypatch, rule, most_as_text):
    monkeypatch.setattr(import_module("app.features.recovery.cell_files"), "MOST_SQUARES_AS_TEXT", most_as_text)
    rule = parse_rule(rule)
    for cells in ([], [(-3, -3, 1), (3, 2, rule.states - 1)]):
        state = State(Pattern.from_cells(cells), rule, 2**70 + 1)
        folder = TabFolder.new(recovery_root())
        folder.write(
            KeptTab(TabRecord("\udcff", None, Camera(), 0, True), True, Timeline((Keyframe(state),)), state),
            Work.alone(),
        )
        assert read_folder(folder.path).present == state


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


def kill_after_saving(app, path, state):
    """As if the save had landed, and the process had died before it could keep the tab again."""
    quit_window(app)
    save(state, path)
    (path.parent / ".glidery-999999999-abc.tmp").touch()


def test_a_tab_that_is_older_than_its_file_says_so_and_cannot_overwrite_it(launch, glider_file):
    app = launch()
    app.open(glider_file)
    app.click((7, 7))
    kept = app.state()
    newer = State(kept.pattern | Pattern.from_cells([(9, 9)]), kept.rule)
    kill_after_saving(app, glider_file, newer)
    app = launch()
    assert tab_names(app) == ["glider.rle (older)", "glider.rle"] and "both versions" in app.notice
    assert (app.state(), app.document.unsaved) == (newer, False)
    app.press("Ctrl+Tab")
    assert (app.state(), app.document.unsaved, app.document.source) == (kept, True, None)
    assert not list(glider_file.parent.glob("*.tmp"))


def test_a_tab_whose_save_landed_just_before_a_kill_comes_back_saved(launch, glider_file):
    app = launch()
    app.open(glider_file)
    app.click((7, 7))
    kill_after_saving(app, glider_file, app.state())
    app = launch()
    assert (tab_names(app), app.document.unsaved, app.notice) == (["glider.rle"], False, "")
    app.click((8, 8))
    app.press("Ctrl+S")
    app.settle()
    assert read(glider_file).state.pattern.population == 7


def test_a_tab_whose_file_is_gone_comes_back_unsaved(launch, glider_file):
    app = launch()
    app.open(glider_file)
    quit_window(app)
    glider_file.unlink()
    assert launch().document.unsaved
