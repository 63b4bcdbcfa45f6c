"""Holds what is shown of a part that is held, and of one that has snapped. All of it is made in jobs."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from app.canvas.guide import Grip, Landing
from app.features.building.framing import selection_of
from app.model.ghost import Ghost, PasteMode
from app.model.scene import Scene, Selection
from engine.building import snapping
from engine.edits import trails
from engine.edits.trails import without
from engine.edits.turning import turned_pattern
from engine.geometry import Cell, Rect
from engine.objects.courses import Course
from engine.pattern import Pattern
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.building.inlets import Inlet
    from engine.building.parts import Component
    from engine.building.snapping import Snap
    from engine.building.streams import Streams


class Drawn(NamedTuple):
    pattern: Pattern
    bounds: Rect | None

    @classmethod
    def of(cls, pattern: Pattern) -> Drawn:
        return cls(pattern, pattern.bounds)


class Sights(NamedTuple):
    """Holds what a part is aimed by: its own input, and on the grid the pulses and the free inputs that would fit."""

    inlet: Inlet
    repeat_time: int | None
    mouth: Cell
    pulses: list[Cell]
    inputs: list[tuple[Cell, Cell]]  # each with a place on its way in


def sights_of(part: Component, nearby: Streams | None, work: Work) -> Sights | None:
    """Returns None unless it is a part. One that came with no signal is one only if it takes a ship that is near."""
    sought = (inlet for ship in (nearby.ships if nearby else ()) for inlet in part.inlets_for(ship.orbit, work))
    if (inlet := next(chain(part.inlets, sought), None)) is None:
        return None
    pulses, inputs = snapping.targets_for(inlet, nearby) if nearby else ([], [])
    return Sights(inlet, part.repeat_time(inlet, work), inlet.mouth, pulses, inputs)


@dataclass(frozen=True, eq=False)
class Fitting:
    """`landing` is None for a part that does not snap, and is only judged where it is held."""

    snap: Snap
    landing: Landing | None
    lanes: tuple[Course, ...]  # of the ships that come out
    leaving: Drawn
    in_the_way: Drawn

    @property
    def subject(self) -> object:
        """Gives what is equal for two fits of a part in the same place, even some generations apart."""
        return self.snap.inlet, self.snap.stage.symmetry, self.snap.offset, self.landing is None

    def placed(self, scene: Scene, *, selected: bool) -> Scene:
        assert self.landing, "only a part that has snapped is placed by its guide"
        pattern, cleared = scene.state.pattern, self.snap.cleared
        ground = scene.patched(cleared, without(pattern & cleared, cleared, scene.state.rule))
        ghost = self.landing.ghost
        scene = ghost.placed(ground, (0, 0), PasteMode.OR)
        return scene.with_selection(selection_of(ghost.solid, ground.state.pattern, ghost.rule)) if selected else scene


def fit(part: Component, streams: Streams, grip: Grip, reach: float, work: Work) -> Fitting | None:
    if grip.wants_guiding:
        snap = snapping.snap(part, streams, snapping.Hold(grip.offset, reach, grip.nudged, bool(grip.lifted)), work)
    else:
        snap = snapping.as_held(part, streams, grip.offset, work)
    if snap is None:
        return None
    landing = _landing(snap, grip, work) if grip.wants_guiding else None
    leaving = snap.preview()[1] | snap.pulses if not snap.lanes_off else Pattern.empty()
    return Fitting(snap, landing, snap.courses, Drawn.of(leaving), Drawn.of(snap.ships(snap.in_the_way)))


def _landing(snap: Snap, grip: Grip, work: Work) -> Landing:
    """Returns the part with the marks and the trails that it came with."""
    rule = snap.streams.state.rule
    own = turned_pattern(snap.stage.symmetry, grip.ghost.under(rule).pattern, work).translated(*snap.offset)
    pattern = trails.with_cells_replaced(own, snap.pattern, rule)
    return Landing(Ghost(pattern, Selection(pattern.bounds or grip.ghost.box), rule), (0, 0))


def without_passed_ships(snap: Snap, scene: Scene, _work: Work) -> Scene:
    """Removes the ships that were already past the part, if they are still flying."""
    state = scene.state
    solid, elapsed = trails.solid(state.pattern, state.rule), state.generation - snap.streams.state.generation
    for ship in (snap.ships([flight], elapsed) for flight in snap.past):
        if not ship - solid:
            state = replace(state, pattern=without(state.pattern, ship, state.rule))
    return scene.with_state(state)
