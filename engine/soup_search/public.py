"""Holds `glidery.search`, and its result."""

import operator
import warnings
from concurrent.futures import Executor
from contextlib import nullcontext
from dataclasses import dataclass

from engine.rules import Rule, parse_rule
from engine.soup_search.coordinator import Coordinator
from engine.soup_search.progress import SearchProgress
from engine.soup_search.recipe import SoupRecipe, check_soup_count
from engine.soup_search.workers import LocalWorkers, workers_for
from engine.system.work import Work


@dataclass(frozen=True, repr=False)
class SearchResult:
    """Holds what a search found, the commonest first. Soups are given by their ids, which Catagolue knows too."""

    soups: int
    rule: str
    symmetry: str
    seed: str
    census: dict[str, int]
    samples: dict[str, list[str]]
    longest_lived: dict[str, int]
    largest_ash: dict[str, int]
    cut_off: dict[str, int]
    cut_off_samples: dict[str, list[str]]
    seconds: float

    def __repr__(self) -> str:
        return f"<Search of {self.soups} soups, rule {self.rule}, seed {self.seed!r}: {len(self.census)} objects>"


def result_of(progress: SearchProgress) -> SearchResult:
    recipe, haul, soup_id = progress.recipe, progress.haul, progress.recipe.soup_id
    census, reasons = dict(haul.commonest_first()), sorted(haul.cut_off)
    return SearchResult(
        haul.soups,
        recipe.rule,
        recipe.symmetry,
        recipe.seed,
        census,
        samples={code: list(map(soup_id, haul.samples[code])) for code in census},
        longest_lived={soup_id(soup): generations for soup, generations in haul.longest_lived},
        largest_ash={soup_id(soup): cells for soup, cells in haul.largest_ash},
        cut_off={reason.value: haul.cut_off[reason] for reason in reasons},
        cut_off_samples={reason.value: list(map(soup_id, haul.cut_off_samples[reason])) for reason in reasons},
        seconds=progress.seconds,
    )


def search(
    soups: int,
    rule: str | Rule = "B3/S23",
    symmetry: str = "C1",
    seed: str | None = None,
    executor: Executor | None = None,
) -> SearchResult:
    """Runs the soups whose ids are the seed followed by 0, 1, 2 and so on, and counts what they leave.

    Without an `executor` it starts a process for each core. If most soups explode it warns, and ends early.
    """
    soups = operator.index(soups)
    check_soup_count(soups)
    recipe = SoupRecipe.checked(rule if isinstance(rule, Rule) else parse_rule(rule), symmetry, seed)
    work, has_warned = Work.alone(), False
    workers = workers_for(work.resources)

    def warn_once(progress: SearchProgress) -> None:
        nonlocal has_warned
        if not has_warned and progress.warning:
            has_warned = True
            warnings.warn(progress.warning, stacklevel=4)

    with LocalWorkers(workers) if executor is None else nullcontext(executor) as chosen:
        coordinator = Coordinator(SearchProgress(recipe, soups), chosen, workers)
        coordinator.run(work.interrupt, warn_once)
    return result_of(coordinator.progress)
