"""Holds the stepper of bit-parallel tiles, for an unbounded plane or a bounded grid. `layout` explains the memory."""

from engine.steppers.tiles.stepper import TilesStepper
from engine.steppers.tiles.stride import stride_kernel
