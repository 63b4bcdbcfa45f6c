import random
from dataclasses import replace
from fractions import Fraction

import pytest

import glidery
from engine.annotations import writing
from engine.annotations.fields import Turnover, fields_of
from engine.annotations.layout import Layout, Moment
from engine.annotations.lens import Lens
from engine.appearance import DARK, LIGHT
from engine.appearance.inks import contrast
from engine.geometry import Rect
from engine.rules import Topology, parse_rule
from engine.shows.annotations import Period
from engine.shows.show import show_in
from tests.engine.formats.helpers import read

VIEW = Rect(-500, -500, 1000, 1000)


def shapes(script, zoom=8, generation=0, paper=DARK, area=VIEW, fields=None):
    """The shapes of a post's script, whose first line sets the scene."""
    layout, lens = Layout(("[[ THEME Mono ]]", f"[[ {script} ]]"), Topology()), Lens(Fraction(zoom), Fraction(zoom))
    return list(layout.shapes(lens, Moment(generation, fields or {}), area, paper))


def opacity(script, **sight):
    return sum(shape.pen.opacity for shape in shapes(script, **sight))


def test_sizes_scale_with_the_view_unless_they_are_fixed():
    script = 'LABELSIZE 20 LABEL 1 2 8 "a" LABELSIZE 20 FIXED LABEL 1 2 8 "b" ARROWSIZE 3 1/2 ARROW 0 0 10 0 8'
    arrow, scaled, fixed = shapes(script, zoom=16)
    assert (scaled.x, scaled.y, scaled.height, fixed.height, arrow.width) == (516, 532, 40, 20, pytest.approx(6))
    assert arrow.points[:2] == ((500, 500), (660, 500)) and {arrow.points[2], arrow.points[4]} == {
        (591, 460),
        (591, 540),
    }


def test_times_fade_at_both_ends():
    script = 'LABELALPHA 1/2 LABELT 10 30 4 LABEL 0 0 8 "a"'
    assert [opacity(script, generation=t) for t in (9, 10, 14, 26, 30, 31)] == pytest.approx([0, 0.1, 0.5, 0.5, 0.1, 0])


def test_zoom_ranges_fade_over_their_outer_quarters():
    assert [opacity('LABEL 0 0 8 "a"', zoom=zoom) for zoom in (2, 4, 16, 32)] == [0, 1, 1, 0]
    assert [opacity("POLYZOOMRANGE 1/4 64 POLYLINE 0 0 1 1 8", zoom=zoom) for zoom in (0.5, 1, 32)] == [0.5, 1, 0.5]


@pytest.mark.parametrize(("zoom", "is_shown"), [(2, False), (3, True), (64, True), (128, False)])
def test_a_label_of_the_released_label_tool_shows_at_the_same_zooms(zoom, is_shown):
    layout = Layout(("A gun.", '[[ LABEL 0 0 8 "a \\"b\\"" ]]', "[[ THEME Mono ]]"), Topology())
    found = layout.shapes(Lens(Fraction(zoom), Fraction(zoom)), Moment(0, {}), VIEW, DARK)
    assert [(text.text, text.pen.opacity) for text in found] == [('a "b"', 1)] * is_shown


def test_view_distance_track_angle_alignment_and_shadow():
    assert [text.text for text in shapes('LABELVIEWDIST 10 LABEL 9 0 8 "near" LABEL 11 0 8 "far"')] == ["near"]
    options = "LABELT 4 99 0 LABELTRACK 1/2 0 LABELANGLE 90 LABELALIGN LEFT LABELSHADOW OFF"
    [text] = shapes(f'{options} LABEL 0 0 8 "a"', generation=8)
    assert (text.x, text.angle, text.anchor, text.pen.shadow) == (516, 90, 0, None)
    [line] = shapes("POLYANGLE 90 POLYLINE 0 0 5 0 8")
    assert line.points == ((500, 500), (500, 540))


def test_a_vast_polygon_is_cut_down_to_what_painters_can_draw():
    far = 10**400
    [polygon] = shapes(f"POLYFILL -{far} -{far} {far} -{far} 0 {far} 8")
    assert polygon.is_filled and len(set(polygon.points)) >= 4
    assert max(abs(part) for point in polygon.points for part in point) < 2000


@pytest.mark.parametrize("paper", [DARK, LIGHT])
@pytest.mark.parametrize("colour", ["White", "Black", "Yellow", "Navy"])
def test_any_colour_can_be_read_on_any_paper(paper, colour):
    [text] = shapes(f'COLOR LABEL {colour} LABEL 0 0 8 "a"', paper=paper)
    assert contrast(text.pen.ink, text.pen.shadow) >= 0.3


def test_fields_are_filled():
    comments = ("Name: Gun", "Author: Ann", "The script was started at generation 5.", "[[ ]]")
    fields = fields_of(comments, parse_rule("B3/S23"), 1005, 36, Turnover(3, 4))
    [text] = shapes('LABEL 0 0 8 "#N #O #R #G #I #P #F #E ## #Z"', fields=fields)
    assert text.text == "Gun Ann B3/S23 1,000 1,005 36 3 4 # #Z"


@pytest.mark.parametrize("colour", [None, 0, 0x3287FA])
def test_an_added_annotation_has_its_own_style_and_changes_no_other(colour):
    post = ("[[ COLOR ARROW Red ARROWSIZE 5 ARROWT 1 2 0 ARROWTRACK 1 0 ARROW 0 0 1 1 4 ]]", "[[ ARROW 2 2 3 3 4 ]]")
    [usual] = show_in(("[[ ARROW 5 5 6 7 -4 ]]",)).annotations
    arrow = replace(usual, style=replace(usual.style, colour=colour, period=Period(3, 9, 0)))
    comments, number = writing.with_added(post, arrow)
    found = list(show_in(comments).annotations)
    added = found.pop(number)
    assert added == arrow and tuple(found) == show_in(post).annotations
    assert writing.without(comments, added) == post


@pytest.mark.parametrize(("lean", "row_height"), [(0, 1), (1, Fraction(7, 8)), (0, Fraction(7, 4))])
def test_sifting_roughly_loses_nothing_that_is_in_sight(lean, row_height):
    choose, words = random.Random(26), []
    for _ in range(200):
        kind, (x, y, dx, dy) = choose.choice(["LABEL", "ARROW"]), (choose.randint(-60, 60) for _ in range(4))
        words += f"{kind}ANGLE {choose.choice([0, 50, 90])} {kind}TRACK {choose.randint(-1, 1)} 0", f"{kind} {x} {y}"
        words.append(f'40 "{choose.choice("x#") * 30}"' if kind == "LABEL" else f"{x + dx // 4} {y + dy // 4} 40")
    layout = Layout((f"[[ LABELSIZE 90 ARROWSIZE 2 1 {' '.join(words)} ]]",), Topology())
    for sheet in layout.sheets(Lens(Fraction(80), Fraction(80) * row_height, lean), Moment(9, {})):
        for _ in range(20):
            area = Rect(choose.randint(-4000, 4000), choose.randint(-4000, 4000), 300, 200)
            in_sight = [
                spot
                for spot in sheet.spots
                if area.x - spot.across < spot.x < area.right + spot.across
                and area.y - spot.down < spot.y < area.bottom + spot.down
            ]
            assert sheet.near(area) == in_sight


@pytest.mark.parametrize("suffix", [".rle", ".mc", ".cells"])
def test_the_label_tools_lines_are_known_again_in_a_saved_file(tmp_path, suffix):
    lines = '[[ LABEL 1 -2 8 "released" ]]', "[[ COLOR ARROW 1 2 3 ARROWT 0 99 0 ARROW 0 0 5 5 -4 ARROWT ALL ]]"
    text = "#CXRLE Pos=70,-9 Gen=12\n" + "".join(f"#C {line}\n" for line in lines) + "x = 3, y = 1\n3o!"
    (tmp_path / "old.rle").write_text(text)
    glidery.load(tmp_path / "old.rle").advance(7).save(tmp_path / f"new{suffix}")
    for name in ("old.rle", f"new{suffix}"):
        assert list(writing.are_ours(read((tmp_path / name).read_text()).state.comments)) == [True, True]
