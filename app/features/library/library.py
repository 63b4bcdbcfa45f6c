"""Holds the library dock, and what can be done with its patterns and folders."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFileDialog

from app.canvas.canvas import Canvas
from app.canvas.paste import FloatingPaste
from app.features.library.folders import own_folders
from app.features.library.indexer import Indexer
from app.features.library.items import BuiltIn, Item, PatternFile, SheetItem, TourItem, shows_at_a_click
from app.features.library.opener import Opener
from app.features.library.page import LibraryPage
from app.features.library.save_dialog import SaveToLibraryDialog
from app.features.library.shelves import Shelves, start_here
from app.features.library.thumbnails import Thumbnails
from app.model.ghost import Ghost
from app.model.scene import Scene, portable_selection
from app.runtime.documents import Documents
from app.shell.carrier import Carrier
from app.shell.dock import Dock
from app.shell.files import LARGE_POPULATION, Files
from app.shell.settings import Settings
from app.text import translate
from app.widgets.controls import file_dialog
from engine.errors import PatternError
from engine.formats import write_file
from engine.system.work import Work


class Library:
    """Holds the library's page, and the actions on its patterns and folders."""

    def __init__(
        self,
        documents: Documents,
        canvas: Canvas,
        dock: Dock,
        files: Files,
        settings: Settings,
        paste: FloatingPaste,
        opener: Opener,
        indexer: Indexer,
    ) -> None:
        self._documents = documents
        self._canvas = canvas
        self._dock = dock
        self._files = files
        self._settings = settings
        self._paste = paste
        self._opener = opener
        self._tools = tools = paste.box
        self._shelves = Shelves(settings, tools.jobs, indexer)
        self._carrier = Carrier(documents, canvas, paste)
        page = self.page = LibraryPage(self._shelves, Thumbnails(tools.jobs, tools.theme), tools.theme)
        page.open_requested.connect(self.open)
        page.new_tab_requested.connect(self.open_in_new_tab)
        page.list.picked.connect(self._show_picked)
        page.place_requested.connect(self.place)
        page.list.drag.moved.connect(self._drag)
        page.list.drag.dropped.connect(self._carrier.drop)
        page.search.escaped.connect(canvas.setFocus)

    @property
    def listed(self) -> Sequence[Item]:
        """Returns the shelf or the results that the page lists, or that it will list when it is first shown."""
        return self.page.list.items if self.page.shelf else start_here()

    def search(self) -> None:
        self._dock.reveal(self.page)
        self.page.search.setFocus()
        self.page.search.selectAll()

    def open(self) -> None:
        """Shows the chosen item in the tab that browsing reuses."""
        if item := self.page.list.chosen:
            self._opener.preview(item)
            self._canvas.setFocus()

    def open_in_new_tab(self) -> None:
        if item := self.page.list.chosen:
            self._opener.open_in_new_tab(item)
            self._canvas.setFocus()

    def place(self) -> None:
        if (item := self.page.list.chosen) and not isinstance(item, TourItem):
            self._opener.leave_preview_of(item)
            self._paste.float_ghost(partial(_ghost_of, item))
            self._canvas.setFocus()

    def choose_folder(self) -> None:
        title = translate("Library", "Add a folder")
        dialog = file_dialog(self._dock.window(), title, self._files.folder, self._add_folder)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.open()

    def removable_folder(self) -> str | None:
        folder = self.page.shelf.folder if self.page.shelf and not self.page.search.text() else None
        added = self._settings.now.library_folders
        return next((path for path in added if folder and Path(path) == folder.path), None)

    def remove_folder(self) -> None:
        """Takes the folder off the list. Its files stay where they are."""
        settings, removed = self._settings, self.removable_folder()
        settings.change(library_folders=tuple(path for path in settings.now.library_folders if path != removed))
        self._shelves.read_folders()

    def save_selection(self) -> None:
        shelf = self.page.shelf
        folders = own_folders(self._settings.now.library_folders)
        suffix = ".mc" if self._documents.current.frame.population > LARGE_POPULATION else ".rle"
        dialog = SaveToLibraryDialog(self._dock.window(), folders, shelf.folder if shelf else None, suffix)
        dialog.chosen.connect(self._save_as)
        dialog.open()

    def _show_picked(self) -> None:
        # While a script has the tabs, none can be reused.
        if (item := self.page.list.chosen) and shows_at_a_click(item) and not self._documents.current.is_lent:
            self.open()

    def _save_as(self, path: Path) -> None:
        scene = self._documents.current.read()
        failure = translate("Files", "Could not save {name}.").format(name=path.name)
        self._tools.jobs.start(
            translate("Files", "Saving {name}…").format(name=path.name),
            lambda job: _write_selection(scene.result(), path, job.work),
            lambda _: self._show(path),
            lambda error: self._tools.notices.report(error, failure),
            cancellable=False,
            needs="formats",
        )

    def _add_folder(self, path: Path) -> None:
        added = self._settings.now.library_folders
        if path not in (folder.path for folder in own_folders(added)):
            self._settings.change(library_folders=(*added, str(path)))
        self._show(path)

    def _show(self, path: Path) -> None:
        self._dock.reveal(self.page)
        self.page.seek(path)

    def _drag(self, item: Item, on_screen: QPoint) -> None:
        if not isinstance(item, TourItem):
            if not self._carrier.is_carrying:
                self._opener.leave_preview_of(item)
            self._carrier.move(partial(_ghost_of, item), on_screen)


def _ghost_of(item: BuiltIn | SheetItem | PatternFile, work: Work) -> Ghost:
    return Ghost.of(item.read(work))


def _write_selection(scene: Scene, path: Path, work: Work) -> None:
    state = portable_selection(scene)
    if not state.pattern:
        raise PatternError(translate("Library", "There are no live cells to save."))
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(state, path, work)
