"""A rule of each family in which places or generations differ, and plain runs by the reference stepper."""

import random

from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from engine.steppers.reference import step

TRIANGULAR_HROT = "R2,C0,S3-9,B7-8,NL"
FAMILIES = [
    "BBM",
    "Critters",
    "MargSingRot",
    "Sand",
    "PCA_4",
    "B4/S456L",
    "2345/45/3L",
    TRIANGULAR_HROT,
    "B2/S1HT",
    "B3/S23|B36/S23",
    "B45/S234L|B4/S345L",
    "MargSingRot|Rotations",
    "B0123478/S34678History",
    "B017/S01Super",
    "none",
]


def scrap(rule, seed, side=4):
    """A few random cells, at a random place and generation."""
    dice, rule = random.Random(seed), parse_rule(rule)
    left, top, generation = dice.randrange(-9, 9), dice.randrange(-9, 9), dice.randrange(4)
    essential, is_alive = rule.transition.essential_states, rule.transition.is_alive
    states = [state for state in range(1, rule.states) if essential[state] == state and is_alive(state)]
    count = dice.randrange(1, 3) if rule.states == 16 else dice.randrange(2, 3 * side)
    cells = {(left + dice.randrange(side), top + dice.randrange(side)): dice.choice(states) for _ in range(count)}
    return state_of(cells, rule, generation)


def state_of(cells, rule, generation):
    return State(Pattern.from_cells((x, y, state) for (x, y), state in cells.items()), rule, generation)


def plain_run(state, generations, most_cells=300):
    """The live cells of the start and of each later generation, as dictionaries, until they are too many."""
    cells, essential = {(x, y): each for x, y, each in state.pattern.cells()}, state.rule.transition.essential_states
    for generation in range(state.generation, state.generation + generations + 1):
        yield (cells := {place: essential[each] for place, each in cells.items() if essential[each]})
        if len(cells) > most_cells:
            return
        cells = step(cells, state.rule, generation)


def populations(state, generations=12):
    """What tells whether two patterns do the same, wherever they are and whichever way they face."""
    return [len(cells) for cells in plain_run(state, generations)]


def from_corner(cells):
    """The cells counted from their box's corner, and that corner."""
    left, top = min((x for x, _ in cells), default=0), min((y for _, y in cells), default=0)
    return frozenset((x - left, y - top, state) for (x, y), state in cells.items()), (left, top)


def shapes(state, generations=12):
    """What tells whether two patterns do the same, wherever they are."""
    return [from_corner(cells)[0] for cells in plain_run(state, generations)]
