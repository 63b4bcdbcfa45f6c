import random
from collections import Counter

import pytest

from engine.analysis.census import ACTIVE
from engine.errors import MemoryLimitError
from engine.geometry import Rect
from engine.library.catalogue import built_in
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.state import State
from engine.symmetry import SQUARE_SYMMETRIES
from tests.engine.alone import advance, census, object_at, settle
from tests.engine.analysis.scenes import BEEHIVE, BLINKER, BLOCK, GLIDER, LWSS, SOUTH_EAST_GLIDER, scene, soup, turned

# The library's names for groups whose parts would each do the same alone.
CONSTELLATIONS = {
    "bakery": 2,
    "bi-block": 2,
    "blockade": 4,
    "eater3": 2,
    "fleet": 2,
    "four skewed blocks": 4,
    "honey farm": 4,
    "interchange": 6,
    "pond on pond": 2,
    "traffic light": 4,
}


def names(state):
    return {tally.identity.name: len(tally.members) for tally in census(state).tallies}


def test_the_ash_of_the_r_pentomino():
    wanted = {"block": 8, "glider": 6, "beehive": 4, "blinker": 4, "boat": 1, "loaf": 1, "ship": 1}
    assert names(advance(scene("R-pentomino"), 1103)) == wanted


def test_every_object_of_the_library_stays_whole_in_any_phase():
    chance, faults = random.Random(1), {}
    for entry in built_in().entries:
        if entry.apgcode:
            state = turned(scene(entry.name), chance.choice(SQUARE_SYMMETRIES), chance.randrange(entry.period))
            counts = census(state).counts()
            parts = CONSTELLATIONS.get(entry.name)
            if (ACTIVE in counts or sum(counts.values()) != parts) if parts else counts != {entry.apgcode: 1}:
                faults[entry.name] = counts
    assert faults == {}


@pytest.mark.parametrize("rule", ["B3/S23", "B36/S23", "B3678/S34678", "B36/S125", "B2/S34H", "B3/S23:T48,48"])
def test_the_objects_make_up_the_scene_and_each_runs_alone_as_it_does_there(rule):
    ash = settle(soup(48, seed=3, rule=rule, density=0.45)).state
    found = [member for tally in census(ash).tallies for member in tally.members]
    assert found
    for generations in (0, 7):
        fold, alone = ash.rule.topology.fold, Counter()
        for member in found:
            folded = Pattern.from_cells((*fold(x, y), state) for x, y, state in member.clump.to_pattern().cells())
            alone.update(advance(State(folded, ash.rule, ash.generation), generations).pattern.cells())
        assert alone == Counter(advance(ash, generations).pattern.cells())
    assert ACTIVE not in {member.code for member in found}


def test_what_is_active_is_listed_as_such_and_spares_its_neighbours():
    state = scene("R-pentomino", ("block", 12, 0), ("LWSS", -40, 0), ("o!", 90, 90))
    assert census(state).counts() == {BLOCK: 1, LWSS: 1, ACTIVE: 2}
    assert census(scene("2o$o!")).counts() == {ACTIVE: 1}
    assert census(scene()).counts() == {}


def test_a_glider_on_its_way_to_a_block_is_still_a_glider():
    assert census(scene(SOUTH_EAST_GLIDER, ("block", 7, 7))).counts() == {BLOCK: 1, GLIDER: 1}


@pytest.mark.parametrize("generation", [300, 311, 322])
def test_a_gun_is_one_object_and_its_gliders_are_others(generation):
    found = names(advance(scene("Gosper glider gun", ("beehive", -20, 0)), generation))
    assert found.pop("glider") in (10, 11)
    assert found == {"Gosper glider gun": 1, "beehive": 1}


def test_objects_at_any_distance():
    counts = census(advance(scene("R-pentomino"), 2**100)).counts()
    assert (counts[GLIDER], counts[BLOCK], counts[BEEHIVE], counts[BLINKER]) == (6, 8, 4, 4)


@pytest.mark.parametrize("grid", [":T20,20", ":T20+3,20", ":K20*,20", ":C20,20", ":S20"])
def test_an_object_astride_an_edge_is_counted_once(grid):
    start = scene(("4o$o3bo$o$bo2bo!", -5, 1), rule=f"B3/S23{grid}")
    for generations in range(4, 20):
        assert census(advance(start, generations)).counts() == {LWSS: 1}


def test_what_leans_on_a_wall():
    table = ("4o$o2bo!", -2, -8)
    assert census(scene(table, "block", rule="B3/S23:P16,16")).counts() == {BLOCK: 1, "ov_s6": 1}
    assert census(scene(("3o!", 0, -8), rule="B3/S23:P16,16")).counts() == {ACTIVE: 1}


def test_more_states():
    assert census(scene("2A$2B!", ("2B$2A!", 0, 9), rule="/2/3")).counts() == {"xq1_03_3": 2}


def test_too_many_cells_are_refused():
    with pytest.raises(MemoryLimitError, match="4,000,000 cells"):
        census(State(Pattern.rectangle(Rect(0, 0, 10**6, 10**6)), LIFE))


def test_the_object_at_a_place():
    far = 2**80
    state = scene(("pulsar", far, 0), ("queen bee shuttle", far, 40), ("Gosper glider gun", far, 80), ("acorn", 0, 0))
    pulsar = object_at(state, far + 2, 0)
    assert pulsar.identity.name == "pulsar"
    assert pulsar.clump.to_pattern() == scene(("pulsar", far, 0)).pattern
    assert object_at(state, far, 44).identity.name == "queen bee shuttle"
    assert object_at(state, far, 84).identity.name == "Gosper glider gun"
    assert (object_at(state, 1, 0).code, object_at(state, 1, 0).identity.name) == (ACTIVE, "acorn")
    assert object_at(state, far - 5, 0) is None
    assert object_at(state, far - 5, 0, reach=6).identity.name == "pulsar"
