"""The analysis, the learners' overlays and the steppers all follow one definition of each rule."""

import random
import subprocess
import sys

import pytest

from engine.geometry import Rect
from engine.objects.cells import Cells
from engine.objects.sparse_rule import sparse_rule_of
from engine.overlays.neighbours import fate_of, prospects
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from engine.steppers.processor_engines import ON_PROCESSOR
from engine.system.work import Work
from tests.conftest import PROJECT
from tests.engine.alone import advance, census, identify, settle
from tests.engine.analysis.scenes import scene

FAMILIES = ["B{b}/S{s}{n}", "B0{b}/S{s}{n}", "{s}/{b}/4{n}"]
FAMILIES += [f"B{{b}}/S{{s}}{{n}}{word}" for word in ("History", "Super", "Investigator")]
NEIGHBOURHOODS = {"": 8, "H": 6, "V": 4}
NAMED = ["B2-a/S12", "B2o/S2m34H", "W110", "WireWorld", "JvN29", "LangtonsAnt_LLRR"]
GRIDS = ["", ":P9,8", ":T9,8", ":T9+4,8", ":T9,8-3", ":K9*,8", ":K9,8*+1", ":C9,8", ":S9", ":T0,8"]
GENERATIONS = 5


def random_counts(chance, most):
    return "".join(str(count) for count in range(1, most + 1) if chance.random() < 0.4)


def assert_all_agree(chance, spelling):
    for grid in GRIDS:
        rule = parse_rule(spelling + grid)
        places = [(x, y) for x in range(-4, 5) for y in range(-4, 4) if chance.random() < 0.5]
        cells = [(x, y, chance.choice([1, chance.randrange(1, rule.states)])) for x, y in places]
        start = State(Pattern.from_cells(cells), rule, chance.randrange(2))
        end = advance(start, GENERATIONS, "reference")
        for engine in ON_PROCESSOR:
            assert engine.refusal(rule) or advance(start, GENERATIONS, engine.name) == end, (engine.name, rule)
        assert advance(start, GENERATIONS) == end, rule
        second = advance(start, 1, "reference")
        # In Super, a label beside a wall stops a birth before it vanishes, so labels can be left out only after that.
        assert_list_runs(sparse_rule_of(rule), second if "Super" in spelling else start, end)
        assert_overlay_foretells(start, second)


def assert_list_runs(sparse, start, end):
    listed = Cells.from_pattern(sparse.essential(start.pattern))
    listed = sparse.advance(listed, start.generation, end.generation - start.generation, Work.alone())
    assert set(listed) == set(sparse.essential(end.pattern).cells()), start.rule


def assert_overlay_foretells(now, then):
    def alive(state):
        return {(x, y) for x, y, value in state.pattern.cells() if state.rule.transition.is_alive(value)}

    area = now.rule.topology.clip(Rect(-6, -6, 12, 12))
    seen = prospects(now.pattern.rasterise, area, now.rule, now.generation)
    for marks, wanted in ((seen.born, alive(then) - alive(now)), (seen.dying, alive(now) - alive(then))):
        assert {(area.x + x, area.y + y) for y, x in zip(*marks.nonzero(), strict=True)} == wanted, now.rule
    for cell in ((area.x, area.y), (0, 0), (1, -2)):
        fate, place = (
            fate_of(now.pattern.rasterise, cell, now.rule, now.generation),
            (cell[1] - area.y, cell[0] - area.x),
        )
        assert fate.after ^ now.rule.background(then.generation) == then.pattern.to_array(area)[place], now.rule
        assert fate.counted == seen.counts[place], now.rule


@pytest.mark.parametrize("suffix", NEIGHBOURHOODS)
@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_in_each_neighbourhood_on_each_grid(family, suffix):
    chance, most = random.Random(family + suffix), NEIGHBOURHOODS[suffix]
    assert_all_agree(chance, family.format(b=random_counts(chance, most), s=random_counts(chance, most), n=suffix))


@pytest.mark.parametrize("name", NAMED)
def test_the_other_families_on_each_grid(name):
    assert_all_agree(random.Random(name), name)


def test_a_wall_does_not_kill_across_a_corner_where_that_is_no_neighbour():
    assert identify(scene("3.F$.2A$.2A!", rule="B3/S23VHistory")).kind == "still life"


def test_a_hexagonal_object_has_one_apgcode_however_it_is_turned():
    codes = {identify(scene(body, rule="B2/S34H")).apgcode for body in ("2o!", "o$bo!", "o$o!")}
    assert len(codes) == 1 and None not in codes


def test_trails_are_not_counted_in_what_has_settled():
    outcome = settle(scene("3A$A!", rule="LifeHistory"))
    assert outcome.population == 6 < outcome.state.pattern.population


def test_a_wide_rule_has_periods_and_a_census():
    glider = scene("bo$2bo$3o!", rule="R2,C0,S2-3,B3,N@0399C0")
    found = identify(glider)
    assert (found.kind, found.period, found.displacement) == ("spaceship", 4, (1, 1))
    assert census(glider).counts() == {found.apgcode: 1} == {"xq4_153": 1}


def test_a_users_own_resources_do_not_hide_ours(tmp_path):
    (tmp_path / "resources.py").touch()
    script = (
        f"import sys; sys.path.append({str(PROJECT)!r}); import glidery as g; print(g.identify(g.loads('3o!')).name)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path).split() == [b"blinker"]
