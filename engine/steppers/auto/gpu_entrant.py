"""Holds the GPU as an entrant in the race."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Literal

from engine.errors import EngineError, MemoryLimitError
from engine.rules import Rule
from engine.state import State
from engine.steppers.auto.entrants import Entrant, Prospect, Size, Terms
from engine.steppers.gpu import cards
from engine.steppers.processor_engines import Engine
from engine.steppers.protocol import Stepper
from engine.system.work import Resources

# What a good card might do. The first gives way to the card's own figure.
HOPED_SECONDS_A_BYTE = 2e-12
SECONDS_A_PASS = 2e-5
SECONDS_TO_MOVE_A_BYTE = 3e-8
SECONDS_BEFORE_A_CARD = 1.0  # of running, so that most runs never start a child process
WORTH_A_CARD = 1.2  # the best pace over the card's
TERMS = Terms(0.1, 0.5)  # a card enters only when it is expected to win
COPIES_OF_FIELD = 6  # that this process and the child may hold


class GpuEntrant(Entrant):
    """Stands for a card, which holds the whole pattern as one rectangle, so its cost follows the bounds alone."""

    def __init__(
        self, engine: Engine, rule: Rule, resources: Resources, on_processor: Callable[[State], Stepper]
    ) -> None:
        super().__init__(engine, TERMS)
        self._rule, self._resources, self._on_processor = rule, resources, on_processor
        self._search: cards.CardSearch | None = None
        self._card: cards.Card | None = None
        self._seconds_a_byte, self._is_ruled_out = HOPED_SECONDS_A_BYTE, False
        self._field_bytes = 0  # of the pattern that it was last given
        self._reasons: set[str] = set()

    @property
    def is_ready(self) -> bool:
        return self._card is not None

    def seconds_to_move(self, size: Size) -> float:
        return max(super().seconds_to_move(size), self._field_bytes * SECONDS_TO_MOVE_A_BYTE)

    def will_enter(self, prospect: Prospect) -> bool:
        """Returns whether a card is ready and should be faster. If one might be, it starts looking for it."""
        front, _, seconds_run, best_pace, own_pace = prospect
        if self._is_ruled_out or seconds_run < SECONDS_BEFORE_A_CARD or front.name != "tiles":
            return False
        if not cards.may_have_card():
            self._is_ruled_out = True
            return False
        if refusal := self.engine.refusal(self._rule):
            self._is_ruled_out = True
            return self._passes_over(refusal)
        if (bounds := front.bounds()) is None:
            return False
        if not (field := cards.field_bytes(self._rule, bounds)):
            return self._passes_over("the pattern is too wide")

        def may_win() -> bool:
            measured = own_pace / self._field_bytes if math.isfinite(own_pace) else 0.0
            return (SECONDS_A_PASS + field * max(self._seconds_a_byte, measured)) * WORTH_A_CARD < best_pace

        card = self._find_card() if may_win() else None
        if not may_win():  # perhaps only by the card's own figure, which has just come
            return self._passes_over("the processor is expected to be faster")
        if card and not card.fits(bounds, self._resources):
            return self._passes_over("the pattern does not fit in its memory, or in the memory that is allowed")
        return card is not None

    def _passes_over(self, reason: str) -> Literal[False]:
        """Logs each reason once in a run."""
        if reason not in self._reasons:
            self._reasons.add(reason)
            cards.log_passed_over(self._card.name if self._card else "the GPU", reason)
        return False

    def _find_card(self) -> cards.Card | None:
        """Returns a card, or None while the search for one goes on in the background."""
        try:
            self._search = self._search or cards.CardSearch(self._rule)
            self._card = self._card or self._search.ready()
        except EngineError:
            self._is_ruled_out = True
            self.close()
        if self._card:
            self._seconds_a_byte = self._card.seconds_a_byte
        return self._card

    def make(self, state: State, resources: Resources) -> Stepper:
        if self._card is None:
            raise EngineError("no card is ready")
        self._field_bytes = cards.field_bytes(self._rule, state.pattern.bounds) or 1
        if resources.claim(needed := COPIES_OF_FIELD * self._field_bytes) < needed:
            raise MemoryLimitError.over(resources.memory)
        card, self._card, self._search = self._card, None, None
        try:
            return card.stepper(state, resources, self._on_processor)
        except EngineError:  # it got this pattern wrong, or was lost, and would be again
            self._is_ruled_out = True
            raise

    def close(self) -> None:
        if self._search:
            self._search.close()
        self._search = self._card = None
