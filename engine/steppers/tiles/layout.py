"""How the tiles lie in memory.

A tile is 56x56 cells. For each bit plane it has 56 words, one a row, with x = 0 at bit 4. The four spare bits on
either side are 0 in memory. A visit fills them, and four rows above and below, from the neighbours, and so takes up
to four generations, a *stride*, at once.

A stride reads the `present` phase and writes the `future` one, and then the two swap. The upper or lower half of a
tile is visited only if a cell within four of it changed in the last stride. Otherwise it sleeps, and both its phases
are equal. So with a stride of four, oscillators of period 1, 2 and 4 cost nothing.

Tile 0 stands for every tile that does not exist: it is empty, and is never visited.

A bounded grid runs with a stride of one. The ring of cells just outside it holds *ghosts*, copies of the cells that
the topology puts there.
"""

from typing import Annotated

from engine.native.pointers import Bytes, Ids, Struct, UInt16, UInt32, Words

HALO = 4
SIDE = 64 - 2 * HALO
HALF = SIDE // 2
CELL_BITS = (1 << SIDE) - 1 << HALO

# Directions count through a 3x3 square, so 8 - d is the opposite of d.
SELF, EAST, SOUTH = 4, 5, 7
# A *reach* has a bit for each half that lies near a tile, three across and four down: the lower halves of the tiles
# above, the upper and then the lower halves of its own row, and the upper halves of the tiles below.
WHOLE_REACH = 0b111_111_111_111
LOWER_HALVES = 0b000_111_000_111

CHUNK_BITS = 5
CHUNK = 1 << CHUNK_BITS  # neighbours in memory, which are scanned, and handed to a thread, together
MOST_LANES = 8
UNCOUNTED = 0xFFFFFFFF


class Tile(Struct):
    column: int
    row: int
    links: Annotated[Ids, 9]  # by direction; a free tile has no link to itself
    chain: UInt32  # the next tile in its hash bucket, or the next free tile
    population: UInt32  # or UNCOUNTED
    wanted: UInt16  # the directions in which a tile has yet to be made and woken
    on_border: UInt16  # it touches the edge of a bounded grid


class Phase(Struct):
    cells: Words
    awake: Bytes  # by half, two for each tile: it is to be visited in the stride that reads this phase
    awake_chunks: Bytes


class Seam(Struct):
    """A line of cells, rightwards or downwards, and the line of ghosts that copies it."""

    x: int
    y: int
    is_column: int
    length: int
    ghost_x: int
    ghost_y: int
    ghost_dx: int
    ghost_dy: int


class Job(Struct):
    """One call of a vector kernel: a tile in each lane, or else half a tile in each."""

    kernel: int
    sources: Annotated[Words, 9 * MOST_LANES]  # the address of the cells in each direction
    targets: Annotated[Words, MOST_LANES]
    reaches: Annotated[Words, MOST_LANES]  # what the kernel found: which halves the changes are near
    tiles: Annotated[Words, MOST_LANES]
    halves: Annotated[Words, MOST_LANES]  # 1 for a lower half
    parity: int
    filled: int


class Counter(Struct):
    """A word that threads contend for, alone in its cache line."""

    before: Annotated[Words, 8]
    value: Annotated[Words, 8]


class Field(Struct):
    lanes: int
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
    last_visits: int  # in the last whole stride
    total_visits: int
    wanting: Ids  # the tiles with a `wanted` direction
    bordering: Ids  # the border tiles that changed in this stride

    wanting_count: Annotated[Counter, 1]
    bordering_count: Annotated[Counter, 1]
    tickets: Annotated[Counter, 1]  # chunks before `handed_out` that no thread has taken
    unfinished: Annotated[Counter, 1]
    visits: Annotated[Counter, 1]
    dismissed: Annotated[Counter, 1]
