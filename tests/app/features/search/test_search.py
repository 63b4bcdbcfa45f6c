import contextlib
from dataclasses import replace

import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

import glidery
from app.cli.main import main
from app.features.search import folders
from app.features.search.dialog import SearchDialog
from app.features.search.page import SearchPage
from app.features.search.rows import Listing
from app.features.search.runner import SearchRunner
from app.features.search.table import COUNT, FIND
from engine.soup_search import workers
from engine.soup_search.progress import SearchProgress
from engine.soup_search.saving import FILE_NAME, SearchFolder
from tests.app.driver import GLIDER, LEFT, cells_of
from tests.app.menus import choose_from_menu
from tests.engine.soup_search.helpers import folder_with, haul_of, recipe_of

HWSS = "xq4_27deee6"


def ask(app, **fields):
    app.command("search.new")
    dialog = app.dialog(SearchDialog)
    dialog.activateWindow()
    app.wait_until(dialog.soups.hasFocus)
    for name, text in fields.items():
        getattr(dialog, name).clear()
        QTest.keyClicks(getattr(dialog, name), text)
    QTest.keyClick(dialog.soups, Qt.Key.Key_Return)
    return dialog


def page_of(app):
    return app.wait_until(lambda: (page := app.window.findChild(SearchPage)) and page.isVisible() and page)


def runner_of(app):
    return app.bench.findChild(SearchRunner)


def lines(page, column=FIND):
    return [page.model.index(row, column).data().split("\n") for row in range(page.model.rowCount())]


def counts(page):
    return {title: count for (title, _), (count, _) in zip(lines(page), lines(page, COUNT), strict=True)}


def click_row(page, row):
    page.table.scrollTo(page.model.index(row, FIND))
    place = page.table.visualRect(page.model.index(row, FIND)).center()
    QTest.mouseClick(page.table.viewport(), LEFT, pos=place)
    return place


def offer(app, title):
    return next(
        each for each in app.window.banner.findChildren(QPushButton) if each.text() == title and each.isVisible()
    )


def opened(app, folder, progress):
    SearchFolder(folder).save(progress)
    app.command("search.open")
    app.answer(folder)
    return page_of(app)


def test_a_search_opens_its_finds_and_resumes_after_a_restart(launch):
    app = launch()
    assert not app.window.findChild(SearchPage)
    seen = set()
    runner_of(app).advanced.connect(lambda _: seen.add(runner_of(app).search.progress.haul.soups))
    ask(app, soups="1,000", seed="glidery_a")
    page = page_of(app)
    app.wait_until(lambda: page.go_button.text() == "More soups…")
    assert any(0 < soups < 1000 for soups in seen)
    assert page.soups.text() == "1,000 of 1,000 soups" and "a second" in page.pace.text()
    assert [counts(page)[ship] for ship in ("block", "LWSS", "MWSS", "HWSS")] == ["6,491", "3", "1", "2"]
    assert "rare" in app.notice

    click_row(page, [row.code for row in page.model.rows].index(HWSS))
    QTest.mouseClick(page.soup_button, LEFT)
    assert (app.document.name, app.frame.generation) == ("glidery_a103", 0)
    app.go_to(5000)
    assert glidery.census(glidery.Universe(app.state()))[HWSS] == 1

    ask(app, seed="longer")
    app.wait_until(lambda: "longer" in page.heading.text() and page.model.rows)
    app.load(GLIDER)  # work goes on meanwhile, and Esc is not for the search
    app.press("Esc", "Space", "Space", "Space", "Space")
    assert app.cells() == cells_of(GLIDER, 1, 1) and runner_of(app).is_running
    QTest.mouseClick(page.go_button, LEFT)
    app.wait_until(lambda: runner_of(app).activity.name == "AT_REST")
    paused = page.soups.text(), counts(page)
    assert page.pace.text().startswith("Paused")
    app.window.close_without_asking()

    app = launch()
    app.wait_until(lambda: app.bench.actions["search.show"].available)
    app.command("search.show")
    page = page_of(app)
    assert (page.soups.text(), counts(page), page.go_button.text()) == (*paused, "Resume")
    QTest.mouseClick(page.go_button, LEFT)
    app.wait_until(lambda: page.soups.text() != paused[0])
    app.window.close_without_asking()  # while it runs
    saved = SearchFolder(folders.current_folder()).load()
    first, *others = (haul_of(saved.recipe, soups) for soups in saved.haul.ranges)
    assert saved.haul == sum(others, first) and saved.haul.soups > int(paused[0].split()[0].replace(",", ""))
    assert SearchFolder(folders.folder_of(recipe_of())).load().haul.soups == 1000


def test_the_lists_of_a_saved_search_and_what_they_open(app, tmp_path):
    page = opened(app, tmp_path, SearchProgress(recipe_of(), 1000, haul_of(recipe_of(), range(1000)), 1.0))
    assert (lines(page)[0], lines(page, COUNT)[0]) == (["block", "still life, 4 cells"], ["6,491", "6.5 per soup"])
    click_row(page, 3)
    page.listing.setCurrentIndex(Listing.RAREST)
    assert page.chosen.code == "xq4_153" and lines(page, COUNT)[0] == ["1", "1 in 1,000"]
    QTest.mouseClick(page.object_button, LEFT)
    app.wait_until(lambda: app.document.name == "glider")
    assert glidery.identify(glidery.Universe(app.state())).apgcode == "xq4_153"

    place = click_row(page, [row.code for row in page.model.rows].index(HWSS))
    choose_from_menu(page.table.viewport(), place, "Copy the soup's link")
    assert QApplication.clipboard().text().endswith("/hashsoup/C1/glidery_a103/b3s23")

    page.listing.setCurrentIndex(Listing.NOTABLE)
    assert lines(page)[0] == ["glidery_a507", "lives about 9,120 generations"]
    click_row(page, 0)
    assert not page.object_button.isEnabled()
    QTest.keyClick(page.table, Qt.Key.Key_Return)
    assert app.document.name == "glidery_a507"


def test_the_dialog_offers_the_tabs_rule_and_says_what_is_wrong(app):
    app.load("x = 1, y = 1, rule = B36/S23History:T64,64\nA!")
    dialog = ask(app, soups="lots")
    assert dialog.rule.text() == "B36/S23" and "number of soups" in dialog.message.text()
    dialog.reject()
    app.wait_until(lambda: not app.window.findChild(SearchDialog))
    dialog = ask(app, rule="WireWorld")
    app.wait_until(lambda: "more than two states" in dialog.message.text())
    assert dialog.isVisible() and not runner_of(app).search


def test_a_rule_whose_soups_explode(app):
    ask(app, soups="1100", rule="B2/S")
    app.wait_until(lambda: "Most soups in B2/S explode or never settle. The search has ended after 1,000" in app.notice)
    QTest.mouseClick(app.wait_until(lambda: offer(app, "Keep going")), LEFT)
    app.wait_until(lambda: "1,100 given up" in page_of(app).pace.text())


def test_a_damaged_search_is_reported_and_left_alone(launch, tmp_path):
    (tmp_path / FILE_NAME).write_text("{")
    folders.make_current(tmp_path)
    app = launch()
    app.wait_until(lambda: "is damaged" in app.notice)
    assert (tmp_path / FILE_NAME).read_text() == "{" and not app.window.findChild(SearchPage)
    assert not folders.current_folder()


def resume(app, page):
    QTest.mouseClick(page.go_button, LEFT)
    app.wait_until(lambda: runner_of(app).activity.name == "AT_REST")


def test_resume_goes_on_from_where_the_command_line_left_off(app, tmp_path):
    page = opened(app, tmp_path, SearchProgress(recipe_of(), 2000, haul_of(recipe_of(), range(100)), 1.0))
    assert main(["search", "-n", "1500", "--workers", "1", "-o", str(tmp_path)]) == 0
    seen = []
    runner_of(app).advanced.connect(lambda _: seen.append(runner_of(app).search.progress.haul.soups))
    resume(app, page)
    assert min(seen) == 1500 and page.soups.text() == "2,000 of 2,000 soups"
    assert SearchFolder(tmp_path).load().haul == haul_of(recipe_of(), range(2000))


def test_resume_leaves_a_folder_that_is_in_use_or_holds_another_search(app, tmp_path):
    page = opened(app, tmp_path, SearchProgress(recipe_of(), 2000))
    with SearchFolder(tmp_path).claimed():
        resume(app, page)
    assert "another search is running" in app.notice.lower() and not SearchFolder(tmp_path).load().haul.soups
    other = folder_with("v2", tmp_path).path.read_bytes()
    resume(app, page)
    assert "now holds another search" in app.notice and (tmp_path / FILE_NAME).read_bytes() == other


def test_a_hexagonal_search_of_version_1_is_extended_and_never_mixed_with_catagolues_soups(app, tmp_path):
    new_recipe = recipe_of("B2o/S2m34H", "C1", "old_")
    old = folder_with("v1-hexagonal", folders.folder_of(new_recipe))
    app.command("search.open")
    app.answer(old.path.parent)
    page = page_of(app)
    QTest.mouseClick(page.go_button, LEFT)
    dialog = app.dialog(SearchDialog)
    assert dialog.symmetry.currentText() == "C1_mirrored"
    dialog.soups.setText("200")
    dialog.accept()
    app.wait_until(lambda: page.soups.text() == "200 of 200 soups" and not app.window.findChild(SearchDialog))

    ask(app, soups="60", rule="B2o/S2m34H", seed="old_")
    app.wait_until(lambda: page.soups.text() == "60 of 60 soups" and not runner_of(app).is_running)
    assert old.load().haul == folder_with("v1-hexagonal-later", tmp_path / "later").load().haul
    new = SearchFolder(folders.folder_of(new_recipe)).load()
    assert replace(new, seconds=0) == replace(folder_with("v2", tmp_path / "new").load(), seconds=0)


@pytest.mark.parametrize(("megabytes", "children"), [(512, 0), (1300, 0), (1400, 1)])
def test_a_worker_process_starts_only_if_its_lease_holds_it(app, monkeypatch, megabytes, children):
    started, start_child = [], workers.start_child
    monkeypatch.setattr(workers, "start_child", lambda *words, **how: started.append(1) or start_child(*words, **how))
    app.bench.settings.change(memory_megabytes=megabytes)
    app.settle()
    ask(app, soups="400", rule="HighLife", seed="k_")  # some of its soups take the careful path
    app.wait_until(lambda: page_of(app).go_button.text() == "More soups…")
    haul = runner_of(app).search.progress.haul
    assert len(started) == children
    assert haul.cut_off and haul == haul_of(recipe_of("HighLife", seed="k_"), range(400))


def test_worker_processes_end_when_the_preference_no_longer_holds_them(app):
    def children():
        with contextlib.suppress(psutil.NoSuchProcess):
            return [child for child in psutil.Process().children() if "engine.soup_search.child" in child.cmdline()]

    app.bench.settings.change(memory_megabytes=1400)
    app.settle()
    ask(app, seed="k_")
    page = page_of(app)
    app.wait_until(lambda: page.model.rows and children())
    app.bench.settings.change(memory_megabytes=512)
    app.wait_until(lambda: children() == [])
    soups = runner_of(app).search.progress.haul.soups
    app.wait_until(lambda: runner_of(app).search.progress.haul.soups > soups + 20_000)
    assert children() == [] and runner_of(app).is_running
