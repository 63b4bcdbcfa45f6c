"""Holds the simulation thread. It owns every document's history, and the one stepper."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Protocol

import platformdirs

from app.model.edits import empty_state
from app.model.frames import Frame, Motion, ProbeKey
from app.runtime.agenda import Agenda, Services
from app.runtime.budget import Budget
from app.runtime.document_view import Probe
from app.runtime.preparation import Preparation
from app.runtime.requests import Question, Request
from app.runtime.session import Session
from engine.geometry import Viewport
from engine.history import Store
from engine.shows import running
from engine.state import State
from engine.steppers import factory, stand_in
from engine.steppers.protocol import Stepper
from engine.system.interrupt import Interrupt
from engine.system.work import Resources

SHORTEST_FRAME_GAP, LONGEST_FRAME_GAP = 1 / 64, 1 / 34  # the longest is for when the engine is busy all the time
DRAWING_SHARE = 0.5  # of a run's time, at most
SHORTEST_SLEEP = 0.001
EDITING_THREADS = 4  # one makes the edit in hand, while others may be winding up abandoned ones

Foresight = Callable[[int], Viewport | None]  # gives what a camera that moves with time will see at a generation


@dataclass(frozen=True)
class Watch:
    """Says what the GUI wants in its frames. Only the latest counts."""

    document: int | None = None
    viewport: Viewport | None = None
    probes: Mapping[ProbeKey[Any], Probe] = field(default_factory=dict)
    foresight: Foresight | None = None


class Listener(Protocol):
    """Hears from the worker, on the worker's thread."""

    def frames_ready(self) -> None: ...

    def failed(self, error: Exception) -> None: ...


class Worker:
    """Runs the thread. The public methods are for the GUI thread, and none of them waits, except `close`."""

    def __init__(self, preparation: Preparation, budget: Budget, listener: Listener) -> None:
        self._preparation = preparation
        self._budget = budget
        self._listener = listener
        self._interrupt = Interrupt()
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._loop, name="simulation", daemon=True)
        self._closing = False
        # Shared with the GUI thread.
        self._inbox: deque[Callable[[], None]] = deque()
        self._watch = Watch()
        self.is_drawing = False  # whether a tool's gesture is under way
        self._frames: dict[int, Frame] = {}
        self._frames_lock = threading.Lock()
        # The worker's own.
        editors = ThreadPoolExecutor(EDITING_THREADS, thread_name_prefix="simulation-edit")
        self._services = Services(budget, editors, time.perf_counter, self.nudge, listener.failed)
        self._agendas: dict[int, Agenda] = {}
        self.store = Store(budget.history, platformdirs.user_cache_path("glidery", appauthor=False) / "history")
        self._engine = "auto"
        self._watched = Watch()
        self._driven: Agenda | None = None  # the only one that may have a stepper
        self._has_stand_in = False  # whether that may be the reference stepper
        self._next_frame = 0.0
        budget.on_stepper_changed = lambda: self._post(self._obey_budget)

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
        self._post(lambda: self._open(document, make_state))

    def forget(self, document: int) -> None:
        self._post(lambda: self._forget(document))

    def configure(self, resources: Resources, engine: str) -> None:
        self._budget.total = resources
        self._post(lambda: self._configure(engine))

    def send(self, document: int, request: Request) -> None:
        self._post(lambda: self._receive(document, request))

    def watch(self, watch: Watch) -> None:
        self._watch = watch
        self.nudge()

    def take_frames(self) -> dict[int, Frame]:
        with self._frames_lock:
            frames, self._frames = self._frames, {}
        return frames

    def _post(self, chore: Callable[[], None]) -> None:
        self._inbox.append(chore)
        self.nudge()

    # ---- The loop

    def _loop(self) -> None:
        while not self._closing:
            self._wake.clear()
            self._interrupt.acknowledge()
            pause = self._turn() if self._preparation.is_ready("editing") else math.inf
            if pause > 0 and not self._closing:
                self._wake.wait(None if pause == math.inf else pause)
        for agenda in self._agendas.values():
            agenda.close()
        self._agendas.clear()
        self._empty_inbox()  # which tells those who still wait for an answer that there is none
        self._services.editors.shutdown()
        self.store.close()

    def _turn(self) -> float:
        """Does what is due, and returns the seconds until more will be."""
        # These are read first: the requests that were sent before them are then in the inbox.
        watch, is_drawing = self._watch, self.is_drawing
        self._empty_inbox()
        for agenda in self._agendas.values():
            agenda.serve()
        self._turn_to(watch)
        self._publish()
        driven, now = self._choose_driven(), time.perf_counter()
        work_due = driven.work_due if driven and self._can_drive(driven) else math.inf
        if driven and work_due <= now:
            seconds = self._next_frame - now if self._next_frame > now else SHORTEST_FRAME_GAP
            driven.work(self._interrupt, seconds, is_drawing=is_drawing)
            self._budget.tidy()
            return 0
        others_due = (min(agenda.serving_due, self._frame_due(agenda)) for agenda in self._agendas.values())
        return max(min([work_due, *others_due]) - now, SHORTEST_SLEEP)

    def _can_drive(self, agenda: Agenda) -> bool:
        """Returns whether it can run. While a first launch compiles, all but large patterns run on a stand-in."""
        if not self._preparation.can_run:
            if agenda.work_due == math.inf:
                return False
            shown = agenda.session.shown
            return stand_in.is_prompt(shown.history.keyframe.rule, shown.population(), shown.bounds())
        if self._has_stand_in:
            self._has_stand_in = False
            self._rest(agenda)
        return True

    def _empty_inbox(self) -> None:
        while self._inbox:
            try:
                self._inbox.popleft()()
            except Exception as error:
                self._listener.failed(error)

    @property
    def _visible(self) -> Agenda | None:
        return None if self._watched.document is None else self._agendas.get(self._watched.document)

    def _turn_to(self, watch: Watch) -> None:
        if watch is self._watched:
            return
        if (hidden := self._visible) and watch.document != self._watched.document:
            hidden.session.pause()
            self._rest(hidden)
        self._watched = watch
        if self._visible:
            self._visible.stale = True

    def _choose_driven(self) -> Agenda | None:
        """Returns the visible document or, while that is paused, a hidden one whose move something waits for."""
        chosen = self._visible
        if chosen is None or chosen.session.motion is Motion.PAUSED:
            chosen = next((agenda for agenda in self._agendas.values() if agenda.waits_for_move), chosen)
        if self._driven and self._driven is not chosen:
            self._rest(self._driven)
        self._driven = chosen
        return chosen

    def _rest(self, agenda: Agenda) -> None:
        with agenda.guard():
            agenda.session.rest()
        agenda.stale = True

    # ---- Frames

    def _frame_due(self, agenda: Agenda) -> float:
        if not agenda.stale:
            return math.inf
        is_paced = agenda.session.motion is not Motion.PAUSED and not agenda.urgent
        return max(self._next_frame if is_paced else -math.inf, agenda.session.presentable_at)

    def _publish(self) -> None:
        for document, agenda in self._agendas.items():
            if self._frame_due(agenda) <= time.perf_counter():
                agenda.stale = agenda.urgent = False
                with agenda.guard():
                    self._send_frame(document, agenda)

    def _send_frame(self, document: int, agenda: Agenda) -> None:
        started = time.perf_counter()
        watch = self._watched if agenda is self._visible else Watch()
        foreseen = watch.foresight and watch.foresight(agenda.session.shown.generation)
        frame = agenda.frame(foreseen or watch.viewport, watch.probes)
        gap = LONGEST_FRAME_GAP if agenda.session.due <= started else SHORTEST_FRAME_GAP
        self._next_frame = started + max(gap, (time.perf_counter() - started) / DRAWING_SHARE)
        with self._frames_lock:
            announced = bool(self._frames)
            self._frames[document] = frame
        if not announced:
            self._listener.frames_ready()

    # ---- Chores

    def _open(self, document: int, make_state: Callable[[], State]) -> None:
        if self._closing:
            return
        try:
            state = make_state()
        except Exception as error:
            state = empty_state()  # the tab is there already
            self._listener.failed(error)
        session = Session(state, self.store, self._make_stepper, time.perf_counter)
        self._agendas[document] = Agenda(session, self._services)

    def _receive(self, document: int, request: Request) -> None:
        if document in self._agendas:
            self._agendas[document].add(request)
        elif isinstance(request, Question):
            request.answer.cancel()

    def _forget(self, document: int) -> None:
        if agenda := self._agendas.pop(document, None):
            agenda.wind_up()
            agenda.close()
            if agenda is self._driven:
                self._driven = None

    def _configure(self, engine: str) -> None:
        self._engine = engine
        self._obey_budget()

    def _obey_budget(self) -> None:
        self.store.budget = self._budget.history
        if self._driven:
            self._rest(self._driven)

    def _make_stepper(self, state: State) -> Stepper:
        return running.scripted(state, self._make_engine, self._budget.stepper)

    def _make_engine(self, state: State) -> Stepper:
        pattern = state.pattern
        if not self._preparation.can_run and stand_in.is_prompt(state.rule, pattern.population, pattern.bounds):
            self._has_stand_in = True
            return stand_in.make_stepper(state)
        return factory.make_stepper(state, self._budget.stepper, self._engine)
