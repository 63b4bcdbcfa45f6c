"""Describes a rule's kernel as compiled code sees it."""

from typing import Annotated

from engine.native.byte_rows import TERMS
from engine.native.pointers import Ids, Struct, Words

MOST_TAIL = 13  # levels
MOST_QUIET = 32
MOST_KINDS = 4  # of cell


class LookupTable(Struct):
    """Holds a decision diagram in one array. An entry is the index of a node's first entry or, at the end, a state.

    The first few levels are merged into a *head* for each root. Its index has the states of their cells as digits,
    and is worked out for a whole row at once. The levels that remain are the *tail*.
    """

    columns: Annotated[Words, 2]  # a mask of the cells of its kind, in an even row and in an odd one
    entries: Ids
    states: int
    roots: int
    head_size: int
    head_terms: Annotated[Words, 2 * TERMS]  # the offset and the weight of each digit
    tail_levels: int
    tail_offsets: Annotated[Words, MOST_TAIL]  # from a cell's byte to that of the cell which each level asks about


class Kernel(Struct):
    """Holds a `function` to call with a job that points here. Read it for each call, as a faster one may replace it."""

    function: int
    planes: int
    tables: Annotated[LookupTable, 2 * MOST_KINDS]  # for the step from an even generation, and then from an odd one
    kinds: int  # how many tables each step has
    alternates: int  # whether the two steps differ
    reach: int  # along a row; up and down it is 1
    has_diagonals: int
    # A cell that has only *quiet* states around it and in it does not change. A run is its first state and its length.
    quiet_runs: Annotated[Words, MOST_QUIET]
    quiet_run_count: int
    work: int  # roughly how many nanoseconds the look-ups have taken
