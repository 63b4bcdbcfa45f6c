"""Holds the rule `none`, which shows cells of any state and never changes them."""

import colorsys
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.rules.life_like import ALIVE
from engine.rules.transition import EMPTY_LOOK, MAX_STATES, Look, Role, Transition
from engine.symmetry import SQUARE_SYMMETRIES

_HUE_STEP = 0.382  # the golden angle, so that no states that are near in number look alike


@dataclass(frozen=True)
class Frozen(Transition):
    states: int = field(default=MAX_STATES, init=False)
    neighbours = ()
    symmetries = SQUARE_SYMMETRIES
    is_frozen = True

    def next_state(self, centre: int, around: Sequence[int], generation: int) -> int:
        return centre

    def look(self, state: int) -> Look:
        if state < 2:
            return ALIVE if state else EMPTY_LOOK
        channels = colorsys.hsv_to_rgb(state * _HUE_STEP % 1, 0.65, 0.9)
        return Look("Alive", Role.ALIVE, int.from_bytes(bytes(round(255 * channel) for channel in channels)))

    def __str__(self) -> str:
        return "none"
