"""Going back to a snapshot."""

from dataclasses import replace

import pytest

from engine.steppers.hashlife.stepper import HashLifeStepper
from engine.steppers.streams.stepper import StreamsStepper
from engine.system.work import Resources
from tests.engine.alone import advance
from tests.engine.steppers.hashlife.crowding import MB
from tests.engine.steppers.test_long_runs import soup


def test_the_way_forward_again_is_remembered():
    stepper = HashLifeStepper(soup(200), Resources(256 * MB, 1))
    stepper.advance(64)
    earlier = stepper.snapshot()
    stepper.advance(1024)
    later, nodes = stepper.snapshot(), len(stepper._store.nodes)
    stepper.reload(earlier)
    assert stepper.snapshot() == earlier
    stepper.advance(1024)
    assert stepper.snapshot() == later
    assert len(stepper._store.nodes) < 1.05 * nodes


@pytest.mark.parametrize("kind", [HashLifeStepper, StreamsStepper])
@pytest.mark.parametrize(("side", "place"), [(0, 0), (40, 3), (40, -(2**70)), (1400, 0)])
def test_any_state_can_be_loaded_in_the_middle_of_a_jump(kind, side, place):
    stepper = kind(soup(64), Resources(4 * MB, 1))
    stepper.advance(500)
    stepper.advance(4096, seconds=0)
    state = replace(soup(side), pattern=soup(side).pattern.translated(place, 5), generation=7)
    stepper.reload(state)
    stepper.advance(1)
    assert stepper.snapshot() == advance(state, 1, "tiles")
