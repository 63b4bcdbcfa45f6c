"""Continues a run on the processor when the GPU is lost or the pattern outgrows it."""

import logging
import math
import time
from collections.abc import Callable
from typing import TypeVar

from engine.errors import MemoryLimitError
from engine.geometry import Raster, Rect, Viewport
from engine.pattern import Pattern
from engine.state import State
from engine.steppers.gpu.process import GpuLostError, GpuProcess
from engine.steppers.gpu.stepper import GpuStepper
from engine.steppers.protocol import Stepper
from engine.system.interrupt import Interrupt
from engine.system.work import Resources

Answer = TypeVar("Answer")

CATCH_UP_SECONDS = 0.05

# Python prints its warnings on a terminal, and the window shows them in its banner.
notices = logging.getLogger("glidery.notices")


class FailsafeStepper:
    """Runs on the GPU while it can. After a loss, the processor first repeats the work since the last checkpoint.

    The generation never goes back, so snapshots and patches wait for that. So that a frame never takes minutes,
    pictures show how far the processor has come, and so do counts while an advance is unfinished.
    """

    def __init__(
        self, state: State, resources: Resources, process: GpuProcess, on_processor: Callable[[State], Stepper]
    ) -> None:
        """Takes over the process, and closes it if the stepper cannot start."""
        self._process, self._on_processor = process, on_processor
        process.is_taken = True
        self._reached = self._goal = state.generation
        try:
            self._stepper: Stepper = GpuStepper(state, resources, process)
        except BaseException:
            process.close()
            raise

    @property
    def name(self) -> str:
        return self._stepper.name

    @property
    def generation(self) -> int:
        return max(self._reached, self._stepper.generation)

    @property
    def is_on_gpu(self) -> bool:
        return isinstance(self._stepper, GpuStepper)

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        start, deadline = self.generation, time.perf_counter() + seconds
        self._goal = start + generations

        def go_on(stepper: Stepper) -> int:
            time_left = max(0.0, deadline - time.perf_counter())
            return stepper.advance(self._goal - stepper.generation, interrupt, time_left)

        self._safely(go_on, catch_up_seconds=0)
        return self.generation - start

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        self._safely(lambda stepper: stepper.patch(erase, paint), math.inf)

    def rasterise(self, viewport: Viewport) -> Raster:
        return self._safely(lambda stepper: stepper.rasterise(viewport), CATCH_UP_SECONDS)

    def population(self) -> int:
        return self._safely(lambda stepper: stepper.population(), self._seconds_before_counting)

    def bounds(self) -> Rect | None:
        return self._safely(lambda stepper: stepper.bounds(), self._seconds_before_counting)

    def snapshot(self) -> State:
        return self._safely(lambda stepper: stepper.snapshot(), math.inf)

    def close(self) -> None:
        self._stepper.close()
        self._process.close()

    @property
    def _seconds_before_counting(self) -> float:
        return CATCH_UP_SECONDS if self.generation < self._goal else math.inf

    def _safely(self, work: Callable[[Stepper], Answer], catch_up_seconds: float) -> Answer:
        if isinstance(self._stepper, GpuStepper):
            try:
                return work(self._stepper)
            except (GpuLostError, MemoryLimitError) as cause:
                self._leave(self._stepper, cause)
        if catch_up_seconds and self._stepper.generation < self._reached:
            self._stepper.advance(self._reached - self._stepper.generation, None, catch_up_seconds)
        return work(self._stepper)

    def _leave(self, gpu: GpuStepper, cause: Exception) -> None:
        try:
            state = gpu.snapshot()
        except GpuLostError:
            state = gpu.checkpoint()
        self._process.close()
        self._reached, self._stepper = gpu.generation, self._on_processor(state)
        notices.warning("The run goes on from generation %d on the processor: %s.", state.generation, cause)
