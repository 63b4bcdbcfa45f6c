"""Holds WireWorld, in which electrons run along wires."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from engine.rules.neighbourhood import Neighbourhood
from engine.rules.transition import EMPTY_LOOK, Look, Role, Transition
from engine.symmetry import SQUARE_SYMMETRIES

EMPTY, HEAD, TAIL, WIRE = range(4)
_NAMES = {HEAD: "Electron head", TAIL: "Electron tail", WIRE: "Wire"}
_COLOURS = {HEAD: 0x38B6FF, TAIL: 0xF0524F, WIRE: 0xB9822F}


@dataclass(frozen=True)
class WireWorld(Transition):
    states: int = field(default=4, init=False)
    neighbours = Neighbourhood.MOORE.offsets
    symmetries = SQUARE_SYMMETRIES

    def next_state(self, centre: int, around: Sequence[int], generation: int) -> int:
        if centre == WIRE:
            return HEAD if around.count(HEAD) in (1, 2) else WIRE
        return {EMPTY: EMPTY, HEAD: TAIL, TAIL: WIRE}[centre]

    def _summarise(self, around: Sequence[int]) -> Hashable:
        return around.count(HEAD)

    def look(self, state: int) -> Look:
        return Look(_NAMES[state], Role.ALIVE, _COLOURS[state]) if state else EMPTY_LOOK

    def rank(self, state: int) -> int:
        return (EMPTY, WIRE, TAIL, HEAD).index(state)

    def __str__(self) -> str:
        return "WireWorld"
