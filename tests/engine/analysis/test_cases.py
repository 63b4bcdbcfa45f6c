import pytest

from engine.geometry import Rect
from engine.overlays.cases import Event, summary_of
from engine.overlays.neighbours import fate_of, prospects
from engine.pattern import Pattern
from engine.rules import parse_rule

LIFE_CASES = {
    Event.BIRTH: (3,),
    Event.SURVIVAL: (2, 3),
    Event.LONELINESS: (0, 1),
    Event.CROWDING: (4, 5, 6, 7, 8),
    Event.NO_BIRTH: (0, 1, 2, 4, 5, 6, 7, 8),
}


def summary(rule):
    return summary_of(parse_rule(rule).transition)


@pytest.mark.parametrize("rule", ["B3/S23", "LifeHistory", "LifeSuper", "23/3/7"])
def test_the_cases_of_life(rule):
    assert {case.event: case.counts for case in summary(rule).cases} == LIFE_CASES


def test_a_count_that_does_not_settle_it_is_uncertain():
    birth = summary("B2-a3/S12").cases[0]
    assert (birth.event, birth.counts, birth.uncertain) == (Event.BIRTH, (3,), (2,))


def test_under_b0_the_cases_are_the_true_ones():
    assert summary("B013/S2").cases[0].counts == (0, 1, 3)


def test_wireworld_counts_only_electron_heads():
    rule, cells = parse_rule("WireWorld"), Pattern.from_cells([(0, 0, 2), (1, 0, 1), (2, 0, 3), (3, 0, 3), (2, 1, 2)])
    assert summary("WireWorld").counted == (1,)
    assert prospects(cells.rasterise, Rect(0, 0, 4, 1), rule, 0).counts.tolist() == [[1, 0, 1, 0]]
    fate = fate_of(cells.rasterise, (2, 0), rule, 0)
    assert (fate.counted, fate.before, fate.after, fate.event) == (1, 3, 1, Event.CHANGE)


def test_a_boundary_is_not_taken_for_loneliness_or_crowding():
    cells = Pattern.from_cells([(0, 0, 1), (1, 0, 1), (2, 0, 1), (1, 1, 6)])
    fate = fate_of(cells.rasterise, (1, 0), parse_rule("LifeHistory"), 0)
    assert (fate.counted, fate.after, fate.event) == (2, 2, Event.CHANGE)


def test_a_long_range_is_explained_over_the_edge_of_a_torus():
    rule = parse_rule("R2,C2,S2-3,B3:T20,20")
    fate = fate_of(Pattern.from_cells([(9, 0), (8, 1), (-8, 2)]).rasterise, (-10, 0), rule, 0)
    assert (len(fate.neighbours), fate.counted, fate.event) == (24, 3, Event.BIRTH)
