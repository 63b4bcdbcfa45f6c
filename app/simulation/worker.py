"""The simulation thread. It owns every document's history, and the visible one's stepper."""

from __future__ import annotations

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

import platformdirs

from app.model.edits import empty_state
from app.simulation.budget import share_out
from app.simulation.frames import Frame, Motion
from app.simulation.preparation import Preparation
from engine.errors import PatternError
from engine.interrupt import Interrupt
from engine.steppers.protocol import Resources

if TYPE_CHECKING:
    from app.simulation.session import Probe, Session
    from engine.geometry import Viewport
    from engine.history import Store
    from engine.state import State

SHORTEST_FRAME_GAP, LONGEST_FRAME_GAP = 1 / 64, 1 / 34  # the longest is for when the engine is busy all the time
DRAWING_SHARE = 0.5  # of a run's time, at most


@dataclass(frozen=True)
class Command:
    document: int
    serial: int
    action: Callable[[Session], object]
    waits: bool = False  # until the generation that earlier commands asked for has been reached
    hurries: bool = False  # the commands before it stop waiting
    result: Future[Any] | None = None


@dataclass(frozen=True)
class View:
    """What the GUI wants to see. Only the latest counts."""

    document: int | None = None
    viewport: Viewport | None = None
    probes: Mapping[str, Probe] = field(default_factory=dict)


class Listener(Protocol):
    """Called on the worker thread."""

    def frames_ready(self) -> None: ...

    def failed(self, error: Exception) -> None: ...


class Worker:
    """The public methods are for the GUI thread, and none of them waits, except `close`."""

    def __init__(self, preparation: Preparation, listener: Listener) -> None:
        self._preparation = preparation
        self._listener = listener
        self._interrupt = Interrupt()
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._loop, name="simulation", daemon=True)
        self._closing = False
        # Shared with the GUI thread.
        self._chores: deque[Callable[[], None]] = deque()
        self._commands: deque[Command] = deque()
        self._view = View()
        self._frames: dict[int, Frame] = {}
        self._frames_lock = threading.Lock()
        # The worker's own.
        self._sessions: dict[int, Session] = {}
        self._store: Store | None = None
        self._budget, self._engine = share_out(Resources()), "auto"
        self._shown = View()
        self._stale: set[int] = set()
        self._next_frame = 0.0

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing = True
        self.nudge()
        if self._thread.is_alive():
            self._thread.join()

    def nudge(self) -> None:
        self._interrupt.request()
        self._wake.set()

    def open(self, document: int, make_state: Callable[[], State]) -> None:
        self._chores.append(lambda: self._open(document, make_state))
        self.nudge()

    def forget(self, document: int) -> None:
        def drop(session: Session) -> None:
            session.playhead.drop_stepper()
            del self._sessions[document]

        self.send(Command(document, 0, drop))

    @property
    def job_resources(self) -> Resources:
        """What a job may use to run or draw a copy of a pattern."""
        return self._budget.job

    def configure(self, resources: Resources, engine: str) -> None:
        self._chores.append(lambda: self._configure(resources, engine))
        self.nudge()

    def send(self, command: Command) -> None:
        self._commands.append(command)
        self.nudge()

    def show(self, view: View) -> None:
        self._view = view
        self.nudge()

    def take_frames(self) -> dict[int, Frame]:
        with self._frames_lock:
            frames, self._frames = self._frames, {}
        return frames

    def _loop(self) -> None:
        while not self._closing:
            self._wake.clear()
            self._interrupt.acknowledge()
            pause = self._turn() if self._preparation.is_ready("editing") else math.inf
            if pause > 0 and not self._closing:
                self._wake.wait(None if pause == math.inf else pause)
        for command in self._commands:
            if command.result:
                command.result.cancel()
        for session in self._sessions.values():
            session.playhead.drop_stepper()
        self._sessions.clear()
        if self._store:
            self._store.close()

    def _turn(self) -> float:
        """Does what is due, and returns the seconds until more will be."""
        view = self._view  # read first: the commands that were sent before it are then in the queue
        waiting = self._obey()
        self._switch(view, waiting)
        self._publish()
        document = view.document if waiting is None else waiting
        session = self._sessions.get(document) if document is not None else None
        now = time.monotonic()
        next_frame = self._next_frame if self._stale else math.inf
        due = session.due if session and self._preparation.can_run else math.inf
        if session is None or document is None or due > now:
            return max(min(due, next_frame) - now, 0.001)
        seconds = self._next_frame - now if self._next_frame > now else SHORTEST_FRAME_GAP
        before = session.playhead.generation, session.motion
        self._guarded(session, lambda: session.work(self._interrupt, seconds))
        if before != (session.playhead.generation, session.motion):
            self._stale.add(document)
        return 0

    def _obey(self) -> int | None:
        """Applies the commands in order. Returns the document whose generations the next one waits for, if any."""
        while self._chores or self._commands:
            if self._chores:
                self._guarded(None, self._chores.popleft())
                continue
            command = self._commands[0]
            session = self._sessions.get(command.document)
            if session and command.waits and not session.playing and not session.playhead.caught_up:
                if not any(later.hurries for later in list(self._commands)):
                    return command.document
                session.playhead.stop()
            self._apply(self._commands.popleft(), session)
        return None

    def _apply(self, command: Command, session: Session | None) -> None:
        if session is None:
            if command.result:
                command.result.cancel()
        elif command.result is None:
            self._guarded(session, lambda: command.action(session), harmless=PatternError)
            session.applied = command.serial
            self._stale.add(command.document)
            self._next_frame = 0.0
        else:
            try:
                command.result.set_result(command.action(session))
            except Exception as error:
                command.result.set_exception(error)

    def _switch(self, view: View, waiting: int | None) -> None:
        if view is self._shown:
            return
        hidden = self._shown.document
        if hidden is not None and hidden != view.document and hidden in self._sessions:
            if hidden == waiting:
                return
            self._guarded(self._sessions[hidden], self._sessions[hidden].rest)
            self._stale.add(hidden)
        self._shown = view
        if view.document is not None:
            self._stale.add(view.document)

    def _publish(self) -> None:
        for document in list(self._stale):
            session = self._sessions.get(document)
            if session and document == self._shown.document:
                resting = session.motion is Motion.PAUSED
                if not resting and (time.monotonic() < self._next_frame or not session.presentable):
                    continue
            self._stale.remove(document)
            if session:
                self._guarded(session, lambda: self._send_frame(document, session))  # noqa: B023

    def _send_frame(self, document: int, session: Session) -> None:
        started = time.monotonic()
        view = self._shown if document == self._shown.document else View()
        frame = session.frame(view.viewport, view.probes)
        gap = SHORTEST_FRAME_GAP if session.playhead.caught_up else LONGEST_FRAME_GAP
        self._next_frame = started + max(gap, (time.monotonic() - started) / DRAWING_SHARE)
        with self._frames_lock:
            announced = bool(self._frames)
            self._frames[document] = frame
        if not announced:
            self._listener.frames_ready()

    def _guarded(self, session: Session | None, work: Callable[[], object], harmless: type | tuple[()] = ()) -> None:
        """A failure stops the run, unless it is `harmless`: a refusal that came before anything had changed."""
        try:
            work()
        except Exception as error:
            if session and not isinstance(error, harmless):
                session.recover()
            self._listener.failed(error)

    def _open(self, document: int, make_state: Callable[[], State]) -> None:
        # These load numba, which the window must not wait for.
        from app.simulation.session import Session
        from engine.history import Store

        if self._store is None:
            folder = platformdirs.user_cache_path("glidery", appauthor=False) / "history"
            self._store = Store(self._budget.history, folder)
        try:
            state = make_state()
        except Exception as error:
            state = empty_state()  # the tab is there already
            self._listener.failed(error)
        self._sessions[document] = Session(state, self._store, self._budget.stepper, self._engine)
        self._stale.add(document)

    def _configure(self, resources: Resources, engine: str) -> None:
        self._budget, self._engine = share_out(resources), engine
        if self._store:
            self._store.budget = self._budget.history
        for session in self._sessions.values():
            session.configure(self._budget.stepper, engine)
