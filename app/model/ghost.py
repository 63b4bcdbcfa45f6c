"""Cells that are about to be placed. The GUI thread may read a Ghost's fields, but calls none of its methods."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TYPE_CHECKING

from app.model import edits
from app.model.edits import Cell, pattern_class
from app.model.scene import Scene
from app.model.symmetry import Turn
from app.text import translate
from engine.errors import PatternError
from engine.geometry import Rect
from engine.rules import Rule, Topology
from engine.state import State

if TYPE_CHECKING:
    from engine.pattern import Pattern


class PasteMode(Enum):
    OR = auto()
    COPY = auto()
    XOR = auto()
    AND = auto()

    def title(self) -> str:
        return {
            PasteMode.OR: translate("Paste", "Or: add its cells"),
            PasteMode.COPY: translate("Paste", "Copy: replace the area"),
            PasteMode.XOR: translate("Paste", "Xor: toggle its cells"),
            PasteMode.AND: translate("Paste", "And: keep cells in both"),
        }[self]


@dataclass(frozen=True, eq=False)
class Ghost:
    pattern: Pattern
    box: Rect  # what Copy and And act on: the cells' bounds, or the selection that they were copied from
    rule: Rule  # that it was written in
    phase: int = 0  # the generations by which it has been advanced
    earlier: Ghost | None = None

    @classmethod
    def of(cls, state: State, box: Rect | None = None) -> Ghost:
        """With the top-left corner of its box at (0, 0)."""
        box = box or state.pattern.bounds
        if box is None:
            raise PatternError(translate("Paste", "There are no cells to paste."))
        return cls(state.pattern.translated(-box.x, -box.y), Rect(0, 0, box.width, box.height), state.rule)

    def under(self, rule: Rule) -> State:
        """In a document's rule, but on an endless grid."""
        return State(edits.converted(State(self.pattern, self.rule), rule), rule.with_topology(Topology()))

    def turned(self, turn: Turn) -> Ghost:
        """The top-left corner stays."""
        box = turn.rect(self.box)
        dx, dy = self.box.x - box.x, self.box.y - box.y
        pattern = turn.pattern_in(self.box, self.pattern).translated(dx, dy)
        return replace(self, pattern=pattern, box=box.translated(dx, dy), earlier=None)

    def advanced(self, rule: Rule) -> Ghost:
        pattern = edits.advanced(self.under(rule))
        return Ghost(pattern, pattern.bounds or self.box, rule, self.phase + 1, self)

    def rewound(self, rule: Rule) -> Ghost:
        if self.earlier:
            return self.earlier
        pattern = edits.rewound(self.under(rule))
        return Ghost(pattern, pattern.bounds or self.box, rule, self.phase - 1)

    def placed(self, scene: Scene, offset: Cell, mode: PasteMode) -> Scene:
        cells, box = self.under(scene.state.rule).pattern.translated(*offset), self.box.translated(*offset)
        present, nothing = scene.state.pattern, pattern_class().empty()
        if mode is PasteMode.OR:
            return scene.patched(nothing, cells)
        if mode is PasteMode.COPY:
            return scene.patched(present.cropped(box), cells)
        if mode is PasteMode.XOR:
            return scene.patched(cells & present, cells - present)
        return scene.patched(present.cropped(box) - cells, nothing)
