"""Turns a script's pastes into cells, and works out what each changes."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.errors import Message, PatternError
from engine.geometry import EMPTY_BOX, Cell, Raster, Rect, Viewport
from engine.pattern import Pattern
from engine.rules import Rule, Topology
from engine.shows import snippets
from engine.shows.paste_modes import table_of
from engine.shows.pastes import TRANSFORMS, Edits, Paste, RandomCells, Snippet
from engine.soups import random_throws
from engine.soups.random_fill import BYTES_A_CELL
from engine.state import State
from engine.steppers import factory
from engine.symmetry import IDENTITY, Symmetry, composed, turned
from engine.system.work import Work

Patch = tuple[Pattern, Pattern]  # what to erase, and then what to paint

MOST_CELLS_A_GENERATION = 1 << 30
_PART_SIDE = 1024
_FIRST_RUN = 256  # generations
_MOST_KEPT_BYTES = 1 << 24
_NOTHING = Pattern.empty()
_THE_PASTE = Message("the script's paste")


class Stamp(NamedTuple):
    """A Stamp is a rectangle of states, indexed [row, column], whose first cell is at (x, y)."""

    cells: NDArray[np.uint8]
    x: int = 0
    y: int = 0

    @property
    def area(self) -> Rect:
        return Rect(self.x, self.y, self.cells.shape[1], self.cells.shape[0])

    def moved(self, dx: int, dy: int) -> "Stamp":
        return Stamp(self.cells, self.x + dx, self.y + dy)

    def transformed(self, symmetry: Symmetry) -> "Stamp":
        area, (xx, xy, yx, yy) = self.area, symmetry
        corners = turned(symmetry, area.x, area.y), turned(symmetry, area.right - 1, area.bottom - 1)
        return Stamp((self.cells.T if xy else self.cells)[:: yx + yy, :: xx + xy], *Rect.spanning(*corners)[:2])


class Stamper:
    """Makes the pastes of one script under one rule. It keeps the snippets that it has lately decoded or run."""

    def __init__(self, edits: Edits, rule: Rule) -> None:
        self._edits, self._rule = edits, rule
        self._kept: dict[object, Stamp] = {}
        self._kept_bytes = 0

    def stamp(self, paste: Paste, generation: int, work: Work) -> Stamp:
        """Returns the cells that a paste has at one of its times, in their place."""
        snippet, (x, y, transform) = paste.snippet, paste.placing_at(generation)
        outer = TRANSFORMS[transform]
        dx, dy = turned(outer, snippet.placing.x, snippet.placing.y)
        x, y = x + dx, y + dy
        symmetry = composed(TRANSFORMS[snippet.placing.transform], outer)
        if not snippet.evolution:
            return self._written(snippet, work).transformed(symmetry).moved(x, y)
        # Only parities can make a difference to a run. They are the paste's own, so that saving cannot change them.
        left, top = self._rule.origin
        across, down, time = (x - left) % 2, (y - top) % 2, generation % 2

        def evolved() -> Stamp:
            first = self._written(snippet, work).transformed(symmetry).moved(across, down)
            return self._evolved(first, time, snippet.evolution, work)

        return self._remembered((snippet, symmetry, across, down, time), evolved).moved(x - across, y - down)

    def patches(
        self, paste: Paste, generation: int, rasterise: Callable[[Viewport], Raster], work: Work
    ) -> Iterator[Patch]:
        """Yields what a paste changes in the cells that `rasterise` shows."""
        stamp = self.stamp(paste, generation, work)
        table = table_of(self._rule.transition, paste.mode, paste.times.count_at(generation))
        for part in _parts(self._rule.topology.clip(stamp.area) or EMPTY_BOX):
            work.check()
            left, top = part.x - stamp.x, part.y - stamp.y
            before = rasterise(Viewport(*part)).pixels
            after = table[stamp.cells[top : top + part.height, left : left + part.width], before]
            if (is_changed := after != before).any():
                erased, painted = is_changed & (after == 0), after * is_changed
                yield _pattern_of(erased.view(np.uint8), part), _pattern_of(painted, part)

    def soup(self, middle: Cell, work: Work) -> Pattern:
        """Returns the cells of RANDOMIZE."""
        width, height = self._edits.randomness.width, self._edits.randomness.height
        states = 2 if self._edits.randomness.has_two_states else self._rule.states
        cells = self._random(RandomCells(width, height, 0), states, work)
        return self._rule.topology.cropped(Pattern.from_array(cells, middle[0] - width // 2, middle[1] - height // 2))

    def _written(self, snippet: Snippet, work: Work) -> Stamp:
        def decoded() -> Stamp:
            if isinstance(snippet.cells, str):
                return Stamp(self._decoded(snippet.cells, work))
            return Stamp(self._random(snippet.cells, self._rule.states, work))

        return self._remembered(snippet.cells, decoded)

    def _remembered(self, key: object, make: Callable[[], Stamp]) -> Stamp:
        if key not in self._kept:
            stamp = make()
            if self._kept_bytes > _MOST_KEPT_BYTES:
                self._kept, self._kept_bytes = {}, 0
            self._kept[key], self._kept_bytes = stamp, self._kept_bytes + stamp.cells.nbytes
        return self._kept[key]

    def _decoded(self, rle: str, work: Work) -> NDArray[np.uint8]:
        width, height = snippets.size_of(rle)
        work.require(width * height, _THE_PASTE)
        cells = np.zeros((height, width), np.uint8)
        for x, y, length, state in snippets.runs_in(rle):
            if state:
                work.check()
                cells[y, x : x + length] = state if state < self._rule.states else 1
        return cells

    def _random(self, size: RandomCells, states: int, work: Work) -> NDArray[np.uint8]:
        randomness = self._edits.randomness
        work.require(BYTES_A_CELL * size.width * size.height, _THE_PASTE)
        digest = hashlib.sha256(f"{randomness.seed} {size.number}".encode(errors="replace")).digest()
        area, live = Rect(0, 0, size.width, size.height), range(1, states)
        return random_throws.cells(int.from_bytes(digest), randomness.percent, [IDENTITY], area, live, False, work)

    def _evolved(self, stamp: Stamp, generation: int, generations: int, work: Work) -> Stamp:
        if not self._rule.transition.keeps_space_empty:  # such a rule cannot run a snippet alone
            return stamp
        alone = State(Pattern.from_array(*stamp), self._rule.with_topology(Topology()), generation)
        goal = generation + generations
        while (box := alone.pattern.bounds) and snippets.fits(box.width, box.height) and alone.generation < goal:
            # In ever longer runs, so that an explosion is refused early.
            alone = factory.advance(alone, min(goal - alone.generation, alone.generation // 2 + _FIRST_RUN), work)
        if not box:
            return Stamp(np.zeros((0, 0), np.uint8))
        if not snippets.fits(box.width, box.height):
            raise PatternError(snippets.TOO_LARGE)
        work.require(box.width * box.height, _THE_PASTE)
        return Stamp(alone.pattern.to_array(box), box.x, box.y)


def check_size(pastes: Iterable[Paste]) -> None:
    """Refuses the pastes of one generation if they would take too long."""
    if sum(paste.snippet.area for paste in pastes) > MOST_CELLS_A_GENERATION:
        limit = f"{MOST_CELLS_A_GENERATION:,}"
        raise PatternError(Message("the script pastes too much: the limit is {limit} cells a generation", limit=limit))


def with_opening_pastes(state: State, edits: Edits, work: Work) -> State:
    """Returns the State after the pastes that are made on opening."""
    check_size(edits.opening_pastes)
    stamper, cells = Stamper(edits, state.rule), state.pattern
    for paste in edits.opening_pastes:
        for erase, paint in stamper.patches(paste, edits.start, cells.rasterise, work):
            cells = (cells - erase) | paint
            work.require(2 * cells.nbytes, _THE_PASTE)
    return replace(state, pattern=cells)


def _parts(area: Rect) -> Iterator[Rect]:
    """Yields the area in squares that are small enough to work on at once."""
    for top in range(area.y, area.bottom, _PART_SIDE):
        for left in range(area.x, area.right, _PART_SIDE):
            yield Rect.between(left, top, min(left + _PART_SIDE, area.right), min(top + _PART_SIDE, area.bottom))


def _pattern_of(cells: NDArray[np.uint8], area: Rect) -> Pattern:
    return Pattern.from_array(cells, area.x, area.y) if cells.any() else _NOTHING
