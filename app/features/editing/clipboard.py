"""Cut, copy and paste as pattern text."""

import re
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import replace
from math import floor

from PySide6.QtGui import QGuiApplication

from app.canvas.paste import FloatingPaste
from app.features.editing import selecting
from app.model.ghost import Ghost
from app.model.scene import Scene, Selection
from app.runtime.documents import Documents
from app.runtime.jobs import Job, Jobs
from app.runtime.mailbox import Mailbox
from app.runtime.notices import Level, Notices
from app.shell.files import Files
from app.text import translate
from engine import viewer_script
from engine.formats import Loaded, clipboard_text, read_text
from engine.rules import Topology
from engine.work import Work

LONGEST_QUICK_TEXT = 1 << 20  # characters
POLLING_SECONDS = 0.02


class Clipboard:
    def __init__(
        self,
        documents: Documents,
        paste: FloatingPaste,
        files: Files,
        jobs: Jobs,
        notices: Notices,
        mailbox: Mailbox,
    ) -> None:
        self._documents = documents
        self._paste = paste
        self._jobs = jobs
        self._notices = notices
        self._mailbox = mailbox
        self._files = files
        self._copied: Future[Scene] | None = None
        self._text: str | None = None
        self._job: Job | None = None

    def copy(self) -> None:
        self._copy(_plain_text)

    def copy_for_forum(self) -> None:
        self._copy(_forum_text, translate("Clipboard", "Copied, with its comments and labels, in code tags."))

    def cut(self) -> None:
        """Deletes the selection only once it has been copied. Later edits wait for that, so they keep their order."""

        def delete(scene: Scene, work: Work) -> Scene:
            while not wait([is_copied], POLLING_SECONDS).done:
                work.check()
            return selecting.delete(scene, work) if is_copied.result() else scene

        is_copied = self._copy(_plain_text)
        self._documents.current.edit(translate("Undo", "Cut"), delete)

    def paste(self) -> None:
        """Its own copy is pasted from memory, which is quick and keeps a lasso's shape.

        Other text floats at once too, so that the keys which follow act on it. Only if that is not simply one pattern
        does it take the long way, with progress, a choice among several, and the reason for a refusal.
        """
        text, scene = QGuiApplication.clipboard().text(), self._copied
        rule = self._documents.current.rule.with_topology(Topology())

        def read(work: Work) -> Ghost:
            loaded = read_text(text, work, default_rule=rule, refuse_several=True)
            if loaded.warnings:
                self._mailbox.post(self._notices.show, "; ".join(loaded.warnings), Level.WARNING)
            return _ghost_of(loaded)

        def take_the_long_way() -> None:
            self._files.read_clipboard(lambda loaded: self._paste.float_ghost(lambda _: _ghost_of(loaded)), rule)

        if scene and (text == self._text or self._job in self._jobs.running):
            self._paste.float_ghost(lambda _: _ghost_of_selection(scene.result()))
        elif not 0 < len(text) <= LONGEST_QUICK_TEXT:
            take_the_long_way()
        elif not any(claim(text) for claim in self._files.text_claimants):  # a script, say
            self._paste.float_ghost(read, instead=take_the_long_way)

    def _copy(self, write: Callable[[Scene, Work], str], message: str = "") -> Future[bool]:
        """Returns whether it will have been copied."""

        def done(text: str) -> None:
            is_copied.set_result(True)
            if self._copied is scene:
                self._text = text
                QGuiApplication.clipboard().setText(text)
                if message:
                    self._notices.show(message)

        def failed(error: Exception) -> None:
            stopped()
            self._notices.report(error, translate("Clipboard", "Could not copy."))

        def stopped() -> None:
            is_copied.set_result(False)
            if self._copied is scene:
                self._copied = None

        is_copied: Future[bool] = Future()
        scene = self._copied = self._documents.current.read()
        self._text = None
        title = translate("Clipboard", "Copying…")
        self._job = self._jobs.start(
            title, lambda job: write(scene.result(), job.work), done, failed, stopped=stopped, needs="formats"
        )
        return is_copied


def _plain_text(scene: Scene, work: Work, comments: tuple[str, ...] = ()) -> str:
    """With the selection's margins, but without a position or a generation, which other programs would take up."""
    cells = scene.selected
    box = scene.selection.rect if scene.selection else cells.bounds
    dx, dy = (-box.x, -box.y) if box and not scene.state.rule.topology.bounded else (0, 0)
    comments = viewer_script.labels_moved(comments, dx, dy, scene.state.generation)
    state = replace(scene.state, pattern=cells.translated(dx, dy), generation=0, comments=comments)
    return clipboard_text(state, work, box and box.translated(dx, dy))


def _forum_text(scene: Scene, work: Work) -> str:
    def lies_outside(label: viewer_script.Label) -> bool:
        x, y = label.place_at(scene.state.generation)
        return scene.selection is not None and not scene.selection.rect.contains(floor(x), floor(y))

    text = _plain_text(scene, work, viewer_script.without_labels(scene.state.comments, lies_outside))
    text = re.sub(r"(?i)\[(?=/?code)", "[ ", text)  # a tag in a comment would end the block
    return f"[code]\n{text.rstrip()}\n[/code]\n"


def _ghost_of(loaded: Loaded) -> Ghost:
    return Ghost.of(loaded.state, Selection(loaded.box) if loaded.box else None)


def _ghost_of_selection(scene: Scene) -> Ghost:
    return Ghost.of(replace(scene.state, pattern=scene.selected), scene.selection)
