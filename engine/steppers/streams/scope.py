"""Says which rules StreamLife can run, and which patterns are worth trying it on. It needs none of its kernels."""

import random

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
BASE_SIDE, RESULT_INSET = 2 * LEAF_SIDE, LEAF_SIDE // 2
TALLY = Node.FIELDS["tally"].offset // 4  # its column in Tree.nodes


def refusal(rule: Rule) -> str | None:
    """Returns why StreamLife cannot run this rule, or None if it can."""
    if rule.states == 2 and not rule.transition.kernel_refusal and not rule.topology.bounded and not rule.has_b0:
        return None
    return f"StreamLife needs two states, a range of 1, an unbounded grid and no B0, unlike {rule}; use the engine auto"


def has_opposite_streams(state: State) -> bool:
    """Returns whether much of the pattern is ships that go both ways along one axis. It takes a few milliseconds."""
    tree = state.pattern.tree
    if refusal(state.rule) or not tree.root or len(tree.nodes) < FEWEST_NODES or tree.level > MACHINE_LEVEL:
        return False
    tree.rasterise(Viewport(tree.x, tree.y, 1, 1, tree.level))  # which fills in every node's tally
    chance = random.Random(0)  # so a pattern always gets the same answer
    before = after = np.array([_around_a_leaf(tree, chance) for _ in range(SAMPLED_SQUARES)])
    for generation in range(state.generation, state.generation + DRIFT_PERIOD):
        after = step_array(after.reshape(-1, BASE_SIDE), state.rule, generation).reshape(before.shape)
    centres = _centres(after, 0, 0)
    drifts = np.array([(centres == _centres(before, dx, dy)).all(axis=(1, 2)) for dx, dy in DISPLACEMENTS])
    shares = (drifts & centres.any(axis=(1, 2))).mean(axis=1)
    both_ways = shares.reshape(-1, 2).min(axis=1)
    return bool(both_ways.max() >= LEAST_SHARE)


def _centres(squares: NDArray[np.uint8], dx: int, dy: int) -> NDArray[np.uint8]:
    """Returns the cells that a shift by (dx, dy) would bring to the centre of each square."""
    return squares[:, RESULT_INSET - dy :, RESULT_INSET - dx :][:, :LEAF_SIDE, :LEAF_SIDE]


def _around_a_leaf(tree: Tree, chance: random.Random) -> NDArray[np.uint8]:
    """Returns the cells around a random leaf, which is picked roughly in proportion to its population."""
    leaf = tree
    while leaf.level > LEAF_LEVEL:
        quadrants = list(leaf.quadrants())
        weights = [int(tree.nodes[each.root, TALLY]) if each.level > LEAF_LEVEL else 1 for each in quadrants]
        [leaf] = chance.choices(quadrants, weights)
    return tree.rasterise(Viewport(leaf.x - RESULT_INSET, leaf.y - RESULT_INSET, BASE_SIDE, BASE_SIDE)).pixels
