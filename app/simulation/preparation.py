"""Fills the compile cache on a first launch. Compiling in a thread would stall the window, so children do it."""

import gc
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from engine import warmup

STAGE_VARIABLE = "GLIDERY_PREPARE"
# Each lane is one child process, which reports a stage as it ends. Drawing comes first, then running.
LANES: tuple[tuple[str, ...], ...] = (("editing", "formats", "analysis"), ("tiles",), ("hashlife",))
if (os.cpu_count() or 1) < len(LANES):
    LANES = (("editing", "hashlife", "analysis"), ("tiles", "formats"))


def prepare_if_asked() -> bool:
    """A bundle has one executable, so its entry point calls this to learn whether it is one of the children."""
    stages = os.environ.get(STAGE_VARIABLE)
    if not stages:
        return False
    gc.disable()  # the child is short-lived, and collecting would take a tenth of its time
    for stage in stages.split(","):
        warmup.warm([stage])
        os.write(1, f"{stage}\n".encode())  # a bundle without a console has no sys.stdout
    return True


class Preparation:
    """Should a child fail, its stages count as done: the engine then compiles where it is first used."""

    def __init__(self) -> None:
        self._pending = {stage for lane in LANES for stage in lane}
        self._changed = threading.Condition()
        self._children: list[tuple[subprocess.Popen[bytes], threading.Thread]] = []

    def start(self, on_progress: Callable[[], None]) -> None:
        """`on_progress` is called on another thread."""
        if warmup.is_warm():
            self._finish(tuple(self._pending), on_progress)
        for lane in LANES if self._pending else ():
            try:
                child = _start_child(lane)
            except OSError:
                self._finish(lane, on_progress)
            else:
                watcher = threading.Thread(target=self._watch, args=(child, lane, on_progress), name="preparation")
                self._children.append((child, watcher))
                watcher.start()

    @property
    def compiling(self) -> bool:
        return bool(self._children and self._pending)

    @property
    def can_run(self) -> bool:
        return self.is_ready("tiles") and self.is_ready("hashlife")

    @property
    def fraction(self) -> float:
        return 1 - len(self._pending) / sum(map(len, LANES))

    def is_ready(self, stage: str | None = None) -> bool:
        """Whether one stage, or by default all, can be used without compiling."""
        return stage not in self._pending if stage else not self._pending

    def wait(self, stage: str | None = None) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.is_ready(stage))

    def close(self) -> None:
        for child, watcher in self._children:
            child.kill()
            watcher.join()

    def _watch(self, child: subprocess.Popen[bytes], lane: tuple[str, ...], on_progress: Callable[[], None]) -> None:
        with child:
            for line in child.stdout or ():
                self._finish((line.decode(errors="replace").strip(),), on_progress)
        self._finish(lane, on_progress)

    def _finish(self, stages: tuple[str, ...], on_progress: Callable[[], None]) -> None:
        with self._changed:
            self._pending = self._pending - set(stages)
            self._changed.notify_all()
        on_progress()


def _start_child(lane: tuple[str, ...]) -> subprocess.Popen[bytes]:
    frozen = getattr(sys, "frozen", False)
    return subprocess.Popen(
        [sys.executable] if frozen else [sys.executable, "-m", "app.simulation.preparation"],
        cwd=None if frozen else Path(__file__).parents[2],
        env={**os.environ, STAGE_VARIABLE: ",".join(lane)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


if __name__ == "__main__":
    prepare_if_asked()
