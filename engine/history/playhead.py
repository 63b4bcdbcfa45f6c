"""Drives a stepper to the generation that a History wants, and leaves checkpoints on the way."""

from __future__ import annotations

import contextlib
import math
import time
from collections import deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Generic

from engine.errors import EngineError, MemoryLimitError
from engine.geometry import Raster, Rect, Viewport
from engine.history.history import History, Selection
from engine.pattern import Pattern
from engine.shows.running import can_take_over, run_alike
from engine.state import State
from engine.steppers.backwards import BackwardStepper
from engine.steppers.protocol import Reloadable, Stepper
from engine.system.interrupt import Interrupt

# A checkpoint is taken after this much computing, so that is about what one step back costs.
CHECKPOINT_SECONDS = 0.025
# They are taken less often if their snapshots would otherwise take more than this share of a run.
RECORDING_SHARE = 0.06
RETRACING_SHARE = 0.15  # the share on the way back to a generation, near which more steps back are likely
# If a snapshot takes longer than this, a step back is slow anyway, so the share shrinks in favour of the run.
SLOW_SNAPSHOT_SECONDS = 0.008
LARGEST_SHRINKING = 3
# After a step back, idle time goes to checkpoints for the next few, unless a snapshot would keep the user waiting.
BACKFILLED_GENERATIONS = 8
SLOWEST_BACKFILL_SECONDS = 0.06

Clock = Callable[[], float]  # in seconds
MakeStepper = Callable[[State], Stepper]  # whose stepper runs the State's script too


class Playhead(Generic[Selection]):
    """A Playhead holds a document's cells. It lags behind its History until `catch_up` has been called often enough.

    Call `follow` after changing the History. There is a stepper only once generations have needed computing.
    """

    def __init__(
        self,
        history: History[Selection],
        make_stepper: MakeStepper,
        clock: Clock = time.perf_counter,
        state: State | None = None,
    ) -> None:
        """Starts at `state`, which must follow from the keyframe in force, or else at that keyframe."""
        self.history = history
        self._make_stepper = make_stepper
        self._clock = clock
        self._keyframe = history.keyframe
        self._state = state or self._keyframe.state()  # the last that was made or loaded
        self._stepper: Stepper | None = None
        self._spare: Stepper | None = None  # it holds other cells, but its memos make going back quicker
        self._engine_since = 0  # the generation at which the stepper changed to its present engine
        self._unrecorded_seconds = 0.0
        self._loading_seconds = 0.0
        self._snapshot_seconds: deque[float] = deque(maxlen=3)
        self._waypoint: int | None = None  # where the next checkpoint is wanted, on the way back to a generation
        self._backfiller: Playhead[Selection] | None = None  # it has borrowed the stepper
        self._to_backfill: list[int] = []  # the nearest last

    @property
    def generation(self) -> int:
        return self._stepper.generation if self._stepper else self._state.generation

    @property
    def caught_up(self) -> bool:
        return self.generation == self.history.generation

    @property
    def must_retrace(self) -> bool:
        """Returns whether the wanted generation must be computed afresh from an earlier keyframe or checkpoint."""
        keyframe, wanted = self.history.keyframe, self.history.generation
        lies_ahead = keyframe is self._keyframe and wanted >= self.generation
        return not (lies_ahead or self._is_nearer_than_start) and keyframe.latest_known(wanted) != wanted

    @property
    def _is_nearer_than_start(self) -> bool:
        """Returns whether the wanted generation is before the start, and best reached from the present one."""
        keyframe, wanted = self.history.keyframe, self.history.generation
        return keyframe is self._keyframe and abs(self.generation - wanted) <= keyframe.generation - wanted

    @property
    def engine_name(self) -> str | None:
        holder = self._backfiller or self
        stepper = holder._stepper or holder._spare
        return stepper.name if stepper else None

    @property
    def is_backfilling(self) -> bool:
        return bool(self._to_backfill)

    def state(self) -> State:
        if self._stepper and self._state.generation != self._stepper.generation:
            started = self._clock()
            pattern = self._stepper.snapshot().pattern
            self._state = State(pattern, self._keyframe.rule, self._stepper.generation)
            self.history.store.add_checkpoint(self._keyframe, self._state)
            self._snapshot_seconds.append(self._clock() - started)
            self._unrecorded_seconds = 0.0
        return replace(self._state, comments=self.history.comments)

    def rasterise(self, viewport: Viewport) -> Raster:
        return (self._stepper or self._state.pattern).rasterise(viewport)

    def population(self) -> int:
        return self._stepper.population() if self._stepper else self._state.pattern.population

    def bounds(self) -> Rect | None:
        return self._stepper.bounds() if self._stepper else self._state.pattern.bounds

    def follow(self) -> None:
        """Jumps to a keyframe or a checkpoint, if the wanted generation is best reached from one."""
        keyframe, wanted = self.history.keyframe, self.history.generation
        known, self._to_backfill = keyframe.latest_known(wanted), []
        # Skipping a single generation is not worth loading the stepper again.
        in_reach = self.generation + 1 if self._stepper else self.generation
        is_on_course = keyframe is self._keyframe and self.generation <= wanted and known <= in_reach
        if is_on_course or self._is_nearer_than_start:
            return
        is_retracing = self.must_retrace
        state = keyframe.state_at(known)
        if keyframe is not self._keyframe or wanted < self._engine_since:
            self.drop_stepper()
        elif self._stepper:
            self._spare = self._take_stepper()
        self._keyframe, self._state = keyframe, state
        self._waypoint = _waypoint(known, wanted) if is_retracing else None

    def jump_to(self, state: State) -> None:
        """Makes `state` the present cells. It must be known to follow from the keyframe in force."""
        self.drop_stepper()
        self._keyframe, self._state, self._waypoint = self.history.keyframe, state, None
        self.history.store.add_checkpoint(self._keyframe, state)

    def catch_up(self, interrupt: Interrupt | None = None, seconds: float = math.inf) -> None:
        """Computes towards the wanted generation, until interrupted or for about `seconds`."""
        deadline = self._clock() + seconds
        while not self.caught_up:
            goes_back = self.history.generation < self.generation
            if self._stepper and isinstance(self._stepper, BackwardStepper) != goes_back:
                self.rest()
            stepper = self._stepper = self._stepper or self._new_stepper(goes_back)
            wanted, interval = self.history.generation, self._checkpoint_interval()
            goal = wanted if self._waypoint is None else min(self._waypoint, wanted)
            started, due = self._clock(), interval - self._unrecorded_seconds
            self._advance(stepper, goal, interrupt, min(deadline - started, due if due > 0 else interval))
            self._unrecorded_seconds += self._clock() - started
            self.history.reach(self.generation)
            if self.generation == self._waypoint:
                self._waypoint = _waypoint(self.generation, wanted)
                interval = min(interval, self._snapshot_cost() / RETRACING_SHARE)
            if interrupt and interrupt.requested:
                return
            if self._unrecorded_seconds >= interval:
                self.state()
            if self._clock() >= deadline:
                return

    def expect_steps_back(self) -> None:
        """Plans checkpoints of the last few generations, for `backfill` to make. A change of History cancels them."""
        if self._snapshot_cost() < SLOWEST_BACKFILL_SECONDS:
            wanted = self.history.generation
            self._to_backfill = list(range(max(wanted - BACKFILLED_GENERATIONS, self._keyframe.generation + 1), wanted))

    def backfill(self, interrupt: Interrupt | None = None, seconds: float = math.inf) -> None:
        """Makes checkpoints of the generations just before the present, which stays as it is."""
        backfiller, target = self._backfiller or self._make_backfiller(), self._to_backfill[-1]
        try:
            if self._keyframe.latest_known(target) != target:
                if backfiller.history.generation != target:
                    backfiller.history.stop_at(target)
                    backfiller.follow()
                backfiller.catch_up(interrupt, seconds)
                if not backfiller.caught_up:
                    return
                backfiller.state()
            self._to_backfill.pop()
        except (EngineError, MemoryLimitError):  # nobody has asked for these generations yet
            self.drop_stepper()

    def stop(self) -> None:
        """Makes the History want the generation that has been reached, which ends the move or the run."""
        self.history.stop_at(self.generation)
        self._waypoint, self._to_backfill = None, []

    def edit(
        self,
        name: str,
        state: State,
        gesture: Hashable = None,
        patches: Sequence[tuple[Pattern, Pattern]] | None = None,
    ) -> None:
        """Replaces the present with `state`. Given (erase, paint) pairs that do the same, it keeps the stepper."""
        has_same_script = run_alike(self.history.comments, state.comments)
        self.history.edit(name, state, gesture)
        if patches is None or not has_same_script or not self._patched(patches):
            self.drop_stepper()
        self._keyframe, self._state = self.history.keyframe, state
        self._unrecorded_seconds, self._waypoint = 0.0, None

    def rest(self) -> None:
        """Closes the stepper to free its memory, but keeps the cells."""
        self.state()
        self.drop_stepper()

    def drop_stepper(self) -> None:
        """Closes the stepper, so the cells fall back to the last State that was made."""
        self._to_backfill = []
        if stepper := self._take_stepper():
            stepper.close()

    def _take_stepper(self) -> Stepper | None:
        """Removes and returns the stepper, even a spare or a lent one. The cells fall back to the last State made."""
        stepper = self._backfiller._take_stepper() if self._backfiller else self._stepper or self._spare
        self._stepper = self._spare = self._backfiller = None
        self._unrecorded_seconds = 0.0
        return stepper

    def _make_backfiller(self) -> Playhead[Selection]:
        backfiller = Playhead(self.history.copy(), self._make_stepper, self._clock, self.state())
        backfiller._spare, backfiller._engine_since = self._take_stepper(), self._engine_since
        backfiller._snapshot_seconds = self._snapshot_seconds
        self._backfiller = backfiller
        return backfiller

    def _advance(self, stepper: Stepper, goal: int, interrupt: Interrupt | None, seconds: float) -> None:
        engine, generation = stepper.name, stepper.generation
        stepper.advance(abs(goal - generation), interrupt, seconds)
        if stepper.name != engine:
            self._engine_since = generation

    def _patched(self, patches: Sequence[tuple[Pattern, Pattern]]) -> bool:
        """Returns whether the stepper took the patches. If not, it must make way for a new one, of any engine."""
        if self._stepper:
            with contextlib.suppress(EngineError, MemoryLimitError):
                for erase, paint in patches:
                    self._stepper.patch(erase, paint)
                return True
        return False

    def _new_stepper(self, goes_back: bool) -> Stepper:
        spare, state = self._take_stepper(), replace(self._state, comments=self.history.comments)
        if spare and can_take_over(spare, state) and isinstance(spare, Reloadable) and not goes_back:
            self._spare = spare  # so that it is closed if this fails
            spare.reload(state)
            self._spare = None
            return spare
        if spare:
            spare.close()
        started, self._engine_since = self._clock(), self._keyframe.generation
        stepper = BackwardStepper(state, self._make_stepper) if goes_back else self._make_stepper(state)
        self._loading_seconds = self._clock() - started
        return stepper

    def _snapshot_cost(self) -> float:
        # Until a snapshot has been taken, its cost is guessed from that of loading, which may include compiling.
        guess = min(self._loading_seconds / 2, SLOW_SNAPSHOT_SECONDS * LARGEST_SHRINKING)
        # Take the least of a few, since one snapshot that was slow by chance must not leave a long gap.
        return min(self._snapshot_seconds, default=guess)

    def _checkpoint_interval(self) -> float:
        cost = self._snapshot_cost()
        shrinking = min(max(1, cost / SLOW_SNAPSHOT_SECONDS), LARGEST_SHRINKING)
        return max(CHECKPOINT_SECONDS, cost * shrinking / RECORDING_SHARE)


def _waypoint(generation: int, goal: int) -> int | None:
    """Returns a generation about half way to the goal, so that checkpoints crowd where steps back will need them.

    The stretch is a power of two, which is one jump for HashLife.
    """
    half = (goal - generation + 1) // 2
    return generation + (1 << (half.bit_length() - 1)) if half > 0 else None
