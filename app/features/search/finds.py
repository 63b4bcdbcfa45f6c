"""Opens what a search has found, and tells of what is new."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from app.features.search import rows
from app.features.search.runner import Search, SearchRunner
from app.runtime.documents import Documents
from app.runtime.jobs import Jobs
from app.runtime.notices import Level, Notice, Notices, Offer
from app.text import short, translate
from engine.soup_search import specimens
from engine.soup_search.progress import SearchProgress

RARE_AFTER = 500  # an object is rare if none of so many first soups had it


class Finds(QObject):
    found_rare = Signal(object)  # a list of apgcodes

    def __init__(self, runner: SearchRunner, documents: Documents, jobs: Jobs, notices: Notices) -> None:
        super().__init__(runner)
        self._runner, self._documents, self._jobs, self._notices = runner, documents, jobs, notices
        self._notice: Notice | None = None
        runner.advanced.connect(self._tell_what_is_new)
        runner.finished.connect(self._tell_of_the_end)
        runner.failed.connect(partial(notices.report, context=translate("Search", "The search could not go on.")))
        runner.could_not_open.connect(
            partial(notices.report, context=translate("Search", "Could not open the search."))
        )

    def open_object(self, search: Search, code: str) -> None:
        title = rows.object_title(code, search.rule)
        self._jobs.start(
            None,
            lambda job: specimens.object_state(code, search.rule, job.work),
            lambda state: self._documents.open(state, title),
            needs="formats",
        )

    def open_soup(self, search: Search, soup: int) -> None:
        recipe = search.progress.recipe
        self._documents.open(lambda: specimens.soup_state(recipe, search.rule, soup), recipe.soup_id(soup))

    def _tell_what_is_new(self, before: SearchProgress) -> None:
        search = self._runner.search
        assert search
        progress, samples = search.progress, search.progress.haul.samples
        if progress.is_wild and not before.is_wild:
            self._say(self._wildness(progress), Level.WARNING)
        rare = [code for code in samples.keys() - before.haul.samples.keys() if samples[code][0] >= RARE_AFTER]
        if rare:
            self.found_rare.emit(rare)
            code = max(rare, key=lambda code: samples[code][0])
            one = translate("Search", "The search has found something rare: {name}.")
            several = translate("Search", "The search has found {count} rare objects. The latest is {name}.")
            name = rows.object_title(code, search.rule)
            text = (one if len(rare) == 1 else several).format(name=name, count=len(rare))
            offers: list[Offer] = [
                (translate("Search", "Open it"), partial(self.open_object, search, code)),
                (translate("Search", "Open its soup"), partial(self.open_soup, search, samples[code][0])),
            ]
            self._say(text, Level.INFO, *offers[not code.startswith("x") :])

    def _tell_of_the_end(self) -> None:
        assert self._runner.search
        progress = self._runner.search.progress
        if progress.end < progress.wanted:
            ending = translate("Search", "The search has ended after {count} soups.").format(count=short(progress.end))
            offer = translate("Search", "Keep going"), partial(self._runner.resume, even_if_wild=True)
            self._say(f"{self._wildness(progress)} {ending}", Level.WARNING, offer)
        elif not self._notices.current:
            text = translate("Search", "The search of {count} soups is complete.")
            self._say(text.format(count=short(progress.haul.soups)), Level.INFO)

    def _wildness(self, progress: SearchProgress) -> str:
        return translate("Search", "Most soups in {rule} explode or never settle.").format(rule=progress.recipe.rule)

    def _say(self, text: str, level: Level, *offers: Offer) -> None:
        """Shows news. Only a warning takes the place of what the banner says about the user's own work."""
        current = self._notices.current
        if level is Level.WARNING or current is None or current is self._notice or current.level is Level.HINT:
            self._notice = self._notices.show(text, level, offers)
