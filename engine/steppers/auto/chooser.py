"""Decides when a pattern should move to another engine. It is arithmetic on measurements, and reads no clock.

A *steady* engine's pace is easy to predict. One that *memoises* starts slowly, and may then win without bound, so only
a trial can tell. The cost of trials is held to a share of the run. Their generations count, whatever their outcome.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

SHORTEST_STINT, LONGEST_STINT = 0.012, 1.0  # seconds between reviews; less cannot be measured
SHARE_OF_PAST, SHARE_OF_FUTURE = 0.08, 0.15  # of the run's time, which trials may take
SHARE_IF_FAR = 0.6  # of the past, while that is next to nothing beside the future
UNNOTICED = 0.03  # seconds that trials may take besides
LEAST_CREDIT = 0.25  # seconds of a long future that the first trial may take, however small the pattern
SLOWER, MUCH_SLOWER, HOPELESS = 1.2, 4, 12  # the present engine's pace over the best other's
LONGEST_TRIAL = 8  # times what it may lose
FAR = 100  # the time that the other would still take, over the time spent
DECISIVE = 8  # the other way round: it need not be measured any more
BENEFIT_OF_THE_DOUBT = 40  # times its warming up
SETTLING, SETTLED_SHARE = 0.92, 0.3  # one pace over the one before, and how much of it the rest of such a run has
RECENT_SHARE = 0.25  # of a stint
MOST_CORRECTION = 2  # of what a pattern has grown by since it was measured
FIRST_JUMP = 16
FLOAT_SAFE = 1 << 200


@dataclass(frozen=True)
class Estimate:
    """Says what an engine would cost for the pattern as it is now, in seconds."""

    engine: str
    moving: float  # to bring the pattern to it, or to take it away
    pace: float | None = None  # None if it memoises
    warming_up: float = 0.0  # before its pace can be judged
    is_exact: bool = False  # whether `pace` holds whatever the cells do, so that a trial would tell nothing new


class Move(NamedTuple):
    engine: str
    trial: float = 0.0  # the seconds that it may lose


class _Measured(NamedTuple):
    """Holds a steady engine's pace, and what had been estimated for it then."""

    pace: float
    estimate: float

    def corrected(self, estimate: float) -> float:
        """Returns the pace for a new estimate. A small pattern's time is mostly overhead, which does not grow."""
        correction, growth = self.pace / self.estimate, estimate - self.estimate
        return self.pace + growth * (min(correction, MOST_CORRECTION) if growth > 0 else correction)


class Stint:
    """Holds the measurements since the pattern came to its present engine.

    An engine that memoises is fastest when it takes a request in as few jumps as it can, but a jump tells nothing until
    it ends. So for the first half of its trial it is *bold*, and takes requests whole. After that it takes ever longer
    jumps, each of which measures it, until it has clearly won.
    """

    def __init__(self, first_review: float, trial: float = 0.0) -> None:
        self.review_at, self.trial = max(SHORTEST_STINT, first_review), trial
        self.spent = self.unfinished = 0.0  # seconds: in all, and since the last sample
        self.has_won = self.is_settling = False
        self._last_pace, self._generations, self._all_generations = 0.0, 0, 0
        self._recent_seconds = self._recent_generations = 0.0  # of jumps, with the older ones fading
        self._jump, self._next_jump = 1, FIRST_JUMP

    @property
    def is_bold(self) -> bool:
        return self.has_won or self.spent < self.trial / 2

    @property
    def pace(self) -> float:
        """Returns the pace of the last sample, or of the jump under way if it has already proved slower.

        One slow jump among quick ones may only be a table growing, so the recent average counts if that is better.
        """
        jump = min(self._jump, FLOAT_SAFE)
        latest = max(self._last_pace, self.unfinished / jump)
        if not self._recent_generations:
            return latest
        with_jump = (self._recent_seconds + self.unfinished) / (self._recent_generations + jump)
        return min(latest, max(self._recent_seconds / self._recent_generations, with_jump))

    def is_on_trial(self, other_pace: float) -> bool:
        """Returns whether it may go on learning. Only what it loses to the other engine counts against it."""
        lost = self.spent - self._all_generations * other_pace
        return lost < self.trial and self.spent < LONGEST_TRIAL * self.trial

    def start_jump(self, left: int) -> int:
        """Returns the generations to ask a memoising engine for, which stay the same until that jump is over."""
        lowest_bit, highest_bit = left & -left, 1 << (left.bit_length() - 1)
        jump = lowest_bit if self.is_bold else min(self._next_jump, highest_bit)
        if jump < self._jump:
            self.unfinished = 0.0
        self._jump = jump
        return jump

    def end_jump(self) -> None:
        was_quick = self.unfinished < SHORTEST_STINT / 8
        self._next_jump = max(self._next_jump, self._jump * (4 if was_quick else 2))
        kept = math.exp(-self.unfinished / (RECENT_SHARE * self.spent + SHORTEST_STINT))
        self._recent_seconds = kept * self._recent_seconds + self.unfinished
        self._recent_generations = kept * self._recent_generations + self._generations
        self.close_sample()

    def record(self, seconds: float, generations: int) -> None:
        self.spent, self.unfinished = self.spent + seconds, self.unfinished + seconds
        self._generations += min(generations, FLOAT_SAFE)
        self._all_generations += min(generations, FLOAT_SAFE)

    def close_sample(self) -> None:
        pace = self.unfinished / max(self._generations, 1)
        self.is_settling = not self._last_pace or pace < SETTLING * self._last_pace  # until it is seen not to be
        self._last_pace = pace
        self.unfinished, self._generations = 0.0, 0

    def schedule_review(self) -> None:
        self.review_at = self.spent + min(self.spent / 2, LONGEST_STINT)
        self.review_at = min([self.review_at, *(end for end in (self.trial / 2, self.trial) if end > self.spent)])


class Chooser:
    """Remembers, for one run, how each engine did when it last had the pattern."""

    def __init__(self) -> None:
        self._past = self._wasted = 0.0
        self._measured: dict[str, _Measured] = {}  # of a steady engine
        self._paces: dict[str, float] = {}  # of one that memoises
        self._failed_trials: dict[str, float] = {}

    def review(self, present: Estimate, stint: Stint, others: Sequence[Estimate], left: int) -> Move | None:
        """Returns the move to make, if any. `others` could take the pattern, and `left` generations are still to go."""
        left = min(left, FLOAT_SAFE)
        return self._retreat(present, stint, others, left) or self._trial(present, stint, others, left)

    def first_trial(self, present: Estimate, others: Sequence[Estimate], left: int) -> float:
        """Returns the length of the first trial of an engine that memoises, and that the pattern looked made for."""
        futures = [pace * min(left, FLOAT_SAFE) for _, pace in self._known_paces(others)]
        return min([BENEFIT_OF_THE_DOUBT * present.warming_up, *(2 * SHARE_OF_FUTURE * each for each in futures)])

    def note_move(self, old: Estimate, stint: Stint, move: Move) -> None:
        """Records a move that has been made."""
        if old.pace:
            self._measured[old.engine] = _Measured(stint.pace, old.pace)
        else:
            self._paces[old.engine] = stint.pace
        if move.trial:
            self._past += stint.spent
        else:
            self._failed_trials[old.engine] = min(stint.spent, max(stint.trial, stint.unfinished))
            self._wasted += self._failed_trials[old.engine] + 2 * old.moving

    def is_decisive(self, stint: Stint, others: Sequence[Estimate]) -> bool:
        return all(stint.pace * DECISIVE < pace for _, pace in self._known_paces(others))

    def _known_paces(self, estimates: Sequence[Estimate]) -> list[tuple[Estimate, float]]:
        def pace_of(each: Estimate) -> float | None:
            return self._corrected(each.engine, each.pace) if each.pace else self._paces.get(each.engine)

        return [(each, pace) for each in estimates if (pace := pace_of(each))]

    def _corrected(self, engine: str, estimate: float) -> float:
        return self._measured[engine].corrected(estimate) if engine in self._measured else estimate

    def _retreat(self, present: Estimate, stint: Stint, others: Sequence[Estimate], left: int) -> Move | None:
        """Returns a move to an engine that should be faster. A steady one gives way only to one that was measured."""
        if present.pace:
            others = [each for each in others if each.engine in self._measured]
        known = self._known_paces(others)
        if not known:
            return None
        (best, theirs), ours = min(known, key=lambda pair: pair[1]), stint.pace
        stint.has_won &= ours < theirs
        if ours <= theirs * _tolerance(present, stint, theirs, left):
            return None
        return Move(best.engine) if left * (ours - theirs) > 2 * best.moving else None

    def _trial(self, present: Estimate, stint: Stint, others: Sequence[Estimate], left: int) -> Move | None:
        if stint.spent < max(present.warming_up, stint.trial / 2):
            return None
        past, future = self._past + stint.spent, left * stint.pace
        if present.pace and stint.is_settling:
            future *= SETTLED_SHARE
        earned = past * (SHARE_IF_FAR if future > FAR * past else SHARE_OF_FUTURE)
        for other in sorted(others, key=self._price_of_trial):
            if past < other.warming_up:  # to wait that long costs little, and a hot soup becomes far cheaper to learn
                continue
            on_credit = min(SHARE_OF_FUTURE * future, 5 * other.warming_up + LEAST_CREDIT + earned)
            allowed = SHARE_OF_PAST * past + on_credit + min(UNNOTICED, future / 2) - self._wasted
            if self._may_win(other, present, stint) and allowed >= self._price_of_trial(other):
                return Move(other.engine, allowed if other.pace is None else SHORTEST_STINT)
        return None

    def _price_of_trial(self, other: Estimate) -> float:
        """Returns the cost of moving there and back, and of a trial twice as long as the last one that failed."""
        return max(other.warming_up, SHORTEST_STINT, 2 * self._failed_trials.get(other.engine, 0)) + 2 * other.moving

    def _may_win(self, other: Estimate, present: Estimate, stint: Stint) -> bool:
        if other.pace is None:
            return True
        if other.is_exact:
            return self._corrected(other.engine, other.pace) * SLOWER < stint.pace
        return present.is_exact  # a soup settles, which helps an engine whose tiles sleep, but no estimate sees it


def _tolerance(present: Estimate, stint: Stint, their_pace: float, left: int) -> float:
    """Returns how many times slower than the best other the present engine may be, and stay."""
    if present.pace:
        return 1.0
    if stint.spent < stint.trial / 2:
        return math.inf
    if stint.is_on_trial(their_pace):
        return HOPELESS
    is_far = left * their_pace > FAR * stint.spent  # then an engine that gains as it goes is the only hope
    return MUCH_SLOWER if is_far else SLOWER
