"""Describes the structures that the base case is given."""

from typing import Annotated

from engine.circuits.layout import Kernel
from engine.native.pointers import Ids, Struct, UInt32, Words
from engine.native.table import OrderedTable
from engine.pattern.nodes import LEAF_SIDE

MOST_PER_VECTOR = 16
RESULT_INSET = LEAF_SIDE // 2  # from the edge of a node to its centre
PATCH_KEY_WORDS, PATCH_WORDS = 2, 4


class Patch(Struct):
    blocks: Annotated[Ids, 4]
    centres: Annotated[Ids, 4]  # by `memo_for`: one more than the block's id, or 0 if unknown


class SplitLeaf(Struct):
    leaf: UInt32
    blocks: Annotated[Ids, 4]


class PatchCache(Struct):
    """Holds the blocks and patches that the look-ups have met. `blocks.py` explains both."""

    blocks: Annotated[OrderedTable, 1]
    patches: Annotated[OrderedTable, 1]
    most_rows: int  # in each table
    splits: SplitLeaf  # a leaf's blocks are at index `id & split_mask`, unless a later leaf has taken that place
    split_mask: int
    are_splits_stale: int  # the ids of leaves, or of blocks, have changed their meaning


class BaseCase(Struct):
    """Describes one call of the kernel, which may read and write for up to MOST_PER_VECTOR nodes past `count`."""

    kernel: Kernel
    memory: PatchCache
    leaves: Words
    keys: Ids  # four leaves for each node
    bitmaps: Words  # one result for each node
    count: int
    parity: int  # of the generation; it is 1 only for a single step
