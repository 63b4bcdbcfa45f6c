"""Reads the rules that are a table of sixteen numbers: Margolus rules and PCA."""

import re

from engine.rules.margolus import FULL, VALUES, Margolus, Table
from engine.rules.partitioned import PREFIX, Partitioned
from engine.rules.scanner import Scanner

_MARGOLUS = re.compile(r"MS,D|M(?=[0-9]+[,;])", re.IGNORECASE)
_PARTITIONED = re.compile(PREFIX, re.IGNORECASE)


def parse_table(scanner: Scanner) -> Margolus | Partitioned | None:
    """Returns the rule, or None if the text does not start like one of these."""
    is_margolus = _MARGOLUS.match(scanner.characters)
    if not (start := is_margolus or _PARTITIONED.match(scanner.characters)):
        return None
    scanner.index = start.end()
    table = _read_table(scanner)
    if not is_margolus:
        if table[0]:
            raise scanner.error("a PCA rule's first number is 0, so that empty space stays empty", start.end())
        return Partitioned(table)
    if table[0] and (table[0], table[FULL]) != (FULL, 0):
        raise scanner.error("a Margolus rule starts with 0, or else starts with 15 and ends with 0", start.end())
    return Margolus(table)


def _read_table(scanner: Scanner) -> Table:
    table: list[int] = []
    while not table or scanner.take(",;"):
        start = scanner.index
        table.append(scanner.number("a number"))
        if table[-1] not in VALUES:
            raise scanner.error(f"each number is from 0 to {FULL}", start)
    scanner.expect_end()
    if len(table) != len(VALUES):
        raise scanner.error(f"the rule needs {len(VALUES)} numbers, not {len(table)}")
    return tuple(table)
