import io
import json
import re
import shutil
import subprocess
from dataclasses import replace
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence

from engine.appearance import Appearance, Paper
from engine.errors import CancelledError
from engine.export.encoding import encode, portrait
from engine.export.options import ExportError, Medium, Options
from engine.export.planning import make_plan
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work
from tests.engine.alone import advance
from tests.engine.analysis.scenes import SOUTH_EAST_GLIDER, scene

BLACK_ON_WHITE = Appearance.of(LIFE, Paper(0xFFFFFF, 0x000000))
needs_ffmpeg = pytest.mark.skipif(not shutil.which("ffprobe"), reason="needs ffmpeg: apt-get install ffmpeg")


def planned(state, medium, **choices):
    return make_plan(state, Options(medium, Appearance.of(state.rule, BLACK_ON_WHITE.paper), **choices), Work.alone())


def ink(plan):
    """For each frame, which pixels are black."""
    image = Image.open(io.BytesIO(encode(plan, Work.alone())))
    return [np.asarray(frame.convert("L")) == 0 for frame in ImageSequence.Iterator(image)]


def touches_edge(pixels):
    return pixels[[0, -1]].any() or pixels[:, [0, -1]].any()


def test_a_png_shows_each_cell_at_any_distance():
    state = scene(("Gosper glider gun", 2**80, -(2**80)))
    plan = planned(state, Medium.PNG, cell_size=Fraction(3))
    (pixels,) = ink(plan)
    assert np.array_equal(pixels, np.kron(state.pattern.to_array(plan.area), np.ones((3, 3))))
    assert pixels.sum() == 36 * 9


def test_an_svg_has_exactly_the_live_cells():
    state = scene("pulsar")
    plan = planned(state, Medium.SVG)
    path = ElementTree.fromstring(encode(plan, Work.alone())).find(".//{*}path[@fill='#000000']").get("d")
    runs = [tuple(map(int, run)) for run in re.findall(r"M(\d+) (\d+)h(\d+)", path)]
    drawn = {(plan.area.x + x + dx, plan.area.y + y, 1) for x, y, length in runs for dx in range(length)}
    assert drawn == set(state.pattern.cells())


def test_an_oscillators_gif_is_one_unclipped_period():
    state = scene("pentadecathlon")
    plan = planned(state, Medium.GIF, cell_size=Fraction(1))
    frames = ink(plan)
    assert (len(frames), plan.loops) == (15, True)
    for generation, pixels in enumerate(frames):
        later = advance(state, generation).pattern
        assert np.array_equal(pixels, later.to_array(plan.area))
        assert pixels.sum() == later.population
    assert Image.open(io.BytesIO(encode(plan, Work.alone()))).info["loop"] == 0


@pytest.mark.parametrize(
    ("name", "period", "rule"),
    [
        ("glider", 4, "B3/S23:T16,16"),
        ("Sir Robin", 6, "B3/S23"),
        ("Gosper glider gun", 30, "B3/S23"),
        ("pufferfish", 12, "B3/S23"),
    ],
)
def test_the_frame_after_the_last_would_be_the_first(name, period, rule):
    plan = planned(scene(name, rule=rule), Medium.GIF)
    frames = ink(replace(plan, frames=period + 1))
    assert plan.frames == period
    assert np.array_equal(frames[0], frames[-1])
    assert plan.identity.kind != "spaceship" or not any(map(touches_edge, frames))


def test_a_camera_that_stays_put_frames_the_whole_flight():
    plan = planned(scene(SOUTH_EAST_GLIDER), Medium.GIF, frames=11, step=4, follows=False, cell_size=Fraction(1))
    assert (plan.area, plan.loops) == (Rect(0, 0, 13, 13).grown(2), False)
    assert [pixels.sum() for pixels in ink(plan)] == [5] * 11


def test_what_does_not_repeat_gets_a_hundred_frames():
    frames = ink(planned(scene("R-pentomino"), Medium.GIF))
    assert len(frames) == 100
    assert not any(map(touches_edge, frames))


def test_a_huge_pattern_is_zoomed_out_and_keeps_its_corners():
    plan = planned(scene(("block", 3, 5), ("block", 10**30, 10**29)), Medium.PNG)
    shades = np.asarray(Image.open(io.BytesIO(encode(plan, Work.alone()))).convert("L"))
    assert max(plan.size) <= 4096
    assert shades[:2, :2].min() < 255
    assert shades[-2:, -2:].min() < 255


@pytest.mark.parametrize(
    ("medium", "choices", "cause"),
    [
        (Medium.PNG, {"cell_size": Fraction(100_000)}, "at most 100 million pixels"),
        (Medium.GIF, {"cell_size": Fraction(1500)}, "would need .* MB of memory"),
        (Medium.GIF, {"cell_size": Fraction(20_000)}, "at most 65,535 pixels"),
        (Medium.GIF, {"frames": 10**9}, "from 1 to 100,000 frames"),
        (Medium.PNG, {"cell_size": Fraction(1, 3)}, "1/2, 1/4"),
        (Medium.PNG, {"area": Rect(0, 0, 0, 5)}, "at least 1"),
    ],
)
def test_what_cannot_be_made_is_refused_before_it_starts(medium, choices, cause):
    with pytest.raises(ExportError, match=cause):
        make_plan(scene("block"), Options(medium, BLACK_ON_WHITE, **choices), Work(Interrupt(), Resources(1 << 29)))


def test_without_ffmpeg_the_message_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ExportError, match="needs the program ffmpeg"):
        planned(scene("glider"), Medium.MP4)


@needs_ffmpeg
def test_a_film_is_whole_periods_with_even_sides(tmp_path):
    plan = planned(scene("pulsar"), Medium.MP4, cell_size=Fraction(3))
    (film := tmp_path / "pulsar.mp4").write_bytes(encode(plan, Work.alone()))
    stream = json.loads(subprocess.check_output(["ffprobe", "-v", "error", "-show_streams", "-of", "json", film]))[
        "streams"
    ][0]
    assert (plan.size, stream["width"], stream["height"], stream["nb_frames"]) == ((57, 57), 58, 58, "42")


@pytest.mark.parametrize("medium", [Medium.GIF, pytest.param(Medium.MP4, marks=needs_ffmpeg)])
def test_it_can_be_cancelled(medium):
    work = Work.alone()
    with pytest.raises(CancelledError):
        encode(
            planned(scene("pentadecathlon"), medium),
            replace(work, progress=lambda share: share and work.interrupt.request()),
        )


def state_of(rule, *cells):
    return State(Pattern.from_cells(cells), parse_rule(rule))


def colours(plan):
    return np.asarray(Image.open(io.BytesIO(encode(plan, Work.alone()))).convert("RGB"))


@pytest.mark.parametrize("width", [6, 16, 24])
def test_a_hexagons_six_neighbours_make_a_ring(width):
    ring = state_of("B2/S34H", (0, 0), (1, 0), (0, 1), (2, 1), (1, 2), (2, 2))
    is_dark = colours(planned(ring, Medium.PNG, cell_size=Fraction(width), grid=False))[..., 0] < 100
    assert np.array_equal(is_dark, is_dark[::-1]) and np.array_equal(is_dark, is_dark[:, ::-1])
    middle = is_dark[len(is_dark) // 2]
    assert middle.sum() == 2 * width and not middle[len(middle) // 2]


def test_an_oscillator_on_hexagons_comes_back():
    plan = planned(state_of("B2/S34H", (0, 0), (1, 0)), Medium.GIF, frames=3)
    first, second, third = ink(plan)
    assert np.array_equal(first, third) and not np.array_equal(first, second)


def test_a_camera_glides_evenly_over_hexagons():
    plan = planned(state_of("B/S0H", (0, 0)), Medium.GIF, frames=5, cell_size=Fraction(16), grid=False)
    image = Image.open(io.BytesIO(encode(replace(plan, velocity=(Fraction(-1, 4), Fraction(1, 2))), Work.alone())))
    middles = [
        np.argwhere(np.asarray(frame.convert("L")) < 128).mean(axis=0) for frame in ImageSequence.Iterator(image)
    ]
    assert np.allclose(np.diff(middles, axis=0), [(-7, 8)] * 4, atol=0.2)


def test_icons_are_drawn_once_the_cells_are_large_enough():
    east, north = (state_of("JvN29", (0, 0, arrow)) for arrow in (9, 10))
    for size, differ in ((4, False), (16, True)):
        pictures = [colours(planned(state, Medium.PNG, cell_size=Fraction(size))) for state in (east, north)]
        assert np.array_equal(*pictures) != differ
    assert ElementTree.fromstring(encode(planned(east, Medium.SVG), Work.alone())).find(".//{*}image") is not None


def test_the_last_of_256_states_is_not_taken_for_the_grid():
    plan = planned(state_of("/2/256", (0, 0, 255)), Medium.PNG, area=Rect(0, 0, 1, 1))
    assert bytes(colours(plan)[12, 12]) == plan.options.appearance.colours[255].to_bytes(3)


@pytest.mark.parametrize("cells", [[], [(0, 0)], [(0, 0), (10**20, 7)]])
def test_a_portrait_fits_its_side(cells):
    assert max(Image.open(io.BytesIO(portrait(state_of("B3/S23", *cells), 480, Work.alone()))).size) <= 480
