"""Whatever a format loses of the position and the generation, the labels stay on their cells."""

import pytest

from engine.errors import CancelledError
from engine.formats import clipboard_text
from engine.formats.catalogue import WRITABLE_FORMATS
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.shows import viewer_script
from engine.shows.viewer_script import labels_in, labels_moved
from engine.state import State
from engine.system.work import Work
from tests.engine.formats.helpers import GLIDER, read, save

SCRIPT = ('[[ LABEL -99 50 8 "still" LABELTRACK 1/4 -1/2', 'LABEL -101 56 8 "moving" ]]')
STATE = State(Pattern.from_cells(GLIDER).translated(-100, 50), LIFE, 8, SCRIPT)


def places_on_the_cells(state):
    places = (label.place_at(state.generation) for label in labels_in(state.comments))
    return [(x - state.pattern.bounds.x, y - state.pattern.bounds.y) for x, y in places]


@pytest.mark.parametrize("suffix", [each.suffixes[0] for each in WRITABLE_FORMATS])
def test_in_a_file(tmp_path, suffix):
    save(STATE, path := tmp_path / f"a{suffix}")
    assert places_on_the_cells(read(path).state) == [(1, 0), (1, 2)]


def test_in_plaintext_that_is_centred_on_a_bounded_grid(tmp_path):
    save(STATE, path := tmp_path / "a.cells")
    state = read(path, rule=parse_rule("B3/S23:T30,30")).state
    assert state.pattern.bounds.x < 0 and places_on_the_cells(state) == [(1, 0), (1, 2)]


@pytest.mark.parametrize("box", [None, Rect(-110, 45, 30, 30)])
def test_on_the_clipboard(box):
    assert places_on_the_cells(read(clipboard_text(STATE, Work.alone(), box)).state) == [(1, 0), (1, 2)]


@pytest.mark.parametrize("suffix", [".rle", ".cells"])
def test_labels_beyond_those_that_are_shown_are_moved_too(tmp_path, monkeypatch, suffix):
    with monkeypatch.context() as patch:
        patch.setattr(viewer_script, "MOST_WORDS", 5)
        assert len(labels_in(SCRIPT)) == 1
        save(STATE, path := tmp_path / f"a{suffix}")
    assert places_on_the_cells(read(path).state) == [(1, 0), (1, 2)]


def test_moving_them_can_be_stopped():
    work = Work.alone()
    work.interrupt.request()
    with pytest.raises(CancelledError):
        labels_moved(SCRIPT, 1, 1, check=work.check)
