"""Adds the commands that open, save and close tabs and move among them, and the menu of recent files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt

from app.features.files.pattern_choice import PatternChoice
from app.features.files.soup import start_soup
from app.runtime.document import Document
from app.shell.workbench import Workbench
from app.text import translate

MOST_FILES = 12
LONGEST_FOLDER = 320  # pixels


def install(bench: Workbench) -> None:
    bench.files.reader.choose = lambda *choice: PatternChoice(bench.window, bench.jobs, bench.theme, *choice).open()
    _add_commands(bench)
    _add_recent_files(bench)


def _add_commands(bench: Workbench) -> None:
    documents, files, saver = bench.documents, bench.files, bench.files.saver

    def on_canvas(run: Callable[[], object]) -> Callable[[], None]:
        """Returns the command, made to leave any field first, since the next keys are meant for its pattern."""

        def run_on_canvas() -> None:
            bench.canvas.setFocus()
            run()

        return run_on_canvas

    new = on_canvas(lambda: documents.new(bench.document.rule))
    new_soup = on_canvas(partial(start_soup, documents))
    open_file, open_clipboard = on_canvas(files.choose_and_open), on_canvas(files.open_clipboard)
    close = on_canvas(lambda: files.close(bench.document))

    def turn_tab(by: int) -> None:
        tabs = list(documents)
        documents.switch_to(tabs[(tabs.index(bench.document) + by) % len(tabs)])

    making, opening, saving, tabs, leaving = (bench.actions.section("file", number) for number in (0, 10, 20, 80, 90))
    making.add("file.new", translate("Commands", "New tab"), new, "Ctrl+N", icon="add")
    making.add("file.soup", translate("Commands", "New random soup"), new_soup, "Ctrl+Shift+N", icon="random")
    opening.add("file.open", translate("Commands", "Open…"), open_file, "Ctrl+O")
    opening.add(
        "file.clipboard", translate("Commands", "Open the clipboard as a pattern"), open_clipboard, "Ctrl+Shift+O"
    )
    saving.add("file.save", translate("Commands", "Save"), lambda: saver.save(bench.document), "Ctrl+S")
    saving.add("file.save_as", translate("Commands", "Save as…"), lambda: saver.save_as(bench.document), "Ctrl+Shift+S")
    forwards, backwards = partial(turn_tab, 1), partial(turn_tab, -1)
    tabs.add("file.next_tab", translate("Commands", "Next tab"), forwards, "Ctrl+Tab", "Ctrl+PgDown")
    tabs.add("file.previous_tab", translate("Commands", "Previous tab"), backwards, "Ctrl+Shift+Tab", "Ctrl+PgUp")
    leaving.add("file.close", translate("Commands", "Close tab"), close, "Ctrl+W")
    leaving.add("file.quit", translate("Commands", "Quit"), bench.window.close, "Ctrl+Q")


def _add_recent_files(bench: Workbench) -> None:
    settings = bench.settings
    menu = bench.actions.add_submenu("file.recent", translate("Commands", "Open a recent file"), "file", 10)
    menu.setObjectName("recent")

    def remember(document: Document) -> None:
        if document.source and document is not bench.documents.preview:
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
    bench.documents.kept.connect(remember)
    bench.files.saver.saved.connect(remember)
