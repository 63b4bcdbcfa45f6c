"""What the worker sends to the GUI. All of it is immutable."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING

from engine.rules import LIFE, Rule

if TYPE_CHECKING:
    from app.model.scene import Selection
    from engine.geometry import Raster, Rect


class Motion(Enum):
    PAUSED = auto()
    PLAYING = auto()
    REWINDING = auto()
    TRAVELLING = auto()  # on the way to one generation, for long enough to be noticed


@dataclass(frozen=True, eq=False)
class Frame:
    """A document at one moment. Before the first one arrives, the defaults stand in."""

    applied: int = 0  # the serial number of the last command that shows in it
    motion: Motion = Motion.PAUSED
    raster: Raster | None = None
    rule: Rule = LIFE
    comments: tuple[str, ...] = ()
    selection: Selection | None = None
    generation: int = 0
    goal: int = 0  # the generation that it is travelling to...
    departure: int = 0  # ...and from
    # During a run these two may lag: they are those of generation `counted_at`.
    population: int = 0
    bounds: Rect | None = None
    counted_at: int = 0
    keyframes: tuple[int, ...] = (0,)  # the generations of the start and of the edits
    end: int = 0  # of the timeline
    revision: int = 0
    undo_names: tuple[str, ...] = ()
    redo_names: tuple[str, ...] = ()
    engine: str | None = None
    rate: int | None = None  # generations a second, as measured
    probed: Mapping[str, object] = field(default_factory=dict)

    @property
    def start(self) -> int:
        return self.keyframes[0]
