"""Turns a rule string into a Rule. It is a notation, or else a name that is looked for in one place after another."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from engine.errors import Message, PatternError, UnsupportedRuleError
from engine.rules.count_parser import parse_counts
from engine.rules.files.loading import MissingRuleError, RuleSearch
from engine.rules.files.sources import RuleFolder, RuleSource, user_rules_folder
from engine.rules.grids import obstacle_to_grid
from engine.rules.names import rule_named
from engine.rules.notation import parse_notation
from engine.rules.rule import Rule
from engine.rules.scanner import RuleSyntaxError, Scanner
from engine.rules.topology_parser import parse_topology
from engine.rules.transition import Transition
from engine.system.lazy import lazy_module

if TYPE_CHECKING:
    from engine.rules import foreign, frozen, larger, pairing, turmites, von_neumann, wireworld
else:
    turmites, wireworld = lazy_module("engine.rules.turmites"), lazy_module("engine.rules.wireworld")
    larger, von_neumann = lazy_module("engine.rules.larger"), lazy_module("engine.rules.von_neumann")
    foreign, frozen = lazy_module("engine.rules.foreign"), lazy_module("engine.rules.frozen")
    pairing = lazy_module("engine.rules.pairing")

LIFE = Rule(parse_counts(Scanner("B3/S23")))
_MAX_LENGTH = 1000


@cache
def built_in_by_name() -> dict[str, Transition]:
    transitions = wireworld.WireWorld(), von_neumann.JvN29(), von_neumann.Nobili32(), von_neumann.Hutton32()
    return {str(transition): transition for transition in (*transitions, frozen.Frozen())}


def parse_rule(text: str, sources: Sequence[RuleSource] = ()) -> Rule:
    """Returns the rule. A name is sought in `sources`, the user's folder, the built-in rules and an installed Golly.

    Raises RuleSyntaxError for a malformed rule, UnsupportedRuleError for one that is missing or cannot be run, and
    RuleFileError for a broken file. Files are read afresh each time, and a large table can take seconds.
    """
    search = RuleSearch([*sources, RuleFolder(user_rules_folder())])
    rule = _parse_pair(text, search) if "|" in text else _parse_single(text, search)
    return rule if rule.rule_file else replace(rule, style=search.style_for(rule.transition))


def may_need_a_file(text: str, sources: Sequence[RuleSource] = ()) -> bool:
    """Returns whether the text may name a file. If not, `parse_rule` is sure to be quick."""
    if "|" in text:
        return any(may_need_a_file(half, sources) for half in text.split("|", 2)[:2])
    name = text.partition(":")[0][:_MAX_LENGTH]
    with suppress(PatternError):
        if larger.is_larger(name) or parse_notation(Scanner(name)):
            return False
    return RuleSearch([*sources, RuleFolder(user_rules_folder())]).has_file_for(Scanner(name).characters)


def _parse_single(text: str, search: RuleSearch) -> Rule:
    try:
        return larger.parse_larger(text) if larger.is_larger(text) else _find_rule(text, search)
    except (RuleSyntaxError, MissingRuleError) as refusal:
        if not (family := foreign.foreign_family(text)):
            raise
        reason = Message(
            "the rule {rule} is of the {family} family, which Glidery does not run; nor do Golly and LifeViewer",
            rule=repr(text.strip()[:_MAX_LENGTH]),
            family=family,
        )
        raise UnsupportedRuleError(reason) from refusal


def _parse_pair(text: str, search: RuleSearch) -> Rule:
    bar = text.index("|")
    if (colon := text.find(":", 0, bar)) >= 0:
        raise RuleSyntaxError(Message("the grid comes once, after both rules"), text, colon)
    if (another := text.find("|", bar + 1)) >= 0:
        raise RuleSyntaxError(Message("only two rules can take turns"), text, another)
    first, second = _parse_half(text, 0, bar, search), _parse_half(text, bar + 1, len(text), search)
    return Rule(pairing.paired(first.transition, second.transition, text), second.topology)


def _parse_half(text: str, start: int, end: int, search: RuleSearch) -> Rule:
    try:
        return _parse_single(text[start:end], search)
    except RuleSyntaxError as error:
        if error.text != text[start:end]:  # it was too long to quote
            raise
        raise RuleSyntaxError(error.reason, text, start + error.position) from None


def _find_rule(text: str, search: RuleSearch) -> Rule:
    if len(text) > _MAX_LENGTH:
        raise RuleSyntaxError(f"a rule has at most {_MAX_LENGTH} characters", text[:40] + "...", 40)
    colon = text.find(":") if ":" in text else len(text)
    transition = _find_transition(text, colon, search)
    rule = Rule(transition, parse_topology(Scanner(text, colon + 1)))
    if type(transition) is larger.Larger:  # given by its name, and it has its own say about grids
        return larger.parse_larger(str(rule))
    if reason := obstacle_to_grid(transition, rule.topology):
        raise RuleSyntaxError(reason, text, colon + 1)
    if not transition.keeps_space_empty and not (rule.topology.width and rule.topology.height):
        raise UnsupportedRuleError(
            f"in {transition} empty space comes alive, so it runs only on a finite grid, such as {transition}:T100,100"
        )
    return rule


def _find_transition(text: str, end: int, search: RuleSearch) -> Transition:
    name = Scanner(text, 0, end).characters
    try:
        transition = parse_notation(Scanner(text, 0, end)) or search.find(name) or _built_in(Scanner(text, 0, end))
    except RuleSyntaxError:  # a file may be called 2x2Loops, or B3_S23_Marked
        if transition := search.find(name, with_golly=True):
            return transition
        raise
    if transition := transition or search.find(name, with_golly=True):
        return transition
    raise search.missing(name)


def _built_in(scanner: Scanner) -> Transition | None:
    if spelling := rule_named(scanner.characters):
        scanner = Scanner(spelling)
    name = scanner.characters
    if "|" in name:
        return _parse_pair(name, RuleSearch(())).transition
    if larger.is_larger(name):
        return larger.parse_larger(name).transition
    return built_in_by_name().get(name) or turmites.turmite_named(name) or parse_notation(scanner, with_names=True)
