"""Holds Field, which has a race's runners, and moves the cells and the memory among them."""

from __future__ import annotations

import weakref
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from engine.errors import EngineError, MemoryLimitError
from engine.pattern import Pattern
from engine.pattern.sizes import LEAF_LEVEL
from engine.state import State
from engine.steppers.auto.entrants import SQUARE_LEVEL, Entrant, Size
from engine.steppers.auto.form import FLOAT_SAFE, Form
from engine.steppers.auto.runner import Clock, Runner
from engine.steppers.auto.seeker import Seeker
from engine.steppers.protocol import Countable
from engine.system.work import Resources

# A pattern starts on a learner if a steady engine would take this long to load it, and its leaves recur this often.
SLOW_START, REPETITIVE = 0.005, 8
RIVALS_MEMORY = 1 << 30  # bytes for each, or half of the budget if that is less


def _is_repetitive(pattern: Pattern) -> bool:
    leaves, distinct = pattern.count_squares(LEAF_LEVEL)
    return leaves > REPETITIVE * distinct


class Field:
    """The *front* is the runner that is furthest on, whose cells are the run's. The *favourite* has first claim on
    the memory, and the others are its *rivals*."""

    front: Runner
    favourite: Runner

    def __init__(self, state: State, entrants: Sequence[Entrant], resources: Resources, clock: Clock) -> None:
        self.rule, self._resources = state.rule, resources
        self.size = self._size_of(state.pattern)
        self.runners = [Runner(entrant, clock) for entrant in entrants]
        self.seeker = Seeker(entrants[0], clock, self.size)
        self.everyone = [*self.runners, self.seeker]
        self._failures: list[tuple[Runner, int]] = []  # the fronts that ran out of memory, and at which generation
        self._measured_at: int | None = state.generation
        suits_learner = entrants[0].seconds_to_move(self.size) > SLOW_START and _is_repetitive(state.pattern)
        self._start(state, sorted(self.runners, key=lambda each: each.entrant.learns != suits_learner))

    def close(self) -> None:
        for runner in self.everyone:
            runner.close()
            runner.entrant.close()

    def _start(self, state: State, choices: Sequence[Runner]) -> None:
        """Makes the first of the choices that takes the state both the favourite and the front."""
        self._known: State | None = state  # the latest cells of the run that are at hand without a snapshot
        refusals: list[Exception] = []
        for runner in choices:
            self.front = self.favourite = runner
            try:
                return runner.take(state, self._resources_of(runner))
            except (EngineError, MemoryLimitError) as refusal:
                refusals.append(refusal)
        raise refusals[0]

    # ---- Other cells

    def reload(self, state: State) -> None:
        self._forget_cells()
        self._start(state, [self.favourite, *self.runners])

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        try:
            self.front.holder.patch(erase, paint)
        except (EngineError, MemoryLimitError) as error:
            self.replace_front(error)
            self.front.holder.patch(erase, paint)
        self._forget_cells()
        self.front.is_current, self.front.position = True, self.front.generation

    def _forget_cells(self) -> None:
        self._known = self._measured_at = None
        self._failures.clear()
        for runner in self.everyone:
            runner.is_current = False

    # ---- Moving cells. `since` is the earliest generation that will do.

    def price(self, runner: Runner, since: int) -> float:
        """Returns the seconds that it would take to give a runner the cells."""
        snapshot = 0.0 if self._known_since(since) else self.front.entrant.seconds_to_move(self.size)
        return snapshot + runner.entrant.seconds_to_move(self.size)

    def give_cells(self, runner: Runner, since: int) -> None:
        self._known = self._known_since(since) or self.front.holder.snapshot()
        try:
            runner.take(self._known, self._resources_of(runner))
        except (EngineError, MemoryLimitError):
            self.drop(runner)

    def show_cells(self) -> None:
        """Lets each entrant examine the latest cells that are at hand."""
        if self._known:
            for runner in self.runners:
                runner.entrant.look_at(self._known)

    def _known_since(self, since: int) -> State | None:
        return self._known if self._known and self._known.generation >= since else None

    def measure(self) -> bool:
        """Brings `size` up to date, and returns whether it was out of date."""
        if self._measured_at == self.front.generation:
            return False
        self._measured_at = self.front.generation
        if isinstance(self.front.holder, Countable):
            self.size = self._size_of(self.front.holder)
        return True

    def _size_of(self, cells: Countable) -> Size:
        return Size(*(min(count, FLOAT_SAFE) * self.rule.planes for count in cells.count_squares(SQUARE_LEVEL)))

    # ---- Memory

    def _resources_of(self, runner: Runner) -> Resources:
        """Returns the whole budget, with a lender. That refers weakly, so that a race which is dropped is freed."""
        return replace(self._resources, lender=partial(Field._lend, weakref.proxy(self), weakref.ref(runner)))

    def _lend(self, asker: weakref.ref[Runner], wanted: int) -> int:
        """Returns how many bytes a runner may hold. A rival has what is free, and the favourite has its rivals' too."""
        runner = asker()
        assert runner
        others = [each for each in self.everyone if each is not runner]

        def free() -> int:
            held = sum(each.memory for each in others)
            return self._resources.claim(held + wanted) - held

        if runner is self.favourite:
            for rival in sorted(others, key=lambda each: -each.memory):
                if rival is not self.front and free() < wanted:
                    rival.close()
        most = wanted if runner is self.favourite else min(RIVALS_MEMORY, self._resources.memory // 2)
        runner.memory = max(min(free(), most), runner.memory)
        runner.is_cramped |= runner.memory < wanted
        return runner.memory

    def drop(self, runner: Runner) -> None:
        """Closes a runner that has no room. A rival keeps its form, since as the favourite it would have more."""
        runner.close()
        if runner is self.favourite:
            runner.form, self.favourite = Form(runner.entrant.learns), self.front

    def replace_front(self, error: Exception) -> None:
        """Gives the cells, and all the memory, to an engine that has not failed on them yet, or raises the error."""
        old, generation = self.front, self.front.generation
        self._failures.append((old, generation))
        choices = [each for each in self.runners if (each, generation) not in self._failures and each.entrant.is_ready]
        if old.is_cramped and self._failures.count((old, generation)) == 1:
            choices.insert(0, old)
        if not choices:
            raise error
        self.start_afresh([*choices, old])
        self._failures += [(each, generation) for each in takewhile(lambda each: each is not self.front, choices)]
        if old is not self.front:
            old.form = Form(old.entrant.learns)

    def start_afresh(self, choices: Sequence[Runner]) -> None:
        """Closes every stepper, so that the first of the choices to take the cells has all the memory."""
        state = self._known_since(self.front.generation) or self.front.holder.snapshot()
        for runner in self.everyone:
            runner.close()
        self._start(state, choices)
