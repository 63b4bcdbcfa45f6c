"""Whatever a format loses of the position and the generation, a script's places stay on their cells."""

from dataclasses import replace
from fractions import Fraction

import pytest

from engine.errors import CancelledError
from engine.formats import clipboard_text, write_text
from engine.formats.catalogue import WRITABLE_FORMATS
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.shows import show
from engine.shows.show import show_in
from engine.state import State
from engine.system.work import Work
from tests.engine.formats.helpers import GLIDER, cells, read, save, spell

SCRIPT = (
    '[[ X -98 Y 51.5 LABEL -99 50 8 "still" LABELTRACK 1/4 -1/2',
    'LABEL -101 56 8 "moving" ARROW -100 50 -90 60 4 POLYLINE -100 50 -97 50 -97 53 4 PASTET 20 PASTE o! -95 55 ]]',
)
STATE = State(Pattern.from_cells(GLIDER).translated(-100, 50), LIFE, 8, SCRIPT)
PLACES = [(2, 1.5), (1, 0), (1, 2), (0, 0), (10, 10), (0, 0), (3, 0), (3, 3), (5, 5)]


def places_on_the_cells(state):
    """The camera's place, then the annotations' points, then the pastes' places."""
    parsed, box = show_in(state.comments), state.pattern.bounds
    places = [(parsed.opening.x, parsed.opening.y)] if parsed.opening.x is not None else []
    places += [point for each in parsed.annotations for point in each.points_at(state.generation)]
    return [(x - box.x, y - box.y) for x, y, *_ in [*places, *(paste.placing for paste in parsed.edits.pastes)]]


def script_in(text):
    return " ".join(line[3:] for line in text.splitlines() if line.startswith("#C ") and "started at" not in line)


def resaved(script, generation):
    return script_in(spell(State(Pattern.from_cells(GLIDER), LIFE, generation, (f"[[ {script} ]]",)), "rle"))


@pytest.mark.parametrize("suffix", [each.suffixes[0] for each in WRITABLE_FORMATS])
def test_in_a_file(tmp_path, suffix):
    save(STATE, path := tmp_path / f"a{suffix}")
    state = read(path).state
    assert places_on_the_cells(state) == PLACES
    assert show_in(state.comments).edits.next_paste(state.generation) == state.generation + 12


def test_in_plaintext_that_is_centred_on_a_bounded_grid(tmp_path):
    save(STATE, path := tmp_path / "a.cells")
    state = read(path, rule=parse_rule("B3/S23:T30,30")).state
    assert state.pattern.bounds.x < 0 and places_on_the_cells(state) == PLACES


@pytest.mark.parametrize("box", [None, Rect(-111, 45, 30, 30)])
@pytest.mark.parametrize("rule", ["Life", "B3/S23:T300,200", "BBM", "BBM:T300,200", "B45/S34L"])
@pytest.mark.parametrize("generation", [8, 9])
def test_on_the_clipboard(box, rule, generation):
    state = replace(STATE, rule=parse_rule(rule), generation=generation)
    assert places_on_the_cells(read(clipboard_text(state, Work.alone(), box)).state) == places_on_the_cells(state)


@pytest.mark.parametrize(
    ("head", "body", "places"),
    [
        ("x = 5, y = 3", "5o$o$o!", [(2, 1), (0, 0), (0, 0), (0, 0)]),
        ("x = 30, y = 30", "5o$o8b$o3$!", [(4, 3), (0, 0), (0, 0), (0, 0)]),
        ("#CXRLE Pos=4,-15\nx = 5, y = 3", "5o$o$o!", [(-2, 16), (-4, 15), (-4, 15), (-4, 15)]),
        ("#C [[ XOFFSET 4 ]]\nx = 5, y = 3", "5o$o$o!", [(-2, 1), (-4, 0), (-4, 0), (-4, 0)]),
        ("x = 5, y = 3, rule = BBM", "5o$o$o!", [(2, 0), (1, 0), (1, 0), (1, 0)]),
        ("x = 7, y = 3, rule = B45/S34L", "7o$o$o!", [(2, 0), (-1, -1), (-1, -1), (-1, -1)]),
        ("x = 5, y = 3, rule = B3/S23:T20,20", "5o$o$o!", [(2, 1), (2, 1), (2, 1), (0, 0)]),
        ("#C [[ YOFFSET 3 ]]\nx = 5, y = 3, rule = B3/S23:P20,20", "5o$o$o!", [(2, -2), (2, -2), (2, -2), (0, -3)]),
    ],
)
def test_places_count_as_in_lifeviewer(head, body, places):
    state = read(f"#C [[ X 0 Y 0 ARROW 0 0 0 0 1 PASTET 5 PASTE o! ]]\n{head}\n{body}").state
    assert places_on_the_cells(state) == places == places_on_the_cells(read(spell(state, "rle")).state)


@pytest.mark.parametrize("head", ["", "#CXRLE Pos=-4,0 Gen=40\n"])
def test_a_file_that_is_saved_unchanged_keeps_its_words(head):
    script = (
        "[[ X 1/2 Y -0.50 ZOOM -2 XOFFSET 3 STARS bad RLE g bo$2bo$3o! PASTE g 4 0 RECIPE r 5 6 PASTET 2 r PASTE g 1 1"
        ' LABELT 0 9 1 LABEL 1.25 2 4 "a" T 10 X 3 STOP 30 ]]'
    )
    assert script_in(spell(read(f"{head}#C {script}\nx = 9, y = 3\n12o2$o!").state, "rle")) == script


@pytest.mark.parametrize(
    ("rule", "for_lifeviewer"),
    [
        ("B3/S23", "XOFFSET 100 YOFFSET -50 ]] [[ LABELTRACK 1 0 LABEL 1 2 8"),
        ("B3/S23:T300,200", "LABELTRACK 1 0 LABEL -99 52 8"),
    ],
)
def test_earlier_versions_counted_labels_from_the_first_cell(rule, for_lifeviewer):
    text = f'#CXRLE Pos=-100,50 Gen=8\n#C [[ LABELTRACK 1 0 LABEL 1 2 8 "a" ]]\nx = 3, y = 3, rule = {rule}\nbo$2bo$3o!'
    state = read(text).state
    assert places_on_the_cells(state) == [(1, 2)] == places_on_the_cells(read(spell(state, "rle")).state)
    assert script_in(spell(state, "rle")) == f'[[ {for_lifeviewer} "a" ]]'


def test_earlier_macrocell_files_tracked_from_generation_0():
    state = read('[M2]\n#G 8\n#C [[ LABELTRACK 1 0 LABEL 1 2 8 "a" ]]\n*$\n').state
    assert show_in(state.comments).labels[0].points_at(8) == ((9, 2),)


@pytest.mark.parametrize(
    ("script", "saved"),
    [
        ("STOP 25 LOOP 10 STARTFROM 4 POI POIT 12", "STOP 15 LOOP OFF POI POIT 2"),
        ('GPS 5 "a" T 4 ZOOM 2 "b" T 10 Z 3 PAUSE 2 "c" T 30 Z 9', 'Z 3 GPS 5 ]] [[ PAUSE 2 "c" T 20 Z 9'),
        ('LABELT 2 9 0 LABEL 0 0 1 "a" LABELT 5 15 1 LABEL 0 0 1 "b"', 'LABELT 0 5 1 LABEL 0 0 1 "b"'),
        (
            "TRACK 1/2 0 ARROWT 20 30 0 ARROWTRACK 0 1 ARROW 0 0 1 1 1",
            "TRACK 1/2 0 ARROWT 10 20 0 ARROWTRACK 0 1 ARROW 5 0 6 1 1",
        ),
        ("RECIPE r 3 4 5 PASTET 1 r r PASTE o! 1 1", "RECIPE r 3 4 5 PASTET 3 r PASTE o! 1 1"),
        ("PASTEDELTA 2 0 PASTET EVERY 4 1 50 PASTE o!", "PASTEDELTA 2 0 PASTET EVERY 4 3 40 PASTE o! 6 0"),
        ("PASTE o! 0 0 RCW XT 5 10 5 1 5 2 YT 1 0", "PASTET 1 PASTE o! 10 0 RCW XT 5 2 YT 1 0"),
    ],
)
def test_times_count_from_the_saved_generation(script, saved):
    assert resaved(script, 10) == f"[[ {saved} ]]"


def test_what_lifeviewer_would_reject_is_mended():
    script = r'ZOOM 100 LABEL 0 0 -128 "say \"hi\"" ARROW 0 0 1 1 0.01'
    assert resaved(script, 0) == (
        '[[ ZOOM 64 LABELSIZE 72 LABEL 0 0 -32 "say \u201chi\u201d" LABELSIZE 18 ARROW 0 0 1 1 -32 ]]'
    )


def test_a_long_line_is_broken_where_lifeviewer_can_read_it():
    script = f"PASTET 1 PASTE {'obo$' * 3000}o! 0 0 " + "ARROW 0 0 1 1 1 " * 500
    text = spell(State(STATE.pattern, LIFE, 0, (f"[[ {script} ]]",)), "rle")
    assert "#C&" not in text and show_in(read(text).state.comments) == show_in((f"[[ {script} ]]",))


def test_first_pastes_that_would_change_the_saved_cells_are_left_out():
    loaded = read("#C [[ RANDOMIZE RANDWIDTH 9 PASTEMODE XOR PASTE 5o! ]]\nx = 0, y = 0\n!")
    for name in ("rle", "macrocell", "plaintext"):
        again = read(spell(loaded.state, name))
        assert len(cells(again)) == len(cells(loaded)) > 100 and not again.warnings
    assert "RANDOMIZE" not in script_in(text := spell(loaded.state, "rle")) and "PASTE " not in script_in(text)


def test_words_beyond_those_that_are_run_are_moved_too_and_a_warning_says_so(monkeypatch):
    state = replace(STATE, comments=(*SCRIPT, "a line that no other test has cached"))
    with monkeypatch.context() as patch:
        patch.setattr(show, "MOST_WORDS", 5)
        loaded = read(spell(state, "plaintext"))
    show._cached_show.cache_clear()
    assert "too long" in loaded.warnings[0]
    assert places_on_the_cells(replace(loaded.state, comments=(*loaded.state.comments, "")))[1:] == PLACES[1:]


def test_converting_can_be_stopped():
    work = Work.alone()
    work.interrupt.request()
    with pytest.raises(CancelledError):
        write_text(STATE, "rle", work)


def test_far_places_stay_exact():
    state = State(STATE.pattern.translated(2**80, 0), LIFE, 0, (f'[[ LABEL {2**80 - 99}.5 50 8 "a" ]]',))
    assert places_on_the_cells(read(spell(state, "plaintext")).state) == [(Fraction(3, 2), 0)]
