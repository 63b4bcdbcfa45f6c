"""Makes plain when moving in time has cost an edit, and when the picture is not of the generation asked for."""

from weakref import WeakSet

from PySide6.QtCore import QObject
from PySide6.QtGui import QPainter

from app.canvas.colours import translucent
from app.model.frames import Unmade
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.notices import Level, Notice, Notices
from app.text import short, translate
from app.widgets.theme import Theme
from engine.history import Dropped, Gap

VEIL_OPACITY = 0.55


def veil_while_travelling(theme: Theme, painter: QPainter, document: Document) -> None:
    if document.frame.journey:
        painter.fillRect(painter.viewport(), translucent(theme.colours.canvas, VEIL_OPACITY))


class Safeguards(QObject):
    """Announces each loss once, with a way to take it back. The offer stands for as long as it can be kept."""

    def __init__(self, documents: Documents, notices: Notices) -> None:
        super().__init__(documents)
        self._documents = documents
        self._notices = notices
        self._announced: WeakSet[Dropped | Unmade] = WeakSet()
        self._standing: tuple[Notice, object] | None = None  # and the loss that it is about
        documents.changed.connect(self._review)

    def _review(self) -> None:
        document = self._documents.current
        losses = [loss for loss in (document.frame.dropped, document.frame.unmade) if loss]
        if self._standing and self._standing[1] not in losses:
            self._notices.withdraw(self._standing[0])
            self._standing = None
        for loss in losses:
            if loss not in self._announced:
                self._announced.add(loss)
                self._standing = self._announce(document, loss), loss

    def _announce(self, document: Document, loss: Dropped | Unmade) -> Notice:
        if isinstance(loss, Dropped):
            undo = translate("Safeguards", "Undo"), lambda: document.bring_back(loss)
            return self._notices.show(_dropped_text(loss), Level.WARNING, [undo])
        make = translate("Safeguards", "Do it at this generation"), lambda: document.make_after_all(loss)
        return self._notices.show(_unmade_text(loss), Level.WARNING, [make])


def gap_text(gap: Gap) -> str:
    text = translate("Safeguards", "Generations {first} to {last} cannot be replayed, so the timeline skips them.")
    return text.format(first=short(gap.first), last=short(gap.last))


def _dropped_text(dropped: Dropped) -> str:
    if dropped.count == 1:
        text = translate("Safeguards", "Going on from here has dropped your edit at generation {generation}.")
    else:
        text = translate("Safeguards", "Going on from here has dropped {count} edits, from generation {generation} on.")
    return text.format(count=short(dropped.count), generation=short(dropped.first_generation))


def _unmade_text(unmade: Unmade) -> str:
    names = ", ".join(dict.fromkeys(each.name for each in unmade.edits if each.name))
    return translate("Safeguards", "Stopped, so this has not been done: {names}.").format(names=names)
