"""Identify on what grows steadily, on what only seems to, and on what settles."""

import threading
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

import glidery
from engine.analysis import identify as identifying
from engine.analysis.racing import Search, race
from engine.appearance import Appearance
from engine.errors import CancelledError, MemoryLimitError
from engine.export.options import Medium, Options
from engine.export.planning import make_plan
from engine.library.catalogue import built_in
from engine.objects.probe import Probe
from engine.objects.trends import find_trends
from engine.system.work import Work
from engine.universe import state_of
from tests.benchmarks.workloads import LARGE
from tests.engine.alone import advance, census, identify, settle
from tests.engine.analysis.scenes import GLIDER, SOUTH_EAST_GLIDER, scene, soup
from tests.engine.formats.helpers import allowing

GOLLY = Path("/usr/share/golly/Patterns/Life")


@pytest.fixture
def without_settling(monkeypatch):
    """Leaves the answer to the other two searches."""
    monkeypatch.setattr(identifying._Searches, "_for_separate_objects", lambda *_: None)


@pytest.mark.parametrize("name", ["p44 MWSS gun", "B-52 bomber", "space rake", "puffer", "time bomb"])
def test_what_an_engine_emits_is_what_a_census_gains(name):
    found = identify(scene(name))
    earlier = advance(scene(name), 3000)
    before, after = (Counter(census(each).counts()) for each in (earlier, advance(earlier, 2 * found.period)))
    assert (found.period, found.growth) == (built_in().named(name).period, 1)
    assert {code: 2 * count for code, count in found.emits.items()} == after - before


def test_what_stands_by_or_flies_off_is_no_part_of_a_guns_period():
    found = identify(scene("Gosper glider gun", ("LWSS", -30, 0), ("Merzenich's p11", 0, -60)))
    assert (found.kind, found.period, found.full_period, found.emits) == ("gun", 30, 330, {GLIDER: 1})


@pytest.mark.parametrize("rule", ["LifeHistory", "LifeSuper", "B0123478/S01234678", "B3/S23:T0,40"])
def test_a_puffer_is_the_same_with_trails_in_negative_and_on_a_tube(rule):
    found, plain = identify(scene(("blinker puffer", 0, -9), rule=rule)), identify(scene("blinker puffer"))
    assert (found.kind, found.period, found.displacement) == ("puffer", 8, plain.displacement)
    assert sum(found.emits.values()) == 1


@pytest.mark.parametrize(
    ("parts", "growth"),
    [
        (["wickstretcher"], 1),
        (["tubstretcher"], 1),
        (["blinker ship"], 1),
        (["Gosper glider gun", ("blinker puffer", -60, -60)], 1),
        (["spacefiller"], 2),
    ],
)
def test_other_steady_growth(parts, growth):
    found = identify(scene(*parts))
    assert (found.kind, found.growth, found.period, found.emits) == ("grows", growth, None, None)


@pytest.mark.parametrize(
    "start", [scene("sawtooth"), scene("total aperiodic", rule="B2/S"), scene("o!", rule="B1357/S1357")]
)
def test_growth_that_is_not_steady_has_no_name(start):
    found = identify(start, seconds=0.5)
    assert (found.kind, found.growth) == ("unknown", None)


def test_a_stream_that_is_stopped_far_away_is_followed_there():
    far = 10**7
    found = identify(scene("Gosper glider gun", ("2o$obo$2bo$2b2o!", 44 + far, 30 + far)))
    near = identify(scene("Gosper glider gun", ("2o$obo$2bo$2b2o!", 44, 30)))
    assert (found.kind, found.period, found.growth) == ("settles", 30, 0)
    assert abs(found.generations - near.generations - 4 * far) <= 30


@pytest.mark.parametrize("rule", ["B3/S23", "B36/S23", "B0123478/S01234678"])
def test_the_trend_and_settling_agree_on_when_a_soup_has_settled(without_settling, rule):
    for seed in range(6):
        start = soup(12, seed, rule)
        found, outcome = identify(start), settle(start)
        assert found.generations == outcome.state.generation
        assert all(found.period % body.orbit.period == 0 for body in outcome.bodies)


def test_a_long_period_is_found_beside_a_ship_that_escapes(without_settling):
    found = identify(scene("60P312", (SOUTH_EAST_GLIDER, 90, 90), ("o!", -20, 0)))
    assert (found.kind, found.period, found.displacement, found.generations) == ("settles", 312, None, 1)


@pytest.mark.parametrize(
    ("name", "kind", "period", "growth"),
    [
        ("Guns/2c5-spaceship-gun-p416.rle", "gun", 416, 1),
        ("Guns/loafer-gun-p210.rle", "settles", 210, 0),
        ("Rakes/c2-Cordership-rake.rle", "puffer", 240, 1),
        ("Breeders/breeder.lif", "breeder", None, 2),
        ("Breeders/switch-engine-breeder.rle", "breeder", None, 2),
    ],
)
def test_published_patterns(name, kind, period, growth):
    if not (GOLLY / name).exists():
        pytest.skip("Debian's golly package is not installed")
    found = identify(state_of(glidery.load(GOLLY / name)))
    assert (found.kind, found.period, found.growth) == (kind, period, growth)


def test_what_outgrows_the_memory_is_unknown():
    assert identify(soup(16, 1, "B2/S"), allowing(12 << 20)).kind == "unknown"


def for_ever(work):
    while True:
        work.check()


def test_a_race_ends_with_the_first_answer_and_leaves_no_thread():
    def too_large(work):
        raise MemoryLimitError("it does not fit")

    threads = threading.active_count()
    searches = [Search(each, lambda: 1) for each in (for_ever, too_large, lambda work: work.resources.memory)]
    assert [answer for _, answer in race(searches, allowing(300)) if answer] == [100]
    assert threading.active_count() <= threads


def test_a_race_can_be_cancelled_and_passes_on_a_fault():
    work = Work.alone()
    with pytest.raises(CancelledError):
        for _ in race([Search(for_ever, lambda: 1)], work):
            work.interrupt.request()
    with pytest.raises(ZeroDivisionError):
        list(race([Search(for_ever, lambda: 1), Search(lambda _: 1 / 0, lambda: 1)], Work.alone()))


@pytest.mark.parametrize("in_haste", [False, True])
def test_a_trend_foretells_the_population_beyond_its_horizon(in_haste):
    with closing(Probe(scene("spacefiller"), Work.alone(), "hashlife")) as probe:
        trend = next(find_trends(probe, lambda _: True, in_haste))
        time = trend.horizon**2 + 5 * trend.stride
        assert (trend.degree, trend.population_at(time)) == (2, probe.population_at(time))


def test_a_slow_gun_is_one_period_of_a_film_and_one_row_of_a_census():
    if not (path := LARGE / "gun-p911.rle").exists():
        pytest.skip("the shared patterns are not here")
    gun = state_of(glidery.load(path))
    plan = make_plan(gun, Options(Medium.GIF, Appearance.of(gun.rule)), Work.alone())
    assert (plan.frames, plan.loops) == (911, True)
    assert census(advance(gun, 5000)).tallies[-1].label == "gun, period 911"
