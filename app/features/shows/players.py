"""Keeps a Player for each tab, and keeps the one in front going."""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from app.canvas.canvas import Canvas
from app.features.shows.player import Player
from app.runtime.document import Document
from app.runtime.documents import Documents
from engine.shows.themes import own_look

TICK_MILLISECONDS = 16
LONGEST_TICK = 0.25  # seconds; a window that has been held up must not skip a part of the show


class Players(QObject):
    """A show opens when its tab is first in front, so none plays unseen."""

    changed = Signal()  # the Player in front may have, or another has come to the front
    opened = Signal(object)  # a Player

    def __init__(self, documents: Documents, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._documents = documents
        self._canvas = canvas
        self._players: dict[Document, Player] = {}
        self._dressed_for: object = None
        self._ticked = 0.0
        self._timer = QTimer(self, interval=TICK_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        documents.changed.connect(self._review)
        documents.camera_changed.connect(self.changed)
        documents.removed.connect(self._forget)
        canvas.resized.connect(self._review)

    @property
    def current(self) -> Player:
        document = self._documents.current
        if document not in self._players:
            self._players[document] = Player(document)
        return self._players[document]

    def _forget(self, document: Document) -> None:
        self._players.pop(document, None)

    def _tick(self) -> None:
        before, self._ticked = self._ticked, time.perf_counter()
        self._review(min(self._ticked - before, LONGEST_TICK))
        self._canvas.update()  # the caption may have changed, though nothing else has

    def _review(self, elapsed: float = 0) -> None:
        player = self.current
        had_opened = player.has_opened
        player.review(elapsed)
        self._dress(player)
        if not player.needs_ticks:
            self._timer.stop()
        elif not self._timer.isActive():
            self._ticked = time.perf_counter()
            self._timer.start()
        if player.has_opened and not had_opened:
            self.opened.emit(player)
        self.changed.emit()

    def _dress(self, player: Player) -> None:
        document, look, theme = player.document, player.show.look, player.theme
        if (document.number, look, theme, document.rule) != self._dressed_for:
            self._dressed_for = document.number, look, theme, document.rule
            self._canvas.appearances.set_own_look(document, own_look(look, theme, document.rule))
