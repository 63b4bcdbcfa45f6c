"""Holds the algebra of squares, on batches: joining four, cutting nine windows, and taking centres.

A *key* is the ids of a node's four quadrants, which are numbered nw, ne, sw, se. It is also two words, the north pair
and the south pair. The nine windows of a node are half as wide as it, overlap by halves, and are listed row by row.
"""

from engine.native import inline, kernel
from engine.native.machine import call, prefetch, shift_right
from engine.native.pointers import Ids, Words, address, view
from engine.native.shared_table import intern, intern_any
from engine.pattern.nodes import LEAF_BIT, NODE_KEY_WORDS, NODE_WORDS, PLANE_WORDS, ROW_BITS
from engine.steppers.hashlife.base_case.layout import MOST_PER_VECTOR
from engine.steppers.hashlife.layout import Walker

NW, NE, SW, SE = range(4)
NORTH, SOUTH = range(2)
WEST_HALVES = 0x00FF00FF00FF00FF  # of the four rows in a word of a leaf


@inline
def opposite(quadrant: int) -> int:
    return 3 - quadrant


@inline
def side_by_side(west: int, east: int) -> int:
    """Returns two ids as one word of a key."""
    return west | (east << 32)


@inline
def leaf_words(walker: Walker, leaf: int) -> Words:
    return walker.base_case.leaves + (leaf & ROW_BITS) * walker.leaf_writer.shared.table.key_words


# ---- Making squares. The two kernels are compiled once, however many call them.


@kernel
def _make_nodes(walker_address: int, keys_address: int, count: int, ids_address: int) -> None:
    writer = view(Walker, walker_address).node_writer
    intern(writer, view(Words, keys_address), count, view(Ids, ids_address), NODE_KEY_WORDS, NODE_WORDS)


@kernel
def _make_leaves(walker_address: int, bitmaps_address: int, count: int, ids_address: int) -> None:
    writer, bitmaps = view(Walker, walker_address).leaf_writer, view(Words, bitmaps_address)
    ids = view(Ids, ids_address)
    if writer.shared.table.key_words == PLANE_WORDS:
        intern(writer, bitmaps, count, ids, PLANE_WORDS, PLANE_WORDS)
    else:
        intern_any(address(writer), bitmaps_address, count, ids_address)
    for i in range(count):
        ids[i] |= LEAF_BIT if ids[i] else 0


@inline
def join(walker: Walker, keys: Ids, count: int, ids: Ids) -> None:
    """Writes the id of the node for each key. `ids` and `keys` must not overlap."""
    _make_nodes(address(walker), address(keys), count, address(ids))


@inline
def make_leaves(walker: Walker, bitmaps: Words, count: int, ids: Ids) -> None:
    _make_leaves(address(walker), address(bitmaps), count, address(ids))


# ---- Windows


@inline
def copy_keys(walker: Walker, ids: Ids, count: int, keys: Ids) -> None:
    nodes, words = walker.jump.nodes, view(Words, keys)
    for i in range(count):
        key = view(Words, nodes[ids[i]].children)
        words[2 * i + NORTH], words[2 * i + SOUTH] = key[NORTH], key[SOUTH]


@inline
def cut_nine(walker: Walker, ids: Ids, count: int, windows: Ids) -> None:
    """Writes the ids of the nine windows of each node. Four are its quadrants, and five straddle them."""
    nodes, straddlers = walker.jump.nodes, windows + 4 * count
    for i in range(count):
        for quadrant in range(4):
            prefetch(nodes[nodes[ids[i]].children[quadrant]])
    for i in range(count):
        quadrants, keys = nodes[ids[i]].children, view(Words, walker.keys) + 10 * i
        nw, ne = nodes[quadrants[NW]].children, nodes[quadrants[NE]].children
        sw, se = nodes[quadrants[SW]].children, nodes[quadrants[SE]].children
        above_middle, below_middle = side_by_side(nw[SE], ne[SW]), side_by_side(sw[NE], se[NW])
        keys[0], keys[1] = side_by_side(nw[NE], ne[NW]), above_middle  # the north window
        keys[2], keys[3] = view(Words, nw)[SOUTH], view(Words, sw)[NORTH]  # west
        keys[4], keys[5] = above_middle, below_middle  # middle
        keys[6], keys[7] = view(Words, ne)[SOUTH], view(Words, se)[NORTH]  # east
        keys[8], keys[9] = below_middle, side_by_side(sw[SE], se[SW])  # south
    join(walker, walker.keys, 5 * count, straddlers)
    for i in range(count):  # in place: a node's nine end before the next node's five begin
        quadrants, five, nine = nodes[ids[i]].children, straddlers + 5 * i, windows + 9 * i
        north, west, middle, east, south = five[0], five[1], five[2], five[3], five[4]
        nine[0], nine[1], nine[2] = quadrants[NW], north, quadrants[NE]
        nine[3], nine[4], nine[5] = west, middle, east
        nine[6], nine[7], nine[8] = quadrants[SW], south, quadrants[SE]


@inline
def key_four(walker: Walker, windows: Ids, count: int, memo: int) -> None:
    """Writes to `walker.keys` the four overlapping squares that the results of each node's nine windows make."""
    nodes = walker.jump.nodes
    for i in range(count):
        nine, keys = windows + 9 * i, view(Words, walker.keys) + 8 * i
        nw, north, ne = nodes[nine[0]].memos[memo], nodes[nine[1]].memos[memo], nodes[nine[2]].memos[memo]
        west, middle, east = nodes[nine[3]].memos[memo], nodes[nine[4]].memos[memo], nodes[nine[5]].memos[memo]
        sw, south, se = nodes[nine[6]].memos[memo], nodes[nine[7]].memos[memo], nodes[nine[8]].memos[memo]
        keys[0], keys[1] = side_by_side(nw, north), side_by_side(west, middle)
        keys[2], keys[3] = side_by_side(north, ne), side_by_side(middle, east)
        keys[4], keys[5] = side_by_side(west, middle), side_by_side(sw, south)
        keys[6], keys[7] = side_by_side(middle, east), side_by_side(south, se)


# ---- Centres, of the squares whose keys are in `walker.keys`


@inline
def centre_nodes(walker: Walker, count: int, centres: Ids) -> None:
    """Writes the id of each square's centre, for squares whose quadrants are nodes."""
    nodes, keys = walker.jump.nodes, walker.keys
    for i in range(4 * count):
        prefetch(nodes[keys[i]])
    for i in range(count):
        key = keys + 4 * i
        for quadrant in range(4):
            key[quadrant] = nodes[key[quadrant]].children[opposite(quadrant)]
    join(walker, keys, count, centres)


@inline
def between(west_rows: int, east_rows: int) -> int:
    """Returns the sixteen columns that straddle two leaves, for the four rows of a word."""
    return (shift_right(west_rows, 8) & WEST_HALVES) | ((east_rows & WEST_HALVES) << 8)


@inline
def centre_leaves(walker: Walker, count: int, centres: Ids) -> None:
    """Writes the id of each square's centre, for squares whose quadrants are leaves."""
    keys, words = walker.keys, walker.leaf_writer.shared.table.key_words
    for i in range(4 * count):
        prefetch(leaf_words(walker, keys[i]))
    for i in range(count):
        key, centre = keys + 4 * i, walker.base_case.bitmaps + i * words
        nw, ne = leaf_words(walker, key[NW]), leaf_words(walker, key[NE])
        sw, se = leaf_words(walker, key[SW]), leaf_words(walker, key[SE])
        for plane in range(0, words, PLANE_WORDS):
            for upper in (plane, plane + 1):
                lower = upper + 2
                centre[upper], centre[lower] = between(nw[lower], ne[lower]), between(sw[upper], se[upper])
    make_leaves(walker, walker.base_case.bitmaps, count, centres)


@inline
def evolve_leaves(walker: Walker, count: int, generations: int) -> None:
    """Runs the base case, whose bitmaps then hold each four leaves' centre up to eight generations on."""
    keys = walker.keys
    for i in range(4 * count):
        prefetch(leaf_words(walker, keys[i]))
    for i in range(4 * count, 4 * (count + MOST_PER_VECTOR)):  # for the idle SIMD lanes
        keys[i] = 0
    walker.base_case.count, walker.base_case.parity = count, walker.jump.parity
    call(walker.base_case.kernel.function, walker.base_case, generations)
