"""Holds Seeker, the rival that looks for a period of the whole pattern."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from engine.state import State
from engine.steppers.auto.entrants import Entrant, Prospect, Size, Terms
from engine.steppers.auto.runner import Clock, Request, Runner
from engine.steppers.repeats import Sightings, likeness, move_between, rounds
from engine.system.interrupt import Interrupt
from engine.system.work import Resources

TERMS = Terms(0.02, 0.08)
SHORTEST_STEP = 256  # generations in a request; a shorter one could not skip much
GROWING, SMALL_CHANGE = 1.2, 100  # a factor and a count of squares, by which its phases may differ
LOOKS_TO_START = 16  # each costs about as much as taking the cells, and fewer would find nothing


class Repeat(NamedTuple):
    """From `start` on, the cells are back every `period` generations, moved by `shift`. A shorter period may exist."""

    start: State
    period: int
    shift: tuple[int, int]


class Seeker(Runner):
    """A Seeker has a stepper of its own, which it stops at the generations that `repeats.rounds` names.

    Equal fingerprints prove nothing, so it then runs one more period and compares the cells themselves.
    """

    def __init__(self, entrant: Entrant, clock: Clock, size: Size) -> None:
        super().__init__(entrant, clock)
        self.found: Repeat | None = None
        self._squares = size.squares  # when it was last offered the cells

    @property
    def terms(self) -> Terms:
        return TERMS

    def use(self, entrant: Entrant) -> None:
        if entrant is not self.entrant:
            self.close()
            self.entrant = entrant

    def will_enter(self, prospect: Prospect) -> bool:
        """Returns whether the pattern has stopped growing, as it must have if it repeats."""
        before, self._squares = self._squares, prospect.size.squares
        return self._squares <= GROWING * before + SMALL_CHANGE

    def take(self, state: State, resources: Resources) -> None:
        super().take(state, resources)
        self._stops = self._search(state.generation)
        self._next_stop = next(self._stops)

    def run(self, request: Request, interrupt: Interrupt, turn: float, seconds: float) -> None:
        started = self._clock()
        self.holder.advance(self._next_stop - self.generation, interrupt, min(turn, seconds))
        self.position = self.generation
        if self.generation == self._next_stop:
            self._next_stop = next(self._stops, 0)
        self.form.seconds += self._clock() - started
        if self.found:
            self.close()

    def _search(self, first: int) -> Iterator[int]:
        """Yields each generation that it must look at, and ends when it has set `found`.

        A look at a huge pattern is slow, so it yields the same generation again as a chance to stop.
        """
        stepper = self.holder
        seen = Sightings(lambda _: stepper.population(), lambda _: likeness(stepper.snapshot()))
        disproved: set[int] = set()
        for babies, giants in rounds(first):
            for generation in filter(lambda each: each >= stepper.generation, chain(babies, giants)):
                yield generation
                stepper.population()
                yield generation
                periods = {generation - earlier for earlier in seen.alike(generation)} - disproved
                if generation in babies:
                    seen.add(generation)
                if periods:
                    yield generation
                    start, period = stepper.snapshot(), min(periods)
                    yield generation + period
                    end = stepper.snapshot()
                    yield generation + period
                    if shift := move_between(start, end):
                        self.found = Repeat(start, period, shift)
                        return
                    disproved.add(period)

    def close(self) -> None:
        self._stops = iter(())  # it refers to the stepper
        super().close()
