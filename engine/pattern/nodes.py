"""Describes the layout of a quadtree in memory, which patterns and HashLife share.

A square of side 2**level has a 32-bit id, and id 0 is the empty square of every level. A leaf is 16x16 cells: for
each bit plane, 16 rows of 16 bits with x = 0 lowest. Its id is its row number in the leaves' table, plus LEAF_BIT.
Any larger square is a Node, and its id is its row number in the nodes' table.
"""

from typing import Annotated

from engine.native.pointers import Ids, Shorts, Struct, UInt32
from engine.pattern.sizes import LEAF_LEVEL as LEAF_LEVEL

LEAF_SIDE = 1 << LEAF_LEVEL
LEAF_BIT = 1 << 31
ROW_BITS = LEAF_BIT - 1
PLANE_WORDS = 4
NODE_KEY_WORDS, NODE_WORDS = 2, 4
TALLY_LEVEL = 15  # the largest square whose population fits in 32 bits


class Node(Struct):
    children: Annotated[Ids, 4]  # nw, ne, sw, se
    tally: UInt32  # the population, or above TALLY_LEVEL the mean of such squares, rounded up; 0 until counted
    # The rest is HashLife's, and is 0 in a pattern.
    memos: Annotated[Ids, 2]  # the centre after 2**(level - 2) generations, and after fewer
    known: Annotated[Shorts, 1]  # whether the first memo is known, and for how many generations the second is
    use: Annotated[Shorts, 1]  # when a memo was last needed, or which thread is working on it, or 0
