"""Adds the library's dock and commands."""

from __future__ import annotations

from app.features.library.library import Library
from app.shell.workbench import Workbench
from app.text import translate


def install(bench: Workbench) -> None:
    library = Library(bench.documents, bench.canvas, bench.library, bench.files, bench.settings, bench.paste)

    def has_choice() -> bool:
        return library.page.isVisible() and library.page.list.chosen is not None

    bench.library.add_page(translate("Docks", "Library"), library.page, index=0)
    bench.actions.add_submenu("file.library", translate("Docks", "Library"), "file", 10)
    patterns, folders = bench.actions.section("file.library"), bench.actions.section("file.library", 10)
    patterns.add("library.search", translate("Commands", "Search the library"), library.search, "Ctrl+F")
    patterns.add("library.open", translate("Commands", "Open the chosen pattern"), library.open, enabled=has_choice)
    patterns.add("library.place", translate("Commands", "Place the chosen pattern"), library.place, enabled=has_choice)
    folders.add("library.add_folder", translate("Commands", "Add a folder…"), library.choose_folder, icon="folder")
    title = translate("Commands", "Stop listing this folder")
    folders.add("library.remove_folder", title, library.remove_folder, icon="close", enabled=library.removable_folder)
    title, saving = translate("Commands", "Save to the library…"), bench.actions.section("select", 90)
    saving.add("library.save", title, library.save_selection, "Ctrl+D", enabled=lambda: bench.document.frame.population)
    remove = bench.actions.button("library.remove_folder")
    library.page.shelf_row.addWidget(remove)
    library.page.shelf_row.addWidget(bench.actions.button("library.add_folder"))
    remove.hide()

    def follow_shelf() -> None:
        remove.setVisible(bool(library.removable_folder()))
        bench.actions.refresh()

    library.page.shelf_shown.connect(follow_shelf)
