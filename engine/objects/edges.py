"""Bounded grids, unrolled onto the plane so that the core need not know how their edges join."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from engine.objects.cells import Cells
from engine.objects.kernels import ROW, Integers
from engine.rules import Grid, Topology


def within(topology: Topology, xs: Integers, ys: Integers, margin: int = 0) -> NDArray[np.bool_]:
    """Returns which places are on the grid, or no more than `margin` beyond it."""
    inside = np.ones(len(xs), np.bool_)
    for places, start, side in ((xs, topology.left, topology.width), (ys, topology.top, topology.height)):
        if side:
            inside &= (places >= start - margin) & (places < start + side + margin)
    return inside


def unrolled(topology: Topology, cells: Cells, margin: int) -> tuple[Cells, Integers]:
    """Returns the cells with their images up to `margin`, or one lap, past the edges, and each one's source."""
    keys, sources = [cells.keys], [np.arange(len(cells))]
    xs, ys = cells.xs, cells.ys
    rim = np.flatnonzero(~within(topology, xs, ys, -margin))
    if len(rim) and topology.kind is not Grid.PLANE:
        images = _images_on_sphere if topology.kind is Grid.SPHERE else _images
        for us, vs in images(topology, xs[rim] - topology.left, ys[rim] - topology.top):
            near = within(topology, us + topology.left, vs + topology.top, margin)
            keys.append((vs[near] + topology.top) * ROW + us[near] + topology.left)
            sources.append(rim[near])
    sorted_keys, order = np.unique(np.concatenate(keys), return_index=True)
    source = np.concatenate(sources)[order]
    return Cells(sorted_keys, cells.states[source]), source


def _images(grid: Topology, us: Integers, vs: Integers) -> Iterator[tuple[Integers, Integers]]:
    """Yields the places in the eight laps around that `Topology.fold` takes to (u, v), counted from the top left."""

    def image(places: Integers, side: int, lap: int, other_lap: int, shift: int, flips: bool) -> Integers:
        if other_lap:
            places = -1 - shift - places if flips else places - other_lap * shift
        return places % side + lap * side if side else places

    for across in (-1, 0, 1) if grid.width else (0,):
        for down in (-1, 0, 1) if grid.height else (0,):
            if across or down:
                yield (
                    image(us, grid.width, across, down, grid.shift_x, grid.flips_x),
                    image(vs, grid.height, down, across, grid.shift_y, grid.flips_y),
                )


def _images_on_sphere(grid: Topology, us: Integers, vs: Integers) -> Iterator[tuple[Integers, Integers]]:
    for mirror in (-1, 2 * grid.width - 1):
        yield vs, mirror - us
        yield mirror - vs, us
        for other_mirror in (-1, 2 * grid.width - 1):
            yield mirror - us, other_mirror - vs
