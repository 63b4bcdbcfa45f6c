"""Finds the parts in a scene: known ones by their cells, and the rest by running the signals that go into them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, islice

import numpy as np

from engine.building.inlet_study import InletStudy
from engine.building.inlets import round_up
from engine.building.known_parts import parts_among
from engine.building.machines import Machine, lasting, machine_of
from engine.building.parts import MOST_CELLS, Component
from engine.building.signals import Pulse, Signal, pulses_drawn_in, track_of
from engine.building.stages import Stage
from engine.building.wiring import Wiring
from engine.geometry import Cell, cross, dot
from engine.objects.body import Body, cells_of
from engine.objects.cells import NO_CELLS, Cells, Clump, key_of
from engine.objects.courses import heading_of
from engine.objects.sparse_rule import SparseRule
from engine.objects.splitting import split
from engine.objects.tracing import SHIP_LOOK
from engine.symmetry import IDENTITY, Symmetry
from engine.system.work import Work

STRIDE = 5  # generations between two looks, which is longer than a ship's cell lives
MOST_LOOKS, LEAST_LOOKS = 52, 8  # a busy conduit may lack a block for some 200 generations
EARLY_LOOKS = 16
EFFORT = 1_500_000  # cells, summed over the generations
SHIPS_EFFORT = 150_000
WIDEST_GAP = 16  # cells, between the pieces of one unknown part
PULSE_REACH = 24  # cells
WAIT, MOST_WAITS = 120, 4  # generations, a multiple of the usual periods, for a busy part to be idle
MOST_LEARNT = 12  # attempts on unknown parts


def wiring_of(sparse: SparseRule, cells: Cells, generation: int, others: Sequence[Component], work: Work) -> Wiring:
    """`others` are parts to look for besides the library's."""
    looks = _looks(sparse, cells, generation, work)
    resting = Cells.union(lasting(looks[first : first + 3]) for first in range(len(looks) - 2))
    times_alive = np.sum([look.holds_each(cells) for look in looks[:EARLY_LOOKS]], axis=0)
    fixtures = cells[4 * times_alive >= 3 * len(looks[:EARLY_LOOKS])]
    ships = split(sparse, [Clump(cells)], generation, min(SHIP_LOOK * len(cells), SHIPS_EFFORT), work).ships
    machines = list(_known_machines(sparse, looks, resting, others, work))
    sorts = _ship_sorts(ships, [part for part, *_ in machines])
    stages = [
        Stage(part, inlet, symmetry, shift, phase)
        for part, symmetry, shift, phase in machines
        for inlet in dict.fromkeys(
            [*part.inlets, *(each for ship in sorts for each in part.inlets_for(ship.orbit, work))]
        )
    ]
    rest = cells - cells_of(ships)  # a piece of a ship may look like a pulse
    stirring = Cells.union(each for each in rest.clusters(1) if not fixtures.holds(each))
    pulses = dict(pulses_drawn_in(sparse, stirring, work))
    wiring = Wiring(tuple(stages), cells, (*ships, *pulses.values()), fixtures, resting)
    return _Learner(sparse, rest - Cells.union(pulses), generation, work).completed(wiring)


def with_known_inlets(part: Component, others: Sequence[Component], work: Work) -> Component:
    """Returns a part that came with no signal, with the inlets of the known parts that it is made of, if any."""
    if part.inlets or part.signals:
        return part
    wiring, study = _wiring_within(part, others, work), InletStudy(part.machine, work)
    firsts = (stage for stage in wiring.stages if stage.part.inlets and not wiring.link_into(stage))
    inlets = (study.of(stage.signal.delayed(-stage.phase)) for stage in islice(firsts, MOST_LEARNT))
    return replace(part, inlets=tuple(inlet for inlet in inlets if inlet and inlet.shots and inlet.outputs))


def is_new(part: Component, others: Sequence[Component], work: Work) -> bool:
    """Returns whether a part is worth knowing: it lasts, and is more than known parts side by side."""
    if not any(inlet.shots and inlet.outputs for inlet in part.inlets):
        return False
    stages = _wiring_within(part, others, work).stages
    return not any(stage.outlets for stage in stages) or bool(
        part.machine.start - Cells.union(stage.machine_at() for stage in stages)
    )


def _wiring_within(part: Component, others: Sequence[Component], work: Work) -> Wiring:
    return wiring_of(part.machine.sparse, part.machine.start, part.machine.generation, others, work)


def _looks(sparse: SparseRule, cells: Cells, generation: int, work: Work) -> list[Cells]:
    looks, effort = [cells], EFFORT
    while len(looks) < LEAST_LOOKS or (len(looks) < MOST_LOOKS and effort > 0):
        looks.append(sparse.advance(looks[-1], generation + STRIDE * (len(looks) - 1), STRIDE, work))
        effort -= STRIDE * len(looks[-1]) * sparse.cost
    return looks


def _known_machines(
    sparse: SparseRule, looks: list[Cells], resting: Cells, others: Sequence[Component], work: Work
) -> Iterator[tuple[Component, Symmetry, Cell, int]]:
    """Yields each part with its place and phase, unless it is only a piece of a larger one."""
    taken: set[int] = set()
    sightings = sorted(parts_among(sparse, resting, others, work), key=lambda seen: -len(seen[0].machine.start))
    for part, symmetry, shift in sightings:
        work.check()
        stator = part.machine.stator.transformed(symmetry).moved(key_of(*shift))
        is_there = resting.holds(stator) and 2 * looks[0].holds_each(stator).sum() > len(stator)
        if not is_there or taken.issuperset(stator.keys.tolist()):
            continue
        phases = [cells.transformed(symmetry).moved(key_of(*shift)) for cells in part.machine.phases]
        if (phase := _phase_of(phases, looks)) is not None:
            taken.update(stator.keys.tolist())
            yield part, symmetry, shift, phase


def _phase_of(phases: list[Cells], looks: list[Cells]) -> int | None:
    """Returns the phase at time 0 that agrees best with the looks, if it agrees at all."""
    if len(phases) == 1:
        return 0

    def agreement(phase: int) -> int:
        later = (phases[(phase + STRIDE * number) % len(phases)] for number in range(EARLY_LOOKS))
        return sum(look.holds(cells) for look, cells in zip(looks, later, strict=False))

    best = max(range(len(phases)), key=agreement)
    return best if 4 * agreement(best) >= len(looks[:EARLY_LOOKS]) else None


def _ship_sorts(ships: list[Body], parts: list[Component]) -> list[Body]:
    """Returns one ship of each sort that the scene has or its parts give, to try on its eaters."""
    given = (output.signal for part in set(parts) for inlet in part.inlets for output in inlet.outputs)
    return list({ship.orbit.code: ship for ship in (*given, *ships) if isinstance(ship, Body)}.values())[:2]


class _Learner:
    """Makes a stage of each cluster of unknown cells that a signal goes through unharmed. `cells` lack the signals."""

    def __init__(self, sparse: SparseRule, cells: Cells, generation: int, work: Work) -> None:
        self._sparse, self._cells, self._generation, self._work = sparse, cells, generation, work
        self._machine_of = cache(lambda cluster: machine_of(sparse, cluster, generation, work))
        self._later: list[Cells] = []  # the scene after each wait

    def completed(self, wiring: Wiring) -> Wiring:
        # An eater is known by its cells, but may well be a piece of the unknown part.
        known = Cells.union(stage.envelope for stage in wiring.stages if stage.outlets)
        clusters = _unknown_clusters(self._cells, known)
        pending = [(signal, 0) for signal in wiring.signals if not wiring.entered_by(track_of(signal), 0)]
        pending += [(outlet.signal.delayed(-outlet.stage.phase), outlet.output.born) for outlet in wiring.open_outlets]
        attempts = 0
        for signal, born in pending:  # which grows meanwhile
            self._work.check()
            if attempts == MOST_LEARNT or not (cluster := _cluster_ahead(signal, born, clusters)):
                continue
            attempts += 1
            machines = chain([self._machine_of(cluster)], self._once_idle(cluster, wiring.cells, known))
            if (found := next(filter(None, machines), None)) and (stage := self._stage(*found, signal, born)):
                whole = stage.machine_at()
                stages = (each for each in wiring.stages if each.outlets or not whole.holds(each.machine_at()))
                wiring = replace(wiring, stages=(*stages, stage))
                outlets = (outlet for outlet in stage.main_outlets if not wiring.link_from(outlet))
                pending += [(outlet.signal, outlet.output.born) for outlet in outlets]
                clusters = [each for each in clusters if each is not cluster and each - whole - found[1]]
        return wiring

    def _once_idle(self, cluster: Cells, scene: Cells, known: Cells) -> Iterator[tuple[Machine, Cells]]:
        """Yields the machine that lies there later, in case a signal is going through it now."""
        sparse, generation = self._sparse, self._generation
        for waits in range(min(MOST_WAITS, EFFORT // (WAIT * len(scene) * sparse.cost))):
            if waits == len(self._later):
                self._later.append(sparse.advance((self._later or [scene])[-1], generation, WAIT, self._work))
            later = self._later[waits]
            later -= cells_of(split(sparse, [Clump(later)], generation, 0, self._work).ships)
            same = Cells.union(each for each in _unknown_clusters(later, known) if each & cluster)
            if same and (found := self._machine_of(same)) and not found[1] and WAIT % found[0].period == 0:
                yield found

    def _stage(self, machine: Machine, marker: Cells, signal: Signal, born: int) -> Stage | None:
        inlet = InletStudy(machine, self._work).of(signal.delayed(-round_up(born, machine.period)))
        if inlet is None or not inlet.shots:
            return None
        return Stage(Component(machine, marker, NO_CELLS, (inlet,)), inlet, IDENTITY, (0, 0))


def _unknown_clusters(cells: Cells, known: Cells) -> list[Cells]:
    """A still life that is welded to a known part is kept whole, since it would not be still without that piece."""
    rest = Cells.union(each for each in cells.clusters(1) if each - known)
    return [each for each in rest.clusters(WIDEST_GAP) if len(each) <= MOST_CELLS]


def _cluster_ahead(signal: Signal, born: int, clusters: list[Cells]) -> Cells | None:
    """Returns the cells that a signal is likely to meet first."""
    if isinstance(signal, Pulse):
        near = signal.newborn.bounds.grown(PULSE_REACH)
        close = Cells.union(each for each in clusters if each.within(near))
        return close if len(close) <= MOST_CELLS else None
    box, heading = signal.at(born).bounds, heading_of(signal.orbit.displacement)
    width = (max(box[2:]) // 2 + signal.orbit.sparse.touch_distance) * sum(map(abs, heading))

    def distance(cluster: Cells) -> float:
        away = cluster.xs - box.middle[0], cluster.ys - box.middle[1]
        ahead = dot(away, heading)
        return float(ahead[(ahead > 0) & (np.abs(cross(away, heading)) <= width)].astype(float).min(initial=np.inf))

    nearest = min(clusters, key=distance, default=None)
    return nearest if nearest and distance(nearest) < np.inf else None
