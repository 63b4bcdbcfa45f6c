"""Adds the library's dock and commands, its tour, and presentations."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from app.features.library.indexer import Indexer
from app.features.library.items import TourItem, can_be_presented
from app.features.library.library import Library
from app.features.library.opener import Opener
from app.features.library.presenting import presenter
from app.features.library.shelves import start_here
from app.features.library.tour_bar import TourBar
from app.runtime.document import Document
from app.shell.actions import Command
from app.shell.tab_menu import TabEntry
from app.shell.workbench import Workbench
from app.text import translate


def install(bench: Workbench) -> None:
    opener = Opener(bench.documents, bench.files, bench.jobs)
    indexer = Indexer(bench.preparation, bench.budget, bench.mailbox)
    indexer.failed.connect(bench.notices.report)
    bench.closing.connect(indexer.close)
    library = Library(
        bench.documents, bench.canvas, bench.library, bench.files, bench.settings, bench.paste, opener, indexer
    )
    bench.closing.connect(library.page.rest)
    bench.library.add_page(translate("Docks", "Library"), library.page, index=0)
    bench.actions.add_submenu("file.library", translate("Docks", "Library"), "file", 10)
    _add_pattern_commands(bench, library)
    _add_tour(bench, opener)
    _add_presenting(bench, library, opener)
    _add_folder_commands(bench, library)


def _add_pattern_commands(bench: Workbench, library: Library) -> None:
    documents, patterns = bench.documents, bench.actions.section("file.library")

    def has_choice() -> bool:
        return library.page.isVisible() and library.page.list.chosen is not None

    def is_preview(document: Document) -> bool:
        return document is documents.preview

    with_choice = partial(patterns.add, enabled=has_choice)
    patterns.add("library.search", translate("Commands", "Search the library"), library.search, "Ctrl+F")
    with_choice("library.open", translate("Commands", "Show the chosen pattern"), library.open)
    with_choice(
        "library.new_tab", translate("Commands", "Open the chosen pattern in a new tab"), library.open_in_new_tab
    )
    with_choice("library.place", translate("Commands", "Place the chosen pattern"), library.place)
    title = translate("Tabs", "Keep this tab")
    patterns.add("library.keep_tab", title, documents.keep_preview, enabled=lambda: is_preview(bench.document))
    bench.tab_menu.append(TabEntry(0, title, lambda _: documents.keep_preview(), is_preview, "library.keep_tab"))
    title, saving = translate("Commands", "Save to the library…"), bench.actions.section("select", 90)
    saving.add("library.save", title, library.save_selection, "Ctrl+D", enabled=lambda: bench.document.frame.population)


def _add_folder_commands(bench: Workbench, library: Library) -> None:
    folders = bench.actions.section("file.library", 10)
    folders.add("library.add_folder", translate("Commands", "Add a folder…"), library.choose_folder, icon="folder")
    title = translate("Commands", "Stop listing this folder")
    folders.add("library.remove_folder", title, library.remove_folder, icon="close", enabled=library.removable_folder)
    remove = bench.actions.button("library.remove_folder")
    library.page.shelf_row.addWidget(remove)
    library.page.shelf_row.addWidget(bench.actions.button("library.add_folder"))
    remove.hide()

    def follow_shelf() -> None:
        remove.setVisible(bool(library.removable_folder()))
        bench.actions.refresh()

    library.page.shelf_shown.connect(follow_shelf)


def _add_tour(bench: Workbench, opener: Opener) -> None:
    def begin() -> None:
        opener.preview(next(item for item in start_here() if isinstance(item, TourItem)))

    bar, tour = TourBar(opener, bench.documents, bench.theme, bench.canvas), bench.actions.section("file.library", 5)
    bench.stage.add_bar(bar)
    tour.add("tour.begin", translate("Commands", "Take a short tour"), begin)
    tour.add("tour.next", translate("Commands", "Next step of the tour"), bar.go_on, "PgDown", enabled=bar.isVisible)
    title = translate("Commands", "Previous step of the tour")
    tour.add("tour.previous", title, bar.go_back, "PgUp", enabled=bar.isVisible)


def _add_presenting(bench: Workbench, library: Library, opener: Opener) -> None:
    made: list[presenter.Presenter] = []  # at the first presentation, to spare the launch

    def get() -> presenter.Presenter:
        if not made:
            made.append(
                presenter.Presenter(bench.window, bench.documents, bench.canvas, opener, bench.actions, bench.theme)
            )
        return made[0]

    def is_on() -> bool:
        return any(each.is_on for each in made)

    def stop() -> None:
        if is_on():
            get().stop()

    def can_present_shelf() -> bool:
        return not is_on() and any(map(can_be_presented, library.listed))

    def present_shelf() -> None:
        bench.notices.withdraw(bench.notices.current)
        get().present_items(library.listed, library.page.list.chosen)

    def present_tab(document: Document) -> None:
        bench.documents.switch_to(document)
        bench.notices.withdraw(bench.notices.current)
        get().present_tab()

    def add_during(command_id: str, title: str, run: Callable[[], object], icon: str, *keys: str) -> None:
        def is_enabled() -> bool:
            return is_on() and not bench.paste.floating  # which needs the arrows and Esc

        bench.actions.add(Command(command_id, title, run, "view.present", 10, keys, icon, is_enabled, priority=2))

    bench.actions.add_submenu("view.present", translate("Commands", "Present"), "view", 90)
    beginning, title = bench.actions.section("view.present"), translate("Commands", "Present this tab")
    beginning.add(
        "present.tab",
        title,
        lambda: present_tab(bench.document),
        "Shift+F11",
        enabled=lambda: not is_on(),
        anywhere=True,
    )
    bench.tab_menu.append(TabEntry(0, title, present_tab, command_id="present.tab"))
    title = translate("Commands", "Present the library's list")
    beginning.add("present.shelf", title, present_shelf, "Ctrl+F11", icon="present", enabled=can_present_shelf)
    add_during("present.next", translate("Commands", "Next pattern"), lambda: get().turn(1), "next", "Right", "PgDown")
    title = translate("Commands", "Previous pattern")
    add_during("present.previous", title, lambda: get().turn(-1), "previous", "Left", "PgUp")
    add_during("present.stop", translate("Commands", "Stop presenting"), stop, "close", "Esc")
    library.page.shelf_row.addWidget(bench.actions.button("present.shelf"))
    bench.closing.connect(stop)  # before the preferences note the layout
