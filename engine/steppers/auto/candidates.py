"""Estimates each engine's costs from the size of a pattern. Measurements correct them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from engine.circuits import has_circuit
from engine.pattern import Pattern
from engine.pattern.sizes import LEAF_LEVEL
from engine.rules import Rule
from engine.state import State
from engine.steppers.auto.chooser import FLOAT_SAFE, SHORTEST_STINT, Estimate, Stint
from engine.steppers.processor_engines import HASHLIFE, LARGER, STREAMS, TILES, Engine
from engine.steppers.protocol import Stepper
from engine.steppers.streams import scope as streams_scope
from engine.system.work import Resources

# For an occupied 64x64 square: for the tiles to step one bit plane of it, and to move it between steppers. If it is
# unlike the others, for HashLife to get into its stride on it, where something happens there and where nothing does.
SQUARE_LEVEL = 6
SECONDS_TO_STEP, SECONDS_TO_MOVE = 80e-9, 5e-6
SECONDS_TO_WARM_UP, SECONDS_IF_ASLEEP = 100e-6, 3e-6
SECONDS_TO_STEP_BYTES = 1e-6  # by look-ups, or in Larger than Life
BYTES_IN_TILES = 5000
WALKS_A_WAIT = 30  # the time between two counts of a small tree, over that of moving it
MUCH_AWAKE = 10  # squares; one small thing that lies across corners wakes nearly as many
REPETITIVE = 8  # leaves for each distinct one


@dataclass(frozen=True)
class Size:
    """Measures a pattern in occupied squares."""

    squares: int
    distinct: int
    awake: int = FLOAT_SAFE  # only the tiles can tell

    def recounted(self, counts: tuple[int, int]) -> Size:
        squares, distinct = (min(count, FLOAT_SAFE) + 1 for count in counts)
        return replace(self, squares=squares, distinct=distinct)

    def of(self, pattern: Pattern) -> Size:
        return self.recounted(pattern.count_squares(SQUARE_LEVEL))


UNKNOWN_SIZE = Size(0, 0)


class Candidate:
    """This is an engine as one run sees it."""

    engine: Engine

    def __init__(self, rule: Rule, resources: Resources) -> None:
        self._rule, self._resources = rule, resources

    def estimate(self, size: Size) -> Estimate:
        raise NotImplementedError

    def look_at(self, state: State) -> None:
        """Examines the whole pattern whenever it is at hand: at the start, and at each move."""

    def could_take(self, size: Size, present: Stepper | None, seconds_run: float) -> bool:
        """Returns whether to weigh it at all. There is no `present` stepper at the start."""
        return True

    def suits_from_the_start(self, pattern: Pattern, size: Size) -> bool:
        return False

    def is_ready(self) -> bool:
        """Returns whether it can start. It is asked when it has been chosen, and again at each review until it can."""
        return True

    def make(self, state: State) -> Stepper:
        return self.engine.make(state, self._resources)

    def size_in(self, stepper: Any, last: Size, stint: Stint) -> Size:
        """Returns the size of the pattern that its own stepper holds, as far as that is cheap to know."""
        return last

    def is_measurable(self, stepper: Any) -> bool:
        """Returns whether its stepper has the engine's true pace, and not that of the look-ups that it starts with."""
        return not stepper.is_warming_up

    def close(self) -> None:
        pass


class TilesCandidate(Candidate):
    engine = TILES

    def estimate(self, size: Size) -> Estimate:
        for_each = self._rule.planes * SECONDS_TO_STEP if has_circuit(self._rule) else SECONDS_TO_STEP_BYTES
        # Where much is awake, the work is taken to grow with the pattern. An ant's trail grows, and the ant does not.
        stepped = size.squares if size.awake >= MUCH_AWAKE else size.awake + 1
        return Estimate(self.engine.name, size.squares * SECONDS_TO_MOVE, stepped * for_each)

    def could_take(self, size: Size, present: Stepper | None, seconds_run: float) -> bool:
        return size.squares * self._rule.planes * BYTES_IN_TILES < self._resources.memory

    def size_in(self, stepper: Any, last: Size, stint: Stint) -> Size:
        squares = stepper.tile_count // 2 + 1
        distinct = min(squares, last.distinct * max(squares // last.squares, 1))
        return Size(squares, distinct, stepper.awake_tile_count)


class HashLifeCandidate(Candidate):
    engine = HASHLIFE
    _counted_at = 0.0

    def estimate(self, size: Size) -> Estimate:
        learning = size.distinct * SECONDS_IF_ASLEEP + min(size.distinct, size.awake) * SECONDS_TO_WARM_UP
        warming_up = max(learning, SHORTEST_STINT)
        return Estimate(self.engine.name, size.squares * SECONDS_TO_MOVE, warming_up=warming_up)

    def suits_from_the_start(self, pattern: Pattern, size: Size) -> bool:
        if self.estimate(size).moving < 2 * SHORTEST_STINT:
            return False
        leaves, distinct = pattern.count_squares(LEAF_LEVEL)
        return leaves > REPETITIVE * distinct

    def make(self, state: State) -> Stepper:
        self._counted_at = 0.0
        return super().make(state)

    def size_in(self, stepper: Any, last: Size, stint: Stint) -> Size:
        """Returns the size. Counting takes a walk over the tree, so a large one is counted ever more seldom."""
        wait = min(3 * self._counted_at + 20 * SHORTEST_STINT, WALKS_A_WAIT * last.distinct * SECONDS_TO_MOVE)
        if stint.spent < stint.trial / 2 or stint.spent <= self._counted_at + wait:
            return last
        self._counted_at = stint.spent
        return last.recounted(stepper.count_squares(SQUARE_LEVEL))


class StreamsCandidate(HashLifeCandidate):
    """Wins only on streams of ships that pass each other, so it is weighed only where a sample finds those."""

    engine = STREAMS
    _has_streams = False

    def look_at(self, state: State) -> None:
        self._has_streams = streams_scope.has_opposite_streams(state)

    def could_take(self, size: Size, present: Stepper | None, seconds_run: float) -> bool:
        return self._has_streams

    def estimate(self, size: Size) -> Estimate:
        """Returns a longer warm-up, since it has two trees to learn. So plain HashLife gets its trial first."""
        plain = super().estimate(size)
        return replace(plain, warming_up=2 * plain.warming_up)

    def suits_from_the_start(self, pattern: Pattern, size: Size) -> bool:
        return self._has_streams


class LargerCandidate(Candidate):
    """Stands for the engine larger. A rule of its own that has a range of 1 is faster on the other engines."""

    engine = LARGER

    def estimate(self, size: Size) -> Estimate:
        return Estimate(self.engine.name, size.squares * SECONDS_TO_MOVE, size.squares * SECONDS_TO_STEP_BYTES)

    def is_measurable(self, stepper: Any) -> bool:
        return True


def processor_candidates(rule: Rule, resources: Resources) -> list[Candidate]:
    """Returns the candidates that can run the rule, with the usual first choice first."""
    kinds = (TilesCandidate, HashLifeCandidate, StreamsCandidate, LargerCandidate)
    return [kind(rule, resources) for kind in kinds if not kind.engine.refusal(rule)]
