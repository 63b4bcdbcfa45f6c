"""The API's turns and mirrors leave what a pattern does as it is, or else they warn."""

import random
from contextlib import suppress
from operator import methodcaller

import pytest

import glidery
from engine.lattice import HEXAGONS, SQUARES, TRIANGLES
from engine.rules import parse_rule
from engine.steppers.engines import ON_PROCESSOR

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

HEXAGONAL_SHIP = "x = 5, y = 4, rule = B2o/S2m34H\n4o$4bo2$2bo!"
TRIANGULAR = "R1,C0,S3-5,B4,NL"
TRIANGULAR_OSCILLATOR = [(-1, 0), (-1, 1), (0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (2, 2), (3, 0), (3, 1)]
NARROW_TRIANGULAR = "R1,C0,S1-2,B2,NW010101000L"  # the three that share a side
MOVES = [*(methodcaller("turned", steps) for steps in (1, 2, 3)), methodcaller("mirrored")]
MOVES += [*(methodcaller("rotated", quarters) for quarters in (1, 2)), *(methodcaller("flipped", a) for a in "xy")]


def orientations(universe):
    return [each.turned(steps) for each in (universe, universe.mirrored()) for steps in range(6)]


def soup(rule, seed, corner=-2, side=5):
    dice, span = random.Random(seed), range(corner, corner + side)
    return glidery.from_cells([(x, y) for x in span for y in span if dice.random() < 0.5], rule)


def test_a_hexagonal_ship_flies_in_each_of_its_six_directions():
    ships = orientations(glidery.loads(HEXAGONAL_SHIP))
    found = [glidery.identify(ship) for ship in ships]
    assert {(each.kind, each.period) for each in found} == {("spaceship", 4)}
    assert len({each.displacement for each in found}) == 6
    assert [ship.advance(50) for ship in ships] == orientations(ships[0].advance(50))


def test_a_triangular_oscillator_keeps_its_period():
    start = glidery.from_cells(TRIANGULAR_OSCILLATOR, TRIANGULAR).moved(2**70 + 3, -5)
    assert len(set(orientations(start))) == 12
    assert {(found.kind, found.period) for found in map(glidery.identify, orientations(start))} == {("oscillator", 9)}
    assert [each.advance(1) for each in orientations(start)] == orientations(start.advance(1))


@pytest.mark.parametrize(("rule", "order"), [("B3/S23", 4), ("B2/S34H", 6), (TRIANGULAR, 6), ("B2/S34H:T8,8", 6)])
def test_turns_add_up(rule, order):
    start = turned = soup(rule, 1)
    for steps in range(1, order + 1):
        turned = turned.turned()
        assert turned == start.turned(steps) == start.turned(steps - order)
        assert (turned == start) == (steps == order)
    assert start.mirrored().mirrored() == start != start.mirrored()


def test_on_squares_they_are_the_plain_turn_and_flip():
    start = soup("LifeHistory", 2, corner=7).advance(3)
    assert (start.turned(), start.mirrored()) == (start.rotated(), start.flipped("x"))


@pytest.mark.parametrize(
    ("rule", "move", "words"),
    [
        ("B2/S34H", methodcaller("rotated"), "their own"),
        ("B2/S34H", methodcaller("flipped", "y"), "their own"),
        (TRIANGULAR, methodcaller("rotated", 2), "their own"),
        ("R2,C0,S1,B2,N3", methodcaller("turned"), "not known to have"),
        ("R1,C0,S1,B2,N@C0", methodcaller("mirrored"), "not known to have"),
        ("JvN29", methodcaller("rotated"), "not known to have"),
        ("B3/S23:T20,10", methodcaller("turned"), "bounded grid"),
        ("B3/S23:P10,10", methodcaller("flipped"), "bounded grid"),
    ],
)
def test_a_move_that_may_change_the_future_warns_at_the_callers_line(rule, move, words):
    with pytest.warns(UserWarning, match=words) as caught:
        move(soup(rule, 3))
    assert [each.filename for each in caught] == [__file__]


def test_a_small_rule_file_has_the_symmetries_that_it_does_not_name(tmp_path):
    head = "@RULE Spread\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n"
    (tmp_path / "Spread.rule").write_text(head + "0,0,1,0,0,1\n0,0,0,0,1,1\n")  # it grows east and west
    start = glidery.loads("x = 2, y = 1, rule = Spread\n2o!", [tmp_path])
    assert start.mirrored().advance(3) == start.advance(3).mirrored()
    with pytest.warns(UserWarning, match="not known to have"):
        start.turned()


SQUARE_GRIDS = (
    ":P6,6 :P7,7 :P6,7 :P6,0 :T6,6 :T7,7 :T6,8 :T0,6 :T6+1,6 :K6*,6 :K7,6* :K5*,6 :K6*+1,6 :C6,6 :C7,6 :S6 :S7"
)
TRIANGULAR_GRIDS = ":P6,6 :P7,7 :P7,6 :T6,6 :T6,8 :T8,8 :T7,7 :T8,7"


@pytest.mark.parametrize(
    "rule",
    [
        *(rule + grid for rule in ("B2/S23", "B2/S34H") for grid in ("", *SQUARE_GRIDS.split())),
        *(rule + grid for rule in (TRIANGULAR, NARROW_TRIANGULAR) for grid in ("", *TRIANGULAR_GRIDS.split())),
        *("R2,C0,S1,B2,N3", "R1,C0,S1,B1,N@C0", "R1,C0,S1-2,B1,N@98L", "R2,C3,S3-9,B4-6,NL", "B013/S2H"),
    ],
)
def test_a_move_that_does_not_warn_leaves_the_future_as_it_is(rule):
    start, quiet = soup(rule, 4), 0
    later = start.advance(6, "reference")
    for move in [methodcaller("turned", 0), *MOVES]:
        with suppress(UserWarning, glidery.PatternError):  # the latter is for cells that would leave the grid
            assert move(start).advance(6, "reference") == move(later), move
            quiet += 1
    assert quiet


@pytest.mark.parametrize("rule", ["B2/S23:P6,6", "B2/S23:T6,6", "B2/S23:C6,6", "B2/S34H:T6,6"])
def test_a_pattern_that_fills_its_grid_turns_within_it(rule):
    start = soup(rule, 5, corner=-3, side=6)
    assert [each.advance(5) for each in orientations(start)] == orientations(start.advance(5))


def test_triangles_that_reach_one_cell_run_only_on_the_engine_larger():
    rule, start = parse_rule(NARROW_TRIANGULAR), soup(NARROW_TRIANGULAR, 6, corner=-9, side=20)
    assert rule.transition.reach == 1
    assert [engine.name for engine in ON_PROCESSOR if not engine.refusal(rule)] == ["larger"]
    assert start.advance(5) == start.advance(5, "reference")


@pytest.mark.parametrize(("lattice", "sides"), [(SQUARES, 4), (HEXAGONS, 6), (TRIANGLES, 3)])
def test_outlines_share_their_sides(lattice, sides):
    def corners(x, y):
        return {(round(u, 6), round(v, 6)) for u, v in lattice.outline(x, y)}

    for x in (0, 1):
        shared = [len(corners(x, 0) & corners(x + dx, dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        assert (len(corners(x, 0)), shared.count(2)) == (sides, sides)


@pytest.mark.parametrize("rule", ["BBM", "Critters", "PCA_4", "B4/S456L", "B2/S1HT|B12/S1HT"])
def test_turning_commutes_with_running_in_the_rules_of_lifeviewer(rule):
    body, steps = "AC$2.F!" if rule == "PCA_4" else "3obo$ob3o$b2obo!", 2 if rule.endswith("HT") else 1
    start = glidery.loads(f"x = 0, y = 0, rule = {rule}\n{body}").advance(1)
    assert start.turned(steps).advance(3) == start.advance(3).turned(steps)
