"""Holds the levels of a leaf and of the largest square that machine words can span. Level n is 2**n cells a side."""

LEAF_LEVEL = 4
MACHINE_LEVEL = 62  # the largest square whose coordinates fit in an int64
