"""Holds the engines as a race sees them: what share of its time each may have, and what it costs each to enter."""

from __future__ import annotations

from typing import NamedTuple

from engine import native
from engine.rules import Rule
from engine.state import State
from engine.steppers.processor_engines import HASHLIFE, LARGER, STREAMS, TILES, Engine
from engine.steppers.protocol import Stepper
from engine.steppers.streams import scope as streams_scope
from engine.system.cache_folders import has_code
from engine.system.work import Resources

SQUARE_LEVEL = 6
# To move one bit plane of a 64x64 square into a stepper or out of it. A learner moves each distinct one only once.
SECONDS_A_SQUARE, SECONDS_A_DISTINCT_SQUARE = 1e-6, 4e-7
SECONDS_TO_STEP = 5e-8  # for a steady engine to step it, if it is awake
LONG_MOVE = 0.025  # seconds; with fresh memory it may take thrice that, and Esc must wait for it
SECONDS_TO_START = 3e-4  # a stepper, however small the pattern
SECONDS_TO_SAMPLE = 0.002  # for signs of streams
SECONDS_TO_LOAD = 0.03  # this run's part in loading an engine's code from the cache
SECONDS_TO_COMPILE = 1.0  # and in compiling it, since every later run gains too


class Size(NamedTuple):
    """Measures a pattern in occupied 64x64 squares, each counted once for each bit plane."""

    squares: int
    distinct: int


class Prospect(NamedTuple):
    """Describes the race to an entrant that is offered its cells."""

    front: Stepper
    size: Size
    seconds: float  # that it has run
    pace: float  # the favourite's
    own_pace: float  # the entrant's, which is infinite until it has had a turn


class Terms(NamedTuple):
    """Says how much time an engine may have while another is the favourite."""

    share: float  # of the whole run, as forecast
    early_share: float  # of the favourites' time so far, until it has had that
    head_start: float = 0.0  # seconds that it may have before any of those

    def allowance(self, seconds_run: float, seconds_to_come: float) -> float:
        return min(self.share * (seconds_run + seconds_to_come), self.early_share * seconds_run + self.head_start)


STEADY = Terms(0.02, 0.03)  # its first turns show its pace
LIKELY_LEARNER = Terms(0.08, 0.3, head_start=0.03)  # it starts slowly, and often wins in the end
# `streams` starts more slowly still, and seldom wins unless ships go both ways along one axis.
OUTSIDER, AMONG_STREAMS = Terms(0.02, 0.04), Terms(0.12, 0.04, head_start=0.045)


class Entrant:
    """An Entrant is an engine in one race. One that `learns` memoises, and the others are *steady*."""

    def __init__(self, engine: Engine, terms: Terms, learns: bool = False, kernels: str = "") -> None:
        """`kernels` is the module of its main kernel, if loading that could hold up a run."""
        self.engine, self.terms, self.learns, self._kernels = engine, terms, learns, kernels

    @property
    def is_ready(self) -> bool:
        """Returns whether it could make a stepper now."""
        return True

    def seconds_to_move(self, size: Size) -> float:
        """Returns how long it takes to load the pattern, or to give a snapshot of it."""
        return SECONDS_TO_START + (
            size.distinct * SECONDS_A_DISTINCT_SQUARE if self.learns else size.squares * SECONDS_A_SQUARE
        )

    def seconds_to_load(self) -> float:
        """Returns the cost of its code, which is nothing once this process has it."""
        if not self._kernels or native.has_loaded(self._kernels):
            return 0.0
        return SECONDS_TO_LOAD if has_code(self._kernels) else SECONDS_TO_COMPILE

    def load(self, rule: Rule) -> None:
        if self.seconds_to_load():
            self.engine.rehearse(rule)

    def will_enter(self, prospect: Prospect) -> bool:
        """Returns whether to give it the cells now. Nothing can interrupt a move, so a long one must promise a win."""
        size = prospect.size
        return self.learns or self.seconds_to_move(size) < LONG_MOVE or size.squares * SECONDS_TO_STEP < prospect.pace

    def look_at(self, state: State) -> None:
        """Examines the cells early in a long race, and those that it is about to take."""

    def make(self, state: State, resources: Resources) -> Stepper:
        return self.engine.make(state, resources)

    def close(self) -> None:
        pass


class StreamsEntrant(Entrant):
    """Stands for `streams`, whose terms follow a sample of the cells."""

    def __init__(self) -> None:
        super().__init__(STREAMS, OUTSIDER, learns=True, kernels="engine.steppers.streams.recursion")
        self._sampled_at: int | None = None

    def seconds_to_move(self, size: Size) -> float:
        return super().seconds_to_move(size) + SECONDS_TO_SAMPLE

    def will_enter(self, prospect: Prospect) -> bool:
        return self.terms is AMONG_STREAMS or self.seconds_to_move(prospect.size) < LONG_MOVE

    def look_at(self, state: State) -> None:
        if state.generation != self._sampled_at:
            self._sampled_at = state.generation
            self.terms = AMONG_STREAMS if streams_scope.has_opposite_streams(state) else OUTSIDER


def processor_entrants(rule: Rule) -> list[Entrant]:
    """Returns the engines that suit the rule, with the usual first choice first."""
    if TILES.refusal(rule):
        return [Entrant(LARGER, STEADY)]
    entrants = (
        Entrant(TILES, STEADY, kernels="engine.steppers.tiles.striding"),
        Entrant(HASHLIFE, LIKELY_LEARNER, learns=True, kernels="engine.steppers.hashlife.recursion"),
        StreamsEntrant(),
    )
    return [entrant for entrant in entrants if not entrant.engine.refusal(rule)]
