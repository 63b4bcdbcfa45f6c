"""Holds one tab, as the GUI thread has it: the latest frame, and requests for the worker."""

import itertools
from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from app.model import edits
from app.model.camera import Camera
from app.model.frames import Frame, Motion, Unmade
from app.model.scene import Edit, Scene, Selection
from app.model.speed import DEFAULT_SPEED, Speed
from app.runtime.document_view import DocumentView
from app.runtime.gates import Gates
from app.runtime.requests import EditRequest, Instruction, Question, Request, Timing
from app.runtime.session import Session
from app.runtime.steering import Framing, Steering, whole_pattern
from app.runtime.worker import Worker
from app.text import translate
from engine.geometry import Cell
from engine.history import Dropped, Keyframe, Rewrite, Timeline
from engine.pattern import Pattern
from engine.rules import Rule, Transition
from engine.state import State
from engine.system.work import Work

Result = TypeVar("Result")
_numbers = itertools.count(1)


@dataclass(frozen=True)
class Source:
    """Names the file that a document was read from or last saved to, and the generation that is in it."""

    path: Path
    generation: int
    writable: bool = True
    digest: str | None = None  # of the file's bytes at that time


@dataclass(frozen=True)
class Filing:
    """Holds the name and the file of one of the patterns that a document has had. Undo brings them back with it."""

    name: str
    source: Source | None = None
    saved_revision: int | None = None  # the one that needs no saving, if any


class Document(QObject):
    """Stands for a tab. No method waits: each sends a numbered request, whose effect shows in a later `frame`."""

    changed = Signal()  # a frame has come, or a request has been sent
    camera_changed = Signal()
    sought = Signal()  # a move to a generation has been sent, though it may be the present one
    closed = Signal()
    refused = Signal()  # a change, because it is lent
    returned = Signal()  # it is no longer lent

    def __init__(self, worker: Worker, name: str, source: Source | None = None, camera: Camera | None = None) -> None:
        super().__init__()
        self.number = next(_numbers)
        self.filings = {0: Filing(name, source, 0)}  # by origin: see `History.origin`
        self.rule_folders: tuple[Path, ...] = ()  # of the files that the tables which it carries follow
        self.frame = Frame()
        self.loaded = False  # whether any frame has come
        self.steering = Steering(camera or Camera())
        self.steering.changed.connect(self.camera_changed)
        self.gates = Gates()
        self.is_resumed = False  # see `resume`
        self._reset_serial: int | None = None  # of a reset that no frame has shown yet
        self.speed = DEFAULT_SPEED
        self.is_lent = False  # to a script, whose next `rewrite` would wipe out any other edit or move
        self._worker = worker
        self._sent = 0
        self.last_edit = 0  # changes as soon as an edit is asked for, long before a frame may show that
        self._wanted_motion = (0, Motion.PAUSED)
        self._wanted_selection: tuple[int, Selection | None] = (0, None)
        self._wanted_origin = (0, 0)
        self._strokes: dict[int, Mapping[Cell, int]] = {}
        self._waiting: list[tuple[int, Callable[[], object]]] = []

    # What it is like now, counting the requests that the worker has yet to apply.

    @property
    def rule(self) -> Rule:
        return self.frame.rule

    @property
    def origin(self) -> int:
        serial, origin = self._wanted_origin
        return origin if serial > self.frame.applied else self.frame.origin

    @property
    def name(self) -> str:
        return self.filings[self.origin].name

    @property
    def stem(self) -> str:
        """Returns its name, without the suffixes if that is the name of a file."""
        return Path(self.name.removesuffix(".gz")).stem if self.source else self.name

    @property
    def source(self) -> Source | None:
        return self.filings[self.origin].source

    @property
    def unsaved(self) -> bool:
        """Returns whether its last edit, as it was made, is in no file."""
        return self.editing or self.frame.revision != self.filings[self.origin].saved_revision

    @property
    def editing(self) -> bool:
        """Returns whether an edit is under way, or waits for a move in time."""
        return self.last_edit > self.frame.applied

    @property
    def motion(self) -> Motion:
        serial, motion = self._wanted_motion
        return motion if serial > self.frame.applied else self.frame.motion

    @property
    def selection(self) -> Selection | None:
        serial, selection = self._wanted_selection
        return selection if serial > self.frame.applied else self.frame.selection

    @property
    def up_to_date(self) -> bool:
        return self.loaded and self.frame.applied == self._sent

    @property
    def unapplied_cells(self) -> dict[Cell, int]:
        """Returns what has been drawn but is not in the frame yet."""
        return {cell: state for stroke in self._strokes.values() for cell, state in stroke.items()}

    def shown_state(self, x: int, y: int) -> int:
        """Returns a cell's state as the canvas shows it, or 0 where that is too far out to tell."""
        for stroke in reversed(self._strokes.values()):
            if (x, y) in stroke:
                return stroke[x, y]
        raster = self.frame.raster
        if raster is None or raster.viewport.shrink or not raster.viewport.area.contains(x, y):
            return 0
        return int(raster.pixels[y - raster.viewport.y, x - raster.viewport.x])

    # Looking.

    @property
    def camera(self) -> Camera:
        return self.steering.camera

    def look(self, camera: Camera, *, keep_fitting: bool = False) -> None:
        self.steering.look(camera, keep_fitting=keep_fitting)

    def fit(self, *, keep_fitting: bool = False, framing: Framing = whole_pattern) -> None:
        """Fits the view to the frame that shows all the requests so far."""
        self.steering.keeps_fitting, self.steering.framing = keep_fitting, framing
        self.when_applied(lambda: self.steering.fit(self.frame, framing))

    def read(self) -> Future[Scene]:
        """Returns the scene once all requests so far are applied. Wait for it in a job, never on the GUI thread."""
        return self.ask(DocumentView.scene)

    def glance(self) -> Future[Scene]:
        """Returns the scene that the user sees. Unlike `read`, it neither waits for a move nor holds up a later one."""
        return self.ask(DocumentView.scene, at_once=True)

    def ask(self, question: Callable[[DocumentView], Result], *, at_once: bool = False) -> Future[Result]:
        """Calls `question` on the worker, between generations, so it must be quick.

        It waits for a move in time to arrive, and is cancelled if that is given up. `at_once`, it is instead asked of
        the document as the user sees it meanwhile.
        """
        answer: Future[Result] = Future()
        self._worker.send(self.number, Question(question, answer, Timing.ANY_TIME if at_once else Timing.AT_GOAL))
        return answer

    def ask_when_applied(
        self, question: Callable[[DocumentView], Result], answered: Callable[[Result], object]
    ) -> None:
        """Asks about what the user sees once `frame` shows the requests so far, and calls back on the GUI thread."""

        def ask() -> None:
            answer = self.ask(question, at_once=True)
            self._instruct(lambda _: None)  # so that a frame comes after the answer
            self.when_applied(lambda: answer.done() and not answer.cancelled() and answered(answer.result()))

        self.when_applied(ask)

    def when_applied(self, callback: Callable[[], object]) -> None:
        """Calls back once `frame` shows all the requests sent so far."""
        if self.up_to_date:
            callback()
        else:
            self._waiting.append((self._sent, callback))

    # Editing.

    def admits_change(self) -> bool:
        """Returns whether it may change. If not, the user is told why, and the control that was used goes back."""
        if self.is_lent:
            self.refused.emit()
            self.changed.emit()
        return not self.is_lent

    def edit(self, name: str, edit: Edit, gesture: Hashable = None) -> None:
        """Makes one undo step, which edits with the same gesture share until it ends. Esc gives up a long one."""
        if self._admits_edit():
            self._send(EditRequest(self._next, name, edit, gesture))

    def draw(self, name: str, states: Mapping[Cell, int], gesture: Hashable = None) -> None:
        if self._admits_edit():
            self._strokes[self._next] = states
            self._send(EditRequest(self._next, name, edits.set_cells(states), gesture, cancellable=False))

    def make_after_all(self, unmade: Unmade) -> None:
        """Makes edits that were given up, at the present generation, each with the selection that it was meant for."""
        # Where they share one, each goes on from what the edit before it has selected.
        for selection, edits_of_it in itertools.groupby(unmade.edits, lambda each: each.selection):
            self.select(selection)
            for each in edits_of_it:
                self.edit(each.name, each.edit, each.gesture)
        self.end_gesture()

    def end_gesture(self) -> None:
        self._instruct(Session.end_gesture)

    def change_rule(self, rule: Rule) -> None:
        self.edit(translate("Undo", "Change rule"), edits.change_rule(rule))

    def replace_table(self, table: Transition) -> None:
        """Puts a new version of a rule's file in place of the old, on the whole timeline."""
        name = translate("Undo", "Read the rule again")
        if self._admits_edit():
            self._instruct(lambda session: session.replace_table(name, table))

    def start_again(
        self,
        name: str,
        title: str,
        make: Callable[[Rule, Work], State] = lambda rule, _work: State(Pattern.empty(), rule),
    ) -> None:
        """Begins another pattern, called `title`, at generation 0 of the same rule. It belongs to no file."""

        def edit(scene: Scene, work: Work) -> Scene:
            return Scene(make(scene.state.rule, work), origin=origin)

        if self.admits_change():
            self.stop()
            origin = self.new_origin(title, is_worth_saving=False)
            self._wanted_origin, self._wanted_selection = (self._next, origin), (self._next, None)
            self.edit(name, edit)

    def select(self, selection: Selection | None) -> None:
        self._wanted_selection = (self._next, selection)
        self._instruct(lambda session: session.select(selection))

    def reselect(self, choose: Callable[[Scene, Work], Selection | None]) -> None:
        """Selects an area that depends on the cells. `choose` is called as an edit is."""
        self._send(EditRequest(self._next, "", lambda scene, work: scene.with_selection(choose(scene, work))))

    def expect_selection(self, selection: Selection) -> None:
        """Shows now what the edit that has just been sent will select."""
        self._wanted_selection = (self._sent, selection)

    def set_comments(self, comments: tuple[str, ...], gesture: Hashable = None, name: str = "") -> None:
        name = name or translate("Undo", "Edit comments")
        if self._admits_edit():
            self._instruct(lambda session: session.annotate(name, comments, gesture))

    def make_start(self) -> None:
        name = translate("Undo", "Make this the start")
        if self._admits_edit():
            self._move(lambda session: session.make_start(name), timing=Timing.AT_GOAL)

    def rewrite(self, name: str, new: Rewrite, selection: Selection | None, gesture: Hashable = None) -> None:
        """Pauses, and replaces the timeline. See `History.rewrite`."""

        def rewrite(session: Session) -> None:
            session.rewrite(name, new, gesture)
            session.select(selection)

        self.last_edit = self._next
        if new.origin is not None:
            self._wanted_origin = (self._next, new.origin)
        self._move(rewrite, timing=Timing.ANY_TIME)

    def undo(self, count: int = 1) -> None:
        self._move(lambda session: session.undo(count))

    def redo(self, count: int = 1) -> None:
        self._move(lambda session: session.redo(count))

    def bring_back(self, dropped: Dropped) -> None:
        self._move(lambda session: session.bring_back(dropped))

    # Its name and its file.

    def resume(self, timeline: Timeline[Keyframe], present: State, *, unsaved: bool) -> None:
        """Makes a document that has just been opened go on from where an earlier launch or another tab was."""
        self.filings[0] = replace(self.filings[0], saved_revision=None if unsaved else 0)
        self.is_resumed = True
        self._instruct(lambda session: session.resume(timeline, present))

    def new_origin(self, title: str, *, is_worth_saving: bool) -> int:
        """Returns the origin for another pattern in this tab."""
        origin = -len(self.filings)
        self.filings[origin] = Filing(title, saved_revision=None if is_worth_saving else origin)
        return origin

    def mark_saved(self, origin: int, source: Source, revision: int | None) -> None:
        self.filings[origin] = Filing(source.path.name, source, revision)
        self.changed.emit()

    def rename(self, name: str) -> None:
        """Renames it. It no longer belongs to its file, so Save cannot put another pattern over that."""
        self.filings[self.origin] = replace(self.filings[self.origin], name=name, source=None)
        self.changed.emit()

    # Moving in time.

    def play(self) -> None:
        self._move(lambda session: session.play(1), Motion.PLAYING, Timing.AT_GOAL)

    def play_backwards(self) -> None:
        self._move(lambda session: session.play(-1), Motion.REWINDING, Timing.AT_GOAL)

    def stop(self) -> None:
        """Ends a run or a move, once the edits that were sent before have been made."""
        if not self.is_lent:
            self._move(Session.stop)

    def cancel(self) -> None:
        """Stops now. A long edit is given up, and so are those that wait for it or for a move: see `Frame.unmade`."""
        self._move(Session.stop, timing=Timing.CANCEL)

    def step(self, generations: int | None = None, name: str | None = None) -> None:
        """Goes on by some generations, or by default by one step of the present speed."""
        self._move(lambda session: session.step(generations, name))

    def step_tentatively(self, press: Hashable) -> None:
        """Goes on by one generation, in a way that `take_back_steps` can wipe out."""
        self._move(lambda session: session.step_tentatively(press))

    def take_back_steps(self, press: Hashable, motion_before: Motion) -> None:
        self._move(lambda session: session.take_back_steps(press), motion_before)

    def step_back(self) -> None:
        self._move(Session.step_back)

    def go_to(self, generation: int, gesture: Hashable = None) -> None:
        name = translate("Undo", "Go to generation")
        self._move(lambda session: session.go_to(name, generation, gesture))
        self.sought.emit()

    def reset(self) -> None:
        """Goes back to the start, and brings that into view if it would be out of sight or too small to see."""
        self._move(Session.reset)
        self._reset_serial = None if self.is_lent else self._sent
        self.sought.emit()

    def set_speed(self, speed: Speed) -> None:
        self.speed = speed
        self._instruct(lambda session: session.set_speed(speed))

    def set_gates(self, gates: Gates) -> None:
        if gates != self.gates:
            self.gates = gates
            self._instruct(lambda session: session.set_gates(gates))

    def pass_gate(self, back_to: int | None = None) -> None:
        self._instruct(lambda session: session.pass_gate(back_to))

    # The worker's side.

    def receive(self, frame: Frame) -> None:
        self.frame, self.loaded = frame, True
        self._strokes = {serial: stroke for serial, stroke in self._strokes.items() if serial > frame.applied}
        due = [callback for serial, callback in self._waiting if serial <= frame.applied]
        self._waiting = [(serial, callback) for serial, callback in self._waiting if serial > frame.applied]
        for callback in due:
            callback()
        self.steering.follow(frame)
        self.changed.emit()
        # This comes last, since a camera that follows a ship has only now been carried back with it.
        if self._reset_serial is not None and self._reset_serial <= frame.applied:
            self._reset_serial = None
            self.steering.show_start(frame)

    @property
    def _next(self) -> int:
        """Returns the serial number of the request that is about to be sent."""
        return self._sent + 1

    def _admits_edit(self) -> bool:
        """Returns whether it admits a change, and if so notes that the next request is an edit."""
        if is_admitted := self.admits_change():
            self.last_edit = self._next
        return is_admitted

    def _move(
        self, action: Callable[[Session], object], motion: Motion = Motion.PAUSED, timing: Timing = Timing.MOVE
    ) -> None:
        if timing in (Timing.ANY_TIME, Timing.CANCEL) or self.admits_change():
            self._wanted_motion = (self._next, motion)
            self._instruct(action, timing)

    def _instruct(self, action: Callable[[Session], object], timing: Timing = Timing.ANY_TIME) -> None:
        self._send(Instruction(self._next, action, timing))

    def _send(self, request: Request) -> None:
        self._sent += 1
        self._worker.send(self.number, request)
        self.changed.emit()
