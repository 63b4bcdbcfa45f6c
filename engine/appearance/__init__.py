"""Says how a rule's cells look: on the canvas, in a paste, in a thumbnail and in an exported picture."""

from typing import TYPE_CHECKING

from engine.appearance.cell_shape import CellShape
from engine.appearance.inks import DARK, LIGHT, Appearance, Inks, Paper
from engine.system.lazy import lazy_submodules

__all__ = ["DARK", "LIGHT", "Appearance", "CellShape", "Inks", "Paper"]

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "sprites")
