"""Fits a search's workers into the window's memory budget."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from app.runtime.budget import Budget, Share
from engine.soup_search import workers
from engine.system.interrupt import Interrupt


@contextmanager
def leased_workers(budget: Budget, interrupt: Interrupt) -> Iterator[tuple[Executor, int]]:
    """Gives an executor and its number of workers: child processes if any fit, and otherwise a thread."""
    with budget.work(Share.LARGE, interrupt, most=budget.total.threads * workers.WORKER_BYTES) as work:
        if work.resources.memory >= workers.WORKER_BYTES:
            count = workers.workers_for(work.resources)
            with workers.LocalWorkers(count, in_background=True) as children:
                yield children, count
            return
    with budget.work(Share.LARGE, interrupt, most=workers.THREAD_BYTES), workers.ThreadWorker() as thread:
        yield thread, 1
