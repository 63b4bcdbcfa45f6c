"""Holds the names of Catagolue's square symmetries. Importing them needs no numpy."""

from engine.errors import PatternError
from engine.rules import Rule
from engine.symmetry import Symmetry

SYMMETRIES = (
    *("C1", "C2_1", "C2_2", "C2_4", "C4_1", "C4_4"),
    *("D2_+1", "D2_+2", "D2_x", "D4_+1", "D4_+2", "D4_+4", "D4_x1", "D4_x4", "D8_1", "D8_4"),
)
MIRRORED_C1 = "C1_mirrored"  # our own name for the mirror image of apgsearch's C1, which older saved searches ran
_LEFT_TO_RIGHT: Symmetry = (-1, 0, 0, 1)


def check_symmetry(symmetry: str) -> None:
    if symmetry not in (*SYMMETRIES, MIRRORED_C1):
        raise PatternError(f"unknown symmetry {symmetry[:40]!r}: it must be one of {', '.join(SYMMETRIES)}")


def mirror_matters(rule: Rule) -> bool:
    """Returns whether a soup may have another future in this rule once its left and right are exchanged."""
    return _LEFT_TO_RIGHT not in rule.transition.symmetries
