"""Holds the ways in which a tab comes from a file or the clipboard, and in which it goes."""

from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox, QWidget
from shiboken6 import isValid

from app.runtime.document import Document, Source
from app.runtime.documents import Documents
from app.runtime.jobs import Jobs
from app.runtime.notices import Notice, Notices
from app.shell.files import sources
from app.shell.files.dialogs import ask_what_to_open, ask_whether_to_lose, ask_whether_to_save
from app.shell.files.disk_changes import digest_of
from app.shell.files.own_folders import default_folder, is_users_own
from app.shell.files.reader import Reader, Reading
from app.shell.files.saver import Saver
from app.shell.files.stale_notices import StaleNotices
from app.text import translate
from engine.formats import Loaded
from engine.rules import LIFE, Rule
from engine.system.work import Work


class Unkept(NamedTuple):
    tabs: list[Document]  # that could not be written
    with_lost_work: list[Document]  # those of them whose replaced or dropped work could not be written either


# Keeps these tabs on disk, and calls back.
TabKeeper = Callable[[list[Document], Callable[[Unkept], object]], object]


class Files(QObject):
    loaded = Signal(object, object)  # a Document that has come from a file or the clipboard, and its Loaded
    rule_file_opened = Signal(str, object)  # its text, and its Path unless it came from the clipboard
    closing = Signal(object)  # a Document that the user is closing, while it can still be asked

    def __init__(self, window: QWidget, documents: Documents, jobs: Jobs, notices: Notices) -> None:
        super().__init__()
        self.folder = default_folder()  # of the last file that the user chose
        self._saved_in: Path | None = None
        self.reader = Reader(jobs, notices)
        self.saver = Saver(window, jobs, notices, self.folder_to_save, self.open)
        self.stale_notices = StaleNotices(documents, notices)
        # Where features attach. A claimant is asked first about each file or text, and says whether it has taken it.
        self.claimants: list[Callable[[Path], bool]] = []
        self.text_claimants: list[Callable[[str], bool]] = []
        self.offer_makers = self.reader.offer_makers
        self.keep_tabs: TabKeeper = lambda tabs, then: then(Unkept(tabs, []))
        self._window = window
        self._documents = documents
        self._notices = notices
        self._questions: dict[Document, QMessageBox] = {}
        self.saver.saved.connect(self._follow_save)

    # ---- Opening

    def open(
        self, path: Path, *, writable: bool = True, arrive: Callable[[Callable[[], object]], object] = lambda add: add()
    ) -> None:
        """Opens a file in a new tab. If it is not `writable`, Save will ask for another name.

        Once the file has been read, `arrive` is given the function that adds the tab, and need not call it.
        """
        path, earlier_notice = path.absolute(), self._notices.current
        digest: str | None = None

        def read(work: Work, rule: Rule | None) -> Loaded:
            nonlocal digest
            digest = digest_of(path, work)
            return sources.from_file(path, work, rule)

        def show(loaded: Loaded, reading: Reading) -> None:
            name = path.name if reading.index is None else loaded.name or f"{path.stem} {reading.index + 1}"
            # After a warning, the file may hold what the tab does not.
            is_whole = loaded.writable and not (reading.rule or loaded.warnings)
            source = Source(path, loaded.state.generation, writable and is_whole, digest)
            arrive(partial(self._show, loaded, name, source, earlier_notice))

        if not any(claim(path) for claim in self.claimants):
            self.reader.start(Reading(path.name, read, show, partial(self._announce_rule_file, path=path)))

    def choose_and_open(self) -> None:
        def chosen(paths: list[Path]) -> None:
            for path in paths:
                self.folder = path.parent
                self.open(path)

        ask_what_to_open(self._window, self.folder, chosen)

    def open_clipboard(self) -> None:
        earlier_notice = self._notices.current

        def show(loaded: Loaded) -> None:
            name = self._documents.unused_name(loaded.name or translate("Clipboard", "Clipboard"))
            self._show(loaded, name, None, earlier_notice)

        if paths := sources.copied_files():
            for path in paths:
                self.open(path)
        else:
            self.read_clipboard(show, takes_many=True)

    def read_clipboard(
        self, then: Callable[[Loaded], object], default_rule: Rule = LIFE, *, takes_many: bool = False
    ) -> None:
        """Reads its text, picture or file. `default_rule` is for a pattern that names none."""
        if self._is_clipboard_claimed():
            return
        if read := sources.from_clipboard(default_rule):
            what = translate("Clipboard", "the clipboard")
            self.reader.start(Reading(what, read, lambda loaded, _: then(loaded), self._announce_rule_file, takes_many))
        else:
            self._notices.show(translate("Clipboard", "There is no text or picture on the clipboard."))

    def _is_clipboard_claimed(self) -> bool:
        if paths := sources.copied_files():
            return any(claim(paths[0]) for claim in self.claimants)
        text = QGuiApplication.clipboard().text()
        return any(claim(text) for claim in self.text_claimants)

    def _announce_rule_file(self, text: str, path: Path | None = None) -> None:
        self.rule_file_opened.emit(text, path)

    def _show(self, loaded: Loaded, name: str, source: Source | None, earlier_notice: Notice | None) -> None:
        with self.stale_notices.sparing_all_but(earlier_notice):
            document = self._documents.open(loaded.state, name, source)
        self.loaded.emit(document, loaded)

    # ---- Saving

    def folder_to_save(self, document: Document | None = None) -> Path:
        """Returns the folder of the document's file, or else of the last file, but only one of the user's own."""
        source = document.source if document else None
        folders = source.path.parent if source and source.writable else None, self.folder, self._saved_in
        return next(filter(is_users_own, filter(None, folders)), None) or default_folder()

    def _follow_save(self, document: Document) -> None:
        if document.source:
            self.folder = self._saved_in = document.source.path.parent

    # ---- Closing

    def close(self, document: Document) -> None:
        self.close_all([document])

    def close_all(self, documents: list[Document]) -> None:
        """Asks about the unsaved ones, one at a time. Cancel leaves the rest of those open."""
        earlier_notice = self._notices.current

        def drop(document: Document) -> None:
            if document in self._documents:
                self.closing.emit(document)
                with self.stale_notices.sparing_all_but(earlier_notice):
                    self._documents.close(document)

        def settle(unkept: Unkept) -> None:
            self._settle_all(sorted(documents, key=lambda document: document.unsaved), unkept.with_lost_work, drop)

        self.keep_tabs([document for document in documents if document.frame.abandoned], settle)

    def before_quitting(self, then: Callable[[], object]) -> None:
        """Lets saves and edits end, asks about each unsaved tab that cannot be kept, and goes on unless cancelled."""

        def keep() -> None:
            if waiting := next((document for document in self._documents if document.editing), None):
                self._documents.switch_to(waiting)  # where its progress shows, and Esc reaches it
                waiting.when_applied(partial(self.before_quitting, then))
            else:
                self._documents.current.stop()
                self.keep_tabs(list(self._documents), lambda unkept: self._settle_all(*unkept, lambda _: None, then))

        self.saver.when_idle(keep)

    def _is_in_question(self, document: Document) -> bool:
        self._questions = {tab: box for tab, box in self._questions.items() if isValid(box) and box.isVisible()}
        return document in self._questions

    def _settle_all(
        self,
        documents: list[Document],
        with_lost_work: list[Document],
        settled: Callable[[Document], object],
        then: Callable[[], object] = lambda: None,
    ) -> None:
        """Calls `settled` for each once it is saved or given up. An edit made during a save is asked about too."""
        waiting, at_risk = deque(documents), set(with_lost_work)

        def give_up(count: int) -> None:
            for _ in range(count):
                settled(waiting.popleft())
            go_on()

        def go_on() -> None:
            self.saver.when_idle(ask)

        def accept_loss() -> None:
            at_risk.remove(waiting[0])
            go_on()

        def needs_asking(document: Document) -> bool:
            return document in self._documents and (document.unsaved or document in at_risk)

        def question_about(document: Document) -> QMessageBox:
            if document in at_risk:
                return ask_whether_to_lose(self._window, document, accept_loss)
            save = partial(self.saver.save_last_edit, document, go_on)
            discard_all = partial(give_up, len(waiting)) if len(waiting) > 1 else None
            return ask_whether_to_save(self._window, document, save, partial(give_up, 1), discard_all)

        def ask() -> None:
            while waiting and not needs_asking(waiting[0]):
                settled(waiting.popleft())
            if not waiting:
                then()
            elif not self._is_in_question(document := waiting[0]):
                self._documents.switch_to(document)
                self._questions[document] = question_about(document)

        go_on()
