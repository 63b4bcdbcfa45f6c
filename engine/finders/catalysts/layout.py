"""Describes the memory that one thread's search works in.

All of it covers one *board*, which Python enlarges whenever a reaction comes near its edge. It is held in three ways.

A *run* is one scene through time. Each of its frames lists the cells that have anything alive in their 3x3 square. An
entry is `(cell << CODE_BITS) | code`. A cell is `(y << width_bits) | x`, and its code has a bit for each of the nine.

A *plane* holds 256 scenes at once, called *trials*. Each of its cells is 256 bits, one for each trial, so one pass of
the rule's gates steps them all. Its cells are `y * stride + x`. For the cache's sake, the stride is no power of two.

`excluded` has a bit for each placement, at `(cell << shape_bits) | shape`, where the cell is the corner of its zone.

A *placement* is a word with a field each for the shape, x and y. They count from far above and left of the start, and
not from the board's corner, so that a placement is the same on any board.
"""

from typing import Annotated

from engine.native.pointers import Bytes, Ids, Shorts, Struct, Words
from engine.rules.neighbourhood import TABLE_SIZE

TRIALS = 256
WORDS_A_CELL = TRIALS // 64
CODE_BITS, CODE_MASK = 9, TABLE_SIZE - 1
FIELD_BITS, FIELD_MASK = 16, 0xFFFF
START_AT = 1 << 14  # the x and y of the start's corner, in a placement
NEVER = 0xFFFF  # as a generation

# A stamp marks placements about a cell. There is one for each code and parity, and then this one.
COVERING = 2 * TABLE_SIZE  # all whose zones hold the cell

# Why a kernel returned
DONE, INTERRUPTED, BOARD_OUTGROWN, LISTS_OUTGROWN = range(4)


class Shape(Struct):
    """Holds a catalyst in one orientation. Its *zone* is its *body* and the cells that touch that, in this order."""

    body_size: int
    zone_size: int
    width: int  # of the zone
    height: int
    cells: Ids  # from the zone's corner
    plane_words: Ids  # the same, in words of a plane


class StampWord(Struct):
    """Holds up to 64 placements, as bits of `excluded`."""

    offset: int  # in bytes, from the cell's own
    bits: int


class Frame(Struct):
    """Holds a generation of a run. The box is that of its live cells."""

    first: Words
    size: int
    left: int
    top: int
    right: int
    bottom: int


class Candidate(Struct):
    bit: int  # in `excluded`
    time: int  # when it first makes a difference, or NEVER if it could only with the help of another


class Child(Struct):
    """Is a Candidate as Python keeps it, which is the same on any board."""

    placement: int
    time: int


class Member(Struct):
    """Holds a catalyst that has been placed."""

    placement: int
    intact_at: int  # the latest generation of the run in which it was intact
    is_optional: int  # whether it need have no contact


class Step(Struct):
    """Is the job of the rule's machine code, which steps a rectangle of one plane into another."""

    source: Words  # the cell above and to the left of the first
    target: Words
    row_bytes: int
    pairs: int  # of columns
    rows: int


class Space(Struct):
    # The problem
    count: int  # of members in a solution, with the kept ones
    kept: int
    contact: int
    recovery: int
    generations: int
    quiet: int
    latest: int  # the last generation in which the first new catalyst can make its difference
    rule: Bytes  # the next state for each code, after an even generation and then after an odd one
    step_code: Annotated[Words, 2]  # the machine code for each
    shapes: Shape
    side: int  # of the largest zone
    start: Ids
    start_size: int

    # The board
    left: int  # the x, in a placement, of its first column
    top: int
    width_bits: int
    height: int
    stride: int
    rim: int  # so many cells at its edges must stay dead, so that any catalyst that a live cell can reach is on it
    shape_bits: int
    stamp_starts: Ids  # each stamp's first word, and then the end of the last
    stamp_words: StampWord
    excluded: Bytes

    # Runs
    alone: Frame  # the start's own
    first_near: Shorts  # for each cell, the first generation of that run to list it
    first_born: Shorts  # and the first in whose successor it is alive
    frames: Frame  # the start with the members
    entries: Words  # of both runs
    alone_end: Words
    entries_end: Words
    codes: Shorts  # for each cell; all 0 between uses
    live: Ids  # the live cells of the frame that is being made

    # The node of the search that is being worked on
    members: Member
    placed: int
    is_unhit: int  # whether the start passes all the new members by, so that the next must act by `latest`
    root_time: int  # the root has excluded each placement that makes a difference before this generation
    node_number: int
    spent: Words  # for each cell, the last node to have excluded every placement whose zone holds it
    doomed: int  # the member that does not recover, or -1
    doomed_from: int  # it is not intact after this generation
    last: int  # the run's last generation
    candidates: Candidate
    first_candidate: int
    candidate_count: int
    capacity: int  # of the candidates, and of the solutions

    # Trials
    step: Annotated[Step, 1]
    planes: Words
    plane_words: int
    history: Words  # a cell's worth for each member and generation
    zone_boxes: Words  # four words for each member: the box of its zones in all the trials
    pool: Words  # the new placements of each trial that waits to be judged
    pool_size: int
    first_contacts: Annotated[Words, TRIALS]
    recoveries: Annotated[Words, TRIALS]
    solutions: Words  # for each, its new placements, its first contact and when it has recovered
    solution_count: int

    interrupt: Words
    acknowledged: int
    is_closed: Words  # another way to stop it
    status: int
