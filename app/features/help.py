"""The Help menu."""

from functools import cache

from app.actions import Command
from app.dialogs.about import AboutDialog
from app.dialogs.command_finder import CommandFinder
from app.dialogs.help import FIRST_STEPS, KEYS, RULES, HelpDialog
from app.text import translate
from app.workbench import Workbench


def install(bench: Workbench) -> None:
    @cache
    def dialog() -> HelpDialog:
        return HelpDialog(bench.window, bench.actions, bench.theme)

    def page(name: str, title: str, index: int, *keys: str) -> Command:
        return Command(f"help.{name}", title, lambda: dialog().show_page(index), "help", 0, keys, anywhere=True)

    bench.actions.add(
        page("first_steps", translate("Help", "First steps"), FIRST_STEPS, "F1"),
        page("rules", translate("Help", "The rules of Life"), RULES),
        page("keys", translate("Commands", "Keyboard shortcuts"), KEYS, "Ctrl+/"),
        Command(
            "help.finder",
            translate("Commands", "Find a command…"),
            lambda: CommandFinder(bench.window, bench.actions, bench.theme).open(),
            "help",
            10,
            ("Ctrl+Shift+P",),
        ),
        Command(
            "help.about", translate("About", "About Glidery"), lambda: AboutDialog(bench.window).open(), "help", 90
        ),
    )
