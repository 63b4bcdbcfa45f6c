import pytest

from engine.rules import PRESETS, parse_rule
from engine.rules.design import Design, sketch_of

SPELLINGS = [
    *(preset.rule for preset in PRESETS if preset.name != "Majority"),
    "AntiLifeSuper",
    "B03/S23History",
    "1/2/4HT",
    "19/4/5LB",
    "B4xyz/SL",
    "W45",
    "none",
    "B2o/S2m34HInvestigator",
    "LangtonsAnt_LRUN",
    "Turmite_120080",
    "R2,C5,S,B3,5-6,N#",
    "R1,C3,M1,S2..3,B3..3,NW111111111,012",
]


def test_the_settings_that_show_a_rule_spell_the_same_rule():
    for transition in (parse_rule(spelling).transition for spelling in SPELLINGS):
        assert parse_rule(str(Design().showing(transition))).transition.acts_as(transition), transition


def test_a_count_that_cannot_occur_is_left_out():
    assert str(Design().showing(parse_rule("R4,C0,M1,S41..81,B41..81,NM").transition)) == "R4,C0,S40-80,B41-80"


@pytest.mark.parametrize("spelling", ["B2/S34H", "R3,C0,S2,B3,NG", "R40,C0,S2,B3,NB"])
def test_a_sketch_counts_all_the_neighbours_and_shows_a_few(spelling):
    transition = parse_rule(spelling).transition
    sketch = sketch_of(transition, most_cells_across=21)
    assert sketch.neighbours == len(transition.neighbours)
    assert 6 <= len(sketch.cells) <= 21 * 21
