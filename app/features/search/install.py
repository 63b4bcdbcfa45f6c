"""Adds the search's commands. Its page joins the left dock only once there is a search to show."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from app.features.search import dialog, page
from app.features.search.finds import Finds
from app.features.search.folders import searches_root
from app.features.search.runner import SearchRunner
from app.shell.workbench import Workbench
from app.text import translate
from app.widgets.controls import file_dialog
from engine.soup_search.recipe import SoupRecipe


def install(bench: Workbench) -> None:
    runner = SearchRunner(bench.preparation, bench.budget, bench.mailbox)
    runner.setParent(bench)
    finds = Finds(runner, bench.documents, bench.jobs, bench.notices)
    controls = _Controls(bench, runner, finds)
    runner.changed.connect(controls.follow)
    bench.closing.connect(runner.close)
    bench.actions.add_submenu("run.search", translate("Menus", "Soup search"), "run", 80)
    present, saved = bench.actions.section("run.search"), bench.actions.section("run.search", 10)
    with_search = partial(present.add, enabled=lambda: runner.search)
    present.add("search.new", translate("Commands", "Search soups…"), controls.ask_for_new)
    with_search("search.pause", translate("Commands", "Pause or resume the search"), controls.go_or_pause)
    with_search("search.show", translate("Commands", "Show the search"), controls.reveal)
    saved.add("search.open", translate("Commands", "Open a saved search…"), controls.ask_for_saved)
    runner.restore()


class _Controls:
    def __init__(self, bench: Workbench, runner: SearchRunner, finds: Finds) -> None:
        self._bench, self._runner, self._finds = bench, runner, finds
        self._page: page.SearchPage | None = None
        self._is_wanted_in_sight = False  # as soon as there is a page

    def follow(self) -> None:
        bench = self._bench
        if self._runner.search and not self._page:
            self._page = page.SearchPage(self._runner, self._finds, bench.jobs, bench.theme)
            self._page.go_or_pause_asked.connect(self.go_or_pause)
            self._page.new_search_asked.connect(self.ask_for_new)
            bench.library.add_page(translate("Docks", "Soups"), self._page)
            bench.actions.refresh()
            if self._is_wanted_in_sight:
                self.reveal()

    def reveal(self) -> None:
        self._is_wanted_in_sight = True
        if self._page:
            self._bench.library.reveal(self._page)

    def ask_for_new(self) -> None:
        rule = dialog.searchable_kin_of(self._bench.document.rule)
        dialog.SearchDialog(self._bench.window, self._bench.jobs, rule, self._start).open()

    def go_or_pause(self) -> None:
        runner = self._runner
        if runner.is_running:
            runner.pause()
        elif (search := runner.search) and search.progress.haul.soups < search.progress.wanted:
            runner.resume(even_if_wild=search.progress.is_finished)
        elif search:
            again = dialog.SearchDialog(self._bench.window, self._bench.jobs, search.rule, self._start)
            again.fill_in(search.progress.recipe)
            again.open()

    def ask_for_saved(self) -> None:
        picker = file_dialog(
            self._bench.window, translate("Search", "Open a saved search"), searches_root(), self._open
        )
        picker.setFileMode(QFileDialog.FileMode.Directory)
        picker.open()

    def _start(self, recipe: SoupRecipe, wanted: int) -> None:
        self._runner.start(recipe, wanted)
        self.reveal()

    def _open(self, folder: Path) -> None:
        self._runner.open(folder)
        self.reveal()
