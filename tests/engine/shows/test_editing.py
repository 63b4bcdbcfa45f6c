from fractions import Fraction

import pytest

from engine.annotations.writing import with_added
from engine.shows import editing
from engine.shows.annotations import LINE_STYLE, TEXT_STYLE, Arrow, Label, Polygon
from engine.shows.show import show_in

SCRIPT = ("A gun.", '[[ THEME Book LABELSIZE 30 LABEL 3 4 8 "a" ARROW 0 0 1 1 4', 'T 100 ZOOM 1 GRID "late" ]]')
POINTS = ((Fraction(1, 3), Fraction(-1, 2)), (Fraction(2), Fraction(3)), (Fraction(4), Fraction(0)))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ('say "hi" now', "say “hi” now"),
        ("a\\n", "a\u2216n"),
        ("]] [[ PASTE", "]] [[ PASTE"),
        ("hai\ndòng", "hai\ndòng"),
    ],
)
def test_any_text_makes_one_label_that_takes_no_style(typed, shown):
    comments, _ = with_added(SCRIPT, Label(points=POINTS[:1], zoom=Fraction(1, 4), style=TEXT_STYLE, text=typed))
    new, *old = show_in(comments).annotations
    assert (new.points, new.zoom, new.text, new.style.size) == (POINTS[:1], 0.25, shown, 18)
    assert tuple(old) == show_in(SCRIPT).annotations
    assert show_in(editing.with_text(SCRIPT, show_in(SCRIPT).labels[0], typed)).labels[0].text == shown
    assert editing.without_annotations(comments, [new]) == SCRIPT


def test_arrows_and_polygons_are_added_moved_and_removed():
    comments, _ = with_added(SCRIPT, Arrow(points=POINTS[:2], zoom=Fraction(8), style=LINE_STYLE))
    comments, _ = with_added(comments, Polygon(points=POINTS, zoom=Fraction(8), style=LINE_STYLE))
    comments = editing.with_points(comments, show_in(comments).annotations[0], POINTS * 2)
    comments = editing.with_points(comments, show_in(comments).annotations[1], POINTS[1:])
    polygon, arrow, *_ = show_in(comments).annotations
    assert (polygon.points, arrow.points) == (POINTS * 2, POINTS[1:])
    assert editing.without_annotations(comments, [arrow, polygon]) == SCRIPT


def test_waypoints_are_kept_in_order():
    comments = SCRIPT
    for generation in (200, 50, 0, 100):
        comments = editing.with_waypoint(comments, generation, POINTS[1], Fraction(4), f"at {generation}")
    show = show_in(comments)
    assert [(each.generation, each.x, each.zoom, each.caption) for each in (show.opening, *show.waypoints)] == [
        (generation, 2, 4, f"at {generation}") for generation in (0, 50, 100, 200)
    ]
    comments = editing.with_waypoint_moved(comments, show.waypoints[0], 500)
    comments = editing.with_caption(comments, show_in(comments).waypoints[2], "")
    show = show_in(editing.without_waypoint(comments, show_in(comments).waypoints[1]))
    assert [(each.generation, each.caption) for each in show.waypoints] == [(99, "at 50"), (200, "")]
    assert (show.look.grid, show.opening.theme, show.bad) == (True, "Book", ())
