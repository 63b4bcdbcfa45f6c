"""Bit-parallel tiles on an unbounded plane or a bounded grid. `layout` explains the memory."""

from engine.steppers.tiles.stepper import TilesStepper

__all__ = ["TilesStepper"]
