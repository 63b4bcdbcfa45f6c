"""Holds the stepper that times its engine, and moves the pattern when the chooser says so."""

import math
import time
from collections.abc import Callable, Sequence

from engine.errors import EngineError, MemoryLimitError
from engine.geometry import Raster, Rect, Viewport
from engine.pattern import Pattern
from engine.state import State
from engine.steppers.auto.candidates import UNKNOWN_SIZE, Candidate
from engine.steppers.auto.chooser import Chooser, Estimate, Move, Stint
from engine.steppers.pacing import NO_INTERRUPT
from engine.steppers.protocol import Reloadable, Stepper
from engine.system.interrupt import Interrupt


class AutoStepper:
    def __init__(
        self, state: State, candidates: Sequence[Candidate], clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self._candidates, self._clock, self._chooser = candidates, clock, Chooser()
        self._seconds_run, self._reached = 0.0, state.generation
        self._size, self._first, self._goal = UNKNOWN_SIZE, state.generation, state.generation
        self._look_at(state)

        def unsuitability(each: Candidate) -> tuple[bool, bool]:
            return not each.could_take(self._size, None, 0), not each.suits_from_the_start(state.pattern, self._size)

        self._give(state, sorted(candidates, key=unsuitability))

    def _look_at(self, state: State) -> None:
        self._size = self._size.of(state.pattern)
        for candidate in self._candidates:
            candidate.look_at(state)

    def _give(self, state: State, choices: Sequence[Candidate], trial: float = 0.0) -> None:
        """Gives the state to the first of the choices that takes it."""
        refusals: list[Exception] = []
        for candidate in choices:
            try:
                self._stepper: Stepper = candidate.make(state)
            except (EngineError, MemoryLimitError) as refusal:
                refusals.append(refusal)
                continue
            self._present, estimate = candidate, candidate.estimate(self._size)
            self._stint = Stint(estimate.moving, max(trial, estimate.warming_up))
            self._others: list[Estimate] = []  # as at the last review
            return
        raise refusals[0]

    def reload(self, state: State) -> None:
        """Goes back in time on the same engine. The way to where it had been is not measured: its jumps are odd."""
        self._reached = max(self._reached, self.generation)
        if isinstance(self._stepper, Reloadable):
            self._stepper.reload(state)
        else:
            self._stepper.close()
            self._give(state, [self._present, *self._candidates])

    # ---- Running

    def expect(self, generations: int) -> None:
        self._goal = self.generation + generations

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        first, deadline, interrupt = self.generation, self._clock() + seconds, interrupt or NO_INTERRUPT
        rescued_at = None
        while left := first + generations - self.generation:
            try:
                if self.generation + left <= self._reached:
                    self._stepper.advance(left, interrupt, deadline - self._clock())
                else:
                    self._review_if_due(self._future(first, left))
                    self._run_until_review(left, interrupt, deadline)
            except MemoryLimitError:
                if rescued_at == self.generation or not self._rescue():
                    raise
                rescued_at = self.generation
            if interrupt.requested or self._clock() > deadline:
                break
        return self.generation - first

    def _run_until_review(self, left: int, interrupt: Interrupt, deadline: float) -> None:
        stint, memoises = self._stint, self._estimate().pace is None
        if memoises and not self._seconds_run:
            stint.trial = max(stint.trial, self._chooser.first_trial(self._estimate(), self._estimate_others(), left))
        left = stint.start_jump(left) if memoises else left
        started, counts = self._clock(), self._present.is_measurable(self._stepper)
        done = self._stepper.advance(left, interrupt, min(deadline - started, stint.review_at - stint.spent))
        if not (counts and self._present.is_measurable(self._stepper)):
            return
        seconds = self._clock() - started
        self._seconds_run += seconds
        stint.record(seconds, done)
        if memoises and done:
            stint.end_jump()
            stint.has_won |= self._chooser.is_decisive(stint, self._others or self._estimate_others())

    # ---- Choosing

    def _future(self, first: int, left: int) -> int:
        """Returns the generations to come. Where requests have no end in sight, they are taken to match the past."""
        return max(left, self._goal - self.generation if self._goal > first else first - self._first)

    def _estimate(self) -> Estimate:
        return self._present.estimate(self._size)

    def _estimate_others(self) -> list[Estimate]:
        others = (each for each in self._candidates if each is not self._present)
        size = self._size
        return [each.estimate(size) for each in others if each.could_take(size, self._stepper, self._seconds_run)]

    def _review_if_due(self, left: int) -> None:
        stint = self._stint
        if stint.spent < stint.review_at:
            return
        stint.schedule_review()
        self._size = self._present.size_in(self._stepper, self._size, stint)
        present, self._others = self._estimate(), self._estimate_others()
        if present.pace:
            stint.close_sample()
        if move := self._chooser.review(present, stint, self._others, left):
            chosen = next(each for each in self._candidates if each.engine.name == move.engine)
            if chosen.is_ready():
                self._move_to(chosen, move)

    def _move_to(self, candidate: Candidate, move: Move) -> bool:
        """Moves the pattern, and returns whether it could. The old stepper goes first, since both may not fit."""
        state, old, stint = self.snapshot(), self._present, self._stint
        self._look_at(state)
        estimate = self._estimate()
        self._stepper.close()
        self._give(state, [candidate, old, *self._candidates], move.trial)
        if self._present is not old:
            self._chooser.note_move(estimate, stint, move)
        return self._present is not old

    def _rescue(self) -> bool:
        """Moves a pattern that has outgrown its engine to any other that takes it."""
        others = (each for each in self._candidates if each is not self._present)
        possible = [each for each in others if each.could_take(UNKNOWN_SIZE, self._stepper, 0)]
        return any(self._move_to(each, Move(each.engine.name)) for each in possible)

    # ---- The rest is for the stepper that holds the pattern now

    @property
    def name(self) -> str:
        return self._stepper.name

    @property
    def generation(self) -> int:
        return self._stepper.generation

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        try:
            self._stepper.patch(erase, paint)
        except (EngineError, MemoryLimitError):
            if not self._rescue():
                raise
            self._stepper.patch(erase, paint)

    def rasterise(self, viewport: Viewport) -> Raster:
        return self._stepper.rasterise(viewport)

    def population(self) -> int:
        return self._stepper.population()

    def bounds(self) -> Rect | None:
        return self._stepper.bounds()

    def snapshot(self) -> State:
        return self._stepper.snapshot()

    def close(self) -> None:
        self._stepper.close()
        for candidate in self._candidates:
            candidate.close()
