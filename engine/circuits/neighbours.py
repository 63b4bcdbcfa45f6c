"""Computes the sums and shapes of a cell's neighbours, from which rules are built."""

from typing import NamedTuple

from engine.circuits.netlist import Signal


class RowSignals(NamedTuple):
    """Holds the signals that are worked out once for a row of live cells, and then serve three rows of output."""

    west: Signal
    own: Signal
    east: Signal
    one_side: Signal
    both_sides: Signal
    ones: Signal  # the sum of the three cells, in binary
    twos: Signal


def summarise(west: Signal, own: Signal, east: Signal) -> RowSignals:
    return RowSignals(west, own, east, west ^ east, west & east, *add(west, east, own))


def add(x: Signal, y: Signal, z: Signal) -> tuple[Signal, Signal]:
    return x ^ y ^ z, (x & y) | ((x ^ y) & z)


def add_up(signals: list[Signal]) -> list[Signal]:
    """Returns how many of up to 15 signals are on, in binary, lowest bit first."""
    columns = [list(signals), [], [], [], []]
    for weight, column in enumerate(columns[:-1]):
        while len(column) > 1:
            third = column.pop() if len(column) > 2 else column[0].graph.zero
            total, carry = add(column.pop(), column.pop(), third)
            column.insert(0, total)
            columns[weight + 1].append(carry)
    return [signal for column in columns for signal in column]


def count_bits(above: RowSignals, row: RowSignals, below: RowSignals) -> list[Signal]:
    """Returns the number of live neighbours in binary, lowest bit first."""
    ones, carry = add(above.ones, below.ones, row.one_side)
    twos, fours = add(above.twos, below.twos, row.both_sides)
    return [ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry]


def shapes(above: RowSignals, row: RowSignals, below: RowSignals) -> list[Signal]:
    """Returns signals that tell apart the arrangements of the same number of neighbours."""
    north, south = above.own, below.own
    diagonal = (above.west & below.east) | (above.east & below.west)
    straight = (north & south) | row.both_sides
    edge_twos = (north & south) ^ row.both_sides ^ ((north ^ south) & row.one_side)
    corner_twos = above.both_sides ^ below.both_sides ^ (above.one_side & below.one_side)
    any_edge = north | south | row.west | row.east
    any_corner = above.west | above.east | below.west | below.east
    edge_ones, corner_ones = north ^ south ^ row.one_side, above.one_side ^ below.one_side
    return [diagonal, straight, edge_ones, edge_twos, corner_ones, corner_twos, any_edge, any_corner]


def conway(outer: RowSignals, row: RowSignals, inner: RowSignals) -> Signal:
    """Computes B3/S23 in 13 gates, of which two also serve the row `inner`. A search found it, and a test proves it."""
    pair_ones, pair_twos = row.ones ^ inner.ones, row.twos ^ inner.twos
    other_ones = outer.ones ^ inner.ones
    wrong_twos = (outer.twos & inner.twos) | ((pair_ones | other_ones) ^ (pair_twos ^ outer.twos))
    right_ones = (row.one_side ^ other_ones) | (row.own & ~(row.both_sides & inner.ones))
    return right_ones & ~wrong_twos


def conway_in_threes(above: RowSignals, row: RowSignals, below: RowSignals) -> Signal:
    """Computes B3/S23 in seven gates of three inputs: the nine cells add up to 3, or to 4 with a live centre."""
    ones, carry = add(above.ones, row.ones, below.ones)
    twos, fours = add(above.twos, row.twos, below.twos)
    one_of_the_higher = (carry ^ twos ^ fours) & ~(carry & twos)
    none_three_or_four = one_of_the_higher.choose(fours ^ ones, ~(fours | ones))
    return none_three_or_four & (ones | row.own)
