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
from engine.geometry import Cell, Rect
from engine.pattern import Pattern
from engine.rules import Rule, Topology
from engine.rules.conversion import state_mapping
from engine.state import State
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
    solid: Pattern = field(init=False)
    highest_state: int = field(init=False)

    def __post_init__(self) -> None:
        """Works out `solid` and `highest_state` now, so that the GUI thread need not."""
        object.__setattr__(self, "solid", trails.solid(self.pattern, self.rule))
        object.__setattr__(self, "highest_state", self.pattern.max_state)

    @classmethod
    def of(cls, state: State, area: Selection | None = None) -> Ghost:
        """Returns a ghost with the top-left corner of its area, by default its cells' bounds, at (0, 0)."""
        if area is None and state.pattern.bounds:
            area = Selection(state.pattern.bounds)
        if area is None:
            raise PatternError(translate("Paste", "There are no cells to paste."))
        dx, dy = -area.rect.x, -area.rect.y
        return cls(state.pattern.translated(dx, dy), area.translated(dx, dy), state.rule)

    @property
    def box(self) -> Rect:
        return self.area.rect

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
        return State(converted(State(self.pattern, self.rule), rule), rule.with_topology(Topology()))

    def turned(self, symmetry: Symmetry, work: Work) -> Ghost:
        """Returns the ghost turned or flipped, with its top-left corner where it was."""
        pattern, area = self.area.turned_with(symmetry, self.pattern, work)
        dx, dy = self.box.x - area.rect.x, self.box.y - area.rect.y
        return replace(self, pattern=pattern.translated(dx, dy), area=area.translated(dx, dy), earlier=None)

    def advanced(self, rule: Rule, work: Work) -> Ghost:
        """Returns the ghost a generation later. It has not been in the document yet, so it leaves no trail."""
        state = self.under(rule)
        old_trails = state.pattern - trails.without_trails(state.pattern, rule)
        pattern = old_trails | trails.without_trails(phases.advanced(state, work), rule)
        return Ghost(pattern, Selection(pattern.bounds or self.box), rule, self.phase + 1, self)

    def rewound(self, rule: Rule, work: Work) -> Ghost:
        if self.earlier:
            return self.earlier
        pattern = phases.rewound(self.under(rule), work)
        return Ghost(pattern, Selection(pattern.bounds or self.box), rule, self.phase - 1)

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
