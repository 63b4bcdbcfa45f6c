"""Where a spaceship is going, and how two of them stand to each other."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from app.model import phases
from engine.edits import trails
from engine.geometry import Cell
from engine.rules import Topology
from engine.state import State
from engine.steppers import factory
from engine.system.work import Work

MOST_PHASES = 256

Vector = tuple[Fraction, Fraction]


@dataclass(frozen=True)
class Course:
    """A ship's `centre` is the mean of its cells over a period, so it moves evenly, whatever the ship's phase.

    Lanes are counted by `heading`, the shortest whole step ahead: so in cells for an orthogonal ship, and in half
    diagonals for a glider. The ship's cells sweep those from `least` to `most`, counted from its centre.
    """

    centre: Vector
    velocity: Vector
    heading: Cell
    least: Fraction
    most: Fraction

    @property
    def lane(self) -> Fraction:
        return _cross(self.centre, self.heading)

    def translated(self, dx: int, dy: int) -> Course:
        return replace(self, centre=(self.centre[0] + dx, self.centre[1] + dy))


class Gap(NamedTuple):
    """From one ship to another. What does not apply to the two is None."""

    lanes: Fraction | None = None  # if they fly parallel
    lead: Fraction | None = None  # the generations by which the second is ahead: in step, or where their lanes cross
    level_in: Fraction | None = None  # the generations until they are side by side


def course_of(state: State, work: Work) -> Course | None:
    """None unless the cells are one ship, or ships that keep together."""
    state = replace(state, rule=state.rule.with_topology(Topology()))
    period, (dx, dy) = phases.find_period(state, work) or (0, (0, 0))
    box = trails.solid(state.pattern, state.rule).bounds
    if box is None or not (dx or dy):
        return None
    state = replace(state, pattern=state.pattern.translated(-box.x, -box.y))
    heading = dx // gcd(dx, dy), dy // gcd(dx, dy)
    velocity, count = (Fraction(dx, period), Fraction(dy, period)), min(period, MOST_PHASES)
    lanes: set[int] = set()
    x = y = Fraction(0)
    for phase in range(count):
        cells = list(trails.solid(state.pattern, state.rule).cells())
        lanes.update(column * heading[1] - row * heading[0] for column, row, _ in cells)
        x += (Fraction(sum(cell[0] for cell in cells), len(cells)) - velocity[0] * phase) / count
        y += (Fraction(sum(cell[1] for cell in cells), len(cells)) - velocity[1] * phase) / count
        state = factory.advance(state, 1, work)
    lane = _cross((x, y), heading)
    return Course((x, y), velocity, heading, min(lanes) - lane, max(lanes) - lane).translated(box.x, box.y)


def gap_between(first: Course, second: Course) -> Gap:
    apart = second.centre[0] - first.centre[0], second.centre[1] - first.centre[1]
    if turn := _cross(first.velocity, second.velocity):
        return Gap(lead=(_cross(apart, second.velocity) - _cross(apart, first.velocity)) / turn)
    lanes = abs(_cross(apart, first.heading))
    if first.velocity == second.velocity:
        return Gap(lanes, lead=_time_to_cover(apart, first.velocity))
    closing = first.velocity[0] - second.velocity[0], first.velocity[1] - second.velocity[1]
    return Gap(lanes, level_in=_time_to_cover(apart, closing))


def _cross(first: Vector, second: Vector | Cell) -> Fraction:
    return first[0] * second[1] - first[1] * second[0]


def _time_to_cover(move: Vector, velocity: Vector) -> Fraction:
    """As far as the move lies along the velocity."""
    return (move[0] * velocity[0] + move[1] * velocity[1]) / (velocity[0] ** 2 + velocity[1] ** 2)
