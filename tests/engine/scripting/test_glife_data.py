import string

import pytest

import glidery
from engine.scripting import glife_data


def universe_of(flat):
    return glidery.from_cells(zip(flat[::2], flat[1::2], strict=True))


@pytest.mark.parametrize(
    ("group", "name", "period", "gliders"),
    [
        ("gun24", "gun24", 24, 1),
        ("gun30", "gun30", 30, 1),
        ("gun30", "gun30_a", 30, 1),
        ("gun30", "gun60", 60, 1),
        ("gun46", "gun46", 46, 1),
        ("gun46", "gun46_double", 46, 2),
        ("gun256", "gun256", 256, 1),
        ("gun256", "gun256_full", 256, 4),
    ],
)
def test_a_gun_fires_its_gliders_in_each_period(group, name, period, gliders):
    settled = universe_of(glife_data.objects(group)[name]).advance(10 * period)
    assert settled.advance(4 * period).population == settled.population + 20 * gliders


@pytest.mark.parametrize(("font", "stand_in"), [("Snakial", "-"), ("EAlvetica", ""), ("mono", "?")])
def test_a_character_that_a_font_lacks(font, stand_in):
    assert glife_data.lettering("1é1", font) == glife_data.lettering(f"1{stand_in}1", font)


def test_the_default_digits_are_still_lifes():
    digits = universe_of(glife_data.lettering("0123456789-1 11-8", "Snakial"))
    assert digits.advance(1).dumps("cells") == digits.dumps("cells")
    assert (digits.bounds[1], digits.bounds[3]) == (-14, 14)


def test_every_printable_character_has_a_glyph_of_its_own():
    characters = string.ascii_letters + string.digits + string.punctuation
    glyphs = {tuple(glife_data.lettering(character, "mono")) for character in characters}
    assert len(glyphs) == len(characters)
    assert universe_of(glife_data.lettering("H H", "mono")).bounds == (0, 0, 17, 7)
