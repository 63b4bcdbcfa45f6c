"""Finds ever smaller answers with any solver of clauses. The child imports it, so it needs no numpy."""

import time
from collections.abc import Generator, Iterator, Sequence
from typing import Protocol

from engine.finders.spacetime.reports import NO_BOUND, Report

Weights = dict[int, int]  # how many cells each literal costs when it is true
TRIM_SECONDS, TRIAL_SECONDS = 0.02, 0.0005  # for a core, and for each assumption that it might do without
LARGEST_COUNTER = 500_000  # its literals times the most that it counts, which is about how many clauses it takes


class ClauseSolver(Protocol):
    assignment: bytes  # after a success
    core: list[int]  # after a failure: assumptions that cannot all hold
    is_closed: bool  # another thread may set it, which ends `solve` soon

    @property
    def nbytes(self) -> int: ...

    def new_variable(self) -> int: ...

    def add_clause(self, literals: Sequence[int]) -> None: ...

    def solve(self, assumptions: Sequence[int], seconds: float) -> bool | None:
        """Returns whether the clauses and the assumptions can all hold, or None if the time ran out."""


class Counter:
    """Counts true literals in a tree of partial sums, whose clauses are added only as far as they are asked for."""

    def __init__(self, solver: ClauseSolver, literals: Sequence[int]) -> None:
        self._solver, self.size, half = solver, len(literals), len(literals) // 2
        self._halves = (Counter(solver, literals[:half]), Counter(solver, literals[half:])) if half else None
        self._outputs = [] if half else list(literals)

    def at_least(self, count: int) -> int:
        """Returns a literal that is true if at least so many are, from 1 to `size`."""
        while self._halves and len(self._outputs) < count:
            (left, right), total = self._halves, len(self._outputs) + 1
            self._outputs.append(output := self._solver.new_variable())
            for part in range(max(0, total - right.size), min(total, left.size) + 1):
                causes = ((left, part), (right, total - part))
                self._solver.add_clause([output, *(-half.at_least(share) for half, share in causes if share)])
        return self._outputs[count - 1]


class Minimiser:
    """Runs a solver of clauses in turns. Its first answer is any, and a subclass says how it looks for smaller ones."""

    def __init__(self, solver: ClauseSolver, weights: Weights) -> None:
        self._solver, self._weights = solver, weights
        self._deadline, self._below, self._floor = 0.0, NO_BOUND, 0
        self._reports = self._search()

    def run(self, seconds: float, below: int) -> Report:
        self._deadline, self._below = time.perf_counter() + seconds, below
        return next(self._reports, None) or Report(floor=self._floor, is_spent=True)

    @property
    def nbytes(self) -> int:
        return self._solver.nbytes

    def close(self) -> None:
        self._solver.is_closed, self._deadline = True, 0.0

    def _search(self) -> Iterator[Report]:
        while self._below == NO_BOUND:
            is_possible = self._attempt(())
            if is_possible is False:
                self._floor = NO_BOUND
                return
            yield self._report(is_possible)
        yield from self._shrink()

    def _shrink(self) -> Iterator[Report]:
        raise NotImplementedError

    def _attempt(self, assumptions: Sequence[int]) -> bool | None:
        seconds = self._deadline - time.perf_counter()
        return self._solver.solve(assumptions, seconds) if seconds > 0 else None

    def _report(self, has_answer: bool | None) -> Report:
        return Report(self._solver.assignment if has_answer else None, self._floor)

    def _decide(self, assumptions: Sequence[int]) -> Generator[Report, None, bool]:
        """Solves, over as many turns as it takes, and reports an answer if there is one."""
        while (is_possible := self._attempt(assumptions)) is None:
            yield self._report(False)
        if is_possible:
            yield self._report(True)
        return is_possible


class Descending(Minimiser):
    """Asks for fewer cells than the best answer has, until there is none. It gives up if they are too many to count."""

    def _shrink(self) -> Iterator[Report]:
        cells = [each for each, weight in self._weights.items() for _ in range(weight)]
        if len(cells) * self._below > LARGEST_COUNTER:
            return
        counter = Counter(self._solver, cells)
        for count in range(1, self._below):
            counter.at_least(count)
            if time.perf_counter() > self._deadline:
                yield self._report(False)
            if count >= self._below:
                break
        while self._below > 0:
            self._solver.add_clause([-counter.at_least(self._below)])
            if (is_possible := self._attempt(())) is False:
                break
            yield self._report(is_possible)
        self._floor = self._below


class CoreGuided(Minimiser):
    """Assumes that every cell is dead. Each set of assumptions that fails raises the floor, and allows one more."""

    def _shrink(self) -> Iterator[Report]:
        costs = dict(self._weights)
        counts: dict[int, tuple[Counter, int]] = {}  # what each literal that is not a cell says
        while True:
            # Disjoint cores come first, which are quick to find and give answers on the way.
            cores = []
            while not (yield from self._decide([-literal for literal in costs])):
                core = [-literal for literal in self._core()]
                if not core:
                    self._floor = NO_BOUND
                    return
                cost = min(costs[literal] for literal in core)
                self._floor += cost
                cores.append((core, cost))
                for literal in core:
                    costs[literal] -= cost
                    if not costs[literal]:
                        del costs[literal]
                if self._floor >= self._below:
                    return
            if not cores:
                return
            for core, cost in cores:
                relaxed = [counts[literal] for literal in core if literal in counts]
                self._solver.add_clause(core)
                for counter, count in (*relaxed, (Counter(self._solver, core), 1)):
                    if count < counter.size:
                        one_more = counter.at_least(count + 1)
                        counts[one_more] = counter, count + 1
                        costs[one_more] = costs.get(one_more, 0) + cost

    def _core(self) -> list[int]:
        return self._solver.core


class Trimming(CoreGuided):
    """Leaves out of a core the assumptions that it can do without. That slows easy problems, and speeds hard ones."""

    def _core(self) -> list[int]:
        core, deadline = self._solver.core, time.perf_counter() + TRIM_SECONDS
        for assumption in core:
            if len(core) == 1 or time.perf_counter() > deadline:
                break
            others = [each for each in core if each != assumption]
            if len(others) < len(core) and self._solver.solve(others, TRIAL_SECONDS) is False:
                core = self._solver.core
        return core
