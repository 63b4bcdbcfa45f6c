"""The race with the real engines, whose turns must change nothing."""

import random
from dataclasses import replace

import numpy as np
import pytest

from engine.errors import EngineError
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.steppers import auto
from engine.steppers.auto.entrants import Terms
from engine.steppers.auto.form import Form
from engine.steppers.auto.race import Race
from engine.system.work import Resources
from tests.engine.alone import advance, make_stepper


def soup(side, rule=LIFE):
    return State(Pattern.from_array(np.random.default_rng(1).random((side, side)) < 0.4), rule)


@pytest.mark.parametrize("rule", ["B3/S23", "B34/S34", "LifeHistory", "345/2/4"])
def test_engines_that_keep_overtaking_each_other_stay_exact(monkeypatch, rule):
    """Forecasts are random, so that every engine leads, lags, takes the cells and is left in the middle of a jump."""
    chance, start = random.Random(1), soup(60, parse_rule(rule))
    monkeypatch.setattr(Form, "forecast", lambda *_: chance.uniform(1, 100))
    monkeypatch.setattr(Terms, "allowance", lambda *_: chance.choice([0, 1e9]))
    monkeypatch.setattr(Race, "_turn_for", lambda *_: 0.0)
    stepper, oracle, names = make_stepper(start, "auto"), make_stepper(start, "tiles"), set()
    for request in range(150):
        step = chance.choice([1, 1, 4, 7, 16, 40])
        oracle.advance(stepper.advance(step, seconds=chance.choice([0, 1e9])))
        if request % 20 == 7:
            for each in (stepper, oracle):
                each.patch(start.pattern.translated(request, 3), start.pattern.translated(-request, 9))
        assert stepper.snapshot() == oracle.snapshot()
        names.add(stepper.name)
    assert names == {engine.name for engine in auto.engines_for(start)}
    stepper.close()


@pytest.mark.parametrize("threads", [1, 2])
def test_a_quiet_part_does_not_flatter_the_progress_of_a_jump(threads):
    blocks = Pattern.from_cells((x + dx, dy) for x in range(0, 5000, 7) for dx in (0, 1) for dy in (0, 1))
    start = soup(200, parse_rule("B34/S34"))
    start = replace(start, pattern=start.pattern | blocks.translated(2**45, -(2**44)))
    stepper = make_stepper(start, "hashlife", Resources(threads=threads))
    for _ in range(200):
        assert stepper.advance(2**40, seconds=0) == 0
    assert 0 < stepper.progress() < 2**20
    stepper.close()


def test_a_jump_reports_its_progress():
    stepper, reports = make_stepper(soup(300), "hashlife", Resources(threads=1)), []
    while not stepper.advance(4096, seconds=0):
        reports.append(stepper.progress())
    assert reports == sorted(reports) and reports[0] < 100 < reports[-1] <= 4096 and stepper.progress() == 0


@pytest.mark.parametrize(
    ("text", "engine"),
    [("R1,C3,M1,S3..4,B3..3,NM", "tiles"), ("R1,C0,S2-3,B3,NW111111111L", "larger"), ("R2,C0,S3-5,B4,NN", "larger")],
)
def test_only_wide_rules_and_triangles_go_to_the_engine_larger(text, engine):
    start = soup(12, parse_rule(text))
    stepper = make_stepper(start, "auto")
    stepper.advance(3)
    assert (stepper.name, stepper.snapshot()) == (engine, advance(start, 3, "reference"))
    stepper.close()


def test_a_rule_that_no_engine_runs_is_refused_with_the_reason():
    rule = parse_rule("R2,C0,S3-5,B4,NN").with_topology(parse_rule("B3/S23:S20").topology)
    with pytest.raises(EngineError, match="only on a plane"):
        make_stepper(State(Pattern.empty(), rule), "auto")
