import pickle
import random
import subprocess
import sys

import pytest

from engine.errors import PatternError, UnsupportedRuleError
from engine.rules import LIFE, PRESETS, Neighbourhood, RuleSyntaxError, hensel, name_of, parse_rule
from engine.rules.conversion import state_mapping
from engine.rules.families import Family, family_of
from engine.rules.neighbourhood import CENTRE, NE, NW, SE, SW, E, N, S, W, entries_with_count
from tests.conftest import PROJECT

LIFE_AS_MAP = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"


@pytest.mark.parametrize(
    ("canonical", "spellings"),
    [
        ("B3/S23", ["S23/B3", "b3s23", "s23b3", "23/3", "B3 / S23", " B3_S32 ", "B3/23", "23/B3", "life", "B3/S23:"]),
        ("B3/S23", ["Conway's Life", "B3/S23:T0,0", "B3/S23:P0", "B3aceijknqry/S23"]),
        ("B2/S", ["B2", "/2", "b2s", "S/B2", "seeds"]),
        ("B/S23", ["S23", "23/", "BS23"]),
        ("B3678/S34678", ["Day & Night", "day and night", "DayAndNight"]),
        ("B2/S34H", ["b2s34h", "34/2H", "B2H/S34"]),
        ("B13/S012V", ["b31/s210v"]),
        ("B2-a/S12", ["B2nkiec/S21", "b2-as12", "B2-A/S12", "B2ce2ikn/S12"]),
        ("B34acentwy/S", ["B34-ijkqrz/S"]),
        ("B3/S2c3", ["B3S2C3"]),
        ("345/2/4", ["B2/S345/4", "B2/S345/C4", "B2/S345/G4", "g4b2s345", "B2S345C4", "G4/B2/S345", "Star Wars"]),
        ("/2/3", ["B2/S/3", "Brian's Brain", "BriansBrain", "g3b2s"]),
        ("345/2/4H", ["B2/S345/4h", "B2/S345H/4", "g4b2s345h"]),
        ("23/3/2", ["B3/S23/2"]),
        ("1e/2-a/256", ["B2-a/S1-c/C256"]),
        ("LifeHistory", ["lifehistory", "B3/S23History", "23/3history", "Life History"]),
        ("B36/S23History:T8,8", ["HighLifeHistory:t8"]),
        ("B2/S34HHistory", ["b2s34hhistory"]),
        (LIFE_AS_MAP, [LIFE_AS_MAP + "==", "map" + LIFE_AS_MAP[3:]]),
        (LIFE_AS_MAP + "/5", [LIFE_AS_MAP + "==/5"]),
        (LIFE_AS_MAP + "History", [LIFE_AS_MAP + "==History"]),
        ("MAPAA/3/w", ["MAPAA/3/w=="]),
        ("B3/S23:T30,30", ["B3/S23:t30", "Life : T 30 , 30", "B3/S23:T30+60,30"]),
        ("B3/S23:T30,20-3", ["B3/S23:T30,20-23"]),
        ("B3/S23:K12,10*", ["B3/S23:K12,10"]),
        ("B3/S23:K12*+1,10", ["B3/S23:K12*-5,10", "B3/S23:K12+3*,10"]),
        ("B3/S23:K11*,10", ["B3/S23:K11*+1,10"]),
        ("B3/S23:S12", ["B3/S23:s12,12"]),
    ],
)
def test_spellings_of_one_rule_are_equal(canonical, spellings):
    for spelling in [canonical, *spellings]:
        assert str(parse_rule(spelling)) == canonical
        assert parse_rule(spelling) == parse_rule(canonical)


@pytest.mark.parametrize(
    ("marked", "reason"),
    [
        ("B3^9/S23", "count 9"),
        ("B3 / S 2 ^9", "count 9"),
        ("B1^a3/S23", "letter a is not valid after count 1"),
        ("B3/S2^-", "minus"),
        ("B3/S23^?", "unexpected"),
        ("B3/S2^³", "unexpected"),
        ("B3/^B23", "twice"),
        ("B2/S3^7H", "6 neighbours"),
        ("B^5/S2V", "4 neighbours"),
        ("B2^a/S2V", "eight cells"),
        ("B2^a/S2H", "eight cells"),
        ("B2-^o/S2", "hexagonal"),
        ("W^256", "up to 255"),
        ("/2/3^Super", "two-state"),
        ("23/3/^257", "2 to 256"),
        ("23/3/^1", "2 to 256"),
        ("23/3/^", "missing"),
        ("23^", "birth and survival"),
        ("^", "empty"),
        ("23/3/4^History", "two-state"),
        ("MAPAAAA^", "86, 22 or 6"),
        ("B3/S23:^X5", "torus"),
        ("B3/S23:T^", "missing"),
        ("B3/S23:T30+1,20^+2", "one axis"),
        ("B3/S23:T30^+1,0", "finite"),
        ("B3/S23:P30^+1,20", "shifted"),
        ("B3/S23:T30^*,20", "Klein"),
        ("B3/S23:K30*,20^*", "one twisted side"),
        ("B3/S23:K30*,20^+1", "twisted side"),
        ("B3/S23:C30,^0", "infinite"),
        ("B3/S23:S30,^20", "square"),
        ("B3/S23:T^2000000001", "at most"),
    ],
)
def test_an_error_points_at_the_wrong_character(marked, reason):
    with pytest.raises(RuleSyntaxError, match=reason) as refusal:
        parse_rule(marked.replace("^", ""))
    assert refusal.value.position == marked.index("^")
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "NoSuchRule",
        "NoSuchHistory",
        "BoscoHistory",
        "Turmite_120",
        "B03/S23Investigator",
        "23/03/4",
    ],
)
def test_a_rule_that_cannot_be_run_is_named(text):
    with pytest.raises(UnsupportedRuleError) as refusal:
        parse_rule(text)
    assert text in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("b3/s23super", "LifeSuper"),
        ("lifehsuper", "B3/S23HSuper"),
        ("HighLifeInvestigator:T9", "B36/S23Investigator:T9,9"),
        (LIFE_AS_MAP + "Super", LIFE_AS_MAP + "Super"),
        ("AntiLifeHistory", "B0123478/S01234678History"),
        ("bosco:t4", "R5,C0,M1,S34..58,B34..45,NM:T10,10"),
        ("w030", "W30"),
        ("b2os2m34h", "B2o/S2m34H"),
        ("B2mp/S2mop3-oH", "B2-o/S23-oH"),
        ("wireworld", "WireWorld"),
        ("JvN-29", "JvN29"),
        ("modJvN-32", "Hutton32"),
        ("Langton's ant", "Langtons-Ant"),
        ("LangtonsAnt_LRUN", "LangtonsAnt_LRUN"),
    ],
)
def test_spellings_of_the_other_families(text, canonical):
    assert str(parse_rule(text)) == canonical
    assert parse_rule(canonical) == parse_rule(text)


def test_the_table_of_life_is_conways_rule():
    for index in range(512):
        neighbours = (index & ~CENTRE).bit_count()
        assert LIFE.transition.table >> index & 1 == (neighbours == 3 or (neighbours == 2 and bool(index & CENTRE)))
    assert parse_rule(LIFE_AS_MAP).transition.table == LIFE.transition.table


def test_small_neighbourhoods_ignore_the_other_cells():
    hexagonal, von_neumann = parse_rule("B1/SH").transition.table, parse_rule("B1/SV").transition.table
    cells = (NW, N, NE, W, E, SW, S, SE)
    assert [cell for cell in cells if not hexagonal >> cell & 1] == [NE, SW]
    assert [cell for cell in cells if von_neumann >> cell & 1] == [N, W, E, S]


@pytest.mark.parametrize(
    ("neighbourhood", "count"),
    [(Neighbourhood.MOORE, count) for count in range(1, 8)] + [(Neighbourhood.HEXAGONAL, count) for count in (2, 3, 4)],
)
def test_the_letters_of_a_count_share_out_its_arrangements(neighbourhood, count):
    groups = hensel.arrangements(count, neighbourhood).values()
    assert sum(groups) == entries_with_count(neighbourhood, count)
    assert sum(group.bit_count() for group in groups) == sum(groups).bit_count()


def test_outcome_is_none_where_the_arrangement_matters():
    rule = parse_rule("B2-a3/S1").transition
    assert [rule.outcome(count, alive=False) for count in range(4)] == [False, False, None, True]
    assert [rule.outcome(count, alive=True) for count in range(3)] == [False, True, False]


@pytest.mark.parametrize(
    ("text", "backgrounds"),
    [("B3/S238", [0, 0]), ("B03/S23", [0, 1]), ("B03/S238", [1, 1]), ("B0/S6H", [1, 1]), ("B0/S4V", [1, 1])],
)
def test_background(text, backgrounds):
    assert [parse_rule(text).background(generation) for generation in (10, 11)] == backgrounds


def test_states_and_planes():
    facts = [
        (family_of(rule.transition), rule.states, rule.planes)
        for rule in map(parse_rule, ["Life", "LifeHistory", "/2/256"])
    ]
    assert facts == [(Family.TWO_STATE, 2, 1), (Family.HISTORY, 7, 3), (Family.GENERATIONS, 256, 8)]


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.name)
def test_a_preset_is_found_by_each_of_its_names(preset):
    for name in (preset.name, *preset.aliases):
        assert str(parse_rule(name.upper())) == preset.rule
    assert name_of(parse_rule(preset.rule + ":T98")) == preset.name


@pytest.mark.parametrize(
    ("source", "target", "states"),
    [
        (parse_rule("LifeHistory"), "Life", [0, 1, 0, 1, 0, 1, 0]),
        (parse_rule("LifeHistory"), "HighLifeHistory", [0, 1, 2, 3, 4, 5, 6]),
        (parse_rule("/2/5"), "Life", [0, 1, 0, 0, 0]),
        (parse_rule("/2/5"), "/2/3", [0, 1, 2, 0, 0]),
        (parse_rule("LifeHistory"), "LifeSuper", [0, 1, 2, 3, 4, 5, 6]),
        (parse_rule("LifeHistory"), "LifeInvestigator", [0, 1, 0, 1, 0, 1, 0]),
        (parse_rule("LifeHistory"), "/2/7", [0, 1, 0, 1, 0, 1, 0]),
        (parse_rule("LifeSuper"), "Life", [0, 1] * 13),
        (parse_rule("LifeSuper"), "LifeHistory", [0, 1, 2, 3, 4, 5, 6, 3, 4, 1, 2, 1, 2] + [1, 0] * 6 + [1]),
        (parse_rule("LifeInvestigator"), "Life", [0, 1] + [0] * 19),
        (parse_rule("LifeInvestigator"), "LifeSuper", [0, 1] + [0] * 19),
        (parse_rule("JvN29"), "Nobili32", list(range(29))),
        (parse_rule("WireWorld"), "Life", [0, 1, 1, 1]),
        (parse_rule("WireWorld"), "LifeHistory", [0, 1, 1, 1]),
        ("MissingTable", "Life", [0, 1, 1, 1]),
        ("MissingTable", "/2/4", [0, 1, 2, 3]),
    ],
)
def test_states_keep_their_meaning_under_another_rule(source, target, states):
    assert state_mapping(source, parse_rule(target))[: len(states)] == states


def test_any_text_is_refused_or_has_a_canonical_form_that_reads_back():
    chance = random.Random(1)
    pieces = [
        *"BSbs//0123456789aceijkHVCg-_ :,TKP*+",
        "B3",
        "/S23",
        "History",
        "Super",
        "W",
        "2o",
        "MAPAAAAAA",
        "Life",
        ":T10",
        "İ",
    ]
    accepted = 0
    for _ in range(5000):
        try:
            rule = parse_rule("".join(chance.choices(pieces, k=chance.randint(1, 6))))
        except PatternError:
            continue
        accepted += 1
        assert parse_rule(str(rule)) == rule
    assert accepted > 100


def test_rules_and_formats_import_without_numpy():
    code = "import sys, engine.rules, engine.formats, app.cli.main; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=PROJECT).returncode == 0
