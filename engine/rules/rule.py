"""Holds a rule: how a cell changes, and the grid that it lives on."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from engine.lattice import Lattice
from engine.rules.diagram import Offset
from engine.rules.files.sources import EmbeddedRules, RuleSource
from engine.rules.files.style import Style
from engine.rules.topology import Grid, Topology
from engine.rules.transition import Look, Transition
from engine.system.lazy import lazy_property


@dataclass(frozen=True, repr=False)
class Rule:
    transition: Transition
    topology: Topology = field(default_factory=Topology)
    style: Style = field(default_factory=Style, compare=False)
    """This is what a rule file says of the looks of a rule that is built in."""

    @property
    def states(self) -> int:
        return self.transition.states

    @property
    def planes(self) -> int:
        return self.transition.planes

    @lazy_property
    def lattice(self) -> Lattice:
        """Returns the transition's lattice as it lies on the grid, from the `origin`."""
        return self.transition.lattice.moved(*self.origin)

    @property
    def has_b0(self) -> bool:
        """Returns whether empty space comes alive, always or in every other generation."""
        return self.background(1) != 0

    @property
    def beat(self) -> int:
        """Returns the fewest generations after which the same cells do the same: 2 where odd and even ones differ."""
        return 1 if self.transition.is_unchanged_by(0, 0, 1) else 2

    def background(self, generation: int) -> int:
        return self.transition.background(generation)

    def look(self, state: int) -> Look:
        return self.style.applied(self.transition.look(state), state)

    @lazy_property
    def prominence(self) -> bytes:
        """Returns what a Viewport needs to show states when zoomed out. Two states get none, and show densities."""
        ranks = [self.transition.rank(state) for state in range(self.states)]
        used = sorted(set(ranks))  # they are numbered without gaps, since the lowest rank is the quickest to draw
        return bytes(map(used.index, ranks)) if self.states > 2 else b""

    @property
    def rule_file(self) -> str | None:
        return self.transition.rule_file

    @property
    def sources(self) -> tuple[RuleSource, ...]:
        """Returns where `parse_rule` finds this rule's table again, whatever has become of its file."""
        return (EmbeddedRules(self.rule_file),) if self.rule_file else ()

    @property
    def origin(self) -> Offset:
        """Returns the cell at which the lattice has its (0, 0)."""
        return (self.topology.left, self.topology.top) if self.transition.starts_at_grid_corner else (0, 0)

    def neighbours_of(self, x: int, y: int, generation: int) -> tuple[Offset, ...]:
        """Returns the offsets to a cell's neighbours."""
        transition, (left, top) = self.transition, self.origin
        return transition.lattice.neighbours_at(transition.neighbours, x - left, y - top, generation)

    def transition_of(self, x: int, y: int, generation: int) -> Transition:
        """Returns the transition whose `next_state` decides a cell from the states of `neighbours_of`."""
        left, top = self.origin
        return self.transition.for_cell(x - left, y - top, generation)

    @property
    def inverse(self) -> Rule | None:
        """Returns the rule that runs this one backwards: see `Transition.inverse`. A plane loses cells, so has none."""
        inverse = self.transition.inverse
        return replace(self, transition=inverse) if inverse and self.topology.kind is not Grid.PLANE else None

    def with_topology(self, topology: Topology) -> Rule:
        return replace(self, topology=topology)

    def __str__(self) -> str:
        """Returns the canonical rule string."""
        return f"{self.transition}{self.topology}"

    def __repr__(self) -> str:
        return f"Rule({str(self)!r})"
