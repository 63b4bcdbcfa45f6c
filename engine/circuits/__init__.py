"""A rule as a Boolean circuit over bit planes, and that circuit as vector machine code."""

from engine.circuits.circuit import Circuit, circuit_for
from engine.circuits.netlist import Bits

__all__ = ["Bits", "Circuit", "circuit_for"]
