"""Says which grids a rule takes."""

from engine.errors import Message
from engine.rules.topology import Grid, Topology
from engine.rules.transition import Transition


def obstacle_to_grid(transition: Transition, grid: Topology) -> str | None:
    """Returns why the rule cannot run on this grid, if it cannot."""
    if not (family := transition.half_at(0).untwisted_family):
        return None
    if grid.kind not in (Grid.UNBOUNDED, Grid.PLANE, Grid.TORUS):
        return Message("a {family} rule's grid is P (plane) or T (torus)", family=family)
    lengths = grid.width, grid.height, grid.shift_x, grid.shift_y
    if not transition.lattice.is_uniform and any(length % 2 for length in lengths):
        return Message("a {family} rule's grid needs even sides, and an even shift if it has one", family=family)
    return None
