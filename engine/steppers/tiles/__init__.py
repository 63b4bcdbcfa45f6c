"""Holds the stepper of bit-parallel tiles, for an unbounded plane or a bounded grid. `layout` explains the memory.

Each thread takes chunks of tiles from its own share, and then from the others'. A tile's result depends only on the
last stride, so it cannot depend on the number of threads. A torus takes whole strides, and the other bounded grids one
generation in each visit. Parts that lie over 2^59 cells apart are moved closer, and put back in each snapshot.
"""

from engine.steppers.tiles.stepper import TilesStepper
from engine.steppers.tiles.stride import stride_kernel
