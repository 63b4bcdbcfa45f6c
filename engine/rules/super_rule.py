"""Holds Super rules, in which people colour and label their constructions."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from engine.rules.diagram import Diagram, combined, summarised
from engine.rules.extension import Extension
from engine.rules.life_like import HistoryRule
from engine.rules.transition import Look, Role

MARKED, WALL, REMOVER, DEAD_REMOVER, FIRST_WITHOUT_TRAIL, VANISHING_LABEL = 3, HistoryRule.WALL, 7, 8, 13, 14
_AFTER_BIRTH = {4: MARKED, WALL: WALL, DEAD_REMOVER: REMOVER}  # the other dead states take after their parents
_AFTER_DEATH = HistoryRule.AFTER_DEATH | {REMOVER: DEAD_REMOVER, 9: 10, 11: 12}  # the other live states leave nothing
_LIVE = set(range(1, 26, 2))
# For a label: the neighbours that set it off, and what it then becomes.
_LABEL_CHANGES = {16: (_LIVE | {14}, 14), 18: ({22}, 22), 20: ({18}, 18), 22: ({20}, 20), 24: (_LIVE | {14, 18}, 18)}

_LOOKS = (
    *HistoryRule.LOOKS,
    Look("Trail remover, alive", Role.ALIVE, 0xD946EF),
    Look("Trail remover, dead", Role.MARK, 0xD946EF, 0.45),
    Look("Alive, second colour", Role.ALIVE, 0x9B7BFF),
    Look("Once alive, second colour", Role.TRAIL, 0x9B7BFF, 0.3),
    Look("Alive, third colour", Role.ALIVE, 0xFF8A65),
    Look("Once alive, third colour", Role.TRAIL, 0xFF8A65, 0.3),
    Look("Alive without a trail, colour 1", Role.ALIVE, 0x22B8CF),
    Look("Label, vanishing", Role.MARK, 0x9AA3B2, 0.55),
    Look("Alive without a trail, colour 2", Role.ALIVE, 0x8FCB2B),
    Look("Label, removable", Role.MARK, 0xC9A227, 0.55),
    Look("Alive without a trail, colour 3", Role.ALIVE, 0xF08A24),
    Look("Label, cycling, 1 of 3", Role.MARK, 0xF08A24, 0.55),
    Look("Alive without a trail, colour 4", Role.ALIVE, 0xE5487F),
    Look("Label, cycling, 2 of 3", Role.MARK, 0x19B37A, 0.55),
    Look("Alive without a trail, colour 5", Role.ALIVE, 0x5B7FD6),
    Look("Label, cycling, 3 of 3", Role.MARK, 0x4D82F3, 0.55),
    Look("Alive without a trail, colour 6", Role.ALIVE, 0x14B8A6),
    Look("Label, hidden", Role.MARK, 0x6D5BD0, 0.55),
    Look("Alive without a trail, colour 7", Role.ALIVE, 0xB9822F),
)


@dataclass(frozen=True)
class Super(Extension):
    """Extends History with more colours of live cell that their children inherit, more trails, and labels."""

    states: int = field(default=len(_LOOKS), init=False)

    def next_state(self, centre: int, around: Sequence[int], generation: int) -> int:
        lives = self._lives(centre, around)
        return _decide(centre, lives, WALL in around, _born_as(centre, around), _staying_dead(centre, around))

    def _lives(self, centre: int, around: Sequence[int]) -> int:
        return self.base.next_state(centre % 2, [state % 2 for state in around], 0)

    def diagram(self, generation: int = 0) -> Diagram:
        return _diagram_of(self)

    def is_alive(self, state: int) -> bool:
        return state in _LIVE

    @property
    def essential_states(self) -> tuple[int, ...]:
        return tuple(state if state == WALL else state % 2 for state in range(self.states))

    def look(self, state: int) -> Look:
        return _LOOKS[state]


def _decide(centre: int, lives: int, is_beside_wall: int, born_as: int, staying_dead: int) -> int:
    if is_beside_wall and (centre in (REMOVER, DEAD_REMOVER) or centre >= FIRST_WITHOUT_TRAIL):
        return 0
    if centre in _LIVE:
        return centre if lives and not is_beside_wall else _AFTER_DEATH.get(centre, 0)
    return born_as if lives else staying_dead


def _inherits(centre: int) -> bool:
    return centre not in _LIVE and centre not in _AFTER_BIRTH


def _born_as(centre: int, around: Sequence[int]) -> int:
    if not _inherits(centre):
        return _AFTER_BIRTH.get(centre, 0)
    parents = _LIVE.intersection(around)
    highest = max(parents, default=1)
    yielding = MARKED if highest >= FIRST_WITHOUT_TRAIL else REMOVER
    if highest > REMOVER and parents <= {highest, yielding}:
        return highest
    return FIRST_WITHOUT_TRAIL if parents and _leave_no_trail(parents) else 1


def _leave_no_trail(parents: set[int]) -> bool:
    return all(state == REMOVER or state >= FIRST_WITHOUT_TRAIL for state in parents)


def _parentage(centre: int, around: Sequence[int]) -> Hashable:
    """Returns all that `_born_as` needs to know of the first few neighbours."""
    if not _inherits(centre):
        return "fixed", centre
    parents = _LIVE.intersection(around)
    return frozenset(parents) if len(parents) <= 2 else ("many", _leave_no_trail(parents))


def _staying_dead(centre: int, around: Sequence[int]) -> int:
    if centre in _LABEL_CHANGES:
        triggers, becomes = _LABEL_CHANGES[centre]
        return centre if triggers.isdisjoint(around) else becomes
    return 0 if centre == VANISHING_LABEL else centre


@lru_cache(maxsize=8)
def _diagram_of(rule: Super) -> Diagram:
    """Returns the diagram. Each argument of `_decide` is quick to tabulate alone, and all together they are not."""

    def part(value: Callable[[int, Sequence[int]], int], summary: Callable[[int, Sequence[int]], Hashable]) -> Diagram:
        cells = ((0, 0), *rule.neighbours)
        return summarised(
            rule.states, cells, lambda seen: summary(seen[0], seen[1:]), lambda seen: value(seen[0], seen[1:])
        )

    parts = (
        part(lambda centre, _: centre, lambda centre, _: centre),
        part(rule._lives, lambda centre, around: (centre % 2, *(state % 2 for state in around))),
        part(lambda _, around: WALL in around, lambda _, around: WALL in around),
        part(_born_as, _parentage),
        part(_staying_dead, lambda centre, around: (centre, _staying_dead(centre, around))),
    )
    return combined(_decide, parts)
