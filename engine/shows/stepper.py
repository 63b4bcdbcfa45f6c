"""Holds the stepper that makes a script's pastes and kills its gliders, round a stepper of any engine."""

import heapq
import math
import time
from collections.abc import Callable
from dataclasses import replace

from engine.errors import CancelledError, EngineError, MemoryLimitError
from engine.geometry import Rect, Viewport
from engine.pattern import Pattern
from engine.shows.gliders import escaping_gliders
from engine.shows.pastes import Edits, Paste
from engine.shows.stamps import Stamper, check_size
from engine.state import State
from engine.steppers.protocol import Reloadable, Stepper
from engine.steppers.stand_in import ListStepper
from engine.steppers.wrapper import StepperWrapper
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work

# A generation with more pastes or cells than these can be stopped half way, and then goes back to the one before.
_MOST_QUICK_PASTES, _MOST_QUICK_CELLS = 16, 1 << 20


class ScriptedStepper(StepperWrapper):
    """Runs its engine from one of the script's times to the next, and patches it there."""

    def __init__(self, state: State, edits: Edits, make: Callable[[State], Stepper], resources: Resources) -> None:
        self._edits, self._make, self._resources, self._rule = edits, make, resources, state.rule
        self._stamper = Stamper(edits, state.rule)
        self._kills = edits.kills_gliders and not state.rule.topology.bounded
        super().__init__(make(state))
        self._schedule = _Schedule(edits, state.generation)

    @property
    def generation(self) -> int:
        return self._engine.generation

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        first, deadline = self.generation, time.perf_counter() + seconds
        work = Work(interrupt or Interrupt(), self._resources)
        try:
            while self.generation < first + generations:
                self._go_towards(first + generations, work, max(0.0, deadline - time.perf_counter()))
                if work.interrupt.requested or time.perf_counter() >= deadline:
                    break
        except CancelledError:
            pass
        return self.generation - first

    def reload(self, state: State) -> None:
        if isinstance(self._engine, Reloadable):
            self._engine.reload(state)
        else:
            self._park(state)
        self._schedule = _Schedule(self._edits, state.generation)

    def snapshot(self) -> State:
        return self._engine.snapshot()

    def _go_towards(self, goal: int, work: Work, seconds: float) -> None:
        """Goes no further than the next generation in which the script may act."""
        if isinstance(self._engine, _Parked):
            self._engine = self._make(self._engine.snapshot())
        now, due = self.generation, self._schedule.time
        goal = goal if due is None else min(goal, due)
        if self._kills and (self._engine.population() or not self._rule.transition.keeps_space_empty):
            goal = min(goal, max(now, self._edits.start) + 1)
        is_quick = goal != due or self._are_quick(self._schedule.pastes, goal, work)
        if not is_quick and goal > now + 1:
            goal -= 1
        before = None
        if goal == due and not is_quick:
            check_size(self._schedule.pastes)
            before = self._engine.snapshot()
        self._engine.advance(goal - now, work.interrupt, seconds)
        if self.generation != goal:
            return
        try:
            self._act(work if before else replace(work, interrupt=Interrupt()))
        except Exception:
            if before:
                self._park(before)
            raise

    def _are_quick(self, pastes: list[Paste], generation: int, work: Work) -> bool:
        """Returns whether the pastes take only a moment. If so, their snippets have been made ready."""
        room = _MOST_QUICK_CELLS if len(pastes) <= _MOST_QUICK_PASTES else -1
        for paste in pastes:
            if room >= 0:
                room -= self._stamper.stamp(paste, generation, work).cells.size
        return room >= 0

    def _act(self, work: Work) -> None:
        now = self.generation
        if self._kills and now > self._edits.start:
            for box in escaping_gliders(self._engine, self._rule):
                self._change(self._live_cells_in(box), Pattern.empty())
        if now == self._schedule.time:
            for paste in self._schedule.pastes:
                for erase, paint in self._stamper.patches(paste, now, self.rasterise, work):
                    self._change(erase, paint)
            self._schedule.go_on()

    def _live_cells_in(self, box: Rect) -> Pattern:
        cells = Pattern.from_array(self.rasterise(Viewport(*box)).pixels, box.x, box.y)
        return cells.with_states(list(map(self._rule.transition.is_alive, range(self._rule.states))))

    def _change(self, erase: Pattern, paint: Pattern) -> None:
        try:
            self._engine.patch(erase, paint)
        except (EngineError, MemoryLimitError):  # the generation must be completed, and another engine may take it
            self._park(self._engine.snapshot())
            self._engine.patch(erase, paint)

    def _park(self, state: State) -> None:
        name = self.name
        self._engine.close()
        self._engine = _Parked(state)
        self._engine.name = name


class _Parked(ListStepper):
    """Only holds the cells, until the next run makes an engine for them."""

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        self._state = replace(self._state, pattern=(self._state.pattern - erase) | paint)


class _Schedule:
    """Holds the next time at which there are pastes, and those pastes in the script's order."""

    def __init__(self, edits: Edits, generation: int) -> None:
        self.time: int | None = max(generation, edits.start)
        self.pastes: list[Paste] = []
        self._all = edits.pastes
        self._due = list(range(len(edits.pastes)))
        self._later: list[tuple[int, int]] = []  # a heap of the next time of each other paste, and its index
        self.go_on()

    def go_on(self) -> None:
        assert self.time is not None
        for index in self._due:
            if (following := self._all[index].times.after(self.time)) is not None:
                heapq.heappush(self._later, (following, index))
        self.time, self._due = self._later[0][0] if self._later else None, []
        while self._later and self._later[0][0] == self.time:
            self._due.append(heapq.heappop(self._later)[1])
        self.pastes = [self._all[index] for index in self._due]
