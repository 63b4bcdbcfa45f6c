"""Where a spaceship is going, and how two of them stand to each other. It is plain data, and needs no numba."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from engine.geometry import Cell, between, cross, dot

Vector = tuple[Fraction, Fraction]


@dataclass(frozen=True)
class Course:
    """A ship's `centre` is the mean of its cells over a period, so it moves evenly, whatever the ship's phase.

    Lanes count to the right of `heading`, the shortest whole step ahead: so in cells for an orthogonal ship, and in
    half diagonals for a glider. The ship's cells sweep those from `least` to `most`, counted from its centre.
    """

    centre: Vector
    velocity: Vector
    heading: Cell
    least: Fraction
    most: Fraction

    @property
    def lane(self) -> Fraction:
        return Fraction(cross(self.heading, self.centre))

    def translated(self, dx: int, dy: int) -> Course:
        return replace(self, centre=(self.centre[0] + dx, self.centre[1] + dy))


class Gap(NamedTuple):
    """How far one ship is from another. What does not apply to the two is None."""

    lanes: Fraction | None = None  # if they fly parallel
    lead: Fraction | None = None  # the generations by which the second is ahead: in step, or where their lanes cross
    level_in: Fraction | None = None  # the generations until they are side by side


def heading_of(displacement: Cell) -> Cell:
    dx, dy = displacement
    return dx // gcd(dx, dy), dy // gcd(dx, dy)


def gap_between(first: Course, second: Course) -> Gap:
    apart = between(first.centre, second.centre)
    if turn := cross(first.velocity, second.velocity):
        return Gap(lead=(cross(apart, second.velocity) - cross(apart, first.velocity)) / turn)
    lanes = abs(cross(first.heading, apart))
    if first.velocity == second.velocity:
        return Gap(lanes, lead=dot(apart, first.velocity) / dot(first.velocity, first.velocity))
    closing = between(second.velocity, first.velocity)
    return Gap(lanes, level_in=dot(apart, closing) / dot(closing, closing))
