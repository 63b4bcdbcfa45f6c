"""Turns, moves and times a part so that a stream's signals go into it, and its output into the next part."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, pairwise
from math import dist, hypot
from typing import NamedTuple

from engine.building.inlets import Inlet
from engine.building.joints import Joint, aims, joint_of, lanes_between
from engine.building.parts import Component
from engine.building.signals import Pulse, Signal, Track, track_of
from engine.building.stages import Outlet, Stage
from engine.building.streams import STRIDE, Stream, Streams
from engine.geometry import Cell, between, cross, dot, nearest
from engine.objects.body import Body
from engine.objects.cells import NO_CELLS, Cells, Clump, pattern_of
from engine.objects.courses import Course, heading_of
from engine.pattern import Pattern
from engine.symmetry import IDENTITY
from engine.system.work import Work

MOST_SHOWN = 12  # of the signals that will come in
CLEARING = 24  # generations that the last ship to come out is shown to have flown
PULSE_PULL = 2  # times the reach, since a pulse is a spot to aim at, and a stream a whole line
LEAST_LEG = 8  # cells between an output and the input that it snaps to
LONGEST_LEG = 256
SHOWN_LEG = 128  # laps of the ship
MOST_LANES_OFF = 4  # by which a part that does not snap may miss a stream, and still be meant for it


class Hold(NamedTuple):
    """A part is held with its origin at `offset` on the grid, and snaps from as far as `reach`.

    Keys have moved it by `nudged` of that offset, which takes it off the place where its output meets an input.
    """

    offset: Cell
    reach: float
    nudged: Cell = (0, 0)
    is_lifted: bool = False  # out of the scene, so that a signal of its own may be the circuit's only one


@dataclass(frozen=True, eq=False)
class Snap:
    """A part as the `stage` of a scene, into which signals are expected to start at `starts`.

    `cells` are what is to be placed, and `marker` is what is to be cleared for it.
    """

    stage: Stage
    streams: Streams
    cells: Cells
    starts: tuple[int, ...]
    joint: Joint | None
    in_the_way: tuple[Body, ...] = ()  # ships that are too far in already, and must be taken out
    past: tuple[Body, ...] = ()
    marker: Cells = NO_CELLS
    lanes_off: int = 0  # by which its input misses a stream

    @property
    def inlet(self) -> Inlet:
        return self.stage.inlet

    @property
    def offset(self) -> Cell:
        """Gives the place on the grid of the part's origin."""
        return self.streams.on_grid(self.stage.shift)

    @property
    def pattern(self) -> Pattern:
        return self.on_grid(self.cells)

    @property
    def cleared(self) -> Pattern:
        return self.ships(self.in_the_way) | self.on_grid(self.marker)

    @property
    def gaps(self) -> list[int]:
        return [later - earlier for earlier, later in pairwise(self.starts)]

    @property
    def pulses(self) -> Pattern:
        """Gives the pulses that come out, as they are born."""
        signals = (outlet.signal for outlet in self.stage.outlets)
        return self.on_grid(Cells.union(each.newborn for each in signals if isinstance(each, Pulse)))

    @property
    def courses(self) -> tuple[Course, ...]:
        """Gives the lanes on the grid of the ships that come out, from where they are born."""
        signals = (outlet.signal.delayed(-outlet.output.born) for outlet in self.stage.outlets)
        return tuple(each.course().translated(*self.streams.origin) for each in signals if isinstance(each, Body))

    def on_grid(self, cells: Cells) -> Pattern:
        return Clump(cells, *self.streams.origin).to_pattern()

    def ships(self, flights: Iterable[Body], generations: int = 0) -> Pattern:
        """Returns some of the stream's ships, now or later."""
        return pattern_of(flight.moved(*self.streams.origin).clump_at(generations) for flight in flights)

    def preview(self) -> tuple[int, Pattern]:
        """Returns the generations until the first few signals have been through, and the ships that are out by then."""
        inlet, starts = self.inlet, self.starts[:MOST_SHOWN] or (0,)
        ships = [output for output in inlet.leaving(starts) if not output.is_pulse]
        time = starts[-1] + max((output.born for output in inlet.outputs), default=inlet.settled_at) + CLEARING
        return time, self.on_grid(self.stage.in_scene(Cells.union(each.signal.at(time) for each in ships)))


def snap(part: Component, streams: Streams, hold: Hold, work: Work) -> Snap | None:
    """Snaps by its input to the nearest stream. Failing that, it snaps by its output to the nearest free input.

    It moves as little as it can, and is flipped only if no turn will do, so a flip chooses its other hand.
    """
    held = between(streams.origin, hold.offset)
    middle = _moved(part.machine.start.bounds.middle, held)
    offers = []
    for stream in streams.streams:
        track = track_of(stream.leader)
        for stage in _facing(part, stream.leader, work):
            mouth = _moved(stage.inlet.mouth, held)
            distance, from_middle = _distance(stream.leader, mouth), _distance(stream.leader, middle)
            if min(distance, from_middle) <= hold.reach:
                offers.append((stream, _laid_on(stage, stage.track, track, stage.mouth, mouth), distance))
    # A stream that is not near an input counts only if the part lies across it, and no other is.
    nearness = {id(stream): distance for stream, _, distance in sorted(offers, key=lambda offer: -offer[2])}
    offers.sort(key=lambda offer: (nearness[id(offer[0])], *_awkwardness(offer[1]), offer[2]))
    fed = (_fed(_closing(stage, streams, hold), streams, stream, hold) for stream, stage, _ in offers)
    return next(filter(None, chain(fed, _feeding(part, streams, held, hold.reach))), None)


def as_held(part: Component, streams: Streams, offset: Cell, work: Work) -> Snap | None:
    """Returns how a part fits just where it is, if a stream comes near its input or its output near another's."""
    held, cells = between(streams.origin, offset), part.machine.start | part.marker | part.signals
    found = []
    for stream in streams.streams:
        track = track_of(stream.leader)
        for stage in (replace(each, shift=held) for each in _facing(part, stream.leader, work)):
            lanes = lanes_between(stage.track, track) if track.period else 0
            is_near = abs(lanes) <= MOST_LANES_OFF and (lanes or stage.track.path == track.path)
            if stage.symmetry == IDENTITY and is_near and (starts := _arrivals(stage, stream)):
                joint = joint_of(stage, streams.wiring, None if lanes else starts[0])
                found.append(Snap(stage, streams, stage.in_scene(cells), starts, joint, lanes_off=abs(lanes)))
    for stage in (Stage(part, inlet, IDENTITY, held) for inlet in part.inlets):
        if joint := joint_of(stage, streams.wiring, None):
            found.append(Snap(stage, streams, stage.in_scene(cells), (), joint))
    return min(found, key=lambda each: (not each.starts, each.lanes_off), default=None)


def targets_for(inlet: Inlet, streams: Streams) -> tuple[list[Cell], list[tuple[Cell, Cell]]]:
    """Returns, on the grid, the pulses that an inlet takes, and the way into each free input that takes its output."""
    leaders = (stream.leader for stream in streams.streams)
    pulses = (each for each in leaders if isinstance(each, Pulse) and each.sort.name == inlet.identity.name)
    given = {output.identity.name for output in inlet.main_outputs}
    free = (stage for stage in streams.wiring.open_inlets if stage.outlets and stage.inlet.identity.name in given)
    ways = ((_slid(stage, stage.track.move, -SHOWN_LEG).mouth, stage.mouth) for stage in free)
    on_grid = streams.on_grid
    return [on_grid(each.newborn.bounds.middle) for each in pulses], [(on_grid(a), on_grid(b)) for a, b in ways]


def _facing(part: Component, signal: Signal, work: Work) -> list[Stage]:
    """Returns the part at the origin, in each turn and with each inlet by which it faces a signal."""
    inlets, track = part.inlets if isinstance(signal, Pulse) else part.inlets_for(signal.orbit, work), track_of(signal)
    return [stage for stage in _turns(part, inlets) if stage.track.is_like(track)]


@lru_cache(maxsize=8)
def _turns(part: Component, inlets: tuple[Inlet, ...]) -> list[Stage]:
    symmetries = part.machine.sparse.rule.transition.symmetries
    return [Stage(part, inlet, symmetry, (0, 0)) for inlet in inlets for symmetry in symmetries]


def _awkwardness(stage: Stage) -> tuple[bool, bool]:
    return cross(stage.symmetry[:2], stage.symmetry[2:]) < 0, stage.symmetry != IDENTITY


def _laid_on(stage: Stage, own: Track, track: Track, own_place: Cell, wanted: Cell) -> Stage:
    """Moves a stage so that a track of its own has another's path, with a place of its own near the wanted one."""
    shift = between(own.place, track.place)
    away = between(_moved(own_place, shift), wanted)
    laps = nearest(dot(away, track.move), dot(track.move, track.move)) if track.period else 0
    return _slid(replace(stage, shift=shift), track.move, laps)


def _slid(stage: Stage, move: Cell, laps: int) -> Stage:
    return replace(stage, shift=_moved(stage.shift, (laps * move[0], laps * move[1])))


def _closing(stage: Stage, streams: Streams, hold: Hold) -> Stage:
    """Slides a stage along its stream to where its output comes nearest to a free input, if that is within reach."""
    move = stage.track.move
    slides = []
    for joint in aims(stage, streams.wiring) if any(move) else ():
        if lanes_a_lap := _lanes_a_lap(joint, move):
            laps = nearest(joint.lanes * lanes_a_lap, lanes_a_lap**2)
            unnudged = laps + nearest(dot(hold.nudged, move), dot(move, move))
            if abs(unnudged) * max(map(abs, move)) <= hold.reach:
                slides.append((abs(joint.lanes - laps * lanes_a_lap), abs(laps), laps))
    return _slid(stage, move, min(slides)[-1] + dot(hold.nudged, heading_of(move))) if slides else stage


def _lanes_a_lap(joint: Joint, move: Cell) -> int:
    """Returns by how many lanes an output moves when its stage slides by a move. A pulse has no lanes."""
    return 0 if joint.outlet.output.is_pulse else int(cross(heading_of(joint.stage.track.move), move))


def _fed(stage: Stage, streams: Streams, stream: Stream, hold: Hold) -> Snap | None:
    """Times a stage for a stream. It returns None if no signal of the stream will get so far."""
    if not (starts := _arrivals(stage, stream)):
        return None
    start = 0 if stream.is_dry and hold.is_lifted and stage.part.signals else None
    stage = replace(stage, phase=0 if start == 0 else -starts[0])
    ships = (each.signal for each in stream.passages if isinstance(each.signal, Body) and each.first == 0)
    ages = {ship: -stage.start_of(track_of(ship)) for ship in ships if not stream.source}
    late = {ship: _is_in_the_way(stage.inlet, age) for ship, age in ages.items() if age >= stage.inlet.meets_at}
    in_the_way, past = (tuple(ship for ship in late if late[ship] is wanted) for wanted in (True, False))
    cells = stage.machine_at() | (stage.in_scene(stage.part.signals) if start == 0 else NO_CELLS)
    joint = joint_of(stage, streams.wiring, -stage.phase)
    expected = () if stream.is_dry else starts
    return Snap(stage, streams, cells, expected, joint, in_the_way, past, _marker_of(stream.source, streams))


def _arrivals(stage: Stage, stream: Stream) -> tuple[int, ...]:
    """Returns the starts of the stream's signals that get as far as the stage."""
    starts = []
    for signal, first, last in stream.passages:
        start = stage.start_of(track_of(signal))
        arrival = start + stage.inlet.meets_at
        is_coming = (arrival > 0 or stream.source is not None) and first - STRIDE <= arrival <= last + STRIDE
        starts += [start] if is_coming or stage.inlet.takes_pulses else []
    return tuple(starts)


def _marker_of(source: Outlet | None, streams: Streams) -> Cells:
    """Returns the dying cells that show where the part before gives its pulse, if they are still there."""
    marker = source.stage.in_scene(source.stage.part.marker) if source and source.output.is_pulse else NO_CELLS
    is_pulse = any(signal.at(0).holds(marker) for signal in streams.wiring.signals)
    return NO_CELLS if is_pulse else marker & streams.wiring.cells


def _feeding(part: Component, streams: Streams, held: Cell, reach: float) -> Iterator[Snap]:
    """Yields the part, with a signal of its own if it has one, as each free input near its output would have it."""
    offers = []
    for stage in _turns(part, part.inlets):
        for outlet in stage.main_outlets:
            place = _moved(outlet.output.signal.at(outlet.output.born).bounds.middle, held)
            for other in (each for each in streams.wiring.open_inlets if each.track.is_like(outlet.track)):
                leg = dot(between(place, other.mouth), other.track.move) / (hypot(*other.track.move) or 1)
                is_before = outlet.output.is_pulse or LEAST_LEG <= leg <= LONGEST_LEG
                if is_before and (distance := _distance(other.signal, place)) <= reach:
                    laid = _laid_on(stage, outlet.track, other.track, outlet.place, place)
                    offers.append(((distance, *_awkwardness(stage)), laid))
    for _, stage in sorted(offers, key=lambda offer: offer[0]):
        yield _timed_for_the_next(stage, streams)


def _timed_for_the_next(stage: Stage, streams: Streams) -> Snap:
    link = next(filter(None, map(streams.wiring.link_from, stage.main_outlets)), None)
    start = -(link.later + link.stage.phase) % link.stage.inlet.rhythm if link else 0
    stage = replace(stage, phase=-start)
    own = stage.signal.at(-start) if stage.part.signals else NO_CELLS
    return Snap(
        stage, streams, stage.machine_at() | own, (start,) if own else (), joint_of(stage, streams.wiring, start)
    )


def _is_in_the_way(inlet: Inlet, time: int) -> bool:
    """Returns whether a ship that is so far along the inlet's flight is near the machine, or will yet be."""
    flight, near = inlet.signal, inlet.envelope.around(inlet.machine.sparse.touch_distance)
    assert isinstance(flight, Body)
    size = sum(Cells.filling(near).bounds[2:]) + sum(flight.orbit.envelope[2:])
    end = inlet.meets_at + size * flight.orbit.period // max(map(abs, flight.orbit.displacement))
    return any(flight.at(later).on(near) for later in range(time, end, max(flight.orbit.period - 1, 1)))


def _distance(signal: Signal, place: Cell) -> float:
    """Returns how far a place is from a ship's path, or from a pulse."""
    if isinstance(signal, Pulse):
        return dist(signal.newborn.bounds.middle, place) / PULSE_PULL
    (x, y), heading = signal.orbit.start.bounds.middle, heading_of(signal.orbit.displacement)
    return abs(int(cross(between((x + signal.x, y + signal.y), place), heading))) / hypot(*heading)


def _moved(place: Cell, shift: Cell) -> Cell:
    return place[0] + shift[0], place[1] + shift[1]
