"""Cuts, copies and pastes cells as pattern text."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial, reduce
from math import floor

from PySide6.QtGui import QGuiApplication

from app.canvas.paste import FloatingPaste
from app.features.clipboard.clipping import Clipping, Fetch
from app.model import selecting
from app.model.refusals import translated
from app.model.scene import Scene, portable
from app.runtime.jobs import Job
from app.runtime.mailbox import Mailbox
from app.runtime.notices import Level
from app.runtime.preparation import Preparation
from app.shell.files import Files
from app.shell.files.sources import copied_files
from app.text import translate
from engine.errors import PatternError
from engine.formats import Loaded, clipboard_text, read_text
from engine.geometry import Rect
from engine.rules import Rule, Topology
from engine.shows import files as script_files
from engine.shows.annotations import Annotation
from engine.shows.editing import without_annotations
from engine.shows.show import whole_show_in
from engine.system.work import Work

LONGEST_QUICK_TEXT = 1 << 20  # characters


@dataclass
class _Copy:
    scene: Callable[[], Scene]  # it may wait, so it is for a job
    is_under_way: Callable[[], bool]
    text: str | None = None


class Clipboard:
    def __init__(self, paste: FloatingPaste, files: Files, mailbox: Mailbox, preparation: Preparation) -> None:
        self._paste = paste
        self._jobs, self._notices = paste.box.jobs, paste.box.notices
        self._mailbox = mailbox
        self._files = files
        self._preparation = preparation
        self._latest: _Copy | None = None

    def copy(self) -> None:
        self._copy(_plain_text)

    def copy_for_forum(self) -> None:
        self._copy(
            _forum_text,
            translate("Clipboard", "Copied with its comments and labels, ready to paste into a forum post."),
        )

    def cut(self) -> None:
        """Copies and deletes in one edit, so it deletes just what it has copied, and nothing if the copy is refused."""

        def cut(scene: Scene, work: Work) -> Scene:
            self._preparation.wait("formats")
            try:
                text = _plain_text(scene, work)
            except (PatternError, MemoryError) as refusal:
                self._mailbox.post(self._refuse, asked, refusal)
                return scene
            work.check()
            self._mailbox.post(self._publish, asked, scene, text)
            return selecting.delete(scene, work)

        document = self._paste.document
        asked = self._begin(lambda: document.editing)
        document.edit(translate("Undo", "Cut"), cut)

    def paste(self) -> None:
        def float_cells(fetch: Fetch) -> None:
            self._paste.float_ghost(lambda work: fetch.read(work).ghost, instead=fetch.instead)

        self.fetch(self._paste.document.rule, float_cells)

    def fetch(self, rule_of_tab: Rule, take: Callable[[Fetch], object]) -> None:
        """Hands on the means to read its cells. Our own copy comes from memory, with its place and a lasso's shape.

        Other text is handed on at once too, so that the keys which follow act on it. Only if that is not simply one
        pattern does it take the long way, with progress, a choice among several, and the reason for a refusal.
        """
        text, own = QGuiApplication.clipboard().text(), self._latest
        rule, is_file = rule_of_tab.with_topology(Topology()), bool(copied_files())

        def read(work: Work) -> Clipping:
            loaded = read_text(text, work, default_rule=rule, refuse_several=True)
            if loaded.warnings:
                self._mailbox.post(self._notices.show, "; ".join(map(translated, loaded.warnings)), Level.WARNING)
            return Clipping.of_loaded(loaded, text)

        def take_loaded(loaded: Loaded) -> None:
            take(Fetch(lambda _: Clipping.of_loaded(loaded, None if is_file else text)))

        def take_the_long_way() -> None:
            self._files.read_clipboard(take_loaded, rule)

        if own and (own.is_under_way() if own.text is None else text == own.text):
            take(Fetch(lambda _: Clipping.of_selection(own.scene())))
        elif not 0 < len(text) <= LONGEST_QUICK_TEXT:
            take_the_long_way()
        elif not any(claim(text) for claim in self._files.text_claimants):  # a script, say
            take(Fetch(read, take_the_long_way))

    def _copy(self, write: Callable[[Scene, Work], str], message: str = "") -> None:
        def copy(job: Job) -> tuple[Scene, str]:
            return asked.scene(), write(asked.scene(), job.work)

        def done(copied: tuple[Scene, str]) -> None:
            if self._publish(asked, *copied) and message:
                self._notices.show(message)

        asked = self._begin(lambda: job in self._jobs.running)
        title = translate("Clipboard", "Copying…")
        job = self._jobs.start(title, copy, done, partial(self._refuse, asked), needs="formats")

    def _begin(self, is_under_way: Callable[[], bool]) -> _Copy:
        self._latest = _Copy(self._paste.document.read().result, is_under_way)
        return self._latest

    def _publish(self, copy: _Copy, scene: Scene, text: str) -> bool:
        """Returns whether it is on the clipboard, which it is not if a later one has been asked for."""
        if copy is self._latest:
            copy.scene, copy.text = lambda: scene, text
            QGuiApplication.clipboard().setText(text)
        return copy is self._latest

    def _refuse(self, copy: _Copy, error: Exception) -> None:
        if copy is self._latest:
            self._latest = None
        self._notices.report(error, translate("Clipboard", "Could not copy."))


def _plain_text(scene: Scene, work: Work, comments: tuple[str, ...] = ()) -> str:
    """Returns the selection with its margins, but with no position or generation for other programs to take up."""
    cells = scene.selected
    box = scene.selection.rect if scene.selection else cells.bounds
    copied = replace(scene.state, pattern=cells, comments=comments)
    state, (dx, dy) = portable(copied, box)
    comments = script_files.carried(copied, dx, dy, state.generation, work)
    return clipboard_text(replace(state, comments=comments), work, box and box.translated(dx, dy))


def _forum_text(scene: Scene, work: Work) -> str:
    def lies_outside(annotation: Annotation) -> bool:
        points = annotation.points_at(scene.state.generation)
        box = reduce(Rect.union, (Rect(floor(x), floor(y), 1, 1) for x, y in points))
        return scene.selection is not None and not scene.selection.rect.intersection(box)

    comments = scene.state.comments
    outside = filter(lies_outside, whole_show_in(comments, work.check).annotations)
    text = _plain_text(scene, work, without_annotations(comments, outside))
    text = re.sub(r"(?i)\[(?=/?code)", "[ ", text)  # a tag in a comment would end the block
    return f"[code]\n{text.rstrip()}\n[/code]\n"
