from fractions import Fraction

import pytest

from engine.geometry import Rect
from engine.shows.camera_path import CameraPath, Moment, Pace, Screen, View
from engine.shows.show import show_in

VIEWER = Screen(560, 560)
START = Rect(0, 0, 100, 50)
TOUR = 'X 0 Y 0 ZOOM 2 GPS 10 "Hello" PAUSE 2 "Wait" ZOOM 8 T 100 X 40 "Go" PAUSE 0 Y 6 PAUSE 1 Y 10 T 300 STEP 2 X 0'


def path(script):
    return CameraPath(show_in((f"[[ {script} ]]",)))


def view(script, *moment, screen=VIEWER, bounds=START):
    return path(script).view_at(Moment(*moment), screen, START, bounds)


@pytest.mark.parametrize(
    ("moment", "expected", "caption"),
    [
        ((0,), (0, 0, 1), "Hello"),
        ((0, 1), (0, 0, 2), "Wait"),
        ((0, 5), (0, 0, 3), "Wait"),
        ((25,), (Fraction(25, 4), 0, 3), "Go"),
        ((100,), (40, 0, 3), "Go"),
        ((100, 0.5), (40, 8, 3), ""),
        ((200,), (20, 10, 3), ""),
        ((10**400,), (0, 10, 3), ""),
    ],
)
def test_the_camera_eases_from_one_waypoint_to_the_next(moment, expected, caption):
    assert (view(TOUR, *moment), path(TOUR).caption_at(Moment(*moment))) == (expected, caption)


def test_an_axis_can_move_at_an_even_pace():
    assert view("X 0 Y 0 ZOOM 1 T 4 LINEAR X X 32 Y 32", 1) == (8, 5, 0)


def test_the_last_caption_goes_once_its_waypoint_is_passed_but_a_lone_one_stays():
    assert [path('T 5 "Here"').caption_at(Moment(each)) for each in (0, 1, 5, 6)] == ["", "Here", "Here", ""]
    assert path('"Always"').caption_at(Moment(1000)) == "Always"


def test_seconds_and_moments_correspond():
    tour = path(TOUR)
    moments = [tour.moment_at(Fraction(seconds)) for seconds in (0, 1, 2, 3, 12, 13, 14, 16)]
    assert moments == [(0, 0), (0, 1), (0, 2), (10, 0), (100, 0), (100, 1), (220, 0), (460, 0)]
    assert [tour.seconds_to(generation) for generation in (0, 50, 100, 220)] == [2, 7, 13, 14]
    assert [tour.pause_at(generation) for generation in (0, 50, 100, 300)] == [2, 0, 1, 0]
    assert [tour.pace_from(generation) for generation in (-3, 0, 99, 100, 999)] == [Pace(1, 10)] * 3 + [Pace(2)] * 2


def test_a_run_must_land_where_the_show_pauses_changes_speed_or_ends():
    assert path("T 10 T 20 T 30 GPS 5 PAUSE 1 T 40 T 50 STOP 45 LOOP 70").turning_points() == (20, 30, 45, 50, 70)
    assert [path(each).end for each in ("T 10 STOP 45 LOOP 70", "T 10", "ZOOM 4")] == [45, 10, None]


@pytest.mark.parametrize("screen", [Screen(300, 900), Screen(900, 620), Screen(1920, 1080)])
@pytest.mark.parametrize(("script", "across", "down"), [("ZOOM 8", 70, 70), ("ZOOM -4 WIDTH 1000", 4000, 2240)])
def test_a_view_shows_all_that_it_would_in_its_own_viewer(script, across, down, screen):
    cell = 2 ** view(script, 0, screen=screen).zoom
    assert 0.999 <= min(screen.width / cell / across, screen.height / cell / down) < 1.25


def test_a_written_zoom_gives_the_same_view_again():
    screen = Screen(917, 633)
    for zoom in (-3000.5, -1, 0, 3):
        written = path("").written_zoom(zoom, screen)
        shown = path("").view_of(type(path("").show.opening)(zoom=written), screen, START, START)
        assert shown.zoom == pytest.approx(zoom)


def test_what_is_not_said_is_fitted_to_the_start_and_autofit_to_the_present():
    later = Rect(1000, 0, 400, 400)
    assert view("X 7", 9, bounds=later)[:2] == (7, 25)
    assert view("AUTOFIT", 9, bounds=later) == View(Fraction(1200), Fraction(200), 0)


def test_tracking_carries_the_camera_and_a_box_widens_it():
    assert view("X 0 Y 0 ZOOM 8 TRACK 1/4 -1/2", Fraction(21, 2)) == (Fraction(21, 8), Fraction(-21, 4), 3)
    assert view("X 0 Y 0 ZOOM 8 TRACKBOX 1/2 0 0 0", 140) == (35, 0, 2)


def test_numbers_that_no_float_holds_are_taken():
    huge = "9" * 400
    script = f"ZOOM {huge} PAUSE {huge} T {huge} ZOOM -{huge} X {huge}"
    assert path(script).pause_at(0) > 1e6
    assert view(script, int(huge)).x == int(huge) and view(script, 0, 1).zoom == 10
