"""Holds HashLife's base case, which finds the centre of 32x32 cells up to eight generations on, for many nodes."""

import functools

from engine.circuits.kernel import RuleKernel
from engine.rules import Rule
from engine.steppers.hashlife.base_case.lookups import look_up_base_cases
from engine.steppers.hashlife.base_case.vectors import compile_base_case

# Look-ups are quicker than a larger circuit, since a batch seldom fills a vector. In a machine of many states they
# also meet the same patches again and again, and few of its cells are restless.
MOST_GATES, MOST_GATES_FOR_MANY_STATES = 300, 100


@functools.lru_cache(maxsize=16)
def base_case_kernel(rule: Rule) -> RuleKernel:
    """Returns a rule's kernel, whose job is a BaseCase and whose argument is the number of generations, from 1 to 8."""
    most_gates = MOST_GATES if rule.states == 2 else MOST_GATES_FOR_MANY_STATES
    return RuleKernel(rule.transition, look_up_base_cases, compile_base_case, most_gates)
