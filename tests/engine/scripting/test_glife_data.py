import string

import pytest

import glidery
from engine.scripting import glife_data


def universe_of(flat):
    return glidery.from_cells(zip(flat[::2], flat[1::2], strict=True))


@pytest.mark.parametrize(("group", "period"), [("gun24", 24), ("gun30", 30), ("gun30", 60), ("gun46", 46)])
def test_a_gun_fires_a_glider_in_each_period(group, period):
    settled = universe_of(glife_data.objects(group)[f"gun{period}"]).advance(10 * period)
    assert settled.advance(4 * period).population == settled.population + 20


def test_the_default_digits_are_still_lifes():
    digits = universe_of(glife_data.lettering("0123456789-1 11-8", "Snakial"))
    assert digits.advance(1).dumps("cells") == digits.dumps("cells")
    assert (digits.bounds[1], digits.bounds[3]) == (-14, 14)


def test_every_printable_character_has_a_glyph_of_its_own():
    characters = string.ascii_letters + string.digits + string.punctuation
    glyphs = {tuple(glife_data.lettering(character, "mono")) for character in characters}
    assert len(glyphs) == len(characters)
    assert universe_of(glife_data.lettering("H H", "mono")).bounds == (0, 0, 17, 7)
