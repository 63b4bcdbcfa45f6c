"""Reads triangular rules: B45/S34L, 34/45L, 34/45/3L and B45/S34/3L."""

import re

from engine.rules.count_parser import read_state_count
from engine.rules.scanner import Scanner
from engine.rules.triangular import COUNTS, KINDS_BY_SUFFIX, Triangular, size_of


def parse_triangular(scanner: Scanner, suffix: str) -> Triangular:
    """Returns the rule, which ends with this suffix."""
    if suffix not in KINDS_BY_SUFFIX:
        known = ", ".join(KINDS_BY_SUFFIX)
        raise scanner.error(f"a triangular rule ends with one of {known}", len(scanner.characters) - 1)
    scanner.remove_suffix(suffix.lower())
    states, lists = None, dict[str, list[int]]()
    if scanner.take("g"):
        states = read_state_count(scanner)
        scanner.take("/_")
    while len(lists) < 2 and (scanner.rest or scanner.characters.endswith("/")):
        start = scanner.index
        role = scanner.take("bs") or ("b" if "s" in lists else "s")  # bare digits put survival first
        if role in lists:
            raise scanner.error(f"{role.upper()} is given twice", start)
        lists[role] = _read_counts(scanner, size_of(suffix))
        if not scanner.take("/_") and not scanner.sees("bscg"):
            break
    if len(lists) == 2 and states is None and re.match("[cg0-9]", scanner.rest, re.IGNORECASE):
        scanner.take("cg")
        states = read_state_count(scanner)
    scanner.expect_end()
    return Triangular.counting(suffix, lists.get("b", []), lists.get("s", []), states or 2)


def _read_counts(scanner: Scanner, most: int) -> list[int]:
    counts = []
    while character := scanner.take(COUNTS):
        counts.append(COUNTS.index(character))
        if counts[-1] > most:
            reason = f"neighbour count {counts[-1]} is out of range: a cell has {most} neighbours here"
            raise scanner.error(reason, scanner.index - 1)
    if scanner.sees("-aeijkmnopqrtw"):
        raise scanner.error("a triangular rule has counts only, from 0 to 9 and then x, y and z")
    return counts
