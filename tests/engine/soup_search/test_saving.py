import json
from dataclasses import replace

import pytest

import glidery
from engine.errors import PatternError
from engine.soup_search.names import soup_link
from engine.soup_search.progress import SearchProgress
from engine.soup_search.saving import FILE_NAME, SearchFolder
from engine.soup_search.specimens import soup_state
from tests.engine.soup_search.helpers import SAMPLES, folder_with, haul_of, recipe_of

SAMPLE = SAMPLES / "search-v1.json"


def loaded(folder, text):
    (folder / FILE_NAME).write_text(text)
    return SearchFolder(folder).load()


def test_a_search_with_gaps_comes_back_as_it_was(tmp_path):
    recipe = recipe_of("B368/S245", "D2_+1", "x")
    progress = SearchProgress(recipe, 500, haul_of(recipe, range(100)) + haul_of(recipe, range(150, 200)), 1.5)
    SearchFolder(tmp_path / "new").save(progress)
    again = SearchFolder(tmp_path / "new").load()
    assert again == progress
    assert list(again.haul.gaps(again.end)) == [range(100, 150), range(200, 500)]


def test_version_1_still_opens_and_is_what_the_search_gives_today(tmp_path):
    progress = loaded(tmp_path, SAMPLE.read_text())
    assert (progress.recipe, progress.wanted) == (recipe_of("B368/S245", "C1", "x1"), 40)
    assert progress.haul == haul_of(progress.recipe, range(40))


@pytest.mark.parametrize(
    ("sample", "symmetry"), [("v1-hexagonal", "C1_mirrored"), ("v1-hexagonal-symmetric", "D2_x"), ("v2", "C1")]
)
def test_a_hexagonal_search_keeps_the_soups_that_it_ran_also_when_saved_again(tmp_path, sample, symmetry):
    progress = folder_with(sample, tmp_path).load()
    assert progress.recipe == recipe_of("B2o/S2m34H", symmetry, "old_")
    assert progress.haul == haul_of(progress.recipe, range(progress.wanted))
    SearchFolder(tmp_path / "again").save(progress)
    assert SearchFolder(tmp_path / "again").load() == progress


def test_a_soup_of_version_1_opens_as_it_did_and_has_the_object_that_it_is_listed_for(tmp_path):
    progress = folder_with("v1-hexagonal", tmp_path).load()
    recipe, soup = progress.recipe, progress.haul.samples["xq4_3oe"][0]
    opened = glidery.Universe(soup_state(recipe, recipe.parsed_rule(), soup))
    assert "\n2ob2o2b2o2bob2o$4b2ob2obobobo$" in opened.dumps()
    assert "xq4_3oe" in glidery.census(opened.advance(2000))
    assert soup_link(recipe, soup) == "/hashsoup/C1_mirrored/old_3/b2os2m34h"
    assert sorted(glidery.loads(soup_link(recipe, soup)).cells()) == sorted(opened.cells())


def test_only_one_search_writes_a_folder_and_any_may_read_it(tmp_path):
    first, second = folder_with("v2", tmp_path), SearchFolder(tmp_path)
    with first.claimed():
        progress = second.load()
        with pytest.raises(PatternError, match="another search is running"):
            second.save(replace(progress, wanted=70))
    assert first.load() == progress
    second.save(replace(progress, wanted=70))
    assert first.load().wanted == 70


@pytest.mark.parametrize("was_read", [True, False])
def test_a_file_that_something_else_wrote_is_kept_and_so_is_the_search(tmp_path, was_read):
    ours = folder_with("v2", tmp_path)
    progress = (ours if was_read else SearchFolder(tmp_path)).load()
    theirs = folder_with("v1", tmp_path).path.read_bytes()
    with pytest.raises(PatternError, match="something else has changed") as refusal:
        ours.save(replace(progress, wanted=70))
    ours.save(replace(progress, wanted=80))
    [set_aside] = tmp_path.glob("set-aside-*")
    assert str(refusal.value).endswith(str(set_aside))
    assert ((tmp_path / FILE_NAME).read_bytes(), SearchFolder(set_aside).load().wanted) == (theirs, 80)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 3}, "newer Glidery"),
        ({"format": "other"}, "not a saved search"),
        ({"ranges": [[0, 10], [5, 20]]}, "damaged"),
        ({"census": {"xs4_33": "many"}}, "damaged"),
        ({"samples": {}}, "damaged"),
        ({"longest_lived": [[1]]}, "damaged"),
        ({"cut_off": {"bored": 1}}, "damaged"),
        ({"seconds": None}, "damaged"),
        ({"seed": 5}, "damaged"),
        ({"rule": "WireWorld"}, "more than two states"),
    ],
)
def test_a_file_that_cannot_be_resumed_says_why(tmp_path, change, words):
    with pytest.raises(PatternError, match=words):
        loaded(tmp_path, json.dumps(json.loads(SAMPLE.read_text()) | change))


@pytest.mark.parametrize("text", ["", "[]", SAMPLE.read_text()[:100], "[" * 100_000], ids=range(4))
def test_so_does_one_that_is_no_search_at_all(tmp_path, text):
    with pytest.raises(PatternError, match="damaged"):
        loaded(tmp_path, text)
