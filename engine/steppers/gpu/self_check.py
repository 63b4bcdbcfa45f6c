"""Checks that each of a device's kernels agrees with the processor on a soup. It runs in the child process."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from engine.circuits import circuit_for
from engine.errors import EngineError
from engine.geometry import Rect, Viewport
from engine.rules import Grid, Rule, Topology
from engine.steppers.gpu.field import Field, Occupancy
from engine.steppers.gpu.layout import LEAF_SIDE, WORD_CELLS, Layout, ceiling

States = NDArray[np.uint8]  # by row and column
Words = NDArray[np.uint32]  # by row, column and plane

# The soup is wider and taller than any device's tile, and runs for longer than any device's pass.
CHECKED_WIDTH, CHECKED_HEIGHT = 1088, 304
CHECKED_STEPS = (1, 2, 37)
# At these, a pixel is a cell, a part of a word, a whole word, several threads' squares, and most of the soup.
CHECKED_SHRINKS = (0, 1, 3, 5, 6, 10)
LEFT_MARGIN, TOP_MARGIN = 45, 7  # of a field that the soup is moved to; neither is a multiple of a word or of a leaf
ANY_STATE_SHARE = 0.2
ONE, LAST_BIT = np.uint32(1), np.uint32(WORD_CELLS - 1)


def check(field: Field, rule: Rule) -> None:
    """Raises EngineError if the device differs from the processor. The grid is a tube, to try both kinds of edge."""
    layout = tube(rule, CHECKED_WIDTH, CHECKED_HEIGHT)
    start_soup(field, layout)
    cells = _soup(rule)
    _check_in_a_wider_field(field, layout, cells)
    field.move(layout)
    words, generation = _words_of(cells, layout), 0
    _require(field.read() == words.tobytes(), "its cells differ from the processor's after a move")
    for generations in CHECKED_STEPS:
        advance(field, generation, generations)
        for _ in range(generations):
            words, generation = _step_on_processor(words, rule, generation), generation + 1
        _require(field.read() == words.tobytes(), f"its cells differ from the processor's at generation {generation}")
        _require(field.survey() == _occupancy_of(words, layout.rect), "it miscounts its cells")
    field.release()


def read_and_recount(field: Field, layout: Layout, strips: Sequence[range]) -> list[bytes]:
    """Returns the words of these rows of leaves. Raises EngineError if the device miscounts the whole field."""
    words = np.frombuffer(field.read(), np.uint32).reshape(-1, layout.stride, layout.rule.planes)
    _require(field.survey() == _occupancy_of(words, layout.rect), "it miscounts its cells")
    return [words[LEAF_SIDE * strip.start : LEAF_SIDE * strip.stop].tobytes() for strip in strips]


def tube(rule: Rule, width: int, height: int) -> Layout:
    grid = Topology(Grid.TORUS, 0, height)
    return Layout(rule.with_topology(grid), Rect(0, grid.top, width, height))


def start_soup(field: Field, layout: Layout) -> None:
    """Fills a field with the soup's words, repeated as needed. It writes in two parts, as an edit would."""
    soup = _words_of(_soup(layout.rule), tube(layout.rule, CHECKED_WIDTH, CHECKED_HEIGHT))
    words, half = np.resize(soup, (layout.rect.height, layout.stride, layout.rule.planes)), layout.leaf_rows // 2
    field.start(layout)
    field.write(0, words[: LEAF_SIDE * half].tobytes())
    field.write(half, words[LEAF_SIDE * half :].tobytes())


def advance(field: Field, generation: int, generations: int) -> None:
    goal = generation + generations
    while generation < goal:
        generation += field.advance(goal - generation, generation & 1)


def _require(is_right: bool, fault: str) -> None:
    if not is_right:
        raise EngineError(f"the card failed its self-check: {fault}")


def _check_in_a_wider_field(field: Field, layout: Layout, cells: States) -> None:
    """Moves the soup to a wider field, and checks its cells, its count and its pictures there."""
    cells = np.pad(cells, ((TOP_MARGIN, 2 * TOP_MARGIN), (LEFT_MARGIN, 2 * LEFT_MARGIN)))
    rect = Rect(layout.rect.x - LEFT_MARGIN, layout.rect.y - TOP_MARGIN, cells.shape[1], cells.shape[0])
    wider = replace(layout, rect=rect)
    field.move(wider)
    words = _words_of(cells, wider)
    _require(field.read() == words.tobytes(), "its cells differ from the processor's after a move")
    _require(field.survey() == _occupancy_of(words, rect), "it miscounts its cells")
    seen = np.pad(cells, ((LEFT_MARGIN, 0), (TOP_MARGIN, 0)))  # from outside the field, and out of line with it
    for shrink in CHECKED_SHRINKS:
        pixels = _picture_of(seen, shrink)
        viewport = Viewport(rect.x - TOP_MARGIN, rect.y - LEFT_MARGIN, pixels.shape[1], pixels.shape[0], shrink)
        _require(np.array_equal(field.rasterise(viewport), pixels), "its pictures differ from the processor's")
        if prominence := layout.rule.prominence:
            ranks, shown = (
                np.frombuffer(prominence, np.uint8),
                field.rasterise(viewport._replace(prominence=prominence)),
            )
            is_right = np.array_equal(ranks.take(shown, mode="clip"), _squares_of(ranks[seen], shrink).max(axis=(1, 3)))
            _require(is_right, "its pictures show other states than the processor's")


# ---- What the processor makes of the same cells


def _soup(rule: Rule) -> States:
    """Returns the states of a soup that is always the same. Most of its cells are in state 0 or 1."""
    rng, shape = np.random.default_rng(0), (CHECKED_HEIGHT, CHECKED_WIDTH)
    return rng.integers(0, np.where(rng.random(shape) < ANY_STATE_SHARE, rule.states, 2)).astype(np.uint8)


def _padded_to(cells: States, height: int, width: int) -> States:
    return np.pad(cells, ((0, height - cells.shape[0]), (0, width - cells.shape[1])))


def _words_of(cells: States, layout: Layout) -> Words:
    cells = _padded_to(cells, LEAF_SIDE * layout.leaf_rows, WORD_CELLS * layout.stride)
    planes = [np.packbits(cells & (1 << plane), axis=1, bitorder="little") for plane in range(layout.rule.planes)]
    return np.stack([plane.view(np.uint32) for plane in planes], axis=2)


def _occupancy_of(words: Words, rect: Rect) -> Occupancy:
    occupied = np.bitwise_or.reduce(words, axis=2)
    rows = np.flatnonzero(occupied.any(axis=1)).tolist()
    if not rows:
        return Occupancy(0, None)
    columns = np.flatnonzero(np.unpackbits(np.bitwise_or.reduce(occupied).view(np.uint8), bitorder="little")).tolist()
    bounds = Rect.between(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1).translated(rect.x, rect.y)
    return Occupancy(int(np.bitwise_count(occupied).sum()), bounds)


def _squares_of(cells: States, shrink: int) -> States:
    """Returns the cells of each pixel, along the second and fourth axes."""
    side = 1 << shrink
    height, width = (ceiling(length, side) for length in cells.shape)
    return _padded_to(cells, height * side, width * side).reshape(height, side, width, side)


def _picture_of(cells: States, shrink: int) -> States:
    if not shrink:
        return cells
    counts = np.count_nonzero(_squares_of(cells, shrink), axis=(1, 3))
    return np.asarray((counts > 0) + (counts * 254 >> 2 * shrink), np.uint8)


def _step_on_processor(words: Words, rule: Rule, generation: int) -> Words:
    circuit = circuit_for(rule, generation & 1)
    middle = circuit.summarise([_Plane(words[:, :, plane]) for plane in range(rule.planes)])
    above, below = ([_Plane(np.roll(signal.words, rows, axis=0)) for signal in middle] for rows in (1, -1))
    return np.stack([plane.words for plane in circuit.step(above, middle, below)], axis=2)


@dataclass(frozen=True)
class _Plane:
    """Holds one bit of every cell, for a circuit to run on. The cells beyond its sides are dead."""

    words: Words

    def __and__(self, other: _Plane) -> _Plane:
        return _Plane(self.words & other.words)

    def __or__(self, other: _Plane) -> _Plane:
        return _Plane(self.words | other.words)

    def __xor__(self, other: _Plane) -> _Plane:
        return _Plane(self.words ^ other.words)

    def __invert__(self) -> _Plane:
        return _Plane(~self.words)

    def west(self) -> _Plane:
        shifted = self.words << ONE
        shifted[:, 1:] |= self.words[:, :-1] >> LAST_BIT
        return _Plane(shifted)

    def east(self) -> _Plane:
        shifted = self.words >> ONE
        shifted[:, :-1] |= self.words[:, 1:] << LAST_BIT
        return _Plane(shifted)
