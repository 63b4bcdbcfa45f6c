"""Reads rule strings that spell out their transition, rather than name it."""

import re
from typing import TYPE_CHECKING

from engine.errors import Message, UnsupportedRuleError
from engine.rules import map_notation
from engine.rules.count_parser import parse_counts, read_state_count
from engine.rules.families import Family, in_family, obstacle
from engine.rules.life_like import Generations, LifeLike
from engine.rules.names import rule_named
from engine.rules.scanner import Scanner
from engine.rules.transition import Transition
from engine.rules.wolfram import MAX_WOLFRAM, wolfram_rule
from engine.system.lazy import lazy_module

if TYPE_CHECKING:
    from engine.rules import table_parser, triangular_parser
else:
    table_parser = lazy_module("engine.rules.table_parser")
    triangular_parser = lazy_module("engine.rules.triangular_parser")

_TABLE = re.compile(r"(?:M[0-9]+|MS|2PCA4)[,;]", re.IGNORECASE)
_TRIANGULAR = re.compile(
    r"(?:[bs][0-9xyz]*_?[bs][0-9xyzc]*|g[0-9]+b[0-9sxyz]*|(?!MAP)[^/]*/.*)(L[A-Z]?)", re.IGNORECASE
)
_COUNTS = re.compile(r"[0-9/]|[bs][0-9]|g[0-9]+[bs/]|[bs]_?[bs]?([0-9]|[hv]?$)|.*/", re.IGNORECASE)
_NAME = re.compile(r"\w[\w'&.+()-]*")
_LIFE = re.compile("Life([HV]?)", re.IGNORECASE)
_WOLFRAM = re.compile("W[0-9]+", re.IGNORECASE)
_SUFFIXES = tuple(family for family in Family if family.is_suffix)


def parse_notation(scanner: Scanner, with_names: bool = False) -> Transition | None:
    """Returns the transition, or None for a name. Life is known, and `with_names` so is the name in HighLifeHistory."""
    if _WOLFRAM.fullmatch(scanner.characters):
        return _parse_wolfram(scanner)
    suffix = None
    if not _is_map_data(scanner.characters):
        suffix = next((family for family in _SUFFIXES if scanner.remove_suffix(family.name.lower())), None)
    if _TABLE.match(scanner.characters) or _TRIANGULAR.fullmatch(scanner.characters):
        if suffix:
            raise scanner.error(f"{suffix.name.title()} cannot follow a rule of this kind", len(scanner.characters))
        return _parse_table_or_triangular(scanner)
    counts = _parse_counts_or_name(scanner, suffix is not None, with_names)
    if counts is None:
        return None
    family = Family.GENERATIONS if isinstance(counts, Generations) else Family.TWO_STATE
    if suffix and type(counts) is not LifeLike:
        raise scanner.error(f"{suffix.name.title()} can follow only a two-state rule", len(scanner.characters))
    if reason := obstacle(counts, suffix or family):
        raise UnsupportedRuleError(f"the rule {scanner.text.strip()!r} cannot be run: {reason}")
    return in_family(counts, suffix) if suffix else counts


def _parse_table_or_triangular(scanner: Scanner) -> Transition:
    if not (triangular := _TRIANGULAR.fullmatch(scanner.characters)):
        return table_parser.parse_table(scanner)
    transition = triangular_parser.parse_triangular(scanner, triangular[1].upper())
    if transition.states > 2 and transition.background(1):
        reason = "a Generations rule cannot have B0"
        raise UnsupportedRuleError(f"the rule {scanner.text.strip()!r} cannot be run: {reason}")
    return transition


def _parse_counts_or_name(scanner: Scanner, has_suffix: bool, with_names: bool) -> LifeLike | None:
    characters = scanner.characters or ("Life" if has_suffix else "")
    if not characters:
        raise scanner.error(Message("the rule is empty"))
    if (life := _LIFE.fullmatch(characters)) and (has_suffix or not life[1]):
        return parse_counts(Scanner(f"B3/S23{life[1]}"))
    if spelling := rule_named(characters):
        is_counts = _COUNTS.match(spelling) and not _TRIANGULAR.fullmatch(spelling) and "|" not in spelling
        return parse_counts(Scanner(spelling)) if with_names and is_counts else None
    if characters.startswith("MAP") or _is_map_data(characters):
        return _parse_map(scanner, has_suffix)
    if _COUNTS.match(characters) or not _NAME.fullmatch(characters):
        return parse_counts(scanner)
    return None


def _parse_wolfram(scanner: Scanner) -> Transition:
    scanner.take("w")
    number = scanner.number("the rule's number")
    if number > MAX_WOLFRAM:
        raise scanner.error(f"a Wolfram rule has a number up to {MAX_WOLFRAM}", 1)
    return wolfram_rule(number)


def _is_map_data(characters: str) -> bool:
    return characters[:3].upper() == "MAP" and len(characters[3:].rstrip("=")) in map_notation.NEIGHBOURHOOD_BY_LENGTH


def _parse_map(scanner: Scanner, has_suffix: bool) -> LifeLike:
    scanner.index = len("MAP")
    data = re.split(r"[^A-Za-z0-9+/]", scanner.rest)[0]
    if len(data) not in map_notation.NEIGHBOURHOOD_BY_LENGTH:
        # A slash can be data, so only the length shows that it starts a number of states.
        data = re.sub(r"/[Cc]?[0-9]+$", "", data)
    scanner.index += len(data)
    if len(data) not in map_notation.NEIGHBOURHOOD_BY_LENGTH:
        raise scanner.error(f"MAP is followed by 86, 22 or 6 base64 characters, not {len(data)}")
    while scanner.take("="):
        pass
    states = None
    if scanner.take("/"):
        scanner.take("c")
        states = read_state_count(scanner)
    scanner.expect_end()
    table = map_notation.decode(data, two_state=states is None and not has_suffix)
    neighbourhood = map_notation.NEIGHBOURHOOD_BY_LENGTH[len(data)]
    if states is None:
        return LifeLike(table, neighbourhood, is_map=True)
    return Generations(table, neighbourhood, is_map=True, states=states)
