"""Holds the requests that wait for one document, and the rules for when each is served."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from app.model.frames import EditProgress, Frame, ProbeKey, Unmade, UnmadeEdit
from app.model.scene import Scene
from app.runtime.budget import Budget, Share
from app.runtime.document_view import DocumentView, Probe
from app.runtime.requests import EditRequest, Instruction, Question, Request, Timing
from app.runtime.session import Session
from engine.errors import PatternError
from engine.geometry import Viewport
from engine.history import Clock
from engine.system.interrupt import Interrupt

# What is over sooner than this is not given up, since Esc was then meant for something else.
GRACE_SECONDS = 0.15
PROGRESS_SECONDS = 0.1  # between the frames of a long edit


@dataclass(frozen=True)
class Services:
    """Holds what all the agendas of a worker share."""

    budget: Budget
    editors: Executor
    clock: Clock
    wake: Callable[[], None]  # any thread may ask for `serve` to be called again
    report: Callable[[Exception], None]


class _EditUnderWay:
    """Makes an edit on a thread of its own. It is a function of immutable values, so it can be dropped at any time."""

    def __init__(self, request: EditRequest, before: Scene, services: Services) -> None:
        self.request = request
        self.interrupt = Interrupt()
        self.fraction: float | None = None
        self.outcome: Future[tuple[Scene, bool]] = services.editors.submit(self._work_out, before, services.budget)
        self.outcome.add_done_callback(lambda _: services.wake())

    def _work_out(self, before: Scene, budget: Budget) -> tuple[Scene, bool]:
        """Returns the edited scene, and whether its State differs, which can itself take long to tell."""
        self.interrupt.check()
        with budget.work(Share.LARGE, self.interrupt, self._note_progress) as work:
            after = self.request.edit(before, work)
            work.check()
            return after, after.origin != before.origin or after.state != before.state

    def _note_progress(self, fraction: float) -> None:
        self.fraction = fraction


class Agenda:
    """Serves requests. An edit or a question waits for the move before it, so it never meets another generation.

    Only the worker thread calls it.
    """

    def __init__(self, session: Session, services: Services) -> None:
        self.session = session
        self.stale = True  # whether the last frame is out of date
        self.urgent = False  # and that because of something that the user did
        self._services = services
        self._requests: deque[Request] = deque()
        self._applied = 0
        self._edit: _EditUnderWay | None = None
        self._held_up_since: float | None = None
        self._progress_due = math.inf
        self._unmade: Unmade | None = None
        self._failed_probes: list[Probe] = []

    @property
    def waits_for_move(self) -> bool:
        return bool(self._requests) and self.session.on_its_way

    @property
    def work_due(self) -> float:
        """Returns when there will be generations to compute. A run stands still for an edit."""
        return math.inf if self._edit else self.session.due

    @property
    def serving_due(self) -> float:
        """Returns when `serve` should be called again, even if nothing has happened."""
        grace_ends = math.inf if self._held_up_since is None else self._held_up_since + GRACE_SECONDS
        return min(grace_ends if grace_ends > self._services.clock() else math.inf, self._progress_due)

    def add(self, request: Request) -> None:
        self._requests.append(request)

    def serve(self) -> None:
        """Goes through the requests until one has to wait."""
        while self._edit or self._requests:
            if self._can_go_on():
                self._held_up_since = None
                self._go_on()
            elif not self._waited_long():
                return
            elif (count := self._count_cancelled()) is not None:
                self._give_up(count)
            else:
                self._keep_waiting()
                return

    def work(self, interrupt: Interrupt, seconds: float, *, is_drawing: bool = False) -> None:
        session = self.session
        before = session.reached, session.motion
        with self.guard():
            session.work(interrupt, seconds, is_drawing=is_drawing)
        self.stale |= before != (session.reached, session.motion)

    def frame(self, viewport: Viewport | None, probes: Mapping[ProbeKey[Any], Probe]) -> Frame:
        edit = self._edit if self._held_up_since is not None and self._waited_long() else None
        return replace(
            self.session.frame(viewport),
            applied=self._applied,
            editing=EditProgress(edit.request.name, edit.fraction, edit.request.cancellable) if edit else None,
            unmade=self._unmade,
            probed=self._run_probes(probes),
        )

    def wind_up(self) -> None:
        """Serves what is quick, so that the last copy of a closed tab has the edit that was just ending."""
        self.serve()
        while self._edit and self._requests and wait([self._edit.outcome], GRACE_SECONDS).done:
            self.serve()

    def close(self) -> None:
        """Answers the questions that need not wait, and leaves all else undone."""
        self._answer_those_for_any_time()
        if self._edit:
            self._edit.interrupt.request()
        for request in self._requests:
            if isinstance(request, Question):
                request.answer.cancel()
        self.session.close()

    @contextmanager
    def guard(self, harmless: type[Exception] | tuple[()] = ()) -> Iterator[None]:
        """Reports a failure, and stops a run or a move unless it is `harmless`: a refusal before any change."""
        try:
            yield
        except Exception as error:
            if not isinstance(error, harmless):
                was_on_its_way = self.session.on_its_way
                self.session.recover()
                if was_on_its_way:
                    self._give_up(len(self._requests))
            self._services.report(error)

    # ---- Serving

    def _can_go_on(self) -> bool:
        if self._edit:
            return self._edit.outcome.done()
        request = self._requests[0]
        is_withdrawn = isinstance(request, Question) and request.answer.cancelled()
        return is_withdrawn or not (request.timing is Timing.AT_GOAL and self.session.on_its_way)

    def _go_on(self) -> None:
        if self._edit:
            self._finish_edit(self._edit)
            return
        match request := self._requests.popleft():
            case Instruction():
                self._carry_out(request)
            case EditRequest():
                self._begin_edit(request)
            case Question():
                self._answer(request)

    def _carry_out(self, instruction: Instruction) -> None:
        with self.guard(harmless=PatternError):
            instruction.action(self.session)
        self._mark_applied(instruction.serial)

    def _begin_edit(self, request: EditRequest) -> None:
        with self.guard():
            self._edit = _EditUnderWay(request, self.session.scene(), self._services)
        if not self._edit:
            self._mark_applied(request.serial)

    def _finish_edit(self, edit: _EditUnderWay) -> None:
        self._edit, self._progress_due = None, math.inf
        if isinstance(error := edit.outcome.exception(), Exception):
            self._services.report(error)
        else:
            after, differs = edit.outcome.result()
            with self.guard():
                if differs:
                    self.session.edit(edit.request.name, after, edit.request.gesture)
                self.session.select(after.selection)
        self._mark_applied(edit.request.serial)

    def _answer(self, question: Question) -> None:
        if question.answer.set_running_or_notify_cancel():
            try:
                question.answer.set_result(self._look(question.ask))
            except Exception as error:
                question.answer.set_exception(error)

    def _run_probes(self, probes: Mapping[ProbeKey[Any], Probe]) -> dict[ProbeKey[Any], object]:
        """Returns what the probes find. One that fails is reported once, and then left out."""
        found = {}
        for key, probe in probes.items():
            try:
                if probe not in self._failed_probes:
                    found[key] = self._look(probe)
            except Exception as error:
                self._failed_probes = [probe, *(each for each in self._failed_probes if each in probes.values())]
                self._services.report(error)
        return found

    def _look(self, look: Callable[[DocumentView], object]) -> object:
        with self._services.budget.work(Share.SMALL, Interrupt()) as work:
            return look(DocumentView(self.session.shown, work))

    def _mark_applied(self, serial: int) -> None:
        self._applied = max(self._applied, serial)
        self.stale = self.urgent = True

    # ---- Waiting, and giving up

    def _waited_long(self) -> bool:
        now = self._services.clock()
        if self._held_up_since is None:
            self._held_up_since = now
        return now >= self._held_up_since + GRACE_SECONDS

    def _keep_waiting(self) -> None:
        self._answer_those_for_any_time()
        now = self._services.clock()
        if self._edit and (self._progress_due <= now or self._progress_due == math.inf):
            self.stale, self._progress_due = True, now + PROGRESS_SECONDS

    def _answer_those_for_any_time(self) -> None:
        for request in list(self._requests):
            if isinstance(request, Question) and request.timing is Timing.ANY_TIME:
                self._requests.remove(request)
                self._answer(request)

    def _count_cancelled(self) -> int | None:
        """Returns how many requests come before the last CANCEL, if there is one and it can have its way."""
        if self._edit and not self._edit.request.cancellable:
            return None
        places = [place for place, request in enumerate(self._requests) if request.timing is Timing.CANCEL]
        return max(places, default=None)

    def _give_up(self, count: int) -> None:
        """Ends the move or the edit under way. Of the next `count` requests, those that relied on it are not served."""
        requests = [self._requests.popleft() for _ in range(count)]
        if self._edit:
            self._edit.interrupt.request()
            requests.insert(0, self._edit.request)
        self._edit, self._held_up_since, self._progress_due = None, None, math.inf
        self.session.stop()
        unmade = []
        for request in requests:
            match request:
                case Question(timing=Timing.ANY_TIME):
                    self._answer(request)
                case Question():
                    request.answer.cancel()
                case Instruction(timing=Timing.ANY_TIME):
                    self._carry_out(request)
                case Instruction():
                    self._mark_applied(request.serial)
                case EditRequest():
                    self._mark_applied(request.serial)
                    selection = self.session.shown.history.selection
                    unmade.append(UnmadeEdit(request.name, request.edit, request.gesture, selection))
        self._unmade = Unmade(tuple(unmade)) if any(each.name for each in unmade) else None
        self.stale = True
