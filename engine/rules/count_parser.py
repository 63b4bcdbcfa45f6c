"""Reads rules that list neighbour counts: B3/S23, 23/3, B2-a/S12, 345/2/4, g4b2s345 and their kin."""

import re
from dataclasses import dataclass, field

from engine.errors import Message
from engine.rules import hensel
from engine.rules.life_like import Generations, LifeLike
from engine.rules.neighbourhood import Neighbourhood, entries_with_count, make_table
from engine.rules.scanner import DIGITS, Scanner
from engine.rules.transition import MAX_STATES

_BIRTH, _SURVIVAL, _STATES = "b", "s", "c"
_FIELD_NAMES = {_BIRTH: "birth", _SURVIVAL: "survival", _STATES: "the number of states"}


@dataclass
class _Term:
    """Holds one count with its letters, and the scanner's index of the count."""

    count: int
    at: int
    letters: str = ""
    negated: bool = False


@dataclass
class _Fields:
    """Holds what the string says. A list with no B or S before it waits in `unlabelled` for the role that is left."""

    labelled: dict[str, list[_Term]] = field(default_factory=dict)
    unlabelled: list[list[_Term]] = field(default_factory=list)
    states: int | None = None
    neighbourhood: Neighbourhood = Neighbourhood.MOORE

    @property
    def list_count(self) -> int:
        return len(self.labelled) + len(self.unlabelled)


def parse_counts(scanner: Scanner) -> LifeLike:
    fields = _read_fields(scanner)
    if not fields.labelled and len(fields.unlabelled) < 2:
        raise scanner.error(Message("a rule needs birth and survival counts, as in B3/S23"))
    # Bare digits put survival first.
    free_roles = [role for role in (_SURVIVAL, _BIRTH) if role not in fields.labelled]
    lists = fields.labelled | dict(zip(free_roles, fields.unlabelled, strict=False))
    births, survivals = (_entries(scanner, lists.get(role, []), fields.neighbourhood) for role in (_BIRTH, _SURVIVAL))
    table = make_table(births, survivals)
    if fields.states is None:
        return LifeLike(table, fields.neighbourhood)
    return Generations(table, fields.neighbourhood, states=fields.states)


def read_state_count(scanner: Scanner) -> int:
    start = scanner.index
    states = scanner.number("the number of states")
    if not 2 <= states <= MAX_STATES:
        raise scanner.error(f"a Generations rule has 2 to {MAX_STATES} states, not {states}", start)
    return states


def _read_fields(scanner: Scanner) -> _Fields:
    fields = _Fields()
    while True:
        _read_field(scanner, fields)
        if fields.neighbourhood is Neighbourhood.MOORE:
            suffix = scanner.take("hv")
            fields.neighbourhood = Neighbourhood((suffix + scanner.take("t" if suffix == "h" else "")).upper())
        if not scanner.take("/_") and not scanner.sees("bscg"):
            scanner.expect_end()
            return fields


def _read_field(scanner: Scanner, fields: _Fields) -> None:
    start = scanner.index
    label = scanner.take("bscg").replace("g", _STATES)
    if not label and fields.list_count == 2:
        label = _STATES
    if label in fields.labelled or (label == _STATES and fields.states is not None):
        raise scanner.error(f"{_FIELD_NAMES[label]} is given twice", start)
    if label == _STATES:
        fields.states = read_state_count(scanner)
    elif fields.list_count == 2:
        raise scanner.error("a rule has only two lists of counts", start)
    elif label:
        fields.labelled[label] = _read_terms(scanner)
    else:
        fields.unlabelled.append(_read_terms(scanner))


def _read_terms(scanner: Scanner) -> list[_Term]:
    terms = []
    while digit := scanner.take(DIGITS):
        term = _Term(int(digit), scanner.index - 1, negated=bool(scanner.take("-")))
        if term.count > 8:
            reason = Message("neighbour count {count} is out of range: a cell has 8 neighbours", count=digit)
            raise scanner.error(reason, term.at)
        while not _sees_state_count(scanner, term) and (letter := scanner.take(hensel.LETTERS)):
            if not any(letter in hensel.arrangements(term.count, each) for each in Neighbourhood):
                reason = Message("letter {letter} is not valid after count {count}", letter=letter, count=digit)
                raise scanner.error(reason, scanner.index - 1)
            term.letters += letter
        if term.negated and not term.letters:
            raise scanner.error("a minus sign must be followed by letters", term.at + 1)
        terms.append(term)
    return terms


def _sees_state_count(scanner: Scanner, term: _Term) -> bool:
    """Tells the C of B2S345C4 from Hensel's letter c, which would be followed by higher counts."""
    found = re.fullmatch(r"C([0-9]+)(?i:HT?|V)?", scanner.rest)
    if not found or "/" in scanner.characters:
        return False
    counts = [term.count, *map(int, found[1])]
    return counts != sorted(set(counts)) or 9 in counts or term.count in (0, 8)


def _entries(scanner: Scanner, terms: list[_Term], neighbourhood: Neighbourhood) -> int:
    entries = 0
    for term in terms:
        if term.count > neighbourhood.size:
            reason = f"neighbour count {term.count} is out of range: a cell has {neighbourhood.size} neighbours here"
            raise scanner.error(reason, term.at)
        letters = hensel.arrangements(term.count, neighbourhood)
        for at, letter in enumerate(term.letters, term.at + 1 + term.negated):
            if letter not in letters:
                wanted = "hexagonal neighbourhood, H" if letter in "mop" else "neighbourhood of eight cells"
                raise scanner.error(f"letter {letter} needs the {wanted}", at)
        every = entries_with_count(neighbourhood, term.count)
        named = sum(letters[letter] for letter in set(term.letters))
        entries |= every & ~named if term.negated or not term.letters else named
    return entries
