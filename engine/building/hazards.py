"""Finds what would go wrong with a part where it has snapped."""

from __future__ import annotations

from contextlib import closing
from dataclasses import replace

import numpy as np

from engine.building.snapping import Snap
from engine.building.verdicts import Hazard, Verdict
from engine.geometry import Viewport
from engine.objects.cells import Cells
from engine.objects.kernels import States
from engine.pattern import Pattern
from engine.state import State
from engine.steppers.factory import advance, make_stepper
from engine.steppers.protocol import Stepper, run_to
from engine.system.work import Work

LEAST_WATCHED = 3  # ships
MOST_TRIED = 8


def judge(snap: Snap, work: Work) -> Verdict:
    inlet, gaps = snap.inlet, snap.gaps
    repeat_time = snap.part.repeat_time(inlet, work)
    if gaps and inlet.shots is None:
        return Verdict(repeat_time, Hazard.USED_UP)
    if uneven := [gap for gap in gaps if gap % inlet.rhythm]:
        return Verdict(repeat_time, Hazard.OUT_OF_STEP, min(uneven))
    if gaps and not inlet.takes(_whole_cycles(snap), work):
        return Verdict(repeat_time, Hazard.TOO_FAST, min(gaps))
    state = snap.streams.state
    placed = replace(state, pattern=(state.pattern - snap.ships(snap.in_the_way)) | snap.pattern)
    with closing(make_stepper(placed, work.resources)) as stepper:
        if place := _first_touch(snap, stepper, work):
            return Verdict(repeat_time, Hazard.TOUCHES, place=place)
    return Verdict(repeat_time, is_obstructed=_is_obstructed(snap, placed, work))


def _is_obstructed(snap: Snap, placed: State, work: Work) -> bool:
    generations, leaving = snap.preview()
    return bool(leaving) and bool(
        leaving - snap.inlet.machine.sparse.essential(advance(placed, generations, work).pattern)
    )


def _whole_cycles(snap: Snap) -> list[int]:
    """Returns the ships around the narrowest gap, and then as many more, far apart, as bring the machine back."""
    inlet, shots, gaps = snap.inlet, snap.inlet.shots or 1, snap.gaps
    first = gaps.index(min(gaps)) // shots * shots
    starts = [start - snap.starts[first] for start in snap.starts[first : first + max(MOST_TRIED, shots + 1)]]
    while len(starts) % shots:
        starts.append(starts[-1] + 2 * inlet.settled_at * inlet.rhythm)
    return starts


def _first_touch(snap: Snap, stepper: Stepper, work: Work) -> tuple[int, int] | None:
    """Runs the whole scene with the part in it, beside the part with only its ships, and compares them near it."""
    inlet, state, sparse = snap.inlet, snap.streams.state, snap.inlet.machine.sparse
    near = inlet.envelope.around(sparse.rule.transition.reach)
    places = Cells.filling(near).transformed(snap.symmetry)
    box, essential = places.bounds, np.array(state.rule.transition.essential_states, np.uint8)
    rows, columns = places.ys - box.y, places.xs - box.x
    watched = snap.starts[: max(LEAST_WATCHED, (inlet.shots or 1) + 1)]
    handed_over = {start + inlet.handover.time for start in snap.starts} if inlet.handover else set()
    alone = inlet.fed(snap.starts, snap.time, work, snap.part.marker)
    for time, cells in zip(range(snap.time, watched[-1] + inlet.settled_at + 1), alone, strict=False):
        run_to(stepper, state.generation + time - snap.time, work)
        if inlet.handover and time in handed_over:
            stepper.patch(snap.on_grid(inlet.handover.cells), Pattern.empty())
        seen = essential[stepper.rasterise(Viewport(*box.translated(*snap.offset))).pixels[rows, columns]]
        differing = np.flatnonzero(seen != _states_at(cells.on(near).transformed(snap.symmetry), places))
        if len(differing):
            return int(places.xs[differing[0]]) + snap.offset[0], int(places.ys[differing[0]]) + snap.offset[1]
    return None


def _states_at(cells: Cells, places: Cells) -> States:
    states = np.zeros(len(places), np.uint8)
    states[np.searchsorted(places.keys, cells.keys)] = cells.states
    return states
