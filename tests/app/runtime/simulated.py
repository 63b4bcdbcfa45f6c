"""An Agenda and its Session with no window, no thread and no real clock."""

from concurrent.futures import Executor, Future
from dataclasses import replace

from app.runtime.agenda import Agenda, Services
from app.runtime.budget import Budget
from app.runtime.requests import EditRequest, Instruction, Question, Timing
from app.runtime.session import Session
from engine.errors import MemoryLimitError
from engine.history import Store
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.state import State
from engine.system.interrupt import Interrupt

GENERATION_SECONDS = 1 / 128
SLICE_SECONDS = 1 / 32
DOT = Pattern.from_cells([(0, 0)])


def cells(state):
    return {(x, y) for x, y, _ in state.pattern.cells()}


class Conveyor:
    """A stepper in whose world all moves one cell to the right in each generation, which takes simulated time."""

    name = "conveyor"

    def __init__(self, state, world):
        self._world = world
        self.reload(state)

    def reload(self, state):
        self._start, self.generation = state, state.generation

    def advance(self, generations, _interrupt, seconds):
        world = self._world
        if self.generation >= world.fails_at:
            raise MemoryLimitError("the next generation does not fit")
        done = min(generations, max(1, int(seconds / GENERATION_SECONDS)), world.fails_at - self.generation)
        world.now += done * GENERATION_SECONDS
        world.computed += done
        self.generation += done
        return done

    def snapshot(self):
        moved = self._start.pattern.translated(self.generation - self._start.generation, 0)
        return replace(self._start, pattern=moved, generation=self.generation)

    def patch(self, erase, paint):
        state = self.snapshot()
        self.reload(replace(state, pattern=(state.pattern - erase) | paint))

    def population(self):
        return self._start.pattern.population

    def bounds(self):
        return self.snapshot().pattern.bounds

    def close(self):
        pass


class Editors(Executor):
    """Works an edit out at once, unless it is told to hold them."""

    def __init__(self):
        self.holding, self._held = False, []

    def submit(self, function, *arguments):
        self._held.append((future := Future(), function, arguments))
        if not self.holding:
            self.release()
        return future

    def release(self):
        self.holding = False
        while self._held:
            future, function, arguments = self._held.pop(0)
            try:
                future.set_result(function(*arguments))
            except Exception as error:
                future.set_exception(error)


class World:
    """It begins with one cell at (0, 0). With no room for checkpoints, every way back is from a keyframe."""

    def __init__(self, folder, history_bytes=1 << 30):
        self.now, self.computed, self.steppers_made, self.fails_at = 0.0, 0, 0, 1 << 5000
        self.errors, self.frames, self.probes = [], [], {}
        self.budget, self.editors = Budget(), Editors()
        self.session = Session(State(DOT, LIFE), Store(history_bytes, folder), self._make_stepper, lambda: self.now)
        services = Services(self.budget, self.editors, lambda: self.now, lambda: None, self.errors.append)
        self.agenda = Agenda(self.session, services)
        self._serial = 0

    @property
    def frame(self):
        return self.agenda.frame(None, self.probes)

    @property
    def cells(self):
        return cells(self.session.scene().state)

    def do(self, action, timing=Timing.MOVE):
        self._send(lambda serial: Instruction(serial, action, timing))

    def go_to(self, generation):
        self.do(lambda session: session.go_to("Go", generation))

    def play(self, direction=1):
        self.do(lambda session: session.play(direction), Timing.AT_GOAL)

    def cancel(self):
        self.do(Session.stop, Timing.CANCEL)

    def edit(self, name, edit, **options):
        self._send(lambda serial: EditRequest(serial, name, edit, **options))

    def draw(self, x, y, **options):
        self.edit("Draw", lambda scene, _work: scene.patched(Pattern.empty(), DOT.translated(x, y)), **options)

    def ask(self, question, timing=Timing.AT_GOAL):
        answer = Future()
        self._send(lambda _: Question(question, answer, timing))
        return answer

    def run(self, seconds):
        """As the worker does, and notes the frames that it would send."""
        deadline = self.now + seconds
        while self.now < deadline:
            if self.agenda.work_due <= self.now:
                self.agenda.work(Interrupt(), SLICE_SECONDS)
            else:
                self.now = min(deadline, self.agenda.work_due, self.agenda.serving_due)
            self.agenda.serve()
            if self.agenda.stale and self.session.presentable_at <= self.now:
                self.agenda.stale = False
                self.frames.append(self.frame)

    def arrive_at(self, generation):
        self.go_to(generation)
        self.run(generation * GENERATION_SECONDS + 1)
        self.frames.clear()

    def _send(self, make_request):
        self._serial += 1
        self.agenda.add(make_request(self._serial))
        self.agenda.serve()

    def _make_stepper(self, state):
        self.steppers_made += 1
        return Conveyor(state, self)
