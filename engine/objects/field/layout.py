"""The memory of the compiled field, which is the fast path for small scenes in rules of two states.

A scene runs in a *field* of 1024x1024 cells, which is cut into upright *strips* and level *bands*. Where they cross
lies a *block* of 32x16 cells: one vector, with a row in each item and its westmost cell in bit 0. A *plane* holds all
the strips, one after another. A set of blocks is a word for each strip, with a bit for each band. The outermost blocks
are the *rim*, which must stay empty.

Even generations lie in one plane and odd ones in another. So a block that is left alone goes on with period 2, and
only those near a cell that differs from two generations ago need be awake. They are chosen once a *round*.

A *clump* is a list of cells, as the keys of `engine.objects.kernels`. Its *anchor* is the least of them. What has
been learnt about a clump is a KnownShape, found by a hash of its cells. A ship that is taken off the field
is a ShipInFlight.
"""

from typing import Annotated

from engine.native.pointers import Ids, Struct, UInt16, UInt32, Words
from engine.objects.fate import MOST_LOOKS

BLOCK_WIDTH, BLOCK_HEIGHT = 32, 16
STRIPS, BANDS = 32, 64
WIDTH, HEIGHT = STRIPS * BLOCK_WIDTH, BANDS * BLOCK_HEIGHT
STRIP_ROWS = HEIGHT + 7 * BLOCK_HEIGHT  # padded, or all strips would compete for the same lines of the cache
ROUND = 8  # generations: even, a divisor of LOOK, and no more than BLOCK_HEIGHT
REACH = 2  # cells farther apart than this have no neighbour in common

SHAPE_SLOTS = 1 << 16
MOST_CLUMP_CELLS = 1 << 13
MOST_CLUMPS = 2 * MOST_CLUMP_CELLS
MOST_FLIGHTS = 512
NEVER = 1 << 62
FINE = 256

# How the run of a scene ends. The last two ask about the field's clump, and the scene is then run again.
RUNNING, SETTLED, EXPLODED, NEEDS_CARE, UNKNOWN_ASH, UNKNOWN_SHIP = range(6)


class ListedBlock(Struct):
    """An entry in a list of blocks. A round sets a bit for each row that differs from two generations before."""

    first_row: UInt32  # its place in a plane
    strip: UInt16
    band: UInt16
    changed_west: UInt16  # within ROUND cells of its west edge
    changed: UInt16
    changed_east: UInt16


class FineBox(Struct):
    """The first and the last column and row, in FINE parts of a cell."""

    left: int
    top: int
    right: int
    bottom: int


class LiftedCells(Struct):
    size: int
    anchor: int  # once it has been looked up
    cells: Annotated[Words, MOST_CLUMP_CELLS + 256]  # it may pass its limit by the neighbours of one cell


class Move(Struct):
    """What a ship becomes after some time."""

    shape: int  # the address of a KnownShape
    x: int  # where that one's anchor is
    y: int


class KnownShape(Struct):
    """A clump in one phase and orientation. All its places count from the anchor."""

    digest: int  # the hash of its cells, or 0 in a free slot
    objects: Words  # the number that the ShapeTable has given to the apgcode of each object in it
    object_count: int  # 0 if it does not repeat
    plain_size: int  # the cells of both its phases, if it is *plain*: an object that no neighbour could be a part of
    is_ship: int  # only then are the fields below set
    cells: Words
    population: int
    period: int
    dx: int  # in a period
    dy: int
    stride: int  # how far it goes in a round along either axis, rounded up
    envelope: Annotated[FineBox, 1]  # holds every phase, if it travels at the ship's velocity
    in_a_generation: Annotated[Move, 1]
    in_a_round: Annotated[Move, 1]


class ShipInFlight(Struct):
    shape: KnownShape
    x: int
    y: int
    due: int  # the first generation at which it could meet another ShipInFlight


class FoundShape(Struct):
    shape: KnownShape
    anchor: int


class Field(Struct):
    kernel: int  # takes the field, and runs the listed blocks for an even number of generations
    even: Ids
    odd: Ids
    envelope: Ids  # once a scene has settled, every cell that lives at some time in its cycle
    generation: int
    awake: Annotated[Words, STRIPS]  # in the next round
    touched: Annotated[Words, STRIPS]  # ever awake: all other blocks are empty
    block_count: int
    blocks: Annotated[ListedBlock, STRIPS * BANDS]

    shapes: KnownShape  # an open hash table
    clump: Annotated[LiftedCells, 1]  # the one that is being looked up
    outline: Annotated[LiftedCells, 1]  # a part of the envelope
    flight_count: int
    flights: Annotated[ShipInFlight, MOST_FLIGHTS]
    found_count: int
    found: Annotated[FoundShape, MOST_CLUMPS + MOST_FLIGHTS]  # the ash, and then the ships, at the last look

    populations: Annotated[Words, MOST_LOOKS + 1]  # at each look, with the ships in flight
    digests: Annotated[Words, MOST_LOOKS + 1]
    last_look: int
    cycle: int  # in looks
