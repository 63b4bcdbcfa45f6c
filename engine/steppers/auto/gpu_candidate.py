"""Holds the GPU as one of the chooser's candidates."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from engine.errors import EngineError
from engine.geometry import Rect
from engine.rules import Rule
from engine.state import State
from engine.steppers.auto.candidates import Candidate, Size
from engine.steppers.auto.chooser import FLOAT_SAFE, Estimate, Stint
from engine.steppers.gpu import cards
from engine.steppers.processor_engines import Engine
from engine.steppers.protocol import Stepper
from engine.system.work import Resources

# What a good card might do. The first gives way to the card's own figure.
HOPED_SECONDS_A_BYTE = 2e-12
SECONDS_A_PASS = 2e-5
SECONDS_TO_MOVE_A_BYTE = 3e-8
MOST_SECONDS_TO_CHECK = 0.3  # the first steps on the tiles; for a small field that takes as long as moving it
SECONDS_BEFORE_A_CARD = 1.0  # of running, so that most runs never start a child process


class GpuCandidate(Candidate):
    """Stands for a card, which holds the whole pattern as one rectangle, so its cost follows the bounds alone."""

    def __init__(
        self, engine: Engine, rule: Rule, resources: Resources, on_processor: Callable[[State], Stepper]
    ) -> None:
        super().__init__(rule, resources)
        self.engine, self._on_processor = engine, on_processor
        self._search: cards.CardSearch | None = None
        self._card: cards.Card | None = None
        self._seconds_a_byte, self._is_ruled_out = HOPED_SECONDS_A_BYTE, False
        self._bounds: Rect | None = None

    def estimate(self, size: Size) -> Estimate:
        field = cards.field_bytes(self._rule, self._bounds) or FLOAT_SAFE
        pace = SECONDS_A_PASS + field * self._seconds_a_byte
        moving = field * SECONDS_TO_MOVE_A_BYTE
        checking = min(moving, MOST_SECONDS_TO_CHECK) / 2  # a move is charged twice, for there and back
        return Estimate(self.engine.name, moving + checking, pace, is_exact=True)

    def could_take(self, size: Size, present: Stepper | None, seconds_run: float) -> bool:
        if self._is_ruled_out or seconds_run < SECONDS_BEFORE_A_CARD or not present or present.name != "tiles":
            return False
        self._is_ruled_out = not cards.may_have_card() or self.engine.refusal(self._rule) is not None
        self._bounds = None if self._is_ruled_out else present.bounds()
        return self._bounds is not None and (self._card is None or self._card.fits(self._bounds, self._resources))

    def is_ready(self) -> bool:
        """Returns whether it has a card. One that was just found waits for the next review, which knows its speed."""
        if self._card:
            return True
        try:
            self._search = self._search or cards.CardSearch(self._rule)
            self._card = self._search.ready()
        except EngineError:
            self._is_ruled_out = True
            self.close()
        if self._card:
            self._seconds_a_byte = self._card.seconds_a_byte
        return False

    def make(self, state: State) -> Stepper:
        card, self._card, self._search = self._card, None, None
        if card is None:
            raise EngineError("no card is ready")
        try:
            return card.stepper(state, self._resources, self._on_processor)
        except EngineError:  # it got this pattern wrong, or was lost, and would be again
            self._is_ruled_out = True
            raise

    def size_in(self, stepper: Any, last: Size, stint: Stint) -> Size:
        self._bounds = stepper.bounds()
        return last

    def is_measurable(self, stepper: Any) -> bool:
        """Returns whether it still has its card. Without one, it chooses among the processor's engines by itself."""
        return bool(stepper.is_on_gpu)

    def close(self) -> None:
        if self._search:
            self._search.close()
        self._search = self._card = None
