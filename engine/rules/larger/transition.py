"""Holds the plain definition of Larger than Life and HROT."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace

from engine.errors import Message
from engine.lattice import Lattice
from engine.rules.diagram import Offset
from engine.rules.larger.shapes import MOORE, WEIGHTED, Shape
from engine.rules.life_like import Generations
from engine.rules.transition import Look, Transition
from engine.symmetry import IDENTITY, Symmetry
from engine.system.lazy import lazy_property

Runs = tuple[tuple[int, int], ...]
"""This is a set of counts, as the first and last of each run of them, in order. No two runs touch."""


def merged(runs: Iterable[tuple[int, int]]) -> Runs:
    result: list[tuple[int, int]] = []
    for first, last in sorted(runs):
        if result and first <= result[-1][1] + 1:
            result[-1] = (result[-1][0], max(result[-1][1], last))
        else:
            result.append((first, last))
    return tuple(result)


@dataclass(frozen=True)
class Larger(Transition):
    """Decides by a count: the sum, over a cell's shape, of each place's weight times that of the state there.

    The states from 2 up decay, as in Generations. `counts_middle` is the M of a rule that is spelt with limits, and
    None in one that is spelt with lists, as HROT.
    """

    shape: Shape
    births: Runs
    survivals: Runs
    states: int = 2
    counts_middle: bool | None = None
    state_weights: tuple[int, ...] = ()  # if there are none, state 1 weighs 1 and the others nothing
    keeps_space_empty = True
    starts_at_grid_corner = True

    @lazy_property
    def neighbours(self) -> tuple[Offset, ...]:
        return tuple(self.shape.weights)

    def next_state(self, centre: int, around: Sequence[int], generation: int) -> int:
        background = self.background(generation)
        count = self.shape.centre_weight * self.weight_of(centre ^ background) + self._count(around, background)
        return self.state_after(centre, count, generation)

    def state_after(self, centre: int, count: int, generation: int) -> int:
        """Returns a cell's next state, given its true count."""
        if centre > 1:
            return (centre + 1) % self.states
        lives = self._lives(centre ^ self.background(generation), count) ^ self.background(generation + 1)
        return 2 % self.states if centre == 1 and not lives else lives

    def weight_of(self, state: int) -> int:
        return self.state_weights[state] if self.state_weights else int(state == 1)

    def counts_to_live(self, is_alive: int) -> Runs:
        """Returns the counts at which a dead cell is born, or a live one survives."""
        if not is_alive:
            return self.births
        middle = int(bool(self.counts_middle) and self.shape.letter != WEIGHTED)
        return tuple((first - middle, last - middle) for first, last in self.survivals)

    def _count(self, around: Sequence[int], background: int) -> int:
        weights = self.shape.weights.values()
        return sum(weight * self.weight_of(state ^ background) for weight, state in zip(weights, around, strict=False))

    def _lives(self, is_alive: int, count: int) -> int:
        return int(any(first <= count <= last for first, last in self.counts_to_live(is_alive)))

    def _summarise(self, around: Sequence[int]) -> Hashable:
        """Returns the count. With two states, that on a live background follows from it too."""
        return self._count(around, 0)

    @lazy_property
    def _after_uniform(self) -> tuple[int, ...]:
        """Returns whether a cell lives next if all space is dead, and if all space is alive."""
        return tuple(self._lives(state, self.shape.total_weight * self.weight_of(state)) for state in (0, 1))

    def background(self, generation: int) -> int:
        has_b0, stays_alive = self._after_uniform
        if not has_b0:
            return 0
        return 1 if stays_alive else generation % 2

    @property
    def reach(self) -> int:
        return self.shape.half_width

    @property
    def kernel_refusal(self) -> str | None:
        """Refuses triangles too, since HROT lets them lie on a torus with odd sides."""
        return super().kernel_refusal or (None if self.lattice.is_uniform else Message("its cells are not all alike"))

    @property
    def lattice(self) -> Lattice:
        return self.shape.lattice

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        return self.shape.symmetries if self.lattice.is_uniform else (IDENTITY,)

    def has_symmetry(self, symmetry: Symmetry) -> bool:
        return symmetry in self.shape.symmetries

    def look(self, state: int) -> Look:
        return Generations(table=0, states=self.states).look(state)

    def acts_as(self, other: Transition) -> bool:
        return isinstance(other, Larger) and self._as_lists() == other._as_lists()

    def _as_lists(self) -> Larger:
        return replace(self, survivals=self.counts_to_live(1), counts_middle=None)

    def __str__(self) -> str:
        start = f"R{self.shape.range},C{self.states if self.states > 2 else 0}"
        shape = f",N{self.shape.letter}{self.shape.digits}"
        if self.state_weights:
            shape += "," + "".join(f"{weight:X}" for weight in self.state_weights)
        shape += self.shape.suffix
        if self.counts_middle is None:
            lists = f"S{spell_runs(self.survivals)},B{spell_runs(self.births)}"
            return f"{start},{lists}{'' if self.shape.letter == MOORE else shape}"
        survivals, births = (f"{first}..{last}" for first, last in (*self.survivals, *self.births))
        return f"{start},M{int(self.counts_middle)},S{survivals},B{births}{shape}"


def spell_runs(runs: Iterable[tuple[int, int]]) -> str:
    return ",".join(str(first) if first == last else f"{first}-{last}" for first, last in runs)
