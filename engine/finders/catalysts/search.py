"""Walks the upper levels of the search, and hands the last two to the kernels in slices."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from engine.finders.catalysts import herschels, nodes
from engine.finders.catalysts.crew import Crew
from engine.finders.catalysts.layout import NEVER
from engine.finders.catalysts.problem import Problem, Solution
from engine.finders.catalysts.setting import Setting
from engine.finders.catalysts.step_code import step_code
from engine.finders.catalysts.workspace import NO_CHILDREN, Node, Table, Workspace
from engine.native import load_kernels
from engine.system.work import Work

SLICE_SECONDS, POLL_SECONDS = 0.01, 0.02
FIRST_SLICE = 16  # children
SLICES_AHEAD = 4  # for each thread
REMEMBERED_PLACEMENTS = 1 << 14


class _Slice(NamedTuple):
    node: Node
    children: Table
    progress: float  # when it is done


class CatalystSearch:
    """Making one checks the Problem. Iterating it gives every solution once, and always in the same order.

    An iteration that is left unfinished should be closed, which ends its threads.
    """

    def __init__(self, problem: Problem, work: Work) -> None:
        self._setting, self._work, self._count = Setting(problem, work), work, problem.count
        self._catalyst_at = lru_cache(REMEMBERED_PLACEMENTS)(self._setting.catalyst_at)
        self._slice_size = FIRST_SLICE
        Crew(self._setting, work).close()  # refuses what cannot fit

    def __iter__(self) -> Iterator[Solution]:
        for batch in self.batches():
            yield from batch

    def batches(self) -> Generator[list[Solution]]:
        """Yields the solutions as they are found, a few at a time. No list is empty."""
        if self._setting.latest < 0:
            return
        self._wait_for_code()
        crew = Crew(self._setting, self._work)
        pending: deque[tuple[Future[Table], float]] = deque()
        try:
            for each in self._slices(crew, Node(), 0, 1):
                pending.append((crew.submit(partial(self._complete, each)), each.progress))
                while pending and (pending[0][0].done() or len(pending) > SLICES_AHEAD * crew.threads):
                    yield from self._solutions(*pending.popleft())
            while pending:
                yield from self._solutions(*pending.popleft())
            self._work.report(1)
        finally:
            crew.close()

    def _wait_for_code(self) -> None:
        """Has the code made on another thread, since a new rule's can take a second and that cannot be cut short."""
        pool = ThreadPoolExecutor(1, "compiling")
        made = pool.submit(_make_code, self._setting.tables)
        pool.shutdown(wait=False)
        while wait([made], POLL_SECONDS).not_done:
            self._work.check()
        made.result()

    def _slices(self, crew: Crew, node: Node, begins: float, ends: float) -> Iterator[_Slice]:
        """Yields all the work below a node, which makes this span of the progress."""
        if self._count == 1:
            yield _Slice(node, NO_CHILDREN, ends)
            return
        children, is_unhit = crew.submit(lambda workspace: workspace.branch(node)).result()
        placements, share = children[:, 0].copy(), (ends - begins) / max(1, len(children))
        if len(node.members) == self._count - 2:
            done = 0
            while done < len(children):
                some = children[done : done + self._slice_size]
                parent = node._replace(excluded=(*node.excluded, placements[:done]), is_unhit=is_unhit)
                done += len(some)
                yield _Slice(parent, some, begins + done * share)
            return
        # Below the children that are solutions already, more are found the soonest.
        survivors = crew.submit(lambda workspace: workspace.survivors(node)).result()
        for done, index in enumerate(np.argsort(~np.isin(placements, survivors), kind="stable").tolist()):
            placement, hit_at = children[index].tolist()
            child = Node(
                members=(*node.members, placement),
                excluded=(*node.excluded, placements[: index + 1]),
                is_unhit=is_unhit and hit_at == NEVER,
                root_time=node.root_time if node.members else hit_at,
            )
            yield from self._slices(crew, child, begins + done * share, begins + (done + 1) * share)

    def _complete(self, work: _Slice, workspace: Workspace) -> Table:
        started = time.perf_counter()
        found = workspace.complete(work.node, work.children)
        seconds = time.perf_counter() - started
        if seconds > 2 * SLICE_SECONDS:
            self._slice_size = max(1, len(work.children) // 2)
        elif seconds < SLICE_SECONDS:
            self._slice_size = max(self._slice_size, 2 * len(work.children))
        return found

    def _solutions(self, found: Future[Table], progress: float) -> Iterator[list[Solution]]:
        rows, catalyst_at = found.result().tolist(), self._catalyst_at
        self._work.report(min(1.0, progress))
        if rows:
            yield [Solution(tuple(map(catalyst_at, placed)), contact, ready) for *placed, contact, ready in rows]


def _make_code(tables: tuple[bytes, bytes]) -> None:
    load_code()
    for table in tables:
        step_code(table)


def load_code() -> None:
    """Compiles or loads the kernels."""
    load_kernels(nodes.__name__)
    load_kernels(herschels.__name__)
