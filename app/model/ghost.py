"""Holds cells that are about to be placed. The GUI thread may read a Ghost, but not make or change one."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from app.model import phases
from app.model.scene import Scene, Selection
from app.text import translate
from engine.edits import trails
from engine.edits.converting import converted
from engine.errors import PatternError
from engine.geometry import Cell, Rect, between
from engine.lattice import Lattice
from engine.pattern import Pattern
from engine.rules import Rule, Topology
from engine.rules.conversion import state_mapping
from engine.state import State
from engine.steppers import factory
from engine.symmetry import Symmetry
from engine.system.work import Work


class PasteMode(Enum):
    OR = auto()
    COPY = auto()
    XOR = auto()
    AND = auto()

    def title(self) -> str:
        return {
            PasteMode.OR: translate("Paste", "Add cells (Or)"),
            PasteMode.COPY: translate("Paste", "Replace area (Copy)"),
            PasteMode.XOR: translate("Paste", "Toggle cells (Xor)"),
            PasteMode.AND: translate("Paste", "Keep overlap (And)"),
        }[self]


@dataclass(frozen=True, eq=False)
class Ghost:
    pattern: Pattern
    area: Selection  # what Copy and And act on: the header's box, or the selection that the cells were copied from
    rule: Rule  # that it was written in
    phase: int = 0  # the generations by which it has been advanced
    earlier: Ghost | None = None
    generation: int | None = None  # that its cells are of; None if they land as they are, anywhere and at any time
    solid: Pattern = field(init=False)
    highest_state: int = field(init=False)

    def __post_init__(self) -> None:
        """Works out `solid` and `highest_state` now, so that the GUI thread need not."""
        object.__setattr__(self, "solid", trails.solid(self.pattern, self.rule))
        object.__setattr__(self, "highest_state", self.pattern.max_state)

    @classmethod
    def of(cls, state: State, area: Selection | None = None) -> Ghost:
        """Returns a ghost with the top-left corner of its area, by default its cells' bounds, at (0, 0).

        It is a cell further on where the lattice needs that.
        """
        if area is None and state.pattern.bounds:
            area = Selection(state.pattern.bounds)
        if area is None:
            raise PatternError(translate("Paste", "There are no cells to paste."))
        x, y = state.rule.lattice.landing_near(area.rect.x, area.rect.y)
        return cls(state.pattern.translated(-x, -y), area.translated(-x, -y), state.rule, generation=state.generation)

    @classmethod
    def drawn(cls, state: State, area: Selection | None = None) -> Ghost:
        """Returns a ghost of cells that are meant for their look, as letters are, and not for what they do."""
        ghost = cls.of(state, area)
        return replace(ghost, generation=None).translated(-ghost.box.x, -ghost.box.y)

    @property
    def box(self) -> Rect:
        return self.area.rect

    def translated(self, dx: int, dy: int) -> Ghost:
        return replace(self, pattern=self.pattern.translated(dx, dy), area=self.area.translated(dx, dy), earlier=None)

    def is_at_home_in(self, rule: Rule) -> bool:
        """Returns whether it keeps its states there and does the same, as a Life pattern does in LifeHistory."""
        theirs, ours = self.rule.transition, rule.transition
        if theirs.acts_as(ours):
            return True
        their_base, our_base = theirs.two_state_base, ours.two_state_base
        kept = list(range(self.highest_state + 1))
        is_kin = their_base is not None and our_base is not None and their_base.acts_as(our_base)
        return is_kin and state_mapping(self.rule, rule)[: len(kept)] == kept

    def under(self, rule: Rule) -> State:
        """Returns the cells in a document's rule, but on an endless grid."""
        pattern = converted(State(self.pattern, self.rule), rule)
        return State(pattern, rule.with_topology(Topology()), (self.generation or 0) % 2)

    def offset_near(self, offset: Cell, rule: Rule, generation: int) -> Cell:
        """Returns an offset, at or just before this one, that keeps the cells' places on a document's lattice."""
        if self.generation is None:
            return offset
        # Where the rule alternates, no move makes up for a generation, so the ghost is brought `in_step`.
        return rule.lattice.landing_near(*offset, 0 if rule.transition.alternates else generation - self.generation)

    def in_step(self, rule: Rule, generation: int, work: Work) -> Ghost:
        """Returns the ghost a generation later, if a document's rule alternates and is at the other of its steps."""
        is_odd = self.generation is not None and (generation - self.generation) % 2
        if not (is_odd and rule.transition.alternates and self.is_at_home_in(rule)):
            return self
        later = self._later(rule, 1, work)
        area = Selection(self.box.union(later.box)) if self.area.mask is None else later.area
        return replace(later, area=area, earlier=None)

    def turned(self, lattice: Lattice, symmetry: Symmetry, work: Work) -> Ghost:
        """Returns the ghost turned or flipped, with its top-left corner where it was."""
        lattice = replace(lattice, origin=(0, 0))
        pattern, area = self.area.turned_with(lattice, symmetry, State(self.pattern, self.rule), work)
        dx, dy = between(lattice.origin_near(*area.rect[:2]), lattice.origin_near(*self.box[:2]))
        return replace(self, pattern=pattern.translated(dx, dy), area=area.translated(dx, dy), earlier=None)

    def advanced(self, rule: Rule, work: Work) -> Ghost:
        """Returns the ghost a generation later, or two where the rule alternates."""
        return self._later(rule, 1 + rule.transition.alternates, work)

    def _later(self, rule: Rule, generations: int, work: Work) -> Ghost:
        """Runs the cells. They have not been in the document yet, so they leave no trail."""
        state = self.under(rule)
        old_trails = state.pattern - trails.without_trails(state.pattern, rule)
        pattern = old_trails | trails.without_trails(factory.advance(state, generations, work).pattern, rule)
        return self.become(pattern, rule, generations, earlier=self)

    def become(self, pattern: Pattern, rule: Rule, generations: int, earlier: Ghost | None = None) -> Ghost:
        """Returns the ghost of what its cells are so many generations later."""
        generation = None if self.generation is None else self.generation + generations
        area = Selection(pattern.bounds or self.box)
        return Ghost(pattern, area, rule, self.phase + generations, earlier, generation)

    def rewound(self, rule: Rule, work: Work) -> Ghost:
        if self.earlier:
            return self.earlier
        beat = rule.beat
        ghost = self.become(phases.rewound(self.under(rule), work), rule, -beat)
        return ghost._later(rule, 1, work) if beat == 2 and not rule.transition.alternates else ghost

    def placed(self, scene: Scene, offset: Cell, mode: PasteMode) -> Scene:
        """Pastes the ghost. Trails and marks count as cells, and can replace solid ones, only in the mode Copy."""
        rule, present, area = scene.state.rule, scene.state.pattern, self.area.translated(*offset)
        cells = self.under(rule).pattern.translated(*offset)
        if mode is PasteMode.OR:
            return scene.patched(Pattern.empty(), trails.landing_on(present, cells, rule))
        if mode is PasteMode.COPY:
            return scene.patched(area.inside(present), cells)
        beneath = trails.solid(area.inside(present), rule)
        if mode is PasteMode.XOR:
            return scene.patched(trails.solid(cells, rule) & beneath, trails.landing_on(present, cells, rule) - beneath)
        return scene.patched(beneath - trails.solid(cells, rule), Pattern.empty())
