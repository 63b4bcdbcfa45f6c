import random

import pytest

from engine.errors import CancelledError
from engine.geometry import Rect
from engine.library.catalogue import built_in
from engine.objects.identity import Identity
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.state import State
from engine.symmetry import SQUARE_SYMMETRIES
from engine.system.work import Work
from tests.engine.alone import advance, identify
from tests.engine.analysis.scenes import GLIDER, SOUTH_EAST_GLIDER, scene, soup, turned


def facts(found):
    return found.kind, found.period, found.displacement


@pytest.mark.parametrize("kind", ["still life", "oscillator", "spaceship", "gun"])
def test_every_period_speed_and_apgcode_in_the_library(kind):
    entries = [entry for entry in built_in().entries if entry.kind == kind]
    assert entries
    for entry in entries:
        state = scene(entry.name)
        found = identify(state)
        assert state.pattern.population == entry.population
        assert (found.name, *facts(found)) == (entry.name, kind, entry.period, entry.displacement)
        assert found.apgcode == entry.apgcode


@pytest.mark.parametrize("entry", [e for e in built_in().entries if e.kind == "puffer"], ids=lambda entry: entry.name)
def test_every_puffers_period_and_speed_in_the_library(entry):
    """Judged by a stepper alone: what is round the engine comes back after the period, and not after a part of it."""
    (dx, dy), laps = entry.displacement, 6000 // entry.period + 1
    late = advance(scene(entry.name), laps * entry.period)
    front = Rect(0, 0, 1, 1).translated(laps * dx, laps * dy).grown(250 if dx and dy else 150)
    comebacks = [
        parts
        for parts in (1, 2, 3, 5, 7, 13)
        if entry.period % parts == dx % parts == dy % parts == 0
        and advance(late, entry.period // parts).pattern.translated(-dx // parts, -dy // parts).cropped(front)
        == late.pattern.cropped(front)
    ]
    assert comebacks == [1]


@pytest.mark.parametrize("name", ["backrake", "blinker puffer", "frothing puffer", "puffer", "space rake"])
def test_puffers_and_rakes(name):
    entry, found = built_in().named(name), identify(scene(name))
    assert (found.name, *facts(found)) == (name, "puffer", entry.period, entry.displacement)


@pytest.mark.parametrize(
    "name", ["glider", "Sir Robin", "pentadecathlon", "Simkin glider gun", "B-52 bomber", "pufferfish"]
)
def test_any_phase_and_orientation_has_the_same_name(name):
    entry, chance = built_in().named(name), random.Random(name)
    dx, dy = entry.displacement
    for xx, xy, yx, yy in chance.sample(SQUARE_SYMMETRIES, 3):
        found = identify(turned(scene((name, 2**70, -(2**90))), (xx, xy, yx, yy), chance.randrange(300)))
        assert (found.name, found.apgcode, found.generations) == (name, entry.apgcode, None)
        assert facts(found) == (entry.kind, entry.period, (xx * dx + xy * dy, yx * dx + yy * dy))


def test_heat_and_words():
    assert identify(scene(SOUTH_EAST_GLIDER)) == Identity("spaceship", 4, (1, 1), GLIDER, "glider", 4.0, growth=0)
    assert str(identify(scene("LWSS"))) == "LWSS: c/2 orthogonal spaceship, period 4, heading west"
    assert identify(scene("pentadecathlon")).heat == pytest.approx(22.4)


def test_what_does_not_repeat():
    assert identify(scene()).kind == "empty"
    assert identify(scene("diehard")) == Identity("dies out", name="diehard", generations=130, growth=0)
    assert str(identify(scene("R-pentomino"))) == "R-pentomino: settles after 1,103 generations, period 4"
    assert identify(scene("2o$o!")) == Identity("settles", 1, (0, 0), generations=1, growth=0)
    assert identify(scene("block", (SOUTH_EAST_GLIDER, 9, 9))) == Identity("settles", 4, generations=0, growth=0)


def test_it_says_so_when_it_finds_nothing():
    assert str(identify(scene("acorn"), limit=500)) == "acorn: nothing found within 500 generations"
    assert identify(soup(16, 1, "B2/S"), seconds=0.1).kind == "unknown"


def test_a_gun_is_not_a_gun_if_its_stream_will_hit_something():
    doomed = scene("Gosper glider gun", ("block", 544, 530))
    assert identify(doomed, limit=300).kind == "unknown"
    assert identify(scene("Gosper glider gun", ("block", -544, 530)), limit=300).kind == "gun"
    # It takes this long for the stream to reach the eater, and only then does the whole repeat.
    eaten = identify(scene("Gosper glider gun", ("2o$obo$2bo$2b2o!", 44, 30)))
    assert eaten.kind == "settles"
    assert 60 < eaten.generations <= 150


def test_a_gun_is_known_by_how_often_it_fires():
    # One of its eaters keeps every other glider as a boat.
    found = identify(scene("p256 gun"))
    assert (found.period, found.full_period) == (256, 512)


def test_a_puffer_that_takes_time_to_form():
    found = identify(scene("infinite growth"))
    assert (found.kind, found.period, abs(found.displacement[0])) == ("puffer", 288, 24)
    assert found.generations > 0


@pytest.mark.parametrize(
    ("body", "rule", "wanted"),
    [
        ("b2o$o2bo!", "B2/S", ("spaceship", 1, (0, -1))),
        ("o$bo!", "B2/S", ("oscillator", 2, (0, 0))),
        ("o!", "B3/S023", ("still life", 1, (0, 0))),
        ("4o$4o!", "B36/S125", ("oscillator", 2, (0, 0))),
        ("2A$2B!", "/2/3", ("spaceship", 1, (0, -1))),
        ("bo$2bo$3o!", "B0123478/S01234678", ("spaceship", 4, (1, 1))),
        ("bo$2bo$3o!", "LifeHistory", ("spaceship", 4, (1, 1))),
    ],
)
def test_other_rules(body, rule, wanted):
    found = identify(scene(body, rule=rule))
    assert facts(found) == wanted
    assert (found.name is not None) == (rule == "LifeHistory")
    assert (found.apgcode.count("_") == 2) == (rule == "/2/3")


def test_where_empty_space_flashes_periods_are_even():
    # Stored as its difference from the background, this cell never changes. What is seen flashes with the rest.
    assert facts(identify(scene("o!", rule="B012345678/S"))) == ("oscillator", 2, (0, 0))


@pytest.mark.parametrize("grid", [":T16,16", ":K16*,16", ":P40,40", ":T0,9"])
def test_a_glider_on_a_bounded_grid_is_a_glider_even_astride_an_edge(grid):
    for generations in range(0, 40, 3):
        found = identify(turned(scene(SOUTH_EAST_GLIDER, rule=f"B3/S23{grid}"), (1, 0, 0, 1), generations))
        assert (found.name, found.period) == ("glider", 4)


def test_what_repeats_only_thanks_to_its_grid():
    rings = scene(("8o2$8o2$8o2$8o!", -4, -4), rule="B3/S23:T8,8")
    assert identify(rings) == Identity("still life", 1, (0, 0), heat=0, growth=0)
    assert identify(scene(("3o!", -1, -4), rule="B3/S23:P8,8")) == Identity("dies out", generations=2, growth=0)


def test_patterns_too_wide_or_too_large_to_list():
    assert facts(identify(scene("glider", ("glider", 2**100, 0)))) == ("spaceship", 4, (-1, -1))
    blinkers = Pattern.from_cells((6 * x + dx, 6 * y) for x in range(90) for y in range(90) for dx in range(3))
    assert facts(identify(State(blinkers, LIFE))) == ("oscillator", 2, (0, 0))
    assert identify(State(Pattern.rectangle(Rect(0, 0, 200, 200)), LIFE), limit=64).kind == "unknown"


def test_separate_oscillators_have_a_joint_period():
    state = scene("60P312", ("Beluchenko's p37", 100, 0), ("Merzenich's p11", 200, 0))
    assert facts(identify(state, limit=3000)) == ("oscillator", 312 * 37 * 11, (0, 0))


def test_it_can_be_cancelled():
    work = Work.alone()
    work.interrupt.request()
    with pytest.raises(CancelledError):
        identify(soup(64, 1), work)
