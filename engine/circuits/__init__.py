"""Turns a rule into code: a Boolean circuit over bit planes, that circuit as vector machine code, or table look-ups.

The tiles and HashLife call a rule's *kernel* by its address, so the numba code round it is compiled once for all rules.
A rule starts on `lookups`, which walks its decision diagram and needs no compiling. After a few milliseconds a
background thread builds machine code for the user's own vectors, and swaps that in. A rule stays on look-ups if its
diagram or its circuit is large, or if cells are born in its empty space. So the tests run each engine on both, and
across the swap.

A circuit first summarises each row, and then computes a row's successor from three summaries. Each SIMD lane holds a
whole tile or base case, so neighbouring rows need no shuffles. The GPU's kernels are the same circuit as source code.

Margolus, triangular and alternating rules use the same kernels. `kinds` sorts cells by the parities of their column and
row, with a diagram for each kind and each parity of the generation, and B0 has one for each parity too. So each stepper
counts from an even cell, and HashLife starts long jumps at even generations. A triangle feels two cells along its row,
so a stride covers half as many generations.
"""

from engine.circuits.circuit import Circuit, circuit_for, has_circuit
from engine.circuits.netlist import Bits
