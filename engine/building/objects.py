"""Tells periodic objects apart, even those that are just about to hit something."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from engine.building.plane import around, filled, touch_distance
from engine.objects.cells import Cells, Clump, place_of
from engine.objects.orbit import Orbit, find_orbit
from engine.objects.sparse_rule import SparseRule, touching_groups
from engine.objects.splitting import Body, split
from engine.system.work import Work

LONGEST_LOOK = 128  # generations, for a cluster to come back in
MOST_GROWTH = 3  # times its cells, on average, after which a cluster is taken not to be coming back


def clusters(cells: Cells, distance: int) -> Iterator[Cells]:
    """Cells within about this distance of each other are in one cluster."""
    if not cells:
        return
    places = around(cells.keys, distance // 2)
    groups = touching_groups(filled(places))[np.searchsorted(places, cells.keys)]
    order = np.argsort(groups, kind="stable")
    for members in np.split(order, np.flatnonzero(np.diff(groups[order])) + 1):
        yield cells[members]


class Separator:
    """It remembers each shape that it has run."""

    def __init__(self, sparse: SparseRule, work: Work) -> None:
        self._sparse, self._work = sparse, work
        self._orbits: dict[tuple[bytes, int], Orbit | None] = {}
        self._convoys: dict[Orbit, list[Body]] = {}

    def surveyed(self, cells: Cells, generation: int, look: int) -> tuple[list[Body], Cells]:
        """The objects that come back, among the others, within about `look` generations, and the other cells."""
        if self._sparse.refusal:
            return self._alone(cells, generation, touch_distance(self._sparse))
        scene = split(self._sparse, [Clump(cells)], generation, look * len(cells), self._work)
        return scene.bodies, Cells.union(area.cells for area in scene.active)

    def separated(self, cells: Cells, generation: int, look: int = LONGEST_LOOK) -> tuple[list[Body], Cells]:
        """Likewise, but also those that would come back if they were left alone."""
        bodies, rest = self.surveyed(cells, generation, look)
        for distance in (touch_distance(self._sparse), 1):
            more, rest = self._alone(rest, generation, distance)
            bodies = bodies + more
        return bodies, rest

    def ships(self, cells: Cells, generation: int, distance: int | None = None) -> list[Body]:
        """Those that have no other cell within a distance, by default that at which they could touch."""
        bodies, _ = self._alone(cells, generation, distance or touch_distance(self._sparse))
        return [ship for body in bodies if is_ship(body) for ship in self._members(body, generation)]

    def _members(self, convoy: Body, generation: int) -> list[Body]:
        """The ships of a tight stream are one cluster, and move as one."""
        if convoy.orbit not in self._convoys:
            bodies, rest = self._alone(convoy.orbit.start, generation, 1)
            is_apart = not rest and all(body.orbit.velocity == convoy.orbit.velocity for body in bodies)
            self._convoys[convoy.orbit] = bodies if is_apart else [Body(convoy.orbit, 0, 0)]
        return [Body(orbit, convoy.x + x, convoy.y + y) for orbit, x, y in self._convoys[convoy.orbit]]

    def _alone(self, cells: Cells, generation: int, distance: int) -> tuple[list[Body], Cells]:
        bodies, rest = [], []
        for cluster in clusters(cells, distance):
            if orbit := self._orbit(cluster, generation % self._sparse.beat):
                bodies.append(Body(orbit, *place_of(cluster.first)))
            else:
                rest.append(cluster)
        return bodies, Cells.union(rest)

    def _orbit(self, cells: Cells, parity: int) -> Orbit | None:
        key = cells.shape, parity
        if key not in self._orbits:
            start, effort = cells.moved(-cells.first), LONGEST_LOOK * MOST_GROWTH * len(cells)
            self._orbits[key] = find_orbit(self._sparse, start, parity, LONGEST_LOOK, effort, self._work)
        return self._orbits[key]


def is_ship(body: Body) -> bool:
    return any(body.orbit.displacement)


def cells_of(bodies: list[Body], generations: int = 0) -> Cells:
    return Cells.union(body.near_origin(generations) for body in bodies)
