import hashlib
import json

import numpy as np
import pytest

import glidery
from engine.rules import LIFE, parse_rule
from engine.soups.catagolue import soup_cells
from engine.soups.symmetries import SYMMETRIES

# What `hashsoup` of python-lifelib 2.5.6 gives for the id k_0: the start of the SHA-256 of its sorted cells.
LIFELIB = {
    "C1": "72fd82fb2bb8",
    "C2_1": "da229446b5ee",
    "C2_2": "54650017befc",
    "C2_4": "67695d7e56de",
    "C4_1": "aeaab05f3f0a",
    "C4_4": "659d916d34f7",
    "D2_+1": "2b6a4d4241d0",
    "D2_+2": "c5eca5228d8d",
    "D2_x": "8aeac151ea55",
    "D4_+1": "471d27aa1e7e",
    "D4_+2": "c7d2d77f1b12",
    "D4_+4": "a36aeb38714d",
    "D4_x1": "da7aace3b009",
    "D4_x4": "8d2ec038d12d",
    "D8_1": "51744d1dead9",
    "D8_4": "78a6e2986c72",
    "8x32": "2be72614eb3f",
    "4x64": "104f1c158bd3",
    "2x128": "cb1a2aa6c720",
    "1x256": "21d95409be98",
    "D2_+1_gO1s0": "fbbbecfe955f",
    "D2_+1_gO1s1": "b1a8b888263d",
    "D2_+1_gO1s2": "cfdd6747ca69",
    "C3_1": "d60eee40fe06",
    "C6": "63bdc082955c",
    "D2_xo": "048e5de8e209",
    "D6_1": "01d051115c21",
    "D6_1o": "7d18660829c4",
    "D12": "319b141af8d5",
}
OTHER_NAMES = {
    "G1": "72fd82fb2bb8",
    "G2_2": "54650017befc",
    "H2_+1": "2b6a4d4241d0",
    "H4_+4": "a36aeb38714d",
    "iC1": "b6d833e385b1",
    "iiC1": "a093e1398141",
    "iG1": "b6d833e385b1",
    "i8x32": "933bd61ebab3",
    "iD8_1": "4129e73b0b3c",
}
MOVES_EAST = "MAPAP8A/w"  # a cell takes the state of its neighbour to the west


def digest(soup):
    cells = np.argwhere(soup.T)
    return hashlib.sha256(json.dumps(sorted((cells - cells.min(axis=0)).tolist())).encode()).hexdigest()[:12]


def test_in_a_rule_with_the_mirror_an_asymmetric_soup_is_its_digest_with_the_high_bit_first():
    soup = soup_cells("C1", "k_0", LIFE)
    rows = ["".join(map(str, row)) for row in soup.tolist()]
    assert "".join(f"{int(row, 2):04x}" for row in rows) == hashlib.sha256(b"k_0").hexdigest()
    assert digest(soup[:, ::-1]) == LIFELIB["C1"]


@pytest.mark.parametrize("symmetry", SYMMETRIES[1:])
def test_a_symmetric_soup_is_lifelibs(symmetry):
    assert digest(soup_cells(symmetry, "k_0", LIFE)) == LIFELIB[symmetry]


@pytest.mark.parametrize("rule", ["B2o/S2m34H", "B2/S34H", "34/2/4H", "B2/S34HHistory", "W30", MOVES_EAST])
def test_in_a_rule_without_the_mirror_every_soup_is_lifelibs(rule):
    assert {symmetry: digest(soup_cells(symmetry, "k_0", parse_rule(rule))) for symmetry in SYMMETRIES} == LIFELIB


def test_the_gpus_names_and_inflated_soups_are_lifelibs():
    assert {name: digest(soup_cells(name, "k_0", parse_rule("B2/S34H"))) for name in OTHER_NAMES} == OTHER_NAMES
    assert (soup_cells("G1", "k_0", LIFE) == soup_cells("C1", "k_0", LIFE)).all()
    with pytest.raises(glidery.PatternError, match="at most 4 letters i"):
        soup_cells("i" * 40 + "C1", "k_0", LIFE)


def test_a_link_to_a_hexagonal_soup_has_the_future_that_lifelib_gives():
    soup = glidery.loads("https://catagolue.hatsya.com/hashsoup/C1/field_open_1/b2os2m34h")
    assert (soup.population, soup.advance(10).population) == (115, 88)
