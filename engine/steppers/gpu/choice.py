"""The part of the automatic choice that weighs the GPU against the best that the processor can do.

Nothing happens until a run has kept the tiles busy for a while, so most never start a child. The GPU then gets a
trial, and keeps the pattern while it measures faster. A soup settles and spreads, which helps the processor and
hinders the GPU, so the processor gets trials in its turn.
"""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from typing import ClassVar

from engine.errors import EngineError, MemoryLimitError
from engine.interrupt import Interrupt
from engine.pattern import Pattern
from engine.state import State
from engine.steppers.forwarding import ForwardingStepper
from engine.steppers.gpu.failsafe import FailsafeStepper
from engine.steppers.gpu.launch import Launch
from engine.steppers.gpu.layout import Layout
from engine.steppers.gpu.stepper import max_field_bytes
from engine.steppers.protocol import Resources, Stepper

PROCESSOR_STINT, GPU_STINT, POLL_SECONDS = 1.0, 0.3, 0.1
TRIAL_SHARE = 0.1  # of a run's time
LEAST_GAIN = 1.3
# What a good card might do. These only rule out hopeless trials, and the first gives way to a measurement.
HOPED_SECONDS_A_BYTE = 2e-12
SECONDS_A_PASS = 2e-5
SECONDS_TO_MOVE_A_BYTE = 3e-8


class GpuOrProcessorStepper(ForwardingStepper):
    # Once a child has found no real card, no later run starts another.
    may_have_card: ClassVar[bool] = True

    def __init__(self, state: State, resources: Resources, on_processor: Callable[[State], Stepper]) -> None:
        self._rule, self._resources, self._on_processor = state.rule, resources, on_processor
        self._launch: Launch | None = None
        self._gpu_seconds_a_byte = HOPED_SECONDS_A_BYTE
        self._processor_pace = 0.0  # a pace is in seconds a generation
        # In seconds of running since the pattern last moved.
        self._spent = self._review_at = self._processor_trial_at = 0.0
        self._stepper = on_processor(state)
        self._begin(PROCESSOR_STINT if self.may_have_card else math.inf)

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        added, started = 0, time.perf_counter()
        deadline = started + seconds
        while True:
            if self._spent >= self._review_at:
                self._review(min(generations - added, 1 << 100))
                started = time.perf_counter()
            stint = min(deadline - started, self._review_at - self._spent)
            done = self._stepper.advance(generations - added, interrupt, stint)
            now = time.perf_counter()
            added, self._spent, started = added + done, self._spent + now - started, now
            if added == generations or now >= deadline or (interrupt and interrupt.requested):
                return added

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        self._stepper.patch(erase, paint)

    def close(self) -> None:
        self._stepper.close()
        self._abandon_launch()

    def _begin(self, stint: float) -> None:
        self._spent, self._review_at = 0.0, stint
        self._sampled_at = (0.0, self.generation)

    def _review(self, left: int) -> None:
        since, first = self._sampled_at
        if self.generation == first:
            self._review_at = self._spent + GPU_STINT
            return
        pace = (self._spent - since) / min(self.generation - first, 1 << 100)
        self._sampled_at = (self._spent, self.generation)
        if not isinstance(self._stepper, FailsafeStepper):
            self._review_processor(pace, left)
        elif self._stepper.is_on_gpu:
            self._review_gpu(pace)
        else:
            self._review_at = math.inf

    def _review_processor(self, pace: float, left: int) -> None:
        self._review_at = self._spent * 1.5
        layout = Layout.around(self._rule, self.bounds()) if self.name == "tiles" else None
        if layout is None or not self._is_promising(layout, pace, left):
            self._abandon_launch()
            return
        try:
            launch = self._launch = self._launch or Launch(self._rule)
            if not self._is_ready(launch):
                self._review_at = self._spent + POLL_SECONDS
            elif layout.fits(max_field_bytes(launch.adapter.result(), self._resources)):
                self._move_to_gpu(launch, pace)
        except (EngineError, MemoryLimitError):
            self._abandon_launch()
            self._review_at = math.inf

    def _is_promising(self, layout: Layout, pace: float, left: int) -> bool:
        if not layout.fits(self._resources.memory):
            return False
        gpu_pace = SECONDS_A_PASS + layout.nbytes * self._gpu_seconds_a_byte
        pays_for_moving = layout.nbytes * SECONDS_TO_MOVE_A_BYTE < TRIAL_SHARE * max(left * pace, self._spent)
        return gpu_pace * LEAST_GAIN < pace and pays_for_moving

    def _is_ready(self, launch: Launch) -> bool:
        if not launch.adapter.done():
            return False
        if launch.adapter.exception() or launch.adapter.result().is_software:
            GpuOrProcessorStepper.may_have_card = False
            raise EngineError("there is no graphics card")
        return launch.compile().done()

    def _move_to_gpu(self, launch: Launch, processor_pace: float) -> None:
        started = time.perf_counter()
        gpu = FailsafeStepper(self.snapshot(), self._resources, launch.process, self._on_processor)
        self._stepper.close()
        self._stepper, self._launch, self._processor_pace = gpu, None, processor_pace
        self._processor_trial_at = (2 * (time.perf_counter() - started) + self._spent) / TRIAL_SHARE
        self._begin(GPU_STINT)

    def _review_gpu(self, pace: float) -> None:
        self._review_at = self._spent + GPU_STINT
        if pace < self._processor_pace and self._spent < self._processor_trial_at:
            return
        state = self.snapshot()
        self._gpu_seconds_a_byte = pace / Layout.around(self._rule, state.pattern.bounds).nbytes
        try:
            processor = self._on_processor(state)
        except MemoryLimitError:
            self._review_at = math.inf
            return
        self._stepper.close()
        self._stepper = processor
        self._begin(PROCESSOR_STINT)

    def _abandon_launch(self) -> None:
        if self._launch:
            self._launch.process.close()
            self._launch = None
