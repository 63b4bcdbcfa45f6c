"""One document as the worker has it. Only the worker thread imports and calls this."""

from __future__ import annotations

import math
import time
from collections import deque
from collections.abc import Callable, Hashable, Mapping, Sequence

from app.model.scene import Edit, Scene, Selection
from app.model.speed import DEFAULT_SPEED, Speed
from app.simulation.frames import Frame, Motion
from app.text import translate
from engine.errors import PatternError
from engine.geometry import Rect, Viewport
from engine.history import History, Playhead, Store
from engine.history.playhead import Patch
from engine.interrupt import Interrupt
from engine.state import State
from engine.steppers.protocol import Resources

LAST_GENERATION = (1 << 4096) - 1
NOTICED_AFTER = 0.25  # seconds of travel
DOUBLING_SECONDS = 0.12  # between growing leaps
PATIENCE_SECONDS = 1.0  # a leap that takes longer stops growing
COUNTING_SHARE = 0.03  # of a run's time, for population and bounds
LISTED_UNDO_NAMES = 30

Probe = Callable[[Playhead], object]


class Session:
    def __init__(self, start: State, store: Store, resources: Resources, engine: str) -> None:
        self.history: History[Selection] = History(start, store)
        self.playhead = Playhead(self.history, resources, engine)
        self.applied = 0
        self._speed = DEFAULT_SPEED
        self._step = self._speed.step
        self._direction = 0
        self._run: object = None  # the gesture under which the run's steps are recorded
        self._stroke: Hashable = None  # the gesture of an edit that is still under way
        self._edited_in_run = False
        self._stepped_at = self._grew_at = self._departed_at = -math.inf
        self._departure = start.generation
        self._progress: deque[tuple[float, int]] = deque()
        self._counted: tuple[int, Rect | None, int] = (0, None, start.generation)
        self._count_due = 0.0

    @property
    def playing(self) -> bool:
        return self._direction > 0

    @property
    def motion(self) -> Motion:
        if self._direction:
            return Motion.PLAYING if self.playing else Motion.REWINDING
        return Motion.PAUSED if self.playhead.caught_up else Motion.TRAVELLING

    @property
    def presentable(self) -> bool:
        """A short journey from a checkpoint is not shown, or each step back would flicker."""
        return self.playhead.caught_up or self.playing or time.monotonic() > self._departed_at + NOTICED_AFTER

    @property
    def due(self) -> float:
        """When there will be generations to compute."""
        if not self.playhead.caught_up:
            return -math.inf
        return self._stepped_at + 1 / self._speed.rate if self._direction else math.inf

    @property
    def _run_hides_edit(self) -> bool:
        """During a run, undo takes back the last edit, and not just the generations that have passed since."""
        return self._edited_in_run and self.history.last_gesture is self._run

    def work(self, interrupt: Interrupt, seconds: float) -> None:
        if self.playhead.caught_up:
            self._take_step()
        self.playhead.catch_up(interrupt, seconds)

    def set_speed(self, speed: Speed) -> None:
        if self.playing:
            self.playhead.stop()
        self._speed, self._step = speed, speed.step
        self._progress.clear()

    def play(self, direction: int) -> None:
        self.pause()
        self._direction, self._run, self._stepped_at = direction, object(), -math.inf
        self._step = self._speed.step

    def pause(self) -> None:
        if self.playing:
            self.playhead.stop()
        self._direction, self._stroke, self._edited_in_run = 0, None, False
        self._progress.clear()

    def stop(self) -> None:
        if self._direction >= 0:
            self.playhead.stop()
        self.pause()

    def step(self, generations: int | None = None, name: str | None = None) -> None:
        self.pause()
        self._check_limit(self.history.generation + (generations or self._step))
        self.history.play(name or translate("Undo", "Step"), generations or self._step)
        self._depart()

    def step_back(self) -> None:
        self.pause()
        self.go_to(translate("Undo", "Step back"), self.history.generation - 1)

    def go_to(self, name: str, generation: int, gesture: Hashable = None) -> None:
        self.pause()
        self._check_limit(generation)
        self.history.move_to(name, generation, gesture)
        self._depart()

    def undo(self, count: int = 1) -> None:
        count += self._run_hides_edit
        self.pause()
        for _ in range(count):
            self.history.undo()
        self._depart()

    def redo(self, count: int = 1) -> None:
        self.pause()
        for _ in range(count):
            self.history.redo()
        self._depart()

    def select(self, selection: Selection | None) -> None:
        self.history.selection = selection

    def scene(self) -> Scene:
        return Scene(self.playhead.state(), self.history.selection, self.history.revision)

    def edit(self, name: str, edit: Edit, gesture: Hashable = None) -> None:
        before = self.scene()
        after = edit(before)
        if after.state != before.state:
            goal = self.history.generation
            if self._direction < 0:
                self.pause()
            self.playhead.stop()
            patches = None if after.patches is None else [Patch(*pair) for pair in after.patches]
            self.playhead.edit(name, after.state, gesture, patches)
            self._stroke, self._edited_in_run, self._count_due = gesture, self.playing, 0.0
            if not self.playing and goal > before.state.generation:
                self.history.play(translate("Undo", "Run"), goal - before.state.generation)
        self.history.selection = after.selection

    def end_gesture(self) -> None:
        self._stroke = None

    def make_start(self, name: str) -> None:
        self.stop()
        self.history.make_start(name, self.playhead.state())
        self._depart()

    def resume(self, edits: Sequence[State], present: State) -> None:
        self.history.resume(edits, present)
        self._depart()

    def configure(self, resources: Resources, engine: str) -> None:
        self.playhead.rest()
        self.playhead.resources, self.playhead.engine = resources, engine

    def rest(self) -> None:
        self.stop()
        self.playhead.rest()

    def recover(self) -> None:
        """After a failure, keeps the latest cells that can be had."""
        try:
            self.playhead.rest()
        except Exception:
            self.playhead.drop_stepper()
        self.playhead.stop()
        self.pause()

    def frame(self, viewport: Viewport | None, probes: Mapping[str, Probe]) -> Frame:
        history, playhead = self.history, self.playhead
        population, bounds, counted_at = self._count()
        return Frame(
            applied=self.applied,
            motion=self.motion,
            raster=playhead.rasterise(viewport) if viewport else None,
            rule=history.keyframe.rule,
            comments=history.comments,
            selection=history.selection,
            generation=playhead.generation,
            goal=history.generation,
            departure=self._departure,
            population=population,
            bounds=bounds,
            counted_at=counted_at,
            keyframes=tuple(keyframe.generation for keyframe in history.keyframes),
            end=history.end,
            revision=history.revision,
            undo_names=history.undo_names(LISTED_UNDO_NAMES + 1)[self._run_hides_edit :],
            redo_names=history.redo_names(LISTED_UNDO_NAMES),
            engine=playhead.engine_name,
            rate=self._measure_rate(),
            probed={name: probe(playhead) for name, probe in probes.items()},
        )

    def _take_step(self) -> None:
        now, period = time.monotonic(), 1 / self._speed.rate
        kept_up = now - self._stepped_at < 2 * period
        if self._speed.growing and now - self._stepped_at < PATIENCE_SECONDS and now - self._grew_at > DOUBLING_SECONDS:
            self._step, self._grew_at = 2 * self._step, now
        self._stepped_at = self._stepped_at + period if kept_up else now
        if self.playing:
            self._check_limit(self.history.generation + self._step)
            # The generations that pass during a stroke are part of it, so that it stays one undo step.
            self.history.play(translate("Undo", "Run"), self._step, self._stroke or self._run)
        else:
            self.history.move_to(translate("Undo", "Play backwards"), self.history.generation - self._step, self._run)
            self._depart()
            if self.history.generation == self.history.start:
                self.pause()

    def _depart(self) -> None:
        self.playhead.follow()
        self._departure, self._departed_at = self.playhead.generation, time.monotonic()

    def _check_limit(self, generation: int) -> None:
        if generation > LAST_GENERATION:
            raise PatternError(translate("Run", "Generations end at 2^4096."))

    def _count(self) -> tuple[int, Rect | None, int]:
        started = time.monotonic()
        if self.motion is Motion.PAUSED or started >= self._count_due:
            self._counted = self.playhead.population(), self.playhead.bounds(), self.playhead.generation
            self._count_due = started + min(1.0, (time.monotonic() - started) / COUNTING_SHARE)
        return self._counted

    def _measure_rate(self) -> int | None:
        if self.motion is Motion.PAUSED:
            self._progress.clear()
            return None
        now, generation = time.monotonic(), self.playhead.generation
        if not self._progress or generation != self._progress[-1][1]:
            self._progress.append((now, generation))
        while len(self._progress) > 2 and self._progress[1][0] < now - 1:
            self._progress.popleft()
        (since, first), (until, last) = self._progress[0], self._progress[-1]
        milliseconds = round((until - since) * 1000)
        return (abs(last - first) * 1000 + milliseconds // 2) // milliseconds if milliseconds > 200 else None
