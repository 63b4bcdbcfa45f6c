"""Makes the moving thumbnails of collisions as they come into sight, and plays them all in step."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from app.features.building.fitting import Drawn
from app.runtime.job_cache import JobCache
from app.runtime.jobs import Jobs
from engine.geometry import Raster, Rect, Viewport
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.building.collisions import Collision

FRAMES = 28
HELD_FRAMES = 22  # for which the end is shown, so that the list can be read at a glance
FRAME_MILLISECONDS = 80
MARGIN = 3  # cells
LARGEST_STAGE = 120  # cells a side
MOST_KEPT = 256


class Replay(NamedTuple):
    frames: list[Raster]
    end: Drawn


class Replays(QObject):
    changed = Signal()
    made = Signal()

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._replays: JobCache[Collision, Replay] = JobCache(jobs, self._announce, MOST_KEPT)
        self._frame = FRAMES
        self._timer = QTimer(self, interval=FRAME_MILLISECONDS)
        self._timer.timeout.connect(self._turn_frame)

    def play(self, is_playing: bool) -> None:
        (self._timer.start if is_playing else self._timer.stop)()

    def clear(self) -> None:
        self._replays.clear()
        self._frame = FRAMES

    def of(self, collision: Collision) -> Replay | None:
        """Returns the replay, or None until it has been made."""
        return self._replays.get(collision, partial(_replay, collision))

    def frame_of(self, collision: Collision) -> Raster | None:
        replay = self.of(collision)
        return replay.frames[min(self._frame, FRAMES - 1)] if replay else None

    def _announce(self, _collision: Collision) -> None:
        self.changed.emit()
        self.made.emit()

    def _turn_frame(self) -> None:
        self._frame = (self._frame + 1) % (FRAMES + HELD_FRAMES)
        if self._frame < FRAMES:
            self.changed.emit()


def _replay(collision: Collision, work: Work) -> Replay:
    """Returns the frames of a collision. A stage that is too large is cut down to where ship and target meet."""
    patterns, (x, y, width, height) = collision.replay(FRAMES, work), collision.stage.grown(MARGIN)
    side = min(max(width, height), LARGEST_STAGE)
    if side < max(width, height):
        x, y, width, height = collision.flight.at(collision.meets_at).bounds
    stage = Rect(x + (width - side) // 2, y + (height - side) // 2, side, side).translated(*collision.origin)
    return Replay([pattern.rasterise(Viewport(*stage)) for pattern in patterns], Drawn.of(patterns[-1]))
