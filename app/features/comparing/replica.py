"""Runs a copy of a hidden tab's timeline, since the worker runs only the tab in front."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from app.features.comparing.timeline_copy import TimelineCopy
from app.runtime.budget import Budget, Share
from engine.history import History, Playhead, Store
from engine.shows import running
from engine.state import State
from engine.steppers.protocol import Stepper
from engine.system.interrupt import Interrupt

CHECKPOINTS_PART = 4  # one part in so many of its lease; the stepper has the rest


class Replica:
    """Serves any job in its turn. It leases memory from when it first has to run until it rests."""

    def __init__(self, timeline: Future[TimelineCopy], budget: Budget) -> None:
        self._timeline = timeline
        self._budget = budget
        self._lock = threading.Lock()
        self._held = ExitStack()
        self._playhead: Playhead[None] | None = None
        self._rested: State | None = None

    @contextmanager
    def brought_to(self, generation: int, interrupt: Interrupt, seconds: float) -> Iterator[Playhead[None] | State]:
        """Yields the cells as near to a generation as that time allows, and never before the start or in a gap."""
        with self._lock:
            at_rest = self._rested or self._timeline.result().present
            if self._playhead is None and generation == at_rest.generation:
                yield at_rest
                return
            playhead = self._playhead = self._playhead or self._wake(at_rest)
            playhead.history.move_to("", generation, gesture=self)
            playhead.follow()
            playhead.catch_up(interrupt, seconds)
            interrupt.check()
            yield playhead

    def rest(self) -> None:
        """Keeps the cells, and gives back all else."""
        with self._lock, self._held:
            playhead, self._playhead = self._playhead, None
            if playhead:
                self._rested = playhead.state()

    def close(self) -> None:
        with self._lock, self._held:
            self._playhead = None

    def _wake(self, present: State) -> Playhead[None]:
        def make_stepper(state: State) -> Stepper:
            return running.make_stepper(state, replace(allowed, memory=allowed.memory - store.budget))

        allowed = self._held.enter_context(self._budget.work(Share.LARGE, Interrupt())).resources
        store = Store(allowed.memory // CHECKPOINTS_PART)
        self._held.callback(store.close)
        history = History[None](present, store)
        history.resume(self._timeline.result().fresh_timeline(), present)
        playhead = Playhead(history, make_stepper, state=present)
        store.add_checkpoint(history.keyframe, present)
        self._held.callback(playhead.drop_stepper)
        return playhead
