"""Adds the Help menu."""

from functools import cache

from app.features.help import about, command_finder, manual
from app.features.help.dialog import FIRST_STEPS, FURTHER, GOLLY, KEYS, HelpDialog, page_titles
from app.shell.workbench import Workbench
from app.text import translate


def install(bench: Workbench) -> None:
    @cache
    def dialog() -> HelpDialog:
        return HelpDialog(bench.window, bench.actions, bench.theme)

    @cache
    def manual_dialog() -> "manual.ManualDialog":
        return manual.ManualDialog(bench.window)

    def show_manual() -> None:
        manual_dialog().bring_up(manual_dialog().browser)

    def add_page(name: str, title: str, index: int, *keys: str) -> None:
        pages.add(f"help.{name}", title, lambda: dialog().show_page(index), *keys, anywhere=True)

    def find_command() -> None:
        command_finder.CommandFinder(bench.window, bench.actions, bench.theme).show()

    pages, finding, credit = (bench.actions.section("help", number) for number in (0, 10, 90))
    titles = page_titles()
    add_page("first_steps", titles[FIRST_STEPS], FIRST_STEPS, "F1")
    add_page("further", titles[FURTHER], FURTHER)
    add_page("golly", titles[GOLLY], GOLLY)
    pages.add("help.manual", translate("Help", "Manual"), show_manual, anywhere=True)
    add_page("keys", translate("Commands", "Keyboard shortcuts"), KEYS, "Ctrl+/")
    finding.add("help.finder", translate("Commands", "Find a command…"), find_command, "Ctrl+Shift+P")
    credit.add("help.about", translate("About", "About Glidery"), lambda: about.AboutDialog(bench.window).open())
