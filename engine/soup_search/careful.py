"""Judges one soup with the tiles and the census. It is for those that outgrow the fast path's field."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from math import gcd, lcm

import numpy as np

from engine.geometry import Rect
from engine.native.pointers import address_of
from engine.objects.cells import clumps_of
from engine.objects.fate import LOOK, MOST_CELLS, MOST_LOOKS, CutOff
from engine.objects.field.loop import first_settled_look
from engine.objects.meetings import Forecast, forecast
from engine.objects.orbit import Orbit
from engine.objects.sparse_rule import sparse_rule_of
from engine.objects.splitting import Split, split
from engine.soup_search.haul import Haul, SoupRecord
from engine.state import State
from engine.steppers.factory import advance, make_stepper
from engine.steppers.protocol import Stepper
from engine.system.work import Work

SPLIT_EFFORT = 200_000
FAR, FAR_LOOKS = 1024, 32  # cells from the origin; looks between two surveys of what lies beyond
STEADY_LOOKS = 48  # a multiple of the periods of common guns and puffers: a switch engine's is up to 1,152
STEADY_STRIDES = 3  # growth is taken to last for ever once so many strides of that length add just the same


def judge(number: int, soup: State, code_of: Callable[[Orbit], str], work: Work) -> Haul:
    soups = (range(number, number + 1),)
    with closing(make_stepper(soup, work.resources, "tiles")) as stepper:
        watch = _Watch(stepper, work)
        verdict = watch.until_settled()
        if isinstance(verdict, CutOff):
            return cut_off_haul(number, verdict)
        look = watch.first_settled_look(verdict)
    census = Counter(code_of(body.orbit) for body in verdict.bodies)
    records = (SoupRecord(number, look * LOOK),), (SoupRecord(number, watch.populations[look]),)
    return Haul(soups, dict(census), dict.fromkeys(census, (number,)), *records)


def cut_off_haul(number: int, reason: CutOff) -> Haul:
    return Haul((range(number, number + 1),), cut_off={reason: 1}, cut_off_samples={reason: (number,)})


class _Watch:
    def __init__(self, stepper: Stepper, work: Work) -> None:
        self._stepper, self._work = stepper, work
        self.populations = [stepper.population()]  # at each look

    def until_settled(self) -> Forecast | CutOff:
        next_survey = 0
        for look in range(1, MOST_LOOKS + 1):
            self._go_on()
            if self.populations[look] > MOST_CELLS:
                return CutOff.EXPLODES
            if self._grows_steadily() or (look % FAR_LOOKS == 0 and self._has_spread()):
                return CutOff.GROWS
            if look >= next_survey and self._population_repeats():
                if future := self._settled_future():
                    return future
                next_survey = look + look // 2
        if self.populations[-1] > max(self.populations[: MOST_LOOKS // 2]) * 5 // 4:
            return CutOff.GROWS
        return self._settled_future() or CutOff.UNSETTLED

    def first_settled_look(self, future: Forecast) -> int:
        period = lcm(*{body.orbit.period for body in future.bodies})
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
        gains = -np.diff(self.populations[::-STEADY_LOOKS][: STEADY_STRIDES + 1])
        return len(gains) == STEADY_STRIDES and bool(gains.min() == gains.max() > 0)

    def _has_spread(self) -> bool:
        """Whether anything but ships is far from where the soup began, as when a puffer or a replicator has left it."""
        state, home = self._stepper.snapshot(), Rect(-FAR, -FAR, 2 * FAR, 2 * FAR)
        # What the cut damages stays well within home.
        scene = self._survey(replace(state, pattern=state.pattern.cleared(home.grown(-FAR // 4))))
        at_rest = [body.after(0) for body in scene.bodies if not any(body.orbit.displacement)]
        return any(not home.intersection(clump.bounds) for clump in scene.active + at_rest)

    def _survey(self, state: State) -> Split:
        clumps = clumps_of(state.pattern, state.rule.topology, self._work)
        return split(sparse_rule_of(state.rule), clumps, state.generation, SPLIT_EFFORT, self._work)

    def _population_repeats(self) -> bool:
        """Whether the last few looks are like some just before."""
        last = self.populations[-4:]
        return any(self.populations[-4 - looks : -looks] == last for looks in range(1, STEADY_LOOKS))

    def _settled_future(self) -> Forecast | None:
        """If it is only objects, and running it past all their near misses shows that they never meet."""
        state, work = self._stepper.snapshot(), self._work
        scene = self._survey(state)
        future = None if scene.active else forecast(sparse_rule_of(state.rule), scene.bodies, state.generation, work)
        if future is None:
            return None
        wait = max(end for _, end in future.windows) - state.generation
        return future if wait <= MOST_LOOKS * LOOK and future.holds(advance(state, wait, work, "tiles")) else None
