from concurrent.futures import Executor, Future
from pathlib import Path

from engine.rules import parse_rule
from engine.soup_search import tasks
from engine.soup_search.coordinator import Coordinator
from engine.soup_search.progress import SearchProgress
from engine.soup_search.recipe import SoupRecipe
from engine.soup_search.saving import FILE_NAME, SearchFolder
from engine.system.interrupt import Interrupt

# Each was written by the release that had its version.
SAMPLES = Path(__file__).with_name("samples")


def folder_with(sample, folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / FILE_NAME).write_bytes((SAMPLES / f"search-{sample}.json").read_bytes())
    return SearchFolder(folder)


def recipe_of(rule="B3/S23", symmetry="C1", seed="glidery_a"):
    return SoupRecipe.checked(parse_rule(rule), symmetry, seed)


def haul_of(recipe, soups):
    """As one range, on this thread."""
    haul = tasks.sift(recipe, soups, seconds=1e9).haul
    assert haul.soups == len(soups)
    return haul


def searched(recipe, soups, executor, workers=1, on_progress=lambda _: None):
    coordinator = Coordinator(SearchProgress(recipe, soups), executor, workers)
    coordinator.run(Interrupt(), on_progress)
    return coordinator.progress


class OnThisThread(Executor):
    def submit(self, function, *arguments):
        future = Future()
        try:
            future.set_result(self.call(function, *arguments))
        except Exception as failure:
            future.set_exception(failure)
        return future

    def call(self, function, *arguments):
        return function(*arguments)
