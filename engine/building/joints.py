"""How a stage's output stands to the inputs of the others: it meets one, or nearly does."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from engine.building.signals import Track
from engine.building.stages import Outlet, Stage
from engine.building.wiring import Wiring, period_of
from engine.geometry import Cell, between, cross
from engine.objects.courses import heading_of

MOST_LANES = 24  # by which a ship may miss an input, and still be meant for it
MOST_CELLS = 12  # the same for a pulse


class Joint(NamedTuple):
    """The `outlet` meets the input of the `stage`, unless it misses: a ship by `lanes`, and a pulse by `cells`.

    `period` is the generations that a signal takes to go round, if the joint closes a loop.
    """

    outlet: Outlet
    stage: Stage
    lanes: int = 0
    cells: Cell = (0, 0)
    period: int | None = None
    is_in_step: bool = True

    @property
    def is_met(self) -> bool:
        return not (self.lanes or any(self.cells))

    @property
    def has_wrong_colour(self) -> bool:
        """Returns whether it misses by an odd number of half diagonals, which no slide of a part makes up for."""
        return self.lanes % 2 == 1 and tuple(map(abs, heading_of(self.stage.track.move))) == (1, 1)


def joint_of(stage: Stage, wiring: Wiring, start: int | None) -> Joint | None:
    """Returns the best joint of a stage that is not yet in the wiring. `start` is when a signal starts there."""
    whole = wiring.with_stage(stage)
    loop = whole.loop_through(stage)
    for link in loop[:1] if loop else filter(None, map(whole.link_from, stage.main_outlets)):
        period = period_of(loop) if loop else None
        is_in_step = start is None or link.stage.is_in_step(start + link.later)
        keeps_step = not (loop and period and any(period % each.stage.inlet.rhythm for each in loop))
        return Joint(link.outlet, link.stage, period=period, is_in_step=is_in_step and keeps_step)
    near = (joint for joint in aims(stage, wiring) if abs(joint.lanes) <= MOST_LANES and not joint.is_met)
    return min(near, key=lambda joint: abs(joint.lanes) + sum(map(abs, joint.cells)), default=None)


def aims(stage: Stage, wiring: Wiring) -> Iterator[Joint]:
    """Yields each free input that faces an output of the stage, with how far that is off."""
    for outlet in stage.main_outlets:
        for other in wiring.open_inlets:
            if not outlet.track.is_like(other.track) or not other.lies_ahead_of(outlet.place):
                continue
            away = between(outlet.track.place, other.track.place)
            if not outlet.output.is_pulse:
                yield Joint(outlet, other, lanes=lanes_between(outlet.track, other.track))
            elif max(map(abs, away)) <= MOST_CELLS:
                yield Joint(outlet, other, cells=away)


def lanes_between(first: Track, second: Track) -> int:
    """Returns how many lanes the second of two like ships flies to the right of the first."""
    return int(cross(heading_of(first.move), between(first.place, second.place)))
