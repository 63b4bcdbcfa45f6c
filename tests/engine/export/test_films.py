"""Films are written as they are drawn, keep their timing however long they hold still, and an MP4 is good H.264."""

import io
import json
import os
import subprocess
import weakref
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from PIL import Image, ImageSequence

from engine.errors import CancelledError
from engine.export import drawing, encoding
from engine.export.options import MAX_FRAMES, ExportError, Medium, Options
from engine.export.planning import make_plan
from engine.geometry import Rect
from engine.rules import parse_rule
from engine.soups.random_fill import Soup
from engine.state import State
from engine.system.work import Work
from tests.engine.analysis.scenes import scene
from tests.engine.export.test_export import BLACK_ON_WHITE, needs_ffmpeg, planned
from tests.engine.formats.helpers import allowing

FILMS = [Medium.GIF, pytest.param(Medium.MP4, marks=needs_ffmpeg)]


def soup(rule):
    return State(Soup(seed=1).pattern(Rect(0, 0, 40, 40), parse_rule(rule), Work.alone()), parse_rule(rule))


def drawn(plan):
    return np.array([image.convert("RGB") for image in drawing.frames(plan, Work.alone())], int)


def gif_frames(plan):
    return ImageSequence.Iterator(Image.open(io.BytesIO(encoding.encode(plan, Work.alone()))))


@pytest.mark.parametrize(("name", "frames"), [("block", 655), ("block", 656), ("block", 1400), ("diehard", 900)])
def test_a_gif_that_holds_still_for_long_lasts_as_long_as_it_should(name, frames):
    plan = planned(scene(name), Medium.GIF, frames=frames, frame_rate=1, cell_size=Fraction(1))
    shown = [(frame.info["duration"], np.asarray(frame.convert("RGB"))) for frame in gif_frames(plan)]
    assert sum(milliseconds for milliseconds, _ in shown) == frames * 1000
    assert np.array_equal(shown[-1][1], drawn(plan)[-1])


@pytest.mark.parametrize(("rule", "size"), [("B3/S23", 5), ("345/2/4", 2), ("B2/S34H", 8), ("B3/S23", Fraction(1, 2))])
def test_each_frame_of_a_gif_is_exactly_as_it_was_drawn(rule, size):
    plan = planned(soup(rule), Medium.GIF, frames=8, cell_size=Fraction(size))
    assert np.array_equal([np.asarray(frame.convert("RGB")) for frame in gif_frames(plan)], drawn(plan))


@pytest.mark.parametrize("medium", FILMS)
def test_the_most_frames_need_no_more_memory_than_a_few(medium):
    options = Options(medium, BLACK_ON_WHITE, Rect(0, 0, 495, 462), clips=True, frames=MAX_FRAMES)
    assert make_plan(scene("blinker"), options, allowing(32 << 20)).frames == MAX_FRAMES


def test_a_film_is_made_of_a_pattern_that_would_outgrow_the_memory_after_its_end(monkeypatch):
    monkeypatch.setattr(
        "engine.export.planning.identify", lambda _state, work, *_limits: work.require(1 << 40, "the pattern")
    )
    plan = make_plan(soup("B2/S"), Options(Medium.GIF, BLACK_ON_WHITE, frames=5), allowing(8 << 20))
    assert (plan.frames, plan.identity) == (5, None)


@pytest.mark.parametrize("medium", FILMS)
def test_a_frame_is_let_go_once_it_is_written(medium, tmp_path, monkeypatch):
    frames, made, held = drawing.frames, [], []

    def watched(*arguments):
        for image in frames(*arguments):
            made.append(weakref.ref(image))
            held.append(sum(each() is not None for each in made))
            yield image

    monkeypatch.setattr(drawing, "frames", watched)
    encoding.save(planned(scene("pulsar"), medium, frames=60), tmp_path / "film", Work.alone())
    assert len(held) == 60 and max(held) <= 3


def test_a_gif_reaches_its_file_while_it_is_drawn():
    file, sizes = io.BytesIO(), []
    encoding._write(
        planned(scene("pulsar"), Medium.GIF, frames=9), file, allowing(1 << 30, lambda _: sizes.append(file.tell()))
    )
    assert len(set(sizes)) == 9


@pytest.mark.parametrize("medium", FILMS)
def test_a_film_that_is_stopped_leaves_the_old_file_whole(medium, tmp_path):
    (path := tmp_path / "film").write_text("old")
    work = Work.alone()
    work = replace(work, progress=lambda share: share > 0.5 and work.interrupt.request())
    with pytest.raises(CancelledError):
        encoding.save(planned(scene("pentadecathlon"), medium), path, work)
    assert [(each, each.read_text()) for each in tmp_path.iterdir()] == [(path, "old")]


@needs_ffmpeg
@pytest.mark.parametrize("size", [1, 5])
def test_an_mp4_is_h264_in_which_every_cell_is_sharp(tmp_path, size):
    plan = planned(soup("B3/S23"), Medium.MP4, frames=30, cell_size=Fraction(size))
    encoding.save(plan, film := tmp_path / "film.mp4", Work.alone())
    [stream] = json.loads(subprocess.check_output(["ffprobe", "-v", "error", "-show_streams", "-of", "json", film]))[
        "streams"
    ]
    assert (stream["codec_name"], stream["pix_fmt"], stream["color_space"]) == ("h264", "yuv420p", "bt709")
    pixels = subprocess.check_output(["ffmpeg", "-v", "error", "-i", film, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"])
    played = np.frombuffer(pixels, np.uint8).reshape(30, stream["height"], stream["width"], 3)
    errors = abs(played[:, : plan.size[1], : plan.size[0]] - drawn(plan))
    assert errors.max() < 24 and errors.mean() < 1


@pytest.mark.skipif(os.name == "nt", reason="its stand-in for ffmpeg is a shell script")
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo ' V.S... mpeg4  MPEG-4 part 2'; echo ' V....D libx264rgb  H.264'", "libx264"),
        ("exit 127", "does not run"),
    ],
)
def test_an_ffmpeg_that_cannot_write_h264_is_refused_before_anything_is_drawn(tmp_path, monkeypatch, script, cause):
    (tmp_path / "ffmpeg").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "ffmpeg").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ExportError, match=cause):
        planned(scene("glider"), Medium.MP4)
