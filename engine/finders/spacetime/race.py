"""Lets several solvers race on one Model. They take turns on the cores that are allowed, and share their bounds."""

import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass

from engine.errors import MemoryLimitError
from engine.finders.spacetime.model import THE_SEARCH, Model
from engine.finders.spacetime.reports import NO_BOUND, Report, Solver
from engine.system.channel import ChannelClosedError
from engine.system.work import Work

POLL_SECONDS = 0.02
SHORTEST_TURN, LONGEST_TURN = 0.005, 2.0


@dataclass(eq=False)
class Entrant:
    """Describes a solver, which is made at its first turn."""

    make: Callable[[], Solver]
    nbytes: int  # what it needs to start
    share: float = 1.0  # of the time, where the cores are fewer than the entrants
    delay: float = 0.0  # seconds of the race before it is worth starting
    needs_answer: bool = False  # whether it only makes answers smaller
    solver: Solver | None = None
    seconds: float = 0.0  # that it has had
    is_out: bool = False

    def take_turn(self, seconds: float, below: int) -> Report:
        started = time.perf_counter()
        self.solver = solver = self.solver or self.make()  # another thread may retire it meanwhile
        report = Report() if self.is_out else solver.run(seconds, below)
        self.seconds += time.perf_counter() - started
        return report

    @property
    def held(self) -> int:
        return max(self.nbytes, self.solver.nbytes if self.solver else 0)

    def retire(self) -> None:
        self.is_out = True
        solver, self.solver = self.solver, None
        if solver:
            solver.close()


class Race:
    def __init__(self, model: Model, entrants: Sequence[Entrant], work: Work) -> None:
        self._model, self._waiting, self._work = model, list(entrants), work
        self._entered: list[Entrant] = []
        self._turns: dict[Future[Report], Entrant] = {}
        self._below, self._floor, self._started = NO_BOUND, 0, time.perf_counter()
        self._threads, self._model_bytes = max(1, work.resources.threads), model.nbytes

    def assignments(self) -> Generator[bytes]:
        """Yields answers of ever fewer cells, and ends only once it is proved that there is no smaller one."""
        pool = ThreadPoolExecutor(self._threads, "finder")
        try:
            while self._floor < self._below:
                self._work.check()
                self._keep_within_memory()
                self._admit()
                self._start_turns(pool)
                for turn in wait(self._turns, POLL_SECONDS, FIRST_COMPLETED).done:
                    if assignment := self._end_turn(turn):
                        yield assignment
        finally:
            for entrant in self._entered:
                entrant.retire()
            pool.shutdown(wait=False)

    def _admit(self) -> None:
        """Lets in the entrants whose time has come, if they fit."""
        elapsed = time.perf_counter() - self._started
        for entrant in list(self._waiting):
            is_due = elapsed >= entrant.delay or not self._entered
            if is_due and (self._below < NO_BOUND or not entrant.needs_answer):
                self._waiting.remove(entrant)
                if self._fits(entrant.nbytes):
                    self._entered.append(entrant)
        if not self._entered:
            raise MemoryLimitError.over(self._work.resources.memory, THE_SEARCH)

    def _fits(self, more: int) -> bool:
        wanted = more + self._model_bytes + sum(entrant.held for entrant in self._entered)
        return self._work.resources.claim(wanted) >= wanted

    def _keep_within_memory(self) -> None:
        while self._entered and not self._fits(0):
            self._drop(max(self._entered, key=lambda entrant: entrant.held))

    def _drop(self, entrant: Entrant) -> None:
        entrant.retire()
        if entrant in self._entered:
            self._entered.remove(entrant)

    def _start_turns(self, pool: ThreadPoolExecutor) -> None:
        idle = [entrant for entrant in self._entered if entrant not in self._turns.values()]
        idle.sort(key=lambda entrant: entrant.seconds / entrant.share)
        for entrant in idle[: self._threads - len(self._turns)]:
            seconds = min(max(SHORTEST_TURN, entrant.delay / 2, entrant.seconds / 4), LONGEST_TURN)
            self._turns[pool.submit(entrant.take_turn, seconds, self._below)] = entrant

    def _end_turn(self, turn: Future[Report]) -> bytes | None:
        """Takes in a turn's report, and returns its answer if that is the smallest so far."""
        entrant = self._turns.pop(turn)
        try:
            assignment, floor, is_spent = turn.result()
        except (ChannelClosedError, MemoryError):  # the others can still decide the problem
            self._drop(entrant)
            return None
        if is_spent:
            self._drop(entrant)
        self._floor = max(self._floor, floor)
        if assignment is None or (population := self._model.population(assignment)) >= self._below:
            return None
        self._below = population
        return assignment
