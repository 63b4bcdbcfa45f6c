"""Reads the part of a rule string after the colon."""

from typing import NamedTuple

from engine.rules.scanner import Scanner
from engine.rules.topology import MAX_SIDE, Grid, Topology


class _Side(NamedTuple):
    """Holds one size as it was written. Each `_at` is an index for errors, or None where that mark is absent."""

    length: int
    length_at: int
    star_at: int | None = None
    shift: int = 0
    shift_at: int | None = None

    @property
    def reduced_shift(self) -> int:
        if not self.shift:
            return 0
        return self.shift % self.length if self.shift > 0 else -(-self.shift % self.length)


def parse_topology(scanner: Scanner) -> Topology:
    if not scanner.rest:
        return Topology()
    letter = scanner.take("ptkcs")
    if not letter:
        raise scanner.error("a grid is P (plane), T (torus), K (Klein bottle), C (cross-surface) or S (sphere)")
    kind = Grid(letter.upper())
    width = _read_side(scanner, "the grid's width")
    height = _read_side(scanner, "the grid's height") if scanner.take(",") else _Side(width.length, width.length_at)
    scanner.expect_end()
    for side in (width, height):
        _check_side(scanner, kind, side, finite=bool(width.length and height.length))
    if kind is Grid.KLEIN:
        return _klein_bottle(scanner, width, height)
    if kind is Grid.SPHERE and width.length != height.length:
        raise scanner.error("a sphere must be square", height.length_at)
    if width.reduced_shift and height.reduced_shift:
        raise scanner.error("a torus can be shifted on one axis only", height.shift_at)
    if not width.length and not height.length:
        return Topology()
    flips = kind is Grid.CROSS
    return Topology(kind, width.length, height.length, width.reduced_shift, height.reduced_shift, flips, flips)


def _read_side(scanner: Scanner, what: str) -> _Side:
    start = scanner.index
    side = _Side(scanner.number(what), start)
    while True:
        mark_at = scanner.index
        if side.star_at is None and scanner.take("*"):
            side = side._replace(star_at=mark_at)
        elif side.shift_at is None and (sign := scanner.take("+-")):
            side = side._replace(shift=scanner.number("the shift") * int(sign + "1"), shift_at=mark_at)
        else:
            return side


def _check_side(scanner: Scanner, kind: Grid, side: _Side, finite: bool) -> None:
    if side.length > MAX_SIDE:
        raise scanner.error(f"a grid's side is at most {MAX_SIDE:,} cells", side.length_at)
    if not side.length and kind not in (Grid.PLANE, Grid.TORUS):
        raise scanner.error("only a plane or a torus can have an infinite side (0)", side.length_at)
    if side.star_at is not None and kind is not Grid.KLEIN:
        raise scanner.error("only a Klein bottle has a twisted side (*)", side.star_at)
    if side.shift and kind not in (Grid.TORUS, Grid.KLEIN):
        raise scanner.error("only a torus or a Klein bottle can be shifted", side.shift_at)
    if side.shift and not finite:
        raise scanner.error("a shifted grid needs both sides to be finite", side.shift_at)


def _klein_bottle(scanner: Scanner, width: _Side, height: _Side) -> Topology:
    if width.star_at is not None and height.star_at is not None:
        raise scanner.error("a Klein bottle has one twisted side; a cross-surface (C) has two", height.star_at)
    flips_x = width.star_at is not None
    twisted, straight = (width, height) if flips_x else (height, width)
    if straight.reduced_shift:
        raise scanner.error("a Klein bottle's shift belongs on its twisted side (*)", straight.shift_at)
    # Every other shift gives the same surface as one of these two.
    shift = int(twisted.reduced_shift != 0 and twisted.length % 2 == 0)
    shift_x, shift_y = (shift, 0) if flips_x else (0, shift)
    return Topology(Grid.KLEIN, width.length, height.length, shift_x, shift_y, flips_x, not flips_x)
