"""Finds how dense a soup must be for a rule to keep it lively, by trying a few on a small torus."""

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Rect
from engine.rules import Grid, Rule, Topology
from engine.rules.arrays import step_array
from engine.soups.random_fill import Soup
from engine.state import State
from engine.steppers import factory
from engine.system.work import Work

OTHER_PERCENTS = (50, 20, 8, 70)
SIDE = 40
SIDES_A_REACH = 12
LONGEST_REACH = 16  # beyond it, a trial would keep the user waiting
GENERATIONS = 30
BETTER_BY = 1.5  # times as lively as the usual density, for another to be chosen


def lively_percent(rule: Rule, work: Work) -> int:
    """Returns the usual percentage of live cells, unless another leaves far more going on."""
    reach = rule.transition.reach
    if reach > LONGEST_REACH:
        return Soup.percent
    side = max(SIDE, SIDES_A_REACH * reach)
    torus = rule.with_topology(Topology(Grid.TORUS, side, side))
    scores = {Soup.percent: BETTER_BY * _changing_cells(torus, Soup.percent, work)}
    scores |= {percent: _changing_cells(torus, percent, work) for percent in OTHER_PERCENTS}
    return max(scores, key=scores.__getitem__)


def _changing_cells(torus: Rule, percent: int, work: Work) -> int:
    """Counts the cells of a soup that do more than blink, once its first flare is over."""
    grid = torus.topology
    area = Rect(grid.left, grid.top, grid.width, grid.height)
    start = State(Soup(0, percent).pattern(area, torus, work), torus)
    if not torus.transition.is_plain:
        early = factory.advance(start, GENERATIONS, work)
        before, after = (state.pattern.to_array(area) for state in (early, factory.advance(early, 2, work)))
    else:  # plain arrays need no compiling, which a first launch would have to wait for
        before = _later(start.pattern.to_array(area), torus, GENERATIONS)
        after = _later(before, torus, 2)
    essential = np.array(torus.transition.essential_states)
    return int((essential[before] != essential[after]).sum())


def _later(cells: NDArray[np.uint8], torus: Rule, generations: int) -> NDArray[np.uint8]:
    for generation in range(generations):
        cells = step_array(np.pad(cells, 1, "wrap"), torus, generation)[1:-1, 1:-1]
    return cells
