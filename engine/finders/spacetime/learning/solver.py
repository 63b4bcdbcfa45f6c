"""Holds the learning solver as Python sees it, which owns its memory and makes that grow."""

import time
from array import array
from collections.abc import Sequence

import numpy as np

from engine.finders.spacetime.clauses import difference_clauses
from engine.finders.spacetime.learning import kernels
from engine.finders.spacetime.learning.choosing import FIRST_BUMP
from engine.finders.spacetime.learning.clause_store import FIRST_WORD
from engine.finders.spacetime.learning.layout import ASSUMED, HEADER, POOL_A_CLAUSE, Learner, Run, Variable, Watch
from engine.finders.spacetime.model import Model
from engine.finders.spacetime.propagation import Arrays, fill_network, ids
from engine.finders.spacetime.tables import POWERS
from engine.native.pointers import address_of

FIRST_ARENA = 1 << 14
_LISTS = ("level_starts", "level_stamps", "heap", "assumptions", "causes", "learnt", "marked")


class LearningSolver:
    """Is a ClauseSolver that knows a Model's steps from the start. A seed shuffles its first choices."""

    def __init__(self, model: Model, seed: int = 0) -> None:
        self._learner = learner = Learner.new(bump=FIRST_BUMP, arena_used=FIRST_WORD)
        self._arrays, self._cells, self._room = Arrays(), model.variables, 0
        fill_network(learner.network, model, self._arrays)
        self._arrays.attach(learner, powers=ids(POWERS))
        self._waiting = array("I")  # clauses, as `begin` takes them
        self._assumptions: Sequence[int] | None = None  # those of the search that is under way
        self.assignment, self.core, self.is_closed = b"", list[int](), False
        clauses, self._variables = difference_clauses(model)
        for clause in clauses:
            self.add_clause(clause)
        self._make_room()
        order = np.random.default_rng(seed).permutation(model.order) if seed else model.order
        variables = self._arrays["variables"].view(np.dtype(Variable.LAYOUT))
        variables["activity"][order] = np.linspace(FIRST_BUMP, 1, len(order))

    @property
    def nbytes(self) -> int:
        return self._arrays.nbytes + 4 * len(self._waiting)

    def new_variable(self) -> int:
        self._variables += 1
        return self._variables - 1

    def add_clause(self, literals: Sequence[int]) -> None:
        distinct = dict.fromkeys(literals)
        self._waiting.extend((len(distinct), *map(_packed, distinct)))

    def solve(self, assumptions: Sequence[int], seconds: float) -> bool | None:
        learner, deadline = self._learner, time.perf_counter() + seconds
        if self._waiting or assumptions != self._assumptions or self._variables > learner.variable_count:
            self._begin(assumptions)
        while (outcome := kernels.search_on(address_of(learner))) == kernels.PAUSED:
            self._make_room()
            if self.is_closed or time.perf_counter() > deadline:
                return None
        self._assumptions = None
        if outcome == kernels.SATISFIED:
            self.assignment = self._arrays["values"][: self._cells].tobytes()
            return True
        negations = self._arrays["learnt"].view(np.uint32)[: learner.learnt_size].tolist()
        self.core = [-(each >> 1) if each & 1 else each >> 1 for each in negations]
        return False

    def _begin(self, assumptions: Sequence[int]) -> None:
        learner = self._learner
        self._make_room()
        clauses, self._waiting, self._assumptions = ids(self._waiting), array("I"), assumptions
        signed = np.array(assumptions, np.int64)
        self._arrays["assumptions"].view(np.uint32)[: len(signed)] = 2 * abs(signed) + (signed > 0)
        first_new, learner.variable_count = learner.variable_count, self._variables
        kernels.begin(address_of(learner), first_new, address_of(clauses), len(clauses), len(assumptions))

    def _make_room(self) -> None:
        """Grows the arrays so that the waiting clauses fit, and one more to learn."""
        learner, arrays = self._learner, self._arrays
        words = learner.arena_used + 2 * len(self._waiting) + 2 * (HEADER + self._variables)
        watches = learner.pool_used + POOL_A_CLAUSE * (learner.clause_count + len(self._waiting) + 1)
        if self._variables > self._room:
            self._room = room = 2 * self._variables
            arrays.grow(learner.network, values=room, trail=4 * room, first_uses=4 * (room + 1))
            arrays["first_uses"].view(np.uint32)[self._cells :] = arrays["first_uses"].view(np.uint32)[self._cells]
            arrays.grow(learner, **dict.fromkeys(_LISTS, 4 * (room + ASSUMED + 1)))
            arrays.grow(learner, variables=room * Variable.SIZE, runs=2 * room * Run.SIZE)
        if words > learner.arena_room:
            learner.arena_room = max(2 * words, FIRST_ARENA)
            arrays.grow(learner, arena=4 * learner.arena_room)
        if watches > learner.pool_room:
            learner.pool_room = 2 * watches
            arrays.grow(learner, pool=learner.pool_room * Watch.SIZE)


def _packed(literal: int) -> int:
    return 2 * abs(literal) + (literal > 0)
