"""Saves documents, one at a time and in the order in which that was asked for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.runtime.document import Document, Filing, Source
from app.runtime.jobs import Job, Jobs
from app.runtime.notices import Level, Notices, Offer
from app.shell.files.dialogs import ask_where_to_save, ask_which_generation
from app.shell.files.disk_changes import ChangedOnDiskError, check_unchanged, digest_of
from app.shell.files.job_queue import JobQueue
from app.shell.files.savable import Savable
from app.text import short, translate
from engine.formats import CannotHoldError, write_file
from engine.formats.catalogue import find_format
from engine.system.interrupt import Interrupt

Then = Callable[[], object] | None  # is called once the document has been saved, and not otherwise


@dataclass(frozen=True)
class _Save:
    document: Document
    contents: Savable
    generation: int  # that of the present or of the last edit
    then: Then = None

    @property
    def filing(self) -> Filing:
        return self.document.filings[self.contents.origin]


class _Written(NamedTuple):
    source: Source
    losses: tuple[str, ...]


class Saver(QObject):
    saved = Signal(object)  # a Document

    def __init__(
        self,
        window: QWidget,
        jobs: Jobs,
        notices: Notices,
        folder_for: Callable[[Document], Path],
        open_file: Callable[[Path], object],
    ) -> None:
        super().__init__()
        self._window = window
        self._notices = notices
        self._folder_for = folder_for
        self._open_file = open_file
        self._queue = JobQueue(jobs)

    def save(self, document: Document) -> None:
        """Writes over the document's own file, if that would lose nothing. Otherwise it asks for a name."""
        self._read(document, lambda save: self._choose_generation(save, self._write_in_place))

    def save_as(self, document: Document) -> None:
        self._read(document, lambda save: self._choose_generation(save, self._ask_for_name))

    def save_last_edit(self, document: Document, then: Then = None) -> None:
        """Saves the last edit as it was made, whichever generation is on screen."""
        self._read(
            document,
            lambda save: self._write_in_place(replace(save, generation=save.contents.last_edit.generation, then=then)),
        )

    def when_idle(self, callback: Callable[[], object]) -> None:
        """Calls back once the saves that have been asked for so far have ended, well or badly."""
        self._queue.add(callback)

    def _read(self, document: Document, then: Callable[[_Save], object]) -> None:
        """Takes the document as it is now, and goes on when the earlier saves have ended."""
        answer, name = document.ask(Savable.of), document.name

        def done(contents: Savable) -> None:
            save = _Save(document, contents, contents.present.generation)
            self._queue.add_first(partial(then, save))

        def begin() -> None:
            failed, stopped = partial(self._report, name), partial(self._stopped, name)
            job = self._queue.start(_title(name), lambda _: answer.result(), done, failed, stopped, needs="editing")
            job.awaited = answer

        self._queue.add(begin)

    def _choose_generation(self, save: _Save, then: Callable[[_Save], object]) -> None:
        def chosen(generation: int) -> None:
            self._queue.add(partial(then, replace(save, generation=generation)))

        if save.contents.needs_a_choice(save.filing):
            ask_which_generation(self._window, save.contents, chosen)
        else:
            then(save)

    def _write_in_place(self, save: _Save) -> None:
        source = save.filing.source
        if source and source.writable and source.generation == save.generation and find_format(source.path):
            self._start(save, source.path, source.digest)
        else:
            self._ask_for_name(save)

    def _ask_for_name(self, save: _Save, suffix: str | None = None) -> None:
        folder, write = self._folder_for(save.document), partial(self._write_over, save)
        population = save.document.frame.population
        ask_where_to_save(self._window, save.filing, save.generation, population, folder, suffix, write)

    def _write_over(self, save: _Save, path: Path) -> None:
        self._queue.add(partial(self._start, save, path, None))

    def _start(self, save: _Save, path: Path, expected_digest: str | None) -> None:
        self._queue.start(
            _title(path.name),
            partial(_write, save, path, expected_digest),
            partial(self._done, save),
            partial(self._failed, save, path),
            partial(self._stopped, path.name),
        )

    def _done(self, save: _Save, written: _Written) -> None:
        document, contents, source, name = save.document, save.contents, written.source, written.source.path.name
        replaces_source = save.filing.source is not None and save.filing.source.path == source.path
        revision = contents.saved_revision(save.generation, save.filing, replaces_source=replaces_source)
        document.mark_saved(contents.origin, source, revision)
        if written.losses:
            text = translate("Files", "Saved {name}, but {losses}.")
            self._notices.show(text.format(name=name, losses="; ".join(written.losses)), Level.WARNING)
        elif revision != contents.revision:
            text = translate(
                "Files", "Saved {name}. The pattern as you made it, at generation {generation}, is not in it."
            )
            offer = translate("Files", "Save that generation too"), partial(self.save_last_edit, document)
            drawn_at = short(contents.last_edit.generation)
            self._notices.show(text.format(name=name, generation=drawn_at), Level.WARNING, [offer])
        else:
            self._notices.show(translate("Files", "Saved {name}.").format(name=name))
        self.saved.emit(document)
        if save.then:
            save.then()

    def _failed(self, save: _Save, path: Path, error: Exception) -> None:
        suffix = error.alternative.suffixes[0] if isinstance(error, CannotHoldError) else None
        save_as = translate("Files", "Save as…"), partial(self._ask_for_name, save, suffix)
        if isinstance(error, ChangedOnDiskError):
            text = translate("Files", "Not saved: something else has changed {name} since you opened it.")
            look = translate("Files", "Open that version"), partial(self._open_file, path)
            overwrite = translate("Files", "Overwrite it"), partial(self._write_over, save, path)
            self._notices.show(text.format(name=path.name), Level.WARNING, [save_as, look, overwrite])
        else:
            self._report(path.name, error, save_as)

    def _report(self, name: str, error: Exception, *offers: Offer) -> None:
        self._notices.report(error, translate("Files", "Could not save {name}.").format(name=name), offers)

    def _stopped(self, name: str) -> None:
        text = translate("Files", "Not saved: you stopped it, and {name} is as it was.")
        self._notices.show(text.format(name=name), Level.WARNING)


def _title(name: str) -> str:
    return translate("Files", "Saving {name}…").format(name=name)


def _write(save: _Save, path: Path, expected_digest: str | None, job: Job) -> _Written:
    if expected_digest:
        check_unchanged(path, expected_digest, job.work)
    losses = write_file(save.contents.state_at(save.generation), path, job.work)
    too_late_to_stop = replace(job.work, interrupt=Interrupt())
    return _Written(Source(path, save.generation, digest=digest_of(path, too_late_to_stop)), losses)
