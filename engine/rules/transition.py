"""Says what a rule means, whatever its family: how a cell changes, and what its states stand for."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from engine.errors import Message
from engine.lattice import SQUARES, Lattice
from engine.rules.diagram import Diagram, Offset, summarised
from engine.symmetry import IDENTITY, Symmetry

MAX_STATES = 256
Kind = TypeVar("Kind", bound="Transition")


class Role(Enum):
    EMPTY = auto()
    ALIVE = auto()
    DYING = auto()  # no longer alive, but it moves with its pattern and stands in the way of births
    WALL = auto()  # never alive, but its neighbours feel it
    TRAIL = auto()  # dead, where something once lived
    MARK = auto()  # dead, and put there to point something out

    @property
    def is_annotation(self) -> bool:
        """Returns whether the live cells would go on just the same without it."""
        return self in (Role.TRAIL, Role.MARK)


# The dying rank with the living, since they make most of what a Generations pattern looks like.
_RANKS = {Role.EMPTY: 0, Role.TRAIL: 1, Role.MARK: 2, Role.WALL: 2, Role.DYING: 3, Role.ALIVE: 3}


@dataclass(frozen=True)
class Icon:
    """Holds a square picture, as rows of RGBA bytes. One that `takes_colour` is a stencil for its state's colour."""

    side: int
    rgba: bytes
    takes_colour: bool = True


@dataclass(frozen=True)
class Look:
    """Says how a state is shown. `colour` is 0xRRGGBB, or None for the theme's, and is this opaque over the canvas."""

    name: str
    role: Role
    colour: int | None = None
    opacity: float = 1.0
    icons: tuple[Icon, ...] = ()  # the same picture in several sizes


EMPTY_LOOK = Look("Empty", Role.EMPTY, opacity=0.0)


class Transition(ABC):
    """This is an immutable value: two that are equal behave and are spelt alike. States are as patterns store them."""

    states: int
    rule_file: str | None = None  # the whole text of its file, which a saved pattern carries; None if it is built in
    folder: Path | None = None  # where that file was found, unless it was in a pattern or an archive
    is_frozen = False  # whether cells stay as they are even under a script's pastes

    @property
    def untwisted_family(self) -> str | None:
        """Names the rule's family, if that runs on no bounded grid but a plane or a torus."""
        return None

    @property
    def starts_at_grid_corner(self) -> bool:
        """Returns whether a bounded grid's lattice is counted from its top-left cell, and not from (0, 0)."""
        return False

    @property
    @abstractmethod
    def neighbours(self) -> tuple[Offset, ...]:
        """Returns the cells that a cell feels, without itself."""

    @abstractmethod
    def next_state(self, centre: int, around: Sequence[int], generation: int) -> int:
        """Returns a cell's next state. `around` has the state of each of the `neighbours` at `generation`."""

    @abstractmethod
    def look(self, state: int) -> Look: ...

    @abstractmethod
    def __str__(self) -> str:
        """Returns the canonical spelling."""

    def half_at(self, generation: int) -> Transition:
        """Returns the rule that makes the step from a generation. It is another only where two rules take turns."""
        return self

    def for_cell(self, x: int, y: int, generation: int) -> Transition:
        """Returns the rule whose `next_state` is that of this cell. It is another only where cells are not alike."""
        return self

    @property
    def inverse(self) -> Transition | None:
        """Returns the rule that runs this one backwards, if it is reversible.

        Its generation 1 - g is this rule's generation g, so its steps lead to g - 1, g - 2 and so on.
        """
        return None

    @property
    def planes(self) -> int:
        """Returns how many bits a state takes."""
        return (self.states - 1).bit_length()

    @property
    def reach(self) -> int:
        """Returns how far, along either axis, a cell can have an effect in one generation."""
        return max((max(abs(dx), abs(dy)) for dx, dy in self.neighbours), default=1)

    @property
    def lattice(self) -> Lattice:
        return SQUARES

    @property
    def kernel_refusal(self) -> str | None:
        """Says why the kernels cannot run the rule, if they cannot. They step each kind of cell by a `diagram`."""
        return Message("a cell feels more than the eight around it") if self.reach > 1 else None

    @property
    def is_plain(self) -> bool:
        """Says whether all cells are alike, and feel only the eight around them."""
        return self.reach == 1 and self.lattice.is_uniform

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """Lists matrices that move a pattern's coordinates, and are sure to leave what it does as it is."""
        return (IDENTITY,)

    def has_symmetry(self, symmetry: Symmetry) -> bool:
        """Returns whether a symmetry of the lattice is sure to leave what patterns do, with every state unchanged."""
        return symmetry in self.symmetries

    def states_after(self, symmetry: Symmetry) -> tuple[int, ...]:
        """Returns what each state becomes when its cell is turned or flipped. It is another only if it has sides."""
        return tuple(range(self.states))

    def can_turn(self, symmetry: Symmetry) -> bool:
        """Returns whether a symmetry of the lattice is sure to leave what patterns do, given the `states_after` it."""
        return self.has_symmetry(symmetry)

    @property
    def essential_states(self) -> tuple[int, ...]:
        """Returns, for each state, the plainest with the same effect on the live cells. An annotation becomes 0."""
        return tuple(range(self.states))

    @property
    def two_state_base(self) -> Transition | None:
        """Returns the two-state rule that patterns of states 0 and 1 follow, annotations aside, if there is one."""
        return self if self.states == 2 else None

    @property
    def fades(self) -> bool:
        """Returns whether a cell that dies passes through each of the higher states in turn, as in Generations."""
        return self.states > 2 and self.look(2).role is Role.DYING

    def background(self, generation: int) -> int:
        """Returns the state of empty space. Patterns store each cell's difference from it."""
        return 0

    @property
    def flashes(self) -> bool:
        """Returns whether empty space is alive in every other generation."""
        return self.background(0) != self.background(1)

    @property
    def alternates(self) -> bool:
        """Returns whether `next_state` depends on the generation. Only its parity may matter."""
        return self.flashes

    def is_unchanged_by(self, dx: int, dy: int, generations: int = 0) -> bool:
        """Returns whether any pattern does the same when it is moved so far, and started so much later."""
        return self.lattice.is_unchanged_by(dx, dy, generations) and not (generations % 2 and self.alternates)

    @property
    def keeps_space_empty(self) -> bool:
        """Returns whether stored empty space stays empty. A rule in which it does not runs only on a finite grid."""
        return self.next_state(0, [0] * len(self.neighbours), 0) == 0

    def diagram(self, generation: int = 0) -> Diagram:
        """Returns `next_state` as a diagram, if the kernels run the rule. Only the generation's parity may matter."""
        return _diagram_of(self, generation % 2 if self.alternates else 0)

    def _summarise(self, around: Sequence[int]) -> Hashable:
        """Returns all that `next_state` needs of the first few neighbours. The less it is, the quicker `diagram` is."""
        return tuple(around)

    def acts_as(self, other: Transition) -> bool:
        """Returns whether the two are known to be one rule, however each is spelt."""
        return self == other

    def is_alive(self, state: int) -> bool:
        return self.look(state).role is Role.ALIVE

    def rank(self, state: int) -> int:
        """Returns from 0 to HIGHEST_RANK. Where several cells share a pixel, one of the highest rank is shown."""
        return _RANKS[self.look(state).role]


@lru_cache(maxsize=16)
def centre_first_diagram(transition: Kind, what_matters: Callable[[Kind, int, Sequence[int]], Hashable]) -> Diagram:
    """Returns the diagram of a rule in which the centre decides `what_matters` about its first few neighbours."""
    return summarised(
        transition.states,
        ((0, 0), *transition.neighbours),
        lambda states: (states[0], what_matters(transition, states[0], states[1:])),
        lambda states: transition.next_state(states[0], states[1:], 0),
    )


@lru_cache(maxsize=16)
def _diagram_of(transition: Transition, generation: int) -> Diagram:
    def next_state(states: Sequence[int]) -> int:
        return transition.next_state(states[-1], states[:-1], generation)

    return summarised(transition.states, (*transition.neighbours, (0, 0)), transition._summarise, next_state)
