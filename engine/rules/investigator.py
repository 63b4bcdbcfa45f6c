"""Holds Investigator rules, in which fixed cells stand in for parts of a pattern that are not yet found."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from engine.rules import icons
from engine.rules.diagram import Diagram
from engine.rules.extension import Extension
from engine.rules.life_like import ALIVE, DEAD
from engine.rules.transition import Look, Role, centre_first_diagram

_RING = tuple(icons.dot(x, y, 0.2) for x, y in ((0.55, 0), (-0.55, 0), (0, 0.55), (0, -0.55)))
_CROSS = ((-0.6, -0.6, 0.6, 0.6, 0.17), (-0.6, 0.6, 0.6, -0.6, 0.17))
_PLUS = ((-0.68, 0, 0.68, 0, 0.17), (0, -0.68, 0, 0.68, 0.17))
_DISC = (icons.dot(0, 0, 0.75),)
_INSTRUMENTS = (
    ("Killer, on", 0xF0524F, _CROSS),
    ("Killer, off", 0xA8504E, _CROSS),
    ("Always on", 0x4D82F3, _DISC),
    ("Always off", 0x7C8696, _DISC),
    ("Blinking killer, on", 0xF08A24, _CROSS),
    ("Blinking killer, off", 0xA8703A, _CROSS),
    ("Birth forcer, on", 0x19B37A, _PLUS),
    ("Birth forcer, off", 0x3F8068, _PLUS),
    ("Blinking, on", 0x22B8CF, _DISC),
    ("Blinking, off", 0x40808C, _DISC),
    ("Blinking birth forcer, on", 0x8FCB2B, _PLUS),
    ("Blinking birth forcer, off", 0x6B8A3A, _PLUS),
    ("Killer and birth forcer", 0xD946EF, _CROSS + _PLUS),
    ("Passive, on", 0x9B7BFF, _RING),
    ("Passive killer", 0xE5487F, _RING),
    ("On for births only", 0xC9A227, _RING),
    ("On for survival only", 0x14B8A6, _RING),
    ("Blinking, on for births", 0xE3C34A, _RING),
    ("Blinking, on for survival", 0x5FD6C5, _RING),
)


@dataclass(frozen=True)
class Investigator(Extension):
    """Adds fixed instruments, the states from 2 up, which kill, force births, or count as live neighbours."""

    SWAPS: ClassVar[dict[int, int]] = {6: 7, 7: 6, 10: 11, 11: 10, 12: 13, 13: 12, 19: 20, 20: 19}
    KILLERS = frozenset({2, 3, 6, 7, 14, 16})
    BIRTH_FORCERS = frozenset({8, 9, 12, 13, 14})
    PASSIVE = frozenset({15, 16})  # they help a birth only beside a real live cell
    ALIVE_FOR_SURVIVAL = frozenset({1, 4, 8, 10, 12, 15, 18, 20})
    ALIVE_FOR_BIRTH = frozenset({1, 2, 4, 6, 10, 15, 16, 17, 19})

    states: int = field(default=21, init=False)

    def next_state(self, centre: int, around: Sequence[int], generation: int) -> int:
        if centre > 1:
            return self.SWAPS.get(centre, centre)
        if self._is_forced(centre, around):
            return 1 - centre
        if centre == 0 and 1 not in around and not self.PASSIVE.isdisjoint(around):
            return 0
        return self.base.next_state(centre, self._as_counted(centre, around), 0)

    def _is_forced(self, centre: int, around: Sequence[int]) -> bool:
        return not (self.KILLERS if centre else self.BIRTH_FORCERS).isdisjoint(around)

    def _as_counted(self, centre: int, around: Sequence[int]) -> tuple[bool, ...]:
        return tuple(map((self.ALIVE_FOR_SURVIVAL if centre else self.ALIVE_FOR_BIRTH).__contains__, around))

    def diagram(self, generation: int = 0) -> Diagram:
        return centre_first_diagram(self, Investigator._what_matters)

    def _what_matters(self, centre: int, around: Sequence[int]) -> Hashable:
        if centre > 1 or self._is_forced(centre, around):
            return None
        if centre or 1 in around:
            return self._as_counted(centre, around)
        return self._as_counted(centre, around), self.PASSIVE.isdisjoint(around)

    def is_alive(self, state: int) -> bool:
        return state == 1

    def look(self, state: int) -> Look:
        if state < 2:
            return ALIVE if state else DEAD
        name, colour, shape = _INSTRUMENTS[state - 2]
        return Look(name, Role.WALL, colour, icons=icons.stencil(icons.drawn(shape)))
