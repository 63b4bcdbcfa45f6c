"""Makes the moving thumbnails of reactions as they come into sight, and plays them all in step."""

from __future__ import annotations

from functools import partial
from typing import Generic, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from app.outcomes.subject import Subject, Way
from app.runtime.job_cache import JobCache
from app.runtime.jobs import Jobs
from engine.geometry import Raster, Rect, Viewport
from engine.pattern import Pattern
from engine.system.work import Work

FRAMES = 28
HELD_FRAMES = 22  # for which the end is shown, so that the list can be read at a glance
FRAME_MILLISECONDS = 80
LARGEST_STAGE = 120  # cells a side
MOST_KEPT = 256


class Replay(NamedTuple):
    frames: list[Raster]
    ash: Pattern
    ash_bounds: Rect | None


class Replays(QObject, Generic[Way]):
    changed = Signal()
    made = Signal()

    def __init__(self, jobs: Jobs, subject: Subject[Way]) -> None:
        super().__init__()
        self._subject = subject
        self._replays: JobCache[Way, Replay] = JobCache(jobs, self._announce, MOST_KEPT)
        self._frame = FRAMES
        self._timer = QTimer(self, interval=FRAME_MILLISECONDS)
        self._timer.timeout.connect(self._turn_frame)

    def play(self, is_playing: bool) -> None:
        (self._timer.start if is_playing else self._timer.stop)()

    def clear(self) -> None:
        self._replays.clear()
        self._frame = FRAMES

    def of(self, way: Way) -> Replay | None:
        """Returns the replay, or None until it has been made."""
        return self._replays.get(way, partial(_replay, self._subject, way))

    def frame_of(self, way: Way) -> Raster | None:
        replay = self.of(way)
        return replay.frames[min(self._frame, FRAMES - 1)] if replay else None

    def _announce(self, _way: Way) -> None:
        self.changed.emit()
        self.made.emit()

    def _turn_frame(self) -> None:
        self._frame = (self._frame + 1) % (FRAMES + HELD_FRAMES)
        if self._frame < FRAMES:
            self.changed.emit()


def _replay(subject: Subject[Way], way: Way, work: Work) -> Replay:
    """Returns the frames of a reaction. A stage that is too large is cut down to its heart."""
    film = subject.film(way, FRAMES, work)
    side = min(max(film.stage.width, film.stage.height), LARGEST_STAGE)
    x, y, width, height = film.heart if side < max(film.stage.width, film.stage.height) else film.stage
    view = Viewport(x + (width - side) // 2, y + (height - side) // 2, side, side)
    return Replay([pattern.rasterise(view) for pattern in film.frames], film.ash, film.ash.bounds)
