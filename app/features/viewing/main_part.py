"""Finds the main part of a pattern, which is all of it but the ships that are flying away, and their trails.

It peels a small raster from each side. Where the outermost object is a ship that heads outwards, that goes, and so
does the stream behind it. Then it takes a closer raster of what is left. So the cost is not in the population.
These functions run on the worker.
"""

from __future__ import annotations

import math
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.features.viewing.overview import Look, closer_look, covering, square_of
from app.features.viewing.searching import home_in
from engine.geometry import Cell, Raster, Rect, Viewport, dot
from engine.objects.cells import Cells, key_of
from engine.objects.courses import heading_of
from engine.objects.orbit import find_orbit
from engine.objects.sparse_rule import sparse_rule_of
from engine.rules import MAX_STATES, Role, Rule
from engine.system.work import Work

SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
RASTER_PIXELS = 128
MOST_SAMPLES = 500  # after so many objects, all that is left is kept
STREAM_GAP = 2.5  # pixels; ships that are further apart are peeled one by one
# What is only a dot in a raster is taken to be no wider than this, which saves closing in on it step by step.
DOT_PIXELS, WIDEST_PART = 8, 1 << 32
WINDOW_REACH, MOST_WINDOW_REACH = 32, 256  # cells around a ship, for each cell of the rule's range, and at the most
LONGEST_PERIOD, SHIP_EFFORT = 128, 20_000  # the second is in cells, summed over the generations


class _Ship(NamedTuple):
    heading: Cell
    size: int


def main_part(look: Look, bounds: Rect, rule: Rule, generation: int, work: Work) -> Rect:
    """Returns a box around the main part. Where there are only ships, they are the main part."""
    if rule.topology.width and rule.topology.height:
        return bounds
    sampler = _Sampler(look, rule, generation, work)
    return _closed_in(sampler, bounds, peels=True) or _closed_in(sampler, bounds, peels=False) or bounds


def _closed_in(sampler: _Sampler, box: Rect, *, peels: bool) -> Rect | None:
    while True:
        viewport = covering(box, RASTER_PIXELS)
        picture = _Picture(sampler, sampler.look(viewport))
        if peels:
            picture.peel()
        rest = picture.rest()
        if rest is None or (rest := rest.intersection(box)) is None:
            return None
        if covering(rest, RASTER_PIXELS).shrink == viewport.shrink:
            return rest
        box = rest


class _Sampler:
    """Looks at the cells without their trails, and tells single objects for ships or not."""

    def __init__(self, look: Look, rule: Rule, generation: int, work: Work) -> None:
        self.staying: list[Cell] = []  # a cell of each object that was found to be no ship
        self._look, self._generation, self._work = look, generation, work
        self._sparse = sparse_rule_of(rule).unbounded
        self._samples_left = 0 if self._sparse.refusal else MOST_SAMPLES
        self._ships: dict[bytes, _Ship | None] = {}
        self._essential, self._is_solid = np.zeros(MAX_STATES, np.uint8), np.zeros(MAX_STATES, np.uint8)
        self._essential[: rule.states] = rule.transition.essential_states
        self._is_solid[1 : rule.states] = [rule.look(state).role is not Role.TRAIL for state in range(1, rule.states)]
        has_trails = not self._is_solid[1 : rule.states].all()
        self._prominence = bytes([0, *(1 + self._is_solid[1 : rule.states])]) if has_trails else b""

    def look(self, viewport: Viewport) -> Raster:
        """Returns a raster that is 0 wherever there is nothing but trails."""
        raster = self._look(viewport.ranked(self._prominence))
        return Raster(raster.viewport, self._is_solid[raster.pixels]) if self._prominence else raster

    def ship_in(self, square: Rect, towards: Cell) -> _Ship | None:
        """Returns the object that is about the furthest in one direction within a square, if it is a ship."""
        if not self._samples_left:
            return None
        self._samples_left -= 1
        (x, y), far = square.middle, 2 * square.width
        cell = home_in(self.look, closer_look(square), (x + towards[0] * far, y + towards[1] * far))
        cells = cell and self._object_at(*cell)
        if cells and cells.shape not in self._ships:
            self._ships[cells.shape] = self._as_ship(cells)
        ship = self._ships[cells.shape] if cells else None
        if cell and not ship:
            self.staying.append(cell)
        return ship

    def _object_at(self, x: int, y: int) -> Cells | None:
        """Returns the cells that hang together with one, unless they reach far from it or it is only a mark."""
        transition, gap = self._sparse.rule.transition, self._sparse.touch_distance
        reach = min(WINDOW_REACH * transition.reach, MOST_WINDOW_REACH)
        left, top = transition.lattice.origin_near(x - reach, y - reach)
        states = self._essential[self._look(Viewport(left, top, 2 * reach, 2 * reach)).pixels]
        if not states[y - top, x - left]:
            return None
        rows, columns = states.nonzero()
        cells = Cells(columns * key_of(1, 0) + rows * key_of(0, 1), states[rows, columns])
        groups = cells.groups(gap)
        found = cells[groups == groups[cells.keys.searchsorted(key_of(x - left, y - top))]]
        return found if Rect(0, 0, 2 * reach, 2 * reach).covers(found.bounds.grown(gap)) else None

    def _as_ship(self, cells: Cells) -> _Ship | None:
        effort = SHIP_EFFORT * self._sparse.cost
        orbit = find_orbit(self._sparse, cells, self._generation, LONGEST_PERIOD, effort, self._work)
        if orbit is None or not any(orbit.displacement):
            return None
        return _Ship(heading_of(orbit.displacement), max(cells.bounds.width, cells.bounds.height))


class _Picture:
    """Holds the occupied pixels of one raster, and which of them have not been peeled off."""

    def __init__(self, sampler: _Sampler, raster: Raster) -> None:
        self._sampler, self._viewport = sampler, raster.viewport
        self._rows, self._columns = raster.pixels.nonzero()
        self._is_left = np.ones(len(self._rows), np.bool_)
        self._stays = np.zeros_like(self._is_left)
        self._known_staying = 0
        self._samples: dict[tuple[int, Cell], _Ship | None] = {}
        self._note_staying()

    def peel(self) -> None:
        while sum(self._peel_side(side) for side in SIDES):
            pass

    def rest(self) -> Rect | None:
        """Returns a box around what is left."""
        if not self._is_left.any():
            return None
        columns, rows = self._columns[self._is_left], self._rows[self._is_left]
        first = square_of(self._viewport, columns.min(), rows.min())
        box = first.union(square_of(self._viewport, columns.max(), rows.max()))
        staying = [Rect(*cell, 1, 1) for cell in self._sampler.staying if box.contains(*cell)]
        if staying and max(box.width, box.height) <= DOT_PIXELS * first.width:
            return box.intersection(reduce(Rect.union, staying).grown(WIDEST_PART))
        return box

    def _peel_side(self, side: Cell) -> bool:
        """Peels off the outermost ship on one side, with its stream, and returns whether there was one."""
        left = np.flatnonzero(self._is_left)
        if not len(left):
            return False
        front = int(left[dot((self._columns[left], self._rows[left]), side).argmax()])
        ship = self._ship_at(front, side)
        if ship is None or dot(ship.heading, side) <= 0:
            return False
        leaving = self._leaving_with(front, ship)
        leaving = leaving[~self._stays[leaving]]
        self._is_left[leaving] = False
        return bool(len(leaving))

    def _leaving_with(self, front: int, ship: _Ship) -> NDArray[np.intp]:
        """Returns the pixels of a ship's stream, up to whatever it comes from."""
        (stream, behind), (dx, dy) = self._stream_behind(front, ship), ship.heading
        source_length = 0.0
        while len(stream):
            last = self._ship_at(int(stream[-1]), (-dx, -dy))
            if last and last.heading == ship.heading:
                break
            # The source may lie along the lane, so ever more is left to it.
            source_length = max(STREAM_GAP, 2 * source_length)
            is_clear = behind < behind[-1] - source_length
            stream, behind = stream[is_clear], behind[is_clear]
        return stream

    def _stream_behind(self, front: int, ship: _Ship) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """Returns the pixels of a ship's lane up to a gap or to something wider, and how far behind it each is."""
        (dx, dy), length = ship.heading, math.hypot(*ship.heading)
        across, down = self._columns - self._columns[front], self._rows - self._rows[front]
        behind, aside = -(across * dx + down * dy) / length, np.abs(across * dy - down * dx) / length
        half_width = 1.5 + (ship.size >> self._viewport.shrink)
        near = np.flatnonzero(self._is_left & (behind >= -half_width) & (aside <= half_width + STREAM_GAP))
        near = near[behind[near].argsort(kind="stable")]
        is_beside = aside[near] > half_width
        ends = (behind[near] > 0) & (is_beside | (np.diff(behind[near], prepend=0) > STREAM_GAP))
        stream = near[~np.logical_or.accumulate(ends) & ~is_beside]
        return stream, behind[stream]

    def _ship_at(self, pixel: int, towards: Cell) -> _Ship | None:
        if self._stays[pixel]:
            return None
        if (pixel, towards) not in self._samples:
            square = square_of(self._viewport, self._columns[pixel], self._rows[pixel])
            self._samples[pixel, towards] = self._sampler.ship_in(square, towards)
            self._note_staying()
        return self._samples[pixel, towards]

    def _note_staying(self) -> None:
        seen, staying = self._viewport, self._sampler.staying
        for x, y in staying[self._known_staying :]:
            if seen.area.contains(x, y):
                self._stays |= (self._columns == x - seen.x >> seen.shrink) & (self._rows == y - seen.y >> seen.shrink)
        self._known_staying = len(staying)
