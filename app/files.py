"""Opening, saving and closing, with the questions that they need. No dialog here blocks the event loop."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QWidget

from app.model.document import Document, Source
from app.model.documents import Documents
from app.model.notices import Level, Notices, Offer
from app.recovery.disk_changes import ChangedOnDiskError, check_unchanged, digest_of
from app.simulation.jobs import Job, Jobs
from app.text import translate
from engine.formats import CannotHoldError, Loaded, SeveralPatternsError, read_file, write_file
from engine.formats.catalogue import find_format
from engine.rules import Rule

# Given why a file was refused, its path and its member of an archive: what the banner may offer.
OfferMaker = Callable[[Exception, Path, str | None], Sequence[Offer]]
# Keeps the tabs for the next launch, and calls back with those that it could not keep.
TabKeeper = Callable[[Callable[[list[Document]], object]], object]
WRITTEN_SUFFIXES = re.compile(r"(\.(rle|mc|cells|lif|gz))+$")
LARGE_POPULATION = 2_000_000  # from here on, macrocell is suggested


class Files(QObject):
    opened = Signal(object)  # a Document
    saved = Signal(object)

    def __init__(self, window: QWidget, documents: Documents, jobs: Jobs, notices: Notices) -> None:
        super().__init__()
        self.folder = Path.home()
        self.offer_makers: list[OfferMaker] = []
        self.keep_tabs: TabKeeper = lambda then: then(list(documents))
        self._window = window
        self._documents = documents
        self._jobs = jobs
        self._notices = notices

    def open(self, path: Path, member: str | None = None, rule: Rule | None = None, *, writable: bool = True) -> None:
        """With a `rule`, the cells are opened under it. If not `writable`, Save will ask for another name."""
        path, earlier_notice = path.absolute(), self._notices.current

        def read(_: Job) -> tuple[str | None, Loaded]:
            return digest_of(path), read_file(path, member, rule)

        def show(result: tuple[str | None, Loaded]) -> None:
            digest, loaded = result
            source = Source(path, loaded.state.generation, writable and loaded.writable and rule is None, digest)
            document = self._documents.open(loaded.state, Path(member).name if member else path.name, source)
            self._notices.withdraw(earlier_notice)
            if loaded.warnings:
                self._notices.show(f"{document.name}: {'; '.join(loaded.warnings)}", Level.WARNING)
            self.opened.emit(document)

        def refuse(error: Exception) -> None:
            if isinstance(error, SeveralPatternsError):
                self._choose_member(path, error.members)
                return
            offers = [offer for make in self.offer_makers for offer in make(error, path, member)]
            self._notices.report(error, translate("Files", "Could not open {name}.").format(name=path.name), offers)

        title = translate("Files", "Opening {name}…").format(name=path.name)
        self._jobs.start(title, read, show, refuse, needs="formats")

    def choose_and_open(self) -> None:
        def chosen(names: list[str]) -> None:
            for name in names:
                self.folder = Path(name).parent
                self.open(Path(name))

        dialog = self._file_dialog(translate("Files", "Open"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        kinds = "(*.rle *.mc *.cells *.lif *.life *.mcl *.txt *.gz *.zip)"
        dialog.setNameFilters([translate("Files", "Patterns") + f" {kinds}", translate("Files", "All files") + " (*)"])
        dialog.filesSelected.connect(chosen)
        dialog.open()

    def save(self, document: Document, then: Callable[[], object] | None = None) -> None:
        def decide() -> None:
            source = document.source
            if source and source.writable and find_format(source.path) and document.frame.goal <= source.generation:
                self.write(document, source.path, then, source.digest)
            else:
                self.save_as(document, then)

        document.when_applied(decide)

    def save_as(self, document: Document, then: Callable[[], object] | None = None, suffix: str | None = None) -> None:
        filters = {
            translate("Files", "RLE") + " (*.rle)": ".rle",
            translate("Files", "Macrocell") + " (*.mc)": ".mc",
            translate("Files", "Compressed RLE") + " (*.rle.gz)": ".rle.gz",
            translate("Files", "Compressed macrocell") + " (*.mc.gz)": ".mc.gz",
            translate("Files", "Plaintext") + " (*.cells)": ".cells",
            translate("Files", "Life 1.06") + " (*.lif)": ".lif",
        }
        suffix = suffix or next((each for each in filters.values() if document.name.endswith(each)), None)
        suffix = suffix or (".mc" if document.frame.population > LARGE_POPULATION else ".rle")
        stem = Path(document.name.replace("/", "-").removesuffix(".gz")).stem if document.source else document.name
        if document.source and document.frame.goal > document.source.generation:
            stem += f"-{document.frame.goal}" if document.frame.goal < 10**12 else "-later"
        dialog = self._file_dialog(translate("Files", "Save as"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(filters))
        dialog.selectNameFilter(next(name for name, each in filters.items() if each == suffix))
        dialog.setDefaultSuffix(suffix)
        dialog.setDirectory(str(self.folder_to_save(document)))
        dialog.selectFile(stem.replace("/", "-") + suffix)
        dialog.filterSelected.connect(lambda name: _change_suffix(dialog, filters[name]))
        dialog.fileSelected.connect(lambda name: self.write(document, Path(name), then))
        dialog.open()

    def folder_to_save(self, document: Document | None = None) -> Path:
        """Beside the document's file, or else where the last file was, but never where the user may not write."""
        source = document.source if document else None
        folders = (source.path.parent, self.folder) if source and source.writable else (self.folder,)
        return next((folder for folder in folders if os.access(folder, os.W_OK)), Path.home())

    def write(
        self, document: Document, path: Path, then: Callable[[], object] | None = None, digest: str | None = None
    ) -> None:
        """With a `digest`, it asks before it replaces a file that has another."""
        future = document.read()

        def work(_: Job) -> tuple[Source, int, tuple[str, ...]]:
            scene = future.result()
            if digest:
                check_unchanged(path, digest)
            losses = write_file(scene.state, path)
            return Source(path, scene.state.generation, digest=digest_of(path)), scene.revision, losses

        def done(result: tuple[Source, int, tuple[str, ...]]) -> None:
            source, revision, losses = result
            self.folder = path.parent
            document.mark_saved(source, revision)
            if losses:
                text = translate("Files", "Saved {name}, but {losses}.")
                self._notices.show(text.format(name=path.name, losses="; ".join(losses)), Level.WARNING)
            else:
                self._notices.show(translate("Files", "Saved {name}.").format(name=path.name))
            self.saved.emit(document)
            if then:
                then()

        def failed(error: Exception) -> None:
            suffix = error.alternative.suffixes[0] if isinstance(error, CannotHoldError) else None
            offer = translate("Files", "Save as…"), lambda: self.save_as(document, then, suffix)
            if isinstance(error, ChangedOnDiskError):
                text = translate("Files", "Not saved: something else has changed {name} since you opened it.")
                look = translate("Files", "Open that version"), lambda: self.open(path)
                overwrite = translate("Files", "Overwrite it"), lambda: self.write(document, path, then)
                self._notices.show(text.format(name=path.name), Level.WARNING, [offer, look, overwrite])
                return
            self._notices.report(error, translate("Files", "Could not save {name}.").format(name=path.name), [offer])

        title = translate("Files", "Saving {name}…").format(name=path.name)
        self._jobs.start(title, work, done, failed, cancellable=False, needs="formats")

    def close(self, document: Document) -> None:
        def drop() -> None:
            if document in self._documents:
                self._documents.close(document)

        self._settle(document, drop)

    def before_quitting(self, then: Callable[[], object]) -> None:
        """Asks about each unsaved document that could not be kept, and goes on unless the user cancels."""

        def ask(documents: list[Document]) -> None:
            if documents:
                self._settle(documents[0], lambda: ask(documents[1:]))
            else:
                then()

        self.keep_tabs(ask)

    def _settle(self, document: Document, then: Callable[[], object]) -> None:
        if not document.unsaved:
            then()
            return
        button = QMessageBox.StandardButton

        def answered(answer: int) -> None:
            if answer == button.Save:
                self.save(document, then)
            elif answer == button.Discard:
                then()

        self._documents.switch_to(document)
        text = translate("Files", "Save the changes to {name}?").format(name=document.name)
        question = QMessageBox(QMessageBox.Icon.NoIcon, "Glidery", text, parent=self._window)
        question.setTextFormat(Qt.TextFormat.PlainText)
        question.setStandardButtons(button.Save | button.Discard | button.Cancel)
        question.setDefaultButton(button.Save)
        question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        question.finished.connect(answered)
        question.open()

    def _choose_member(self, path: Path, members: Sequence[str]) -> None:
        dialog = QInputDialog(self._window)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(path.name)
        dialog.setLabelText(translate("Files", "This archive holds several patterns. Open:"))
        dialog.setOption(QInputDialog.InputDialogOption.UseListViewForComboBoxItems)
        dialog.setComboBoxItems(list(members))
        dialog.setTextValue(members[0])
        dialog.textValueSelected.connect(lambda member: self.open(path, member))
        dialog.open()

    def _file_dialog(self, title: str) -> QFileDialog:
        dialog = QFileDialog(self._window, title, str(self.folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return dialog


def _change_suffix(dialog: QFileDialog, suffix: str) -> None:
    """Qt's own dialog changes only the last part, and would turn gun.rle into gun.gz."""
    dialog.setDefaultSuffix(suffix)
    for name in dialog.selectedFiles():
        if WRITTEN_SUFFIXES.search(name):
            dialog.selectFile(WRITTEN_SUFFIXES.sub(suffix, Path(name).name))
