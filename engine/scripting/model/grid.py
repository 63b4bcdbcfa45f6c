"""Holds the cells of a layer, in whichever form makes a script's next call cheap."""

from __future__ import annotations

from contextlib import closing
from dataclasses import dataclass

import numpy as np

from engine.errors import EngineError
from engine.formats.limits import check_number
from engine.geometry import Rect, Viewport
from engine.pattern import Pattern
from engine.rules import Rule
from engine.scripting.model import cell_lists
from engine.scripting.model.cell_lists import COORDINATE_LIMIT, NO_CELLS
from engine.scripting.model.pages import MOST_PAGES, WITHIN_PAGE, Pages
from engine.shows.running import edits_after, make_stepper
from engine.state import State
from engine.steppers.cell_tables import FARTHEST, STATE, Cells, SmallStepper, small_stepper_for
from engine.steppers.protocol import Stepper
from engine.system.work import Work

MOST_LISTED = 8192  # more cells than this are kept as a Pattern
MOST_QUEUED = 1 << 21  # cells
LARGEST_RASTER = 1 << 20  # a larger area is read by its leaves
BYTES_A_LISTED_CELL = 160  # as Python's integers in a script's list
SLICE_SECONDS = 0.05  # between chances for Python to handle a signal
ADDRESSABLE = Rect(-COORDINATE_LIMIT, -COORDINATE_LIMIT, 2 * COORDINATE_LIMIT, 2 * COORDINATE_LIMIT)

Contents = Cells | Pattern  # a table is tidy


@dataclass(slots=True)
class FrozenCells:
    """Holds what a State does, but costs nothing to make from a table. It is never changed."""

    contents: Contents
    rule: Rule
    generation: int = 0

    @classmethod
    def of(cls, state: State) -> FrozenCells:
        return cls(state.pattern, state.rule, state.generation)

    def to_state(self, comments: tuple[str, ...] = ()) -> State:
        return State(_as_pattern(self.contents), self.rule, self.generation, comments)

    def is_same(self, other: FrozenCells) -> bool:
        """Returns whether the two are known to be equal. It is quick, and may miss that they are."""
        return self.contents is other.contents and (self.rule, self.generation) == (other.rule, other.generation)


class CellStore:
    """Holds a few cells as a table, and many as a Pattern. After a run they may be in a stepper alone.

    Edits lie over that until something needs them merged: either as a queue of tables, or in pages, never both.
    Callers have checked that what they write is within the rule's states and grid.
    """

    def __init__(self, snapshot: FrozenCells, work: Work) -> None:
        self.pages = Pages(self._read_beneath_pages)
        self._work = work
        self._stepper: Stepper | None = None
        self._queue: list[Cells] = []
        self._queued = 0
        self._prepared: tuple[Rule | None, SmallStepper | None] = None, None
        self._adopt(snapshot.rule)
        self.restore(snapshot)

    def restore(self, snapshot: FrozenCells) -> None:
        if snapshot.rule is not self.rule:
            self._adopt(snapshot.rule)
        self.generation = snapshot.generation
        self.is_edited = True  # by anything but a run; `_merge` tells that of the edits that are pending
        self._contents: Contents | None = snapshot.contents
        self._queue, self._queued = [], 0
        self.pages.clear()
        self.close()

    def rest(self) -> None:
        """Keeps the cells, and gives up the stepper."""
        self.snapshot()
        self.close()

    def close(self) -> None:
        if self._stepper:
            self._stepper.close()
            self._stepper = None

    # ---- Reading

    def snapshot(self) -> FrozenCells:
        self._merge()
        return FrozenCells(self._merged_contents(), self.rule, self.generation)

    def pattern(self) -> Pattern:
        return _as_pattern(self.snapshot().contents)

    def population(self) -> int:
        self._merge()
        if self._contents is None and self._stepper:
            return self._stepper.population()
        contents = self._merged_contents()
        return contents.population if isinstance(contents, Pattern) else len(contents)

    def bounds(self) -> Rect | None:
        self._merge()
        if self._contents is None and self._stepper:
            return self._stepper.bounds()
        contents = self._merged_contents()
        return contents.bounds if isinstance(contents, Pattern) else cell_lists.bounds_of(contents)

    def read(self, area: Rect) -> Cells:
        """Returns the cells of an area as a tidy table."""
        self._merge()
        return self._read_beneath_pages(area)

    def state_at(self, x: int, y: int) -> int:
        return self._row_of(x, y, to_write=False)[x & WITHIN_PAGE]

    def evolved(self, cells: Cells, generations: int) -> Cells:
        """Returns other cells so many generations later under this rule, from generation 0, as a tidy table."""
        done = 0
        if small := self._small_stepper():
            cells, done = small.advance(cells, generations)
        if 0 < done == generations:
            return cells
        with closing(CellStore(FrozenCells(cell_lists.tidied(cells), self.rule, done), self._work)) as other:
            other.run(generations - done)
            return other.read(ADDRESSABLE)

    # ---- Changing

    def set_state(self, x: int, y: int, state: int) -> None:
        self._row_of(x, y, to_write=True)[x & WITHIN_PAGE] = state

    def write(self, cells: Cells) -> None:
        """Sets the cells one after another."""
        self._leave_pages()
        self._queue.append(cells)
        self._queued += len(cells)
        if self._queued > MOST_QUEUED:
            self._merge()

    def erase(self, area: Rect) -> None:
        contents = self.snapshot().contents
        if isinstance(contents, Pattern):
            self.replace(contents.cleared(area))
        else:
            self.write(cell_lists.within(contents, *area) * (1, 1, 0))

    def replace(self, contents: Contents) -> None:
        self.restore(FrozenCells(contents, self.rule, self.generation))

    def run(self, generations: int, comments: tuple[str, ...] = ()) -> None:
        """Runs the cells, with the pastes of the LifeViewer script in these comments."""
        self._leave_pages()
        self._merge()
        goal = self.generation + generations
        check_number(goal, "the generation")
        is_plain = not (self._stepper or (comments and edits_after(self.generation, comments, self.rule)))
        if is_plain and (small := self._small_stepper()) and (cells := self._as_small_table()) is not None:
            self._contents, added = small.advance(cells, min(generations, COORDINATE_LIMIT))
            self.generation += added
        while self.generation < goal:
            self._work.check()
            self._stepper = self._stepper or make_stepper(self.snapshot().to_state(comments), self._work.resources)
            self._contents = None
            try:
                self._stepper.advance(goal - self.generation, self._work.interrupt, SLICE_SECONDS)
            finally:
                self.generation = self._stepper.generation

    # ---- The forms

    def _adopt(self, rule: Rule) -> None:
        """Takes up a rule, and keeps at hand the facts about it that every call asks for."""
        self.rule, self.states, self.is_bounded = rule, rule.states, rule.topology.bounded

    def _small_stepper(self) -> SmallStepper | None:
        """Returns the rule's SmallStepper. A rule is prepared only when it is run, and then not even hashed again."""
        if self._prepared[0] is not self.rule:
            self._prepared = self.rule, small_stepper_for(self.rule)
        return self._prepared[1]

    def _merged_contents(self) -> Contents:
        if self._contents is None:
            assert self._stepper
            self._contents = self._stepper.snapshot().pattern
        return self._contents

    def _as_small_table(self) -> Cells | None:
        contents = self._merged_contents()
        if not isinstance(contents, Pattern):
            return contents
        is_near = max(map(abs, contents.extent)) < FARTHEST
        return cell_lists.cells_of(contents) if is_near and contents.population <= MOST_LISTED else None

    def _row_of(self, x: int, y: int, *, to_write: bool) -> bytearray:
        if len(self.pages.loaded) > MOST_PAGES:
            self._leave_pages()
        if self._queue:
            self._merge()
        return self.pages.row_of(x, y, self.rule.topology, to_write=to_write)

    def _leave_pages(self) -> None:
        if self.pages.loaded:
            self._merge()
            self.pages.clear()

    def _merge(self) -> None:
        if self.pages.originals and len(changes := self.pages.take_changes()):
            self._queue.append(changes)
        if not self._queue:
            return
        queue, self._queue, self._queued, self.is_edited = self._queue, [], 0, True
        contents = self._merged_contents()
        if isinstance(contents, Pattern):
            self._patch(contents, cell_lists.last_at_each_place(np.concatenate(queue)))
            return
        tables = [contents, *queue] if len(contents) else queue
        cells = cell_lists.tidied(tables[0] if len(tables) == 1 else np.concatenate(tables))
        self._contents = cells if len(cells) <= MOST_LISTED else cell_lists.pattern_of(cells)

    def _patch(self, pattern: Pattern, changes: Cells) -> None:
        erase = cell_lists.pattern_of(changes[changes[:, STATE] == 0] + (0, 0, 1))
        paint = cell_lists.pattern_of(cell_lists.live(changes))
        self._contents = (pattern - erase) | paint
        if self._stepper:
            try:
                self._stepper.patch(erase, paint)
            except (EngineError, MemoryError):  # the next run makes another, perhaps of another kind
                self.close()

    def _read_beneath_pages(self, area: Rect) -> Cells:
        if isinstance(self._contents, np.ndarray):
            return cell_lists.within(self._contents, *area)
        if area.width * area.height <= LARGEST_RASTER:
            source = self._stepper if self._contents is None else self._contents
            assert source is not None
            return cell_lists.cells_in_array(source.rasterise(Viewport(*area)).pixels, area.x, area.y)
        return listed(_as_pattern(self._merged_contents()).cropped(area), self._work)


def listed(pattern: Pattern, work: Work) -> Cells:
    """Returns the cells as a tidy table, unless they are too many or too far out for a script's list."""
    box = pattern.bounds
    if box is None:
        return NO_CELLS
    if ADDRESSABLE.intersection(box) != box:
        raise RuntimeError("the cells lie too far out to be listed: the limit is 2^31")
    work.require(pattern.population * BYTES_A_LISTED_CELL, f"a list of {pattern.population:,} cells")
    return cell_lists.cells_of(pattern)


def _as_pattern(contents: Contents) -> Pattern:
    return contents if isinstance(contents, Pattern) else cell_lists.pattern_of(contents)
