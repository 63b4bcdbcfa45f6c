"""Describes HashLife's state as compiled code sees it. engine.pattern.nodes describes the nodes and the leaves."""

from typing import Annotated

from engine.native.pointers import Ids, Struct, Words
from engine.native.shared_table import CACHE_LINE_WORDS, MOST_KEYS, Writer
from engine.pattern.nodes import LEAF_LEVEL, Node
from engine.steppers.hashlife.base_case.layout import MOST_PER_VECTOR, BaseCase

BASE_LEVEL = LEAF_LEVEL + 1  # of a node of four leaves
MOST_LEVELS = 4200  # a little beyond the widest universe that a file may hold
MOST_STACK_FRAMES = MOST_LEVELS + 1
ROWS_A_NODE = 5  # the most that one pass adds to a table, for each node of its batch
MOST_BATCH = MOST_KEYS // ROWS_A_NODE
IDS_A_LEVEL = 23 * MOST_BATCH  # on a stack: a frame's nine windows to do, its batch, and the batch's nine and four

FULL, PART = 0, 1  # the two memos of a Node
# The bits of Node.known. PART_STAMP holds one more than the step that the second memo is for, or else ODD_STAMP.
FULL_KNOWN, PART_STAMP = 0x8000, 0x1FFF
ODD_STAMP = PART_STAMP  # for the step from an odd generation, in a rule that alternates
# Node.use is a reading of the clock, or CLAIMED plus the number of the walker that has the node in a batch.
CLAIMED, CLOCK_MASK = 0x8000, 0x7FFF
FIRST_USE_AGE = 64  # a result that was needed once counts as this many ticks older than one that was needed again

# Why compiled code returned. KNOWN means that the root's result is known, and LANDED that it has replaced the root too.
GOING_ON, PAUSED, OUT_OF_ROWS, TOO_WIDE, KNOWN, LANDED = range(6)


class Jump(Struct):
    """Holds what all threads share. Apart from `is_halted`, it changes only while the helpers are stopped."""

    nodes: Node
    largest_batch: int  # in nodes; the walkers' scratch and stocks allow for it
    batch: int  # the most nodes that a walker now takes at once
    rows_a_tick: int  # new nodes, for each tick of the clock
    is_memory_short: int  # until then no collection is near, so results that are needed again go unrecorded
    walkers: int  # how many are at work

    roots: Annotated[Ids, 2]  # HashLife uses only the first, and StreamLife both
    root_level: int
    step: int  # log2 of the cells that light moves in a jump
    reach_bits: int  # and in a generation
    parity: int  # 1 if it is the one step from an odd generation, in a rule that alternates
    is_under_way: int  # the roots have been fitted to the step

    interrupt: Words
    acknowledged: int
    is_halted: Annotated[Words, 1]  # tells the helpers to stop


class StackFrame(Struct):
    """Holds one call of the recursion, which is for a list of nodes of one level. Its ids lie on the walker's stack."""

    level: int
    phase: int  # what the next pass does
    known_mask: int  # a node is finished when these bits of Node.known equal `known_stamp`
    known_stamp: int
    todo: Ids  # the nodes that were unfinished when the call began, perhaps with repeats
    count: int
    seen: int  # those before this have been through a batch, or were put off
    put_off: int  # how many were put off since another walker had them; they are at the start of `todo`
    is_helping: int  # only the nodes that were put off are left, so it takes them even if they are claimed
    share: int  # the most of `todo` to look at for one batch
    batch: Ids
    size: int
    candidates: int  # StreamLife's: how many at the end of the batch may yet prove to be apart
    top: Ids  # the end of its ids
    first_count: int  # `count`, when the call began
    unfinished: int  # how many of `todo` were so, and how many of those were claimed, when `count_progress` last looked
    claimed: int


class Walker(Struct):
    """Holds one thread's progress through the recursion."""

    jump: Jump
    number: int
    frames: StackFrame
    depth: int  # how many frames are in use; 0 when it has no part in a jump
    stack: Ids
    budget: int  # what is left of this call's work, in nodes
    batches: int  # how many it has ever taken
    clock: int  # the Node.use of a node whose result is needed again
    first_use: int  # the Node.use of a node whose result is new
    base_case: Annotated[BaseCase, 1]
    keys: Annotated[Ids, 4 * (MOST_KEYS + MOST_PER_VECTOR)]  # scratch
    node_writer: Annotated[Writer, 1]
    leaf_writer: Annotated[Writer, 1]
    apart: Annotated[Words, CACHE_LINE_WORDS]  # padding, so that it shares no cache line with what follows
