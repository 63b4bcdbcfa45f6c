import shutil
from pathlib import Path

import pytest

from engine.library.contents import Contents, Holding
from engine.library.index import Index

SAMPLE = Path(__file__).parent / "samples" / "index-v1.jsonl"
FILE, OTHER, STAMP = Path("gun.rle"), Path("other.rle"), (120, 1_700_000_000_000_000_000, -5)
BLOCK = Holding("still life", 1, (0, 0), ("xs4_33",), ("block",))
GUN = Contents("Name: A gun", "B3/S23", Holding("gun", 2**70, (0, 0)), (BLOCK,))


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(SAMPLE, tmp_path / "index.jsonl"))


def test_version_1_is_read_and_knows_when_a_file_has_changed(path):
    index = Index(path)
    assert index.get(FILE, STAMP) == GUN
    assert index.get(FILE, (121, *STAMP[1:])) is None


def test_the_latest_record_lasts_and_a_removed_file_is_forgotten(path):
    index = Index(path)
    index.put(OTHER, STAMP, GUN)
    index.put(OTHER, STAMP, Contents("newer"))
    assert Index(path).get(OTHER, STAMP) == Contents("newer")
    index.keep_only([OTHER])
    assert Index(path).get(FILE, STAMP) is None
    assert len(path.read_bytes().splitlines()) == 2


def test_a_line_that_was_cut_short_spoils_no_other(path):
    path.write_bytes(SAMPLE.read_bytes() + b'{"path":"\xff')
    Index(path).put(OTHER, STAMP, GUN)
    assert [Index(path).get(file, STAMP) for file in (FILE, OTHER)] == [GUN, GUN]


def test_another_version_is_built_afresh(path):
    path.write_bytes(SAMPLE.read_bytes().replace(b'"version":1', b'"version":2'))
    index = Index(path)
    assert index.get(FILE, STAMP) is None
    index.put(OTHER, STAMP, GUN)
    assert Index(path).get(OTHER, STAMP) == GUN


def test_an_index_that_cannot_be_written_still_answers(path):
    index = Index(path / "under a file")
    index.put(FILE, STAMP, GUN)
    assert index.get(FILE, STAMP) == GUN
