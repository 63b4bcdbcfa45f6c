"""Records what has happened on a layer, so that its tab's timeline shows just that."""

from __future__ import annotations

import bisect
import itertools
from typing import NamedTuple

from engine.history import Timeline
from engine.scripting.model.grid import FrozenCells
from engine.scripting.model.moment import Moment

_numbers = itertools.count(-1, -1)


class Room(NamedTuple):
    """Limits a script's edits, which may be millions. The latest that fit stay on the timeline; the rest are a gap."""

    edits: int
    nbytes: int


ALL_KEPT = Room(256, 32 << 20)
WHEN_STOPPED = Room(32, 256 << 10)  # what can be sent in the moment that a stopped script is given
WHILE_RUNNING = Room(1, 0)  # nobody can move in time meanwhile


class Past(NamedTuple):
    timeline: Timeline[Moment[FrozenCells]]  # the start, then the tab's other keyframes, and then the script's edits
    inherited: Timeline[Moment[FrozenCells]] | None = None  # as the tab had it
    is_new_pattern: bool = False  # whether the layer has been emptied, or a file opened in it

    @classmethod
    def starting_with(cls, cells: FrozenCells, *, is_new_pattern: bool = False) -> Past:
        return cls(Timeline((_moment(cells),)), None, is_new_pattern)

    def edited(self, cells: FrozenCells) -> Past:
        if cells.generation == self.timeline.keyframes[0].generation:  # as each soup of a search is, so it is quick
            return Past(Timeline((_moment(cells),)), self.inherited, self.is_new_pattern)
        return self._replace(timeline=fitted(self.timeline.with_edit(_moment(cells)), ALL_KEPT))

    def jumped(self, generation: int, cells: FrozenCells) -> Past:
        """Returns it after a leap from a generation to cells that have another number."""
        timeline = self.timeline.up_to(generation).with_edit(_moment(cells))
        return self._replace(timeline=fitted(timeline.with_gap_from(generation + 1), ALL_KEPT))

    def run_from(self, generation: int) -> Past:
        """Returns it without the later edits, which a run drops."""
        return self._replace(timeline=self.timeline.up_to(generation))

    def reset(self) -> Past:
        """Returns it without the script's later edits. Unless the start was edited, the tab's own are all back."""
        start = self.timeline.keyframes[0]
        if self.inherited and start is self.inherited.keyframes[0]:
            return self._replace(timeline=self.inherited)
        return self._replace(timeline=Timeline((start,)))


def fitted(timeline: Timeline[Moment[FrozenCells]], room: Room) -> Timeline[Moment[FrozenCells]]:
    """Returns it with a gap in place of the script's edits that do not fit. The last one always stays."""
    last = timeline.last.cells
    count = min(room.edits, 1 + room.nbytes // max(1, last.contents.nbytes if last else 0))
    first_edit = bisect.bisect_left(timeline.keyframes, True, lo=1, key=lambda moment: moment.cells is not None)
    return timeline.without(first_edit, len(timeline.keyframes) - count)


def _moment(cells: FrozenCells) -> Moment[FrozenCells]:
    return Moment(next(_numbers), cells.generation, cells)
