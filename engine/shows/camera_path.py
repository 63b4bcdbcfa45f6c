"""Says where a show's camera is at any moment, and which caption, speed and theme hold then."""

import math
from bisect import bisect_left, bisect_right
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import NamedTuple

from engine.geometry import Rect
from engine.lattice import SQUARES, Lattice
from engine.shows.camera import FRAMES_A_SECOND, Shot, Tracking, Waypoint
from engine.shows.show import Show

FITTED_SHARE = 0.9  # of the screen's width or height
LARGEST_FITTED_CELL = 24  # pixels of the script's own viewer
ROUNDING_SLACK = 0.01  # pixels that a cell may have lost when its zoom was written down
_TICKS_A_SECOND = 60 << 20
_LARGEST_ZOOM = 10.0
_LONGEST_WAIT = Fraction(10**9)  # seconds; a script can name more than a float holds


class Moment(NamedTuple):
    generation: Fraction | int  # a fraction lies between two generations
    waited: Fraction | float = 0  # seconds of the pauses at that generation that have passed


class Pace(NamedTuple):
    step: int = 1  # generations
    rate: Fraction = Fraction(FRAMES_A_SECOND)  # steps a second


class View(NamedTuple):
    """A View has the place (x, y) in its middle, and 2**zoom pixels to a cell."""

    x: Fraction
    y: Fraction
    zoom: float

    def towards(self, goal: "View", share: float) -> "View":
        return _between(self, goal, share, share, share)


class Screen(NamedTuple):
    """Holds the size in pixels of what a show is watched on."""

    width: float
    height: float
    lattice: Lattice = SQUARES


class _Approach(NamedTuple):
    origin: Waypoint
    goal: Waypoint
    share: float = 1  # of its time that has passed


class CameraPath:
    """Answers for any moment of one Show. It has no state, so the moments may come in any order.

    A view needs the cells' bounds at the show's start and at that moment, for what the script leaves to be fitted.
    """

    def __init__(self, show: Show) -> None:
        self.show = show
        self.stages = (show.opening, *show.waypoints)
        self._generations = [point.generation for point in self.stages]
        durations = [Fraction(0), *(_seconds_between(*pair) for pair in pairwise(self.stages))]
        self._seconds = list(accumulate(durations))  # from the start to each of the stages

    # ---- What there is

    @property
    def moves(self) -> bool:
        """Returns whether the camera or the caption can change as time passes."""
        return bool(self.show.waypoints or self.show.tracking or self.show.opening.autofit)

    @property
    def sets_view(self) -> bool:
        return bool(self.show.tracking) or any(map(has_view, self.stages))

    @property
    def end(self) -> int | None:
        """Returns the generation at which it stops or loops, or else that of its last waypoint, if it has any."""
        ends = [each for each in (self.show.stop, self.show.loop) if each is not None]
        return min(ends, default=self._generations[-1] if self.show.waypoints else None)

    def turning_points(self) -> tuple[int, ...]:
        """Returns the generations that a run must not leap over: where it pauses, changes its speed, stops or ends."""
        changes = {a.generation for a, b in pairwise(self.stages) if b.pause or pace_of(a) != pace_of(b)}
        last = self._generations[-1] if self.show.waypoints else None
        return tuple(sorted(each for each in {*changes, last, self.show.stop, self.show.loop} if each is not None))

    # ---- Time

    def pause_at(self, generation: int) -> float:
        """Returns the seconds for which the show waits at a generation."""
        first, last = bisect_left(self._generations, generation), bisect_right(self._generations, generation) - 1
        return _as_float(self._seconds[last] - self._seconds[first]) if first < last else 0

    def pace_from(self, generation: int) -> Pace | None:
        """Returns the speed at which the show goes on from a generation, or None if the script has not said."""
        following = bisect_right(self._generations, max(generation, self._generations[0]))
        return pace_of(self.stages[min(following, len(self.stages) - 1)])

    def seconds_to(self, generation: int) -> Fraction:
        """Returns the time that the show takes from its start until it leaves a generation, after any pause there."""
        index = max(bisect_right(self._generations, generation) - 1, 0)
        return self._seconds[index] + (generation - self._generations[index]) / self._speed_after(index)

    def moment_at(self, seconds: Fraction) -> Moment:
        """Returns the moment so long after the start, with no regard to stops and loops."""
        index = max(bisect_left(self._seconds, seconds) - 1, 0)
        generation = self._generations[index]
        if self._generations[index + 1 : index + 2] == [generation]:
            return Moment(generation, _as_float(seconds - self._seconds[bisect_left(self._generations, generation)]))
        return Moment(generation + (seconds - self._seconds[index]) * self._speed_after(index))

    def arrival_at(self, stage: int) -> Moment:
        """Returns the moment at which the camera reaches one of the `stages`."""
        generation = self._generations[stage]
        return Moment(generation, self._seconds[stage] - self._seconds[bisect_left(self._generations, generation)])

    # ---- What is seen

    def shot_at(self, moment: Moment) -> Waypoint:
        """Returns the waypoint that is being approached or has just been reached, whose theme holds."""
        return self._approach(moment).goal

    def caption_at(self, moment: Moment) -> str:
        is_over = self.show.waypoints and moment.generation > self._generations[-1]
        return "" if is_over else self.shot_at(moment).caption

    def view_at(self, moment: Moment, screen: Screen, start: Rect | None, bounds: Rect | None) -> View:
        origin, goal, share = self._approach(moment)
        first, last = (self.view_of(each, screen, start, bounds) for each in (origin, goal))
        if self.show.tracking and not goal.autofit:
            return _tracked(last, self.show.tracking, moment.generation - self.show.start, screen)
        shares = (share if axis in goal.linear else eased(share) for axis in ("x", "y", "zoom"))
        return _between(first, last, *shares)

    def view_of(self, shot: Shot, screen: Screen, start: Rect | None, bounds: Rect | None) -> View:
        """Returns a shot's view, which shows all that it would in the script's own viewer, in cells of whole pixels."""
        enlargement = self.enlargement(screen)
        fitted = _fitted((bounds or start if shot.autofit else start) or Rect(0, 0, 1, 1), screen, enlargement)
        if shot.autofit:
            return fitted._replace(zoom=_sharp(fitted.zoom))
        x, y = fitted.x if shot.x is None else shot.x, fitted.y if shot.y is None else shot.y
        return View(x, y, _sharp(fitted.zoom if shot.zoom is None else _log2(shot.zoom) + enlargement))

    def written_zoom(self, zoom: float, screen: Screen) -> Fraction:
        """Returns the ZOOM that gives a view of this zoom on this screen."""
        whole, part = divmod(zoom - self.enlargement(screen), 1)
        return Fraction(2**part) * Fraction(2) ** int(whole)

    def enlargement(self, screen: Screen) -> float:
        """Returns by how many doublings the screen is larger than the viewer that the script was written for."""
        return math.log2(min(screen.width / self.show.viewer_width, screen.height / self.show.viewer_height))

    def _speed_after(self, index: int) -> Fraction:
        return _speed_of(self.stages[min(index + 1, len(self.stages) - 1)])

    def _approach(self, moment: Moment) -> _Approach:
        points, generation = self.stages, max(moment.generation, self.show.start)
        index = bisect_left(self._generations, generation)
        if index == len(points):
            return _Approach(points[-1], points[-1])
        if points[index].generation > generation:
            origin, goal = points[index - 1 : index + 1]
            share = Fraction(generation - origin.generation, goal.generation - origin.generation)
            return _Approach(origin, goal, float(share))
        last = bisect_right(self._generations, generation) - 1
        now = self._seconds[index] + Fraction(moment.waited)
        if moment.waited:
            index = bisect_left(self._seconds, now, index, last)
        if not moment.waited or now >= self._seconds[index]:
            return _Approach(points[index], points[index])
        share = (now - self._seconds[index - 1]) / (self._seconds[index] - self._seconds[index - 1])
        return _Approach(points[index - 1], points[index], float(share))


def has_view(shot: Shot) -> bool:
    return shot.autofit or (shot.x, shot.y, shot.zoom) != (None, None, None)


def eased(share: float) -> float:
    """Returns how far a move that starts and ends gently has come, after this share of its time."""
    return share * share * (3 - 2 * share)


def pace_of(shot: Shot) -> Pace | None:
    return Pace(shot.step, shot.rate) if shot.step and shot.rate else None


def _speed_of(shot: Shot) -> Fraction:
    """Returns the generations a second."""
    pace = pace_of(shot) or Pace()
    return pace.step * pace.rate


def _seconds_between(origin: Waypoint, goal: Waypoint) -> Fraction:
    """Returns the time of an approach in whole ticks, or the sum of many would have a vast denominator."""
    seconds = goal.pause or (goal.generation - origin.generation) / _speed_of(goal)
    return Fraction(math.floor(seconds * _TICKS_A_SECOND), _TICKS_A_SECOND)


def _between(origin: View, goal: View, across: float, down: float, inwards: float) -> View:
    return View(
        origin.x + (goal.x - origin.x) * Fraction(across),
        origin.y + (goal.y - origin.y) * Fraction(down),
        goal.zoom if inwards == 1 else origin.zoom + (goal.zoom - origin.zoom) * inwards,
    )


def _tracked(view: View, tracking: Tracking, elapsed: Fraction | int, screen: Screen) -> View:
    """Returns a view after its sides have moved for so many generations. A box that shrinks only moves it."""

    def widened(pixels: float, growth: Fraction) -> float:
        whole, part = divmod(view.zoom, 1)
        cells = Fraction(pixels / 2**part) / Fraction(2) ** int(whole)
        return view.zoom - _log2(1 + max(growth * elapsed, Fraction(0)) / cells)

    (dx, dy), rows = tracking.velocity, screen.height / screen.lattice.row_height
    zoom = min(widened(screen.width, tracking.east - tracking.west), widened(rows, tracking.south - tracking.north))
    return View(view.x + dx * elapsed, view.y + dy * elapsed, zoom)


def _fitted(area: Rect, screen: Screen, enlargement: float) -> View:
    lattice = screen.lattice
    zoom = min(
        math.log2(screen.width * FITTED_SHARE) - math.log2(area.width + lattice.lean * area.height // 2),
        math.log2(screen.height * FITTED_SHARE / lattice.row_height) - math.log2(area.height),
        math.log2(LARGEST_FITTED_CELL) + enlargement,
    )
    return View(area.x + Fraction(area.width, 2), area.y + Fraction(area.height, 2), zoom)


def _sharp(zoom: float) -> float:
    """Returns the zoom, lowered until a cell is a whole number of pixels, if it has one."""
    if zoom > _LARGEST_ZOOM:
        return _LARGEST_ZOOM
    pixels = math.floor(2**zoom + ROUNDING_SLACK)
    return math.log2(pixels) if pixels else zoom


def _log2(number: Fraction) -> float:
    return math.log2(number.numerator) - math.log2(number.denominator)


def _as_float(seconds: Fraction) -> float:
    return float(min(seconds, _LONGEST_WAIT))
