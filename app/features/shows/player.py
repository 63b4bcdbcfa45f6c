"""Plays one tab's show: its opening, speeds, pauses, stop, loop and points of interest."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction

from app.features.shows.director import Director
from app.model.frames import Frame, Motion
from app.model.speed import FRAMES_A_SECOND, Speed
from app.runtime.document import Document
from app.runtime.gates import Gates
from engine.shows.camera import PointOfInterest
from engine.shows.camera_path import CameraPath, Moment, Pace, pace_of
from engine.shows.show import Show, show_in

RESUMING_SECONDS = 0.4  # of the flight back to the show's view
LONGEST_STEP = 1 << 64
ALMOST_ALL = 0.999


class Player:
    """The user takes the camera by moving it or by editing. An edit of the cells also halts the show's own timing.

    Otherwise a loop would carry the user back in time while they drew, and their next stroke would drop the last.
    """

    def __init__(self, document: Document) -> None:
        self.document = document
        self.path = CameraPath(Show())
        self.has_opened = False
        self.is_halted = False
        self.point_number: int | None = None  # of the point of interest that the user has stepped to
        self._director = Director(document)
        self._turning_points: tuple[int, ...] = ()
        self._generation = 0
        self._waited: Fraction | float = 0  # seconds of the pauses at that generation
        self._share = 0.0  # of the way from it to the next, in a slow run
        self._rested_at: int | None = None  # a run that begins at its STOP goes on
        self._pace: Pace | None = None  # the last that the show set; the user's own speed holds until the next
        self._last_edit = 0
        self._keyframes: tuple[int, ...] = ()
        self._is_busy = False
        document.sought.connect(self._rewind_on_arrival)

    # ---- What it is like

    @property
    def show(self) -> Show:
        return self.path.show

    @property
    def moment(self) -> Moment:
        return Moment(self._generation + Fraction(self._share), self._waited)

    @property
    def point(self) -> PointOfInterest | None:
        """Returns the point of interest, with the opening's view and theme for what it leaves unsaid."""
        if self.point_number is None:
            return None
        point, opening = self.show.points_of_interest[self.point_number], self.show.opening
        unsaid = [name for name in ("x", "y", "zoom", "theme") if getattr(point, name) is None]
        return replace(point, **{name: getattr(opening, name) for name in unsaid})

    @property
    def theme(self) -> str | None:
        return (self.point or self.path.shot_at(self.moment)).theme

    @property
    def caption(self) -> str:
        if self.is_halted:
            return ""
        return point.caption if (point := self.point) else self.path.caption_at(self.moment)

    @property
    def unfolds(self) -> bool:
        """Returns whether the show does anything as time passes."""
        return self.path.moves or self.path.end is not None

    @property
    def is_interrupted(self) -> bool:
        """Returns whether the tab has something other than what the show would have it see."""
        has_lost_camera = self.path.sets_view and not self.document.steering.is_directed
        return self.is_halted or has_lost_camera or (self.point_number is not None and self.path.moves)

    @property
    def needs_ticks(self) -> bool:
        """Returns whether anything moves between one frame and the next."""
        return self._director.is_on_its_way or self._is_waiting or self._is_between_steps

    # ---- What the user asks for

    def resume(self) -> None:
        """Goes on with the show from the present generation."""
        with self._acting():
            self._take_over(RESUMING_SECONDS)
            if self.unfolds and self.document.motion is Motion.PAUSED and self._generation != self.show.stop:
                self.document.play()

    def play_from_start(self) -> None:
        with self._acting():
            self.document.reset()
            self._take_over(0)
            self._pace = None
            self._begin(is_played=True)

    def go_to_stage(self, stage: int) -> None:
        """Pauses at the opening, which is stage 0, or at a waypoint."""
        arrival = self.path.arrival_at(stage)
        with self._acting():
            self.document.go_to(int(arrival.generation))
            self._take_over(0)
            self.document.when_applied(lambda: self._stand_at(self.document.frame.generation, arrival.waited))

    def step_to_point(self, by: int) -> None:
        """Goes to the next point of interest, or with -1 to the one before. After the last comes the first."""
        here = min(-by, 0) if self.point_number is None else self.point_number
        number = (here + by) % len(self.show.points_of_interest)
        with self._acting():
            self._visit(number, self.show.points_of_interest[number].flight_frames / FRAMES_A_SECOND)

    def rewrite(self, name: str, comments: tuple[str, ...]) -> None:
        """Edits the waypoints, as one undo step. Unlike any other edit, it gives the camera to the show."""

        def take_over() -> None:
            if self.document.last_edit == self._last_edit:
                self._read(show_in(self.document.frame.comments))
                self._take_over(RESUMING_SECONDS)

        with self._acting():
            self.document.set_comments(comments, name=name)
            self._last_edit = self.document.last_edit
            self.document.when_applied(take_over)

    # ---- Keeping up with the tab

    def review(self, elapsed: float = 0) -> None:
        """Does what the latest frame calls for. While it `needs_ticks`, it must be told of the seconds that pass."""
        document = self.document
        is_ready = self.has_opened or (document.up_to_date if document.is_resumed else document.loaded)
        if self._is_busy or not is_ready:
            return
        self._is_busy = True
        try:
            self._review(document.frame, elapsed)
        finally:
            self._is_busy = False

    @contextmanager
    def _acting(self) -> Iterator[None]:
        """Holds off reviews, which each request to the document would cause, until all the requests are sent."""
        self._is_busy = True
        try:
            yield
        finally:
            self._is_busy = False
        self.document.changed.emit()

    def _review(self, frame: Frame, elapsed: float) -> None:
        self._read(show_in(frame.comments))
        self._pass_time(frame, elapsed)
        if self.has_opened:
            self._notice_edits(frame)
        else:
            self._open(frame)
        self._set_gates()
        if self.document.up_to_date and not self.is_halted:
            self._keep_pace(frame.generation)
            if frame.waits_at_gate and not self._is_waiting:
                self._leave_gate(frame)
        self._director.follow(self.path, self.moment, self.point, elapsed)

    def _read(self, show: Show) -> None:
        if show is self.show:
            return
        self.path = CameraPath(show)
        self._turning_points = self.path.turning_points()
        self.is_halted &= self.unfolds
        if self.point_number is not None and self.point_number >= len(show.points_of_interest):
            self.point_number = None
        if self.point_number is None and not self.path.sets_view:
            self.document.steering.stop_directing()

    def _open(self, frame: Frame) -> None:
        document, points = self.document, self.show.points_of_interest
        self.has_opened, self._last_edit, self._keyframes = True, document.last_edit, frame.keyframe_numbers
        if document.is_resumed or document.is_lent:  # it goes on as the user left it
            self.is_halted = self.unfolds and len(frame.keyframes) > 1 and not document.steering.is_directed
            return
        self._take_over(0)
        self._begin(is_played=self.show.autostart)
        if (initial := next((number for number, each in enumerate(points) if each.is_initial), None)) is not None:
            self._visit(initial, 0)

    def _begin(self, *, is_played: bool) -> None:
        document, first = self.document, self.document.frame.start
        if self.show.start_from is not None and self.show.start_from > first:
            first = self.show.start_from
            document.go_to(first)
        self._set_gates()
        self._keep_pace(first)
        if is_played:
            self._rested_at = None
            document.play()

    def _take_over(self, flight_seconds: float) -> None:
        self.is_halted, self.point_number = False, None
        self._set_gates()
        if self.path.sets_view:
            self._director.take_camera(flight_seconds)

    def _visit(self, number: int, flight_seconds: float) -> None:
        document, point = self.document, self.show.points_of_interest[number]
        self.point_number, self.is_halted = number, False
        self._director.take_camera(flight_seconds)
        self._set_gates()
        plays = point.action == "PLAY" or (point.action != "STOP" and document.motion is Motion.PLAYING)
        if point.action == "RESET":
            document.reset()
        if point.generation is not None:
            document.go_to(max(point.generation, document.frame.start))
        self._keep_pace(self._generation)
        if plays != (document.motion is Motion.PLAYING):
            (document.play if plays else document.stop)()

    def _notice_edits(self, frame: Frame) -> None:
        if self.document.last_edit != self._last_edit:
            self._last_edit = self.document.last_edit
            self.document.steering.stop_directing()
        if frame.keyframe_numbers != self._keyframes:
            self._keyframes, self.is_halted = frame.keyframe_numbers, self.unfolds
            self.document.steering.stop_directing()

    # ---- Time

    @property
    def _is_running(self) -> bool:
        document = self.document
        return not self.is_halted and document.up_to_date and document.frame.motion is Motion.PLAYING

    @property
    def _is_waiting(self) -> bool:
        """Returns whether it is in one of the script's pauses."""
        is_at_gate = self._is_running and self.document.frame.waits_at_gate
        return is_at_gate and self._waited < self.path.pause_at(self._generation)

    @property
    def _is_between_steps(self) -> bool:
        """Returns whether generations come so slowly that the camera must move between them."""
        document = self.document
        is_slow = document.speed.step == 1 and document.speed.rate < FRAMES_A_SECOND
        is_steering = document.steering.is_directed and self.path.moves
        is_moving = self._is_running and not document.frame.waits_at_gate and is_steering
        return is_slow and is_moving

    def _pass_time(self, frame: Frame, elapsed: float) -> None:
        if frame.generation != self._generation:
            self._stand_at(frame.generation)
        elif self._is_waiting:
            self._waited = min(self._waited + elapsed, self.path.pause_at(self._generation))
        elif self._is_between_steps:
            self._share = min(self._share + elapsed * self.document.speed.rate, ALMOST_ALL)
        if self.document.up_to_date and frame.motion is Motion.PAUSED:
            self._rested_at = frame.generation

    def _stand_at(self, generation: int, waited: Fraction | float = 0) -> None:
        self._generation, self._waited, self._share, self._rested_at = generation, waited, 0, None

    def _rewind_on_arrival(self) -> None:
        """Begins a generation's pauses afresh, even if the move is to the generation that the tab is at."""
        self.document.when_applied(lambda: self._stand_at(self.document.frame.generation))

    def _set_gates(self) -> None:
        is_timed = self.unfolds and not self.is_halted
        self.document.set_gates(Gates(self._turning_points, keeps_edits=True) if is_timed else Gates())

    def _keep_pace(self, generation: int) -> None:
        """Sets the speed. A show that names none runs at LifeViewer's, but any other pattern at the user's."""
        usual = Pace() if self.path.moves or self.show.autostart or self.show.loop is not None else None
        pace = ((point := self.point) and pace_of(point)) or self.path.pace_from(generation) or usual
        if pace and pace != self._pace:
            self._pace = pace
            self.document.set_speed(Speed(min(pace.step, LONGEST_STEP), max(round(pace.rate), 1)))

    def _leave_gate(self, frame: Frame) -> None:
        document, show = self.document, self.show
        if frame.generation == show.stop and self._rested_at != show.stop:
            self._rested_at = show.stop
            document.stop()
        elif frame.generation == show.loop and frame.start < frame.generation:
            self._keep_pace(frame.start)
            document.pass_gate(back_to=frame.start)
            self._rewind_on_arrival()
        else:
            document.pass_gate()
