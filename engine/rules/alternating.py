"""Holds alternating rules, in which two rules take turns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from engine.lattice import Lattice
from engine.rules.diagram import Diagram, Offset
from engine.rules.transition import Look, Transition
from engine.symmetry import Symmetry


def in_turn(even: Transition, odd: Transition, is_odd_first: bool = False) -> Transition:
    """Returns the rule of two halves, which is one of them if they are equal."""
    return even if even == odd else Alternating(even, odd, is_odd_first)


@dataclass(frozen=True)
class Alternating(Transition):
    """Steps from an even generation by one rule, and from an odd one by another of its family and neighbourhood."""

    even: Transition
    odd: Transition
    is_odd_first: bool = False  # in its spelling, as in HROT
    alternates = True

    @property
    def states(self) -> int:  # type: ignore[override]
        return self.even.states

    @property
    def neighbours(self) -> tuple[Offset, ...]:
        return self.even.neighbours

    def half_at(self, generation: int) -> Transition:
        return self.odd if generation % 2 else self.even

    def for_cell(self, x: int, y: int, generation: int) -> Transition:
        return self.half_at(generation).for_cell(x, y, generation)

    def next_state(self, centre: int, around: Sequence[int], generation: int) -> int:
        return self.half_at(generation).next_state(centre, around, generation)

    def diagram(self, generation: int = 0) -> Diagram:
        return self.half_at(generation).diagram(generation)

    @property
    def kernel_refusal(self) -> str | None:
        return self.even.kernel_refusal

    @property
    def reach(self) -> int:
        return self.even.reach

    @property
    def lattice(self) -> Lattice:
        return self.even.lattice

    @property
    def starts_at_grid_corner(self) -> bool:
        return self.even.starts_at_grid_corner

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        return tuple(symmetry for symmetry in self.even.symmetries if symmetry in self.odd.symmetries)

    def has_symmetry(self, symmetry: Symmetry) -> bool:
        return self.even.has_symmetry(symmetry) and self.odd.has_symmetry(symmetry)

    def states_after(self, symmetry: Symmetry) -> tuple[int, ...]:
        return self.even.states_after(symmetry)

    def can_turn(self, symmetry: Symmetry) -> bool:
        return self.even.can_turn(symmetry) and self.odd.can_turn(symmetry)

    @property
    def inverse(self) -> Transition | None:
        even, odd = self.even.inverse, self.odd.inverse
        return even and odd and in_turn(even, odd)

    @property
    def essential_states(self) -> tuple[int, ...]:
        return self.even.essential_states

    @property
    def two_state_base(self) -> Transition | None:
        even, odd = self.even.two_state_base, self.odd.two_state_base
        return even and odd and in_turn(even, odd, self.is_odd_first)

    @property
    def keeps_space_empty(self) -> bool:
        return self.even.keeps_space_empty and self.odd.keeps_space_empty

    def acts_as(self, other: Transition) -> bool:
        return all(self.half_at(parity).acts_as(other.half_at(parity)) for parity in (0, 1))

    def look(self, state: int) -> Look:
        return self.even.look(state)

    def __str__(self) -> str:
        return f"{self.odd}|{self.even}" if self.is_odd_first else f"{self.even}|{self.odd}"
