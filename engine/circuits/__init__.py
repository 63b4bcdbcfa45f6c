"""Turns a rule into code: a Boolean circuit over bit planes, that circuit as vector machine code, or table look-ups."""

from engine.circuits.circuit import Circuit, circuit_for, has_circuit
from engine.circuits.netlist import Bits
