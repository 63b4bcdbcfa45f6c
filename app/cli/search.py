"""Holds `glidery search`, which runs random soups and counts what they leave."""

import argparse
import json
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, replace
from pathlib import Path

from app.cli import console
from app.model.numbers import count, positive_count
from engine.errors import CancelledError, EngineError, PatternError
from engine.rules import LIFE, RuleFolder, parse_rule
from engine.soup_search import cluster
from engine.soup_search.coordinator import Coordinator
from engine.soup_search.names import kind_and_size, name_of
from engine.soup_search.progress import MOST_WILD_SOUPS, SearchProgress
from engine.soup_search.public import result_of
from engine.soup_search.recipe import SoupRecipe, check_soup_count
from engine.soup_search.saving import SearchFolder
from engine.soup_search.workers import WORKER_BYTES, LocalWorkers, workers_for
from engine.soups.symmetries import MIRRORED_C1, SYMMETRIES
from engine.system.work import Work

SUMMARY = "run random soups, and count the objects that they leave"
_SHOWN_SOUPS = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-n", "--soups", metavar="N", type=count, required=True, help="how many soups, such as 50000 or 10^9")
    add(
        "--rule",
        metavar="R",
        help="a rule of two states, Generations or Larger than Life, without B0; by default B3/S23",
    )
    console.add_rules_argument(parser)
    add("--symmetry", metavar="S", help=f"by default C1; one of {', '.join(SYMMETRIES)}; i before it doubles")
    add("--seed", metavar="ROOT", help="soup n has the id ROOT followed by n; by default a random one")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--workers", metavar="N", type=positive_count, help="how many processes; by default one for each core")
    where("--scheduler", metavar="ADDRESS", help="run on the workers of this Dask scheduler")
    add("-o", "--output", metavar="FOLDER", type=Path, help="save the progress here, and resume what is saved there")
    meaning = f"do not end after {MOST_WILD_SOUPS:,} soups in a rule where most explode"
    add("--keep-going", action="store_true", help=meaning)
    add("--json", action="store_true", help="report as one JSON object")


def execute(options: argparse.Namespace) -> None:
    check_soup_count(options.soups)
    folder = SearchFolder(options.output) if options.output else None
    if folder and not folder.path.exists():
        _start(options, None)  # bad options are refused before any folder is made
    with folder.claimed() if folder else nullcontext():
        search = _SearchRun(options, folder)
        progress = console.run_interruptibly(search.run, search.status)
    if options.json:
        print(json.dumps(asdict(result_of(progress))))
    else:
        _print_report(progress)


def _start(options: argparse.Namespace, folder: SearchFolder | None) -> SearchProgress:
    """Returns the progress to go on from. What the options leave unsaid is as it was in the saved search."""
    saved = folder.load() if folder else None
    rule, symmetry, seed = LIFE, "C1", None
    if saved:
        rule, symmetry, seed = saved.recipe.parsed_rule(), saved.recipe.symmetry, saved.recipe.seed
    if options.rule is not None:
        rule = parse_rule(options.rule, [*map(RuleFolder, options.rules), *rule.sources])
    if options.symmetry and (options.symmetry, symmetry) != ("C1", MIRRORED_C1):  # that is how it was started
        symmetry = options.symmetry
    recipe = SoupRecipe.checked(rule, symmetry, seed if options.seed is None else options.seed)
    if saved and saved.recipe != recipe:
        theirs = f"rule {saved.recipe.rule}, symmetry {saved.recipe.symmetry} and seed {saved.recipe.seed}"
        raise PatternError(f"{options.output} holds another search, with {theirs}")
    return saved or SearchProgress(recipe, 0)


class _SearchRun:
    def __init__(self, options: argparse.Namespace, folder: SearchFolder | None) -> None:
        self._options, self._folder = options, folder
        self._progress = replace(_start(options, folder), wanted=options.soups, keeps_going=options.keep_going)
        self._has_started = self._has_warned = False

    def run(self, work: Work) -> SearchProgress:
        self._save()
        try:
            self._warn()
            if not self._progress.is_finished:
                with self._executor(work) as (executor, workers):
                    Coordinator(self._progress, executor, workers).run(work.interrupt, self._note)
        except CancelledError:
            raise CancelledError(self._ending()) from None
        except EngineError as failure:
            if not self._progress.haul.soups:
                raise
            raise EngineError(f"{failure}; {self._ending()}") from None
        finally:
            self._save()
        return self._progress

    def status(self) -> str:
        progress, soups = self._progress, self._progress.haul.soups
        if not self._has_started:
            return "starting the workers"
        return f"{soups:,} of {progress.wanted:,} soups, {_rate(progress)}, {len(progress.haul.census):,} objects"

    def _ending(self) -> str:
        sequel = "the same command resumes it" if self._folder else "with -o, a search can be resumed"
        return f"stopped after {self._progress.haul.soups:,} soups; {sequel}"

    @contextmanager
    def _executor(self, work: Work) -> Iterator[tuple[Executor, int]]:
        if self._options.scheduler:
            with cluster.connected(self._options.scheduler) as (executor, threads):
                if not threads:
                    console.report("the scheduler has no workers yet; waiting for one")
                yield executor, max(threads, 1)
        else:
            workers = self._options.workers or workers_for(work.resources)
            work.require(workers * WORKER_BYTES if workers > 1 else 0, f"a search with {workers:,} workers")
            with LocalWorkers(workers) as executor:
                yield executor, workers

    def _note(self, progress: SearchProgress) -> None:
        self._progress, self._has_started = progress, True
        self._warn()
        if self._folder:
            self._folder.save_now_and_then(progress)

    def _warn(self) -> None:
        if not self._has_warned and (warning := self._progress.warning):
            self._has_warned = True
            hint = " (--keep-going runs them all)" if self._progress.end < self._progress.wanted else ""
            console.report(f"warning: {warning}{hint}")

    def _save(self) -> None:
        if self._folder:
            self._folder.save(self._progress)


def _rate(progress: SearchProgress) -> str:
    return f"{progress.haul.soups / progress.seconds if progress.seconds else 0:,.0f} a second"


def _print_report(progress: SearchProgress) -> None:
    result, rule = result_of(progress), progress.recipe.parsed_rule()
    print(f"{result.soups:,} soups in {result.rule}, symmetry {result.symmetry}, seed {result.seed}: {_rate(progress)}")
    width = len(f"{max(result.census.values(), default=0):,}")
    for code, found in result.census.items():
        name = name_of(code, rule) or kind_and_size(code)[0]
        print(f"  {found:{width},}  {code:24}  {name:24}  {result.samples[code][0]}")
    for title, records, unit in (
        ("longest lived", result.longest_lived, "generations"),
        ("largest ash", result.largest_ash, "cells"),
    ):
        if shown := list(records.items())[:_SHOWN_SOUPS]:
            print(f"{title}: " + ", ".join(f"{soup} ({size:,} {unit})" for soup, size in shown))
    for reason, soups in result.cut_off.items():
        print(f"cut off, {reason}: {soups:,}, first {', '.join(result.cut_off_samples[reason][:_SHOWN_SOUPS])}")
