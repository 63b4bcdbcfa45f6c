"""Drives a stepper to the generation that a History wants, and leaves checkpoints on the way."""

from __future__ import annotations

import contextlib
import math
import time
from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from engine.errors import EngineError, MemoryLimitError
from engine.geometry import Raster, Rect, Viewport
from engine.history.history import History
from engine.interrupt import Interrupt
from engine.pattern import Pattern
from engine.state import State
from engine.steppers.factory import make_stepper
from engine.steppers.protocol import Resources, Stepper

# A checkpoint is taken after this much computing, which is thus about what one step back costs...
CHECKPOINT_SECONDS = 0.025
# ...unless snapshots are so dear that they would take more than this share of a run.
RECORDING_SHARE = 0.06
# Where a step back cannot be prompt anyway, the share shrinks, in favour of the run.
DEAR_SNAPSHOT_SECONDS = 0.008
LARGEST_SHRINKING = 3


class Patch(NamedTuple):
    erase: Pattern
    paint: Pattern


class Playhead:
    """The cells of a document. It lags behind its History until `catch_up` has been called often enough.

    Call `follow` after changing the History. There is a stepper only while generations need computing.
    """

    def __init__(self, history: History[Any], resources: Resources, engine: str = "auto") -> None:
        self.history = history
        self.resources = resources
        self.engine = engine
        self._keyframe = history.keyframe
        self._state = self._keyframe.state_at(self._keyframe.generation)  # the last one that was made or loaded
        self._stepper: Stepper | None = None
        self._unrecorded_seconds = 0.0
        self._loading_seconds = 0.0
        self._snapshot_seconds: deque[float] = deque(maxlen=3)
        self._rewound_to: int | None = None
        self._halfway: int | None = None

    @property
    def generation(self) -> int:
        return self._stepper.generation if self._stepper else self._state.generation

    @property
    def caught_up(self) -> bool:
        return self.generation == self.history.generation

    @property
    def engine_name(self) -> str | None:
        return self._stepper.name if self._stepper else None

    def state(self) -> State:
        if self._stepper and self._state.generation != self._stepper.generation:
            started = time.perf_counter()
            pattern = self._stepper.snapshot().pattern
            self._state = State(pattern, self._keyframe.rule, self._stepper.generation)
            self.history.store.add_checkpoint(self._keyframe, self._state)
            self._snapshot_seconds.append(time.perf_counter() - started)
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
        if keyframe is self._keyframe and wanted >= self.generation:
            # To pass over a single checkpoint is not worth the loss of the stepper's tables.
            passed = sum(self.generation < known <= wanted for known in keyframe.checkpoints)
            if passed < (2 if self._stepper else 1):
                return
        known = keyframe.latest_known(wanted)
        # Someone who steps back again and again gets a new checkpoint half way, so each step costs less.
        again = keyframe is self._keyframe and known == self._rewound_to
        self._halfway = (known + wanted + 1) // 2 if again else None
        self._rewound_to = known
        state = keyframe.state_at(known)
        self.drop_stepper()
        self._keyframe, self._state = keyframe, state

    def catch_up(self, interrupt: Interrupt | None = None, seconds: float = math.inf) -> None:
        """Computes towards the wanted generation, until interrupted or for about `seconds`."""
        deadline = time.perf_counter() + seconds
        while not self.caught_up:
            stepper = self._stepper = self._stepper or self._new_stepper()
            interval = self._checkpoint_interval()
            goal = self.history.generation
            if self._halfway is not None and self.generation < self._halfway:
                goal = min(goal, self._halfway)
            started = time.perf_counter()
            due = interval - self._unrecorded_seconds
            stepper.advance(goal - self.generation, interrupt, min(deadline - started, due if due > 0 else interval))
            self._unrecorded_seconds += time.perf_counter() - started
            self.history.reach(self.generation)
            if interrupt and interrupt.requested:
                return
            if self._unrecorded_seconds >= interval or self.generation == self._halfway:
                self.state()
            if time.perf_counter() >= deadline:
                return

    def stop(self) -> None:
        """Makes the History want the generation that has been reached."""
        self.history.stop_at(self.generation)

    def edit(self, name: str, state: State, gesture: Hashable = None, patches: Sequence[Patch] | None = None) -> None:
        """Replaces the present by `state`. Given the `patches` that make the difference, the stepper is kept."""
        self.history.edit(name, state, gesture)
        stepper, self._stepper = self._stepper, None
        self._keyframe, self._state = self.history.keyframe, state
        self._unrecorded_seconds, self._rewound_to, self._halfway = 0.0, None, None
        if stepper and patches is not None:
            # One that cannot take the patches makes way for a new one, which may be of another kind.
            with contextlib.suppress(EngineError, MemoryLimitError):
                for patch in patches:
                    stepper.patch(*patch)
                self._stepper = stepper
        if stepper and not self._stepper:
            stepper.close()

    def rest(self) -> None:
        """Keeps the cells and gives up the stepper's tables."""
        self.state()
        self.drop_stepper()

    def drop_stepper(self) -> None:
        """Falls back to the last State that was made."""
        stepper, self._stepper = self._stepper, None
        self._unrecorded_seconds = 0.0
        if stepper:
            stepper.close()

    def _new_stepper(self) -> Stepper:
        started = time.perf_counter()
        stepper = make_stepper(self._state, self.engine, self.resources)
        self._loading_seconds = time.perf_counter() - started
        return stepper

    def _checkpoint_interval(self) -> float:
        # Until a snapshot has been taken, its cost is guessed from that of loading, which may include compiling.
        guess = min(self._loading_seconds / 2, DEAR_SNAPSHOT_SECONDS * LARGEST_SHRINKING)
        # The least of a few, since one that was slow by chance must not leave a long gap.
        cost = min(self._snapshot_seconds, default=guess)
        shrinking = min(max(1, cost / DEAR_SNAPSHOT_SECONDS), LARGEST_SHRINKING)
        return max(CHECKPOINT_SECONDS, cost * shrinking / RECORDING_SHARE)
