import pytest

from engine.appearance import Appearance
from engine.appearance.inks import contrast
from engine.appearance.schemes import THEMES
from engine.rules import parse_rule
from engine.shows import look
from engine.shows.show import show_in
from engine.shows.themes import own_look


def asked(script, rule="Life"):
    show = show_in((f"[[ {script} ]]",))
    return own_look(show.look, show.opening.theme, parse_rule(rule))


def colours(script, rule):
    own = asked(script, rule)
    return Appearance.of(parse_rule(rule), own.paper, dict(own.state_colours)).colours


@pytest.mark.parametrize("name", look.THEMES)
def test_each_theme_has_cells_that_show(name):
    paper = asked(f"THEME {name}").paper
    assert all(contrast(colour, paper.background) > 0.4 for colour in (*paper.youth, paper.ink))
    assert (paper.background == 0xFFFFFF) == (name in ("Inverse", "Day", "Life32", "Book"))
    assert len(set(colours(f"THEME {name}", "23/3/6"))) == 6


@pytest.mark.parametrize("script", ["ZOOM 4", "COLOR LABEL Red COLOR TEXT Blue", "GRID GRIDMAJOR 5"])
def test_a_script_with_no_colour_for_the_cells_leaves_the_users_look(script):
    assert asked(script).paper is None


def test_colours_change_the_theme_that_they_are_given_with():
    paper = asked("THEME Fire COLOR ALIVE Red COLOR DEAD 0 0 9 COLOR DEADRAMP 0 0 3 COLOR GRID #123456").paper
    assert paper == THEMES["fire"]._replace(ink=0xFF0000, youth=(), trail=(9, 3), grid=0x123456)
    assert asked("COLOR ALIVE Red COLOR ALIVERAMP Blue").paper[1:3] == (0x0000FF, (0xFF0000,))
    assert contrast(*asked("COLOR BACKGROUND White").paper[:2]) > 0.9


def test_states_take_the_colours_of_their_roles_and_of_their_numbers():
    assert colours("COLOR 0 0 0 1 COLOR ALIVE 0 0 2 COLOR DYING 0 0 10 COLOR DYINGRAMP 0 0 30", "23/3/5") == (
        (1, 2, 10, 20, 30)
    )
    assert colours("COLOR DEAD Red COLOR 4 Blue", "LifeHistory")[2:5:2] == (0xFF0000, 0x0000FF)


def test_super_ignores_a_theme_but_not_a_colour():
    assert asked("THEME Fire", "LifeSuper").paper is None
    assert colours("THEME Fire COLOR BACKGROUND Navy COLOR 1 Red", "LifeSuper")[:2] == (0x000080, 0xFF0000)
