"""Holds Larger than Life and HROT: rules that count the live cells in a wide neighbourhood."""

from engine.rules.larger.parser import MAX_LENGTH, MAX_RANGE, is_larger, parse_larger
from engine.rules.larger.shapes import Shape
from engine.rules.larger.transition import Larger
