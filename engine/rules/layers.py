"""How an apgcode spreads a cell's state over its layers, each of which is a picture of two states."""

from engine.rules.transition import Transition

_DYING, _COUNTDOWN_SHIFT = 0b10, 2


def layers_by_state(transition: Transition) -> list[int]:
    """Returns a number for each state, whose bit n tells whether the state shows in layer n.

    Where cells fade, Catagolue has the live cells in layer 0 and the dying ones in layer 1. The other layers count
    the states that a dying cell has still to pass through. In any other rule the layers are the bits of the state.
    """
    if not transition.fades:
        return list(range(transition.states))
    last = transition.states - 1
    return [0, 1, *(_DYING | (last - state) << _COUNTDOWN_SHIFT for state in range(2, last + 1))]
