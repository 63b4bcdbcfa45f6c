"""Takes a scene apart into periodic objects and what is still active.

The scene is run once, with each clump of cells as a group of its own. Groups merge at the moment when one changes
what another would have done, so a group that comes back to an earlier shape has done so alone: it is an object.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from math import lcm
from typing import NamedTuple

import numpy as np

from engine.objects import edges, kernels
from engine.objects.cells import Cells, Clump, key_of, place_of, require_room
from engine.objects.kernels import ROW, Integers
from engine.objects.orbit import Orbit, find_orbit
from engine.objects.sparse_rule import SparseRule, touching_groups
from engine.system.work import Work

CENSUS_EFFORT = 6_000_000  # cells, summed over the generations
SHORTEST_LOOK = 36
LONGEST_LOOK = 1364
# A dying spark may never touch the object that threw it, which then repeats only from some later generation on.
LATER_STARTS = (4, 20, 84, 340)
EDGE_MARGIN = 64  # how much of a bounded grid is unrolled past each edge
AREA_SHIFT = 2  # active cells form one area if the 4x4 squares that they are in touch


class Body(NamedTuple):
    """An object in a scene: its orbit's cells, moved by (x, y)."""

    orbit: Orbit
    x: int
    y: int

    def after(self, generations: int) -> Clump:
        laps, phase = divmod(generations, self.orbit.period)
        dx, dy = self.orbit.displacement
        return Clump(self.orbit.phases[phase], self.x + laps * dx, self.y + laps * dy)

    def near_origin(self, generations: int = 0) -> Cells:
        return self.orbit.after(generations).moved(key_of(self.x, self.y))


@dataclass
class Split:
    """`active` has one clump for each busy area. A reaction is active cells with all that they go on to hit."""

    bodies: list[Body] = field(default_factory=list)
    active: list[Clump] = field(default_factory=list)
    reactions: list[Clump] = field(default_factory=list)


def split(sparse: SparseRule, clumps: list[Clump], generation: int, effort: int, work: Work) -> Split:
    """Looks ahead until all is explained, or until it has run about `effort` cells."""
    found, population = Split(), sum(len(clump.cells) for clump in clumps)
    for cells, x, y in clumps:
        share, topology = effort * len(cells) // max(population, 1), sparse.rule.topology
        scene, sources = edges.unrolled(topology, cells, EDGE_MARGIN) if topology.bounded else (cells, None)
        require_room(len(scene), len(found.bodies), work)
        tracer = _Tracer(sparse, scene, generation, work)
        tracer.run(share)
        free = np.ones(len(cells), np.bool_)
        for members, body in tracer.largest_first():
            members = members if sources is None else sources[members]
            if free[members].all() and (sources is None or len(set(members.tolist())) == len(members)):
                free[members] = False
                found.bodies.append(Body(body.orbit, body.x + x, body.y + y))
        areas = _areas(cells[free])
        require_room(population, len(found.bodies) + 2 * (len(found.active) + len(areas)), work)
        if topology.bounded:
            orbits, areas = _held_by_edges(sparse, areas, generation, share, work)
            found.bodies += [Body(orbit, x, y) for orbit in orbits]
        found.active += [Clump(area, x, y) for area in areas]
        found.reactions += [Clump(reaction, x, y) for reaction in tracer.reactions(Cells.union(areas))]
    return found


def common_period(periods: set[int]) -> int:
    """The generations within which any two objects with these periods meet in every pair of phases."""
    return max((lcm(first, second) for first in periods for second in periods), default=1)


class _Moment:
    """The scene at one generation. `prints` has a hash of each group's shape, or 0 for a group with no cells."""

    def __init__(self, elapsed: int, cells: Cells, groups: Integers, parents: Integers) -> None:
        self.elapsed, self.cells, self.groups = elapsed, cells, groups
        self.regroup(parents)

    def regroup(self, parents: Integers) -> None:
        self.prints = np.zeros(len(parents), np.int64)
        kernels.fingerprint(self.cells.keys, self.cells.states, self.groups, parents, self.prints)

    def members(self, roots: Integers) -> list[Integers]:
        """The indices of the cells of each of these groups, which are in ascending order and not empty."""
        chosen = np.flatnonzero(np.isin(self.groups, roots, kind="table"))
        return [chosen[part] for part in _partition(self.groups[chosen])]


class _Tracer:
    def __init__(self, sparse: SparseRule, scene: Cells, generation: int, work: Work) -> None:
        self._topology, self._sparse = sparse.rule.topology, sparse.unbounded
        self._scene, self._generation, self._work = scene, generation, work
        groups = touching_groups(scene, sparse.touch)
        self._parents = np.arange(groups.max(initial=0) + 1)
        self._start = _Moment(0, scene, groups, self._parents)
        self._on_grid = edges.within(self._topology, scene.xs, scene.ys)
        self._unexplained = self._on_grid.copy()
        self._examined = np.zeros(len(self._parents), np.int64)  # each group's first print, when it last repeated
        self._orbits: dict[tuple[bytes, int], Orbit | None] = {}
        self._found: list[tuple[Integers, Body]] = []

    def run(self, effort: int) -> None:
        now, earlier = self._start, [self._start]
        for elapsed in range(1, LONGEST_LOOK + 1):
            self._work.check()
            require_room(len(now.cells), len(self._parents), self._work)
            cells, groups = self._sparse.trace(now.cells, self._generation + elapsed - 1, now.groups, self._parents)
            now = _Moment(elapsed, cells, groups, self._parents)
            for then in earlier:
                then.regroup(self._parents)
                if (elapsed - then.elapsed) % self._sparse.beat == 0:
                    self._examine(then, now)
            if elapsed in LATER_STARTS:
                earlier = [self._start, now]
            effort -= len(cells)
            if not cells or (effort < 0 and elapsed >= SHORTEST_LOOK) or self._is_finished(now):
                return

    def largest_first(self) -> Iterator[tuple[Integers, Body]]:
        """What was found, with its cells' indices. A block is found before the shuttle that it is part of."""
        return iter(sorted(self._found, key=lambda found: -len(found[0])))

    def reactions(self, active: Cells) -> list[Cells]:
        roots = np.unique(self._start.groups[active.holds_each(self._scene)])
        return [self._scene[members] for members in self._start.members(roots)]

    def _is_finished(self, now: _Moment) -> bool:
        if self._unexplained.any():
            return False
        groups = self._start.groups[self._on_grid]
        if np.any((now.prints[groups] != 0) & (self._examined[groups] != self._start.prints[groups])):
            return False
        return now.elapsed >= common_period({orbit.period for orbit in self._orbits.values() if orbit})

    def _examine(self, then: _Moment, now: _Moment) -> None:
        roots = np.flatnonzero((then.prints == now.prints) & (now.prints != 0) & (self._examined != self._start.prints))
        if not len(roots):
            return
        self._examined[roots] = self._start.prints[roots]
        for first_members, members in zip(self._start.members(roots), then.members(roots), strict=True):
            body = self._body(then.cells[members], then.elapsed, now.elapsed - then.elapsed)
            if body and then.elapsed:
                # Run backwards, it must have been there at the start, with all of this group among its cells.
                whole = body.near_origin(-then.elapsed)
                if not (self._scene.holds(whole) and whole.holds(self._scene[first_members])):
                    continue
                body, members = self._body(whole, 0, body.orbit.period), np.searchsorted(self._scene.keys, whole.keys)
            if body and (not self._topology.bounded or self._fits_grid(body, members)):
                self._found.append((members, body))
                self._unexplained[members] = False

    def _body(self, cells: Cells, elapsed: int, limit: int) -> Body | None:
        """Runs the cells alone, since equal hashes prove nothing."""
        self._work.check()
        generation = (self._generation + elapsed) % self._sparse.beat
        key = cells.shape, generation
        if self._orbits.get(key) is None:
            start = cells.moved(-cells.first)
            self._orbits[key] = find_orbit(self._sparse, start, generation, limit, 1 << 62, self._work)
        orbit = self._orbits[key]
        return Body(orbit, *place_of(cells.first)) if orbit else None

    def _fits_grid(self, body: Body, members: Integers) -> bool:
        """Whether it is more than an image, and keeps clear of walls and of where the unrolled grid was cut off."""
        margin = min(EDGE_MARGIN, *filter(None, (self._topology.width, self._topology.height))) - 2
        margin = 0 if self._topology.fold(self._topology.left - 1, self._topology.top - 1) is None else max(margin, 0)
        swept = Cells.union(body.near_origin(phase) for phase in range(body.orbit.period + 1))
        return bool(self._on_grid[members].any() and edges.within(self._topology, swept.xs, swept.ys, margin).all())


def _partition(labels: Integers) -> list[Integers]:
    """The ascending indices of each label, lowest label first."""
    order = np.argsort(labels, kind="stable")
    starts = np.flatnonzero(np.diff(labels[order], prepend=-1)).tolist()
    return [order[start:end] for start, end in pairwise([*starts, len(order)])]


def _areas(cells: Cells) -> list[Cells]:
    squares, square_of = np.unique((cells.ys >> AREA_SHIFT) * ROW + (cells.xs >> AREA_SHIFT), return_inverse=True)
    groups = touching_groups(Cells(squares, np.ones(len(squares), np.uint8)))
    return [cells[members] for members in _partition(groups[square_of])]


def _held_by_edges(
    sparse: SparseRule, areas: list[Cells], generation: int, effort: int, work: Work
) -> tuple[list[Orbit], list[Cells]]:
    """Sorts out the areas that repeat only on this grid: those that lean on a wall, or reach all the way round."""
    orbits, rest = [], []
    for area in areas:
        at_edge = not edges.within(sparse.rule.topology, area.xs, area.ys, -SHORTEST_LOOK // 2).all()
        orbit = find_orbit(sparse, area, generation, SHORTEST_LOOK, effort, work) if at_edge else None
        if orbit:
            orbits.append(orbit)
        else:
            rest.append(area)
    if rest and (orbit := find_orbit(sparse, Cells.union(rest), generation, 4 * SHORTEST_LOOK, effort, work)):
        return [*orbits, orbit], []
    return orbits, rest
