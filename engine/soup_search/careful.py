"""Judges one soup that the field cannot run, or that has outgrown it, on an engine and by the same terms."""

from collections import Counter
from contextlib import closing
from itertools import pairwise
from math import gcd, lcm

import numpy as np

from engine.geometry import Rect
from engine.native.pointers import address_of
from engine.objects.body import Body
from engine.objects.cells import Cells, Clump, clumps_of
from engine.objects.fate import LOOK, MOST_CELLS, MOST_LOOKS, CutOff
from engine.objects.field.loop import first_settled_look
from engine.objects.instant import Instant
from engine.objects.meetings import next_meeting
from engine.objects.sparse_rule import SparseRule, sparse_rule_of
from engine.objects.splitting import split
from engine.objects.tracing import USUAL_LOOK
from engine.soup_search.haul import Haul, SoupRecord
from engine.state import State
from engine.steppers.processor_engines import stepwise_engine
from engine.steppers.protocol import Stepper
from engine.system.work import Work

SPLIT_EFFORT = 200_000
FAR, FAR_LOOKS = 1024, 32  # cells from the origin; looks between two splits of what lies beyond
FAR_GAP = 32  # cells; what is farther apart out there is split separately
LEAST_REPEATED_LOOKS = 4
BLIND_SPLITS = 6, 24, 96  # looks; beyond range 1, common objects have periods that no few looks reveal
SHORT_LOOK = 68  # generations, in which any common ship comes back
STEADY_LOOKS = 48  # a multiple of the periods of common guns and puffers: a switch engine's is up to 1,152
STEADY_STRIDES = 3  # growth is taken to last for ever once so many strides of that length add just the same


def judge(number: int, soup: State, work: Work) -> Haul:
    soups = (range(number, number + 1),)
    with closing(stepwise_engine(soup.rule).make(soup, work.resources)) as stepper:
        watch = _Watch(sparse_rule_of(soup.rule), stepper, work)
        verdict = watch.until_settled()
        if isinstance(verdict, CutOff):
            return cut_off_haul(number, verdict)
        look = watch.first_settled_look(verdict)
    census = Counter(body.orbit.code for body in verdict)
    records = (SoupRecord(number, look * LOOK),), (SoupRecord(number, watch.populations[look]),)
    return Haul(soups, dict(census), dict.fromkeys(census, (number,)), *records)


def cut_off_haul(number: int, reason: CutOff) -> Haul:
    return Haul((range(number, number + 1),), cut_off={reason: 1}, cut_off_samples={reason: (number,)})


class _Watch:
    def __init__(self, sparse: SparseRule, stepper: Stepper, work: Work) -> None:
        self._sparse, self._stepper, self._work = sparse, stepper, work
        self.populations = [stepper.population()]  # at each look
        self._blind_splits = BLIND_SPLITS if sparse.rule.transition.reach > 1 else ()

    def until_settled(self) -> list[Body] | CutOff:
        next_split = 0
        for look in range(1, MOST_LOOKS + 1):
            self._go_on()
            if self.populations[look] > MOST_CELLS:
                return CutOff.EXPLODES
            if self._grows_steadily() or (look % FAR_LOOKS == 0 and self._has_spread()):
                return CutOff.GROWS
            if look >= next_split and (self._population_repeats() or look in self._blind_splits):
                if (objects := self._settled_objects()) is not None:
                    return objects
                next_split = look + look // 2
        if self.populations[-1] > max(self.populations[: MOST_LOOKS // 2]) * 5 // 4:
            return CutOff.GROWS
        return CutOff.UNSETTLED if (objects := self._settled_objects()) is None else objects

    def first_settled_look(self, objects: list[Body]) -> int:
        period = lcm(*{body.orbit.period for body in objects})
        cycle = min(period // gcd(period, LOOK), MOST_LOOKS)
        for _ in range(cycle):
            self._go_on()
        populations = np.array(self.populations, np.int64)
        return first_settled_look(address_of(populations), len(populations) - 1, cycle)

    def _go_on(self) -> None:
        self._work.check()
        self._stepper.advance(LOOK)
        self.populations.append(self._stepper.population())

    def _grows_steadily(self) -> bool:
        gains = [
            later - earlier for later, earlier in pairwise(self.populations[::-STEADY_LOOKS][: STEADY_STRIDES + 1])
        ]
        return len(gains) == STEADY_STRIDES and min(gains) == max(gains) > 0

    def _has_spread(self) -> bool:
        """Returns whether anything but ships is far from where the soup began, as a puffer or a replicator is."""
        box, home = self._stepper.bounds(), Rect(-FAR, -FAR, 2 * FAR, 2 * FAR)
        if box is None or home.union(box) == home:
            return False
        cells = Cells.from_pattern(self._stepper.snapshot().pattern)
        cells = cells[np.maximum(abs(cells.xs), abs(cells.ys)) > FAR - FAR // 4]  # what this cuts stays within home
        far = (cluster for cluster in cells.clusters(FAR_GAP) if not home.intersection(cluster.bounds))
        return not all(self._are_ships(Clump(cells)) for cells in sorted(far, key=len))

    def _are_ships(self, clump: Clump) -> bool:
        """Spares the long look for what spreads out when it is run alone, since no ship of a long period does."""
        scene = split(self._sparse, [clump], 0, SHORT_LOOK * len(clump.cells), self._work)
        if scene.active:
            later = Instant(self._sparse, 0, clump).after(USUAL_LOOK, self._work).pattern.bounds
            if later and max(later[2:]) <= 2 * max(clump.bounds[2:]) + FAR_GAP:
                scene = split(self._sparse, [clump], 0, SPLIT_EFFORT, self._work)
        return not scene.active and all(body.is_ship for body in scene.bodies)

    def _population_repeats(self) -> bool:
        """Returns whether some cycle of populations has come twice, and over several looks."""
        *earlier, last = counts = self.populations[-2 * STEADY_LOOKS :]
        cycles = (looks for looks, count in enumerate(earlier[:-STEADY_LOOKS:-1], 1) if count == last)
        spans = ((looks, max(looks, LEAST_REPEATED_LOOKS)) for looks in cycles)
        return any(counts[-span - looks : -looks] == counts[-span:] for looks, span in spans)

    def _settled_objects(self) -> list[Body] | None:
        """Returns the objects, if the soup is nothing else and they will never meet."""
        state, work = self._stepper.snapshot(), self._work
        scene = split(self._sparse, clumps_of(state.pattern, state.rule, work), state.generation, SPLIT_EFFORT, work)
        will_change = scene.active or (scene.bodies and next_meeting(scene.bodies, state.generation, work))
        return None if will_change else scene.bodies
