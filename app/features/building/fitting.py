"""Holds a part that has snapped, with all that is shown of it. It is made in a job."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from app.canvas.guide import Grip, Landing
from app.features.building.framing import selection_of
from app.model.ghost import Ghost, PasteMode
from app.model.scene import Scene, Selection
from engine.building import snapping
from engine.edits import trails
from engine.edits.trails import without
from engine.edits.turning import turned_pattern
from engine.geometry import Rect
from engine.objects import ships
from engine.objects.courses import Course
from engine.pattern import Pattern
from engine.state import State
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.building.parts import Component
    from engine.building.snapping import Snap
    from engine.building.streams import Streams


class Drawn(NamedTuple):
    pattern: Pattern
    bounds: Rect | None

    @classmethod
    def of(cls, pattern: Pattern) -> Drawn:
        return cls(pattern, pattern.bounds)


@dataclass(frozen=True, eq=False)
class Fitting:
    snap: Snap
    landing: Landing
    lanes: tuple[Course, ...]  # of what comes out
    leaving: Drawn
    in_the_way: Drawn

    def placed(self, scene: Scene, *, selected: bool) -> Scene:
        ghost, ground = self.landing.ghost, scene.patched(self.in_the_way.pattern, Pattern.empty())
        scene = ghost.placed(ground, (0, 0), PasteMode.OR)
        return scene.with_selection(selection_of(ghost.solid, ground.state.pattern, ghost.rule)) if selected else scene


def without_lifted(scene: Scene, grip: Grip) -> Scene:
    return scene.with_pattern(grip.lifted.outside(scene.state.pattern)) if grip.lifted else scene


def fit(part: Component, streams: Streams, grip: Grip, reach: float, work: Work) -> Fitting | None:
    snap = snapping.snap(part, streams, grip.offset, grip.pointer, reach, work)
    if snap is None:
        return None
    rule, inlet = streams.state.rule, snap.inlet
    own = turned_pattern(snap.symmetry, grip.ghost.under(rule).pattern, work).translated(*snap.offset)
    pattern = trails.with_cells_replaced(own, snap.pattern, rule)
    ghost = Ghost(pattern, Selection(pattern.bounds or grip.ghost.box), rule)
    parity = streams.state.generation + snap.time
    born = (State(snap.on_grid(each.flight.at(each.born)), rule, (parity + each.born) % 2) for each in inlet.outputs)
    lanes = tuple(filter(None, (ships.course_of(state, work) for state in born)))
    _, leaving = snap.preview()
    if inlet.handover:
        leaving |= snap.on_grid(inlet.handover.cells)
    return Fitting(snap, Landing(ghost, (0, 0)), lanes, Drawn.of(leaving), Drawn.of(snap.ships(snap.in_the_way)))


def without_passed_ships(snap: Snap, scene: Scene, _work: Work) -> Scene:
    """Removes the ships that were already past the part, if they are still flying."""
    state = scene.state
    solid, elapsed = trails.solid(state.pattern, state.rule), state.generation - snap.streams.state.generation
    for ship in (snap.ships([flight], elapsed) for flight in snap.past):
        if not ship - solid:
            state = replace(state, pattern=without(state.pattern, ship, state.rule))
    return scene.with_state(state)
