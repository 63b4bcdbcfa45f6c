"""Finds the periodic objects in a list of cells.

The scene is run once, with each set of touching cells as a group of its own. Groups merge at the moment when one
changes what another would have done, so a group that comes back to an earlier shape has done so alone: it is an object.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.objects import edges, kernels
from engine.objects.body import Body, cells_of
from engine.objects.cells import Cells, partition, place_of, require_room
from engine.objects.kernels import Integers
from engine.objects.meetings import common_period, forecast
from engine.objects.orbit import Orbit, find_orbit
from engine.objects.sparse_rule import SparseRule
from engine.system.work import Work

SHORTEST_LOOK = 36  # generations
SHIP_LOOK = 440  # in which a ship as large as a Cordership is seen to come back
USUAL_LOOK = 1364  # only what may be a loop of reflectors is followed for longer
LONGEST_LOOK = 21_844
# A dying spark may never touch the object that threw it, which then repeats only from some later generation on.
LATER_STARTS = (4, 20, 84, 340, USUAL_LOOK, 5460)
EXPLOSION_FACTOR, EXPLOSION_CELLS = 4, 1000  # a scene that gains more than both is not given even the shortest look
LOOP_MARGIN = 16  # cells by which a loop may reach beyond the box that it starts in
EDGE_MARGIN = 64  # how much of a bounded grid is unrolled past each edge


class Finding(NamedTuple):
    members: Integers  # the indices of its cells in the scene
    body: Body


class _Moment:
    """The scene at one generation. `digests` has a hash of each group's shape, or 0 for a group with no cells."""

    def __init__(self, elapsed: int, cells: Cells, groups: Integers) -> None:
        self.elapsed, self.cells, self.groups, self.digests = elapsed, cells, groups, groups[:0]

    def members(self, roots: Integers) -> list[Integers]:
        """Returns the indices of the cells of each of these groups, which are in ascending order and not empty."""
        is_chosen = np.zeros(len(self.digests), np.bool_)
        is_chosen[roots] = True
        chosen = np.flatnonzero(is_chosen[self.groups])
        return [chosen[part] for part in partition(self.groups[chosen])]


class Tracer:
    """On a bounded grid, the scene must have been unrolled."""

    def __init__(self, sparse: SparseRule, scene: Cells, generation: int, work: Work) -> None:
        self._topology, self._sparse = (
            sparse.rule.topology,
            sparse.unbounded if sparse.rule.topology.bounded else sparse,
        )
        self._scene, self._generation, self._work = scene, generation, work
        groups = sparse.touching_groups(scene)
        self._parents = np.arange(groups.max(initial=0) + 1)
        self._start = self._regrouped(_Moment(0, scene, groups))
        self._on_grid = edges.within(self._topology, scene.xs, scene.ys)
        self._unexplained = self._on_grid.copy()
        self._examined = np.zeros(len(self._parents), np.int64)  # each group's first digest, when it last repeated
        self._orbits: dict[tuple[Cells, int], Orbit | None] = {}
        self._found: list[Finding] = []
        self._meeting = 0  # when the objects that have been found will meet

    def run(self, effort: int) -> None:
        """Looks ahead until all is explained, or until it has run about `effort` cells."""
        now, earlier = self._start, [self._start]
        explosion = EXPLOSION_FACTOR * len(self._scene) + EXPLOSION_CELLS
        for elapsed in range(1, LONGEST_LOOK + 1):
            self._work.check()
            require_room(len(now.cells), len(self._parents), self._work)
            stepped = self._sparse.trace(now.cells, self._generation + elapsed - 1, now.groups, self._parents)
            now = self._regrouped(_Moment(elapsed, *stepped))
            for then in map(self._regrouped, earlier):
                if (elapsed - then.elapsed) % self._sparse.beat == 0:
                    self._examine(then, now)
            cost = len(now.cells) * self._sparse.cost
            effort -= cost
            is_spent = effort < 0 and (elapsed >= SHORTEST_LOOK or len(now.cells) > explosion)
            if not cost or is_spent or self._is_finished(now, effort // cost):
                return
            if elapsed in LATER_STARTS:
                if elapsed >= USUAL_LOOK and not self._may_be_a_loop(now):
                    return
                earlier = [self._start, now]

    def largest_first(self) -> list[Finding]:
        """Returns all that was found. A block is found before the shuttle that it is a part of."""
        return sorted(self._found, key=lambda found: -len(found.members))

    def reactions(self, active: Cells) -> list[Cells]:
        """Returns the active cells by group, each with all that it went on to touch."""
        roots = np.unique(self._start.groups[active.holds_each(self._scene)])
        return [self._scene[members] for members in self._start.members(roots)]

    def _regrouped(self, moment: _Moment) -> _Moment:
        cells, footings = moment.cells, self._sparse.footings
        moment.digests = kernels.digests(cells.keys, cells.states, moment.groups, self._parents, footings)
        return moment

    def _has_not_repeated(self, now: _Moment) -> NDArray[np.bool_]:
        """Returns for each group whether it is alive, and has not come back since it last took in another."""
        return np.asarray((now.digests != 0) & (self._examined != self._start.digests))

    def _is_finished(self, now: _Moment, generations_left: int) -> bool:
        """Returns whether all is objects that will not meet within the look. If they do, they may be one loop."""
        if now.elapsed < self._meeting or self._unexplained.any():
            return False
        if self._has_not_repeated(now)[self._start.groups[self._on_grid]].any():
            return False
        orbits = [orbit for orbit in self._orbits.values() if orbit]
        if now.elapsed < common_period({orbit.period for orbit in orbits}):
            return False
        if len({orbit.velocity for orbit in orbits}) == 1:
            return True
        bodies = [body for _, body in apart(self.largest_first(), len(self._scene))]
        expected = forecast(self._sparse, bodies, self._generation, self._work, now.elapsed, traced=True)
        until = min(now.elapsed + generations_left, LONGEST_LOOK)
        self._meeting = (expected and expected.next_meeting(self._work, until)) or 0
        return not self._meeting

    def _may_be_a_loop(self, now: _Moment) -> bool:
        busy, box = now.cells[self._has_not_repeated(now)[now.groups]], self._scene.bounds.grown(LOOP_MARGIN)
        return box.union(busy.bounds) == box if busy else now.elapsed < self._meeting

    def _examine(self, then: _Moment, now: _Moment) -> None:
        roots = ((then.digests == now.digests) & self._has_not_repeated(now)).nonzero()[0]
        if not len(roots):
            return
        self._examined[roots] = self._start.digests[roots]
        for first_members, members in zip(self._start.members(roots), then.members(roots), strict=True):
            body = self._body(then.cells[members], then.elapsed, now.elapsed - then.elapsed)
            if body and then.elapsed:
                # Run backwards, it must have been there at the start, with all of this group among its cells.
                whole = body.at(-then.elapsed)
                if not (self._scene.holds(whole) and whole.holds(self._scene[first_members])):
                    continue
                body, members = self._body(whole, 0, body.orbit.period), np.searchsorted(self._scene.keys, whole.keys)
            if body and (not self._topology.bounded or self._fits_grid(body, members)):
                self._found.append(Finding(members, body))
                self._unexplained[members] = False

    def _body(self, cells: Cells, elapsed: int, limit: int) -> Body | None:
        """Runs the cells alone, since equal hashes prove nothing."""
        self._work.check()
        anchor = self._sparse.anchor(cells)
        key = cells.moved(-anchor), (self._generation + elapsed) % self._sparse.beat
        orbit = self._orbits.get(key) or find_orbit(self._sparse, *key, limit, 1 << 62, self._work)
        self._orbits[key] = orbit
        return Body(orbit, *place_of(anchor)) if orbit else None

    def _fits_grid(self, body: Body, members: Integers) -> bool:
        """Returns whether it is more than an image, and keeps clear of walls and of the unrolled grid's own edge."""
        margin = min(EDGE_MARGIN, *filter(None, (self._topology.width, self._topology.height)))
        margin = max(margin - self._sparse.touch_distance, 0)
        margin = 0 if self._topology.fold(self._topology.left - 1, self._topology.top - 1) is None else margin
        swept = cells_of(body.delayed(-phase) for phase in range(body.orbit.period + 1))
        return bool(self._on_grid[members].any() and edges.within(self._topology, swept.xs, swept.ys, margin).all())


def apart(findings: Iterable[Finding], population: int) -> Iterator[Finding]:
    """Yields each of the findings that shares no cell with one before it."""
    is_taken = np.zeros(population, np.bool_)
    for found in findings:
        if not is_taken[found.members].any():
            is_taken[found.members] = True
            yield found
