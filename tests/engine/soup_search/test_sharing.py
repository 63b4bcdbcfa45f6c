"""Hauls, and the executors that make them."""

import random
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import psutil
import pytest

import glidery
from engine.errors import EngineError
from engine.soup_search import cluster, tasks
from engine.soup_search.haul import Haul
from engine.soup_search.progress import MOST_WILD_SOUPS
from engine.soup_search.workers import LocalWorkers
from tests.conftest import UNDER_WINE
from tests.engine.soup_search.helpers import OnThisThread, haul_of, recipe_of, searched

SOUPS = 6000


@pytest.fixture(scope="module")
def whole():
    return haul_of(recipe_of(), range(SOUPS))


def test_hauls_add_up_in_any_order(whole):
    chance = random.Random(3)
    cuts = [0, *sorted(chance.sample(range(1, SOUPS), 30)), SOUPS]
    hauls = [haul_of(recipe_of(), range(start, stop)) for start, stop in pairwise(cuts)]
    chance.shuffle(hauls)
    assert sum(hauls, Haul()) == whole
    assert list(sum(hauls[1:], Haul()).gaps(SOUPS)) == list(hauls[0].ranges)
    with pytest.raises(ValueError, match="counted twice"):
        whole + hauls[0]


def test_the_public_search(whole):
    with ThreadPoolExecutor(2) as threads:
        found = glidery.search(SOUPS, seed="glidery_a", executor=threads)
    assert (found.soups, found.seed, found.census) == (SOUPS, "glidery_a", whole.census)
    assert list(found.census.values()) == sorted(found.census.values(), reverse=True)
    assert found.samples["xq4_27deee6"][0] == "glidery_a103"
    assert found.samples["xs4_33"] == [f"glidery_a{soup}" for soup in whole.samples["xs4_33"]]
    assert list(found.longest_lived.values()) == [record.size for record in whole.longest_lived]


def test_without_a_seed_it_makes_one_that_gives_the_same_search_again():
    first, second = (glidery.search(20, executor=OnThisThread()) for _ in range(2))
    assert first.seed != second.seed
    assert glidery.search(20, seed=first.seed, executor=OnThisThread()).samples == first.samples


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"rule": "B03/S23"}, "empty space comes alive"),
        ({"rule": "LifeHistory"}, "follow B3/S23"),
        ({"rule": "B3/S23:T64,64"}, "bounded"),
        ({"rule": "R51,C0,S3,B3"}, "range is over 50"),
        ({"symmetry": "C3"}, "unknown symmetry"),
        ({"seed": "a/b"}, "a seed is"),
        ({"soups": -1}, "number of soups"),
    ],
)
def test_what_cannot_be_searched_is_refused(options, words):
    with pytest.raises(glidery.PatternError, match=words):
        glidery.search(**{"soups": 1, **options})


def test_a_rule_whose_soups_explode_is_reported_and_ends_early():
    with pytest.warns(UserWarning, match="most soups in B2/S explode") as caught:
        found = glidery.search(10**9, "B2/S", executor=OnThisThread())
    assert [warning.filename for warning in caught] == [__file__]
    assert (found.soups, found.cut_off) == (MOST_WILD_SOUPS, {"explodes": MOST_WILD_SOUPS})


def test_a_range_that_fails_or_runs_out_of_time_is_finished_later(whole):
    chance = random.Random(1)

    class Unreliable(OnThisThread):
        def call(self, function, recipe, *arguments):
            if function is tasks.sift and chance.random() < 0.2:
                raise ConnectionError
            return function(recipe, arguments[0], 0) if arguments else function(recipe)

    assert searched(recipe_of(), SOUPS, Unreliable()).haul == whole


def test_workers_that_always_fail_end_the_search():
    class Broken(OnThisThread):
        def call(self, *_):
            raise ModuleNotFoundError("No module named 'engine'")

    with pytest.raises(EngineError, match="No module named 'engine'"):
        searched(recipe_of(), SOUPS, Broken())


def killing_once(process_ids):
    """A callback that kills a worker as soon as the search is under way."""

    def on_progress(progress):
        if progress.haul.soups > 100 and not on_progress.killed_at:
            on_progress.killed_at = progress.haul.soups
            psutil.Process(process_ids()[0]).kill()

    on_progress.killed_at = 0
    return on_progress


def test_a_local_worker_is_killed(whole):
    earlier = psutil.Process().children()

    def process_ids():
        return [child.pid for child in psutil.Process().children() if child not in earlier]

    with LocalWorkers(2) as workers:
        killing = killing_once(process_ids)
        assert searched(recipe_of(), SOUPS, workers, 2, killing).haul == whole
        children = process_ids()
    assert 0 < killing.killed_at < SOUPS
    assert children and not any(map(psutil.pid_exists, children))


@pytest.mark.skipif(UNDER_WINE, reason="Dask waits for a coarse tick of Windows' clock, which Wine's clock lacks")
def test_a_worker_of_a_dask_cluster_is_killed(whole, tmp_path):
    distributed = pytest.importorskip("distributed", reason="needs the extra `cluster`")
    with (
        distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            processes=True,
            protocol="tcp",
            host="127.0.0.1",
            scheduler_port=0,
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},  # it serves HTTP even so, by default on a fixed port
            local_directory=tmp_path,
        ) as dask,
        cluster.connected(dask.scheduler_address) as (executor, threads),
    ):
        killing = killing_once(lambda: [nanny.pid for nanny in dask.workers.values()])
        assert threads == 2
        assert searched(recipe_of(), SOUPS, executor, threads, killing).haul == whole
    assert 0 < killing.killed_at < SOUPS
