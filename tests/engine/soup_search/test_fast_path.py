"""The compiled loop against `advance` and `census`, soup by soup."""

import json
import random

import pytest

import glidery
from engine.library.catalogue import built_in
from engine.objects.fate import LOOK, CutOff
from engine.objects.field import shapes
from engine.rules import EmbeddedRules, parse_rule
from engine.soup_search import careful, sifter
from engine.soup_search.names import soup_link
from engine.soup_search.recipe import SoupRecipe
from engine.soup_search.specimens import soup_state
from engine.soups.catagolue import soup_cells
from engine.soups.symmetries import SYMMETRIES
from engine.steppers.processor_engines import stepwise_engine
from engine.system.work import Work
from engine.universe import state_of
from tests.engine.soup_search.helpers import haul_of, recipe_of

LONG_AFTER = 40 * LOOK
SWITCH_ENGINE = "6bo$4bob2o$4bobo$4bo$2bo$obo!"
REPLICATOR = "2b3o$bo2bo$o3bo$o2bo$3o!"
LOPSIDED = "@RULE Lopsided\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n" + "\n".join(
    ("0,1,1,0,0,1", "1,0,0,0,0,0", "1,1,1,1,1,0", "1,1,1,0,1,0", "1,0,1,0,0,0")
)


def soup_of(recipe, number):
    rule = recipe.parsed_rule()
    return glidery.from_array(soup_cells(recipe.symmetry, recipe.soup_id(number), rule), rule)


def check_soup(recipe, number):
    haul = haul_of(recipe, range(number, number + 1))
    assert not haul.cut_off
    [(_, lifespan)], [(_, ash)] = haul.longest_lived, haul.largest_ash
    engine = stepwise_engine(recipe.parsed_rule()).name
    settled = soup_of(recipe, number).advance(lifespan, engine=engine)
    assert settled.population == ash
    assert haul.census == glidery.census(settled.advance(LONG_AFTER, engine=engine)), recipe.soup_id(number)
    assert haul.samples == dict.fromkeys(haul.census, (number,))


@pytest.mark.parametrize(
    ("rule", "symmetry", "soups"),
    [
        ("B3/S23", "C1", 40),
        ("B3/S23", "D4_+2", 20),  # its gliders meet their mirror images far from the ash
        ("B38/S23", "C1", 10),
        ("B3678/S34678", "D8_1", 10),
        ("B36/S125", "C2_1", 10),
        ("B3/S2-i34q", "C1", 10),
        ("B2/S34H", "C1", 10),
        ("B2/S013V", "C1", 4),
        ("B2/S34H", "D12", 3),
        ("B3/S23", "iiC1", 1),
        ("B36/S125", "ii1x256", 1),  # it is too wide for the field
        ("23/3/3", "C2_4", 6),
        ("R2,C0,M1,S5..9,B7..8,NM", "C1", 4),
    ],
)
def test_each_soup_leaves_what_advance_and_census_say(rule, symmetry, soups):
    recipe = recipe_of(rule, symmetry, "agreement_")
    for number in random.Random(17).sample(range(1_000_000), soups):
        check_soup(recipe, number)


def test_every_symmetry_sows_catagolues_soup():
    for symmetry in SYMMETRIES:
        check_soup(recipe_of("B3/S23", symmetry), 0)


@pytest.mark.parametrize(
    ("rule", "name"), [("23/3/3", "g3b3s23"), ("34/2/4H", "g4b2s34h"), ("Bosco", "r5b34t45s34t58"), ("Globe", None)]
)
def test_a_soups_link_opens_in_its_own_rule(rule, name):
    recipe = recipe_of(rule, "iC1")
    link = soup_link(recipe, 5)
    assert name in (None, link.rpartition("/")[2])
    assert glidery.loads(link).rule == recipe.parsed_rule()
    assert glidery.loads(link).population == soup_of(recipe, 5).population


def test_a_rule_file_with_no_symmetry():
    recipe = SoupRecipe.checked(parse_rule("Lopsided", [EmbeddedRules(LOPSIDED)]), "C1", "table_")
    assert haul_of(recipe, range(5)).census
    for number in range(5):
        check_soup(recipe, number)


@pytest.mark.parametrize(
    "number", [267, 1730, 3369, 15753], ids=["followed closely", "a close pair", "a closer pair", "13,000 generations"]
)
def test_ships_that_reach_the_rim(number):
    check_soup(recipe_of(seed="glidery_b"), number)


@pytest.mark.parametrize("rule", ["B3/S23", "B36/S125"])
def test_the_careful_path_gives_the_same_haul(rule):
    recipe = recipe_of(rule, "C2_4", "careful_")
    for number in range(4):
        soup = state_of(soup_of(recipe, number))
        judged = careful.judge(number, soup, Work.alone())
        assert judged == haul_of(recipe, range(number, number + 1))


def test_a_lifespan_is_where_the_soup_settles_rounded_up_to_a_look():
    recipe = recipe_of()
    for number in (0, 1, 22):
        exact = glidery.identify(soup_of(recipe, number)).generations
        assert 0 <= haul_of(recipe, range(number, number + 1)).longest_lived[0].size - exact < LOOK


def test_what_it_has_learnt_changes_no_result(monkeypatch):
    recipe = recipe_of()
    expected, forgetful = haul_of(recipe, range(40)), sifter.Sifter(recipe.parsed_rule(), Work.alone())
    monkeypatch.setattr(shapes, "MOST_SHAPES", 40)
    haul = forgetful.sift(recipe, range(40), seconds=1e9)
    assert haul.soups < 40
    while haul.soups < 40:
        haul += forgetful.sift(recipe, range(haul.soups, 40), seconds=1e9)
    assert haul == expected


def test_a_range_that_fails_halfway_leaves_no_counts_behind(monkeypatch):
    recipe = recipe_of("B368/S245", seed="x")
    expected = haul_of(recipe, range(300))
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(careful, "judge", lambda *_: 1 / 0)
        haul_of(recipe, range(300))
    assert haul_of(recipe, range(300)) == expected


def test_it_agrees_with_apgsearch_on_the_rare_objects(shared_folder):
    case = json.loads((shared_folder / "cases" / "soups.json").read_text())["life-1000"]
    census = haul_of(recipe_of(case["rule"], case["symmetry"], case["seed"]), range(case["soups"])).census
    assert census.keys() == case["census"].keys()
    assert all(census[code] == count for code, count in case["census"].items() if count < 500)


@pytest.mark.parametrize(
    ("rule", "rle"),
    [("B3/S23", SWITCH_ENGINE), ("B3/S23", built_in().named("Gosper glider gun").rle), ("B36/S23", REPLICATOR)],
    ids=["puffer", "gun", "replicator"],
)
def test_what_grows_for_ever_is_cut_off(rule, rle):
    soup = state_of(glidery.loads(rle).with_rule(rule))
    haul = careful.judge(7, soup, Work.alone())
    assert (haul.soups, haul.census, haul.cut_off_samples) == (1, {}, {CutOff.GROWS: (7,)})


def test_soups_that_are_cut_off_are_counted_and_kept():
    explosive = haul_of(recipe_of("B2/S"), range(3))
    assert (explosive.census, explosive.longest_lived) == ({}, ())
    assert (explosive.cut_off, explosive.cut_off_samples) == ({CutOff.EXPLODES: 3}, {CutOff.EXPLODES: (0, 1, 2)})
    recipe = recipe_of("B368/S245", seed="x")  # Morley's rule has a common puffer
    mixed = haul_of(recipe, range(300))
    assert mixed.census and mixed.cut_off[CutOff.GROWS] == len(mixed.cut_off_samples[CutOff.GROWS])
    grown = soup_of(recipe, mixed.cut_off_samples[CutOff.GROWS][0]).advance(10_000)
    assert grown.advance(10_000).population > 1.5 * grown.population


@pytest.mark.parametrize("rule", ["B3/S23", "B3/S2-i34q", "B2/S34H"])
def test_a_soups_link_opens_as_the_soup(rule):
    recipe = recipe_of(rule, "D4_+2", "a#b?")
    opened, made = state_of(glidery.loads(soup_link(recipe, 5))), soup_state(recipe, recipe.parsed_rule(), 5)
    assert (opened.rule, opened.pattern) == (made.rule, made.pattern)
