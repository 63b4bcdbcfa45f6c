"""A name, a code or a link is read whole, or refused. Its start alone often names something else."""

import pytest

from engine.errors import PatternError
from engine.rules import LIFE, parse_rule
from engine.soup_search.names import soup_link
from engine.soup_search.recipe import SoupRecipe
from engine.soups.catagolue import soup_cells
from tests.engine.formats.helpers import GLIDER, cells, read
from tests.engine.formats.pasted import CATAGOLUE

# What LifeViewer runs for names that hold one of our names, or that differ from one only in their punctuation.
NEAR_OUR_NAMES = {
    "2x2 2": "B3678/S1258",
    "3-4 Life": "B34/S34",
    "Bosco Analogue": "R5,C0,M1,S34..53,B31..42,NM",
    "Bugs R3": "R3,C0,M1,S14..23,B14..18,NM",
    "BurstII": "235678/3468/9",
    "Conway++": "B3/S234c",
    "Conway+-1": "B3/S23-inqy4aikqtwz",
    "Day and Night": "B3678/S34678",
    "DryLife without Death": "B37/S012345678",
    "Fredkin2": "B13/S024V",
    "Life SkyHigh": "B368/S236",
    "Maze with Mice": "B37/S12345",
    "Replicator 2": "B1357/S02468",
    "Replicator Hex": "B135/S135H",
    "Snowflakes 2": "B2ci3ai4c8/S02ae3eijkq4aiz5ar6i7e",
    "Transers 2": "0345/26/6",
    "Vote 4/5": "B4678/S35678",
}
WITH_TWO_MEANINGS = [
    ("Bugs", "B3567/S15678", "R5,C0,M1,S34..58,B34..45,NM"),
    ("Hex Life", "B2o3m56/S2-p4oH", "B2/S34H"),
    ("hexlife", "B3o/S234-o6H", "B2/S34H"),
    ("InverseLife", "B012345678/S34678", "B0123478/S34678"),
    ("Majority:T40,40", "B45678/S5678:T40,40", "R4,C0,M1,S41..81,B41..81,NM:T40,40"),
    ("HexLifeHistory", "B3o/S234-o6HHistory", "B2/S34HHistory"),
]


def glider_in(rule, gap="\n"):
    return f"x = 3, y = 3, rule = {rule}{gap}bo$2bo$3o!"


@pytest.mark.parametrize("gap", ["\n", " "], ids=["lines", "joined"])
@pytest.mark.parametrize(
    ("name", "rule"), [("Conway--", "B3/S2-ei3"), ("Ebb&Flow II", "012468/37/18"), ("/2/20 L", "/2/20L")]
)
def test_the_end_of_a_name_counts(name, rule, gap):
    loaded = read(glider_in(name, gap))
    assert (str(loaded.state.rule), cells(loaded), loaded.warnings) == (rule, GLIDER, ())


@pytest.mark.parametrize("gap", ["\n", " "], ids=["lines", "joined"])
@pytest.mark.parametrize("name", [*NEAR_OUR_NAMES, "Ebb&Flow III", "Nova R2", "Conway-", "-Life"])
def test_a_name_is_never_taken_for_a_shorter_one(name, gap):
    try:
        loaded = read(glider_in(name, gap))
    except PatternError as refusal:
        assert "rule" in str(refusal)
    else:
        assert (str(loaded.state.rule), cells(loaded)) == (NEAR_OUR_NAMES.get(name), GLIDER)


@pytest.mark.parametrize("body", ["bo\n$2bo$3o!", ".A\n$2.A$3A!", "b o$2bo$3o!"])
def test_cells_may_still_begin_after_a_name(body):
    assert cells(read(f"x = 3, y = 3, rule = Day & Night {body}")) == GLIDER


@pytest.mark.parametrize(("name", "in_a_file", "typed"), WITH_TWO_MEANINGS)
def test_a_name_with_two_meanings_is_lifeviewers_in_a_file_and_keeps_its_meaning_when_typed(name, in_a_file, typed):
    loaded = read(glider_in(name))
    assert (str(loaded.state.rule), str(parse_rule(name))) == (in_a_file, typed)
    assert loaded.warnings == (f"line 1: {name} names two rules, and was read as LifeViewer reads it: {in_a_file}",)


def test_a_rule_file_of_such_a_name_comes_first():
    table = "@RULE Bugs\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n1,0,0,0,0,0,0,0,0,2\n"
    loaded = read(f"{glider_in('Bugs')}\n{table}")
    assert (loaded.state.rule.states, loaded.warnings) == (3, ())


@pytest.mark.parametrize("frame", ["{}", "See {}.", f"[url={CATAGOLUE}/object/{{}}]it[/url], I think"])
@pytest.mark.parametrize(
    ("name", "rule", "states"),
    [
        ("xq1_03_3/g3b2s", "/2/3", [1, 1, 2, 2]),
        ("xq1_03_3//2/3", "/2/3", [1, 1, 2, 2]),
        ("xq1_11_66_22/345/2/4", "345/2/4", [1, 1, 2, 2, 3, 3]),
        ("xp2_1_e_4_8/g6r2b7t9s6t9", "R2,C6,M1,S6..9,B7..9,NM", [1, 3, 4, 5]),
        ("xp2_5_6/WireWorld", "WireWorld", [1, 2, 3]),
        ("xs4_33/B36/S23", "B36/S23", [1] * 4),
        ("xs4_33/B36/S23:T30,20", "B36/S23:T30,20", [1] * 4),
        ("xs4_33/R2,C0,S3-5,B4,NN", "R2,C0,S3-5,B4,NN", [1] * 4),
    ],
)
def test_an_apgcode_keeps_all_its_layers_and_all_its_rule(frame, name, rule, states):
    loaded = read(frame.format(name))
    assert (str(loaded.state.rule), sorted(state for *_, state in cells(loaded))) == (rule, states)


def test_a_link_may_give_its_rule_in_a_query():
    assert str(read(f"{CATAGOLUE}/object?apgcode=xs4_33&rule=b36s23").state.rule) == "B36/S23"


def test_layers_mean_what_they_do_in_the_rule_that_is_chosen_for_them():
    loaded = read("xq1_11_66_22", rule=parse_rule("345/2/4"))
    assert cells(loaded) == [(x, state - 1, state) for x in range(2) for state in (1, 2, 3)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("xq1_03_3", "needs its rule"),
        ("I like xq1_03_3 a lot", "needs its rule"),
        ("xq1_03_3/b3s23", "do not spell the states"),
        ("xq1_11_66_22/g3b2s", "do not spell the states"),
        ("xq1_3_3/g3b2s", "do not spell the states"),
        ("xq1_1_0_2/g4b2s345", "do not spell the states"),
        ("xq1_1_2_2_2/g5b2s34", "do not spell the states"),
    ],
)
def test_layers_that_are_no_states_are_refused(text, words):
    with pytest.raises(PatternError, match=words):
        read(text)


@pytest.mark.parametrize("seed", ["v1.2_", "a~b", "é?#", "k_"])
@pytest.mark.parametrize("rule", ["B36/S23", "B2o/S2m34H", "MAPAP8A/w"])
def test_the_link_to_a_soup_opens_that_soup(seed, rule):
    recipe = SoupRecipe.checked(parse_rule(rule), "C1", seed)
    loaded = read(f"It is ({soup_link(recipe, 7)}).")
    ys, xs = soup_cells("C1", f"{seed}7", parse_rule(rule)).nonzero()
    assert str(loaded.state.rule) == rule
    assert cells(loaded) == sorted((x, y, 1) for x, y in zip(xs.tolist(), ys.tolist(), strict=True))


def test_a_soups_id_ends_before_the_full_stop_of_its_sentence():
    loaded = read(f"Try {CATAGOLUE}/hashsoup/C1/v1.2_7.")
    assert (loaded.name, loaded.state.rule) == ("C1 v1.2_7", LIFE)
