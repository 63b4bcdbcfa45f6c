"""Undo is never the only copy of unsaved work, and a restart keeps the whole timeline."""

import errno
import json
import threading

import pytest
from PySide6.QtWidgets import QTreeWidget

from app.features.recovery import cell_files, closed_tabs
from app.features.recovery.record import TabRecord
from app.features.recovery.tab_folder import KeptTab, TabFolder, recovery_root
from app.model.camera import Camera
from app.model.edits import set_cells
from app.runtime import agenda
from engine.history import Keyframe, Store, Timeline
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.system.work import Work
from tests.app.driver import GLIDER, PATIENCE_SECONDS, cells_of
from tests.app.features.files.steps import Button, press_offer, reply, tab_names
from tests.app.features.recovery.test_recovery import plant_sample, quit_window, read_folder, wait_until_kept


def blocks(count, generation):
    cells = [(4 * index + x, y) for index in range(count) for x in (0, 1) for y in (0, 1)]
    return State(Pattern.from_cells(cells), LIFE, generation)


def kept_with_a_block_at_each(generations, present):
    keyframes = tuple(Keyframe(blocks(count, each)) for count, each in enumerate(generations, start=1))
    folder, timeline = TabFolder.new(recovery_root()), Timeline(keyframes)
    state = blocks(keyframes.index(timeline.in_force(present)) + 1, present)
    folder.write(KeptTab(TabRecord("blocks", None, Camera(), 0, True), True, timeline, state), Work.alone())
    folder.release()
    return folder.path


def closed_names():
    return [tab.name for tab in closed_tabs.describe(recovery_root())]


def test_all_of_many_edits_survive_a_restart(launch):
    app = launch()
    for index in range(20):
        app.document.draw("Draw", dict.fromkeys(cells_of("2o$2o!", 4 * index, 0), 1))
        app.document.step(5)
    quit_window(app)
    app = launch()
    assert [app.document.go_to(5 * index + 3) or app.frame.population for index in range(20)] == list(range(4, 84, 4))


def test_the_sample_of_version_3_comes_back_with_its_gap(launch):
    plant_sample(version=3)
    app = launch()
    assert (app.frame.keyframes, app.frame.gaps, app.frame.generation, app.frame.population) == (
        (0, 8, 50),
        ((12, 49),),
        52,
        9,
    )
    app.document.go_to(30)
    assert (app.frame.generation, app.cells() >= cells_of("2o$2o!", -9, 0)) == (11, True)


@pytest.mark.parametrize(
    ("generations", "present", "gaps"),
    [
        (range(0, 160, 10), 155, ()),
        ([0, *range(100, 260, 10)], 255, ((1, 99),)),
        ([0, 40, *range(100, 260, 10)], 45, ((1, 39), (46, 99))),
    ],
)
def test_version_2_offers_no_stretch_from_which_it_may_have_left_edits_out(generations, present, gaps):
    path = kept_with_a_block_at_each(generations, present) / "tab.json"
    record = {key: value for key, value in json.loads(path.read_text()).items() if key not in ("gaps", "rule_folders")}
    path.write_text(json.dumps(record | {"version": 2}))
    timeline = read_folder(path.parent).timeline
    assert ([each.generation for each in timeline.keyframes], timeline.gaps) == (list(generations), gaps)


def test_keyframes_that_do_not_fit_wait_on_disk_and_are_not_written_again(tmp_path, monkeypatch):
    folder, store = TabFolder(kept_with_a_block_at_each(range(5), 9)), Store(1, tmp_path)
    contents = folder.read(Work.alone(), store)
    assert len(list(tmp_path.rglob("*.pattern"))) == 5
    assert [each.state() for each in contents.timeline.keyframes] == [blocks(each + 1, each) for each in range(5)]
    monkeypatch.setattr(cell_files, "write", lambda *_: pytest.fail("written again"))
    folder.write(contents, Work.alone())
    store.close()


@pytest.mark.parametrize("way", ["edit.clear_all", "file.soup", "run.make_start", "play from the start", "edit there"])
def test_unsaved_work_that_only_undo_has_is_among_the_closed_tabs_after_a_restart(launch, way):
    app = launch()
    app.draw(cells_of(GLIDER))
    app.press("Space")
    app.draw({(9, 9)})
    edited = app.state()
    if "." in way:
        app.press("Space")
        app.command(way)
    else:
        app.press("Ctrl+R")
        app.click((7, 7)) if way == "edit there" else app.press("Space")
    quit_window(app)
    app = launch()
    app.press("Ctrl+Shift+T")
    assert (app.state(), app.document.name, app.document.unsaved) == (edited, "Untitled (earlier)", True)
    app.press("Ctrl+R")
    assert app.cells() == cells_of(GLIDER)


def test_each_loss_is_kept_once_and_what_needs_no_saving_is_not_kept(app):
    app.load(GLIDER, name="opened")
    for command in ("file.soup", "file.soup", "edit.clear_all"):
        app.command(command)
    app.draw({(0, 0)})
    app.command("edit.clear_all")
    wait_until_kept(app)
    app.press("Ctrl+Z")
    wait_until_kept(app)
    app.command("edit.clear_all")
    wait_until_kept(app)
    assert not app.document.unsaved
    app.press("Ctrl+W")
    quit_window(app)
    assert closed_names() == ["Untitled (earlier)"]


def test_tabs_that_were_only_looked_at_push_out_no_drawing_and_any_closed_tab_can_be_chosen(app):
    app.draw(cells_of(GLIDER))
    app.settle()
    app.press("Ctrl+W")
    reply(app, Button.Discard)
    for number in range(closed_tabs.MOST_SAVED + 2):
        app.load("3o!", name=f"<b>{number}")
        app.press("Ctrl+W")
    app.command("file.closed")
    dialog = app.dialog()
    rows = dialog.findChild(QTreeWidget)
    names = [rows.topLevelItem(row).text(0) for row in range(rows.topLevelItemCount())]
    assert names == [*(f"<b>{number}" for number in range(11, 1, -1)), "Untitled"]
    rows.setCurrentItem(rows.topLevelItem(10))
    dialog.accept()
    assert (app.cells(), tab_names(app)) == (cells_of(GLIDER), ["Untitled"])


def test_the_oldest_unsaved_tabs_go_when_there_are_too_many_or_they_are_too_large(monkeypatch):
    monkeypatch.setattr(closed_tabs, "LEAST_UNSAVED", 1)
    monkeypatch.setattr(closed_tabs, "MOST_UNSAVED", 3)
    for generation, series in enumerate(["", "many", "many", "many", "", "many"]):
        closed_tabs.add(kept_with_a_block_at_each([generation], generation), series)
    assert [read_folder(path).present.generation for path in closed_tabs.folders(recovery_root())] == [5, 4, 0]
    monkeypatch.setattr(closed_tabs, "MOST_BYTES", 1)
    closed_tabs.add(kept_with_a_block_at_each([0], 0))
    assert len(closed_names()) == 1


@pytest.mark.parametrize("way", ["delete all", "crop by the rule", "undo from the banner", "clear comments"])
def test_other_ways_to_lose_work_leave_a_copy_too(app, way):
    if way == "clear comments":
        app.document.set_comments(("An idea",))
    elif way == "undo from the banner":
        app.load("2o$2o!", at=(-9, -9))
        app.press("Space")
        app.draw({(-5, -5)})
        app.press("Ctrl+R")
    if way != "clear comments":
        app.draw(cells_of(GLIDER, 10, 10))
    before = app.state()
    {
        "delete all": lambda: app.press("Ctrl+A", "Delete"),
        "crop by the rule": lambda: app.document.change_rule(parse_rule("B3/S23:T8,8")),
        "undo from the banner": lambda: press_offer(app, "Undo"),
        "clear comments": lambda: app.command("edit.clear_all"),
    }[way]()
    assert app.state() != before
    app.press("Ctrl+Shift+T")
    assert (app.state(), len(app.bench.documents)) == (before, 2)


def test_a_cleared_pattern_comes_back_though_its_file_is_gone(app, tmp_path):
    app.draw(cells_of(GLIDER))
    app.save_as(path := tmp_path / "mine.rle")
    path.unlink()
    app.command("edit.clear_all")
    app.press("Ctrl+Shift+T")
    assert (app.cells(), app.document.unsaved) == (cells_of(GLIDER), True)


@pytest.mark.parametrize("key", ["Ctrl+W", "Ctrl+Q"])
def test_on_a_full_disk_cleared_work_is_asked_about_and_its_last_copy_stays(launch, monkeypatch, key):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    app = launch()
    app.draw(cells_of(GLIDER))
    wait_until_kept(app)
    with monkeypatch.context() as patch:
        patch.setattr(cell_files, "write", full)
        app.command("edit.clear_all")
        app.settle()
        for answer in (Button.Cancel, Button.Discard):
            app.press(key)
            assert "Only Undo leads back" in reply(app, answer)
        app.wait_until(lambda: app.window.isHidden() or not app.document.frame.undo_names)
        app.window.close_without_asking()
    app = launch()
    app.press("Ctrl+Shift+T")
    assert app.cells() == cells_of(GLIDER)


def test_a_closed_tab_has_the_edit_that_was_just_ending(app, monkeypatch):
    def slow_edit(scene, work):
        assert may_end.wait(PATIENCE_SECONDS)
        return set_cells({(9, 9): 1})(scene, work)

    may_end = threading.Event()
    monkeypatch.setattr(agenda, "GRACE_SECONDS", PATIENCE_SECONDS)
    app.draw(cells_of(GLIDER))
    app.settle()
    app.document.edit("Draw", slow_edit)
    app.press("Ctrl+W")
    reply(app, Button.Discard)
    threading.Timer(0.1, may_end.set).start()
    app.press("Ctrl+Shift+T")
    assert app.cells() == cells_of(GLIDER) | {(9, 9)}
