"""The cycle of one periodic object."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce
from itertools import chain, pairwise

from engine.geometry import Rect
from engine.objects import apgcode
from engine.objects.cells import Cells, key_of, place_of
from engine.objects.identity import Kind
from engine.objects.sparse_rule import SparseRule
from engine.symmetry import IDENTITY, Symmetry, turned
from engine.system.lazy import lazy_property
from engine.system.work import Work

MAX_CODE_AREA = 1 << 24  # bounding box times period: past it, a code is too long to be of use to anyone
MOST_SORTED_CELLS = 20_000  # summed over the phases
Velocity = tuple[Fraction, Fraction]


@dataclass(frozen=True, eq=False)
class Orbit:
    """`start`, at `generation`, is back after `period` generations and no sooner, moved by `displacement`."""

    sparse: SparseRule
    start: Cells
    generation: int
    period: int
    displacement: tuple[int, int]
    work: Work  # that found it, since the facts below take a whole period to work out

    @property
    def kind(self) -> str:
        return Kind.of(self.seen_period, self.displacement)

    @lazy_property
    def seen_period(self) -> int:
        """Gives the period, or 1 for cells that neither of a rule's two steps changes."""
        is_still = self.sparse.may_be_still(self.period, self.displacement) and self.phases[1] == self.start
        return 1 if is_still else self.period

    @lazy_property
    def sort(self) -> Hashable:
        """Gives what is equal for the same object in any place, phase and orientation, even where it has no apgcode."""
        is_told_by_code = self.code.startswith("x") and self.sparse.rule.transition.symmetries != (IDENTITY,)
        if is_told_by_code or len(self.start) * self.period > MOST_SORTED_CELLS:
            return self.code, tuple(sorted(map(abs, self.displacement)))
        phases = enumerate(self.walk(self.period - 1), self.generation)
        return min(self.sparse.likeness(image, time) for time, cells in phases for image in self.sparse.images(cells))

    @lazy_property
    def velocity(self) -> Velocity:
        return velocity_of(self.period, self.displacement)

    @lazy_property
    def phases(self) -> list[Cells]:
        return list(self.walk(self.period - 1))

    def after(self, generations: int) -> Cells:
        """Returns the cells some generations later, or earlier. They must stay near the origin."""
        laps, phase = divmod(generations, self.period)
        return self.phases[phase].moved(laps * key_of(*self.displacement))

    @lazy_property
    def envelope(self) -> Rect:
        """Gives a box that holds every phase, if it travels at the object's own velocity."""
        return envelope_of(self.walk(self.period - 1), self.period, self.displacement)

    @lazy_property
    def heat(self) -> float:
        """Gives the number of cells that change in a generation, on average."""
        steps = pairwise(self.walk(self.period))
        return sum(len((before - after) | (after - before)) for before, after in steps) / self.period

    @lazy_property
    def code(self) -> str:
        """Gives its apgcode, such as "xq4_153". One that cannot be spelt is "ov_" and its prefix, as in Catagolue."""
        prefix = {Kind.STILL_LIFE: f"s{len(self.start)}", Kind.OSCILLATOR: f"p{self.period}"}.get(self.kind)
        prefix = prefix or f"q{self.period}"
        box, has_plain_grid = self.start.bounds, self.sparse.is_uniform and not self.sparse.rule.topology.bounded
        if not has_plain_grid or box.width * box.height * self.period > MAX_CODE_AREA:
            return f"ov_{prefix}"
        phases = enumerate(self.walk(self.period - 1), self.generation)
        in_step = (cells for generation, cells in phases if generation % self.sparse.beat == 0)
        return f"x{prefix}_{apgcode.canonical(in_step, self.sparse.rule.transition)}"

    def walk(self, generations: int) -> Iterator[Cells]:
        """Yields the start, and so many of the phases after it."""
        return chain([self.start], self.sparse.run(self.start, self.generation, generations, self.work))

    def turned(self, symmetry: Symmetry) -> Orbit:
        """Returns it turned about the origin by one of the rule's symmetries."""
        return replace(self, start=self.start.transformed(symmetry), displacement=turned(symmetry, *self.displacement))

    def other_orientations(self) -> Iterator[tuple[Symmetry, Orbit]]:
        """Yields each different object that turning or flipping this one gives."""
        shapes = {phase.shape for phase in self.phases}
        for symmetry in self.sparse.rule.transition.symmetries:
            orbit = self.turned(symmetry)
            if orbit.start.shape not in shapes:
                shapes.update(phase.shape for phase in orbit.phases)
                yield symmetry, orbit


def velocity_of(period: int, displacement: tuple[int, int]) -> Velocity:
    return Fraction(displacement[0], period), Fraction(displacement[1], period)


def envelope_of(phases: Iterator[Cells], period: int, displacement: tuple[int, int]) -> Rect:
    def carried_back(time: int, box: Rect) -> Rect:
        dx, dy = -time * displacement[0], -time * displacement[1]
        rounded_down = box.translated(dx // period, dy // period)
        return rounded_down.union(box.translated(-(-dx // period), -(-dy // period)))

    return reduce(Rect.union, (carried_back(time, cells.bounds) for time, cells in enumerate(phases)))


def find_orbit(sparse: SparseRule, start: Cells, generation: int, limit: int, effort: int, work: Work) -> Orbit | None:
    """Runs the cells until they are back, for at most `limit` generations and `effort` cells in all.

    On a bounded grid they must be back in the very same place, since what moves there will meet an edge.
    """
    shape, rule = start.shape, sparse.rule
    for period, cells in enumerate(sparse.run(start, generation, limit, work), 1):
        if len(cells) == len(start) and cells.shape == shape:
            move = place_of(cells.first - start.first)
            if rule.transition.is_unchanged_by(*move, period) and not (rule.topology.bounded and any(move)):
                return Orbit(sparse, start, generation, period, move, work)
        effort -= len(cells) * sparse.cost
        if effort < 0 or not cells:
            break
    return None
