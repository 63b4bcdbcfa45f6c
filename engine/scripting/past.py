"""What has happened on a layer, so that its tab's timeline shows just that."""

from __future__ import annotations

import bisect
import itertools
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.history import Timeline
from engine.scripting.grid import FrozenCells

# A script can edit in every one of a million generations. Its latest edits are kept, and the rest become a gap.
MOST_EDITS = 256
MOST_BYTES = 32 << 20
_numbers = itertools.count(-1, -1)


class Moment(NamedTuple):
    """A keyframe, as a script's process has it. The cells of those that came with the tab stay in the window."""

    number: int  # the window's own for those, and below 0 for the script's
    generation: int
    cells: FrozenCells | None = None


@dataclass(frozen=True)
class Past:
    timeline: Timeline[Moment]  # the start, then any more of the tab's keyframes, and then the script's edits
    inherited: Timeline[Moment] | None = None  # as the tab had it
    is_new_pattern: bool = False  # whether the layer has been emptied, or a file opened in it

    @classmethod
    def starting_with(cls, cells: FrozenCells, *, is_new_pattern: bool = False) -> Past:
        return cls(Timeline((_moment(cells),)), None, is_new_pattern)

    def edited(self, cells: FrozenCells) -> Past:
        timeline = self.timeline.with_edit(_moment(cells))
        kept = min(MOST_EDITS, 1 + MOST_BYTES // max(1, cells.contents.nbytes))
        return Past(with_latest_edits(timeline, kept), self.inherited, self.is_new_pattern)

    def jumped(self, generation: int, cells: FrozenCells) -> Past:
        """Returns it after a leap from a generation to cells that have another number."""
        timeline = self.timeline.up_to(generation).with_edit(_moment(cells))
        return replace(self, timeline=with_latest_edits(timeline.with_gap_from(generation + 1), MOST_EDITS))

    def run_from(self, generation: int) -> Past:
        """Returns it without the later edits, which a run drops."""
        timeline = self.timeline.up_to(generation)
        return self if timeline is self.timeline else replace(self, timeline=timeline)

    def reset(self) -> Past:
        """Returns it without the script's later edits. Unless the start was edited, the tab's own are all back."""
        start = self.timeline.keyframes[0]
        return replace(self, timeline=self.inherited if self.inherited and not start.cells else Timeline((start,)))


def with_latest_edits(timeline: Timeline[Moment], count: int) -> Timeline[Moment]:
    """Returns it with a gap in place of all but so many of the script's edits."""
    first_edit = bisect.bisect_left(timeline.keyframes, True, lo=1, key=lambda moment: moment.cells is not None)
    return timeline.without(first_edit, len(timeline.keyframes) - count)


def _moment(cells: FrozenCells) -> Moment:
    return Moment(next(_numbers), cells.generation, cells)
