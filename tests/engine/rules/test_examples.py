"""The patterns on the library's shelf, and the examples in the manual, do what they say."""

import re

import pytest

import glidery
from engine.rules import PRESETS, parse_rule
from engine.system.folders import RESOURCES
from tests.conftest import PROJECT
from tests.engine.rules.random_files import rule_of

SHELF = RESOURCES / "rules"


def after(name, generations):
    return glidery.load(SHELF / f"{name}.rle").advance(generations, engine="reference")


@pytest.mark.parametrize("path", sorted(SHELF.glob("*/*.rle")), ids=lambda path: path.stem)
def test_a_pattern_has_a_name_and_a_description_and_needs_no_other_file(path):
    assert re.match(r"#N \S.*\n#C \S", path.read_text())
    pattern = glidery.load(path)
    assert pattern.population
    assert parse_rule(str(pattern.rule), pattern.rule.sources).transition.folder is None


@pytest.mark.parametrize(
    ("name", "period"),
    [
        ("Hexagonal/Six-hexagonal-oscillators", 120),
        ("Generations/Star-Wars-oscillators", 36),
        ("Partitioned/Five-clocks", 48),
        ("Triangular/Three-small-objects", 6),
    ],
)
def test_the_oscillators_come_back(name, period):
    assert sorted(after(name, period).cells()) == sorted(after(name, 0).cells())


def test_the_ships_fly_and_the_tripod_copies():
    ship, later = (after("Partitioned/Two-cell-ship", generation) for generation in (0, 180))
    assert set(later.cells()) == set(ship.moved(0, 2).cells())
    drawing, copies = (after("Hexagonal/Tripod-copies", generation) for generation in (0, 16))
    assert set(copies.cells()) == set((drawing.moved(0, 16) | drawing.moved(16, 0) | drawing.moved(-16, -16)).cells())


def test_the_builders_build_and_the_wall_kills():
    assert after("JvN/Line-builder", 62).population == after("JvN/Line-builder", 2).population + 10
    assert {state for _, _, state in after("Investigator/Killer-wall", 90).cells()} == {3}


def test_the_manuals_examples_and_names():
    assert rule_of((PROJECT / "docs" / "rule-files.md").read_text().split("```")[1]).look(2).name == "Spent"
    manual = (PROJECT / "docs" / "rules.md").read_text().replace(r"\|", "|")
    assert [preset.name for preset in PRESETS if f"| {preset.name} | `{preset.rule}` |" not in manual] == []
