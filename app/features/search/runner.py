"""Loads, runs and saves the window's one search, on a thread of its own, since it may last for days."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from app.features.search import folders
from app.features.search.leasing import leased_workers
from app.runtime.budget import Budget
from app.runtime.mailbox import Mailbox
from app.runtime.preparation import Preparation
from app.text import translate
from engine.errors import CancelledError, PatternError
from engine.rules import Rule
from engine.soup_search import coordinator
from engine.soup_search.progress import SearchProgress
from engine.soup_search.recipe import SoupRecipe
from engine.soup_search.saving import FILE_NAME, SearchFolder
from engine.system.interrupt import Interrupt

REPORT_SECONDS = 0.2


class Activity(Enum):
    AT_REST = auto()
    STARTING = auto()
    SEARCHING = auto()
    PAUSING = auto()


class Search(NamedTuple):
    folder: Path
    rule: Rule
    progress: SearchProgress


def _aiming_as_far_as(shown: SearchProgress, even_if_wild: bool, saved: SearchProgress) -> SearchProgress:
    """Returns the saved progress with the page's goal, even if a command has since asked for fewer soups."""
    keeps_going = even_if_wild or shown.keeps_going or saved.keeps_going
    return replace(saved, wanted=max(shown.wanted, saved.wanted), keeps_going=keeps_going)


class SearchRunner(QObject):
    """Carries out requests in order. Each ends the run before it."""

    changed = Signal()
    advanced = Signal(object)  # the progress before
    finished = Signal()
    failed = Signal(object)
    could_not_open = Signal(object)

    def __init__(self, preparation: Preparation, budget: Budget, mailbox: Mailbox) -> None:
        super().__init__()
        self.search: Search | None = None
        self.activity = Activity.AT_REST
        self._preparation, self._budget, self._mailbox = preparation, budget, mailbox
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="search")
        self._interrupt = Interrupt()  # of the latest request
        self._latest: Search | None = None  # the thread's own, which `search` follows

    @property
    def is_running(self) -> bool:
        return self.activity in (Activity.STARTING, Activity.SEARCHING)

    def restore(self) -> None:
        """Brings back the search of the last launch, paused."""

        def restore(_: Interrupt) -> None:
            if (folder := folders.current_folder()) and (folder / FILE_NAME).exists():
                try:
                    self._load(folder)
                except PatternError:
                    folders.forget_current()  # or every launch would complain of it
                    raise

        self._request(Activity.AT_REST, restore)

    def open(self, folder: Path) -> None:
        self._request(Activity.AT_REST, lambda _: self._load(folder))

    def start(self, recipe: SoupRecipe, wanted: int) -> None:
        """Starts a search. One that has been run before goes on from where it was."""

        def start(interrupt: Interrupt) -> None:
            shown = self._latest
            if not shown or shown.progress.recipe != recipe:
                shown = Search(folders.folder_of(recipe), recipe.parsed_rule(), SearchProgress(recipe, wanted))
            self._run(shown, interrupt, lambda progress: replace(progress, wanted=wanted))

        self._request(Activity.STARTING, start)

    def resume(self, even_if_wild: bool = False) -> None:
        def resume(interrupt: Interrupt) -> None:
            if shown := self._latest:
                self._run(shown, interrupt, partial(_aiming_as_far_as, shown.progress, even_if_wild))

        self._request(Activity.STARTING, resume)

    def pause(self) -> None:
        self._request(Activity.PAUSING, lambda _: None)

    def close(self) -> None:
        """Waits until all is saved."""
        self._interrupt.request()
        self._thread.shutdown()

    def _request(self, activity: Activity, task: Callable[[Interrupt], None]) -> None:
        self._interrupt.request()
        interrupt = self._interrupt = Interrupt()
        self._set_activity(interrupt, activity)
        outcome = self._thread.submit(task, interrupt)
        outcome.add_done_callback(lambda _: self._mailbox.post(self._end, interrupt, activity, outcome.exception()))

    def _end(self, interrupt: Interrupt, activity: Activity, error: BaseException | None) -> None:
        self._set_activity(interrupt, Activity.AT_REST)
        if error:
            (self.could_not_open if activity is Activity.AT_REST else self.failed).emit(error)
        elif activity is Activity.STARTING and not interrupt.requested:
            self.finished.emit()

    def _set_activity(self, interrupt: Interrupt, activity: Activity) -> None:
        if interrupt is self._interrupt:
            self.activity = activity
            self.changed.emit()

    def _show(self, search: Search) -> None:
        before, self.search = self.search, search
        self.changed.emit()
        if before and before.folder == search.folder:
            self.advanced.emit(before.progress)

    # ---- On the thread

    def _load(self, folder: Path) -> None:
        if not (progress := SearchFolder(folder).load()):
            raise PatternError(f"{folder} holds no {FILE_NAME}")
        self._choose(Search(folder, progress.recipe.parsed_rule(), progress))

    def _choose(self, search: Search) -> None:
        self._publish(search)
        if folders.current_folder() != search.folder:
            folders.make_current(search.folder)

    def _publish(self, search: Search) -> None:
        self._latest = search
        self._mailbox.post(self._show, search)

    def _run(self, wish: Search, interrupt: Interrupt, revised: Callable[[SearchProgress], SearchProgress]) -> None:
        """Runs a search. It reads the folder again first, since another program may have gone on with it."""
        folder = SearchFolder(wish.folder)
        with folder.claimed():
            saved = folder.load() or wish.progress
            if saved.recipe != wish.progress.recipe:
                refusal = translate("Search", "the folder {folder} now holds another search")
                raise PatternError(refusal.format(folder=wish.folder))
            furthest = max(saved, wish.progress, key=lambda progress: progress.haul.soups)
            search = wish._replace(progress=revised(furthest))
            self._choose(search)
            folder.save(search.progress)
            while not (self._preparation.is_ready("search") or interrupt.requested):  # or workers would compile it too
                time.sleep(coordinator.POLL_SECONDS)
            while not (search.progress.is_finished or interrupt.requested):
                search = self._search_within_budget(folder, search, interrupt)

    def _search_within_budget(self, folder: SearchFolder, search: Search, interrupt: Interrupt) -> Search:
        """Searches, and also ends when the preferences for memory or threads change, as its workers may not fit."""
        next_report, allowed = 0.0, self._budget.total

        def note(progress: SearchProgress) -> None:
            nonlocal next_report
            folder.save_now_and_then(progress)
            if progress is not search.progress and time.perf_counter() >= next_report:
                next_report = time.perf_counter() + REPORT_SECONDS
                self._mailbox.post(self._set_activity, interrupt, Activity.SEARCHING)
                self._publish(search._replace(progress=progress))
            if self._budget.total != allowed:
                raise CancelledError

        with leased_workers(self._budget, interrupt) as (executor, count):
            searching = coordinator.Coordinator(search.progress, executor, count)
            try:
                with suppress(CancelledError):
                    searching.run(interrupt, note)
            finally:
                try:
                    folder.save(searching.progress)
                finally:  # a search that had to be set aside goes on from there
                    self._choose(reached := Search(folder.path.parent, search.rule, searching.progress))
        return reached
