"""Holds the compiled walks over a quadtree, which count and paint its cells."""

from engine.native import inline, recursive_kernel
from engine.native.machine import popcount, shift_right
from engine.native.painting import Ranking, Surface, paint_plane, paint_shaded, shade
from engine.native.pointers import Bytes, Shorts, Struct, Words, address, view
from engine.native.prominent import paint_prominent, prominent_state
from engine.pattern.nodes import LEAF_LEVEL, LEAF_SIDE, PLANE_WORDS, ROW_BITS, TALLY_LEVEL, Node


class Squares(Struct):
    nodes: Node
    leaves: Words
    planes: int
    rows: Words  # scratch for one leaf, a word for each row of each plane
    shown: Bytes  # as ShownStates describes


@inline
def leaf_words(squares: Squares, leaf: int) -> Words:
    return squares.leaves + (leaf & ROW_BITS) * squares.planes * PLANE_WORDS


@inline
def occupied(words: Words, planes: int, index: int) -> int:
    """Returns four rows of a leaf as one word, with a bit for each cell that is not in state 0."""
    bits = words[index]
    for plane in range(1, planes):
        bits |= words[plane * PLANE_WORDS + index]
    return bits


@recursive_kernel
def tally(squares_address: int, square: int, level: int) -> int:
    """Returns a square's tally, as Node.tally defines it, and stores it. Threads that race store the same value."""
    squares, total = view(Squares, squares_address), 0
    if level == LEAF_LEVEL:
        for index in range(PLANE_WORDS):
            total += popcount(occupied(leaf_words(squares, square), squares.planes, index))
        return total
    node = squares.nodes[square]
    if square and not node.tally:
        for quadrant in range(4):
            total += tally(squares_address, node.children[quadrant], level - 1)
        node.tally = total if level <= TALLY_LEVEL else (total + 3) >> 2
    return node.tally


@recursive_kernel
def shown_state(squares_address: int, ranking_address: int, square: int, level: int) -> int:
    """Returns the state that stands for a square within one pixel, and stores it. Threads that race store the same."""
    squares, ranking = view(Squares, squares_address), view(Ranking, ranking_address)
    place = 2 * (square & ROW_BITS) + (level == LEAF_LEVEL)
    best = squares.shown[place]
    if best or not square:
        return best
    if level == LEAF_LEVEL:
        best = prominent_state(ranking, leaf_words(squares, square), PLANE_WORDS, squares.planes)
    else:
        for quadrant in range(4):
            state = shown_state(squares_address, ranking_address, squares.nodes[square].children[quadrant], level - 1)
            if ranking.ranks[state] > ranking.ranks[best]:
                best = state
    squares.shown[place] = best
    return best


@inline
def paint_leaf(squares: Squares, surface: Surface, leaf: int, x: int, y: int) -> None:
    words, corner, shrink = leaf_words(squares, leaf), surface.pixels + (y * surface.stride + x), surface.shrink
    if shrink == 0:
        for row in range(squares.planes * LEAF_SIDE):
            paint_plane(corner + (row & 15) * surface.stride, view(Shorts, words)[row], row >> LEAF_LEVEL)
        return
    if address(surface.ranking):
        for row in range(squares.planes * LEAF_SIDE):
            squares.rows[row] = view(Shorts, words)[row]
        rows = address(squares.rows)
        paint_prominent(address(surface), rows, LEAF_SIDE, LEAF_SIDE, squares.planes, x << shrink, y << shrink)
        return
    for row in range(LEAF_SIDE):
        squares.rows[row] = shift_right(occupied(words, squares.planes, row >> 2), 16 * (row & 3)) & 0xFFFF
    paint_shaded(corner, surface.stride, squares.rows, LEAF_SIDE, shrink)


@inline
def pixel_for(squares: Squares, surface: Surface, square: int, level: int) -> int:
    """Returns the value of the pixel that holds the whole of a square, and nothing else."""
    if address(surface.ranking):
        return shown_state(address(squares), address(surface.ranking), square, level)
    area_bits = 2 * (min(level, TALLY_LEVEL) + surface.shrink - level)
    return shade(tally(address(squares), square, level), area_bits)


@recursive_kernel
def paint(squares_address: int, surface_address: int, square: int, level: int, x: int, y: int) -> int:
    """Paints a square that is not empty and that overlaps the surface, with its corner at the pixel (x, y)."""
    squares, surface = view(Squares, squares_address), view(Surface, surface_address)
    if level <= surface.shrink:
        surface.pixels[y * surface.stride + x] = pixel_for(squares, surface, square, level)
    elif level == LEAF_LEVEL:
        paint_leaf(squares, surface, square, x, y)
    else:
        half = 1 << (level - 1 - surface.shrink)
        for quadrant in range(4):
            child = squares.nodes[square].children[quadrant]
            left, top = x + (quadrant & 1) * half, y + (quadrant >> 1) * half
            if child and -half < left < surface.width and -half < top < surface.height:
                if half == 1:  # most squares are single pixels, so this saves most of the calls
                    surface.pixels[top * surface.stride + left] = pixel_for(squares, surface, child, level - 1)
                else:
                    paint(squares_address, surface_address, child, level - 1, left, top)
    return 0
