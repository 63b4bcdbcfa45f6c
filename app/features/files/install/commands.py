"""New, open, save, close, and moving among the tabs."""

import random

from app.shell.actions import Command
from app.shell.workbench import Workbench
from app.text import translate
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import Rule
from engine.soups.random_fill import SEEDS, Soup
from engine.system.work import Work

SOUP_SQUARE = Rect(-128, -128, 256, 256)


def install(bench: Workbench) -> None:
    documents, files = bench.documents, bench.files

    def new() -> None:
        documents.new(bench.document.rule)

    def new_soup() -> None:
        def make(rule: Rule, work: Work) -> Pattern:
            return soup.pattern(rule.topology.clip(SOUP_SQUARE) or SOUP_SQUARE, rule, work)

        document, soup = bench.document, Soup(seed=random.randrange(SEEDS))
        comment = translate("Soup", "A random soup, from the seed {seed}.").format(seed=soup.seed)
        title = documents.unused_name(translate("Soup", "Random soup"), document)
        document.start_again(translate("Commands", "New random soup"), title, make, (comment,))
        document.fit(keep_fitting=document.keeps_fitting)

    def turn_tab(by: int) -> None:
        tabs = list(documents)
        documents.switch_to(tabs[(tabs.index(bench.document) + by) % len(tabs)])

    bench.actions.add(
        Command("file.new", translate("Commands", "New"), new, "file", 0, ("Ctrl+N",), "add"),
        Command("file.soup", translate("Commands", "New random soup"), new_soup, "file", 0, ("Ctrl+Shift+N",)),
        Command("file.open", translate("Commands", "Open…"), files.choose_and_open, "file", 10, ("Ctrl+O",)),
        Command(
            "file.clipboard",
            translate("Commands", "Open the clipboard"),
            files.open_clipboard,
            "file",
            10,
            ("Ctrl+Shift+O",),
        ),
        Command(
            "file.save",
            translate("Commands", "Save"),
            lambda: files.saver.save(bench.document),
            "file",
            20,
            ("Ctrl+S",),
        ),
        Command(
            "file.save_as",
            translate("Commands", "Save as…"),
            lambda: files.saver.save_as(bench.document),
            "file",
            20,
            ("Ctrl+Shift+S",),
        ),
        Command(
            "file.next_tab",
            translate("Commands", "Next tab"),
            lambda: turn_tab(1),
            "file",
            80,
            ("Ctrl+Tab", "Ctrl+PgDown"),
        ),
        Command(
            "file.previous_tab",
            translate("Commands", "Previous tab"),
            lambda: turn_tab(-1),
            "file",
            80,
            ("Ctrl+Shift+Tab", "Ctrl+PgUp"),
        ),
        Command(
            "file.close",
            translate("Commands", "Close tab"),
            lambda: files.close(bench.document),
            "file",
            90,
            ("Ctrl+W",),
        ),
        Command("file.quit", translate("Commands", "Quit"), bench.window.close, "file", 90, ("Ctrl+Q",)),
    )
