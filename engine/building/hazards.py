"""Finds what would go wrong with a part where it is held, by running the whole scene until that repeats."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import pairwise

from engine.building.harm import PATIENCE, Ledger
from engine.building.inlets import Inlet
from engine.building.inspector import Inspector
from engine.building.snapping import Snap
from engine.building.stages import Stage
from engine.building.streams import HORIZON, Streams
from engine.building.trial import Trial
from engine.building.verdicts import Hazard, Verdict
from engine.building.wiring import Wiring
from engine.geometry import Cell, Rect, between, dot
from engine.objects.body import Body
from engine.objects.cells import Cells
from engine.state import State
from engine.system.work import Work

EFFORT = 40_000  # steps, each of one or more generations
LOOK_EFFORT = 8  # steps that a look at the whole scene counts as
ROOM = 96  # cells round the scene, in which the ships that leave it may still meet
NEARBY = 16  # cells round a part, within which harm is put down to what it touched
MOST_TRIED = 8  # signals


def judge(snap: Snap, work: Work) -> Verdict:
    before, wiring = snap.streams, snap.streams.wiring.with_stage(snap.stage)
    after = replace(before.state, pattern=(before.state.pattern - snap.cleared) | snap.pattern)
    stator, phases = snap.stage.in_scene(snap.inlet.machine.stator), snap.inlet.machine.phases
    resting = wiring.resting | snap.stage.in_scene(Cells.union(phases))
    wiring = replace(wiring, fixtures=wiring.fixtures | stator, resting=resting)
    verdict = examine(before, after, wiring, snap.stage, work)
    if verdict.hazard in (Hazard.TOUCHES, Hazard.WRECKS) and snap.starts and not snap.lanes_off:
        # A ship that comes too soon may be wrecked by what the last one made, before it gets to the part.
        soon = [start for start in snap.starts if start - snap.starts[0] <= PATIENCE]
        return (_mistimed(snap.stage, soon, work) if snap.inlet.shots else None) or verdict
    return verdict


def examine(before: Streams, after: State, wiring: Wiring, stage: Stage, work: Work) -> Verdict:
    """Runs a scene that has been changed, with an eye on one stage. Harm that comes anyway is not held against it."""
    with ExitStack() as trials:
        return _Examination(before, after, wiring, stage, trials, work).verdict()


class _Examination:
    def __init__(self, before: Streams, after: State, wiring: Wiring, stage: Stage, trials: ExitStack, work: Work):
        self._before, self._stage, self._trials, self._work = before, stage, trials, work
        still_loose = {outlet.track.path for outlet in before.loose_ends}
        loose_ends = [
            outlet
            for outlet in wiring.open_outlets
            if outlet.output.is_pulse and (outlet.stage is stage or outlet.track.path in still_loose)
        ]
        self._box = _box_to_watch(wiring, stage)
        self._trial = trials.enter_context(closing(Trial(after, before.origin, loose_ends, work)))
        self._ledger = _ledger(self._trial, self._box, wiring)
        self._inspector = Inspector(stage, wiring, self._trial)
        self._unchanged: Ledger | None = None
        self._seen: set[int] = set()  # hashes of the scene
        self._repeats_from: int | None = None
        bounds = after.pattern.translated(-before.origin[0], -before.origin[1]).bounds
        self._sees_all = bounds is None or before.region.covers(bounds)

    def verdict(self) -> Verdict:
        trial, inspector, ledger, effort = self._trial, self._inspector, self._ledger, EFFORT
        while effort > 0 and not self._is_finished:
            if inspector.due <= trial.time and inspector.look():
                if verdict := _mistimed(self._stage, inspector.starts, self._work):
                    return verdict
                ledger.restart_strides()
                ledger.due = trial.time
            if inspector.fault:
                return Verdict(Hazard.TOUCHES, place=self._before.on_grid(inspector.fault))
            if ledger.due <= trial.time:
                effort -= LOOK_EFFORT
                if place := self._harm():
                    return self._blame(*place)
            trial.run_to(min(inspector.due, ledger.due))
            effort -= 1
        checked_for = None if self._is_finished and self._sees_all else trial.time
        return Verdict(None, None, None, inspector.is_obstructed, bool(inspector.starts), checked_for)

    @property
    def _is_finished(self) -> bool:
        """Returns whether a whole cycle has been seen, and enough time since for any harm in it to have shown."""
        if self._repeats_from is None or (not self._sees_all and self._trial.time < HORIZON):
            return False
        return self._trial.time > self._repeats_from + PATIENCE + 2 * max(self._ledger.due - self._trial.time, 1)

    def _harm(self) -> tuple[int, Cell] | None:
        cells, time = self._ledger.look(), self._trial.time
        self._inspector.follow_outputs(cells, self._box)
        digest = hash((cells, time % self._stage.inlet.machine.sparse.beat))
        if self._repeats_from is None and digest in self._seen:
            self._repeats_from = time
        self._seen.add(digest)
        if self._ledger.amiss():
            self._ledger.excuse(self._unchanged_ledger().watch_until(time))
        return self._ledger.first_amiss() if self._ledger.amiss() else None

    def _unchanged_ledger(self) -> Ledger:
        if self._unchanged is None:
            before = self._before
            trial = Trial(before.state, before.origin, before.loose_ends, self._work)
            self._unchanged = _ledger(self._trials.enter_context(closing(trial)), self._box, before.wiring)
        return self._unchanged

    def _blame(self, time: int, place: Cell) -> Verdict:
        is_near = self._stage.envelope.bounds.grown(NEARBY).contains(*place)
        if is_near and (contact := self._inspector.contact_before(time)):
            return Verdict(Hazard.TOUCHES, place=self._before.on_grid(contact))
        return Verdict(Hazard.WRECKS, place=self._before.on_grid(place))


def _ledger(trial: Trial, box: Rect, wiring: Wiring) -> Ledger:
    """Returns one that lets a part which counts its signals, or is used up by one, change as it should."""
    ledger = Ledger(trial, box, wiring.fixtures, wiring.resting)
    ledger.excuse(Cells.union(stage.envelope for stage in wiring.stages if stage.inlet.shots != 1))
    return ledger


def _box_to_watch(wiring: Wiring, stage: Stage) -> Rect:
    """Returns a box round all that stays, and all the ships that are coming towards that."""
    box = (wiring.resting | stage.envelope).bounds.grown(ROOM)
    for ship in (signal for signal in wiring.signals if isinstance(signal, Body)):
        if dot(between((own := ship.at(0).bounds).middle, box.middle), ship.orbit.displacement) > 0:
            box = box.union(own.grown(NEARBY))
    return box


def _mistimed(stage: Stage, starts: Sequence[int], work: Work) -> Verdict | None:
    """Returns what is wrong with the timing of the latest signals, if anything."""
    inlet, gaps = stage.inlet, [later - earlier for earlier, later in pairwise(starts[-MOST_TRIED:])]
    if gaps and inlet.shots is None:
        return Verdict(Hazard.USED_UP)
    if not all(map(stage.is_in_step, starts[-MOST_TRIED:])):
        return Verdict(Hazard.OUT_OF_STEP, min((gap for gap in gaps if gap % inlet.rhythm), default=None))
    if gaps and min(gaps) < inlet.settled_at and not stage.part.takes(inlet, _whole_cycles(inlet, starts), work):
        return Verdict(Hazard.TOO_FAST, min(gaps))
    return None


def _whole_cycles(inlet: Inlet, starts: Sequence[int]) -> tuple[int, ...]:
    """Returns the latest starts from 0 on, and then as many more, far apart, as bring the machine back."""
    shots = inlet.shots or 1
    first = max(len(starts) - MOST_TRIED, 0) // shots * shots
    cycles = [start - starts[first] for start in starts[first:]]
    while len(cycles) % shots:
        cycles.append(cycles[-1] + 2 * inlet.settled_at * inlet.rhythm)
    return tuple(cycles)
