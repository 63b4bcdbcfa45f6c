"""Holds the stepper for Larger than Life and HROT.

The rule's `stencil` and `recipe` are tables, so one compiled kernel serves every rule. The cells lie in sparse tiles of
bit planes (`layout`, `storage`), whose places are Python integers. A visit gathers a tile's surroundings, takes the
sums 64 cells at a time, and writes the next states to a second buffer (`visiting`, `counting`, `sums`). `waking` then
wakes only the rows within reach of a change. The `stepper` shares the awake tiles among threads, and can stop between
any two.
"""

from engine.system.lazy import load_lazily

load_lazily(__name__, "scope", "stepper")
