import random

import pytest

from engine.errors import PatternError, UnsupportedRuleError
from engine.lattice import HEXAGONS, SQUARES, TRIANGLES
from engine.rules import Role, RuleSyntaxError, parse_rule
from engine.rules.larger import Shape, is_larger, parse_larger
from engine.rules.larger.shapes import LETTERS
from engine.steppers.reference import step
from tests.engine.rules.larger.random_rules import random_rule_text

BOSCO = "R5,C0,M1,S34..58,B34..45,NM"
SPELLINGS = {
    BOSCO: BOSCO,
    " r5, c2, m1, s34..58, b34..45, nm ": BOSCO,
    "5,34,45,34,58": BOSCO,
    "r5b34t45s34t58": BOSCO,
    "g4r2b7t8s5t11:T50": "R2,C4,M1,S5..11,B7..8,NM:T50,50",
    "r2b0000b4s00002cz": "R2,C0,S0,3-4,6,B3,5-6,8",
    "g3r2b800000s000001": "R2,C3,S1,B24",
    "R2,C1,S9,3,4-5,B4,NM": "R2,C0,S3-5,9,B4",
    "R2,C0,S,B": "R2,C0,S,B",
    "R2,C256,S2-9,3-4,B,nn": "R2,C256,S2-9,B,NN",
    "R2,C0,S3,B3,n@20137fl": "R2,C0,S3,B3,N@20137FL",
    "R1,C4,S3,B80,NW111101111h,012a": "R1,C4,S3,B80,NW111101111,012AH",
    "R4,C0,M1,S41..81,B41..81,NM": "R4,C0,M1,S41..81,B41..81,NM",
    f"{BOSCO}:t": BOSCO,
    f"{BOSCO}:": BOSCO,
    f"{BOSCO}:P0,40": f"{BOSCO}:P10,40",
    f"{BOSCO}:T0": f"{BOSCO}:T10,10",
    "R3,C0,S3,B3,NL:T5,13": "R3,C0,S3,B3,NL:T12,13",
}


@pytest.mark.parametrize(("text", "canonical"), SPELLINGS.items())
def test_canonical_spellings(text, canonical):
    assert is_larger(text)
    assert str(parse_larger(text)) == canonical
    assert parse_larger(text) == parse_larger(canonical)


@pytest.mark.parametrize("text", ["B3/S23", "23/3", "345/2/4", "g4b2s345", "Replicator", "R2bots", "r2b3s4_marked", ""])
def test_other_rules_and_names_are_left_alone(text):
    assert not is_larger(text)


@pytest.mark.parametrize(
    ("marked", "reason"),
    [
        ("R^0,C0,S,B", "from 1 to 500"),
        ("R^501,C0,S,B", "from 1 to 500"),
        ("R^251,C0,S,B,NL", "at most 250"),
        ("R^51,C0,S,B,NG", "at most 50"),
        ("R2,C^257,S,B", "from 0 to 256"),
        ("R2^,S3,B3", "',C' should come next"),
        ("R2,C0,M^2,S1..2,B1..2,NM", "from 0 to 1"),
        ("R2,C0,M1,S^0..2,B1..2,NM", "starts at 1"),
        ("R2,C0,M0,S^1..25,B1..2,NM", "over 24"),
        ("R2,C0,M1,S1..2,B1..2^", "',N' should come next"),
        ("R2,C0,S3,^9-4,B3", "lower limit comes first"),
        ("R1,C0,S3,B^8,NW11A101111", "over 7"),
        ("R2,C0,S3,B3,N^Q", "one of M N C"),
        ("R2,C0,S3,B3,N@^123", "takes 6 hexadecimal digits, not 3"),
        ("R1,C0,S3,B3,NW^1111", "takes 9 or 18"),
        ("R1,C3,S3,B3,NW111101111,^01", "takes 3"),
        ("R1,C0,S3,B3,NN^,01", "unexpected"),
        ("R2,C0,S3,B3:^K9*,9", "P .plane. or T"),
        ("R2,C0,S3,B3:T9^+1,9", "unexpected"),
        ("r2b^14s2c", "takes 6"),
    ],
)
def test_an_error_names_the_cause_and_points_at_it(marked, reason):
    with pytest.raises(RuleSyntaxError, match=reason) as caught:
        parse_larger(marked.replace("^", ""))
    assert caught.value.position == marked.index("^")


@pytest.mark.parametrize("text", ["R2,C3,S3,B0", "R1,C3,S3,B8,NW111101111,120"])
def test_empty_space_may_come_alive_only_with_two_states(text):
    with pytest.raises(UnsupportedRuleError, match="only two states"):
        parse_larger(text)


def test_a_mangled_rule_is_refused_or_has_a_stable_spelling():
    rng, accepted = random.Random(1), 0
    seeds = [*SPELLINGS, *(random_rule_text(rng, letter, 2) for letter in LETTERS)]
    for _ in range(4000):
        characters = list(rng.choice(seeds))
        for _ in range(rng.randint(1, 3)):
            start = rng.randrange(len(characters) + 1)
            characters[start : start + rng.randrange(3)] = rng.choices(
                "0129,.-:RCMSBNWLTz@ \xb2\u017f\u0663\0", k=rng.randrange(3)
            )
        try:
            rule = parse_larger("".join(characters))
        except PatternError as error:
            assert str(error)
        else:
            assert parse_larger(str(rule)) == rule
            accepted += 1
    assert accepted > 100


DEFINITIONS = {
    "M": lambda r, x, y: True,
    "N": lambda r, x, y: abs(x) + abs(y) <= r,
    "C": lambda r, x, y: x * x + y * y <= r * r + r,
    "2": lambda r, x, y: x * x + y * y <= r * r,
    "B": lambda r, x, y: (x + y) % 2 == 1,
    "D": lambda r, x, y: (x + y) % 2 == 0,
    "+": lambda r, x, y: x == 0 or y == 0,
    "X": lambda r, x, y: abs(x) == abs(y),
    "*": lambda r, x, y: x == 0 or y == 0 or abs(x) == abs(y),
    "#": lambda r, x, y: abs(x) == 1 or abs(y) == 1,
    "H": lambda r, x, y: abs(x - y) <= r,
    "A": lambda r, x, y: x == 0 or y == 0 or x == y,
    "3": lambda r, x, y: (x == 0 and y < 0) or (y == 0 and x < 0) or x == y > 0,
}


@pytest.mark.parametrize("letter", DEFINITIONS)
@pytest.mark.parametrize("r", [1, 4, 7])
def test_the_named_shapes(letter, r):
    span = range(-r, r + 1)
    expected = {(x, y): 1 for x in span for y in span if (x or y) and DEFINITIONS[letter](r, x, y)}
    assert Shape(letter, r).weights == expected and Shape(letter, r).total_weight == len(expected)


def test_triangles_weights_and_custom_shapes():
    assert [sorted(Shape("L", 1).row(y)) for y in (-1, 0, 1)] == [[-2, -1, 0, 1, 2], [-2, -1, 1, 2], [-1, 0, 1]]
    assert [list(Shape("G", 1).row(y).values()) for y in (-1, 0, 1)] == [[1, 2, 1], [2, 4, 2], [1, 2, 1]]
    assert Shape("@", 1, "98").weights == {(-1, -1): 1, (-1, 0): 1, (1, 0): 1}
    assert Shape("W", 1, "A00030007").weights == {(-1, -1): -2, (1, 1): 7}
    assert Shape("W", 1, "A00030007").centre_weight == 3
    assert Shape("W", 1, "85" + "00" * 7 + "0A").weights == {(-1, -1): -5, (1, 1): 10}


@pytest.mark.parametrize(
    ("shape", "lattice", "symmetries"),
    [
        ("C", SQUARES, 8),
        ("H", HEXAGONS, 12),
        ("3", HEXAGONS, 6),
        ("L", TRIANGLES, 1),
    ],
)
def test_lattices_and_symmetries(shape, lattice, symmetries):
    transition = parse_larger(f"R250,C3,S,B,N{shape}").transition
    assert (transition.lattice, len(transition.symmetries)) == (lattice, symmetries)
    assert [transition.look(state).role for state in range(3)] == [Role.EMPTY, Role.ALIVE, Role.DYING]


@pytest.mark.parametrize(
    ("larger", "same"),
    [
        ("R1,C0,M1,S3..4,B3..3,NM", "B3/S23"),
        ("R1,C4,S3-5,B2", "345/2/4"),
        ("R1,C0,S3-4,B2,NH", "B2/S34H"),
        ("R1,C0,S2-3,8,B0-1,3", "B013/S238"),
        ("R1,C0,M1,S2..2,B0..1,NN", "B01/S1V"),
        ("R1,C0,M1,S4..6,B6..6,NW222202222", "B3/S23"),
        ("R1,C0,S5-6,B5,NW111101111,10", "B3/S23"),
    ],
)
def test_at_range_one_they_are_the_familiar_rules(larger, same):
    larger, same, rng = parse_larger(larger), parse_rule(same), random.Random(1)
    cells = {(x, y): rng.randrange(1, same.states) for x in range(9) for y in range(9) if rng.random() < 0.6}
    for generation in (0, 1):
        assert step(cells, larger, generation) == step(cells, same, generation)


def test_limits_and_lists_can_be_one_rule():
    bosco = parse_larger(BOSCO).transition
    assert bosco.acts_as(parse_larger("R5,C0,S33-57,B34-45").transition)
    assert not bosco.acts_as(parse_larger("R5,C0,S34-58,B34-45").transition)
