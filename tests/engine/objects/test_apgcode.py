"""apgcodes of more than two states, and on hexagons, beside those of python-lifelib 2.5.6."""

import json
from pathlib import Path

import pytest

import glidery

# Each code with its rule, and the cells of one phase as lifelib wrote them.
LIFELIB = json.loads((Path(__file__).with_name("samples") / "lifelib-apgcodes.json").read_text())


@pytest.mark.parametrize("name", LIFELIB)
def test_an_object_has_lifelibs_code_and_the_code_opens_as_that_object(name):
    code, rule = name.split("/")
    assert glidery.identify(glidery.loads(f"x = 0, y = 0, rule = {rule}\n{LIFELIB[name]}")).apgcode == code
    assert glidery.identify(glidery.loads(name)).apgcode == code


def test_the_census_counts_a_generations_ship_under_that_code():
    assert glidery.census(glidery.loads("x = 2, y = 3, rule = 345/2/4\n2A$2B$2C!")) == {"xq1_11_66_22": 1}


def test_a_ship_with_the_most_states_that_a_rule_can_have_comes_back_from_its_code():
    trail = [(x, state - 1, state) for x in range(2) for state in range(1, 256)]
    code = glidery.identify(glidery.from_cells(trail, "345/2/256")).apgcode
    again = glidery.loads(f"{code}/g256b2s345")
    assert code.count("_") == 10
    assert sorted(state for *_, state in again.cells()) == sorted(state for *_, state in trail)
    assert glidery.identify(again).apgcode == code
