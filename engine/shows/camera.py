"""Holds where a show looks and how fast it runs, and reads its waypoints, points of interest and tracking."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from engine.shows.annotations import Point
from engine.shows.commands import Arguments, BadCommandError, Command, Handler
from engine.shows.look import read_theme

FRAMES_A_SECOND = 60
_FASTEST_TRACK = 8
_VIEWER_SIDES = 64, 4096  # pixels, at least and at most
_AXES = {"X": {"x"}, "Y": {"y"}, "ZOOM": {"zoom"}, "ALL": {"x", "y", "zoom"}}


@dataclass(frozen=True, kw_only=True)
class Shot:
    """A Shot is a view, a speed, a theme and a caption. None means that the script has not said.

    The middle of the view is the place (x, y), where the cell (0, 0) reaches from 0 to 1.
    """

    x: Fraction | None = None
    y: Fraction | None = None
    zoom: Fraction | None = None  # pixels a cell
    angle: Fraction = Fraction(0)  # degrees clockwise
    rate: Fraction | None = None  # steps a second
    step: int | None = None  # generations a step; it is None just when the rate is
    theme: str | None = None  # one of THEMES
    caption: str = ""
    autofit: bool = False
    commands: tuple[Command, ...] = field(default=(), compare=False, repr=False)  # those that said all this


@dataclass(frozen=True, kw_only=True)
class Waypoint(Shot):
    """The camera arrives here at `generation`. If there is a `pause`, it takes that many seconds, and no cell moves."""

    generation: int = 0
    pause: Fraction | None = None
    linear: frozenset[str] = frozenset()  # those of "x", "y" and "zoom" that approach at an even pace


@dataclass(frozen=True, kw_only=True)
class PointOfInterest(Shot):
    is_initial: bool = False
    generation: int | None = None  # to go to on arrival
    action: str | None = None  # PLAY, STOP or RESET, on arrival
    flight_frames: int = 12


class Tracking(NamedTuple):
    """Holds the velocities of the sides of the view, in cells a generation. They differ only if it is a box."""

    east: Fraction
    south: Fraction
    west: Fraction
    north: Fraction
    is_box: bool = False

    @property
    def velocity(self) -> Point:
        return (self.east + self.west) / 2, (self.south + self.north) / 2


class CameraReader:
    def __init__(self, arguments: Arguments, start: int) -> None:
        self.waypoints: list[Waypoint] = []  # the first is the opening
        self.points_of_interest: list[PointOfInterest] = []
        self.settings: dict[str, Any] = {}  # fields of the Show
        self.track_period: int | None = None
        self._arguments = arguments
        self._start = start
        self._shot: Shot = Waypoint(generation=start)
        self._commands: list[Command] = []
        self._has_step = False

    def handlers(self) -> dict[str, Handler]:
        arguments, settings = self._arguments, self.settings
        return {
            "X": lambda: self._set(x=arguments.number()),
            "Y": lambda: self._set(y=arguments.number()),
            "Z": lambda: self._set(zoom=arguments.zoom()),
            "ZOOM": lambda: self._set(zoom=arguments.zoom()),
            "ANGLE": lambda: self._set(angle=arguments.number(0, 360) % 360),
            "THEME": lambda: self._set(theme=read_theme(arguments)),
            "AUTOFIT": lambda: self._set(autofit=not arguments.flag("OFF")),
            "GPS": self._rate,
            "STEP": self._step,
            "LINEAR": partial(self._pace, is_linear=True),
            "BEZIER": partial(self._pace, is_linear=False),
            "T": self._waypoint,
            "PAUSE": lambda: self._begin_waypoint(pause=arguments.number(0)),
            "POI": self._point_of_interest,
            "POIT": lambda: self._set_of_point(generation=self._start + arguments.integer(0)),
            "POITRANS": lambda: self._set_of_point(flight_frames=arguments.integer(0, 200)),
            **{"POI" + action: partial(self._set_of_point, action=action) for action in ("PLAY", "STOP", "RESET")},
            "AUTOSTART": lambda: settings.update(autostart=not arguments.flag("OFF")),
            "HISTORYFIT": lambda: settings.update(history_fit=not arguments.flag("OFF")),
            "STARTFROM": lambda: settings.update(start_from=self._start + arguments.integer(0)),
            "STOP": lambda: settings.update(stop=self._time_or_off()),
            "LOOP": lambda: settings.update(loop=self._time_or_off()),
            "WIDTH": lambda: settings.update(viewer_width=arguments.integer(*_VIEWER_SIDES)),
            "HEIGHT": lambda: settings.update(viewer_height=arguments.integer(*_VIEWER_SIDES)),
            "TRACK": self._track,
            "TRACKLOOP": lambda: self._track(arguments.integer(1)),
            "TRACKBOX": self._track_box,
        }

    def caption(self, text: str) -> None:
        self._set(caption=text)

    def finish_shot(self) -> None:
        shot = replace(self._shot, commands=tuple(self._commands))
        if isinstance(shot, Waypoint):
            self.waypoints.append(shot)
        elif isinstance(shot, PointOfInterest):
            self.points_of_interest.append(shot)
        self._commands, self._has_step = [], False

    def _set(self, **values: Any) -> None:
        self._shot = replace(self._shot, **values)
        self._commands.append(self._arguments.command)

    def _set_of_point(self, **values: Any) -> None:
        if not isinstance(self._shot, PointOfInterest):
            raise BadCommandError
        self._set(**values)

    def _rate(self) -> None:
        rate = self._arguments.positive()
        self._set(**{} if self._has_step else {"rate": min(rate, Fraction(FRAMES_A_SECOND)), "step": 1})

    def _step(self) -> None:
        self._set(step=self._arguments.integer(1), rate=Fraction(FRAMES_A_SECOND))
        self._has_step = True

    def _pace(self, is_linear: bool) -> None:
        if not (axis := self._arguments.option(_AXES)) or not isinstance(shot := self._shot, Waypoint):
            raise BadCommandError
        self._set(linear=shot.linear | _AXES[axis] if is_linear else shot.linear - _AXES[axis])

    def _waypoint(self) -> None:
        generation = self._start + self._arguments.integer(0)
        latest = self._shot if isinstance(self._shot, Waypoint) else self.waypoints[-1]
        if generation == self._start and not self.waypoints:
            self._set()
        elif generation > latest.generation or generation == self._start == latest.generation:
            self._begin_waypoint(generation=generation, pause=None)
        else:
            raise BadCommandError

    def _begin_waypoint(self, **values: Any) -> None:
        self.finish_shot()
        self._shot = self.waypoints[-1]
        self._set(caption="", autofit=False, **values)

    def _point_of_interest(self) -> None:
        self.finish_shot()
        self._shot = PointOfInterest()
        self._set(is_initial=self._arguments.flag("INITIAL"))

    def _time_or_off(self) -> int | None:
        return None if self._arguments.flag("OFF") else self._start + self._arguments.integer(1)

    def _speed_of_track(self) -> Fraction:
        return self._arguments.number(-_FASTEST_TRACK, _FASTEST_TRACK)

    def _track(self, period: int | None = None) -> None:
        dx, dy = self._speed_of_track(), self._speed_of_track()
        self.settings["tracking"], self.track_period = Tracking(dx, dy, dx, dy), period

    def _track_box(self) -> None:
        east, south, west, north = (self._speed_of_track() for _ in range(4))
        self.settings["tracking"], self.track_period = Tracking(east, south, west, north, is_box=True), None
