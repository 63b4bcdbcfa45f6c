"""Holds von Neumann's automaton of 29 states, and Nobili's and Hutton's extensions of it to 32.

Arrows carry signals, confluent cells join, split and delay them, and a signal that runs into empty space builds a new
cell there. Directions are numbered east, north, west, south, modulo 4.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from engine.colour import blend
from engine.rules import icons
from engine.rules.diagram import Diagram, Offset
from engine.rules.transition import EMPTY_LOOK, Look, Role, Transition, centre_first_diagram

GROUND = 0  # and 1 to 8 are under construction
ORDINARY, EXCITED_ORDINARY, SPECIAL, EXCITED_SPECIAL = 9, 13, 17, 21  # plus the arrow's direction
IDLE, CHARGED, FIRING, CHARGED_AND_FIRING, FIRING_ACROSS, FIRING_DOWN, FIRING_BOTH_WAYS = range(25, 32)
_BEHIND: tuple[Offset, ...] = ((-1, 0), (0, 1), (1, 0), (0, -1))  # where an arrow of each direction points at a cell


class Contact(Enum):
    """Says what a neighbour is to a cell. The first four are inputs: arrows that point at it."""

    ORDINARY = auto()
    EXCITED_ORDINARY = auto()
    SPECIAL = auto()
    EXCITED_SPECIAL = auto()
    OUTPUT = auto()
    FIRING = auto()
    NONE = auto()

    __hash__ = object.__hash__  # Enum's own is slow, and a diagram asks for it a million times


_INPUTS = (Contact.ORDINARY, Contact.EXCITED_ORDINARY, Contact.SPECIAL, Contact.EXCITED_SPECIAL)
_ORDINARY_INPUTS, _EXCITED_INPUTS = _INPUTS[:2], _INPUTS[1::2]


@cache
def _contact(side: int, state: int) -> Contact:
    if ORDINARY <= state < IDLE:
        kind, direction = divmod(state - ORDINARY, 4)
        return _INPUTS[kind] if direction == side else Contact.OUTPUT
    firing = (FIRING, CHARGED_AND_FIRING, FIRING_BOTH_WAYS, FIRING_DOWN if side % 2 else FIRING_ACROSS)
    return Contact.FIRING if state in firing else Contact.NONE


def _contacts(around: Sequence[int]) -> list[Contact]:
    return list(map(_contact, range(4), around))


class Transmitter(NamedTuple):
    special: bool
    excited: bool
    direction: int

    @property
    def state(self) -> int:
        return (SPECIAL if self.special else ORDINARY) + 4 * self.excited + self.direction

    @property
    def front(self) -> int:
        """Returns the side that it points at."""
        return (self.direction + 2) % 4


@cache
def _arrow(state: int) -> Transmitter:
    return Transmitter(state >= SPECIAL, (state - ORDINARY) // 4 % 2 == 1, (state - ORDINARY) % 4)


class Signals(NamedTuple):
    """Says what reaches an arrow."""

    kills: bool
    """It has an excited input of the other kind."""
    excites: bool
    """It has an excited input of its own kind, but not from in front."""
    fires: bool
    has_ordinary_input: bool

    @property
    def drive(self) -> bool:
        return self.excites or self.fires


def _signals(arrow: Transmitter, around: Sequence[int]) -> Signals:
    contacts = _contacts(around)
    own, other = _EXCITED_INPUTS[::-1] if arrow.special else _EXCITED_INPUTS
    heard = contacts[: arrow.front] + contacts[arrow.front + 1 :]
    has_ordinary_input = Contact.ORDINARY in heard or Contact.EXCITED_ORDINARY in heard
    return Signals(other in contacts, own in heard, Contact.FIRING in heard, has_ordinary_input)


def _all_inputs_excited(contacts: list[Contact]) -> bool:
    return Contact.EXCITED_ORDINARY in contacts and Contact.ORDINARY not in contacts


def _delayed(centre: int, contacts: list[Contact]) -> int:
    if centre in (CHARGED, CHARGED_AND_FIRING):
        return CHARGED_AND_FIRING if _all_inputs_excited(contacts) else FIRING
    return CHARGED if _all_inputs_excited(contacts) else IDLE


def _crossed(contacts: list[Contact]) -> int:
    across, down = (Contact.EXCITED_ORDINARY in contacts[axis::2] for axis in (0, 1))
    if across:
        return FIRING_BOTH_WAYS if down else FIRING_ACROSS
    return FIRING_DOWN if down else IDLE


@dataclass(frozen=True)
class JvN29(Transition):
    states: int = field(default=29, init=False)
    neighbours = _BEHIND

    def next_state(self, centre: int, around: Sequence[int], generation: int) -> int:
        if centre < ORDINARY:
            return self._next_in_construction(centre, _contacts(around))
        if centre < IDLE:
            return self._next_arrow(_arrow(centre), around)
        contacts = _contacts(around)
        return GROUND if Contact.EXCITED_SPECIAL in contacts else self._next_confluent(centre, contacts)

    def _next_in_construction(self, centre: int, contacts: list[Contact]) -> int:
        """Adds a bit to the order each generation: 1 if a signal arrives. The tables are by the centre's state."""
        if any(contact in _EXCITED_INPUTS for contact in contacts):
            return (1, 3, 5, 7, 11, 17, 19, 25, 10)[centre]
        return (0, 2, 4, 6, 8, 12, 18, 20, 9)[centre]

    def _next_arrow(self, arrow: Transmitter, around: Sequence[int]) -> int:
        signals = _signals(arrow, around)
        return GROUND if signals.kills else arrow._replace(excited=signals.drive).state

    def _next_confluent(self, centre: int, contacts: list[Contact]) -> int:
        return _delayed(centre, contacts)

    def diagram(self, generation: int = 0) -> Diagram:
        return centre_first_diagram(self, type(self)._what_matters)

    def _what_matters(self, centre: int, around: Sequence[int]) -> Hashable:
        """Returns all that `next_state` needs to know of the first few neighbours of `centre`."""
        if centre < ORDINARY:
            return tuple(contact if contact in _EXCITED_INPUTS else None for contact in _contacts(around))
        if centre < IDLE:
            return _signals(_arrow(centre), around)
        contacts = _contacts(around)
        if Contact.EXCITED_SPECIAL in contacts:
            return GROUND
        return tuple(Contact.NONE if contact is Contact.FIRING else contact for contact in contacts)

    def look(self, state: int) -> Look:
        return _look(state)

    def is_alive(self, state: int) -> bool:
        return state != GROUND

    def rank(self, state: int) -> int:
        """Ranks a signal above the arrows that carry it."""
        return 2 if ORDINARY <= state < IDLE and _arrow(state).excited else min(state, 1)

    def __str__(self) -> str:
        return type(self).__name__


@dataclass(frozen=True)
class Nobili32(JvN29):
    """Lets signals cross at a confluent cell, and one that has no output remember its state."""

    states: int = field(default=32, init=False)

    def _next_confluent(self, centre: int, contacts: list[Contact]) -> int:
        axes = (contacts[0::2], contacts[1::2])
        if all(Contact.OUTPUT in axis and any(contact in _ORDINARY_INPUTS for contact in axis) for axis in axes):
            return _crossed(contacts)
        if Contact.OUTPUT not in contacts and not _all_inputs_excited(contacts):
            return centre if centre < FIRING_ACROSS else IDLE
        return _delayed(centre, contacts)


@dataclass(frozen=True)
class Hutton32(JvN29):
    """Turns what is built with the arm that builds it, and lets the arm extend and retract by itself."""

    states: int = field(default=32, init=False)

    def _next_in_construction(self, centre: int, contacts: list[Contact]) -> int:
        direction = next((side for side, contact in enumerate(contacts) if contact in _EXCITED_INPUTS), None)
        if direction is None:
            return (0, 2, 4, 6, 8, 7, 17, 15, 8)[centre]
        ahead, left, back, right = ((direction + turn) % 4 for turn in range(4))
        if Contact.EXCITED_ORDINARY not in contacts:
            built = (ORDINARY + right, SPECIAL + left, SPECIAL + right, ORDINARY + ahead)
            return (ORDINARY + ahead, 2, 4, 6, 8, *built)[centre]
        after_five = (IDLE if contacts[direction] is Contact.EXCITED_SPECIAL else SPECIAL) + ahead
        return (1, 3, 5, 7, ORDINARY + back, after_five, SPECIAL + back, IDLE, ORDINARY + left)[centre]

    def _next_arrow(self, arrow: Transmitter, around: Sequence[int]) -> int:
        signals, target = _signals(arrow, around), around[arrow.front]
        if arrow.special:
            return self._next_special(arrow, signals, target)
        driven = signals.drive
        retracts = target in (8, 4 if arrow.excited else 5) or SPECIAL <= target < EXCITED_SPECIAL
        if signals.kills or (driven and retracts):
            return GROUND
        if arrow.excited and target == 7:
            return 1 if driven else GROUND
        if not driven and arrow.excited and target <= 3:
            return EXCITED_SPECIAL + arrow.direction
        return (EXCITED_ORDINARY if driven else ORDINARY) + arrow.direction

    def _next_special(self, arrow: Transmitter, signals: Signals, target: int) -> int:
        if arrow.excited and signals.has_ordinary_input and 1 <= target <= 4:
            return EXCITED_ORDINARY + arrow.direction if signals.kills else arrow.state
        if arrow.excited and signals.has_ordinary_input and 5 <= target <= 8:
            return GROUND if signals.kills else ORDINARY + arrow.direction
        if arrow.excited and target == GROUND:
            return (EXCITED_SPECIAL if signals.excites else SPECIAL) + arrow.direction
        if signals.kills:
            return GROUND
        return (EXCITED_SPECIAL if signals.drive else SPECIAL) + arrow.direction

    def _next_confluent(self, centre: int, contacts: list[Contact]) -> int:
        is_crossing = contacts.count(Contact.OUTPUT) == sum(contact in _INPUTS for contact in contacts) == 2
        if centre >= FIRING_ACROSS or (centre == IDLE and is_crossing):
            return _crossed(contacts)
        return _delayed(centre, contacts)

    def _what_matters(self, centre: int, around: Sequence[int]) -> Hashable:
        summary = super()._what_matters(centre, around)
        if ORDINARY <= centre < IDLE and _arrow(centre).front < len(around):
            target = around[_arrow(centre).front]
            return summary, min(target, ORDINARY), SPECIAL <= target < EXCITED_SPECIAL
        return summary


_DIRECTIONS = ("east", "north", "west", "south")
_ARROW_COLOURS = (0x5B7FD6, 0x2FD27F, 0xD65B6B, 0xE75BF0)  # ordinary, excited, special, excited
_ARROW_HEAD = ((0.72, 0, 0.15, -0.52, 0.13), (0.72, 0, 0.15, 0.52, 0.13))
_ARROW = ((-0.75, 0, 0.7, 0, 0.13), *_ARROW_HEAD)
_DOUBLE_ARROW = ((-0.75, 0, 0.7, 0, 0.13), *_ARROW_HEAD, (0.1, 0, -0.47, -0.52, 0.13), (0.1, 0, -0.47, 0.52, 0.13))
_CORNERS = ((0.78, 0), (0, 0.78), (-0.78, 0), (0, -0.78))
_DIAMOND = tuple((*_CORNERS[corner - 1], *_CORNERS[corner], 0.11) for corner in range(4))
_CHARGE, _ACROSS, _DOWN = icons.dot(0, 0, 0.26), (-0.78, 0, 0.78, 0, 0.11), (0, -0.78, 0, 0.78, 0.11)
_CONFLUENTS = (
    ("Confluent", 0xC9A227, ()),
    ("Confluent, charged", 0xF08A24, (_CHARGE,)),
    ("Confluent, firing", 0x22B8CF, ()),
    ("Confluent, charged and firing", 0x8FCB2B, (_CHARGE,)),
    ("Crossing, firing east and west", 0x22B8CF, (_ACROSS,)),
    ("Crossing, firing north and south", 0x22B8CF, (_DOWN,)),
    ("Crossing, firing both ways", 0x22B8CF, (_ACROSS, _DOWN)),
)


@cache
def _look(state: int) -> Look:
    if state == GROUND:
        return EMPTY_LOOK
    if state < ORDINARY:
        signals = f"{state:b}"  # von Neumann numbered these states by the signals that lead to them
        places = [0.48 * (place - (len(signals) - 1) / 2) for place in range(len(signals))]
        marks = tuple((x, -0.5 * int(bit), x, 0.5 * int(bit), 0.15) for x, bit in zip(places, signals, strict=True))
        colour = blend(0xF0524F, 0xF59E2B, state / 8)
        return Look(f"Under construction, after {signals}", Role.ALIVE, colour, icons=icons.stencil(icons.drawn(marks)))
    if state < IDLE:
        arrow = _arrow(state)
        kind = f"{'Special' if arrow.special else 'Ordinary'} arrow {_DIRECTIONS[arrow.direction]}"
        shape = icons.drawn(_DOUBLE_ARROW if arrow.special else _ARROW, -arrow.direction)
        colour = _ARROW_COLOURS[(state - ORDINARY) // 4]
        return Look(f"{kind}, excited" if arrow.excited else kind, Role.ALIVE, colour, icons=icons.stencil(shape))
    name, colour, inside = _CONFLUENTS[state - IDLE]
    return Look(name, Role.ALIVE, colour, icons=icons.stencil(icons.drawn(_DIAMOND + inside)))
