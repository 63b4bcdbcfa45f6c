"""Holds a rule: how a cell changes, and the grid that it lives on."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from engine.rules.diagram import Offset
from engine.rules.files.sources import EmbeddedRules, RuleSource
from engine.rules.files.style import Style
from engine.rules.topology import Topology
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

    @property
    def has_b0(self) -> bool:
        """Returns whether empty space comes alive, always or in every other generation."""
        return self.background(1) != 0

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

    def neighbours_of(self, x: int, y: int, generation: int) -> tuple[Offset, ...]:
        """Returns the offsets to a cell's neighbours. On a bounded grid, the lattice starts at the top-left cell."""
        transition, grid = self.transition, self.topology
        return transition.lattice.neighbours_at(transition.neighbours, x - grid.left, y - grid.top, generation)

    def with_topology(self, topology: Topology) -> Rule:
        return replace(self, topology=topology)

    def __str__(self) -> str:
        """Returns the canonical rule string."""
        return f"{self.transition}{self.topology}"

    def __repr__(self) -> str:
        return f"Rule({str(self)!r})"
