"""Holds the boxes and placements of compiled code."""

from typing import NamedTuple

from engine.finders.catalysts.layout import FIELD_BITS, FIELD_MASK, Frame, Shape, Space
from engine.native import inline

FAR = 1 << 20


class Box(NamedTuple):
    """The right and the bottom are just outside it. One that is empty has them at or before its left and top."""

    left: int
    top: int
    right: int
    bottom: int


@inline
def no_box() -> Box:
    """Returns the box that leaves any other as it is in a `hull`."""
    return Box(FAR, FAR, -FAR, -FAR)


@inline
def grown(box: Box, margin: int) -> Box:
    return Box(box.left - margin, box.top - margin, box.right + margin, box.bottom + margin)


@inline
def hull(one: Box, other: Box) -> Box:
    left, top = min(one.left, other.left), min(one.top, other.top)
    return Box(left, top, max(one.right, other.right), max(one.bottom, other.bottom))


@inline
def overlap(one: Box, other: Box) -> Box:
    left, top = max(one.left, other.left), max(one.top, other.top)
    return Box(left, top, min(one.right, other.right), min(one.bottom, other.bottom))


@inline
def holds(box: Box, x: int, y: int) -> bool:
    return (box.left <= x) & (x < box.right) & (box.top <= y) & (y < box.bottom)


@inline
def is_clear_of_edges(space: Space, box: Box, margin: int) -> bool:
    width = 1 << space.width_bits
    return min(min(box.left, box.top), min(width - box.right, space.height - box.bottom)) >= margin


@inline
def box_of(frame: Frame) -> Box:
    return Box(frame.left, frame.top, frame.right, frame.bottom)


@inline
def x_of(space: Space, cell: int) -> int:
    return cell & ((1 << space.width_bits) - 1)


@inline
def y_of(space: Space, cell: int) -> int:
    return cell >> space.width_bits


@inline
def shape_of(space: Space, placement: int) -> Shape:
    return space.shapes[placement & FIELD_MASK]


@inline
def zone_box(space: Space, placement: int) -> Box:
    x, y = ((placement >> FIELD_BITS) & FIELD_MASK) - space.left, (placement >> (2 * FIELD_BITS)) - space.top
    shape = shape_of(space, placement)
    return Box(x, y, x + shape.width, y + shape.height)


@inline
def corner_of(space: Space, placement: int) -> int:
    box = zone_box(space, placement)
    return (box.top << space.width_bits) + box.left


@inline
def bit_of(space: Space, placement: int) -> int:
    """Returns a placement's bit in `excluded`."""
    return (corner_of(space, placement) << space.shape_bits) | (placement & FIELD_MASK)


@inline
def placement_of(space: Space, bit: int) -> int:
    cell, shape = bit >> space.shape_bits, bit & ((1 << space.shape_bits) - 1)
    x, y = x_of(space, cell) + space.left, y_of(space, cell) + space.top
    return (y << (2 * FIELD_BITS)) | (x << FIELD_BITS) | shape
