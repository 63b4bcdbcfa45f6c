"""Says how a rule's cells look: on the canvas, in a paste, in a thumbnail and in an exported picture."""

from engine.appearance.cell_shape import CellShape
from engine.appearance.inks import Appearance, Inks
from engine.appearance.schemes import DARK, LIGHT, Form, Paper
from engine.system.lazy import load_lazily

load_lazily(__name__, "afterglow", "sprites")
