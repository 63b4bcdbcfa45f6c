"""Pictures and films with labels, arrows and polygons, and films that follow a show."""

import io
from dataclasses import replace
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageFont, ImageSequence

from engine.appearance import Appearance, Paper
from engine.export import lettering, pictures
from engine.export.encoding import encode, portrait
from engine.export.options import ExportError, Medium, ShowOptions
from engine.geometry import Rect
from engine.history import Keyframe
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.system.work import Work
from tests.engine.analysis.scenes import scene
from tests.engine.export.test_export import planned, touches_edge

RED, BLACK = (255, 0, 0), (0, 0, 0)
BLOCK = Pattern.from_cells([(0, 0), (1, 0), (0, 1), (1, 1)])
FILM = ShowOptions({}, (560, 560))


def scripted(script, pattern=BLOCK, rule=LIFE):
    return State(pattern, rule, 0, (f"[[ COLOR LABEL Red COLOR ARROW Red COLOR POLY Red {script} ]]",))


def frames(state, medium=Medium.GIF, **choices):
    plan = planned(state, medium, grid=False, **choices)
    return [np.asarray(frame.convert("RGB")) for frame in pictures.frames(plan, Work.alone())]


def where(pixels, colour):
    return (pixels == colour).all(axis=2)


def middle(pixels, colour):
    rows, columns = np.nonzero(where(pixels, colour))
    return np.array([columns.min() + columns.max(), rows.min() + rows.max()]) / 2


@pytest.mark.parametrize("item", ['LABEL 30 -20 16 "far away"', "ARROW 30 -20 50 -20 16", "POLYFILL -9 9 -9 30 9 9 16"])
def test_a_picture_grows_to_hold_what_is_outside_the_cells(item):
    [pixels] = frames(scripted(item), Medium.PNG)
    assert where(pixels, RED).any() and where(pixels, BLACK).any() and not touches_edge(where(pixels, RED))
    assert planned(scripted(item), Medium.PNG, annotations=False).area == Rect(-2, -2, 6, 6)
    assert where(np.asarray(Image.open(io.BytesIO(portrait(scripted(item), 600, Work.alone())))), RED).any()


@pytest.mark.parametrize("rule", ["B3/S23", "B2/S34H", "B45/S34L"])
@pytest.mark.parametrize("x", [3, 2**80])
@pytest.mark.parametrize("show", [None, FILM])
def test_an_annotation_is_on_its_cell_on_every_lattice(rule, x, show):
    state = scripted(f'LABELSIZE 6 LABEL {x} 5 24 "\N{FULL BLOCK}"', Pattern.from_cells([(x, 5)]), parse_rule(rule))
    [marked], [plain] = (
        frames(state, frames=1, show=show, annotations=flag, area=Rect(x - 4, 0, 9, 8), cell_size=Fraction(24))
        for flag in (1, 0)
    )
    assert abs(middle(marked, RED) - middle(plain, BLACK)).max() <= 1.5


def test_a_label_far_beyond_a_readable_picture_leaves_the_cells_in_sight():
    [pixels] = frames(scripted(f'LABEL 0 -2 16 "near" LABEL {10**50} 0 16 "far"'), Medium.PNG)
    assert where(pixels, RED).any() and where(pixels, BLACK).any()


def test_a_label_stays_text_in_an_svg():
    state = scripted('LABEL 0 -3 16 "</text><b>&\x01 tàu #P\\n滑翔机" ARROW 0 3 5 3 16')
    root = ElementTree.fromstring(encode(planned(state, Medium.SVG), Work.alone()))
    assert [each.text for each in root.findall(".//{*}text")] == ["</text><b>& tàu 4", "滑翔机"]
    assert root.findall(".//{*}polyline[@stroke='#ff0000']")


def test_accents_are_drawn_however_they_are_spelt():
    composed, apart, plain, other = (
        frames(scripted(f'LABEL 0 -2 16 "{text}"'), Medium.PNG, area=Rect(-4, -4, 8, 8))[0]
        for text in ("\u1ee3", "o\u031b\u0323", "o", "\u1eef")
    )
    assert (composed == apart).all() and (composed != plain).any() and (composed != other).any()


def test_a_line_that_our_font_lacks_takes_one_of_the_systems(monkeypatch):
    lacking, full = ImageFont.load_default(64), ImageFont.truetype(lettering.OUR_FONT, 64)
    monkeypatch.setattr(lettering, "_our_typeface", lambda: lacking)
    monkeypatch.setattr(lettering, "_system_typefaces", lambda: [full])
    assert lettering.font_for("only in this test: Ж", 20).getname() == full.getname()


def test_a_film_shows_a_timed_label_in_its_own_frames():
    plan = planned(scripted('LABELT 2 3 0 LABEL 20 0 8 "\N{FULL BLOCK}"'), Medium.GIF, frames=6)
    film = ImageSequence.Iterator(Image.open(io.BytesIO(encode(plan, Work.alone()))))
    shown = [(frame.info["duration"], where(np.asarray(frame.convert("RGB")), RED).any()) for frame in film]
    assert shown == [(200, False), (200, True), (200, False)] and not plan.loops


def test_a_camera_that_follows_a_ship_carries_its_label():
    state = scripted('LABEL 0 -4 16 "\N{FULL BLOCK}"', scene("glider").pattern)
    assert len({tuple(middle(pixels, RED)) for pixels in frames(state)}) == 1


def test_a_film_counts_generations_births_and_deaths():
    plan = planned(
        replace(scene("blinker"), comments=('[[ LABEL 0 0 8 "#G #P #F #E" ]]',)), Medium.GIF, frames=3, step=5
    )
    assert [next(plan.shapes(visit)).text for visit in plan.run(Work.alone())] == ["0 3 0 0", "5 3 2 2", "10 3 2 2"]


def test_a_film_follows_a_shows_camera_pauses_captions_speed_themes_and_loop():
    script = (
        'X 1 Y 1 ZOOM 8 GPS 10 COLOR TEXT Red LOOP 20 T 10 X 11 PAUSE 1 "\N{FULL BLOCK}" T 20 ZOOM 16 THEME Fire GPS 5'
    )
    show = replace(FILM, themes={"Fire": Appearance.of(LIFE, Paper(0x0000FF, 0))})
    film = frames(scripted(script), show=show, frame_rate=4)
    assert len(film) == 4 * (1 + 1 + 2)
    assert [279.5 - middle(pixels, BLACK)[0] for pixels in film[:9:2]] == [0, 40, 80, 80, 80]
    assert [where(pixels, RED).any() for pixels in film] == [False] * 5 + [True] * 4 + [False] * 7
    assert [tuple(pixels[0, 0]) == (0, 0, 255) for pixels in film] == [False] * 9 + [True] * 7
    assert where(film[-1], BLACK).sum() > 3 * where(film[0], BLACK).sum()


def test_a_shows_film_makes_the_users_later_edits():
    show = replace(FILM, edits=[Keyframe(State(BLOCK.translated(10, 0), LIFE, 2))])
    film = frames(scripted("X 1 Y 1 ZOOM 8 GPS 1 LOOP 4"), show=show, frame_rate=1)
    assert [middle(pixels, BLACK)[0] - 279.5 for pixels in film] == [0, 0, 80, 80]


@pytest.mark.parametrize("rule", ["B3/S23", "B2/S34H", "B45/S34L"])
def test_a_show_can_be_filmed_at_any_zoom(rule):
    script = f"X 1 Y 1 ZOOM 5000 PAUSE 1 ZOOM -8 PAUSE 1 ZOOM -{10**400} LOOP 1"
    film = frames(scripted(script, rule=parse_rule(rule)), show=ShowOptions({}, (160, 90)), frame_rate=8)
    assert len(film) == 17 and all(pixels.shape == (90, 160, 3) for pixels in film)


@pytest.mark.parametrize(
    ("script", "choices", "cause"),
    [
        (f"T {10**30} X 5", {"show": FILM}, "more than 100,000 frames"),
        ("T 9 X 5", {"show": ShowOptions({}, (60_000, 60_000))}, "at most 100 million pixels"),
        ("ARROW 0 0 9999 9999 8", {"cell_size": Fraction(6)}, "at most 100 million pixels"),
    ],
)
def test_what_is_too_large_is_refused(script, choices, cause):
    with pytest.raises(ExportError, match=cause):
        planned(scripted(script), Medium.GIF, **choices)


def test_a_long_caption_is_broken_to_fit_the_film():
    [pixels] = frames(scripted(f'COLOR TEXT Red "{"many words " * 12}"'), show=FILM, frames=1)
    assert where(pixels, RED).any() and not touches_edge((pixels != 255).any(axis=2))


@pytest.mark.parametrize("show", [None, FILM])
def test_a_film_has_the_timed_pastes_of_a_pattern_that_starts_empty(show):
    state = scripted("X 0 Y 0 ZOOM 8 GPS 1 PASTET 2 PASTE 2o$2o! 9 9", Pattern.from_cells([]))
    film = frames(state, show=show, frames=4, frame_rate=1)
    assert [where(pixels, BLACK).any() for pixels in film] == [False, False, True, True]
