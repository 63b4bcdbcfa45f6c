"""Recognises guns and puffers.

The scene is split into an engine, which comes back every period together with the same products, and bystanders.
That is then tested by running the scene until the products have left the engine and every two paths have crossed.
"""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, combinations, islice
from math import ceil, inf, lcm

from engine.geometry import Rect
from engine.objects.body import Body
from engine.objects.cells import Cells, Clump, key_of, place_of
from engine.objects.identity import Identity, Kind
from engine.objects.meetings import common_period
from engine.objects.orbit import Velocity, envelope_of, velocity_of
from engine.objects.sparse_rule import SparseRule
from engine.objects.splitting import Split, split
from engine.state import State
from engine.steppers.factory import advance
from engine.system.work import Work

MAX_CANDIDATES = 24
MAX_WATCH = 1 << 17  # generations
MAX_PRODUCTS = 20_000
SPLIT_EFFORT = 50_000
EARLY_STARTS = (0, 67, 257)
EARLY_WINDOW = 512

Path = tuple[Rect, Velocity]  # a box and its velocity, both as seen from the engine


@dataclass(frozen=True)
class Growth:
    """A gun or a puffer. `cells` is the whole scene at `generation`, well into its cycle.

    A gun is known by its `firing_period`, which is shorter than `period` if, say, one of its parts flips at each shot.
    """

    sparse: SparseRule
    period: int
    firing_period: int
    displacement: tuple[int, int]
    cells: Cells
    generation: int

    @property
    def kind(self) -> str:
        return Kind.PUFFER if any(self.displacement) else Kind.GUN

    def identity(self, name: str | None, generations: int | None = None) -> Identity:
        whole = self.period if self.period != self.firing_period else None
        return Identity(
            self.kind,
            self.firing_period,
            self.displacement,
            name=name,
            generations=generations,
            full_period=whole,
            growth=1,
        )

    def as_at(self, generation: int, work: Work) -> Cells:
        """The scene, with its engine in the phase and the place that the cycle gives it at another generation."""
        laps, phase = divmod(generation - self.generation, self.period)
        cells = self.sparse.advance(self.cells, self.generation, phase, work)
        return cells.moved(laps * key_of(*self.displacement))

    def engine_at(self, generation: int, work: Work) -> Cells:
        """`as_at`, without the objects that have come loose."""
        cells, velocity = self.as_at(generation, work), velocity_of(self.period, self.displacement)
        bodies = split(self.sparse, [Clump(cells)], generation, 0, work).bodies
        return cells - Cells.union(body.at() for body in bodies if body.orbit.velocity != velocity)


def find_early_growth(sparse: SparseRule, cells: Cells, generation: int, work: Work) -> Growth | None:
    """A quick search, for a small pattern that is a gun or a puffer already, give or take a few sparks."""
    elapsed = 0
    for start in EARLY_STARTS:
        cells, elapsed = sparse.advance(cells, generation + elapsed, start - elapsed, work), start
        if growth := find_growth(sparse, cells, generation + elapsed, EARLY_WINDOW, 10 * SPLIT_EFFORT, work):
            return growth
    return None


def find_growth(
    sparse: SparseRule, cells: Cells, generation: int, window: int, effort: int, work: Work
) -> Growth | None:
    """Watches for the active cells to come back, for at most `window` generations and `effort` cells in all."""
    scene = split(sparse, [Clump(cells)], generation, SPLIT_EFFORT, work)
    # Between its shots, a slow gun may be nothing but oscillators.
    at_rest = (body.at() for body in scene.bodies if not any(body.orbit.displacement))
    active, candidates = _active_cells(scene) or Cells.union(at_rest), 0
    for period, later in enumerate(sparse.run(cells, generation, window, work), 1):
        effort -= len(later)
        if effort < 0 or not active or not later or candidates >= MAX_CANDIDATES:
            break
        moves = (place_of(offset) for offset in later.offsets_of(active)) if period % sparse.beat == 0 else ()
        for displacement in islice((move for move in moves if max(map(abs, move)) <= period), MAX_CANDIDATES):
            candidates += 1
            claim = _Claim(sparse, generation, period, displacement, work)
            if growth := claim.prove(cells, scene, later):
                return _shortest(growth, work) if candidates > 1 else growth
            if claim.is_hopeless:
                return None
    return None


def _shortest(growth: Growth, work: Work) -> Growth:
    """The true period may divide this one, and have failed only because its first product had not yet come loose."""
    sparse, cells, generation, (dx, dy) = growth.sparse, growth.cells, growth.generation, growth.displacement
    scene = split(sparse, [Clump(cells)], generation, SPLIT_EFFORT, work)
    for period, later in enumerate(sparse.run(cells, generation, growth.period // 2, work), 1):
        parts, rest = divmod(growth.period, period)
        if not (rest or dx % parts or dy % parts or period % sparse.beat):
            claim = _Claim(sparse, generation, period, (dx // parts, dy // parts), work)
            if shorter := claim.prove(cells, scene, later):
                return shorter
    return growth


def _active_cells(scene: Split) -> Cells:
    return Cells.union(area.cells for area in scene.active)


@dataclass
class _Claim:
    """That the scene at `generation` is an engine with this period and displacement, and some bystanders."""

    sparse: SparseRule
    generation: int
    period: int
    displacement: tuple[int, int]
    work: Work
    is_hopeless: bool = False  # it failed for what lies far ahead, so a multiple of its period would fail too

    def prove(self, cells: Cells, scene: Split, later: Cells) -> Growth | None:
        offset = key_of(*self.displacement)
        bystanders, made = self._sort_out(scene.bodies, later)
        if not made.holds(_active_cells(scene).moved(offset)):
            return None
        engine = cells - Cells.union(body.at() for body in bystanders)
        products = self._products(made, made - engine.moved(offset))
        if not products:
            return None
        laps = ceil(self._clearing_time(engine, products, bystanders) / self.period) + 2
        if laps * self.period > MAX_WATCH or laps * len(products) > MAX_PRODUCTS:
            self.is_hopeless = True
            return None
        state = State(Clump(cells).to_pattern(), self.sparse.rule, self.generation)
        for lap in sorted({1, 2, ceil(laps / 4), laps}):
            remaining = self.generation + lap * self.period - state.generation
            state = advance(state, remaining, self.work)
            cells = self._expected(engine, products, bystanders, lap)
            if self.sparse.essential(state.pattern) != Clump(cells).to_pattern():
                self.is_hopeless = lap > 2
                return None
        firing_period = self.period if any(self.displacement) else self._firing_period(products)
        return Growth(self.sparse, self.period, firing_period, self.displacement, cells, state.generation)

    def _firing_period(self, products: list[Body]) -> int:
        """The shortest time after which a gun's streams look the same."""
        streams = {body.at(lap * self.period).keys.tobytes() for body in products for lap in range(-2, 3)}
        divisors = (period for period in range(1, self.period + 1) if self.period % period == 0)
        return next(time for time in divisors if all(b.at(time).keys.tobytes() in streams for b in products))

    def _products(self, made: Cells, surplus: Cells) -> list[Body]:
        """The surplus as objects, if it is nothing else, and if they have all come loose from the engine."""
        groups, is_new = made.groups(), surplus.holds_each(made)
        if not set(groups[is_new].tolist()).isdisjoint(groups[~is_new].tolist()):
            return []
        found = split(self.sparse, [Clump(surplus)], self.generation, 10 * SPLIT_EFFORT, self.work)
        return found.bodies if not found.active and all(any(self._path(body)[1]) for body in found.bodies) else []

    def _sort_out(self, bodies: list[Body], later: Cells) -> tuple[list[Body], Cells]:
        """The bodies that do not come back with the engine, and what is there a period later without them."""
        offset, bystanders = key_of(*self.displacement), list[Body]()
        while True:
            self.work.check()
            returns = [later.holds(body.at().moved(offset)) for body in bodies]
            strays = [body for body, is_back in zip(bodies, returns, strict=True) if not is_back]
            if not strays:
                return bystanders, later
            bodies = [body for body, is_back in zip(bodies, returns, strict=True) if is_back]
            bystanders += strays
            later -= Cells.union(body.at(self.period) for body in strays)

    def _expected(self, engine: Cells, products: list[Body], bystanders: list[Body], laps: int) -> Cells:
        offset, period = key_of(*self.displacement), self.period
        made = (body.at((laps - 1 - n) * period).moved(n * offset) for n in range(laps) for body in products)
        others = (body.at(laps * period) for body in bystanders)
        return Cells.union([engine.moved(laps * offset), *made, *others])

    def _path(self, body: Body, laps: int = 0) -> Path:
        (vx, vy), (own_x, own_y) = body.orbit.velocity, velocity_of(self.period, self.displacement)
        x, y = body.x - laps * self.displacement[0], body.y - laps * self.displacement[1]
        return body.orbit.envelope.translated(x, y).grown(self.sparse.touch_distance), (vx - own_x, vy - own_y)

    def _clearing_time(self, engine: Cells, products: list[Body], bystanders: list[Body]) -> float:
        """How long to watch before nothing new can meet. Seen from the engine, each stream of products is a ray."""
        phases = chain([engine], self.sparse.run(engine, self.generation, self.period - 1, self.work))
        home = envelope_of((cells for cells in phases if cells), self.period, self.displacement)
        paths = [self._path(body, 1) for body in products] + [self._path(body) for body in bystanders]
        periods = {body.orbit.period for body in products + bystanders}
        time = max(float(common_period(periods)), *(lcm(self.period, period) for period in periods))
        for path in paths:
            time = max(time, _parting_time(path, home))
        for first, second in combinations(paths, 2):
            if first[1] != second[1]:
                self.work.check()
                time = max(time, _crossing_time(first, second))
        return time


def _parting_time(path: Path, place: Rect) -> float:
    """When a moving box has passed a fixed one for good, or 0 if it never comes to it."""
    (box, (vx, vy)), arrival, departure = path, 0.0, inf
    for speed, least, most in (
        (vx, place.x - box.right, place.right - box.x),
        (vy, place.y - box.bottom, place.bottom - box.y),
    ):
        if speed:
            times = float(least / speed), float(most / speed)
            arrival, departure = max(arrival, min(times)), min(departure, max(times))
        elif not least <= 0 <= most:
            return 0
    return departure if arrival <= departure < inf else 0


def _crossing_time(first: Path, second: Path) -> float:
    """When the heads of two rays with different velocities are both past where they cross, or 0 if they never do."""
    (a, u), (b, w) = first, second
    if not any(u) or not any(w):
        return _parting_time(first, b) if any(u) else _parting_time(second, a)
    gaps = [
        (Fraction(x), Fraction(y)) for x in (b.x - a.right, b.right - a.x) for y in (b.y - a.bottom, b.bottom - a.y)
    ]

    def cross(one: Velocity, other: Velocity) -> Fraction:
        return one[0] * other[1] - one[1] * other[0]

    if turn := cross(u, w):
        times = [max(cross(gap, other) / turn for gap in gaps) for other in (w, u)]
        return float(max(times)) if min(times) >= 0 else 0
    sides = [cross(gap, u) for gap in gaps]
    if min(sides) > 0 or max(sides) < 0:
        return 0
    # In one lane, every later meeting is like one of the first few.
    overtaking = _parting_time((a, (u[0] - w[0], u[1] - w[1])), b)
    return 4 * max(overtaking, _parting_time(first, b), _parting_time(second, a))
