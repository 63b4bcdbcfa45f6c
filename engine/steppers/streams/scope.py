"""Says which rules StreamLife can run, and which patterns it is likely to win on. It needs none of its kernels."""

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Viewport
from engine.pattern.nodes import LEAF_LEVEL, LEAF_SIDE, Node
from engine.pattern.sizes import MACHINE_LEVEL
from engine.pattern.tree import Tree
from engine.rules import Rule
from engine.rules.arrays import step_array
from engine.state import State
from engine.steppers.streams.motion import DISPLACEMENTS, DRIFT_PERIOD

SAMPLED_SQUARES = 48
FEWEST_NODES = 1000  # HashLife soon learns every way in which the parts of a simpler pattern can pass each other
LEAST_SHARE = 0.1  # of the samples, on each of two opposite headings
MARGIN = DRIFT_PERIOD // 2  # round each leaf; it is also the generations that are run, in which common ships repeat
SAMPLE_SIDE = LEAF_SIDE + 2 * MARGIN
TALLY = Node.FIELDS["tally"].offset // 4  # its column in Tree.nodes


def refusal(rule: Rule) -> str | None:
    """Returns why StreamLife cannot run this rule, or None if it can."""
    transition = rule.transition
    if transition.half_at(0) != transition or not transition.lattice.is_uniform:
        return f"StreamLife needs a rule that is the same at every place and time, unlike {rule}; use the engine auto"
    if rule.states == 2 and transition.is_plain and not rule.topology.bounded and not rule.has_b0:
        return None
    return f"StreamLife needs two states, a range of 1, an unbounded grid and no B0, unlike {rule}; use the engine auto"


def has_opposite_streams(state: State) -> bool:
    """Returns whether much of the pattern is ships that go both ways along one axis. It takes a few milliseconds."""
    tree = state.pattern.tree
    if refusal(state.rule) or not tree.root or len(tree.nodes) < FEWEST_NODES or tree.level > MACHINE_LEVEL:
        return False
    tree.rasterise(Viewport(tree.x, tree.y, 1, 1, tree.level))  # which fills in every node's tally
    squares = [Viewport(x - MARGIN, y - MARGIN, SAMPLE_SIDE, SAMPLE_SIDE) for x, y in _random_leaves(tree)]
    before = after = np.array([tree.rasterise(square).pixels for square in squares])
    for generation in range(state.generation, state.generation + MARGIN):
        after = step_array(after.reshape(-1, SAMPLE_SIDE), state.rule, generation).reshape(before.shape)
    centres = _centres(after, 0, 0)
    drifts = np.array([(centres == _centres(before, dx // 2, dy // 2)).all(axis=(1, 2)) for dx, dy in DISPLACEMENTS])
    shares = (drifts & centres.any(axis=(1, 2))).mean(axis=1)
    both_ways = shares.reshape(-1, 2).min(axis=1)
    return bool(both_ways.max() >= LEAST_SHARE)


def _centres(squares: NDArray[np.uint8], dx: int, dy: int) -> NDArray[np.uint8]:
    """Returns the cells that a shift by (dx, dy) would bring to the centre of each square."""
    return squares[:, MARGIN - dy :, MARGIN - dx :][:, :LEAF_SIDE, :LEAF_SIDE]


def _random_leaves(tree: Tree) -> list[tuple[int, int]]:
    """Returns the corners of some leaves, which are picked roughly in proportion to their populations."""
    chance = np.random.default_rng(0)  # so a pattern always gets the same answer
    squares, (xs, ys) = np.full(SAMPLED_SQUARES, tree.root), np.zeros((2, SAMPLED_SQUARES), np.int64)
    for level in reversed(range(LEAF_LEVEL, tree.level)):
        children = tree.nodes[squares, :4]
        totals = (tree.nodes[children, TALLY] if level > LEAF_LEVEL else children != 0).cumsum(axis=1)
        quadrants = (totals <= chance.integers(totals[:, 3:])).sum(axis=1)
        squares = children[np.arange(SAMPLED_SQUARES), quadrants]
        xs, ys = xs + ((quadrants & 1) << level), ys + ((quadrants >> 1) << level)
    return [(tree.x + x, tree.y + y) for x, y in zip(xs.tolist(), ys.tolist(), strict=True)]
