"""Holds what the worker sends to the GUI. All of it is immutable."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar, cast

from app.model.scene import Edit, Selection
from engine.geometry import Raster, Rect
from engine.history import Dropped, Gap
from engine.rules import LIFE, Rule

Found = TypeVar("Found")


class Motion(Enum):
    PAUSED = auto()
    PLAYING = auto()
    REWINDING = auto()
    TRAVELLING = auto()  # on the way to one generation, for long enough to be noticed


class Journey(NamedTuple):
    """Says how far the computing of a frame's `goal` has come."""

    departure: int
    reached: int
    retraces: bool  # it began at an earlier checkpoint, so the frame still shows where the user was


class EditProgress(NamedTuple):
    name: str
    fraction: float | None
    cancellable: bool


class UnmadeEdit(NamedTuple):
    """Holds an edit that was given up, or whose generation was, with all that it takes to make it after all."""

    name: str
    edit: Edit
    gesture: Hashable
    selection: Selection | None


@dataclass(frozen=True, eq=False)
class Unmade:
    """Holds the edits that were given up together."""

    edits: tuple[UnmadeEdit, ...]


@dataclass(frozen=True, eq=False)
class Death:
    """Says that a run has paused by itself, at the first generation with no live cell."""

    generation: int


@dataclass(frozen=True)
class ProbeKey(Generic[Found]):
    """Names a probe, and says what it finds."""

    name: str


@dataclass(frozen=True, eq=False)
class Frame:
    """Shows a document at one moment. Before the first one arrives, the defaults stand in."""

    applied: int = 0  # the serial number of the last request that shows in it
    motion: Motion = Motion.PAUSED
    raster: Raster | None = None
    rule: Rule = LIFE
    comments: tuple[str, ...] = ()
    selection: Selection | None = None
    generation: int = 0  # of the raster
    goal: int = 0  # the generation that the user has asked for
    journey: Journey | None = None  # while it is TRAVELLING
    editing: EditProgress | None = None  # while an edit takes long
    # During a run these two may lag: they are those of generation `counted_at`.
    population: int = 0
    bounds: Rect | None = None
    counted_at: int = 0
    keyframes: tuple[int, ...] = (0,)  # the generations of the start and of the edits
    keyframe_numbers: tuple[int, ...] = (0,)  # one changes when its keyframe does
    last_edit_at: int = 0  # the generation of `engine.history.last_edit`
    gaps: tuple[Gap, ...] = ()
    file_rules: frozenset[Rule] = frozenset()  # the rules on the timeline that come from a file
    beginning: int = 0  # see `History.beginning`
    is_reversible: bool = False  # whether there are generations before the start
    end: int = 0  # of the timeline
    revision: int = 0  # names all the edits on the timeline...
    present_revision: int = 0  # ...and this those up to `generation`, as a Scene's does
    origin: int = 0  # see `History.origin`
    dropped: Dropped | None = None
    abandoned: int = 0  # how many timelines only undo leads back to
    unmade: Unmade | None = None  # the last time that something was given up
    death: Death | None = None  # until the next move or edit
    waits_at_gate: bool = False  # see `Gates`
    undo_names: tuple[str, ...] = ()
    redo_names: tuple[str, ...] = ()
    engine: str | None = None
    rate: int | None = None  # generations a second, as measured
    probed: Mapping[ProbeKey[Any], object] = field(default_factory=dict)

    @property
    def start(self) -> int:
        return self.keyframes[0]

    def gap_at(self, generation: int) -> Gap | None:
        return next((gap for gap in self.gaps if gap.holds(generation)), None)

    def found(self, key: ProbeKey[Found]) -> Found | None:
        """Returns what a probe found, if it was set and has not failed."""
        return cast("Found | None", self.probed.get(key))
