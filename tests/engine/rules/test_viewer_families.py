"""The families that LifeViewer runs and Golly does not."""

import random

import pytest

from engine.errors import PatternError, UnsupportedRuleError
from engine.rules import RuleFolder, RuleSyntaxError, parse_rule
from engine.rules.conversion import next_conversion
from engine.steppers.reference import step

IDENTITY = ",".join(map(str, range(16)))
BBM = "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"


def run(spelling, cells, generations, start=0):
    rule = parse_rule(spelling) if isinstance(spelling, str) else spelling
    for generation in range(start, start + generations):
        cells = step(cells, rule, generation)
    return cells


def soup(seed, states=2):
    chance = random.Random(seed)
    return {(x, y): chance.randrange(1, states) for x in range(-3, 4) for y in range(-3, 3) if chance.random() < 0.5}


@pytest.mark.parametrize(
    ("canonical", "spellings"),
    [
        (BBM, ["bbm", "MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15", BBM.lower().replace(",", ", "), f"BBM|{BBM}"]),
        (f"{BBM}:T8+2,6", ["BBM:t8+2,6"]),
        ("2PCA4,0,4,8,3,1,10,6,7,2,9,5,11,12,13,14,15", ["PCA_1", "Model_1"]),
        ("B45/S34L", ["b54s43l", "34/45L", "S34/B45L", "34/45/2L", "Life 3445"]),
        ("B4xz/S9yL", ["B4ZX/SY9L"]),
        ("B2/SLE", ["/2LE", "b2sle"]),
        ("B/S2LI", ["2/LI"]),
        ("34/45/3LB", ["B45/S34/3LB", "B45/S34/C3LB", "g3b45s34lb", "B45/S34/G3LB"]),
        ("B2/S1HT", ["b2s1ht", "1/2HT"]),
        ("1/2/4HT", ["B2/S1/4HT"]),
        ("B3/S23|B36/S23:T9,9", ["Life | HighLife:T9"]),
        ("B24/S|B35/S:P9,9", ["Phoenix:P9"]),
        ("B36/S23History|LifeHistory", ["HighLife|LifeHistory", "B36/S23|B3/S23History"]),
        ("R2,C0,S6-10,B7-8|R2,C0,S5-10,B6-9:T9,9", ["R2,C2,S6-10,B7-8|R2,C2,S5-10,B6-9:T9"]),
        ("B03/S23History", ["b03s23history"]),
        ("LifeHistory", ["History"]),
        ("LifeSuper:T9,9", ["super:T9"]),
        ("LifeInvestigator", ["Investigator", "StateInvestigator"]),
        ("W45", ["w045"]),
        ("W255", ["w255"]),
        ("none", ["None"]),
        ("R1,C3,S2-6,B3-5,NW110101011,021H", ["R1,C3,S2-6,B3-5,NW110101011H,021"]),
    ],
)
def test_spellings_of_one_rule_are_equal(canonical, spellings):
    for spelling in [canonical, *spellings]:
        assert str(parse_rule(spelling)) == canonical
        assert parse_rule(spelling) == parse_rule(canonical)


@pytest.mark.parametrize(
    ("marked", "reason"),
    [
        ("M0,1,2^", "16 numbers, not 3"),
        ("M0,^16,2", "from 0 to 15"),
        (f"M^3{IDENTITY[1:]}", "starts with 0"),
        (f"M^15{IDENTITY[1:]}", "ends with 0"),
        (f"2PCA4,^15{IDENTITY[1:]}", "first number is 0"),
        (f"{BBM}^History", "cannot follow"),
        ("BBM:^K8,8", "P .plane. or T"),
        ("PCA_4:^S8", "P .plane. or T"),
        ("B2/S1HT:^C8,8", "P .plane. or T"),
        ("BBM:^T9,8", "even sides"),
        ("B4/S456L:^T8+1,8", "even shift"),
        ("B4/S4L|B4/S456L:^P8,7", "even sides"),
        ("B^4/S1LE", "3 neighbours"),
        ("B2/S^4HT", "3 neighbours"),
        ("B2^a/S1L", "counts only"),
        ("B2/S1L^Q", "ends with one of"),
        ("B2/S1L^Super", "cannot follow"),
        ("B3/S23|B3^9/S", "count 9"),
        ("B3/S23|^", "empty"),
        ("B3/S23^:T9|B2/S", "comes once"),
        ("B3/S23|B2/S^|B1/S", "only two"),
    ],
)
def test_an_error_points_at_the_wrong_character(marked, reason):
    with pytest.raises(RuleSyntaxError, match=reason) as refusal:
        parse_rule(marked.replace("^", ""))
    assert (refusal.value.text, refusal.value.position) == (marked.replace("^", ""), marked.index("^"))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("B3/S23|BBM", "one family"),
        ("B3/S23History|B2/S", "one family"),
        ("/2/3|/2/4", "as many states"),
        ("B2/S|B2/SH", "same neighbourhood"),
        ("R2,C0,S1,B2|R3,C0,S1,B2", "same neighbourhood"),
        ("B03/S23|B3/S23", "comes alive"),
        ("Critters|BBM", "comes alive"),
        ("AntiLifeHistory|LifeHistory", "comes alive"),
        ("none|none", "cannot take turns"),
        ("Phoenix|Life", "only two"),
        ("B2/S1HTHistory", "tripod"),
        ("1/02/3L", "B0"),
        ("b3s23f0k4l15", "BSFKL"),
        ("B3/S23/F0/K4/L:T9,9", "BSFKL"),
        ("R2,B5-6,S4,F1,K2,L3,NM", "BSFKL"),
        ("B2/S23/1-1-1", "Extended Generations"),
        ("R2,B7-9,S6-11,G1-2,NM", "Extended Generations"),
        ("B2-a/S12/D0", "Deficient"),
        ("b2s23d", "Deficient"),
        ("R1,G3,L1,B3,S2-3,RB3,RS5,NM", "Regenerating Generations"),
        ("R1,I5,S2-3,B3,NM", "Integer"),
        ("R1/T3/C3/NM", "Cyclic"),
        ("3D4,5/5", "three-dimensional"),
    ],
)
def test_a_rule_that_cannot_be_run_says_why(text, reason):
    with pytest.raises(UnsupportedRuleError, match=reason) as refusal:
        parse_rule(text)
    assert text in str(refusal.value)


def test_a_rule_file_may_have_the_name_of_a_foreign_rule(tmp_path):
    table = "@RULE b3s23f0k4l\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n"
    (tmp_path / "b3s23f0k4l.rule").write_text(table)
    assert parse_rule("b3s23f0k4l", [RuleFolder(tmp_path)]).states == 3


def test_a_ball_flies_away_from_its_corner_of_a_block():
    assert run("BBM", {(0, 0): 1}, 5) == {(5, 5): 1}
    assert run("BBM", {(1, 0): 1}, 5) == {(-4, 5): 1}
    assert run("BBM", {(0, 0): 1}, 5, start=1) == {(-5, -5): 1}


def test_a_part_arrives_on_the_facing_side():
    assert run(f"2PCA4,{IDENTITY}", {(0, 0): 15}, 1) == {(0, 1): 4, (-1, 0): 8, (0, -1): 1, (1, 0): 2}


def test_a_triangle_shares_its_edges_as_it_points():
    assert set(run("B1/SLE", {(0, 0): 1}, 1)) == {(-1, 0), (1, 0), (0, -1)}
    assert set(run("B1/SLE", {(1, 0): 1}, 1)) == {(0, 0), (2, 0), (1, 1)}


def test_a_tripod_counts_north_west_and_south_east():
    assert set(run("B1/SHT", {(0, 0): 1}, 1)) == {(0, 1), (1, 0), (-1, -1)}


@pytest.mark.parametrize(
    ("pair", "even", "odd"),
    [("B3/S23|B2/S", "B3/S23", "B2/S"), ("R2,C0,S,B3|R2,C0,S2-9,B5", "R2,C0,S2-9,B5", "R2,C0,S,B3")],
)
def test_two_rules_take_turns(pair, even, odd):
    assert run(pair, soup(1), 2) == run(odd, run(even, soup(1), 1), 1) != {}


def test_a_pair_of_wolfram_rules_keeps_only_its_last_row():
    assert set(run("W254|W90", {(0, 0): 1}, 2)) == {(-2, 2), (-1, 2), (1, 2), (2, 2)}


def test_odd_wolfram_rules_store_differences_from_the_background():
    assert run("W129", {(0, 0): 1}, 6) == run("W126", {(0, 0): 1}, 6)
    assert run("W1", {(0, 0): 1}, 2) == {(0, 0): 1, (-1, 1): 2, (0, 1): 2, (1, 1): 2, (0, 2): 1}


@pytest.mark.parametrize("word", ["History", "Super"])
def test_the_live_cells_of_a_flashing_rule_are_the_same_with_trails(word):
    with_trails = run(f"B023/S35{word}", soup(2), 5)
    assert {cell for cell, state in with_trails.items() if state % 2} == set(run("B023/S35", soup(2), 5))
    assert 2 in with_trails.values()


def test_pairs_and_flashing_rules_convert_to_history():
    assert str(next_conversion(parse_rule("B2/S|B3/S2"))) == "B2/SHistory|B3/S2History"
    assert str(next_conversion(parse_rule("B03/S2History"))) == "B03/S2Super"


@pytest.mark.parametrize("grid", ["", ":T10+2,6"])
@pytest.mark.parametrize("start", [0, 1])
@pytest.mark.parametrize("name", ["BBM", "Critters", "Rotations|MargSingRot", "PCA_4", "PCA_1|PCA_5"])
def test_a_reversible_rule_is_undone_by_its_inverse(name, start, grid):
    rule = parse_rule(name + grid)
    cells = soup(name, rule.states)
    assert run(rule.inverse, run(rule, cells, 7, start), 7, 1 - (start + 7)) == cells
    assert rule.inverse.inverse == rule


def test_a_rule_that_forgets_has_no_inverse():
    assert [parse_rule(name).inverse for name in ("Sand", "BBM|Sand", "Life")] == [None] * 3


def test_any_text_is_refused_or_has_a_canonical_form_that_reads_back():
    chance = random.Random(26)
    seeds = [BBM, "MS,D15;1;2;3;4;5;6;7;8;9;10;11;12;13;14;0", f"2PCA4,{IDENTITY}", "B45/S34xL", "34/45/3LV", "W45"]
    seeds += ["B2/S1HT", "B03/S2History", "Phoenix", "none", "R1,C3,S2,B3,NW110101011,021H", "g3b2s1le", "b3s2f0k4l"]
    pieces = [*"0123456789,;/|:LEHTxzBSM -+İ", "", "", "15", "History", "Super", ":T8,6", ":P4", ":K4", "+2"]
    accepted = 0
    for _ in range(6000):
        text = "|".join(chance.choices(seeds, k=chance.choice([1, 1, 2])))
        for _ in range(chance.randint(1, 3)):
            at = chance.choice([len(text), chance.randrange(len(text) + 1)])
            text = text[:at] + chance.choice(pieces) + text[at + chance.randrange(2) :]
        try:
            rule = parse_rule(text)
        except PatternError:
            continue
        accepted += 1
        assert parse_rule(str(rule)) == rule, text
    assert accepted > 200
