import subprocess
import sys
from pathlib import Path

import pytest

from engine.errors import PatternError
from engine.library.catalogue import built_in, read_catalogue
from engine.library.query import Query
from engine.objects.speed import heading_text, speed_text

SAMPLE = (Path(__file__).parent / "samples" / "library-v1.json").read_text()
SUBJECTS = [built_in().subject_of(entry) for entry in built_in().entries]


def search(query):
    return [built_in().entries[index] for index, _ in Query.of(query).search(SUBJECTS)]


def names(query):
    return [entry.name for entry in search(query)]


def test_version_1_stays_readable():
    catalogue = read_catalogue(SAMPLE)
    (ship,) = catalogue.start_here
    assert ship.summary == "c/2 orthogonal spaceship, period 4"
    assert ship.discovery == "Found by John Conway in 1970."
    assert catalogue.with_apgcode("xq4_6frc") is ship
    assert catalogue.named("diehard").summary == "7 cells, lasts 130 generations"


@pytest.mark.parametrize(
    ("text", "cause"),
    [(SAMPLE.replace('"version": 1', '"version": 2'), "version 2"), (SAMPLE[:200], "damaged"), ("[]", "damaged")],
)
def test_a_newer_or_damaged_library_is_refused(text, cause):
    with pytest.raises(PatternError, match=cause):
        read_catalogue(text)


def test_every_pattern_is_described_and_shelved():
    catalogue = built_in()
    assert len(catalogue.entries) >= 300
    assert len({entry.description for entry in catalogue.entries}) == len(catalogue.entries)
    assert {entry.category for entry in catalogue.entries} == set(catalogue.categories)
    assert "CC BY-SA 3.0" in catalogue.credit


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("glider", "glider"),
        ("r pentomino", "R-pentomino"),
        ("koks", "Kok's galaxy"),
        ("lightweight", "LWSS"),
        ("FISHHOOK", "eater1"),
        ("Achim's p16", "Achim's p16"),
        ("(2,1)c/6", "Sir Robin"),
        ("period 312", "60P312"),
        ("25P3H1V0.1", "25P3H1V0.1"),
        ("xq4_153", "glider"),
        ("chess knight", "Sir Robin"),
    ],
)
def test_the_best_match_comes_first(query, first):
    assert names(query)[0] == first


def test_every_name_finds_its_own_pattern_first():
    assert [entry.name for entry in built_in().entries if names(entry.name)[:1] != [entry.name]] == []


def test_search_by_period_kind_and_speed():
    assert names("p30 gun") == ["Gosper glider gun"]
    assert {"LWSS", "Schick engine"} <= set(names("c/2")) == set(names("2c/4"))
    assert {entry.speed for entry in search("c/2")} == {"c/2"}
    assert names("c/7 diagonal") == ["lobster"]
    assert names("p30 still life") == names("c/0") == []
    assert len(names("")) == len(built_in().entries)


def test_herschel_finds_the_conduits_after_the_herschel_itself():
    conduits = {entry.name for entry in built_in().entries if entry.description.startswith("A Herschel conduit")}
    assert names("herschel")[0] == "Herschel"
    assert {"Fx77", "R64", "L112"} <= conduits <= set(names("herschel")) & set(names("herschel conduit"))


def test_the_splitters_say_that_they_duplicate_gliders():
    assert set(names("duplicates gliders")) == {"splitter", "colour-changing splitter"}


def test_speeds_are_in_lowest_terms():
    assert speed_text(96, (-8, -8)) == "c/12"
    assert speed_text(5, (0, -2)) == "2c/5"
    assert speed_text(12, (2, -4)) == "(2,1)c/6"
    assert speed_text(1, (1, 0)) == "c"
    assert heading_text((1, -1)) == "north-east"


def test_reading_the_library_loads_neither_numba_nor_qt():
    code = "import sys, engine.library.catalogue as c; c.built_in(); print({'numba', 'PySide6'} & set(sys.modules))"
    root = Path(__file__).parents[3]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).strip() == "set()"
