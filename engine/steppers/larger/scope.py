"""Says which rules the stepper runs. Importing this needs neither numpy nor numba."""

from engine.rules import Grid, Rule
from engine.rules.larger import Larger


def refusal(rule: Rule) -> str | None:
    """Returns why the stepper cannot run this rule, or None. Only `with_topology` can make a grid that is refused."""
    grid = rule.topology
    if type(rule.transition.half_at(0)) is not Larger:
        return f"the engine larger runs only rules that are spelt as Larger than Life or HROT, and not {rule}"
    if grid.kind not in (Grid.UNBOUNDED, Grid.PLANE, Grid.TORUS) or grid.shift_x or grid.shift_y:
        return f"Larger than Life runs only on a plane, or on a torus without a shift: {rule}"
    if any(0 < side < rule.transition.reach for side in (grid.width, grid.height)):
        return f"the grid is narrower than the rule's range: {rule}"
    return None
