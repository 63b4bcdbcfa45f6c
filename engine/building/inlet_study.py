"""Finds out what a machine does with a signal, by running the two."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from engine.building.inlets import Inlet, Output, round_up
from engine.building.labelling import Labeller
from engine.building.machines import Machine
from engine.building.plane import LASTING_WORK
from engine.building.signals import OLDEST, Pulse, Signal, Track, pulses_among, track_of
from engine.objects.body import Body, cells_of
from engine.objects.cells import Cells, Clump
from engine.objects.identity import Identity, Kind
from engine.objects.meetings import next_meeting
from engine.objects.settling import Settler
from engine.objects.splitting import split
from engine.system.work import Work

RUN_UP = 8  # cells that a ship flies before it meets the machine
MOST_SHOTS = 8  # signals, after which the machine must be as it was
LONGEST_SHOT = 4096  # generations
EFFORT = 300_000  # cells, summed over the generations in which a pulse must come out
MOST_DAMAGE = 12  # cells of a machine that may be out of place when a pulse comes out
SIGHTING_STRIDE = 3  # generations
MOST_AGES_TRIED = 6
LONGEST_RECOVERY = 256  # generations after a pulse has come out


class _Shot(NamedTuple):
    """The record of what one signal has done, in the machine's time. `left` is what stays, in its phase 0."""

    history: list[Cells]
    left: Cells
    ships: list[Body]
    pulse: Output | None = None
    stops_a_ship: bool = False


class InletStudy:
    def __init__(self, machine: Machine, work: Work) -> None:
        self._machine, self._work = machine, work
        self._labeller, self.settler = Labeller(), Settler(machine.sparse, machine.generation, work)
        self.settler.expect_period(machine.period)

    def of(self, signal: Signal) -> Inlet | None:
        """Returns None unless the signal meets the machine, and they then settle."""
        machine = self._machine
        if isinstance(signal, Pulse):
            signal = signal.delayed(-round_up(max(-signal.lead, 0), machine.period))  # so that it is whole at time 0
            meets_at = -signal.lead
        else:
            if (meeting := self._meeting(signal)) is None:
                return None
            run_up = RUN_UP * signal.orbit.period // max(map(abs, signal.orbit.displacement))
            wait = round_up(run_up - meeting, machine.period)
            signal, meets_at = _lasting(signal.delayed(wait).plainest()), meeting + wait
        shots: list[_Shot] = []
        cells = machine.start
        while len(shots) < MOST_SHOTS and cells and (shot := self._shoot(cells | signal.at(0), len(shots))):
            shots.append(shot)
            if (cells := shot.left) == machine.start:
                return self._inlet(signal, meets_at, shots, len(shots))
        # Whatever lies near a pulse is used up by it, and is no part for that.
        return self._inlet(signal, meets_at, shots[:1], None) if shots and isinstance(signal, Body) else None

    def _meeting(self, ship: Body) -> int | None:
        machine = self._machine
        if not machine.exhaust:
            return next_meeting([Body(machine), ship], machine.generation, self._work)
        for time in range(LONGEST_SHOT):
            if machine.sparse.interact(machine.after(time), ship.at(time), machine.generation + time):
                return time + 1
        return None

    def _shoot(self, cells: Cells, number: int) -> _Shot | None:
        if self._machine.exhaust:
            return self._through_a_gun(cells)
        plain = self._settled([cells], LONGEST_SHOT)
        if plain and plain.left == self._machine.start:
            return plain
        return self._to_a_pulse(plain.history if plain else self._unsettled(cells), number) or plain

    def _settled(self, history: list[Cells], limit: int, *, only_if_whole: bool = False) -> _Shot | None:
        """Goes on from the last generation of a history, until there are only ships and what keeps the rhythm."""
        machine, time = self._machine, len(history) - 1
        ash = self.settler.settle(history[-1], time, limit)
        if not ash.settled or ash.time > time + limit:
            return None
        staying = [body for body in ash.bodies if not body.is_ship]
        keeps_the_rhythm = not any(machine.period % body.orbit.period for body in staying)
        left = cells_of(staying if keeps_the_rhythm else [])
        if only_if_whole and left != machine.start:
            return None
        later = machine.sparse.run(history[-1], machine.generation + time, ash.time - time, self._work)
        return _Shot([*history, *later], left, [body.plainest() for body in ash.bodies if body.is_ship])

    def _to_a_pulse(self, history: list[Cells], number: int) -> _Shot | None:
        """Seeks the last pulse whose removal leaves the machine whole. Earlier ones are only stages on the way."""
        for pulse in reversed(self._sightings(history)):
            # The ship that a Herschel throws off flies back through the machine, so it stays if it does no harm.
            ages = *filter(None, [pulse.sort.parts_at]), *range(OLDEST + 1)
            times = (time for age in ages if 0 < (time := age - pulse.lead) < len(history))
            for time in islice((time for time in times if history[time].holds(pulse.at(time))), MOST_AGES_TRIED):
                rest = history[time] - pulse.at(time)
                shot = self._settled([*history[:time], rest], LONGEST_RECOVERY, only_if_whole=True)
                if shot:
                    return shot._replace(pulse=Output(number, pulse, -pulse.lead, time, _identity_of(pulse)))
        return None

    def _sightings(self, history: list[Cells]) -> list[Pulse]:
        """Returns the pulses that arise while the machine is nearly whole, earliest first."""
        machine, seen = self._machine, dict[Track, Pulse]()
        for time in range(SIGHTING_STRIDE, len(history), SIGHTING_STRIDE):
            self._work.check()
            if len(machine.after(time) - history[time]) <= MOST_DAMAGE:
                pulses = (pulse.delayed(time) for pulse in pulses_among(machine.sparse, history[time]))
                seen |= {track_of(pulse): pulse for pulse in pulses if pulse.lead < 0}
        return list(seen.values())

    def _unsettled(self, cells: Cells) -> list[Cells]:
        machine, longest = self._machine, min(LONGEST_SHOT, EFFORT // len(cells))
        return [cells, *machine.sparse.run(cells, machine.generation, longest, self._work)]

    def _through_a_gun(self, cells: Cells) -> _Shot | None:
        """Runs until the machine is whole, and all else is ships that have left it."""
        machine, history, fired = self._machine, [cells], 0
        near = machine.envelope.grown(machine.sparse.touch_distance)
        for time in range(1, min(LONGEST_SHOT, EFFORT // len(cells))):
            self._work.check()
            history.append(cells := machine.step(cells, time - 1))
            if time % machine.period:
                continue
            fired += machine.sparse.step(history[-2], machine.generation + time - 1).holds(machine.exhaust)
            rest = cells - machine.start
            if cells.holds(machine.start) and not rest.within(near):
                found = split(machine.sparse, [Clump(rest)], machine.generation + time, 0, self._work)
                ships = [ship.delayed(time).plainest() for ship in found.ships]
                if cells_of(ships, time) == rest and not any(self._meeting(each.delayed(-time)) for each in ships):
                    return _Shot(history, machine.start, ships, stops_a_ship=fired < time // machine.period)
        return None

    def _inlet(self, signal: Signal, meets_at: int, shots: list[_Shot], cycle: int | None) -> Inlet:
        outputs, used = [], list(self._machine.phases)
        for number, shot in enumerate(shots):
            ships = [self._output(number, ship, shot.history) for ship in shot.ships]
            outputs += sorted([*ships, *filter(None, [shot.pulse])], key=lambda output: output.born)
            for time, cells in islice(enumerate(shot.history), max(meets_at, 0), None):
                used.append(cells - Cells.union(each.signal.at(time) for each in ships if each.clear < time))
            used += [shot.pulse.signal.at(shot.pulse.clear)] if shot.pulse else []
        settled_at, envelope = max(len(shot.history) for shot in shots) - 1, Cells.union(used)
        identity = _identity_of(signal) if isinstance(signal, Pulse) else self._labeller.identity(signal.orbit)
        facts = meets_at, settled_at, cycle, tuple(outputs), envelope, shots[0].stops_a_ship
        return Inlet(self._machine, identity, signal, *facts)

    def _output(self, shot: int, ship: Body, history: list[Cells]) -> Output:
        sparse, generation = self._machine.sparse, self._machine.generation
        born = clear = len(history) - 1
        while born and history[born - 1].holds(cells := ship.at(born - 1)):
            born -= 1
            if clear == born + 1 and not sparse.interact(history[born] - cells, cells, generation + born):
                clear = born
        return Output(shot, _lasting(ship), born, clear, self._labeller.identity(ship.orbit))


def _lasting(ship: Body) -> Body:
    return ship._replace(orbit=replace(ship.orbit, work=LASTING_WORK))


def _identity_of(pulse: Pulse) -> Identity:
    return Identity(Kind.UNKNOWN, name=pulse.sort.name)
