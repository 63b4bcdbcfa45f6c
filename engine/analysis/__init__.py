"""What a pattern does: Identify, the census, the population over time, and what a file holds.

Identify has three searches take turns: for `cycles` of the whole pattern, for a trend of its population, and for the
separate objects that it settles into. Only the last finds the joint period of a collection, which may be 10^12.
"""

from engine.system.lazy import load_lazily

load_lazily(__name__, "anatomy", "census", "counting", "examining", "identify", "naming")
