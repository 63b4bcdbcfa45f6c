"""Holds a tab's right-click menu. Features add to it through `bench.tab_menu`."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.notices import Notices
from app.shell.actions import Actions, menu_text
from app.shell.files import Files
from app.text import translate
from app.widgets.controls import show_in_file_manager


class TabEntry(NamedTuple):
    section: int
    title: str
    run: Callable[[Document], object]
    applies: Callable[[Document], object] = lambda _: True
    command_id: str = ""  # that does the same for the tab in front, and lends its key


def usual_entries(documents: Documents, files: Files, notices: Notices) -> list[TabEntry]:
    def copy_path(document: Document) -> None:
        assert document.source
        QGuiApplication.clipboard().setText(str(document.source.path))

    def show_folder(document: Document) -> None:
        assert document.source
        show_in_file_manager(document.source.path.parent)

    def close_others(kept: Document) -> None:
        documents.switch_to(kept)
        others = [each for each in documents if each is not kept]
        for document in others:
            if not document.unsaved:
                files.close(document)
        if any(document.unsaved for document in others):
            notices.show(translate("Tabs", "The tabs with unsaved edits stay open."))

    has_file = attrgetter("source")
    return [
        TabEntry(10, translate("Commands", "Save"), files.saver.save, command_id="file.save"),
        TabEntry(10, translate("Commands", "Save as…"), files.saver.save_as, command_id="file.save_as"),
        TabEntry(20, translate("Tabs", "Copy the file's path"), copy_path, has_file),
        TabEntry(20, translate("Tabs", "Show the file's folder"), show_folder, has_file),
        TabEntry(30, translate("Commands", "Close tab"), files.close, command_id="file.close"),
        TabEntry(30, translate("Tabs", "Close the other tabs"), close_others, lambda _: len(documents) > 1),
    ]


def tab_menu(parent: QWidget, entries: Iterable[TabEntry], document: Document, actions: Actions) -> QMenu:
    menu, section = QMenu(parent), attrgetter("section")
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for _, group in groupby(sorted((each for each in entries if each.applies(document)), key=section), key=section):
        menu.addSeparator()  # Qt hides the one at the top
        for entry in group:
            keys = actions.keys(entry.command_id) if entry.command_id else ()
            action = menu.addAction(
                menu_text(entry.title, keys[0]) if keys else entry.title, partial(entry.run, document)
            )
            action.setEnabled(not actions.is_restricted)
    return menu
