"""Adds the commands that open, save and close tabs and move among them, and the menu of recent files."""

import random
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt

from app.features.files.pattern_choice import PatternChoice
from app.runtime.document import Document
from app.shell.workbench import Workbench
from app.text import translate
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import Rule
from engine.soups.random_fill import SEEDS, Soup
from engine.system.work import Work

SOUP_SQUARE = Rect(-128, -128, 256, 256)
MOST_FILES = 12
LONGEST_FOLDER = 320  # pixels


def install(bench: Workbench) -> None:
    bench.files.reader.choose = lambda *choice: PatternChoice(bench.window, bench.jobs, bench.theme, *choice).open()
    _add_commands(bench)
    _add_recent_files(bench)


def _add_commands(bench: Workbench) -> None:
    documents, files, saver = bench.documents, bench.files, bench.files.saver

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

    making, opening, saving, tabs, leaving = (bench.actions.section("file", number) for number in (0, 10, 20, 80, 90))
    making.add("file.new", translate("Commands", "New"), new, "Ctrl+N", icon="add")
    making.add("file.soup", translate("Commands", "New random soup"), new_soup, "Ctrl+Shift+N", icon="random")
    opening.add("file.open", translate("Commands", "Open…"), files.choose_and_open, "Ctrl+O")
    opening.add("file.clipboard", translate("Commands", "Open the clipboard"), files.open_clipboard, "Ctrl+Shift+O")
    saving.add("file.save", translate("Commands", "Save"), lambda: saver.save(bench.document), "Ctrl+S")
    saving.add("file.save_as", translate("Commands", "Save as…"), lambda: saver.save_as(bench.document), "Ctrl+Shift+S")
    forwards, backwards = partial(turn_tab, 1), partial(turn_tab, -1)
    tabs.add("file.next_tab", translate("Commands", "Next tab"), forwards, "Ctrl+Tab", "Ctrl+PgDown")
    tabs.add("file.previous_tab", translate("Commands", "Previous tab"), backwards, "Ctrl+Shift+Tab", "Ctrl+PgUp")
    leaving.add("file.close", translate("Commands", "Close tab"), lambda: files.close(bench.document), "Ctrl+W")
    leaving.add("file.quit", translate("Commands", "Quit"), bench.window.close, "Ctrl+Q")


def _add_recent_files(bench: Workbench) -> None:
    settings = bench.settings
    menu = bench.actions.add_submenu("file.recent", translate("Commands", "Open a recent file"), "file", 10)
    menu.setObjectName("recent")

    def remember(document: Document) -> None:
        if document.source:
            paths = dict.fromkeys((str(document.source.path), *settings.now.recent_files))
            settings.change(recent_files=tuple(paths)[:MOST_FILES])

    def fill() -> None:
        menu.clear()
        for path in map(Path, settings.now.recent_files):
            folder = menu.fontMetrics().elidedText(str(path.parent), Qt.TextElideMode.ElideMiddle, LONGEST_FOLDER)
            columns = (text.replace("&", "&&").replace("\t", " ") for text in (path.name, folder))
            menu.addAction("\t".join(columns), partial(bench.files.open, path))
        menu.addSeparator()
        clear = menu.addAction(translate("Commands", "Clear this list"), lambda: settings.change(recent_files=()))
        clear.setEnabled(bool(settings.now.recent_files))

    if settings.now.recent_files:
        bench.files.folder = Path(settings.now.recent_files[0]).parent
    menu.aboutToShow.connect(fill)
    bench.files.loaded.connect(remember)
    bench.files.saver.saved.connect(remember)
