"""Holds one document as the worker has it. It knows no thread and no window, and its clock is given to it."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from app.model.frames import Death, Frame, Journey, Motion
from app.model.scene import Scene, Selection
from app.model.speed import DEFAULT_SPEED, Speed
from app.runtime.death_watch import DeathWatch
from app.runtime.document_view import scene_of
from app.runtime.gates import Gates, replayed_to
from app.runtime.gauges import PopulationGauge, Speedometer
from app.text import translate
from engine.edits.converting import converted
from engine.errors import PatternError
from engine.geometry import Viewport
from engine.history import Clock, Dropped, History, Keyframe, MakeStepper, Playhead, Rewrite, Store, Timeline, last_edit
from engine.rules import Transition
from engine.shows.reversing import check_way_back
from engine.shows.running import run_alike
from engine.state import State
from engine.system.interrupt import Interrupt

LAST_GENERATION = (1 << 4096) - 1
NOTICED_AFTER = 0.25  # seconds of travel
DOUBLING_SECONDS = 0.12  # between growing leaps
PATIENCE_SECONDS = 1.0  # a leap that takes longer stops growing
LISTED_UNDO_NAMES = 30


class _BeforeSteps(NamedTuple):
    """Holds a document as it was before the tentative steps of one press of a key."""

    press: Hashable
    history: History[Selection]
    direction: int
    edited_in_run: bool
    death_watch: DeathWatch | None


class Session:
    """Runs a document. A move only changes which generation the History wants, and `work` then computes towards it.

    The way back leads through generations that the user has not asked for. Meanwhile the document as it was before
    is *held*: that is what the user sees, and what comes back if the move is given up.
    """

    def __init__(self, start: State, store: Store, make_stepper: MakeStepper, clock: Clock) -> None:
        self._make_stepper = make_stepper
        self._clock = clock
        self._playhead: Playhead[Selection] = Playhead(History(start, store), make_stepper, clock)
        self._held: Playhead[Selection] | None = None
        self._speed = DEFAULT_SPEED
        self._step = self._speed.step
        self._direction = 0
        self._run: object = None  # the gesture under which the run's steps are recorded
        self._stroke: Hashable = None  # the gesture of an edit that is still under way
        self._edited_in_run = False
        self._before_steps: _BeforeSteps | None = None  # until anything else changes the document
        self._death_watch: DeathWatch | None = None  # while it is playing
        self._death: Death | None = None
        self._gates = Gates()
        self._open_gate: int | None = None  # the generation of the one that the run has been let through
        self._stepped_at = self._grew_at = self._departed_at = -math.inf
        self._departure = start.generation
        self._counter, self._speedometer = PopulationGauge(clock), Speedometer(clock)

    # ---- What it is like

    @property
    def shown(self) -> Playhead[Selection]:
        return self._held or self._playhead

    @property
    def reached(self) -> int:
        return self._playhead.generation

    @property
    def playing(self) -> bool:
        return self._direction > 0

    @property
    def waits_at_gate(self) -> bool:
        is_shut = self.reached != self._open_gate and self._gates.has_one_at(self.reached)
        return is_shut and self.playing and self._playhead.caught_up

    @property
    def on_its_way(self) -> bool:
        """Returns whether a move has yet to arrive. A run has no goal, so any of its generations will do."""
        return not self.playing and not self._playhead.caught_up

    @property
    def motion(self) -> Motion:
        if self._direction:
            return Motion.PLAYING if self.playing else Motion.REWINDING
        return Motion.TRAVELLING if self.on_its_way else Motion.PAUSED

    @property
    def presentable_at(self) -> float:
        """Returns when a frame may be shown. Nothing is shown of a short journey, or each step would flicker."""
        return self._departed_at + NOTICED_AFTER if self.on_its_way else -math.inf

    @property
    def due(self) -> float:
        """Returns when there will be generations to compute."""
        if not self._playhead.caught_up or (self._death_watch and self._death_watch.is_searching):
            return -math.inf
        if self._direction:
            return math.inf if self.waits_at_gate else self._stepped_at + 1 / self._speed.rate
        return -math.inf if self._playhead.is_backfilling else math.inf

    def scene(self) -> Scene:
        return scene_of(self.shown)

    def frame(self, viewport: Viewport | None) -> Frame:
        shown, history, motion = self.shown, self._history, self.motion
        seen, keyframes = shown.history, shown.history.timeline.keyframes
        count = self._counter.count(shown, may_lag=motion is not Motion.PAUSED and not self.waits_at_gate)
        has_rate = motion is not Motion.PAUSED and not (self._held and motion is Motion.TRAVELLING)
        return Frame(
            motion=motion,
            raster=shown.rasterise(viewport.ranked(seen.keyframe.rule.prominence)) if viewport else None,
            rule=seen.keyframe.rule,
            comments=seen.comments,
            selection=seen.selection,
            generation=shown.generation,
            goal=history.generation,
            journey=Journey(self._departure, self.reached, bool(self._held)) if motion is Motion.TRAVELLING else None,
            population=count.population,
            bounds=count.bounds,
            counted_at=count.generation,
            keyframes=tuple(keyframe.generation for keyframe in keyframes),
            keyframe_numbers=tuple(keyframe.number for keyframe in keyframes),
            last_edit_at=last_edit(seen.timeline).generation,
            gaps=seen.timeline.gaps,
            file_rules=frozenset(keyframe.rule for keyframe in keyframes if keyframe.rule.rule_file),
            beginning=seen.beginning,
            is_reversible=seen.is_reversible,
            end=seen.end,
            revision=seen.revision,
            present_revision=seen.present_revision,
            origin=seen.origin,
            dropped=seen.dropped,
            abandoned=len(seen.abandoned),
            death=self._death,
            waits_at_gate=self.waits_at_gate,
            undo_names=history.undo_names(LISTED_UNDO_NAMES + 1)[self._run_hides_edit :],
            redo_names=history.redo_names(LISTED_UNDO_NAMES),
            engine=self._playhead.engine_name,
            rate=self._speedometer.rate(shown.generation) if has_rate else None,
        )

    # ---- Running

    def work(self, interrupt: Interrupt, seconds: float, *, is_drawing: bool = False) -> None:
        """Computes for about so many seconds. Call it once it is `due`. While the user `is_drawing`, a run goes on."""
        if self.motion is Motion.PAUSED:
            self._playhead.backfill(interrupt, seconds)
            return
        watch = None if self._show_goes_on else self._death_watch
        if not (watch and watch.is_searching):
            if self._playhead.caught_up:
                self._take_step()
            self._playhead.catch_up(interrupt, seconds)
            if self._playhead.caught_up:
                self._held = None
            if watch and not (is_drawing or self._stroke or self._held):
                watch.look(spare_seconds=self.due - self._clock())
        if watch and (dead := watch.search(interrupt, seconds)):
            self._end_run_at(dead)

    def set_speed(self, speed: Speed) -> None:
        if self.playing:
            self._playhead.stop()
        self._speed, self._step = speed, speed.step
        self._speedometer.forget()

    def play(self, direction: int) -> None:
        self.pause()
        self._direction, self._run, self._stepped_at = direction, object(), -math.inf
        self._step, self._death, self._open_gate = self._speed.step, None, None
        if self.playing:
            self._watch_for_death()

    def set_gates(self, gates: Gates) -> None:
        self._end_search()
        self._gates = gates

    def pass_gate(self, back_to: int | None = None) -> None:
        """Lets a run that waits at a gate go on, from there or from an earlier generation. It stays one undo step."""
        if not self.waits_at_gate:
            return
        self._open_gate = self.reached if back_to is None else None
        if back_to is None:
            if self._clock() > self._stepped_at + 1 / self._speed.rate:
                self._stepped_at = self._clock()  # after a pause, the next step takes as long as any
                self._speedometer.forget()
        else:
            with self._moving(pauses=False):
                self._history.move_to(translate("Undo", "Run"), back_to, self._stroke or self._run)
            self._held = None
            self._speedometer.forget()
        self._watch_for_death()

    def pause(self) -> None:
        """Ends a run where it has come to. A move goes on."""
        if self.playing:
            self._playhead.stop()
        self._direction, self._stroke, self._edited_in_run = 0, None, False
        self._before_steps = None
        self._end_search()
        self._death_watch = None
        self._speedometer.forget()

    def stop(self) -> None:
        """Ends a run or a move at the generation that the user sees."""
        self.pause()
        if self._held:
            self._playhead.drop_stepper()
            self._playhead, self._held = self._held, None
        self._playhead.stop()

    # ---- Moving

    def step(self, generations: int | None = None, name: str | None = None) -> None:
        generations = generations or self._step
        with self._moving():
            _check_limit(self._history.generation + generations)
            self._history.play(name or translate("Undo", "Step"), generations)

    def step_tentatively(self, press: Hashable) -> None:
        before = self._before_steps
        if before is None or before.press != press:
            run = self._direction, self._edited_in_run, self._death_watch
            self.pause()
            before = _BeforeSteps(press, self._history.copy(), *run)
        self.step(1)
        self._before_steps = before

    def take_back_steps(self, press: Hashable) -> None:
        """Makes it as if the press had never stepped, so a run goes on. It does nothing after any other change."""
        before = self._before_steps
        if before and before.press == press:
            before.history.selection = self._history.selection
            with self._moving():
                self._playhead.history = before.history
            self._direction, self._edited_in_run = before.direction, before.edited_in_run
            self._death_watch = before.death_watch

    def step_back(self) -> None:
        with self._moving():
            self._move_to(translate("Undo", "Step back"), self._history.generation - 1)
        self._playhead.expect_steps_back()

    def go_to(self, name: str, generation: int, gesture: Hashable = None) -> None:
        with self._moving():
            self._move_to(name, generation, gesture)

    def reset(self) -> None:
        self.go_to(translate("Undo", "Reset"), self._history.start)

    def undo(self, count: int = 1) -> None:
        count += self._run_hides_edit
        with self._moving():
            for _ in range(count):
                self._history.undo()

    def redo(self, count: int = 1) -> None:
        with self._moving():
            for _ in range(count):
                self._history.redo()

    def bring_back(self, dropped: Dropped) -> None:
        with self._moving():
            self._history.bring_back(dropped)

    # ---- Editing

    def select(self, selection: Selection | None) -> None:
        self._history.selection = self.shown.history.selection = selection

    def annotate(self, name: str, comments: tuple[str, ...], gesture: Hashable = None) -> None:
        self._before_steps = None
        if run_alike(self._history.comments, comments):
            for history in {self._history, self.shown.history}:
                history.annotate(name, comments, gesture)
            return
        with self._changing_the_past():
            self._history.annotate(name, comments, gesture)

    def edit(self, name: str, edited: Scene, gesture: Hashable = None) -> None:
        """Records an edit that was made from `scene()`, after any move had arrived and with no `work` since."""
        if edited.origin != self._history.origin:
            with self._moving():
                self._history.start_again(name, edited.state, edited.origin)
            return
        if self._direction < 0:
            self.pause()
        self._playhead.stop()
        self._playhead.edit(name, edited.state, gesture, edited.patches)
        self._stroke, self._edited_in_run = gesture, self.playing
        self._note_new_cells()
        self._counter.forget()

    def end_gesture(self) -> None:
        self._stroke = None

    def make_start(self, name: str) -> None:
        with self._moving():
            self._history.make_start(name, self._playhead.state())

    def rewrite(self, name: str, new: Rewrite, gesture: Hashable = None) -> None:
        self.stop()
        with self._moving():
            self._history.rewrite(name, new, gesture)
            self._playhead.jump_to(new.present)

    def resume(self, timeline: Timeline[Keyframe], present: State) -> None:
        with self._moving():
            self._history.resume(timeline, present)
            self._playhead.jump_to(present)

    def replace_table(self, name: str, table: Transition) -> None:
        """Gives a table to each keyframe whose rule has its name. A run goes on, once it has caught up again."""
        history = self._history
        before = history.timeline.keyframes
        after = tuple(_with_table(keyframe, table) for keyframe in before)
        if after == before:
            return
        with self._changing_the_past():
            loses_cells = any(old.cells is not new.cells for old, new in zip(before, after, strict=True))
            history.replace_keyframes(name, after, loses_cells=loses_cells)

    # ---- Giving up the stepper

    def rest(self) -> None:
        """Drops the stepper and keeps the cells. A run or a move can go on later, with a new stepper."""
        self._end_search()
        self._playhead.rest()

    def recover(self) -> None:
        """Stops at the latest cells that can be had after a failure."""
        try:
            self._playhead.rest()
        except Exception:
            self._playhead.drop_stepper()
        self.stop()

    def close(self) -> None:
        self._end_search()
        self._playhead.drop_stepper()

    @property
    def _history(self) -> History[Selection]:
        return self._playhead.history

    @property
    def _replays_edits(self) -> bool:
        return self._gates.keeps_edits and self._history.generation < self._history.timeline.last.generation

    @property
    def _show_goes_on(self) -> bool:
        """Returns whether a show has more to come, so that a run must go on though all its cells have died."""
        return self._gates.has_one_from(self.reached) or self._replays_edits

    @property
    def _run_hides_edit(self) -> bool:
        """Returns whether undo must take back the last edit too, and not just the generations of the run since."""
        return self._edited_in_run and self._history.last_gesture is self._run

    @contextmanager
    def _moving(self, *, pauses: bool = True) -> Iterator[None]:
        """Wraps a change of the History, and holds what the user sees if the way there leads back."""
        if pauses:
            self.pause()
        playhead, before = self._playhead, self._history.copy()
        if not self.on_its_way:
            self._departed_at = self._clock()
        yield
        self._death = None
        if playhead.must_retrace and not self._held:
            before.stop_at(playhead.generation)
            self._held = Playhead(before, self._make_stepper, self._clock, playhead.state())
        playhead.follow()
        self._departure = playhead.generation
        self._counter.forget()
        if playhead.caught_up:
            self._held = None

    @contextmanager
    def _changing_the_past(self) -> Iterator[None]:
        """Wraps a change after which the present must be computed afresh. A run then goes on."""
        with self._moving(pauses=not self.playing):
            yield
        # What was on screen is no longer true, so Esc must not go back to it.
        self._held, self._stroke, self._edited_in_run = None, None, self.playing
        self._note_new_cells()

    def _move_to(self, name: str, generation: int, gesture: Hashable = None) -> None:
        history = self._history
        _check_limit(generation)
        if generation < history.start and history.is_reversible:
            _check_limit(-generation)
            check_way_back(history.comments, history.start, generation)
        history.move_to(name, generation, gesture)

    def _note_new_cells(self) -> None:
        self._before_steps = self._death = None
        if self._death_watch:
            self._death_watch.note_edit()

    def _watch_for_death(self) -> None:
        self._end_search()
        self._death_watch = DeathWatch(self._playhead, self._make_stepper, self._clock)

    def _end_search(self) -> None:
        if self._death_watch:
            self._death_watch.close()

    def _end_run_at(self, dead: State) -> None:
        self.pause()
        self._history.end_at(dead.generation)
        self._playhead.jump_to(dead)
        self._death = Death(dead.generation)

    def _take_step(self) -> None:
        now, period = self._clock(), 1 / self._speed.rate
        kept_up = now - self._stepped_at < 2 * period
        if self._speed.growing and now - self._stepped_at < PATIENCE_SECONDS and now - self._grew_at > DOUBLING_SECONDS:
            self._step, self._grew_at = 2 * self._step, now
        self._stepped_at = self._stepped_at + period if kept_up else now
        history = self._history
        if self.playing:
            self._step_on(self._gates.step_from(history.generation, self._step))
        else:
            with self._moving(pauses=False):
                self._move_to(translate("Undo", "Play backwards"), history.generation - self._step, self._run)
            if history.generation == history.start and not history.is_reversible:
                self.pause()

    def _step_on(self, step: int) -> None:
        # The generations that pass during a stroke are part of it, so that it stays one undo step.
        history, name, gesture = self._history, translate("Undo", "Run"), self._stroke or self._run
        _check_limit(history.generation + step)
        if self._replays_edits:
            history.move_to(name, replayed_to(history.timeline, history.generation, step), gesture)
            self._playhead.follow()
        else:
            history.play(name, step, gesture)


def _with_table(keyframe: Keyframe, table: Transition) -> Keyframe:
    old = keyframe.rule.transition
    if not old.rule_file or str(old) != str(table) or old == table:
        return keyframe
    rule = replace(keyframe.rule, transition=table)
    if table.states >= old.states:
        return keyframe.under(rule)
    state = keyframe.state()
    return Keyframe(replace(state, pattern=converted(state, rule), rule=rule))


def _check_limit(generation: int) -> None:
    if generation > LAST_GENERATION:
        raise PatternError(translate("Run", "Generations end at 2^4096."))
