"""StreamLife against the other steppers, above all where streams only just pass, or only just collide."""

import functools
import operator
import random

import numpy as np
import pytest

from engine.errors import EngineError
from engine.geometry import Rect, Viewport
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.steppers.auto import entrants
from engine.steppers.hashlife.stepper import HashLifeStepper
from engine.steppers.streams.scope import has_opposite_streams
from engine.steppers.streams.stepper import StreamsStepper
from engine.system.work import Resources
from tests.engine.alone import advance, make_stepper
from tests.engine.formats.helpers import read
from tests.engine.random_universes import random_state
from tests.engine.steppers.hashlife.crowding import MB, crowd
from tests.engine.steppers.test_long_runs import soup

GLIDER, SPACESHIP = "bo$2bo$3o!", "o2bo$4bo$o3bo$b4o!"  # they go south-east and east
ALONE = Resources(256 * MB, 1)
# For each axis: a ship, a step along its way and a step across, and what turns all of it onto that axis.
AXES = {
    "falling": (GLIDER, (1, 1), (1, 0), lambda x, y: (x, y)),
    "rising": (GLIDER, (1, 1), (1, 0), lambda x, y: (x, -y)),
    "across": (SPACESHIP, (1, 0), (0, 1), lambda x, y: (x, y)),
    "down": (SPACESHIP, (1, 0), (0, 1), lambda x, y: (y, x)),
}


@functools.cache
def phases_of(ship):
    return [[cell[:2] for cell in advance(read(ship).state, n, "reference").pattern.cells()] for n in range(4)]


def stream(rng, axis, way, lane, ships, start=40):
    """Ships at irregular distances, which come towards the origin from `start` cells away. `way` is 1 or -1."""
    ship, along, across, turn = AXES[axis]
    cells, distance = [], start
    for _ in range(ships):
        distance += rng.randint(22, 60)
        left, top = (lane * aside - way * distance * ahead for ahead, aside in zip(along, across, strict=True))
        cells += [turn(left + way * x, top + way * y) for x, y in rng.choice(phases_of(ship))]
    return Pattern.from_cells(cells)


def streams(rng, axis, lanes, ships):
    """They go each way in turn."""
    each = [stream(rng, axis, (-1) ** number, lane, ships) for number, lane in enumerate(lanes)]
    return State(functools.reduce(operator.or_, each).translated(rng.randrange(64), rng.randrange(64)), LIFE)


def streams_side_by_side(rng, axis, ships):
    """Two that are passing each other already, so that their lanes are traced before any of their cells is evolved."""
    forward, backward = (stream(rng, axis, way, lane, ships, -20 * ships) for way, lane in ((1, 0), (-1, 24)))
    return State(forward | backward, LIFE)


def assert_runs_like(engine, start, jumps, resources=ALONE):
    stepper, other = StreamsStepper(start, resources), make_stepper(start, engine)
    for generations in jumps:
        assert stepper.advance(generations) == other.advance(generations)
        assert stepper.snapshot() == other.snapshot()
        assert (stepper.population(), stepper.bounds()) == (other.population(), other.bounds())
    other.close()
    return stepper


@pytest.mark.parametrize("family", ["life", "lifelike", "isotropic", "map", "hexagonal"])
def test_random_rules(family):
    rng = random.Random(family)
    assert_runs_like("reference", random_state(rng, family, rng.choice([0, 2**31, 2**200])), (1, 2, 4, 8, 3))


@pytest.mark.parametrize("axis", AXES)
def test_streams_at_every_distance_from_collision_to_clear(axis):
    rng = random.Random(axis)
    for lane in range(-17, 18):
        assert_runs_like("hashlife", streams(rng, axis, (0, lane), 4), (16, 256, 1024))


@pytest.mark.parametrize("axis", AXES)
def test_streams_that_are_met_late(axis):
    """Each node sees them first as they come in at its rim."""
    rng = random.Random(axis)
    for _ in range(12):
        start = streams(rng, axis, (0, rng.randint(-9, 9)), 1)
        assert_runs_like("hashlife", start, [8] + [rng.choice([8, 16, 32, 64]) for _ in range(12)])


@pytest.mark.parametrize("seed", range(4))
def test_more_streams_than_a_node_has_bands(seed):
    rng = random.Random(seed)
    lanes = [24 * number + rng.randint(-3, 3) for number in range(24)]
    start = streams(rng, list(AXES)[seed], [*lanes, 4000, rng.choice(lanes[::2]) + 2], 3)
    assert_runs_like("hashlife", start, (8, 512, 2048))


def test_crossing_streams_and_obstacles():
    rng = random.Random(1)
    every_axis = [streams(rng, axis, (0, 40), 6).pattern for axis in AXES]
    start = State(functools.reduce(operator.or_, every_axis, soup(20).pattern.translated(300, 260)), LIFE)
    assert_runs_like("tiles", start, (64, 1, 1024, 7, 2048))


@pytest.mark.parametrize("axis", AXES)
def test_passing_streams_need_far_fewer_nodes_than_in_hashlife(axis):
    start = streams(random.Random(0), axis, (0, 65, 130, 195), 300)
    ours, plain = StreamsStepper(start, ALONE), HashLifeStepper(start, ALONE)
    for stepper in (ours, plain):
        stepper.advance(2**17)
    assert ours.snapshot() == plain.snapshot()
    assert 2 * len(ours._store.nodes) < len(plain._store.nodes)


@pytest.mark.parametrize("threads", [1, 5])
def test_threads_and_collections_change_nothing(threads, monkeypatch):
    crowd(monkeypatch)
    start = streams(random.Random(threads), "falling", (0, 20, 90, 92), 60)
    stepper, view = StreamsStepper(start, Resources(3 * MB, threads)), Viewport(-200, -200, 50, 50, 3)
    for generations in (2048, 5, 4096):
        stepper.advance(8192, seconds=0)  # and is abandoned
        while generations := generations - stepper.advance(generations, seconds=0.002):
            stepper.rasterise(view)
        assert stepper.snapshot() == advance(start, stepper.generation, "hashlife")
    assert stepper._store.collections > 1
    assert stepper._store.arena().nbytes <= 3 * MB
    stepper.close()


def test_an_edit_reaches_both_subsets():
    stepper = assert_runs_like("tiles", streams(random.Random(2), "across", (0, 30), 20), [512])
    assert all(subset.root for subset in stepper._subsets())
    before, erase = stepper.snapshot(), Pattern.rectangle(Rect(-100, -99, 300, 300))
    paint = soup(9).pattern.translated(500, 30)
    stepper.patch(erase, paint)
    stepper.advance(600)
    assert stepper.snapshot() == advance(State((before.pattern - erase) | paint, LIFE, 512), 600, "tiles")


@pytest.mark.parametrize("shrink", [0, 2, 5, 7])
def test_pictures_show_both_subsets(shrink):
    start = streams(random.Random(3), "falling", (0, 20), 12)
    ours, plain = StreamsStepper(start, ALONE), HashLifeStepper(start, ALONE)
    for stepper in (ours, plain):
        stepper.advance(1024)
    view = Viewport(-200, -200, 400, 400, shrink)
    drawn, expected = (stepper.rasterise(view).pixels.astype(int) for stepper in (ours, plain))
    assert np.array_equal(drawn != 0, expected != 0)
    assert np.abs(drawn - expected).max() <= (shrink > 0)


def test_streams_beyond_the_reach_of_lanes():
    start = streams(random.Random(4), "rising", (0, 20), 3)
    assert_runs_like("hashlife", start, (2**29, 2**40, 2**300))


@pytest.mark.parametrize("rule", ["LifeHistory", "B3/S23:T99,99", "B03/S23", "/2/3"])
def test_refusals(rule):
    with pytest.raises(EngineError, match="StreamLife needs two states"):
        make_stepper(soup(8, rule=parse_rule(rule)), "streams")


@pytest.mark.parametrize("axis", AXES)
def test_the_sign_of_opposite_streams(axis):
    assert has_opposite_streams(streams(random.Random(5), axis, (0, 70), 900))
    assert not has_opposite_streams(streams(random.Random(5), axis, (0,), 1800))


def test_auto_gives_this_engine_more_time_among_opposite_streams():
    entrant, start = entrants.StreamsEntrant(), streams(random.Random(5), "falling", (0, 70), 900)
    entrant.look_at(start)
    assert entrant.terms.allowance(0.1, 1) > 5 * entrants.OUTSIDER.allowance(0.1, 1)
    assert advance(start, 2**12) == advance(start, 2**12, "tiles")


def test_soup_and_ash_show_no_sign():
    assert not has_opposite_streams(soup(1000))
    assert not has_opposite_streams(advance(soup(1000), 3000, "tiles"))
