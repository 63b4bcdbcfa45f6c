"""Tells the kinds of rule string apart."""

import re
from dataclasses import replace

from engine.errors import PatternError, UnsupportedRuleError
from engine.rules import map_notation
from engine.rules.count_parser import parse_counts, read_state_count
from engine.rules.names import rule_named
from engine.rules.rule import HISTORY_STATES, Family, Rule
from engine.rules.scanner import RuleSyntaxError, Scanner
from engine.rules.topology_parser import parse_topology

_MAX_LENGTH = 1000
_COUNTS = re.compile(r"[0-9/]|[bs][0-9]|g[0-9]+[bs/]|[bs]_?[bs]?([0-9]|[hv]?$)|.*/", re.IGNORECASE)
_NAME = re.compile(r"\w[\w'&.+()-]*")
_OTHER_FAMILIES = {
    r"R[0-9]+,.*|[0-9]+(,[0-9]+){4}|r[0-9]+b[0-9]+t[0-9]+s[0-9]+t[0-9]+": "Larger than Life rules",
    r"W[0-9]+": "one-dimensional rules",
    r".+Super": "Super rules",
    r"[bs][0-9omp/bs-]*[2-4]-?[omp][0-9omp/bs-]*H": "isotropic hexagonal rules",
}


def parse_rule(text: str) -> Rule:
    """Raises RuleSyntaxError for a malformed rule, and UnsupportedRuleError for one that cannot be run."""
    if len(text) > _MAX_LENGTH:
        raise RuleSyntaxError(f"a rule has at most {_MAX_LENGTH} characters", text[:40] + "...", 40)
    colon = text.find(":") if ":" in text else len(text)
    rule = _parse_transition(Scanner(text, 0, colon))
    if rule.has_b0 and rule.family is not Family.TWO_STATE:
        raise _unsupported(text, f"{rule.family.name.title()} rules with B0")
    return rule.with_topology(parse_topology(Scanner(text, colon + 1, len(text))))


def _unsupported(text: str, family: str) -> PatternError:
    return UnsupportedRuleError(f"the rule {text.strip()!r} cannot be run: Glidery does not support {family}")


def _parse_transition(scanner: Scanner) -> Rule:
    for spelling, family in _OTHER_FAMILIES.items():
        if re.fullmatch(spelling, scanner.characters, re.IGNORECASE) and not scanner.characters.startswith("MAP"):
            raise _unsupported(scanner.text, family)
    named = rule_named(scanner.characters)
    if named and not named.endswith("History"):
        return parse_rule(named)
    if named:
        return _with_history(LIFE)
    if not _is_map_data(scanner.characters) and scanner.remove_suffix("history"):
        base = _parse_without_history(scanner, history=True)
        if base.family is not Family.TWO_STATE:
            raise scanner.error("History can follow only a two-state rule", len(scanner.characters))
        return _with_history(base)
    return _parse_without_history(scanner, history=False)


def _with_history(rule: Rule) -> Rule:
    return replace(rule, family=Family.HISTORY, states=HISTORY_STATES)


def _parse_without_history(scanner: Scanner, history: bool) -> Rule:
    characters = scanner.characters
    if not characters:
        raise scanner.error("the rule is empty")
    if named := rule_named(characters):
        return parse_rule(named)
    if characters.startswith("MAP") or _is_map_data(characters):
        return _parse_map(scanner, history)
    if _COUNTS.match(characters) or not _NAME.fullmatch(characters):
        return parse_counts(scanner)
    raise UnsupportedRuleError(
        f"unknown rule {scanner.text.strip()!r}: Glidery has no rule of that name, and does not support rule tables"
    )


def _is_map_data(characters: str) -> bool:
    return characters[:3].upper() == "MAP" and len(characters[3:].rstrip("=")) in map_notation.NEIGHBOURHOOD_BY_LENGTH


def _parse_map(scanner: Scanner, history: bool) -> Rule:
    scanner.index = len("MAP")
    data = re.split(r"[^A-Za-z0-9+/]", scanner.rest)[0]
    if len(data) not in map_notation.NEIGHBOURHOOD_BY_LENGTH:
        # A slash can be data, so only the length shows that it starts a number of states.
        if data.endswith("Super") and len(data) - len("Super") in map_notation.NEIGHBOURHOOD_BY_LENGTH:
            raise _unsupported(scanner.text, "Super rules")
        data = re.sub(r"/[Cc]?[0-9]+$", "", data)
    scanner.index += len(data)
    if len(data) not in map_notation.NEIGHBOURHOOD_BY_LENGTH:
        raise scanner.error(f"MAP is followed by 86, 22 or 6 base64 characters, not {len(data)}")
    while scanner.take("="):
        pass
    family, states = Family.TWO_STATE, 2
    if scanner.take("/"):
        scanner.take("c")
        family, states = Family.GENERATIONS, read_state_count(scanner)
    scanner.expect_end()
    table = map_notation.decode(data, two_state=family is Family.TWO_STATE and not history)
    return Rule(table, family, states, map_notation.NEIGHBOURHOOD_BY_LENGTH[len(data)], is_map=True)


LIFE = parse_rule("B3/S23")
