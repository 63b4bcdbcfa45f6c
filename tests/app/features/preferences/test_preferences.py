import json
from pathlib import Path

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QColorDialog, QMenu, QWidget

from app.features.preferences.install import restore_layout
from app.features.preferences.key_editor import KeyEditor
from app.shell.command_table import KEYS
from app.shell.preferences import Preferences, read_preferences, settings_path
from engine.system.work import Resources
from tests.app.driver import GLIDER
from tests.engine.containers import MB, enter_container

SAMPLE = Path(__file__).parent / "samples" / "settings-v1.json"


def store(data):
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_bytes(data)


def relaunch(app, launch):
    app.window.close_without_asking()
    return launch()


def stepper_resources(app):
    return app.bench.budget.stepper


def key_editor(app, query):
    app.press("Ctrl+,")
    app.dialog().pages.setCurrentIndex(1)
    editor = app.dialog().findChild(KeyEditor)
    app.wait_until(app.dialog().isActiveWindow)
    QTest.keyClicks(editor.table.search, query)
    return editor


def test_the_sample_of_version_1_is_obeyed(launch):
    store(SAMPLE.read_bytes())
    app = launch()
    restore_layout(app.bench)
    app.load(GLIDER)
    assert not app.notice and app.bench.theme.colours.dark
    assert app.colour_of((1, 0)) == QColor("#ffcc00")
    assert not app.canvas.grid.shown and app.bench.inspector.isVisible() and not app.bench.library.isVisible()
    app.press("Space", "Z")
    assert (app.frame.generation, app.frame.engine.lower()) == (1, "hashlife")
    assert stepper_resources(app).threads == 1 and stepper_resources(app).memory == ((512 - 300) << 20) * 3 // 8
    before = app.document.camera
    app.wheel(QPointF(100, 100), 1)
    assert app.document.camera.zoom == before.zoom and app.document.camera.y < before.y


@pytest.mark.parametrize(("stored", "megabytes"), [({}, 450), ({"memory_megabytes": 16000, "threads": 12}, 900)])
def test_the_window_keeps_within_its_container(launch, tmp_path, monkeypatch, stored, megabytes):
    enter_container(tmp_path, monkeypatch, megabytes=900, processors=3)
    store(json.dumps({"version": 1, **stored}).encode())
    app = launch()
    assert app.bench.budget.total == Resources(megabytes * MB, 3)
    app.press("Ctrl+,")
    fields = {each.objectName(): each for each in app.dialog().findChildren(QWidget)}
    assert (fields["memory_megabytes"].maximum(), fields["threads"].maximum()) == (900, 3)


def test_what_is_chosen_in_the_dialog_acts_at_once_and_lasts(launch):
    app = launch()
    app.press("Ctrl+,")
    fields = {each.objectName(): each for each in app.dialog().findChildren(QWidget)}
    fields["theme"].setCurrentText("Dark")
    fields["memory_megabytes"].setValue(1000)
    fields["canvas_colour"].click()
    app.dialog(QColorDialog).setCurrentColor(QColor("#102030"))
    app.dialog(QColorDialog).accept()
    app.dialog().reject()
    app.press("L", "Ctrl+L")
    for _ in range(2):
        assert app.bench.theme.colours.dark and app.colour_of((0, 0)) == QColor("#102030")
        assert stepper_resources(app).memory == ((1000 - 300) << 20) * 3 // 8
        assert app.bench.library.isVisible() and not app.canvas.grid.shown
        app = relaunch(app, launch)
        restore_layout(app.bench)


@pytest.mark.parametrize(
    "data",
    [b"", b'{"version": 1, "theme": "da', b"\xff\xfe\x00", b"[]", b'{"version": 2}', b"[" * 100_000],
    ids=["empty", "cut short", "binary", "a list", "newer", "deep"],
)
def test_a_damaged_file_gives_the_defaults(data):
    store(data)
    assert read_preferences(settings_path()) == (Preferences(), False)


@pytest.mark.parametrize("wrong", [-1, 0.5, "?\xe9", [1], {"run.one": 3}, ["\0"]])
def test_no_wrong_value_gets_through(wrong):
    for name in set(json.loads(SAMPLE.read_text())) - {"version"}:
        store(json.dumps({"version": 1, name: wrong}).encode())
        assert read_preferences(settings_path()) == (Preferences(), False), name


def test_a_damaged_file_is_kept_and_its_sound_settings_are_used(launch):
    damaged = b'{"version": 1, "theme": "dark", "threads": "many"}'
    store(damaged)
    app = launch()
    app.wait_until(lambda: "settings-damaged-1.json" in app.notice)
    assert settings_path().with_name("settings-damaged-1.json").read_bytes() == damaged
    app = relaunch(app, launch)
    assert app.bench.theme.colours.dark and not app.notice


def test_settings_that_cannot_be_written_still_act(launch):
    settings_path().parent.write_text("a file, where the folder should be")
    app = launch()
    app.command("view.minimap")
    app.wait_until(lambda: app.notice.startswith("Could not save the settings."))
    assert not app.bench.settings.now.minimap


def test_two_running_copies_keep_each_others_changes(launch):
    first, second = launch(), launch()
    first.command("view.minimap")
    first.window.close_without_asking()
    second.command("view.arrows")
    second.window.close_without_asking()
    stored, _ = read_preferences(settings_path())
    assert not stored.minimap and not stored.arrows


def test_a_key_that_is_taken_is_shown_and_can_be_taken_over(launch):
    app = launch()
    editor = key_editor(app, "minimap")
    app.press("Space", on=editor.new_key)
    assert app.bench.actions["run.one"].title in editor.message.text() and editor.give.text() == "Reassign the key"
    editor.give.click()
    app.dialog().reject()
    app = relaunch(app, launch)
    app.press("Space")
    assert app.frame.generation == 0 and not app.bench.settings.now.minimap

    editor = key_editor(app, app.bench.actions["run.one"].title)
    editor.restore.click()
    assert editor.table.rows.currentItem().text(KEYS) == "⚠ Space" and "Minimap" in editor.message.text()
    editor.restore_all.click()
    assert editor.table.rows.currentItem().text(KEYS) == "Space" and not app.bench.settings.now.keys


def test_no_two_commands_want_one_key_at_the_same_priority(app):
    claims = [(key, command.priority) for command in app.bench.actions for key in command.keys]
    assert [claim for claim in claims if claims.count(claim) > 1] == []


def test_recent_files_are_listed_newest_first_after_a_relaunch(launch, tmp_path):
    app = launch()
    for name in ("a&b.rle", "second.rle"):
        (tmp_path / name).write_text(GLIDER)
        app.open(tmp_path / name)
    app.save_as(tmp_path / "third.rle")
    app.open(tmp_path / "a&b.rle")
    app = relaunch(app, launch)
    menu = app.window.findChild(QMenu, "recent")
    menu.aboutToShow.emit()
    assert [each.text().split("\t")[0] for each in menu.actions()[:3]] == ["a&&b.rle", "third.rle", "second.rle"]
    menu.actions()[2].trigger()
    assert app.frame.population == 5 and app.document.name == "second.rle"
    menu.actions()[-1].trigger()
    assert not app.bench.settings.now.recent_files
