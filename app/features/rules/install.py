"""Adds the commands for a tab's rule and for rule files, and opens cells whose own rule cannot be run."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from app.features.rules import dialog
from app.features.rules.adding import RuleAdder
from app.features.rules.colours import ColoursDialog, apply_rule_colours
from app.features.rules.examples import Examples
from app.features.rules.rule_files import RuleFiles, rule_folders
from app.runtime.notices import Offer
from app.shell.actions import Command
from app.shell.workbench import Workbench
from app.text import translate
from app.widgets.controls import show_in_file_manager
from engine.errors import UnsupportedRuleError
from engine.rules import LIFE, Rule, RuleFileError, user_rules_folder
from engine.rules.conversion import converted, next_conversion
from engine.rules.families import Family


def install(bench: Workbench) -> None:
    rule_files = RuleFiles(bench.documents, bench.jobs, bench.notices, bench.files.open)
    _install_choosing(bench, rule_files)
    _install_converting(bench)
    _install_colours(bench)
    _install_rule_files(bench, rule_files)


def _install_choosing(bench: Workbench, rule_files: RuleFiles) -> None:
    examples = Examples(bench.documents, bench.notices)

    def choose() -> None:
        document = bench.document

        def change(rule: Rule) -> None:
            if document in bench.documents:
                rule_files.choose(document, rule)

        asking = dialog.RuleDialog(
            bench.window, bench.jobs, bench.theme, document.rule, change, document.frame.bounds, rule_folders(document)
        )
        asking.example_wanted.connect(partial(examples.play, document))
        asking.card_applied.connect(partial(examples.offer, document))
        asking.open()

    def offer_another_rule(error: Exception, open_under: Callable[[Rule], object]) -> list[Offer]:
        def ask() -> None:
            dialog.RuleDialog(bench.window, bench.jobs, bench.theme, LIFE, open_under, is_for_a_tab=False).open()

        is_for_its_rule = isinstance(error, UnsupportedRuleError | RuleFileError)
        return [(translate("Rule", "Open under another rule…"), ask)] if is_for_its_rule else []

    bench.actions.add(Command("rule.choose", translate("Commands", "Rule…"), choose, "pattern", 0, ("Ctrl+U",)))
    bench.files.offer_makers.append(offer_another_rule)


def _install_converting(bench: Workbench) -> None:
    def command(command_id: str, title: str, convert: Callable[[Rule], Rule | None], *keys: str) -> Command:
        def target() -> Rule | None:
            rule = convert(bench.document.rule)
            return None if rule == bench.document.rule else rule

        def run() -> None:
            if rule := target():
                bench.document.change_rule(rule)

        return Command(command_id, title, run, "convert", int(not keys), keys, enabled=target)

    bench.actions.add_submenu("convert", translate("Menus", "Convert"), "pattern", 0)
    in_turn = translate("Commands", "Convert among plain, History and Super")
    bench.actions.add(command("rule.convert", in_turn, next_conversion, "Ctrl+Shift+U"))
    for family, title in (
        (Family.TWO_STATE, translate("Commands", "Convert to plain cells")),
        (Family.HISTORY, translate("Commands", "Convert to History, which keeps trails")),
        (Family.SUPER, translate("Commands", "Convert to Super, which keeps colours too")),
        (Family.INVESTIGATOR, translate("Commands", "Convert to Investigator")),
    ):
        bench.actions.add(command(f"rule.to_{family.name.lower()}", title, partial(converted, family=family)))


def _install_colours(bench: Workbench) -> None:
    def choose() -> None:
        ColoursDialog(bench.window, bench.document.rule, bench.settings, bench.theme).open()

    apply_rule_colours(bench.settings, bench.theme)
    bench.actions.add(Command("rule.colours", translate("Commands", "Colours of the rule…"), choose, "pattern", 0))


def _install_rule_files(bench: Workbench, rule_files: RuleFiles) -> None:
    def show_folder() -> None:
        folder = user_rules_folder()
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            bench.notices.report(error, translate("Rule", "Could not make the folder {folder}.").format(folder=folder))
        else:
            show_in_file_manager(folder)

    bench.closing.connect(rule_files.close)
    adder = RuleAdder(bench.documents, bench.jobs, bench.notices, rule_files)
    bench.files.rule_file_opened.connect(lambda text, path: adder.add(text, path))  # which keeps the adder alive
    bench.actions.add(Command("rule.folder", translate("Commands", "Show my rule files"), show_folder, "pattern", 0))
