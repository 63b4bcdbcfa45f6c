"""Reversible rules run backwards: on each engine, in the API and on a timeline."""

import random
from dataclasses import replace

import pytest

import glidery
from engine.errors import PatternError
from engine.history import History, Playhead, Store
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from engine.steppers import stand_in
from tests.engine.alone import advance, make_stepper
from tests.engine.random_universes import random_cells


def permutation(rng, prefix, flashes=False):
    middle = rng.sample(range(1, 15), 14) if flashes else rng.sample(range(1, 16), 15)
    return prefix + ",".join(map(str, [15, *middle, 0] if flashes else [0, *middle]))


FAMILIES = {
    "Margolus": lambda rng: permutation(rng, "M"),
    "flashing": lambda rng: permutation(rng, "M", flashes=True),
    "PCA": lambda rng: permutation(rng, "2PCA4,"),
    "Margolus pair": lambda rng: f"{permutation(rng, 'M')}|{permutation(rng, 'M')}",
    "PCA pair": lambda rng: f"{permutation(rng, '2PCA4,')}|{permutation(rng, '2PCA4,')}",
}


def soup(family, grid="", generation=0):
    rng = random.Random(family + grid)
    rule = parse_rule(FAMILIES[family](rng) + grid)
    return State(random_cells(rng, rule, -3, -2, 7, 5), rule, generation)


@pytest.mark.parametrize(("engine", "grid"), [("auto", ""), ("tiles", ""), ("hashlife", ""), ("auto", ":T10+2,6")])
@pytest.mark.parametrize("family", FAMILIES)
def test_the_past_leads_to_the_present(family, engine, grid):
    for generation, back in ((0, 1), (0, 6), (3, 9), (-5, 4)):
        present = soup(family, grid, generation)
        past = advance(present, -back, engine)
        assert past.generation == generation - back
        assert advance(past, back, "reference") == present


@pytest.mark.parametrize("format", ["rle", "mc"])
@pytest.mark.parametrize("grid", ["", ":T10,6"])
@pytest.mark.parametrize("family", FAMILIES)
def test_a_file_of_a_negative_generation_has_the_same_future(family, grid, format):
    present = glidery.Universe(soup(family, grid))
    for back in (3, 4):
        opened = glidery.loads(present.advance(-back).dumps(format))
        assert opened.generation == -back
        assert set(opened.advance(back).cells()) == set(present.cells())


def test_a_ball_long_ago():
    assert list(glidery.from_cells([(0, 0)], "BBM").advance(-(2**80)).cells()) == [(-(2**80), -(2**80), 1)]


@pytest.mark.parametrize(("rule", "cause"), [("Sand", "not reversible"), ("BBM:P8,8", "loses cells")])
def test_what_forgets_cannot_go_back(rule, cause):
    with pytest.raises(PatternError, match=cause):
        glidery.from_cells([(0, 0)], rule).advance(-1)


def test_no_run_goes_back_through_a_paste():
    pasted = glidery.Universe(replace(soup("Margolus", generation=10), comments=("[[ PASTET 5 PASTE o! 20 20 ]]",)))
    assert pasted.advance(-5).comments == pasted.comments
    with pytest.raises(PatternError, match="script"):
        pasted.advance(-6)


@pytest.mark.parametrize("make", [make_stepper, stand_in.make_stepper])
@pytest.mark.parametrize("family", ["flashing", "PCA pair"])
def test_a_timeline_wanders_on_both_sides_of_its_start(family, make):
    rng, start = random.Random(family), soup(family, generation=2)
    playhead, earliest = Playhead(History(start, Store(1 << 30)), make), advance(start, -14)
    history = playhead.history
    for generation in [*rng.choices(range(-12, 12), k=25), -12, 2, 1, 2, 3]:
        history.move_to("Go", generation)
        playhead.follow()
        playhead.catch_up()
        assert playhead.state() == advance(earliest, generation + 12, "tiles")
    assert (history.beginning, history.start, history.revision) == (-12, 2, 0)


def test_a_run_from_before_the_start_keeps_it_and_an_edit_there_replaces_it():
    history = History(start := soup("Margolus"), Store(1 << 30))
    history.move_to("Go", -4)
    history.play("Run", 1)
    assert (history.generation, history.start, history.dropped) == (-3, 0, None)
    history.edit("Draw", State(Pattern.empty(), start.rule, -3))
    assert (history.start, history.dropped.count, len(history.abandoned)) == (-3, 1, 1)
    history.undo()
    assert history.keyframe.state() == start
