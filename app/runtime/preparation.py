"""Fills the compile cache on a first launch. Compiling in a thread would stall the window, so children do it."""

import subprocess
import threading
from collections.abc import Callable

from app.runtime.budget import PROGRAM_BYTES
from engine import warmup
from engine.system.capacity import usable_processors
from engine.system.children import start_child

# Each queue is one child process, which reports a stage as it ends. Drawing comes first, then files, and then
# the engines, for which there are stand-ins.
Queues = tuple[tuple[str, ...], ...]
QUEUES: tuple[Queues, ...] = (
    (
        (
            "editing",
            "formats",
            "tiles",
            "hashlife",
            "analysis",
            "larger",
            "scripting",
            "streams",
            "search",
            "spacetime",
            "catalysts",
        ),
    ),
    (
        ("editing", "hashlife", "analysis", "scripting", "search", "catalysts"),
        ("formats", "tiles", "larger", "streams", "spacetime"),
    ),
    (
        ("editing", "formats", "analysis", "scripting"),
        ("tiles", "larger", "search", "catalysts"),
        ("hashlife", "streams", "spacetime"),
    ),
)
CHILD_BYTES = 320 << 20
NO_KERNELS = "no kernels"  # a stage that is always ready, for a job that calls no compiled code


def queues_for(memory: int, processors: int) -> Queues:
    """Returns as many queues as fit in the budget beside the window, and at least one."""
    count = min(len(QUEUES), processors, (memory - PROGRAM_BYTES) // CHILD_BYTES)
    return QUEUES[max(count, 1) - 1]


class Preparation:
    """Tracks the stages. Those of a child that fails count as done, and the engine then compiles at first use."""

    def __init__(self) -> None:
        self._pending = {stage for queue in QUEUES[0] for stage in queue}
        self._changed = threading.Condition()
        self._children: list[tuple[subprocess.Popen[bytes], threading.Thread]] = []

    def start(self, memory: int, on_progress: Callable[[], None]) -> None:
        """Starts the children, unless the cache is full. `on_progress` is called on another thread."""
        if warmup.is_warm():
            self._finish(tuple(self._pending), on_progress)
        for queue in queues_for(memory, usable_processors()) if self._pending else ():
            try:
                child = start_child(warmup.MODULE, *queue, stdout=subprocess.PIPE)
            except OSError:
                self._finish(queue, on_progress)
            else:
                watcher = threading.Thread(target=self._watch, args=(child, queue, on_progress), name="preparation")
                self._children.append((child, watcher))
                watcher.start()

    @property
    def compiling(self) -> bool:
        return bool(self._children) and not self.is_ready()

    @property
    def can_run(self) -> bool:
        return self.is_ready("tiles") and self.is_ready("hashlife")

    @property
    def fraction(self) -> float:
        return sum(map(self.is_ready, warmup.USUAL_STAGES)) / len(warmup.USUAL_STAGES)

    def is_ready(self, stage: str | None = None) -> bool:
        """Returns whether one stage, or by default all the usual ones, can be used without compiling."""
        return stage not in self._pending if stage else self._pending.isdisjoint(warmup.USUAL_STAGES)

    def wait(self, stage: str | None = None) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.is_ready(stage))

    def close(self) -> None:
        for child, watcher in self._children:
            child.kill()
            watcher.join()

    def _watch(self, child: subprocess.Popen[bytes], queue: tuple[str, ...], on_progress: Callable[[], None]) -> None:
        with child:
            for line in child.stdout or ():
                self._finish((line.decode(errors="replace").strip(),), on_progress)
        self._finish(queue, on_progress)

    def _finish(self, stages: tuple[str, ...], on_progress: Callable[[], None]) -> None:
        with self._changed:
            self._pending = self._pending - set(stages)
            self._changed.notify_all()
        on_progress()
