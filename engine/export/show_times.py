"""Says whether a script is a show that a film can follow, and which moments such a film has."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from engine.shows.camera_path import CameraPath, Moment
from engine.shows.show import Show

ENDLESS_SECONDS = Fraction(10)  # of a show that does not say when it ends
LONGEST_GUESS = Fraction(120)  # seconds, for one whose end is judged by its annotations and pastes
AFTERMATH_SECONDS = 3  # that such a show goes on for
LAST_LOOK_SECONDS = 1  # for which the end is held, unless it loops
MOST_PASTES_SOUGHT = 1000


def can_be_followed(show: Show) -> bool:
    """Returns whether the script makes anything happen as time passes."""
    path, has_pastes = CameraPath(show), show.edits.next_paste(show.start) is not None
    return path.moves or path.end is not None or has_pastes or any(each.style.period for each in show.annotations)


def themes_of(show: Show) -> set[str | None]:
    return {waypoint.theme for waypoint in (show.opening, *show.waypoints)}


class ShowTimes(NamedTuple):
    """Holds the seconds of a show at which a film of it begins and ends."""

    path: CameraPath
    first: Fraction
    last: Fraction

    @classmethod
    def of(cls, show: Show, generation: int) -> "ShowTimes":
        """Returns the times from a generation, or from the one that the show opens at if that is later."""
        path, generation = CameraPath(show), max(generation, show.start, show.start_from or show.start)
        first = max(path.seconds_to(generation) - Fraction(path.pause_at(generation)), Fraction(0))
        ends = [end for end in (show.stop, *(each.generation for each in show.waypoints[-1:])) if end is not None]
        end = max(ends, default=None) if show.loop is None else show.loop
        if end is not None and path.seconds_to(end) > first:
            return cls(path, first, path.seconds_to(end))
        seconds = path.seconds_to(_last_event(show, generation)) - first + AFTERMATH_SECONDS
        return cls(path, first, first + min(max(seconds, ENDLESS_SECONDS), LONGEST_GUESS))

    def frames(self, frame_rate: int) -> int:
        held = LAST_LOOK_SECONDS if self.path.show.loop is None else 0
        return ceil((self.last - self.first + held) * frame_rate)

    def moment_of(self, frame: int, frame_rate: int) -> Moment:
        return self.path.moment_at(min(self.first + Fraction(frame, frame_rate), self.last))


def _last_event(show: Show, generation: int) -> int:
    """Returns when the last annotation has gone and the last paste is made. Pastes that seem endless do not count."""
    ends, paste = [each.style.period.last for each in show.annotations if each.style.period], generation
    for _ in range(MOST_PASTES_SOUGHT):
        if (following := show.edits.next_paste(paste)) is None:
            return max([paste, *ends])
        paste = following
    return max([generation, *ends])
