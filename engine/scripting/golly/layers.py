"""Holds the functions for layers, which the window shows as tabs."""

from engine.scripting.golly.group import Group, visible
from engine.scripting.model.algorithms import Stepping
from engine.scripting.model.cell_lists import NO_CELLS
from engine.scripting.model.grid import CellStore, FrozenCells
from engine.scripting.model.layers import UNTITLED, Layer, LayerCells


class LayerFunctions(Group):
    def getlayer(self) -> int:
        """Returns the index of the current layer."""
        return self._space.index

    @visible
    def setlayer(self, index: int) -> None:
        """Makes another layer the current one."""
        self._space.switch_to(index)

    def numlayers(self) -> int:
        """Returns how many layers there are."""
        return len(self._space.layers)

    def maxlayers(self) -> int:
        """Returns how many layers there may be."""
        return self._space.most_layers

    def getname(self, index: int | None = None) -> str:
        """Returns the name of a layer, by default the current one."""
        return self._space.layer_at(index).name

    @visible
    def setname(self, name: str, index: int | None = None) -> None:
        """Renames a layer, by default the current one."""
        layer = self._space.layer_at(index)
        layer.name = name or layer.name

    @visible
    def addlayer(self) -> int:
        """Adds an empty layer with the same rule, and returns its index."""
        space, sheet = self._space, self._space.sheet
        grid = CellStore(FrozenCells(NO_CELLS, space.grid.rule), space.work)
        return self._add(
            UNTITLED, LayerCells(grid, Stepping.default(sheet.stepping.algorithm), rule_name=sheet.rule_name)
        )

    @visible
    def duplicate(self) -> int:
        """Adds a copy of the current layer, and returns its index."""
        return self._add(self._space.layer.name, self._space.sheet.copy(self._space.work))

    @visible
    def clone(self) -> int:
        """Adds another view of the current layer's cells, and returns its index."""
        return self._add(self._space.layer.name, self._space.sheet)

    @visible
    def dellayer(self) -> None:
        """Deletes the current layer."""
        space = self._space
        if len(space.layers) == 1:
            raise RuntimeError("the only layer cannot be deleted")
        space.grid.rest()  # a clone may still want its cells
        del space.layers[space.index]
        space.switch_to(max(0, space.index - 1))

    @visible
    def movelayer(self, source: int, target: int) -> None:
        """Moves a layer to another index, and makes it the current one."""
        layers = self._space.layers
        if self._space.layer_at(source) is not self._space.layer_at(target):
            layers.insert(target, layers.pop(source))
            self._space.switch_to(target)

    def _add(self, name: str, sheet: LayerCells) -> int:
        space = self._space
        if len(space.layers) >= space.most_layers:
            raise RuntimeError(f"there can be no more than {space.most_layers} layers")
        layer = Layer(name, space.layer.view, lambda: sheet)
        space.layers.insert(space.index + 1, layer)
        space.switch_to(space.index + 1)
        return space.index
