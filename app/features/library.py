"""The library dock, and what can be done with its patterns and folders."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QFileDialog

from app.actions import Command
from app.dialogs.save_to_library import SaveToLibraryDialog
from app.features.clipboard import portable_selection
from app.files import LARGE_POPULATION
from app.library.folders import own_folders
from app.library.items import BuiltIn, Item, PatternFile
from app.library.page import LibraryPage
from app.library.shelves import Shelves
from app.library.thumbnails import Thumbnails
from app.model.scene import Scene
from app.simulation.jobs import Job
from app.text import translate
from app.tools.tool import Pointer
from app.workbench import Workbench
from engine.errors import PatternError
from engine.formats import write_file
from engine.geometry import Rect
from engine.state import State

# The cells to show around a pattern that is opened, by its kind, so that it does not leave the view at once.
ROOM_BY_KIND = {"still life": 0, "oscillator": 4, None: 50}
USUAL_ROOM = 16


class Library:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._shelves = Shelves(bench.settings, bench.jobs)
        self._carrying = False  # whether a drag from the list is over the canvas
        page = self.page = LibraryPage(self._shelves, Thumbnails(bench.jobs, bench.theme), bench.theme)
        page.open_requested.connect(self.open)
        page.place_requested.connect(self.place)
        page.list.dragged.connect(self._drag)
        page.list.dropped.connect(self._drop)
        page.search.escaped.connect(bench.canvas.setFocus)

    def search(self) -> None:
        self._bench.library.reveal(self.page)
        self.page.search.setFocus()
        self.page.search.selectAll()

    def open(self) -> None:
        bench, item = self._bench, self.page.list.chosen
        if item is None:
            return
        if isinstance(item, PatternFile):
            bench.files.open(item.path, writable=item.writable)
        else:
            self._open_built_in(item)
        bench.canvas.setFocus()

    def place(self) -> None:
        if item := self.page.list.chosen:
            self._bench.paste.float_state(item.read)
            self._bench.canvas.setFocus()

    def choose_folder(self) -> None:
        dialog = QFileDialog(self._bench.window, translate("Library", "Add a folder"), str(self._bench.files.folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.fileSelected.connect(lambda name: self._add_folder(Path(name)))
        dialog.open()

    def removable_folder(self) -> str | None:
        folder = self.page.shelf.folder if self.page.shelf and not self.page.search.text() else None
        added = self._bench.settings.now.library_folders
        return next((path for path in added if folder and Path(path) == folder.path), None)

    def remove_folder(self) -> None:
        """From the list only: its files stay where they are."""
        settings, removed = self._bench.settings, self.removable_folder()
        settings.change(library_folders=tuple(path for path in settings.now.library_folders if path != removed))
        self._shelves.read_folders()

    def save_selection(self) -> None:
        bench, shelf = self._bench, self.page.shelf
        folders = own_folders(bench.settings.now.library_folders)
        suffix = ".mc" if bench.document.frame.population > LARGE_POPULATION else ".rle"
        dialog = SaveToLibraryDialog(bench.window, folders, shelf.folder if shelf else None, suffix)
        dialog.chosen.connect(self._save_as)
        dialog.open()

    def _open_built_in(self, item: BuiltIn) -> None:
        def read(_: Job) -> tuple[State, Rect | None]:
            state = item.read()
            return state, state.pattern.bounds

        def show(result: tuple[State, Rect | None]) -> None:
            (state, bounds), camera = result, self._bench.document.camera
            room = ROOM_BY_KIND.get(item.entry.kind, USUAL_ROOM)
            self._bench.documents.open(state, item.name, camera=bounds and camera.fitted(bounds.grown(room)))

        self._bench.jobs.start(
            translate("Files", "Opening {name}…").format(name=item.name), read, show, needs="formats"
        )

    def _save_as(self, path: Path) -> None:
        bench = self._bench
        scene = bench.document.read()
        bench.jobs.start(
            translate("Files", "Saving {name}…").format(name=path.name),
            lambda _: _write_selection(scene.result(), path),
            lambda _: self._show(path),
            lambda error: bench.notices.report(
                error, translate("Files", "Could not save {name}.").format(name=path.name)
            ),
            cancellable=False,
            needs="formats",
        )

    def _add_folder(self, path: Path) -> None:
        added = self._bench.settings.now.library_folders
        if path not in (folder.path for folder in own_folders(added)):
            self._bench.settings.change(library_folders=(*added, str(path)))
        self._show(path)

    def _show(self, path: Path) -> None:
        self._bench.library.reveal(self.page)
        self.page.seek(path)

    def _drag(self, item: Item, on_screen: QPoint) -> None:
        canvas, paste = self._bench.canvas, self._bench.paste
        point = canvas.mapFromGlobal(on_screen)
        cell = self._bench.document.camera.cell_at(point.x(), point.y())
        was_carrying, self._carrying = self._carrying, canvas.rect().contains(point)
        if self._carrying and not was_carrying:
            paste.float_state(item.read, cell)
            canvas.setFocus()
        elif self._carrying:
            paste.hover(Pointer(cell, QPointF(point), Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier))
            self._bench.tools.repainted.emit()
        elif was_carrying:
            paste.cancel()

    def _drop(self) -> None:
        if self._carrying:
            self._bench.paste.place()
        self._carrying = False


def _write_selection(scene: Scene, path: Path) -> None:
    state = portable_selection(scene)
    if not state.pattern:
        raise PatternError(translate("Library", "There are no live cells to save."))
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(state, path)


def install(bench: Workbench) -> None:
    library = Library(bench)

    def has_choice() -> bool:
        return library.page.isVisible() and library.page.list.chosen is not None

    bench.library.add_page(translate("Docks", "Library"), library.page, index=0)
    bench.actions.add_submenu("file.library", translate("Docks", "Library"), "file", 10)
    menu = "file.library"
    bench.actions.add(
        Command("library.search", translate("Commands", "Search the library"), library.search, menu, 0, ("Ctrl+F",)),
        Command(
            "library.open", translate("Commands", "Open the chosen pattern"), library.open, menu, enabled=has_choice
        ),
        Command(
            "library.place", translate("Commands", "Place the chosen pattern"), library.place, menu, enabled=has_choice
        ),
        Command(
            "library.add_folder", translate("Commands", "Add a folder…"), library.choose_folder, menu, 10, icon="folder"
        ),
        Command(
            "library.remove_folder",
            translate("Commands", "Stop listing this folder"),
            library.remove_folder,
            menu,
            10,
            icon="close",
            enabled=library.removable_folder,
        ),
        Command(
            "library.save",
            translate("Commands", "Save to the library…"),
            library.save_selection,
            "select",
            90,
            ("Ctrl+D",),
            enabled=lambda: bench.document.frame.population,
        ),
    )
    remove = bench.actions.button("library.remove_folder")
    library.page.shelf_row.addWidget(remove)
    library.page.shelf_row.addWidget(bench.actions.button("library.add_folder"))
    remove.hide()

    def follow_shelf() -> None:
        remove.setVisible(bool(library.removable_folder()))
        bench.actions.refresh()

    library.page.shelf_shown.connect(follow_shelf)
