"""The streams of signals in an area: those that are there, those that a run will bring, and those that parts would."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.building.harm import Ledger
from engine.building.parts import Component
from engine.building.plane import FARTHEST, listed, plane_of
from engine.building.recognising import PULSE_REACH, wiring_of
from engine.building.signals import Signal, track_of
from engine.building.stages import Outlet
from engine.building.trial import Trial
from engine.building.wiring import Wiring
from engine.errors import PatternError
from engine.geometry import Cell, Rect, between, dot
from engine.objects.body import Body, bodies_through, cells_of
from engine.objects.cells import NO_CELLS, Cells, Clump, place_of
from engine.objects.orbit import Orbit
from engine.objects.sparse_rule import SparseRule
from engine.objects.splitting import split
from engine.objects.tracing import SHIP_LOOK
from engine.state import State
from engine.system.work import Work

HORIZON = 2048  # generations
STRIDE = 32  # between two looks
FOREVER = 1 << 40
MOST_CELLS = 300_000  # that are run
MOST_CELLS_NEAR = 20_000
EFFORT = 200_000  # cells, summed over the looks
LOOK_EFFORT = 150_000  # cells, summed over the generations of one look
EDGE = 8  # cells; what lies nearer to the area's edge may be a piece of something else


class Passage(NamedTuple):
    """One signal, and the first and the last time at which it is known to be under way."""

    signal: Signal
    first: int
    last: int


class Stream(NamedTuple):
    """The signals on one path, foremost first. If none comes yet, its one passage is what its `source` would give."""

    passages: tuple[Passage, ...]
    source: Outlet | None = None
    is_dry: bool = False

    @property
    def leader(self) -> Signal:
        return self.passages[0].signal


@dataclass(frozen=True, eq=False)
class Streams:
    """Places count from `origin`, and times from `state`. The `wiring` is that of the `region`.

    `loose_ends` are the outlets whose pulses nothing takes, and which a trial must take away.
    """

    state: State
    origin: Cell
    region: Rect
    wiring: Wiring
    loose_ends: tuple[Outlet, ...]
    streams: tuple[Stream, ...] = ()
    stretches: tuple[tuple[Cell, Cell], ...] = ()  # on the grid, the two ends of each stream of ships

    @property
    def ships(self) -> list[Body]:
        """Gives the foremost of each stream of ships."""
        return [stream.leader for stream in self.streams if isinstance(stream.leader, Body)]

    def on_grid(self, place: Cell) -> Cell:
        return self.origin[0] + place[0], self.origin[1] + place[1]


def circuit_in(state: State, area: Rect, work: Work, others: Sequence[Component] = ()) -> Streams:
    """Returns the wiring of a small pattern, or else of this area of it, without looking for its streams."""
    sparse, origin = plane_of(state.rule), area.middle
    if state.pattern.population > MOST_CELLS and not state.rule.topology.bounded:
        # What the cut sets off would have to fly faster than c/2 to come into the area in time.
        state = replace(state, pattern=state.pattern.cropped(area.grown(HORIZON // 2)))
    whole = sparse.essential(state.pattern)
    if whole.cropped(area).population > MOST_CELLS_NEAR or whole.population > MOST_CELLS:
        raise PatternError("there are too many cells nearby to follow their ships")
    wide = area.grown(FARTHEST // 4)
    region = wide if whole.cropped(wide).population <= MOST_CELLS_NEAR else area
    cells = listed(whole.cropped(region), origin)
    wiring = wiring_of(sparse, cells, state.generation, others, work)
    circuit = Streams(state, origin, region.translated(-origin[0], -origin[1]), wiring, ())
    return replace(circuit, loose_ends=_loose_ends(circuit, work))


def streams_in(state: State, area: Rect, work: Work, others: Sequence[Component] = ()) -> Streams:
    """`others` are parts to know by their cells, besides the library's."""
    circuit = circuit_in(state, area, work, others)
    origin, effort = circuit.origin, EFFORT
    area = area.translated(-origin[0], -origin[1])
    log = _Log(plane_of(state.rule), area.grown(-EDGE), work)
    with closing(Trial(circuit.state, origin, circuit.loose_ends, work)) as trial:
        for time in range(0, HORIZON + 1, STRIDE):
            trial.run_to(time)
            log.look(cells := trial.cells_in(area), state.generation, time)
            if (effort := effort - len(cells)) < 0:
                break
    seen = [Stream(passages) for passages in log.lanes()]
    streams = (*seen, *_foreseen(circuit.wiring, seen, trial.starts))
    stretches = (_stretch(stream.passages, area) for stream in streams if isinstance(stream.leader, Body))
    on_grid = tuple((circuit.on_grid(start), circuit.on_grid(end)) for start, end in filter(None, stretches))
    return replace(circuit, streams=streams, stretches=on_grid)


def _loose_ends(circuit: Streams, work: Work) -> tuple[Outlet, ...]:
    """Returns the open outlets of pulses. One with unknown cells beside it is open only if a run does harm there."""
    wiring = circuit.wiring
    outlets = [outlet for outlet in wiring.open_outlets if outlet.output.is_pulse]
    unknown = wiring.fixtures - Cells.union(stage.envelope for stage in wiring.stages if stage.outlets)
    nearby = {outlet: Rect(*outlet.place, 1, 1).grown(PULSE_REACH) for outlet in outlets}
    doubtful = [outlet for outlet in outlets if unknown.within(nearby[outlet])]
    amiss = NO_CELLS
    if doubtful:
        with closing(Trial(circuit.state, circuit.origin, (), work)) as trial:
            amiss = Ledger(trial, wiring.resting.bounds, wiring.fixtures, wiring.resting).watch_until(HORIZON)
    return tuple(outlet for outlet in outlets if outlet not in doubtful or amiss.within(nearby[outlet]))


def _foreseen(wiring: Wiring, seen: list[Stream], taken: dict[Outlet, list[int]]) -> Iterator[Stream]:
    """Yields the streams that a run did not show: those of pulses, and those that come too late or not at all."""
    paths = {track_of(stream.leader).path for stream in seen}
    starts, rhythms = wiring.starts(stream.leader for stream in seen), wiring.rhythms()
    for outlet in (outlet for stage in wiring.stages for outlet in stage.main_outlets):
        link, stage = wiring.link_from(outlet), outlet.stage
        if outlet.track.path not in paths and not (link and outlet.output.is_pulse):
            paths.add(outlet.track.path)
            times = taken.get(outlet) or [starts.get(stage, rhythms[stage])]
            last = link.later + link.stage.inlet.meets_at if link else FOREVER
            passages = (Passage(outlet.signal.delayed(time), time + outlet.output.born, time + last) for time in times)
            yield Stream(tuple(passages), outlet, is_dry=outlet not in taken and stage not in starts)
    for signal in wiring.signals:
        track = track_of(signal)
        if track.path not in paths and not wiring.entered_by(track, 0):
            paths.add(track.path)
            yield Stream((Passage(signal, 0, FOREVER),))


def _stretch(passages: tuple[Passage, ...], area: Rect) -> tuple[Cell, Cell] | None:
    """Returns a stream's two ends within reach of the area. They are in one phase, so the line runs along the path."""
    ship = passages[0].signal
    assert isinstance(ship, Body)
    path, move = ship._replace(lead=0), ship.orbit.displacement
    ages = [time + passage.signal.lead for passage in passages for time in (passage.first, passage.last)]
    x, y = path.at(0).bounds.middle
    abreast, reach = dot(between((x, y), area.middle), move) // dot(move, move), area.width // max(map(abs, move))
    first = max(min(ages) // path.orbit.period, abreast - reach)
    last = min(max(ages) // path.orbit.period + 1, abreast + reach)
    return (
        ((x + first * move[0], y + first * move[1]), (x + last * move[0], y + last * move[1])) if first < last else None
    )


class _Log:
    """The ships that have been seen within an area."""

    def __init__(self, sparse: SparseRule, area: Rect, work: Work) -> None:
        self._sparse, self._area, self._work = sparse, area, work
        self._seen: dict[Body, Passage] = {}
        self._flying: list[Body] = []
        self._orbits: list[Orbit] = []
        self._ships_among: dict[tuple[Cells, int], list[Body]] = {}  # without its ships, a scene often repeats

    def look(self, cells: Cells, generation: int, time: int) -> None:
        flying = [ship for ship in self._flying if cells.holds(ship.at(time))]
        rest, parity = key = cells - cells_of(flying, time), (generation + time) % self._sparse.beat
        if key not in self._ships_among:
            effort = min(SHIP_LOOK * len(rest), LOOK_EFFORT)
            self._ships_among[key] = split(self._sparse, [Clump(rest)], parity, effort, self._work).ships
        flying += [self._on_shared_orbit(ship, time) for ship in self._ships_among[key]]
        self._flying = [ship for ship in flying if self._area.contains(*place_of(ship.at(time).first))]
        for ship in self._flying:
            self._seen[ship] = self._seen.get(ship, Passage(ship, time, time))._replace(last=time)

    def lanes(self) -> Iterator[tuple[Passage, ...]]:
        """Yields the passages by lane. A ship that was only glimpsed is taken for a passing piece of some reaction."""
        paths: defaultdict[Body, list[Passage]] = defaultdict(list)
        for ship, passage in self._seen.items():
            paths[ship._replace(lead=0)].append(passage._replace(last=FOREVER) if ship in self._flying else passage)
        for path in paths.values():
            if any(each.last > each.first or not each.first for each in path):
                yield tuple(sorted(path, key=lambda each: -each.signal.lead))

    def _on_shared_orbit(self, ship: Body, time: int) -> Body:
        """Returns a ship that was seen at a time. All of one sort and heading share an orbit, to be comparable."""
        for known in self._orbits:
            if known.displacement == ship.orbit.displacement:
                for same in bodies_through(known, ship.at(), time):
                    return same
        self._orbits.append(ship.orbit)
        return ship.delayed(time).plainest()
