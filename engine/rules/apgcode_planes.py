"""Says how an apgcode spreads a cell's state over its planes, each of which is a picture of two states."""

from engine.rules.transition import Transition

_DYING, _COUNTDOWN_SHIFT = 0b10, 2


def planes_by_state(transition: Transition) -> list[int]:
    """Returns a number for each state, whose bit n tells whether the state shows in plane n.

    Where cells fade, Catagolue has the live cells in plane 0 and the dying ones in plane 1. The other planes count
    the states that a dying cell has still to pass through. In any other rule the planes are the bits of the state.
    """
    if not transition.fades:
        return list(range(transition.states))
    last = transition.states - 1
    return [0, 1, *(_DYING | (last - state) << _COUNTDOWN_SHIFT for state in range(2, last + 1))]
