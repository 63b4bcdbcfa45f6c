"""A run of a pattern that can be looked at in any generation, earlier or later."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter

from engine.objects.cells import clumps_of
from engine.objects.sparse_rule import sparse_rule_of
from engine.objects.splitting import Split, split
from engine.pattern import Pattern
from engine.rules import Rule
from engine.state import State
from engine.steppers.engines import engine_named
from engine.steppers.factory import make_stepper
from engine.steppers.protocol import Reloadable, Stepper
from engine.system.work import Work

STEPPER_SHARE = 3 / 4  # of the memory; the rest is for copies of the cells
KEPT_SHARE = 1 / 8
MOST_KEPT_STATES = 32
SECONDS_A_STRETCH = 0.02  # between two checks of the Work, at which another search may take its turn
MOST_SPLIT_CELLS = 500_000
_generation_of = attrgetter("generation")


class Probe:
    """A stepper whose times count from its start, and whose cells are without trails and marks."""

    def __init__(self, start: State, work: Work, engine: str = "auto") -> None:
        """Takes `engine` if that can run the rule, and otherwise "auto"."""
        self.start, self.work = without_annotations(start), work
        self.sparse = sparse_rule_of(self.start.rule)
        self._kept = deque[State]()
        self.engine = engine if self.can_use(engine) else "auto"
        self._stepper = self._load(self.start)

    def can_use(self, engine: str) -> bool:
        return not engine_named(engine).refusal(self.start.rule)

    def use(self, engine: str) -> None:
        if engine != self.engine:
            state, self.engine = self._stepper.snapshot(), engine
            old, self._stepper = self._stepper, self._load(state)
            old.close()

    def _load(self, state: State) -> Stepper:
        resources = self.work.with_memory(int(self.work.resources.memory * STEPPER_SHARE)).resources
        return make_stepper(state, resources, self.engine)

    def close(self) -> None:
        self._stepper.close()

    def population_at(self, time: int) -> int:
        if self.sparse.essential(self.start.pattern) is not self.start.pattern:  # the run leaves trails
            return self.pattern_at(time).population
        self._go_to(time)
        return self._stepper.population()

    def pattern_at(self, time: int) -> Pattern:
        self._go_to(time)
        return self.sparse.essential(self._stepper.snapshot().pattern)

    def state_at(self, time: int) -> State:
        return replace(self.start, pattern=self.pattern_at(time), generation=self.start.generation + time)

    def keep(self, time: int) -> Pattern:
        """Returns the cells at this time, and remembers them, so that to go back to any later time is quick."""
        kept, room = self._kept, KEPT_SHARE * self.work.resources.memory
        kept.append(state := self.state_at(time))
        while len(kept) > MOST_KEPT_STATES or sum(each.pattern.nbytes for each in kept) > room:
            kept.popleft()
        return state.pattern

    def split(self, part: Pattern, time: int, sight: int) -> Split | None:
        """Splits some cells of that time by looking `sight` generations ahead, unless their size or rule forbids."""
        sparse, effort = self.sparse, part.population * self.sparse.cost
        if part and (sparse.refusal or effort > MOST_SPLIT_CELLS):
            return None
        return split(
            sparse, clumps_of(part, sparse.rule, self.work), self.start.generation + time, sight * effort, self.work
        )

    def first_time(self, has_happened: Callable[[int], bool], earliest: int, latest: int) -> int:
        """Returns the first time in a span at which something is true that stays so, and that is true at its end."""
        while earliest < latest:
            self.keep(earliest)
            middle = earliest + (1 << (latest - earliest).bit_length() >> 1) - 1
            earliest, latest = (earliest, middle) if has_happened(middle) else (middle + 1, latest)
        return latest

    def _go_to(self, time: int) -> None:
        """Jumps between multiples of powers of two, so that HashLife meets the squares that it knows."""
        stepper, goal = self._stepper, self.start.generation + time
        known = max((each for each in (self.start, *self._kept) if each.generation <= goal), key=_generation_of)
        if not known.generation <= stepper.generation <= goal:
            assert isinstance(stepper, Reloadable)
            stepper.reload(known)
        while left := goal - stepper.generation:
            self.work.check()
            now = time - left
            jump = 1 << (left.bit_length() - 1)
            stepper.advance(min(jump, now & -now or jump), self.work.interrupt, SECONDS_A_STRETCH)


def without_annotations(state: State) -> State:
    """Returns the cells that have any effect, in the plain rule of two states if that is all that they need."""
    pattern, base = sparse_rule_of(state.rule).essential(state.pattern), state.rule.transition.two_state_base
    is_plain = base is not None and pattern.max_state <= 1
    return replace(state, pattern=pattern, rule=Rule(base, state.rule.topology) if base and is_plain else state.rule)
