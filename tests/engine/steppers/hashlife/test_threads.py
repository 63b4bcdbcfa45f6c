"""HashLife gives the same cells with any number of threads, however it is stopped, read and short of memory."""

import random
import threading

import numpy as np
import pytest

from engine.errors import MemoryLimitError
from engine.geometry import Rect, Viewport
from engine.native.pointers import address_of
from engine.native.shared_table import MOST_KEYS, intern_any, restock
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from engine.steppers.hashlife.layout import CLAIMED
from engine.steppers.hashlife.stepper import HashLifeStepper
from engine.steppers.hashlife.store import NodeStore
from engine.system.interrupt import Interrupt
from engine.system.work import Resources
from tests.engine.alone import advance
from tests.engine.steppers.hashlife.crowding import MB, crowd
from tests.engine.steppers.test_long_runs import soup


@pytest.fixture(autouse=True)
def crowded(monkeypatch):
    crowd(monkeypatch)


def assert_each_key_has_one_row(stepper):
    for pool in (stepper._store.nodes, stepper._store.leaves):
        table = pool.shared.table
        keys = pool.rows[pool.slots[pool.slots != 0] & table.id_mask, : table.key_words]
        assert len(np.unique(keys, axis=0)) == len(keys)


@pytest.mark.parametrize("threads", [2, 5, 16])
@pytest.mark.parametrize("rule", ["B3/S23", "B36/S23History"])
def test_threads_change_nothing(rule, threads):
    start = soup(200, threads, parse_rule(rule))
    stepper = HashLifeStepper(start, Resources(256 * MB, threads))
    for generations in (256, 3, 77):
        stepper.advance(generations)
        assert stepper.snapshot() == advance(start, stepper.generation, "tiles")
    assert len(stepper._store.team.members) == threads
    assert_each_key_has_one_row(stepper)
    stepper.close()
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("hashlife")]


def test_threads_that_add_the_same_keys_get_the_same_rows():
    store, threads = NodeStore(1, 0, Resources(256 * MB, 4)), 4
    keys = np.random.default_rng(0).integers(1, 1 << 62, (200 * MOST_KEYS, 2))
    store.reserve(store.nodes, 2 * len(keys))
    ready = threading.Barrier(threads)

    def add_all(member):
        writer, rows = store.nodes.writers[member], np.zeros(len(keys), np.uint32)
        ready.wait()
        for start in range(0, len(keys), MOST_KEYS):
            assert restock(address_of(writer), MOST_KEYS)
            intern_any(address_of(writer), address_of(keys[start:]), MOST_KEYS, address_of(rows[start:]))
        return rows

    first, *others = store.team.each_does(add_all, threads)
    assert all(np.array_equal(first, rows) for rows in others)
    assert np.array_equal(store.nodes.rows[first, :2], keys)
    store.close()


@pytest.mark.parametrize("threads", [2, 7])
def test_collections_in_the_middle_of_a_jump(threads):
    start, view = soup(256, threads), Viewport(-200, -200, 50, 50, 3)
    stepper = HashLifeStepper(start, Resources(MB, threads))
    for generations in (1024, 37, 512):
        while generations:
            before = stepper.generation, stepper.rasterise(view).pixels
            generations -= stepper.advance(generations, seconds=0.001)
            if stepper.generation == before[0]:
                assert np.array_equal(stepper.rasterise(view).pixels, before[1])
        assert stepper.snapshot() == advance(start, stepper.generation, "tiles")
    assert stepper._store.collections > 3
    assert stepper._store.arena().nbytes <= MB
    assert_each_key_has_one_row(stepper)
    stepper.close()


def test_interruptions_change_nothing():
    start, interrupt, finished = soup(500), Interrupt(), threading.Event()
    stepper = HashLifeStepper(start, Resources(8 * MB, 6))

    def pester():
        while not finished.wait(0.001):
            interrupt.request()

    pesterer, calls = threading.Thread(target=pester), 0
    pesterer.start()
    try:
        while left := 1025 - stepper.generation:
            interrupt.acknowledge()
            stepper.advance(left, interrupt)
            calls += 1
    finally:
        finished.set()
        pesterer.join()
    assert calls > 1
    assert stepper.snapshot() == advance(start, 1025, "tiles")
    stepper.close()


def test_an_abandoned_jump_leaves_no_claim_and_no_wrong_result():
    expected, rng = soup(300), random.Random(3)
    stepper = HashLifeStepper(expected, Resources(4 * MB, 5))
    for _ in range(8):
        done = sum(stepper.advance(2048, seconds=0.001) for _ in range(3)) + stepper.advance(rng.choice([0, 2, 16]))
        erase = Pattern.rectangle(Rect(rng.randint(-99, 99), 0, 50, 50))
        stepper.patch(erase, Pattern.empty())
        expected = advance(expected, done, "tiles")
        expected = State(expected.pattern - erase, expected.rule, expected.generation)
        assert stepper.snapshot() == expected
        assert stepper._store.nodes.rows.view(np.uint16)[:, -1].max() < CLAIMED
    stepper.close()


def test_a_run_that_cannot_fit_stops_at_a_whole_generation():
    start = soup(16, rule=parse_rule("B2/S"))
    stepper = HashLifeStepper(start, Resources(MB, 4))
    with pytest.raises(MemoryLimitError, match="1 MB"):
        for _ in range(1000):
            stepper.advance(16)
    assert stepper.generation > 0
    assert stepper.snapshot() == advance(start, stepper.generation, "tiles")
    stepper.close()
