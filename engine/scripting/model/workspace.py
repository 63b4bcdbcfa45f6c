"""Holds all that a script can see and change."""

import contextlib
from collections.abc import Sequence

import numpy as np

from engine.geometry import Rect
from engine.rules import MissingRuleError, Rule, RuleFolder, RuleSource, parse_rule
from engine.scripting.model.folders import Folders
from engine.scripting.model.host import Host
from engine.scripting.model.layers import Layer, Start
from engine.scripting.model.settings import GollyOptions
from engine.scripting.model.view import Screen
from engine.system.work import Work

LAYERS_IN_GOLLY = 10


class LayerStack:
    """Holds a script's layers. `layer`, `sheet` and `grid` are those of the current one."""

    def __init__(self, host: Host, work: Work, folders: Folders, layers: Sequence[Layer]) -> None:
        self.host = host
        self.work = work
        self.folders = folders
        self.settings = GollyOptions()
        self.screen = Screen()
        self.depth = 0  # of the calls under way, which an exception from outside must not cut short
        self.chance = np.random.default_rng()
        self._tables_seen: dict[RuleSource, None] = {}
        self.take_layers(layers, 0)

    def take_layers(self, layers: Sequence[Layer], current: int) -> None:
        self.layers = list(layers)
        # However many tabs are open, a script has the room that it would have in a Golly just launched.
        self.most_layers = len(layers) - 1 + LAYERS_IN_GOLLY
        self.switch_to(current)

    def switch_to(self, index: int) -> None:
        layer = self.layer_at(index)
        self.sheet = layer.sheet
        self.index, self.layer, self.grid = index, layer, layer.sheet.grid

    def layer_at(self, index: int | None) -> Layer:
        if index is None:
            return self.layer
        if not 0 <= index < len(self.layers):
            raise RuntimeError(f"there is no layer {index}")
        return self.layers[index]

    def close(self) -> None:
        for layer in self.layers:
            if layer.has_sheet:
                layer.sheet.grid.close()

    def parse_rule(self, text: str) -> Rule:
        """Returns a rule. A table from a pattern is still found, but after the files, which a script may rewrite."""
        self._tables_seen.update(dict.fromkeys(self.grid.rule.sources))
        with contextlib.suppress(MissingRuleError):
            return parse_rule(text, [RuleFolder(folder) for folder in self.folders.rule_folders])
        return parse_rule(text, [*map(RuleFolder, self.folders.rule_folders), *reversed(self._tables_seen)])

    def run(self, generations: int) -> None:
        if generations > 0 and (self.grid.population() or self.sheet.awaits_pastes):
            self.leave_start()
            try:
                self.sheet.run(generations)
            except BaseException:
                if self.sheet.start and self.sheet.start.snapshot.generation == self.grid.generation:
                    self.sheet.start = None  # the run was refused, so later edits still belong to the start
                raise

    def leave_start(self) -> None:
        sheet, layer = self.sheet, self.layer
        if sheet.start is None:
            sheet.start = Start(self.grid.snapshot(), sheet.stepping, sheet.selection, layer.name, layer.view)

    def redraw(self) -> None:
        if self.settings.options["autofit"]:
            self.layer.look(self.screen.fitted(self.grid.bounds()))
        self.host.redraw()

    def check_cell(self, x: int, y: int) -> None:
        if not self.grid.rule.topology.contains(x, y):
            raise RuntimeError(f"the cell ({x}, {y}) is outside the bounded grid")

    def check_area(self, area: Rect) -> None:
        if self.grid.is_bounded and self.grid.rule.topology.clip(area) != area:
            raise RuntimeError(f"the rectangle {list(area)} reaches outside the bounded grid")

    def check_state(self, state: int) -> None:
        if not 0 <= state < self.grid.states:
            raise RuntimeError(f"the rule {self.grid.rule} has no state {state}")

    def selected(self) -> Rect:
        if self.sheet.selection is None:
            raise RuntimeError("there is no selection")
        return self.sheet.selection
