"""Holds StreamLife, a HashLife for streams of spaceships that pass each other. `recursion` explains the method.

The test of whether two subsets are apart uses the rule's own kernel, so it is exact in any rule. The method gains only
from long jumps and long streams. To be sorted, a ship must at some time be about 16 cells from all that moves
differently.
"""

from engine.system.lazy import load_lazily

load_lazily(__name__, "scope", "stepper")
