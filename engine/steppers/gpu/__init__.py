"""Holds the stepper that runs on a graphics card.

The device lives in a child `process`, because losing it can abort the process that holds it. No cell of it is shown
before it has passed the `self_check`, and has matched the tiles on the pattern's own `first_steps`. `failsafe` copies a
checkpoint off the card about once a second, and goes on from that on the processor. The `allowance` sizes each
submission so that the desktop's watchdog never fires.

The card holds one rectangle, the *field*, which is moved before anything at the speed of light could reach its edge.
`webgpu/` and `cuda/` each offer a `device` with five kernels, of which `step` takes several generations a pass. CUDA is
compiled by NVRTC rather than numba-cuda, because that needs no card, and plain C++ can also be tested on the processor.
"""

from engine.system.lazy import load_lazily

load_lazily(__name__, "cards")
