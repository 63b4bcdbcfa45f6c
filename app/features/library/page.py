"""Holds the library's page: a search, a choice of shelf, the list, and what is known of the chosen pattern."""

from __future__ import annotations

import html
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QPushButton, QSizePolicy, QWidget

from app.features.library.item_list import ItemList
from app.features.library.items import Item, PatternFile, TourItem, shows_at_a_click
from app.features.library.shelves import Shelf, Shelves
from app.features.library.thumbnails import Thumbnails
from app.model import wording
from app.model.searching import query_help
from app.text import grouped, translate
from app.widgets.bar import plain_label
from app.widgets.controls import describe
from app.widgets.layouts import column, row
from app.widgets.rows import lay_out_around
from app.widgets.search_field import SearchField
from app.widgets.theme import Theme

DETAIL_LINES = 5  # always as many, so that the list does not jump under the pointer
# While files are in sight, the folders are read again so often, and no more than this share of the time.
REREADING_SECONDS, REREADING_SHARE = 5, 1 / 20


class LibraryPage(QWidget):
    open_requested = Signal()
    new_tab_requested = Signal()
    place_requested = Signal()
    shelf_shown = Signal()

    def __init__(self, shelves: Shelves, thumbnails: Thumbnails, theme: Theme) -> None:
        super().__init__()
        self._source = shelves
        self._shelves: list[Shelf] = []
        self._shelf_index = 0
        self._sought: Path | None = None
        self._was_searching = False
        self._timer = QTimer(self, singleShot=True)
        self.list = ItemList(thumbnails, theme, lambda item: shelves.finder.summary_of(item))
        self.search = SearchField(translate("Library", "Search: glider, gun, pulsar…"), self.list)
        self.search.setToolTip(query_help())
        self.shelf_box = QComboBox(maxVisibleItems=20, placeholderText=translate("Library", "Found on all shelves"))
        describe(self.shelf_box, translate("Library", "Shelf"), translate("Library", "Choose which patterns to list"))
        self.shelf_box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.shelf_row = row(self.shelf_box, grows=self.shelf_box)
        self.details = plain_label(quiet=True, wraps=True)
        self.details.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.details.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.details.setFixedHeight(DETAIL_LINES * self.fontMetrics().lineSpacing())
        self.new_tab_button = QPushButton(translate("Library", "Open in new tab"))
        self.new_tab_button.setToolTip(translate("Library", "Give it a tab that stays while you go on browsing"))
        self.place_button = QPushButton(translate("Library", "Place"))
        self.place_button.setToolTip(
            translate("Library", "Add it to the tab that you are working on. You can also drag it there.")
        )
        below = column(self.details, row(self.new_tab_button, self.place_button))
        lay_out_around(self, column(self.search, self.shelf_row), self.list, below)
        self.search.textChanged.connect(self._show_items)
        self.shelf_box.activated.connect(self._shelf_chosen)
        self.list.selectionModel().currentChanged.connect(self._describe)
        thumbnails.changed.connect(self._describe)
        shelves.changed.connect(self._fill)
        shelves.learnt.connect(self._update_items)
        self._timer.timeout.connect(self._read_folders_again)
        for signal in (self.search.returnPressed, self.list.activated):
            signal.connect(self.open_requested)
        for signal in (self.list.picked_for_new_tab, self.new_tab_button.clicked):
            signal.connect(self.new_tab_requested)
        self.place_button.clicked.connect(self.place_requested)

    @property
    def shelf(self) -> Shelf | None:
        return self._shelves[self._shelf_index] if self._shelves else None

    def seek(self, path: Path) -> None:
        """Reads the folders again, and shows this folder or file when it is found."""
        self._sought = path
        self._source.read_folders()
        self._fill()

    @property
    def is_indexing(self) -> bool:
        return self._source.indexer.is_busy

    def rest(self) -> None:
        self._timer.stop()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._shelves:
            self._fill()
        self._source.read_folders()
        self._timer.start(1000 * REREADING_SECONDS)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate and self.isVisible():
            self._source.read_folders()  # the user may be back from a file manager
        return super().event(event)

    def _read_folders_again(self) -> None:
        """Polls, since the system's watchers miss a file that is written in place, and much on a network's drives."""
        if self.isVisible():
            shows_files = self._query or (self.shelf and self.shelf.folder)
            if shows_files and not self._source.is_reading and not self.window().isMinimized():
                self._source.read_folders()
            self._timer.start(round(1000 * max(REREADING_SECONDS, self._source.reading_seconds / REREADING_SHARE)))

    def _fill(self) -> None:
        before, self._shelves = self.shelf, self._source.all()
        names = [(shelf.title, shelf.folder) for shelf in self._shelves]
        name = (before.title, before.folder) if before else None
        self._shelf_index = names.index(name) if name in names else 0
        titles = [title for title, _ in names]
        if titles != list(map(self.shelf_box.itemText, range(self.shelf_box.count()))):
            self.shelf_box.clear()
            self.shelf_box.addItems(titles)
        (self._update_items if name in names else self._show_items)()
        self._show_sought()

    def _show_sought(self) -> None:
        for index, shelf in enumerate(self._shelves if self._sought else ()):
            paths = [item.path if isinstance(item, PatternFile) else None for item in shelf.items]
            if shelf.folder and self._sought in (shelf.folder.path, *paths):
                self._shelf_index = index
                self.search.clear()
                self._show_items()
                self.list.choose(paths.index(self._sought) if self._sought in paths else 0)
                self._sought = None
                return

    def _shelf_chosen(self, index: int) -> None:
        self._shelf_index = index
        self.search.clear()
        self._show_items()
        if self.shelf and self.shelf.folder:
            self._source.read_folders()

    @property
    def _query(self) -> str:
        return self.search.text().strip()

    def _wanted_items(self) -> Sequence[Item]:
        if self._query:
            return self._source.search(self._query)
        self._source.finder.end_search()
        return self.shelf.items if self.shelf else ()

    def _show_items(self) -> None:
        if self._query and not self._was_searching and not self._source.is_reading:
            self._source.read_folders()
        self._was_searching = bool(self._query)
        self.list.show_items(self._wanted_items())
        self._follow_items()

    def _update_items(self) -> None:
        self.list.update_items(self._wanted_items())
        self._follow_items()

    def _follow_items(self) -> None:
        left = self._source.indexer.left
        so_far = translate("Library", "Files to read: {count}").format(count=grouped(left))
        self.shelf_box.setPlaceholderText(so_far if left else translate("Library", "Found on all shelves"))
        self.shelf_box.setCurrentIndex(-1 if self._query else self._shelf_index)
        self.shelf_box.update()
        self._describe()
        self.shelf_shown.emit()

    def _describe(self) -> None:
        item = self.list.chosen
        if item:
            fault = self.list.thumbnails.fault_of(item)
            text = wording.capitalised(fault) or self._source.finder.description_of(item)
            if not shows_at_a_click(item):
                text = translate("Library", "Double-click to open it.") + f"\n{text}"
        elif self._query:
            text = translate("Library", "Nothing matches. Try a name, a kind, a period such as p15, or a speed.")
        else:
            text = translate("Library", "No patterns here yet. Select cells and choose “Save to the library”.")
        self.details.setText(text)
        self.details.setToolTip(f"<p>{html.escape(text)}</p>")  # a long one has no room
        self.new_tab_button.setEnabled(item is not None)
        self.place_button.setEnabled(item is not None and not isinstance(item, TourItem))
