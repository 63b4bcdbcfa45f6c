"""Finds still lifes, oscillators, ships and parents, which are all one model of cells in space and time.

Describe the job with a value from `problems`, or let `welding` do so, and give it to `searching.search`.

Each step is a constraint from the rule's table. These solvers race on that, on as many cores as are allowed, and one
that does not fit in the memory is left out:

- `learning` wins on welds and parents. It learns a clause from each conflict, but looks steps up in their table. For
  the least, copies of it raise a floor and lower a ceiling.
- `backtracking` wins on small and narrow boxes. It sweeps along the longer side and, with no known cell, skips shifted,
  mirrored and delayed copies.
- `narrowing` gives smaller boxes and added symmetries to those two. It can find an answer, but never proves that there
  is none.
- `cadical` wins some long searches. It joins after two seconds or more, in a child process.
"""

from engine.system.lazy import load_lazily

load_lazily(__name__, "searching", "welding")
