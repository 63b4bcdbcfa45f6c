"""Holds the row above the canvas that tells a step of a tour, and leads to the next."""

from __future__ import annotations

from PySide6.QtWidgets import QSizePolicy, QWidget

from app.features.library.items import TourStop
from app.features.library.opener import Opener
from app.model.frames import Motion
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.text import translate
from app.widgets.bar import Bar, plain_label
from app.widgets.controls import icon_button, text_button
from app.widgets.theme import Theme
from engine.geometry import Rect

SENTENCE_SCALE = 1.1


class TourBar(Bar):
    """Shows while the tab in front is a step of a tour."""

    def __init__(self, opener: Opener, documents: Documents, theme: Theme, canvas: QWidget) -> None:
        super().__init__("tour", canvas)
        self._opener = opener
        self._documents = documents
        self._theme = theme
        self._shown: TourStop | None = None
        self._area: Rect | None = None  # that the preview was opened on
        self.place = plain_label(quiet=True)
        self.sentence = plain_label(wraps=True)
        font = self.sentence.font()
        font.setPointSizeF(font.pointSizeF() * SENTENCE_SCALE)
        self.sentence.setFont(font)
        self.sentence.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.back = text_button(translate("Tour", "Back"), translate("Tour", "The step before"), self.go_back)
        self.next = text_button("", translate("Tour", "Go on with the tour"), self.go_on)
        self.next.setDefault(True)
        self._end = icon_button(translate("Tour", "End the tour"), self.end)
        self.box.setContentsMargins(12, 8, 6, 8)
        self.box.setSpacing(10)
        for widget in (self.place, self.sentence, self.back, self.next, self._end):
            self.box.addWidget(widget, int(widget is self.sentence))
        self.hide()
        documents.changed.connect(self._refresh)
        documents.changed.connect(self._replay_once_gone)
        opener.opened.connect(self._note_area)
        theme.changed.connect(self._recolour)

    @property
    def stop(self) -> TourStop | None:
        item = self._opener.item_of(self._documents.current)
        return item if isinstance(item, TourStop) else None

    def go_on(self) -> None:
        if (stop := self.stop) and not stop.is_last:
            self._opener.preview(stop.tour.stops[stop.index + 1])
        else:
            self.end()

    def go_back(self) -> None:
        if (stop := self.stop) and stop.index:
            self._opener.preview(stop.tour.stops[stop.index - 1])

    def end(self) -> None:
        self._opener.forget(self._documents.current)
        self._refresh()

    def _note_area(self, document: Document, area: Rect | None) -> None:
        if document is self._documents.preview:
            self._area = area

    def _replay_once_gone(self) -> None:
        """Starts a step again when its ship has flown away, unless the user has made the tab their own."""
        document = self._documents.current
        frame = document.frame
        is_playing = self._shown and document.up_to_date and frame.motion is Motion.PLAYING
        is_gone = self._area and frame.bounds and not self._area.intersection(frame.bounds)
        if is_playing and is_gone and document is self._documents.preview:
            document.reset()
            document.play()

    def _refresh(self) -> None:
        if (stop := self.stop) == self._shown:
            return
        self._shown = stop
        if stop:
            place = translate("Tour", "{number} of {count}")
            self.place.setText(place.format(number=stop.index + 1, count=len(stop.tour.stops)))
            self.sentence.setText(stop.sentence)
            self.back.setEnabled(stop.index > 0)
            self.next.setText(translate("Tour", "Finish") if stop.is_last else translate("Tour", "Next"))
            self._recolour()
        self.setVisible(stop is not None)
        if (stage := self.parentWidget()) and (layout := stage.layout()):
            layout.activate()  # so that the pattern is fitted to the room that is left

    def _recolour(self) -> None:
        if self._shown:
            self._end.setIcon(self._theme.icon("close"))
