from fractions import Fraction

import pytest

from engine.shows.viewer_script import (
    Opening,
    labels_in,
    labels_moved,
    opening_in,
    with_label_changed,
    with_new_label,
    without_labels,
)

SCRIPT = (
    'A gun. LABEL 1 1 1 "outside the brackets"',
    '[[ THEME Book LABEL 3 4 8 "two\\nlines ]]" ZOOM 6 X -2.5',
    "LABELSIZE 30 COLOR LABEL 255 0 16 LABELALPHA .5 LABELTRACK 1/4 -0.25 ]]",
    '[[ label 10 20 -2 "glider"]] [[ STEP 30 GPS 4 T 100 ZOOM 1 ]]',
)


def test_a_style_applies_to_the_labels_after_it():
    plain, styled = labels_in(SCRIPT)
    assert (plain.x, plain.y, plain.zoom, plain.text, plain.size, plain.colour) == (3, 4, 8, "two\nlines ]]", 18, None)
    assert (styled.zoom, styled.size, styled.colour, styled.opacity) == (0.5, 30, "#ff0010", 0.5)
    assert (plain.place_at(8), styled.place_at(8)) == ((3, 4), (12, 18))


def test_the_opening_ends_at_the_first_waypoint():
    assert opening_in(SCRIPT) == Opening(x=Fraction(-5, 2), zoom=6, step=30, rate=4)


def test_moving_there_and_back_changes_no_other_word():
    moved = labels_moved(SCRIPT, 2**80, -7, generations=6)
    assert [(label.x, label.y) for label in labels_in(moved)] == [(2**80 + 3, -3), (2**80 + Fraction(23, 2), 11.5)]
    assert labels_moved(moved, -(2**80), 7, generations=-6) == SCRIPT


@pytest.mark.parametrize("text", ['say "hi"', "back\\slash\\n", "]] [[ PASTE", "hai\ndòng"])
def test_any_text_comes_back_and_takes_no_style(text):
    comments = with_new_label(SCRIPT, Fraction(-1, 2), Fraction(0), Fraction(1, 4), text)
    new, *old = labels_in(comments)
    assert (new.x, new.y, new.zoom, new.text, new.colour, old) == (-0.5, 0, 0.25, text, None, labels_in(SCRIPT))
    assert labels_in(with_label_changed(SCRIPT, labels_in(SCRIPT)[1], Fraction(1), Fraction(2), text))[1].text == text
    assert without_labels(comments, lambda label: label == new) == SCRIPT


@pytest.mark.parametrize(
    "script",
    [
        "[[ LABEL",
        '[[ LABEL 1 2 "x" ]]',
        '[[ LABEL 1 2 0 "x" ZOOM 0 STEP -1 ]]',
        '[[ LABEL 1/0 2 3 "x" X 1e999999999 ]]',
        '[[ LABEL 1 2 3 "open ]]',
        '[[ LABEL 1 2 3 ]] [[ "x" COLOR LABEL',
    ],
)
def test_what_is_malformed_is_passed_over(script):
    assert (labels_in((script,)), opening_in((script,))) == ([], Opening())
