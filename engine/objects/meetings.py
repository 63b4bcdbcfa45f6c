"""The future of a scene that is nothing but periodic objects, for as long as none of them meet."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.objects.orbit import Velocity
from engine.objects.sparse_rule import SparseRule
from engine.objects.splitting import Body, common_period
from engine.rules import Grid
from engine.state import State
from engine.system.work import Work

REACH = 2  # cells farther apart than this have no neighbour in common, in a rule whose own reach is 1
Window = tuple[int, int]  # from one generation to another


@dataclass(frozen=True)
class Forecast:
    """`windows` are the only spans of generations in which two of the bodies could interact for the first time."""

    sparse: SparseRule
    bodies: list[Body]
    generation: int
    windows: list[Window]

    def next_window(self, generation: int) -> Window | None:
        """The first that has not closed, or None once the bodies are sure to stay apart for ever."""
        return min((window for window in self.windows if window[1] > generation), default=None)

    def holds(self, state: State) -> bool:
        """Whether the state, earlier or later, is just these bodies."""
        pattern, fold = self.sparse.essential(state.pattern), self.sparse.rule.topology.fold
        clumps = [body.after(state.generation - self.generation) for body in self.bodies]
        if sum(len(clump.cells) for clump in clumps) != pattern.population:
            return False
        listed = {cells: list(cells) for cells in {clump.cells for clump in clumps}}
        places = ((fold(left + x, top + y), cell) for cells, left, top in clumps for x, y, cell in listed[cells])
        first, _, width, _ = pattern.bounds or (0, 0, 0, 0)
        # One number for a cell takes a third of the memory of tuples.
        expected = {(at[1] * width + at[0]) << 8 | cell for at, cell in places if at and 0 <= at[0] - first < width}
        return all((y * width + x) << 8 | cell in expected for x, y, cell in pattern.cells())


def forecast(sparse: SparseRule, bodies: list[Body], generation: int, work: Work) -> Forecast | None:
    """None where a bounded grid will keep bringing them together."""
    topology = sparse.rule.topology
    open_axes = [axis for axis, side in enumerate((topology.width, topology.height)) if not side]
    fleets: defaultdict[Velocity, list[Body]] = defaultdict(list)
    for body in bodies:
        fleets[body.orbit.velocity].append(body)
    if topology.kind is Grid.PLANE and any(v[axis] for v in fleets for axis in (0, 1) if axis not in open_axes):
        return None
    boxes = {velocity: _boxes(fleet) for velocity, fleet in fleets.items()}
    windows = {(0, common_period({body.orbit.period for body in bodies}))}
    for first, second in combinations(sorted(fleets, key=lambda velocity: len(fleets[velocity])), 2):
        closing = [(axis, first[axis] - second[axis]) for axis in open_axes]
        for box in boxes[first]:
            work.check()
            for window in _meetings(box, boxes[second], closing, REACH * sparse.rule.transition.reach):
                if window is None:
                    return None
                windows.add(window)
    return Forecast(sparse, bodies, generation, [(generation + start, generation + end) for start, end in windows])


def _boxes(bodies: list[Body]) -> NDArray[Any]:
    """Indexed [body, first or last cell, axis]. Far from the origin they stay Python integers."""
    boxes = [body.orbit.envelope.translated(body.x, body.y) for body in bodies]
    corners = np.array([((box.x, box.y), (box.right - 1, box.bottom - 1)) for box in boxes], object)
    return corners.astype(np.int64) if np.abs(corners).max() < 1 << 36 else corners


def _meetings(
    box: NDArray[Any], others: NDArray[Any], closing: list[tuple[int, Fraction]], reach: int
) -> Iterator[Window | None]:
    """When the box, at these speeds along these axes, is within reach of each other one. None means for ever."""
    others = others.astype(object) if box.dtype == object else others
    near, starts, ends = np.ones(len(others), np.bool_), [np.zeros(len(others), others.dtype)], []
    for axis, speed in closing:
        least, most = others[:, 0, axis] - box[1, axis] - reach, others[:, 1, axis] - box[0, axis] + reach
        if speed:
            least, most = (least, most) if speed > 0 else (most, least)
            starts.append(least * speed.denominator // speed.numerator)
            ends.append(most * speed.denominator // speed.numerator + 2)
        else:
            near &= (least <= 0) & (most >= 0)
    if ends:
        start, end = np.max(starts, axis=0), np.min(ends, axis=0)
        near &= start < end
        yield from zip(start[near].tolist(), end[near].tolist(), strict=True)
    elif near.any():
        yield None
