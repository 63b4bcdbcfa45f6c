"""Finds still lifes, oscillators, ships and parents, which are all one model of cells in space and time.

Describe the job with a value from `problems`, or let `welding` do so, and give it to `searching.search`.
"""

from engine.system.lazy import load_lazily

load_lazily(__name__, "searching", "welding")
