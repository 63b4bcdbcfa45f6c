import io
import random
from dataclasses import replace
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from engine.appearance import Appearance, Form
from engine.appearance.afterglow import Afterglow
from engine.appearance.inks import AFTERGLOW, TRAIL_TONES, YOUTH_TONES, contrast
from engine.appearance.schemes import SCHEMES
from engine.export import drawing
from engine.export.encoding import encode
from engine.export.options import Medium, Options
from engine.export.plan import Plan
from engine.export.planning import make_plan
from engine.geometry import Raster, Viewport
from engine.rules import LIFE, parse_rule
from engine.system.work import Work
from tests.engine.alone import advance
from tests.engine.analysis.scenes import scene

SUNSET = Appearance.of(LIFE, SCHEMES["sunset"].light)
PAPERS = {f"{name} {side}": paper for name, scheme in SCHEMES.items() for side, paper in scheme._asdict().items()}


def test_each_pixel_glows_for_as_long_as_a_plain_count_says_while_the_view_pans():
    chance, changed_at, shown = random.Random(1), {}, {}
    glow = None
    for generation in range(100):
        viewport = Viewport(chance.randrange(2), chance.randrange(2), 8, 6)
        before, shown = shown, {}
        for cell in ((viewport.x + x, viewport.y + y) for y in range(6) for x in range(8)):
            shown[cell] = before.get(cell, 0) ^ (chance.random() < 0.03)
            if cell not in before:
                changed_at[cell] = -AFTERGLOW
            elif shown[cell] != before[cell]:
                changed_at[cell] = generation
        raster = Raster(viewport, np.array(list(shown.values()), np.uint8).reshape(6, 8))
        glow = glow.followed_by(raster, generation) if glow else Afterglow.of(raster, generation)
        left = {cell: max(0, AFTERGLOW - (generation - changed_at[cell])) for cell in shown}
        tones = [(YOUTH_TONES if is_on else TRAIL_TONES) + left[c] if left[c] else is_on for c, is_on in shown.items()]
        assert glow.tones().pixels.ravel().tolist() == tones


def test_an_edit_and_a_step_back_leave_no_glow():
    def raster(*row):
        return Raster(Viewport(0, 0, 3, 1), np.array([row], np.uint8))

    glow = Afterglow.of(raster(1, 0, 0), 5).followed_by(raster(0, 1, 0), 6)
    assert glow.followed_by(raster(0, 0, 1), 6).tones().pixels.tolist() == [[TRAIL_TONES + AFTERGLOW, 0, 1]]
    assert glow.followed_by(raster(1, 0, 0), 5).tones().pixels.tolist() == [[1, 0, 0]]


@pytest.mark.parametrize("name", PAPERS)
def test_a_live_cell_of_any_age_stands_out_more_than_any_trail(name):
    paper, colours = PAPERS[name], Appearance.of(LIFE, PAPERS[name]).glowing_inks().colours
    live, trails = (
        [contrast(colour & 0xFFFFFF, paper.background) for colour in colours[first + 1 :][:AFTERGLOW]]
        for first in (YOUTH_TONES, TRAIL_TONES)
    )
    assert min(live) > 0.3 and min(live) > 1.5 * max(trails)


@pytest.mark.parametrize("rule", ["LifeHistory", "WireWorld", "/2/3"])
def test_states_with_colours_of_their_own_get_no_ages(rule):
    assert SUNSET.glows and not Appearance.of(parse_rule(rule), SUNSET.paper).glows


@pytest.mark.parametrize("name", ["glider", "pentadecathlon", "Gosper glider gun"])
def test_a_loop_with_trails_has_no_seam(name, monkeypatch):
    plan = make_plan(scene(name), Options(Medium.GIF, SUNSET, cell_size=Fraction(8)), Work.alone())
    monkeypatch.setattr(Plan, "loops", True)
    once = list(drawing.frames(plan, Work.alone()))
    twice = list(drawing.frames(replace(plan, frames=2 * plan.frames), Work.alone()))
    assert once == twice[plan.frames :]
    assert (0xFF, 0xE4, 0xD6) in {colour for _, colour in once[0].getcolors(1 << 16)}  # a fresh trail


@pytest.mark.parametrize("form", [Form.ROUNDED, Form.DISC, Form.TUBE])
def test_pictures_and_drawings_have_the_form_of_the_cells(form):
    appearance = Appearance.of(LIFE, SUNSET.paper._replace(form=form))
    options = Options(Medium.PNG, appearance, cell_size=Fraction(40), grid=False)
    plan = make_plan(scene("block"), options, Work.alone())
    image, corner = Image.open(io.BytesIO(encode(plan, Work.alone()))), 2 * 40
    assert image.getpixel((corner + 2, corner + 2)) == (255, 255, 255)
    assert image.getpixel((corner + 20, corner + 4)) == tuple(SUNSET.paper.ink.to_bytes(3))
    assert (image.getpixel((corner + 20, corner + 20)) == image.getpixel((corner + 20, corner + 4))) == (
        form is not Form.TUBE
    )
    svg = ElementTree.fromstring(encode(replace(plan, options=replace(options, medium=Medium.SVG)), Work.alone()))
    assert len(svg.findall(".//{*}use")) == 4 and float(svg.find(".//{*}defs//{*}rect").get("rx")) > 0


@pytest.mark.parametrize("name", ["block", "Gosper glider gun", "Sir Robin"])
@pytest.mark.parametrize(("medium", "side"), [(Medium.PNG, 1500), (Medium.GIF, 1100)])
def test_a_picture_for_a_slide_is_large_whatever_the_pattern(name, medium, side):
    state = advance(scene(name), 1)
    assert side <= max(make_plan(state, Options(medium, SUNSET, for_slide=True), Work.alone()).size) <= 1920
