"""Holds the kernel that takes one stride of several tiles."""

import functools

from engine.circuits.kernel import RuleKernel
from engine.rules.transition import Transition
from engine.steppers.tiles.stride.lookups import look_up_visits
from engine.steppers.tiles.stride.vectors import compile_stride

MOST_GATES = 1000


@functools.lru_cache(maxsize=16)
def stride_kernel(transition: Transition) -> RuleKernel:
    """Returns a rule's kernel, whose job is a Visits and whose argument is the number of generations."""
    return RuleKernel(transition, look_up_visits, compile_stride, MOST_GATES)
