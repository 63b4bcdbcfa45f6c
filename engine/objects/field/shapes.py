"""Teaches the fast path each clump that it meets, by the careful census. It is only a memo: no result depends on it."""

import mmap
from collections.abc import Iterable
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Rect
from engine.native.pointers import address_of
from engine.objects.cells import Cells, Clump, place_of
from engine.objects.field.clumps import claim_slot
from engine.objects.field.layout import FINE, ROUND, SHAPE_SLOTS, KnownShape, ObjectCounter
from engine.objects.kernels import Integers
from engine.objects.orbit import Orbit, find_orbit
from engine.objects.sparse_rule import SparseRule, touching_groups
from engine.objects.splitting import CENSUS_EFFORT, LONGEST_LOOK, split
from engine.system.work import Work

MOST_SHAPES = SHAPE_SLOTS // 2
MOST_OBJECTS = 1 << 15
MOST_KEPT_BYTES = 16 << 20
SHIP_EFFORT = 50_000


class ShapeTable:
    """Owns the KnownShapes, and an ObjectCounter for each apgcode in them."""

    def __init__(self, sparse: SparseRule, most_kept_bytes: int = MOST_KEPT_BYTES) -> None:
        self._sparse, self._most_kept_bytes = sparse, min(most_kept_bytes, MOST_KEPT_BYTES)
        self.shapes = _sparse_table(SHAPE_SLOTS, KnownShape.LAYOUT)
        self.counters = _sparse_table(MOST_OBJECTS, ObjectCounter.LAYOUT)
        self.codes: dict[str, int] = {}  # to the index of its ObjectCounter
        self._spelt: dict[bytes, str] = {}  # the apgcodes of objects, by their cells
        self._shape_count = self._kept_bytes = 0
        self._kept: list[Integers] = []  # what the KnownShapes point to

    @property
    def is_nearly_full(self) -> bool:
        """If so, it must learn no more."""
        has_many = self._shape_count > MOST_SHAPES or len(self.codes) > MOST_OBJECTS // 2
        return has_many or self._kept_bytes > self._most_kept_bytes

    def learn_ash(self, cells: Cells, work: Work) -> bool:
        """Returns False if the census does not explain it."""
        codes = self._codes_in(cells, work)
        if codes:
            for turned in self._orientations(cells):
                self._add(turned, codes)
        return bool(codes)

    def learn_ship(self, cells: Cells, work: Work) -> bool:
        """Learns every phase. Returns False if it is no ship."""
        orbit = find_orbit(self._sparse, cells, 0, LONGEST_LOOK, SHIP_EFFORT, work)
        codes = self._codes_in(cells, work) if orbit and any(orbit.displacement) else None
        if not orbit or not codes:
            return False
        shapes = [self._add(phase, codes) for phase in orbit.phases]
        boxes = [phase.bounds for phase in orbit.phases]
        for generation, shape in enumerate(shapes):
            self._describe_flight(shape, orbit, boxes, generation)
            shape.successor = address_of(shapes[(generation + ROUND) % orbit.period])
        return True

    def take_counts(self) -> tuple[dict[str, int], dict[str, tuple[int, ...]]]:
        """The census and the samples since the last call."""
        codes, counters = list(self.codes), self.counters[: len(self.codes)]
        seen = np.flatnonzero(counters["count"])
        counts, kept, samples = (counters[name][seen].tolist() for name in ("count", "sample_count", "samples"))
        counters["count"] = counters["sample_count"] = 0
        codes = [codes[index] for index in seen]
        soups = (tuple(numbers[:length]) for numbers, length in zip(samples, kept, strict=True))
        return dict(zip(codes, counts, strict=True)), dict(zip(codes, soups, strict=True))

    def _codes_in(self, cells: Cells, work: Work) -> list[str] | None:
        scene = split(self._sparse, [Clump(cells)], 0, CENSUS_EFFORT, work)
        return None if scene.active else [self.code_of(body.orbit) for body in scene.bodies]

    def code_of(self, orbit: Orbit) -> str:
        if orbit.start.shape not in self._spelt:
            self._learn_object(orbit)
        return self._spelt[orbit.start.shape]

    def _learn_object(self, orbit: Orbit) -> None:
        """Spelling is slow, so the code is kept for its other forms too. A plain one also becomes a KnownShape."""
        size = 0 if self.is_nearly_full else self._plain_size(orbit)
        for generation, phase in enumerate(orbit.phases):
            for cells in self._orientations(phase) if size or generation == 0 else [phase]:
                self._spelt[cells.shape] = orbit.code
                self._kept_bytes += len(cells.shape)
                if size:
                    self._add(cells, [orbit.code]).plain_size = size

    def _plain_size(self, orbit: Orbit) -> int:
        """Or 0, if the census might join it to a neighbour that it never touches.

        That can happen only where its own parts affect each other outside its outline, as an aircraft carrier's do.
        """
        if orbit.period > 2 or any(orbit.displacement):
            return 0
        outline = Cells.union(orbit.phases)
        groups = [touching_groups(phase, self._sparse.touch) for phase in orbit.phases]
        parts = (phase[of == group] for phase, of in zip(orbit.phases, groups, strict=True) for group in np.unique(of))
        is_ever_in_one_piece = any(not of.any() for of in groups)
        parts_stay_within = all(outline.holds(self._sparse.step(part, 0)) for part in parts)
        return len(outline) if is_ever_in_one_piece and parts_stay_within else 0

    def _orientations(self, cells: Cells) -> Iterable[Cells]:
        turned = map(cells.transformed, self._sparse.rule.transition.symmetries)
        return {each.shape: each for each in turned}.values()

    def _add(self, cells: Cells, codes: list[str]) -> Any:
        shape = KnownShape.LAYOUT.from_address(claim_slot(address_of(self.shapes), address_of(cells.keys), len(cells)))
        shape.objects = self._keep(np.array([self.codes.setdefault(code, len(self.codes)) for code in codes], np.int64))
        shape.object_count = len(codes)
        self._shape_count += 1
        return shape

    def _describe_flight(self, shape: Any, orbit: Orbit, boxes: list[Rect], generation: int) -> None:
        cells = orbit.phases[generation]
        shape.is_ship, shape.period, (shape.dx, shape.dy) = True, orbit.period, orbit.displacement
        shape.stride = ceil(ROUND * max(map(abs, orbit.velocity)))
        shape.cells, shape.population = self._keep(cells.keys - cells.first), len(cells)
        shape.successor_x, shape.successor_y = place_of(orbit.after(generation + ROUND).first - cells.first)
        (x, y), envelope = place_of(cells.first), shape.envelope
        envelope.left, envelope.right = _fine_span([(box.x, box.right - 1) for box in boxes], shape.dx, generation, x)
        envelope.top, envelope.bottom = _fine_span([(box.y, box.bottom - 1) for box in boxes], shape.dy, generation, y)

    def _keep(self, numbers: Integers) -> int:
        self._kept.append(numbers)
        self._kept_bytes += numbers.nbytes
        return address_of(numbers)


def _sparse_table(rows: int, layout: Any) -> NDArray[Any]:
    """Returns zeroed rows, which take memory only where they are written. numpy's huge pages take it all at once."""
    row = np.dtype(layout)
    return np.frombuffer(mmap.mmap(-1, rows * row.itemsize, access=mmap.ACCESS_COPY), row)


def _fine_span(spans: list[tuple[int, int]], displacement: int, now: int, anchor: int) -> tuple[int, int]:
    """Along one axis, what holds the span of each phase of a ship, once that is carried to where the ship is now."""
    period = len(spans)
    places = [(end - anchor) * period + (now - then) * displacement for then, span in enumerate(spans) for end in span]
    return min(places) * FINE // period, -(-max(places) * FINE // period)
