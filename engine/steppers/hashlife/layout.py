"""The state of a HashLife universe, as compiled code sees it."""

from typing import Annotated

from engine.native.pointers import Ids, Struct, Words
from engine.native.table import Table
from engine.pattern.nodes import Node

MOST_BATCH = 256
MOST_LANES = 16
MOST_LEVELS = 4200  # a little beyond the widest universe that a file may hold
IDS_A_LEVEL = 22 * MOST_BATCH  # on the stack: nine windows of the level above to do, and nine and four of its own

FULL, PART = 0, 1  # the two memos of a Node
FULL_KNOWN, PART_STAMP = 0x8000, 0x7FFF  # the bits of Node.known

NEXT_BATCH, AFTER_NINE, AFTER_FOUR = range(3)


class BaseCase(Struct):
    """One call of the vector kernel."""

    leaves: Words
    keys: Ids  # four leaves for each node
    bitmaps: Words  # one result for each node
    count: int


class Frame(Struct):
    """The work under way at one level. Its ids lie on the stack, with those of the level below after them."""

    todo: Ids  # the nodes that have no memo yet
    pending: int
    start: int  # the batch is todo[start : start + size]
    size: int
    phase: int
    top: Ids


class Life(Struct):
    node_table: Table
    leaf_table: Table
    nodes: Node
    node_limit: int
    leaf_limit: int
    kernel: int
    batch: int

    root: int
    root_level: int
    step: int  # log2 of the generations in a jump
    level: int  # of the frame at work, or 0 when no jump is under way
    frames: Frame
    stack: Ids
    clock: int  # the Node.use of a node whose result is needed again
    first_use: int  # and of one whose result is new

    keys: Ids  # scratch
    base_case: Annotated[BaseCase, 1]

    budget: int  # what is left of this call's work, in nodes
    interrupt: Words
    acknowledged: int
