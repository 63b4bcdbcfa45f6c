"""Finds where a pattern that is playing will settle, at a pace that does not slow the run."""

import time
from collections.abc import Callable

from engine.errors import PatternError
from engine.objects import settling
from engine.shows.running import edits_ahead
from engine.state import State
from engine.system.work import Work

MOST_CELLS = 30_000
LEAD = 2_000  # generations by which it may be ahead of the run
WORKING_SHARE = 0.05  # of the time
FREE_SECONDS = 0.1  # of work before the first rest
MOST_SECONDS = 3.0  # of work in all
NAP_SECONDS = 0.05


class _TooCostlyError(Exception):
    pass


def settling_generation(start: State, work: Work, generation_of_run: Callable[[], int]) -> int | None:
    """Returns the first generation with only still lifes, oscillators and escaping ships.

    It returns None if the pattern is so from its start, dies out, grows for ever, or costs too much to follow,
    and if its script has yet to change it.
    """
    began, began_working = time.perf_counter(), time.thread_time()

    def rest(generation: int) -> None:
        worked = time.thread_time() - began_working
        if worked > MOST_SECONDS:
            raise _TooCostlyError
        rested_at = began + (worked - FREE_SECONDS) / WORKING_SHARE
        while time.perf_counter() < rested_at or generation > generation_of_run() + LEAD:
            work.check()
            time.sleep(NAP_SECONDS)

    if start.pattern.population > MOST_CELLS or edits_ahead(start):
        return None
    try:
        outcome = settling.settle(start, work, progress=rest)
    except (_TooCostlyError, PatternError, MemoryError):  # nobody has asked, so nobody is told
        return None
    is_news = outcome.settled and outcome.population and outcome.state.generation > start.generation
    return outcome.state.generation if is_news else None
