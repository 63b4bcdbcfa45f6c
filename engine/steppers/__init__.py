"""Holds the steppers. `engines` lists them, `factory` makes them by name, and `auto` chooses among them."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "auto", "brief", "reference", "stand_in", "tiles")
