"""Holds what Super and Investigator share: they lay more states over a two-state rule."""

from dataclasses import dataclass

from engine.lattice import Lattice
from engine.rules.diagram import Offset
from engine.rules.life_like import LifeLike
from engine.rules.transition import Transition
from engine.symmetry import Symmetry
from engine.system.lazy import lazy_property


@dataclass(frozen=True)
class Extension(Transition):
    written: LifeLike
    """This is the two-state rule as it is spelt."""

    @lazy_property
    def base(self) -> LifeLike:
        """Returns the two-state rule as it is run. Empty space stays empty in it."""
        return self.written.reversal if self.written.has_b0 else self.written

    @property
    def two_state_base(self) -> LifeLike:
        return self.base

    @property
    def neighbours(self) -> tuple[Offset, ...]:
        return self.base.neighbours

    @property
    def lattice(self) -> Lattice:
        return self.base.lattice

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        return self.base.symmetries

    def acts_as(self, other: Transition) -> bool:
        return isinstance(other, type(self)) and self.base.acts_as(other.base)

    def __str__(self) -> str:
        return self.written.spelt_with(type(self).__name__)
