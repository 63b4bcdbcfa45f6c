import pytest

from app.model.frames import Motion
from app.model.speed import SPEEDS, Speed
from app.runtime.gates import Gates
from app.runtime.requests import Timing


def set_up(world, gates, speed):
    world.do(lambda session: session.set_gates(gates), Timing.ANY_TIME)
    world.do(lambda session: session.set_speed(speed), Timing.ANY_TIME)


def pass_gate(world, back_to=None):
    world.do(lambda session: session.pass_gate(back_to), Timing.ANY_TIME)
    world.run(3)


@pytest.mark.parametrize("speed", [Speed(1, 60), Speed(7), Speed(1 << 20), SPEEDS[-1]])
def test_a_run_waits_at_each_gate_whatever_its_speed(world, speed):
    set_up(world, Gates((10, 25)), speed)
    world.play()
    world.run(3)
    assert (world.frame.generation, world.frame.motion, world.frame.waits_at_gate) == (10, Motion.PLAYING, True)
    pass_gate(world)
    assert (world.frame.generation, world.frame.waits_at_gate) == (25, True)


def test_loops_go_through_the_edits_and_are_one_undo_step(world):
    world.arrive_at(12)
    world.draw(100, 5)
    world.arrive_at(0)
    before = world.frame.undo_names
    set_up(world, Gates((30,), keeps_edits=True), Speed(7))
    world.play()
    world.run(3)
    for _ in range(3):
        pass_gate(world, back_to=0)
        assert (world.frame.generation, world.cells) == (30, {(30, 0), (118, 5)})
    assert (world.frame.keyframes, world.frame.dropped, world.frame.undo_names) == ((0, 12), None, ("Run", *before))
