"""Asks how to repeat the selection in rows and columns, and does so."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QSpinBox, QWidget

from app.model.scene import Scene, Selection
from app.text import translate
from app.widgets.form_dialog import FormDialog
from engine.edits import tiling, trails
from engine.system.work import Work

MOST_COPIES = 1_000_000  # each way
WIDEST_GAP = 1_000_000_000


class Repetition(NamedTuple):
    """Says how to tile the selection. A gap may be negative, so that the copies overlap."""

    columns: int = 2
    rows: int = 1
    gap_across: int = 0
    gap_down: int = 0

    def apply(self, scene: Scene, work: Work) -> Scene:
        """Tiles the selection, which grows to hold all the copies."""
        if scene.selection is None:
            return scene
        rect, rule, whole = scene.selection.rect, scene.state.rule, scene.state.pattern
        across, down = rect.width + self.gap_across, rect.height + self.gap_down
        # A gap is one wider where the copies would otherwise lie differently on the lattice.
        across += not rule.lattice.is_unchanged_by(across, 0)
        down += not rule.lattice.is_unchanged_by(0, down)
        copies = tiling.tiled(scene.selected, self.columns, self.rows, (across, down), rule, work)
        covered = rect.union(rect.translated((self.columns - 1) * across, (self.rows - 1) * down))
        tiled = scene.with_pattern(whole | trails.landing_on(whole, copies, rule))
        return tiled.with_selection(Selection(rule.topology.clip(covered) or rect))


class TilingDialog(FormDialog):
    def __init__(self, parent: QWidget, repetition: Repetition, tile: Callable[[Repetition], object]) -> None:
        super().__init__(parent, translate("Tiling", "Repeat in rows and columns"))
        self.fields = [
            self.add_field(title, QSpinBox(minimum=least, maximum=most, value=value))
            for title, least, most, value in (
                (translate("Tiling", "Copies across"), 1, MOST_COPIES, repetition.columns),
                (translate("Tiling", "Copies down"), 1, MOST_COPIES, repetition.rows),
                (translate("Tiling", "Gap across"), -WIDEST_GAP, WIDEST_GAP, repetition.gap_across),
                (translate("Tiling", "Gap down"), -WIDEST_GAP, WIDEST_GAP, repetition.gap_down),
            )
        ]
        self.fields[0].selectAll()
        self.accepted.connect(lambda: tile(Repetition(*(field.value() for field in self.fields))))
