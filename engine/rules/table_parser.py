"""Reads the rules that are a table of sixteen numbers: Margolus rules and PCA."""

from engine.rules.margolus import FULL, VALUES, Margolus, Table
from engine.rules.partitioned import PREFIX, Partitioned
from engine.rules.scanner import Scanner


def parse_table(scanner: Scanner) -> Margolus | Partitioned:
    prefix = next((each for each in (PREFIX, "MS,D", "M") if scanner.characters.upper().startswith(each)), "")
    start = scanner.index = len(prefix)
    table = _read_table(scanner)
    if prefix == PREFIX:
        if table[0]:
            raise scanner.error("a PCA rule's first number is 0, so that empty space stays empty", start)
        return Partitioned(table)
    if table[0] and (table[0], table[FULL]) != (FULL, 0):
        raise scanner.error("a Margolus rule starts with 0, or else starts with 15 and ends with 0", start)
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
