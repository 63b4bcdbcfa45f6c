import gzip
import zipfile

import pytest

from engine.analysis import examining
from engine.analysis.examining import examine
from engine.errors import UnsupportedRuleError
from engine.library.catalogue import built_in
from engine.library.contents import Contents, Holding
from engine.system.work import Work

GLIDER = Holding("spaceship", 4, (1, 1), ("xq4_153",), ("glider",))


@pytest.fixture
def examined(tmp_path):
    def examined(content, in_full=True):
        (tmp_path / "file").write_bytes(content.encode() if isinstance(content, str) else content)
        return examine(tmp_path / "file", in_full, Work.alone())

    return examined


def test_a_glance_is_final_only_for_what_soon_repeats(examined):
    assert examined("#C Mine\nbo$2bo$3o!", in_full=False) == Contents("Mine", "B3/S23", GLIDER, (GLIDER,))
    gun = built_in().named("Gosper glider gun").text
    glanced, full = examined(gun, in_full=False), examined(gun)
    assert not glanced.is_final and glanced.comments == full.comments
    assert full.is_final and (full.whole.kind, full.whole.period) == ("gun", 30)


def test_a_collection_has_its_objects_by_period_and_speed(examined):
    contents = examined("2o8b3o8bo$2o18bobo$21bo9$bo$2bo$3o!")
    assert {(part.period, part.sorts) for part in contents.parts} >= {(2, 1), (4, 1)}
    assert "xs4_33" in next(part for part in contents.parts if part.period == 1).apgcodes


def test_each_pattern_of_a_zip_is_a_part(tmp_path):
    with zipfile.ZipFile(tmp_path / "two.zip", "w") as archive:
        archive.writestr("a.rle", "#C first\nbo$2bo$3o!")
        archive.writestr("b.rle", "#C second\n3o!")
    contents = examine(tmp_path / "two.zip", True, Work.alone())
    assert (contents.comments, {part.period for part in contents.parts}) == ("first\nsecond", {2, 4})
    assert contents.sorts == 2


def test_a_damaged_or_a_huge_file_gives_its_comments(examined, monkeypatch):
    assert examined("#C Torn\nx = 3, y = 3\nbo$2b{o") == Contents("Torn")
    assert examined(gzip.compress(b"#C Cut\nbo$2bo$3o!")[:12]) == examined(bytes(range(256))) == Contents()
    monkeypatch.setattr(examining, "LARGEST_READ_FILE", 10)
    assert examined(gzip.compress(b"#C Huge\nbo$2bo$3o!")) == Contents("Huge")


def test_what_never_settles_is_given_up(examined, monkeypatch):
    for limit in ("IDENTIFYING_SECONDS", "COUNTING_SECONDS"):
        monkeypatch.setattr(examining, limit, 0.05)
    contents = examined("#C Chaos\nx = 3, y = 3, rule = B3/S234\nb2o$2o$bo!")
    assert (contents.comments, contents.whole, contents.is_final) == ("Chaos", None, True)


def test_a_missing_rule_is_no_final_answer(examined):
    with pytest.raises(UnsupportedRuleError):
        examined("x = 1, y = 1, rule = Nonsense\no!")


def test_trails_do_not_make_a_collection_too_large_to_count(examined, monkeypatch):
    monkeypatch.setattr(examining, "MOST_COUNTED_CELLS", 10)
    contents = examined("x = 0, y = 0, rule = LifeHistory\n2A8.3A$2A5$100B!")
    assert {part.apgcodes for part in contents.parts} == {("xs4_33",), ("xp2_7",)}


def test_ships_that_will_collide_are_still_a_collection(examined):
    contents = examined("bo$2bo$3o18$20b2o$20b2o60b3o!")
    assert contents.whole.kind == "settles" and contents.is_collection
