"""Gets a child ready for a rule ahead of time. Opening the device and compiling take about a second."""

from __future__ import annotations

from concurrent.futures import Future
from typing import Any

from engine.rules import Rule
from engine.steppers.gpu.field import Field
from engine.steppers.gpu.process import GpuProcess
from engine.steppers.gpu.stepper import check_grid
from engine.steppers.gpu.wgsl import program_for

_prepared: list[GpuProcess] = []


class Launch:
    """Nothing here waits for the child."""

    def __init__(self, rule: Rule) -> None:
        check_grid(rule)
        self._rule = rule
        self.process = GpuProcess()
        self.adapter = self.process.ask(Field.adapter)
        self._compiled: Future[Any] | None = None

    def compile(self) -> Future[Any]:
        """Call it once `adapter` is done. Asking again costs nothing."""
        if self._compiled is None:
            program = program_for(self._rule, self.process.wait_for(self.adapter).workgroup_bytes)
            self._compiled = self.process.ask(Field.compile, program, self._rule.planes)
        return self._compiled


def prepare_process(rule: Rule) -> None:
    """Leaves a ready child for the next `take_process`."""
    launch = Launch(rule)
    launch.process.wait_for(launch.compile())
    _prepared[:] = [launch.process]


def take_process() -> GpuProcess:
    try:
        return _prepared.pop()
    except IndexError:
        return GpuProcess()
