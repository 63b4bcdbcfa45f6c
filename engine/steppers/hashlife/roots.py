"""Fits the roots to a jump, and replaces them with its results. There are two roots, which cover the same square."""

from engine.native import inline
from engine.pattern.nodes import LEAF_LEVEL
from engine.steppers.hashlife.frames import find_room
from engine.steppers.hashlife.layout import (
    GOING_ON,
    KNOWN,
    LANDED,
    MOST_LEVELS,
    OUT_OF_ROWS,
    ROWS_A_NODE,
    TOO_WIDE,
    Jump,
    Walker,
)
from engine.steppers.hashlife.squares import join, opposite

ROOTS = 2


@inline
def has_empty_rim(jump: Jump) -> bool:
    """Returns whether all the cells lie in the middle half of the square."""
    nodes, rim = jump.nodes, 0
    for which in range(ROOTS):
        for quadrant in range(4):
            parts = nodes[nodes[jump.roots[which]].children[quadrant]].children
            for part in range(4):
                rim |= 0 if part == opposite(quadrant) else parts[part]
    return rim == 0


@inline
def crop_roots(walker: Walker) -> None:
    """Halves the side of the roots, about the same centre."""
    jump, keys = walker.jump, walker.keys
    for which in range(ROOTS):
        quadrants = jump.nodes[jump.roots[which]].children
        for quadrant in range(4):
            keys[4 * which + quadrant] = jump.nodes[quadrants[quadrant]].children[opposite(quadrant)]
    join(walker, keys, ROOTS, jump.roots)
    jump.root_level -= 1


@inline
def pad_roots(walker: Walker) -> None:
    """Doubles the side of the roots, about the same centre."""
    jump, keys = walker.jump, walker.keys
    padded_quadrants = keys + 16 * ROOTS
    for which in range(ROOTS):
        quadrants = jump.nodes[jump.roots[which]].children
        for quadrant in range(4):
            key = keys + (16 * which + 4 * quadrant)
            for part in range(4):
                key[part] = quadrants[quadrant] if part == opposite(quadrant) else 0
    join(walker, keys, 4 * ROOTS, padded_quadrants)
    join(walker, padded_quadrants, ROOTS, jump.roots)
    jump.root_level += 1


@inline
def fit_roots(walker: Walker) -> int:
    """Crops or pads the roots so that the cells lie in the middle quarter, as light may move an eighth of the side."""
    jump, rows = walker.jump, ROOTS * ROWS_A_NODE
    lowest = max(jump.step, LEAF_LEVEL) + 2
    while jump.root_level > lowest and has_empty_rim(jump) and find_room(walker, rows):
        crop_roots(walker)
    is_safe = False
    while not is_safe:
        if not find_room(walker, rows):
            return OUT_OF_ROWS
        if jump.root_level >= MOST_LEVELS - 1:
            return TOO_WIDE
        is_safe = jump.root_level >= lowest and has_empty_rim(jump)
        pad_roots(walker)
    jump.is_under_way = True
    return GOING_ON


@inline
def land(jump: Jump, first: int, second: int) -> int:
    """Replaces the roots with these results and returns LANDED, or returns KNOWN if helpers may still read them."""
    if jump.walkers > 1:
        return KNOWN
    jump.roots[0], jump.roots[1], jump.is_under_way = first, second, False
    jump.root_level -= 1
    return LANDED
