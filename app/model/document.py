"""One tab, as the GUI thread has it: the latest frame, the camera, and commands for the worker."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Hashable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from app.model import edits
from app.model.camera import Camera
from app.model.edits import Cell
from app.model.scene import Edit, Scene, Selection
from app.model.speed import DEFAULT_SPEED, Speed
from app.simulation.frames import Frame, Motion
from app.simulation.worker import Command, Worker
from app.text import translate

if TYPE_CHECKING:
    from app.simulation.session import Session
    from engine.rules import Rule
    from engine.state import State

Result = TypeVar("Result")
_numbers = itertools.count(1)


@dataclass(frozen=True)
class Source:
    """The file that a document was read from or last saved to, and the generation that is in it."""

    path: Path
    generation: int
    writable: bool = True
    digest: str | None = None  # of the file's bytes at that time


class Document(QObject):
    """No method waits: each sends a command, whose effect shows in a later `frame`."""

    changed = Signal()  # a frame has come, or a command has been sent
    camera_changed = Signal()
    closed = Signal()

    def __init__(self, worker: Worker, name: str, source: Source | None = None) -> None:
        super().__init__()
        self.number = next(_numbers)
        self.name = name
        self.source = source
        self.saved_revision: int | None = 0  # None: not even the start has been saved
        self.frame = Frame()
        self.loaded = False  # whether any frame has come
        self.camera = Camera()
        self.keeps_fitting = False
        self.speed = DEFAULT_SPEED
        self._worker = worker
        self._sent = 0
        self._last_edit = 0
        self._wanted_motion = (0, Motion.PAUSED)
        self._wanted_selection: tuple[int, Selection | None] = (0, None)
        self._strokes: dict[int, Mapping[Cell, int]] = {}
        self._waiting: list[tuple[int, Callable[[], object]]] = []

    # What it is like now, counting the commands that the worker has yet to apply.

    @property
    def rule(self) -> Rule:
        return self.frame.rule

    @property
    def unsaved(self) -> bool:
        return self._last_edit > self.frame.applied or self.frame.revision != self.saved_revision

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
        """What has been drawn but is not in the frame yet."""
        return {cell: state for stroke in self._strokes.values() for cell, state in stroke.items()}

    def shown_state(self, x: int, y: int) -> int:
        """A cell's state as the canvas shows it; 0 where that is too far out to tell."""
        for stroke in reversed(self._strokes.values()):
            if (x, y) in stroke:
                return stroke[x, y]
        raster = self.frame.raster
        if raster is None or raster.viewport.shrink or not raster.viewport.area.contains(x, y):
            return 0
        return int(raster.pixels[y - raster.viewport.y, x - raster.viewport.x])

    # Looking.

    def look(self, camera: Camera, *, keep_fitting: bool = False) -> None:
        self.keeps_fitting = keep_fitting
        if camera != self.camera:
            self.camera = camera
            self.camera_changed.emit()

    def fit(self, *, keep_fitting: bool = False) -> None:
        def fit_now() -> None:
            bounds = self.frame.bounds
            camera = self.camera.fitted(bounds) if bounds else self.camera.centred_on(0, 0)
            self.look(camera, keep_fitting=self.keeps_fitting)

        self.keeps_fitting = keep_fitting
        self.when_applied(fit_now)

    def read(self) -> Future[Scene]:
        """The document once the commands sent so far are applied. Wait for it in a job, never on the GUI thread."""
        return self.ask(lambda session: session.scene())

    def ask(self, question: Callable[[Session], Result], *, at_once: bool = False) -> Future[Result]:
        """Calls `question` on the worker, between generations. It must be quick, and change nothing.

        `at_once`, it does not wait for a generation that is still being computed.
        """
        result: Future[Result] = Future()
        waits = self._patient and not at_once
        self._worker.send(Command(self.number, self._sent, question, waits=waits, result=result))
        return result

    def when_applied(self, callback: Callable[[], object]) -> None:
        """Calls back once `frame` shows all the commands sent so far."""
        if self.up_to_date:
            callback()
        else:
            self._waiting.append((self._sent, callback))

    # Editing.

    def edit(self, name: str, edit: Edit, gesture: Hashable = None) -> None:
        """Calls `edit` on the worker, as one undo step. Edits with the same gesture, until it ends, share a step."""
        self._last_edit = self._sent + 1
        self._send(lambda session: session.edit(name, edit, gesture), waits=self._patient)

    def draw(self, name: str, states: Mapping[Cell, int], gesture: Hashable = None) -> None:
        self._strokes[self._sent + 1] = states
        self.edit(name, edits.set_cells(states), gesture)

    def end_gesture(self) -> None:
        self._send(lambda session: session.end_gesture())

    def change_rule(self, rule: Rule) -> None:
        self.edit(translate("Undo", "Change rule"), edits.change_rule(rule))

    def select(self, selection: Selection | None) -> None:
        self._wanted_selection = (self._sent + 1, selection)
        self._send(lambda session: session.select(selection))

    def reselect(self, choose: Callable[[Scene], Selection | None]) -> None:
        """For a selection that depends on the cells. `choose` is called on the worker."""
        self._send(lambda session: session.select(choose(session.scene())), waits=self._patient)

    def expect_selection(self, selection: Selection) -> None:
        """Shows now what the edit that has just been sent will select."""
        self._wanted_selection = (self._sent, selection)

    def set_comments(self, comments: tuple[str, ...], gesture: Hashable = None) -> None:
        name = translate("Undo", "Edit comments")
        self._last_edit = self._sent + 1
        self._send(lambda session: session.history.annotate(name, comments, gesture))

    def make_start(self) -> None:
        name = translate("Undo", "Make this the start")
        self._move(Motion.PAUSED, lambda session: session.make_start(name), waits=self._patient)

    def undo(self, count: int = 1) -> None:
        self._move(Motion.PAUSED, lambda session: session.undo(count))

    def redo(self, count: int = 1) -> None:
        self._move(Motion.PAUSED, lambda session: session.redo(count))

    def resume(self, edits: Sequence[State], present: State, *, unsaved: bool) -> None:
        """For a document that has just been opened at its start: goes on from where an earlier launch left it."""
        self.saved_revision = None if unsaved else 0
        self._send(lambda session: session.resume(edits, present))

    def mark_saved(self, source: Source, revision: int) -> None:
        self.name, self.source, self.saved_revision = source.path.name, source, revision
        self.changed.emit()

    # Moving in time.

    def play(self) -> None:
        self._move(Motion.PLAYING, lambda session: session.play(1), waits=self._patient)

    def play_backwards(self) -> None:
        self._move(Motion.REWINDING, lambda session: session.play(-1), waits=self._patient)

    def stop(self) -> None:
        self._move(Motion.PAUSED, lambda session: session.stop(), hurries=True)

    def step(self, generations: int | None = None, name: str | None = None) -> None:
        """By default, one step of the present speed."""
        self._move(Motion.PAUSED, lambda session: session.step(generations, name))

    def step_back(self) -> None:
        self._move(Motion.PAUSED, lambda session: session.step_back())

    def go_to(self, generation: int, gesture: Hashable = None) -> None:
        name = translate("Undo", "Go to generation")
        self._move(Motion.PAUSED, lambda session: session.go_to(name, generation, gesture))

    def reset(self) -> None:
        name = translate("Undo", "Reset")
        self._move(Motion.PAUSED, lambda session: session.go_to(name, session.history.start))

    def set_speed(self, speed: Speed) -> None:
        self.speed = speed
        self._send(lambda session: session.set_speed(speed))

    def receive(self, frame: Frame) -> None:
        self.frame, self.loaded = frame, True
        self._strokes = {serial: stroke for serial, stroke in self._strokes.items() if serial > frame.applied}
        due = [callback for serial, callback in self._waiting if serial <= frame.applied]
        self._waiting = [(serial, callback) for serial, callback in self._waiting if serial > frame.applied]
        for callback in due:
            callback()
        if self.keeps_fitting and frame.bounds:
            self.look(self.camera.fitted(frame.bounds), keep_fitting=True)
        self.changed.emit()

    @property
    def _patient(self) -> bool:
        """A command follows the steps asked for before it, unless the user can see that those are taking long."""
        return self.frame.motion is not Motion.TRAVELLING

    def _move(
        self, motion: Motion, action: Callable[[Session], object], *, waits: bool = False, hurries: bool = False
    ) -> None:
        self._wanted_motion = (self._sent + 1, motion)
        self._send(action, waits=waits, hurries=hurries)

    def _send(self, action: Callable[[Session], object], *, waits: bool = False, hurries: bool = False) -> None:
        self._sent += 1
        self._worker.send(Command(self.number, self._sent, action, waits, hurries))
        self.changed.emit()
