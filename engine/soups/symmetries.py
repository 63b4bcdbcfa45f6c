"""Holds the names of Catagolue's symmetries. Importing them needs no numpy."""

from engine.errors import PatternError
from engine.rules import Rule
from engine.symmetry import Symmetry

SQUARE = (
    *("C1", "C2_1", "C2_2", "C2_4", "C4_1", "C4_4"),
    *("D2_+1", "D2_+2", "D2_x", "D4_+1", "D4_+2", "D4_+4", "D4_x1", "D4_x4", "D8_1", "D8_4"),
)
STRIPS = "8x32", "4x64", "2x128", "1x256"
GUTTERS = "D2_+1_gO1s0", "D2_+1_gO1s1", "D2_+1_gO1s2"  # the last digit is how far the two halves are skewed
HEXAGONAL = "C3_1", "C6", "D2_xo", "D6_1", "D6_1o", "D12"
SYMMETRIES = (*SQUARE, *STRIPS, *GUTTERS, *HEXAGONAL)
MIRRORED_C1 = "C1_mirrored"  # our own name for the mirror image of apgsearch's C1, which older saved searches ran
MOST_INFLATIONS = 4

# Catagolue keeps apart what graphics cards have searched, under other names for the same soups.
_ON_A_GPU = {
    name: {"G": "C", "H": "D"}[name[0]] + name[1:]
    for name in ("G1", "G2_1", "G2_2", "G2_4", "H2_+1", "H2_+2", "H4_+1", "H4_+2", "H4_+4")
}
_LEFT_TO_RIGHT: Symmetry = (-1, 0, 0, 1)


def parse_symmetry(symmetry: str) -> tuple[str, int]:
    """Returns its plain name, and the side of the square that each cell becomes, which a leading i doubles."""
    name = symmetry.lstrip("i")
    name, inflations = _ON_A_GPU.get(name, name), len(symmetry) - len(name)
    if name not in (*SYMMETRIES, MIRRORED_C1):
        raise PatternError(f"unknown symmetry {symmetry[:40]!r}: it must be one of {', '.join(SYMMETRIES)}")
    if inflations > MOST_INFLATIONS:
        raise PatternError(f"a symmetry can start with at most {MOST_INFLATIONS} letters i")
    return name, 2**inflations


def mirror_matters(rule: Rule) -> bool:
    """Returns whether a soup may have another future in this rule once its left and right are exchanged."""
    return _LEFT_TO_RIGHT not in rule.transition.symmetries
