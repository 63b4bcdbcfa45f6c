"""Teaches the field each clump that it meets, by the careful split. It is only a memo: no result depends on it."""

import mmap
from collections.abc import Iterator
from math import ceil
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Rect
from engine.native.pointers import address_of
from engine.objects.body import Body
from engine.objects.cells import Cells, Clump, partition, place_of
from engine.objects.field.clumps import claim_slot
from engine.objects.field.layout import FINE, ROUND, SHAPE_SLOTS, KnownShape
from engine.objects.kernels import Integers
from engine.objects.orbit import Orbit, find_orbit
from engine.objects.sparse_rule import SparseRule
from engine.objects.splitting import CENSUS_EFFORT, split
from engine.symmetry import IDENTITY, Symmetry
from engine.system.work import Work

MOST_SHAPES = SHAPE_SLOTS // 2
MOST_CODES = 1 << 15
MOST_KEPT_BYTES = 16 << 20
BYTES_A_SHAPE = 400
SHIP_EFFORT = 50_000
LONGEST_LEARNT_PERIOD = 128  # one with a longer period is left to the careful path


class _Contents(NamedTuple):
    """A KnownShape is these bodies at a time, turned, and then seen from its anchor."""

    bodies: tuple[Body, ...]
    time: int
    symmetry: Symmetry
    anchor: int


class ShapeTable:
    """Owns the KnownShapes, and numbers the apgcodes in them."""

    def __init__(self, sparse: SparseRule, work: Work) -> None:
        self._sparse, self._work = sparse, work
        self._most_kept_bytes = min(work.resources.memory // 4, MOST_KEPT_BYTES)
        self.shapes = sparse_table(SHAPE_SLOTS, KnownShape.LAYOUT)
        self.codes: dict[str, int] = {}
        self._numbers: dict[bytes, int] = {}  # the same numbers, by the shape of an object
        self._orbits: dict[Cells, Orbit] = {}  # by their starts, so that equal objects share one
        self._contents: dict[int, _Contents] = {}  # by the address of a KnownShape
        self._bodies: dict[int, list[Body]] = {}  # likewise, for those that have been asked about
        self._kept: list[Integers] = []  # what the KnownShapes point to
        self._kept_bytes = 0

    @property
    def is_nearly_full(self) -> bool:
        """Says whether it must learn no more."""
        has_many = len(self._contents) > MOST_SHAPES or len(self.codes) > MOST_CODES // 2
        return has_many or self._kept_bytes > self._most_kept_bytes

    def learn_ash(self, cells: Cells) -> bool:
        """Learns a clump in each orientation. Returns False if it is not all objects."""
        bodies = self._bodies_in(cells)
        for symmetry, turned in self._orientations(cells) if bodies else ():
            self._add(turned, bodies, 0, symmetry)
        return bool(bodies)

    def learn_ship(self, cells: Cells) -> bool:
        """Learns a clump in each phase. Returns False if it is no ship, and remembers that too."""
        orbit = find_orbit(self._sparse, cells, 0, LONGEST_LEARNT_PERIOD, SHIP_EFFORT, self._work)
        bodies = self._bodies_in(cells) if orbit and any(orbit.displacement) else ()
        if not orbit or not bodies:
            self._add(cells, ())
            return False
        shapes = [self._add(phase, bodies, time) for time, phase in enumerate(orbit.phases)]
        boxes = [phase.bounds for phase in orbit.phases]
        for time, shape in enumerate(shapes):
            self._describe_flight(shape, orbit, boxes, time)
            for move, later in ((shape.in_a_generation, time + 1), (shape.in_a_round, time + ROUND)):
                move.shape = address_of(shapes[later % orbit.period])
                move.x, move.y = place_of(orbit.after(later).first - orbit.phases[time].first)
        return True

    def bodies_of(self, shape_address: int) -> list[Body]:
        """Returns the objects of a KnownShape, with its anchor at the origin."""
        if shape_address not in self._bodies:
            bodies, time, symmetry, anchor = self._contents[shape_address]
            turned = (self._shared(body.turned(symmetry)).delayed(-time) for body in bodies)
            self._bodies[shape_address] = [body.moved(*place_of(-anchor)) for body in turned]
        return self._bodies[shape_address]

    def _bodies_in(self, cells: Cells) -> tuple[Body, ...]:
        """Returns the objects that the cells are, or none if some of them are active."""
        scene = split(self._sparse, [Clump(cells)], 0, CENSUS_EFFORT, self._work)
        bodies = () if scene.active else tuple(map(self._shared, scene.bodies))
        for orbit in (body.orbit for body in bodies if body.orbit.start.shape not in self._numbers):
            self._number(orbit)
        return bodies

    def _number(self, orbit: Orbit) -> None:
        """Finds the number of an object's apgcode. To spell one of a long period is slow, so it is done once."""
        shapes = (cells.shape for _, cells in self._orientations(orbit.start))
        number = next((self._numbers[shape] for shape in shapes if shape in self._numbers), None)
        is_new = number is None
        number = self.codes.setdefault(orbit.code, len(self.codes)) if number is None else number
        for phase in orbit.phases if is_new else [orbit.start]:
            self._numbers[phase.shape] = number
            self._kept_bytes += 2 * len(phase.shape)
        if is_new:
            self._learn_if_plain(orbit)

    def _shared(self, body: Body) -> Body:
        return body._replace(orbit=self._orbits.setdefault(body.orbit.start, body.orbit))

    def _learn_if_plain(self, orbit: Orbit) -> None:
        """Learns an object in all its forms, unless the split might join it to a neighbour that it never touches.

        That can happen only where its own parts affect each other outside its outline, as an aircraft carrier's do.
        """
        if orbit.period > 2 or any(orbit.displacement):
            return
        outline = Cells.union(orbit.phases)
        parts = [[phase[part] for part in partition(self._sparse.touching_groups(phase))] for phase in orbit.phases]
        parts_stay_within = all(outline.holds(self._sparse.step(part, 0)) for each in parts for part in each)
        if parts_stay_within and min(map(len, parts)) == 1:
            for time, phase in enumerate(orbit.phases):
                for symmetry, cells in self._orientations(phase):
                    self._add(cells, (Body(orbit),), time, symmetry).plain_size = len(outline)

    def _orientations(self, cells: Cells) -> Iterator[tuple[Symmetry, Cells]]:
        turned = ((symmetry, cells.transformed(symmetry)) for symmetry in self._sparse.rule.transition.symmetries)
        return iter({each.shape: (symmetry, each) for symmetry, each in turned}.values())

    def _add(self, cells: Cells, bodies: tuple[Body, ...], time: int = 0, symmetry: Symmetry = IDENTITY) -> Any:
        address = claim_slot(address_of(self.shapes), address_of(cells.keys), len(cells))
        shape = KnownShape.LAYOUT.from_address(address)
        shape.objects = self._keep(np.array([self._numbers[body.orbit.start.shape] for body in bodies], np.int64))
        shape.object_count, self._contents[address] = len(bodies), _Contents(bodies, time, symmetry, cells.first)
        self._kept_bytes += BYTES_A_SHAPE
        return shape

    def _describe_flight(self, shape: Any, orbit: Orbit, boxes: list[Rect], time: int) -> None:
        cells = orbit.phases[time]
        shape.is_ship, shape.period, (shape.dx, shape.dy) = True, orbit.period, orbit.displacement
        shape.stride = ceil(ROUND * max(map(abs, orbit.velocity)))
        shape.cells, shape.population = self._keep(cells.keys - cells.first), len(cells)
        (x, y), envelope = place_of(cells.first), shape.envelope
        envelope.left, envelope.right = _fine_span([(box.x, box.right - 1) for box in boxes], shape.dx, time, x)
        envelope.top, envelope.bottom = _fine_span([(box.y, box.bottom - 1) for box in boxes], shape.dy, time, y)

    def _keep(self, numbers: Integers) -> int:
        self._kept.append(numbers)
        self._kept_bytes += numbers.nbytes
        return address_of(numbers)


def sparse_table(rows: int, layout: Any) -> NDArray[Any]:
    """Returns zeroed rows, which take memory only where they are written. numpy's huge pages take it all at once."""
    row = np.dtype(layout)
    return np.frombuffer(mmap.mmap(-1, rows * row.itemsize, access=mmap.ACCESS_COPY), row)


def _fine_span(spans: list[tuple[int, int]], displacement: int, now: int, anchor: int) -> tuple[int, int]:
    """Returns what holds the span of each phase of a ship along one axis, once that is carried to where it is now."""
    period = len(spans)
    places = [(end - anchor) * period + (now - then) * displacement for then, span in enumerate(spans) for end in span]
    return min(places) * FINE // period, -(-max(places) * FINE // period)
