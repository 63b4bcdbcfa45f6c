import os
import threading
from pathlib import Path

import platformdirs
import pytest
from PySide6.QtWidgets import QComboBox, QFileDialog, QMessageBox

from engine.system.folders import RESOURCES
from tests.app.driver import GLIDER, cells_of
from tests.engine.formats.helpers import read

Button = QMessageBox.StandardButton
STEM = "a & glider" if os.name == "nt" else "a <b>& glider"  # Windows allows no < in a name


@pytest.fixture
def glider_file(tmp_path):
    path = tmp_path / f"{STEM}.rle"
    path.write_text(f"x = 3, y = 3\n{GLIDER}\n")
    return path


def test_a_file_replaces_the_unused_first_tab_and_edits_make_it_unsaved(app, glider_file):
    app.open(glider_file)
    assert (len(app.bench.documents), app.window.windowTitle()) == (1, f"{STEM}.rle - Glidery")
    app.press("Space", "Ctrl+R")
    assert not app.document.unsaved
    app.click((8, 8))
    assert app.document.unsaved
    app.press("Ctrl+S")
    assert app.state().pattern == read(glider_file).state.pattern
    assert not app.document.unsaved
    app.press("Ctrl+Z")
    app.settle()
    assert app.document.unsaved


def test_a_later_generation_is_not_saved_over_the_original(app, glider_file):
    before = glider_file.read_text()
    app.open(glider_file)
    app.press("Space", "Ctrl+S")
    assert app.dialog(QFileDialog).selectedFiles() == [glider_file.with_name(f"{STEM}-1.rle").as_posix()]
    assert glider_file.read_text() == before


def test_a_broken_file_is_refused_and_what_was_open_stays(app, tmp_path):
    app.load(GLIDER)
    (tmp_path / "bad.rle").write_text("x = 3, y = 3\nbo$\n2b?o!")
    app.open(tmp_path / "bad.rle")
    assert "bad.rle" in app.notice
    assert "line 3" in app.notice.lower()
    assert (len(app.bench.documents), app.cells()) == (1, cells_of(GLIDER))


def test_a_doubtful_file_opens_with_a_warning(app, tmp_path):
    (tmp_path / "open.rle").write_text("x = 3, y = 3\nbo$2bo$3o\n")
    app.open(tmp_path / "open.rle")
    assert (app.frame.population, "!" in app.notice) == (5, True)


def test_a_failed_save_says_why_and_leaves_the_tab_unsaved(app, tmp_path):
    app.click((0, 0))
    app.press("Ctrl+S")
    dialog = app.dialog(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "missing" / "cell.rle"))
    dialog.reject()
    app.settle()
    assert app.notice.startswith("Could not save cell.rle. No such file")
    assert app.document.unsaved


def test_closing_an_unsaved_tab_asks(app, tmp_path):
    app.click((0, 0))
    app.press("Ctrl+W")
    app.dialog(QMessageBox).button(Button.Cancel).click()
    assert app.cells() == {(0, 0)}

    drawn = app.document
    app.press("Ctrl+W")
    app.dialog(QMessageBox).button(Button.Save).click()
    app.answer(tmp_path / "cell")
    app.wait_until(lambda: app.document is not drawn)
    assert read(tmp_path / "cell.rle").state.pattern.population == 1
    assert app.cells() == set()


def test_long_work_shows_progress_and_escape_cancels_it(app):
    release, results = threading.Event(), []
    job = app.bench.jobs.start("Thinking…", lambda _: release.wait(60), results.append)
    app.wait_until(app.window.progress.isVisible)
    assert app.window.progress.label.text() == "Thinking…"
    app.press("Esc")
    release.set()
    app.wait_until(app.window.progress.isHidden)
    assert job.interrupt.requested
    assert results == []


def test_the_next_launch_looks_for_files_where_the_last_one_was(launch, tmp_path):
    (tmp_path / "block.rle").write_text("2o$2o!")
    app = launch()
    app.open(tmp_path / "block.rle")
    app.window.close_without_asking()
    app = launch()
    app.press("Ctrl+O")
    assert app.dialog().directory().absolutePath() == tmp_path.as_posix()


def test_the_name_to_save_under_follows_the_kind_of_file_that_is_chosen(app):
    app.load("3o!", name="blinker")
    app.press("Ctrl+Shift+S")
    dialog = app.dialog()
    kinds, names = dialog.findChild(QComboBox, "fileTypeCombo"), []
    dialog.activateWindow()
    kinds.setFocus()
    app.wait_until(kinds.hasFocus)
    for _ in range(4):
        app.press("Down", on=kinds)
        names += [Path(name).name for name in dialog.selectedFiles()]
    assert names == ["blinker.mc", "blinker.rle.gz", "blinker.mc.gz", "blinker.cells"]


def test_saving_is_not_suggested_in_a_folder_that_cannot_be_written(app, tmp_path):
    app.bench.files.folder = tmp_path / "gone"
    app.press("Ctrl+Shift+S")
    assert Path(app.dialog().directory().absolutePath()) in (Path.home(), platformdirs.user_documents_path())


@pytest.mark.parametrize("owner", ["Glidery", "Golly"])
def test_saving_starts_among_the_users_documents_after_an_installed_pattern(launch, tmp_path, monkeypatch, owner):
    documents, gollys = tmp_path / "Documents", tmp_path / "golly" / "Patterns" / "Life"
    for folder in (documents, gollys):
        folder.mkdir(parents=True)
    (gollys / "block.rle").write_text("2o$2o!")
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: documents)
    monkeypatch.setattr(platformdirs, "site_data_dir", lambda multipath: str(tmp_path))
    app = launch()
    app.open(gollys / "block.rle" if owner == "Golly" else next((RESOURCES / "rules").rglob("*.rle")))
    assert app.bench.files.folder_to_save(app.document) == documents
    app.window.close_without_asking()
    app = launch()
    app.press("Ctrl+N", "Ctrl+Shift+S")
    assert Path(app.dialog().directory().absolutePath()) == documents
