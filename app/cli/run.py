"""Holds `glidery run`, which advances a pattern, and then reports on it or saves it."""

from __future__ import annotations

import argparse
import gc
import json
import math
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import NamedTuple

from app.cli import console
from app.model.numbers import count, positive_count
from engine import formats
from engine.errors import CancelledError, MemoryLimitError
from engine.formats.limits import check_number
from engine.geometry import Rect
from engine.rules import parse_rule
from engine.rules.files.sources import RuleFolder
from engine.shows import running
from engine.shows.reversing import check_way_back
from engine.state import State
from engine.steppers import factory
from engine.steppers.backwards import BackwardStepper, turned_round
from engine.steppers.engines import ENGINE_NAMES
from engine.steppers.protocol import Planning, Stepper
from engine.system.capacity import usable_memory
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work

SUMMARY = "advance a pattern, or convert it to another format"

_MAX_THREADS = 1024


class _Outcome(NamedTuple):
    generation: int
    population: int
    bounds: Rect | None
    engine: str
    seconds: float
    state: State | None  # only when it is to be saved


def add_arguments(parser: argparse.ArgumentParser) -> None:
    console.add_file_argument(parser)
    add = parser.add_argument
    meaning = "generations to add: 0, 1000, 1e9, 2^100"
    add("-g", dest="generations", metavar="N", type=count, required=True, help=meaning)
    add("--backwards", action="store_true", help="go back by them instead, in a reversible rule")
    add("--step", metavar="N", type=positive_count, help="split them into separate advances of this size")
    add("--engine", choices=ENGINE_NAMES, default="auto", help="default: auto, which chooses by measuring")
    add("--threads", metavar="N", type=positive_count, help="default: one for each core")
    add("--memory", metavar="MB", type=positive_count, help="default: half of this machine's")
    add("--rule", metavar="R", help="run the cells under this rule instead of the file's")
    add("-o", dest="output", metavar="OUT", help="save as .rle, .mc, .cells or .lif; add .gz to compress")
    add("--json", action="store_true", help="report as one JSON object")


def execute(options: argparse.Namespace) -> None:
    folders = [RuleFolder(each) for each in console.rule_folders(options)]
    rule = None if options.rule is None else parse_rule(options.rule, folders)
    output_format = None if options.output is None else formats.format_for(options.output)
    if output_format:
        console.check_output_folder(options.output)
    with _loading_code():
        start = console.read_state(options, rule)
    if output_format:
        formats.check_rule_fits(start.rule, output_format)

    if options.generations:
        run = _Run(start, options)
        outcome = console.run_interruptibly(run.work, run.progress)
    else:
        outcome = _Outcome(start.generation, start.pattern.population, start.pattern.bounds, options.engine, 0.0, start)
    if output_format and outcome.state:
        console.write_state(outcome.state, options.output)
    _print_report(str(start.rule), outcome, options.json)


@contextmanager
def _loading_code() -> Iterator[None]:
    """Keeps the garbage collector off numba's many objects. They live for good, so searching them only costs time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


class _Run:
    def __init__(self, start: State, options: argparse.Namespace) -> None:
        self._start, self._options = start, options
        self._added = 0
        self._started: float | None = None

    def work(self, work: Work) -> _Outcome:
        options, resources = self._options, self._resources()
        start, backwards = self._start, options.backwards
        goal = start.generation + (-options.generations if backwards else options.generations)
        check_number(goal, "the generation")
        if backwards:
            check_way_back(start.comments, start.generation, goal)
        with _loading_code():
            factory.prepare(turned_round(start) if backwards else start, options.generations, options.engine)
        self._started = time.perf_counter()

        def make_stepper(state: State) -> Stepper:
            return running.make_stepper(state, resources, options.engine)

        with closing(BackwardStepper(start, make_stepper) if backwards else make_stepper(start)) as stepper:
            try:
                self._advance(stepper, work.interrupt)
            except MemoryLimitError as error:
                raise MemoryLimitError(f"stopped at generation {stepper.generation}: {error}") from None
            seconds = time.perf_counter() - self._started
            state = None if options.output is None else replace(stepper.snapshot(), comments=self._start.comments)
            return _Outcome(stepper.generation, stepper.population(), stepper.bounds(), stepper.name, seconds, state)

    def _resources(self) -> Resources:
        resources = Resources()
        if self._options.threads:
            resources = replace(resources, threads=min(self._options.threads, _MAX_THREADS))
        if self._options.memory:
            memory = min(self._options.memory << 20, usable_memory())
            # The loaded pattern counts too, but may not starve the stepper.
            resources = replace(resources, memory=max(memory - self._start.pattern.nbytes, memory // 2))
        return resources

    def _advance(self, stepper: Stepper, interrupt: Interrupt) -> None:
        total = self._options.generations
        step = self._options.step or total
        seconds = console.PROGRESS_SECONDS if console.shows_progress() else math.inf
        if isinstance(stepper, Planning):
            stepper.expect(total)
        while self._added < total:
            if interrupt.requested:
                raise CancelledError(f"stopped at generation {stepper.generation}")
            self._added += stepper.advance(min(step - self._added % step, total - self._added), interrupt, seconds)

    def progress(self) -> str:
        if self._started is None:
            return "preparing the engine"
        total, elapsed = self._options.generations, time.perf_counter() - self._started
        counted = f"{self._added:,} of {total:,} generations, " if total < 10**15 else ""
        return f"{counted}{100 * self._added // total}%, {elapsed:.0f} s"


def _print_report(rule: str, outcome: _Outcome, as_json: bool) -> None:
    facts = {
        "rule": rule,
        "generation": outcome.generation,
        "population": outcome.population,
        "bounds": outcome.bounds,
        "engine": outcome.engine,
        "seconds": round(outcome.seconds, 6),
    }
    if as_json:
        print(json.dumps(facts))
        return
    box = outcome.bounds
    facts["bounds"] = f"{box.width} x {box.height} from ({box.x}, {box.y})" if box else "none"
    facts["seconds"] = f"{outcome.seconds:.3f}"
    sys.stdout.writelines(f"{name:12}{value}\n" for name, value in facts.items())
