"""What circuits pass along: ships, and *pulses*, which are small reactions such as the Herschel that never repeat."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from engine.building.plane import LASTING_WORK, listed
from engine.formats import read_text
from engine.geometry import Cell
from engine.library.catalogue import built_in
from engine.objects.body import Body, cells_of
from engine.objects.cells import NO_CELLS, Cells, Clump, key_of, place_of
from engine.objects.sparse_rule import SparseRule
from engine.objects.splitting import split
from engine.symmetry import IDENTITY, Symmetry, composed, turned
from engine.system.work import Work

PULSE_NAMES = ("Herschel", "B-heptomino", "R-pentomino", "pi-heptomino", "century")  # as the library has them
OLDEST = 18  # generations for which a pulse is known again; at 20, a B-heptomino has become a Herschel
PARTING_AGE = 22  # at which a Herschel's first glider has come loose
MOST_CONVERGING = 3  # generations in which another spelling of a pulse becomes the usual one
MOST_SPELT_CELLS = 12


@dataclass(frozen=True, eq=False)
class PulseSort:
    """`ages` are what it is in each generation when it is left alone. From `parts_at` on they lack its first ship."""

    name: str
    ages: tuple[Cells, ...]
    parts_at: int | None


class Pulse(NamedTuple):
    """A pulse in a scene. At time 0 it is `lead` generations old, turned by `symmetry` and then moved by (x, y)."""

    sort: PulseSort
    symmetry: Symmetry = IDENTITY
    x: int = 0
    y: int = 0
    lead: int = 0

    def at(self, time: int = 0) -> Cells:
        """Returns its cells, or none at a time when it is not yet born or is too old to be known."""
        if not 0 <= (age := time + self.lead) < len(self.sort.ages):
            return NO_CELLS
        return self.sort.ages[age].transformed(self.symmetry).moved(key_of(self.x, self.y))

    @property
    def newborn(self) -> Cells:
        return self.at(-self.lead)

    def delayed(self, generations: int) -> Pulse:
        return self._replace(lead=self.lead - generations)

    def moved(self, dx: int, dy: int) -> Pulse:
        return self._replace(x=self.x + dx, y=self.y + dy)

    def turned(self, symmetry: Symmetry) -> Pulse:
        return Pulse(self.sort, composed(self.symmetry, symmetry), *turned(symmetry, self.x, self.y), self.lead)


Signal = Body | Pulse


class Track(NamedTuple):
    """Says where and when a signal goes. Signals that follow each other differ only in their `time`.

    At that time it has the `shape`, with its first cell at `place`. It comes back to that shape after `period`
    generations, moved by `move`. A pulse never does, and has 0 for both.
    """

    shape: bytes
    place: Cell
    move: Cell
    period: int
    time: int

    @property
    def path(self) -> Track:
        return self._replace(time=0)

    def is_like(self, other: Track) -> bool:
        """Returns whether the two are of one sort and face one way, so that a move would put them on one path."""
        return (self.shape, self.move) == (other.shape, other.move)


def track_of(signal: Signal) -> Track:
    if isinstance(signal, Pulse):
        cells = signal.newborn
        return Track(cells.shape, place_of(cells.first), (0, 0), 0, -signal.lead)
    orbit = signal.orbit
    beat = orbit.sparse.beat
    phase = min(range(orbit.generation % beat, orbit.period, beat), key=lambda phase: orbit.phases[phase].shape)
    usual = orbit.phases[phase]
    x, y = place_of(usual.first)
    _, x, y, lead = signal.moved(x, y).plainest()
    return Track(usual.shape, (x, y), orbit.displacement, orbit.period, phase - lead)


def pulses_among(sparse: SparseRule, cells: Cells) -> Iterator[Pulse]:
    """Yields each pulse that stands clear of all the other cells."""
    known = _known_shapes(sparse)
    for cluster in cells.clusters(sparse.touch_distance) if known else ():
        if pulse := known.get(cluster.shape):
            yield pulse.moved(*place_of(cluster.first))


def pulses_drawn_in(sparse: SparseRule, cells: Cells, work: Work) -> Iterator[tuple[Cells, Pulse]]:
    """Yields each few cells that, left alone, are a pulse or soon become one. They may lie close to other cells."""
    known = _known_shapes(sparse)
    clusters = dict.fromkeys([*cells.clusters(sparse.touch_distance), *cells.clusters(1)])
    for cluster in (each for each in clusters if known and len(each) <= MOST_SPELT_CELLS):
        for time, later in enumerate([cluster, *sparse.run(cluster, 0, MOST_CONVERGING, work)]):
            if later and (pulse := known.get(later.shape)):
                yield cluster, pulse.moved(*place_of(later.first)).delayed(time)
                break


@lru_cache(maxsize=4)
def _known_shapes(sparse: SparseRule) -> dict[bytes, Pulse]:
    """Returns the pulse that each shape is, with its first cell at the origin. Only rules like Life have any."""
    transition, known = sparse.rule.transition, dict[bytes, Pulse]()
    if transition.two_state_base is None or transition.reach != 1 or sparse.beat != 1:
        return known
    for name in PULSE_NAMES:
        sort = sort_of(name, sparse, LASTING_WORK)
        if sort is None:
            continue
        for age, symmetry in product(range(OLDEST + 1), transition.symmetries):
            pulse = Pulse(sort, symmetry, lead=age)
            x, y = place_of((cells := pulse.at()).first)
            known.setdefault(cells.shape, pulse.moved(-x, -y))
    return known


def sort_of(name: str, sparse: SparseRule, work: Work) -> PulseSort | None:
    """Returns None if the shape dies or repeats in this rule."""
    start = listed(read_text(built_in().named(name).text, work).state.pattern)
    *ages, last = start, *sparse.run(start, 0, PARTING_AGE, work)
    if not last or len({cells.shape for cells in ages}) < len(ages):
        return None
    ships = split(sparse, [Clump(last)], 0, 0, work).ships
    return PulseSort(name, (*ages, last - cells_of(ships)), PARTING_AGE if ships else None)
