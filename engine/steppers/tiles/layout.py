"""Describes how the tiles lie in memory.

A tile is 56x56 cells. For each bit plane it has 56 words, one a row, with x = 0 at bit 4. The four spare bits on
either side are 0 in memory. A *visit* fills them, and four rows above and below, from the neighbours, and so takes up
to four generations, a *stride*, at once.

A stride reads the `present` phase and writes the `future` one, and then the two swap. Four rows of a tile are a
*band*. A band is *awake* if a cell within four of it changed in the last stride, and a visit runs from a tile's first
awake band to its last. The others sleep, and are equal in both phases. So with a stride of four, oscillators of period
1, 2 and 4 cost nothing.

Tile 0 stands for every tile that does not exist: it is empty, and is never visited.

The cells just outside a bounded grid are *ghosts*, copies of the cells that the topology puts there.
"""

from typing import Annotated

from engine.circuits.layout import Kernel
from engine.native.pointers import Bytes, Ids, Shorts, Struct, UInt16, UInt32, Words

HALO = 4
SIDE = 64 - 2 * HALO
BAND = HALO
BANDS = SIDE // BAND

# Masks of the bits in a row, and of the bands in a tile.
ALL_COLUMNS = ((1 << SIDE) - 1) << HALO
WEST_COLUMNS = ((1 << HALO) - 1) << HALO  # those that the tile to the west can feel
EAST_COLUMNS = WEST_COLUMNS << (SIDE - HALO)
ALL_BANDS, FIRST_BAND, LAST_BAND = (1 << BANDS) - 1, 1, 1 << (BANDS - 1)

# Directions count through a 3x3 square: a direction is a row's first plus a column.
ABOVE, BESIDE, BELOW = 0, 3, 6
WEST, MIDDLE, EAST = 0, 1, 2
SELF, DIRECTIONS = BESIDE + MIDDLE, 9

# A *change* is three masks of bands in one word, by column: those in which cells changed that this column can feel.
MASK_BITS = 16
FELT_BY = (WEST_COLUMNS, ALL_COLUMNS, EAST_COLUMNS)
WHOLE_CHANGE = sum(ALL_BANDS << (column * MASK_BITS) for column in (WEST, MIDDLE, EAST))

CHUNK_BITS = 5
CHUNK = 1 << CHUNK_BITS  # neighbours in memory, which are scanned, and handed to a thread, together
MOST_PER_VECTOR = 8
UNCOUNTED = 0xFFFFFFFF


class Tile(Struct):
    column: int
    row: int
    links: Annotated[Ids, DIRECTIONS]  # a free tile has no link to itself
    chain: UInt32  # the next tile in its hash bucket, or the next free tile
    population: UInt32  # or UNCOUNTED
    wanted: UInt16  # the directions in which a tile has yet to be made and woken
    on_border: UInt16  # it has ghosts, or cells that may be copied to ghosts


class Alarm(Struct):
    """Holds a tile's awake bands, as four masks of 16 bits to be ORed. Threads need no locks, since two write the
    same byte only if both write the same value."""

    by_side: Annotated[Shorts, 3]  # from the tiles in its own row, itself among them
    by_end: Annotated[Bytes, 2]  # FIRST_BAND from the tiles above, and LAST_BAND from those below


class Phase(Struct):
    cells: Words
    alarms: Alarm  # for the stride that reads this phase
    awake_chunks: Bytes


class Seam(Struct):
    """A Seam is a rectangle of cells, with the place and direction of the ghosts that copy it."""

    left: int
    top: int
    right: int
    bottom: int
    ghost_x: int  # of the top-left cell
    ghost_y: int
    across_dx: int  # how the ghost moves for a step to the right
    across_dy: int
    down_dx: int  # and for a step down
    down_dy: int


class Visits(Struct):
    """Describes one call of the stride kernel, for visits of the same height. Idle SIMD lanes repeat the first."""

    kernel: Kernel
    count: int
    bands: int
    parity: int
    # For each visit and direction, where the top row of the halo would be if the rows of that tile went on. Bands that
    # are visited come from BESIDE, the one above them from ABOVE, and the one below from BELOW.
    sources: Annotated[Words, MOST_PER_VECTOR * DIRECTIONS]
    targets: Annotated[Words, MOST_PER_VECTOR]
    changes: Annotated[Words, MOST_PER_VECTOR]  # what the kernel found, with the first band visited at bit 0


class VisitQueue(Struct):
    """Holds visits that wait for enough others to fill a vector."""

    tiles: Annotated[Ids, MOST_PER_VECTOR]
    first_bands: Annotated[Bytes, MOST_PER_VECTOR]
    count: int


class Workspace(Struct):
    """Holds one thread's queues of visits, and the job that it gives the kernel."""

    visits: Annotated[Visits, 1]
    queues: Annotated[VisitQueue, BANDS + 1]  # by the number of bands to visit
    own_share: int


class SharedWord(Struct):
    """A SharedWord is one that threads contend for, so it is alone in its cache line."""

    before: Annotated[Words, 8]
    value: Annotated[Words, 8]


class ChunkShare(Struct):
    """Holds one thread's part of a round. The last `tickets` places in `chunks` before `end` have yet to be taken."""

    tickets: Annotated[SharedWord, 1]
    end: int


class TileField(Struct):
    per_vector: int  # how many visits fit in a vector
    planes: int
    tile_words: int
    present: Phase
    future: Phase

    tiles: Tile
    end: int  # tiles from here on have never been used
    limit: int  # how many have memory
    count: int
    free: int
    sweep_at: int  # the count at which empty tiles are next freed
    buckets: Ids
    bucket_mask: int

    left: int  # the grid, which is vast if it is unbounded
    top: int
    right: int
    bottom: int
    seams: Seam
    seam_count: int

    stride: int
    parity: int  # of the present generation
    always_awake: int  # the rule differs from one stride to the next
    is_asleep: int
    chunks: Ids  # those that the stride under way visits
    listed: int
    handed_out: int
    shares: ChunkShare
    share_count: int
    last_visits: int  # in the last whole stride
    wanting: Ids  # the tiles with a `wanted` direction
    bordering: Ids  # the border tiles that changed in this stride

    wanting_count: Annotated[SharedWord, 1]
    bordering_count: Annotated[SharedWord, 1]
    unfinished: Annotated[SharedWord, 1]  # chunks of this round
    visits: Annotated[SharedWord, 1]
    dismissed: Annotated[SharedWord, 1]
