"""Runs too long for the reference: interruptions, small memory, threads and switching must change nothing."""

import functools
import random
import subprocess
import sys
import threading

import numpy as np
import pytest

from engine.errors import MemoryLimitError
from engine.geometry import Rect, Viewport
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.steppers.hashlife.stepper import HashLifeStepper
from engine.steppers.tiles import TilesStepper
from engine.system.interrupt import Interrupt
from engine.system.work import Resources
from tests.engine.alone import advance, make_stepper
from tests.engine.formats.helpers import read
from tests.engine.random_universes import random_state

GUN = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
GLIDER = "bo$2bo$3o!"
ENGINES = ["tiles", "hashlife", "auto"]
MB = 1 << 20


def soup(side, seed=1, rule=LIFE):
    return State(
        Pattern.from_array(np.random.default_rng(seed).random((side, side)) < 0.37, -side // 2, -side // 2), rule
    )


@pytest.mark.parametrize("engine", ENGINES)
def test_interruptions_change_nothing(engine):
    start, interrupt, finished = soup(700), Interrupt(), threading.Event()
    stepper = make_stepper(start, engine, Resources(threads=2))

    def pester():
        while not finished.wait(0.0005):
            interrupt.request()

    pesterer, calls = threading.Thread(target=pester), 0
    pesterer.start()
    try:
        while left := 3001 - stepper.generation:
            interrupt.acknowledge()
            before, calls = stepper.generation, calls + 1
            assert stepper.advance(left, interrupt) == stepper.generation - before
    finally:
        finished.set()
        pesterer.join()
    assert calls > 1
    assert stepper.snapshot() == advance(start, 3001, "tiles")
    stepper.close()


@pytest.mark.parametrize("engine", ENGINES)
def test_an_unfinished_step_can_be_edited_and_changed(engine):
    start, rng = soup(400, seed=2), random.Random(2)
    stepper, expected = make_stepper(start, engine), start
    for _ in range(6):
        done = stepper.advance(rng.choice([512, 1024, 4096]), seconds=0)
        done += stepper.advance(rng.choice([0, 1, 6]))
        expected = advance(expected, done, "hashlife" if engine == "tiles" else "tiles")
        erase, paint = Pattern.rectangle(Rect(rng.randint(-99, 99), 0, 50, 50)), soup(30, rng.randrange(9)).pattern
        stepper.patch(erase, paint)
        expected = State((expected.pattern - erase) | paint, LIFE, expected.generation)
        assert stepper.snapshot() == expected


def test_tiles_can_pause_within_a_stride():
    blinkers = Pattern.from_coordinates(*np.indices((200, 200)).reshape(2, -1) * 56)
    start = State(blinkers | blinkers.translated(1, 0) | blinkers.translated(2, 0), LIFE)
    stepper = TilesStepper(start, Resources(threads=1))
    assert stepper.advance(1, seconds=0) == 0
    assert stepper.snapshot() == start
    stepper.patch(Pattern.empty(), glider := read(GLIDER).state.pattern.translated(20, 20))
    stepper.advance(5)
    assert stepper.snapshot() == advance(State(start.pattern | glider, LIFE), 5, "hashlife")


@pytest.mark.parametrize("seed", range(3))
def test_collections_change_nothing(seed):
    start = soup(256, seed)
    stepper = HashLifeStepper(start, Resources(memory=MB))
    for generations in (1000, 37, 2048):
        while generations := generations - stepper.advance(generations, seconds=0.002):
            stepper.rasterise(Viewport(-200, -200, 50, 50, 3))  # also in the middle of a collection
        stepper.patch(Pattern.empty(), Pattern.empty())
        assert stepper.snapshot() == advance(start, stepper.generation, "tiles")
    assert stepper._store.collections > 3
    assert stepper._store.arena().nbytes <= MB


def test_collections_against_the_reference():
    start = random_state(random.Random(5), "life")
    stepper = HashLifeStepper(start, Resources(memory=MB // 4))
    for _ in range(170):
        stepper.advance(1)
    assert stepper._store.collections >= 3
    assert stepper.snapshot() == advance(start, 170, "reference")


@pytest.mark.parametrize("engine", ENGINES)
def test_a_run_that_cannot_fit_stops_at_a_whole_generation(engine):
    start = soup(16, rule=parse_rule("B2/S"))
    stepper = make_stepper(start, engine, Resources(memory=MB))
    with pytest.raises(MemoryLimitError, match="1 MB"):
        for _ in range(1000):
            stepper.advance(16)
    assert stepper.generation > 0
    assert stepper.snapshot() == advance(start, stepper.generation, "tiles")


@pytest.mark.parametrize("rule", ["B3/S23", "B3/S23:T1500,1500", "345/2/4"])
def test_threads_change_nothing(rule):
    start = soup(1500, rule=parse_rule(rule))
    one, five = (advance(start, 101, "tiles", Resources(threads=threads)) for threads in (1, 5))
    assert one == five
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("tiles")]


def test_a_glider_leaves_no_tiles_behind():
    start = read(GLIDER).state
    stepper = TilesStepper(start, Resources())
    stepper.advance(10**6)
    assert stepper.snapshot().pattern == start.pattern.translated(250_000, 250_000)
    assert stepper.tile_count < 256


def test_sleeping_tiles_take_any_number_of_generations():
    blinker = read("3o!").state
    assert advance(blinker, 2**200 + 1, "tiles").pattern == advance(blinker, 1, "reference").pattern


@pytest.mark.parametrize("engine", ["hashlife", "auto"])
def test_the_gun_far_in_the_future(engine):
    gun = read(GUN).state
    assert advance(gun, 10**6, engine).pattern.population == 166_713
    assert advance(gun, 2**100, engine).pattern.population == 211_275_100_038_038_233_582_783_867_604


def test_the_deepest_universe():
    start = read(GLIDER).state
    assert advance(start, 2**4090, "auto").pattern == start.pattern.translated(2**4088, 2**4088)


def edited_far_apart(rule, engine):
    near = soup(12).pattern
    start = State(near | near.translated(2**90, -(2**70)) | near.translated(5, 2**61), parse_rule(rule))
    stepper = make_stepper(start, engine)
    stepper.advance(7)
    stepper.patch(near, near.translated(-(2**300), 0))
    stepper.advance(6)
    return stepper


@functools.cache
def reference_far_apart(rule):
    return edited_far_apart(rule, "reference").snapshot()


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("rule", ["B3/S23", "B03/S23"])
def test_cells_that_are_very_far_apart(engine, rule):
    stepper, expected = edited_far_apart(rule, engine), reference_far_apart(rule)
    assert stepper.snapshot() == expected
    assert (stepper.population(), stepper.bounds()) == (expected.pattern.population, expected.pattern.bounds)
    view = Viewport(2**90 - 20, -(2**70) - 20, 40, 40)
    assert np.array_equal(stepper.rasterise(view).pixels, expected.pattern.rasterise(view).pixels)


def test_auto_takes_a_soup_to_the_far_future():
    stepper = make_stepper(soup(300), "auto")
    assert stepper.name == "tiles"
    stepper.advance(10**9)
    assert stepper.name == "hashlife"
    assert stepper.snapshot() == advance(soup(300), 10**9, "hashlife")


@pytest.mark.parametrize("bits", [128, 512])
def test_other_vector_widths(bits, monkeypatch):
    """In a second process, which also shows that the cached code loads."""
    monkeypatch.setenv("GLIDERY_CPU", "generic")
    monkeypatch.setenv("GLIDERY_VECTOR_BITS", str(bits))
    names = ("test_random_rules[0-life]", "test_random_rules[0-generations]", "test_b0[0]")
    tests = (f"{__file__.replace('long_runs', 'equivalence')}::{name}" for name in names)
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-p", "no:pytest-qt", *tests]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:]


def test_an_edit_that_shares_out_hashlifes_memory_afresh():
    stepper, start = HashLifeStepper(soup(64), Resources(memory=2 * MB)), soup(64)
    stepper.advance(500)
    edit = soup(1400).pattern.translated(3000, 0)
    stepper.patch(Pattern.empty(), edit)
    stepper.advance(2)
    assert stepper._store.arena().nbytes <= 2 * MB
    assert stepper.snapshot() == advance(State(advance(start, 500).pattern | edit, LIFE, 500), 2, "tiles")
