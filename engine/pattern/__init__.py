"""Immutable patterns, as hash-consed quadtrees."""

from engine.pattern.layers import Layers, Leaves
from engine.pattern.pattern import Pattern

__all__ = ["Layers", "Leaves", "Pattern"]
