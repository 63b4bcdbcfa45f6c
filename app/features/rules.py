"""Choosing a tab's rule, and opening cells whose own rule cannot be run."""

from collections.abc import Callable
from pathlib import Path

from app.actions import Command
from app.dialogs.rule import RuleDialog
from app.model.notices import Offer
from app.text import translate
from app.workbench import Workbench
from engine.errors import UnsupportedRuleError
from engine.rules import LIFE, Rule


def install(bench: Workbench) -> None:
    def choose() -> None:
        document = bench.document

        def change(rule: Rule) -> None:
            if rule != document.rule and document in bench.documents:
                document.change_rule(rule)

        RuleDialog(bench.window, bench.jobs, bench.theme, document.rule, change, document.frame.bounds).open()

    def offers_for_file(error: Exception, path: Path, member: str | None) -> list[Offer]:
        return another_rule_offers(bench, error, lambda rule: bench.files.open(path, member, rule))

    bench.actions.add(Command("rule.choose", translate("Commands", "Rule…"), choose, "pattern", 0, ("Ctrl+U",)))
    bench.files.offer_makers.append(offers_for_file)


def another_rule_offers(bench: Workbench, error: Exception, open_under: Callable[[Rule], object]) -> list[Offer]:
    """The banner's button for a pattern that was refused for its rule."""

    def ask() -> None:
        RuleDialog(bench.window, bench.jobs, bench.theme, LIFE, open_under).open()

    return [(translate("Rule", "Open under another rule…"), ask)] if isinstance(error, UnsupportedRuleError) else []
