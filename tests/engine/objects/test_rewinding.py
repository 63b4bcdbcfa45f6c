import random

import pytest

from engine.errors import CancelledError, PatternError
from engine.objects.meetings import forecast
from engine.objects.rewinding import MeetingError, moved_in_time, periodic_objects
from engine.state import State
from engine.symmetry import SQUARE_SYMMETRIES
from engine.system.work import Work
from tests.engine.alone import advance, settle
from tests.engine.analysis.scenes import SOUTH_EAST_GLIDER, cells, scene, soup, turned


def moved(state, generations):
    return moved_in_time(state, generations, Work.alone())


@pytest.mark.parametrize("seed", range(12))
def test_it_agrees_with_a_plain_run_or_refuses_because_they_meet(seed):
    chance = random.Random(seed)
    names = ["glider", "glider", "LWSS", "pulsar", "block", "queen bee shuttle"]
    objects = []
    for number in range(5):
        one = turned(scene(chance.choice(names)), chance.choice(SQUARE_SYMMETRIES), 30 + chance.randrange(30))
        objects.append(State(one.pattern.translated(90 * (number % 3), 90 * (number // 3)), one.rule))
    state, generations = scene(), chance.randrange(1, 700)
    for one in objects:
        state = State(state.pattern | one.pattern, state.rule)
    for direction in (1, -1):
        alone = cells("!")
        for one in objects:
            alone |= moved(one, direction * generations)
        earlier, later = (state.pattern, alone)[::direction]
        if advance(State(earlier, state.rule), generations).pattern == later:
            assert moved(state, direction * generations) == alone
        else:
            with pytest.raises(MeetingError):
                moved(state, direction * generations)


def test_gliders_about_to_touch_go_back_any_distance_and_no_further_forward():
    glider = cells(SOUTH_EAST_GLIDER)
    start = State(glider | glider.transformed(-1, 0, 0, 1).translated(30, 0), scene().rule)
    with pytest.raises(MeetingError) as meeting:
        moved(start, 1000)
    last = meeting.value.generations - 1
    close = advance(start, last)
    assert moved(start, last) == close.pattern and moved(close, -last) == start.pattern
    assert advance(State(moved(close, -(2**70)), start.rule), 2**70).pattern == close.pattern


def test_gliders_that_have_crossed_cannot_go_back_through_each_other():
    glider = cells(SOUTH_EAST_GLIDER)
    apart = State(glider.translated(30, 0) | glider.transformed(-1, 0, 0, 1), scene().rule)
    assert moved(apart, -20).population == 10
    with pytest.raises(MeetingError, match="would have met"):
        moved(apart, -200)


def test_what_does_not_repeat_is_refused_with_its_place():
    with pytest.raises(PatternError, match="x 50, y 60"):
        moved(scene("glider", ("R-pentomino", 50, 60)), -4)


def test_what_lies_astride_the_edge_of_a_torus_is_rewound():
    start = scene((SOUTH_EAST_GLIDER, 6, 6), rule="B3/S23:T20,20")
    assert moved(advance(start, 9), -9) == start.pattern


def test_objects_on_triangles_are_rewound_the_right_way_up():
    ash = settle(soup(24, 3, "R1,C0,S4-6,B5,NL", density=0.5)).state
    assert ash.pattern and advance(State(moved(ash, -3), ash.rule), 3).pattern == ash.pattern


def test_a_forecast_can_be_stopped_though_nothing_comes_near():
    bodies, work = periodic_objects(scene(SOUTH_EAST_GLIDER, ("block", 100, 0)), Work.alone()), Work.alone()
    work.interrupt.request()
    with pytest.raises(CancelledError):
        forecast(bodies[0].orbit.sparse, bodies, 0, work)
