from fractions import Fraction

import pytest

from engine.shows.annotations import Arrow, Period, Polygon, filled
from engine.shows.pastes import XOR, Placing, Snippet
from engine.shows.show import Show, show_in
from engine.shows.start import with_start


def show(script):
    return show_in((f"[[ {script} ]]",))


def test_all_brackets_form_one_script_and_a_string_may_hold_anything():
    parsed = show_in(('ZOOM 3 [[ZOOM 4]] [[ X {1/2} "a ]]  b', 'c\\nd" ]] Y 2 [[ THEME book'))
    assert (parsed.opening.x, parsed.opening.y, parsed.opening.zoom) == (0.5, None, None)
    assert (parsed.opening.caption, parsed.opening.theme, parsed.bad) == ("a ]] b c\nd", "Book", ())


def test_a_style_applies_to_the_annotations_of_its_kind_after_it():
    plain, styled, arrow, outline = show(
        'LABEL 3 4 8 "a" LABELSIZE 30 FIXED COLOR LABEL 255 0 16 LABELALPHA .5 LABELTRACK 1/4 -0.25 LABELT 10 30 1'
        ' LABELALIGN LEFT LABEL 10 20 -2 FIXED "b" ARROWSIZE 3 0.5 COLOR ARROW Lime ARROW 0 0 5 6 4'
        " POLYSHADOW OFF POLYZOOMRANGE -4 8 POLYFILL 0 0 4 0 4 4 16"
    ).annotations
    assert (plain.points_at(18), plain.zoom, plain.style.size, plain.style.colour) == (((3, 4),), 8, 18, None)
    assert (styled.zoom, styled.style.size, styled.style.colour, styled.is_fixed) == (0.5, 30, 0xFF0010, True)
    assert (styled.points_at(18), styled.style.period) == (((12, 18),), Period(10, 30, 1))
    assert [styled.opacity_at(time) for time in (9, 10, 11, 30, 31)] == [0, 0.25, 0.5, 0.25, 0]
    assert (type(arrow), arrow.style.head, arrow.style.colour, arrow.style.period) == (Arrow, 0.5, 0x00FF00, None)
    assert (type(outline), len(outline.points), outline.zoom, outline.is_filled) == (Polygon, 3, 16, True)
    assert (outline.style.has_shadow, outline.style.zoom_range) == (False, (0.25, 8))


def test_waypoints_carry_over_all_but_the_caption_and_autofit():
    parsed = show('X 1 GPS 5 AUTOFIT "hello" T 0 Y 2 T 50 STEP 4 GPS 9 LINEAR ALL BEZIER X PAUSE 1.5 GPS 7 ZOOM -4')
    opening, first, pause = parsed.opening, *parsed.waypoints
    assert (opening.x, opening.y, opening.rate, opening.step, opening.autofit) == (1, 2, 5, 1, True)
    assert (first.generation, first.x, first.rate, first.step, first.caption, first.autofit) == (
        50,
        1,
        60,
        4,
        "",
        False,
    )
    assert (pause.generation, pause.pause, pause.rate, pause.step, pause.zoom) == (50, 1.5, 7, 1, 0.25)
    assert pause.linear == {"y", "zoom"}


def test_points_of_interest_and_settings():
    parsed = show('AUTOSTART STOP 9 STOP OFF LOOP 70 POI X 3 "a" POI INITIAL POIT 8 POIPLAY POITRANS 0 GRID')
    one, other = parsed.points_of_interest
    assert (parsed.autostart, parsed.stop, parsed.loop, parsed.opening.x, parsed.look.grid) == (1, None, 70, None, 1)
    assert (one.x, one.caption, one.is_initial) == (3, "a", False)
    assert (other.x, other.is_initial, other.generation, other.action, other.flight_frames) == (None, 1, 8, "PLAY", 0)


def test_tracking_carries_annotations_and_gives_way_to_waypoints():
    parsed = show('GRID TRACKLOOP 4 1/4 0 LABEL 0 0 1 "a" LABEL 0 0 1 FIXED "b"')
    assert (parsed.loop, [label.points_at(8) for label in parsed.labels]) == (40, [((2, 0),), ((0, 0),)])
    assert (show("TRACK 1 1 T 5").tracking, show("TRACK 1 1 T 5").bad) == (None, ("TRACK 1 1",))


def test_times_count_from_the_start():
    parsed = show_in(with_start(("[[ STOP 5 T 7 PASTET 3 PASTE o! ]]",), 100))
    assert (parsed.stop, parsed.waypoints[0].generation, parsed.edits.next_paste(0)) == (105, 107, 103)


def test_pastes():
    first, second = show("RLE a 2o$ 2o 1 2 RCW PASTEMODE 0110 PASTET 3 PASTE a[4] 5 6 FLIP YT 7 8").edits.pastes
    assert (first.snippet, first.mode) == (Snippet("2o$2o", Placing(1, 2, "RCW"), 4), XOR)
    assert (second.placing, second.times.first) == (Placing(5, 13, "FLIP"), 11)


def test_recipes_are_not_listed():
    times = show(f"RECIPE r {'1 2 ' * 5000} PASTET 10 {'r ' * 10_000} 0 PASTE o!").edits.pastes[0].times
    last = 10 + 15_000 * 10_000
    assert [times.after(time) for time in (0, 10, 11, last - 1, last)] == [10, 11, 13, last, None]
    assert [times.count_at(time) for time in (9, 10, 12, 15_010, last)] == [0, 1, 0, 1, 2]


def test_what_is_not_run_is_named_and_its_arguments_are_skipped():
    parsed = show('DEPTH 4 TITLE "no caption" STARS OFF NOSTEPBACK zoom 3 X 1 ANGLE 999 Y 2')
    assert parsed.not_run == ("DEPTH", "TITLE", "STARS", "NOSTEPBACK")
    assert (parsed.opening.caption, parsed.opening.x, parsed.opening.y, parsed.bad) == ("", 1, 2, ("ANGLE 999",))


@pytest.mark.parametrize(
    "script",
    ["LABEL", 'LABEL 1 2 "x"', 'LABEL 1 2 0 "x"', "STEP -1", 'LABEL 1/0 2 3 "x"', "X 1e999", "PASTE nothing", "T -4"],
)
def test_what_is_malformed_is_reported_and_skipped(script):
    parsed = show(script)
    assert (parsed.annotations, parsed.opening, parsed.edits, parsed.bad) == (
        (),
        Show().opening,
        Show().edits,
        (script,),
    )


def test_quotes_that_earlier_versions_escaped():
    (label,) = show(r'LABEL 1/2 0 -128 "say \"hi\" a\\b"').labels
    assert (label.text, label.zoom) == ('say "hi" a\\b', Fraction(1, 128))


def test_fields():
    assert filled("#N ##G #G #1", {"N": "#G", "G": "7"}) == "#G #G 7 #1"
