"""Starts a tab again with an example of a rule, of the kind that its card shows."""

from functools import partial

from PySide6.QtCore import QObject

from app.features.rules import cards, soup
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.notices import Level, Notice, Notices
from app.text import translate
from engine.geometry import Rect
from engine.rules import Rule
from engine.state import State


class Examples(QObject):
    def __init__(self, documents: Documents, notices: Notices) -> None:
        super().__init__(documents)
        self._documents, self._notices = documents, notices
        self._offered: tuple[Notice, Document, Rule] | None = None
        documents.changed.connect(self._withdraw_if_stale)
        documents.switched.connect(self._withdraw_if_stale)

    def play(self, document: Document, rule: Rule) -> None:
        """Changes the tab's rule and its pattern as one step of undo, and plays."""
        if document not in self._documents or not document.admits_change():
            return
        card = cards.card_of(rule)
        area = _area_for(rule, soup.side_for(rule, card.start) * card.start.enlargement)
        name, title = translate("Rule", "Play an example"), self._documents.unused_name(card.title, document)
        document.start_again(name, title, lambda _rule, _work: State(soup.example(rule, card.start, area), rule))
        document.when_applied(lambda: document.look(document.camera.fitted(area)))
        document.play()

    def offer(self, document: Document, rule: Rule) -> None:
        """Offers an example, since the tab may be empty, or its pattern may die at once under the new rule."""
        if document is self._documents.current and not document.is_lent:
            text = translate("Rule", "The rule is now {name}.").format(name=cards.card_of(rule).title)
            play = translate("Rule", "Play an example"), partial(self.play, document, rule)
            self._offered = self._notices.show(text, Level.INFO, [play]), document, rule

    def _withdraw_if_stale(self) -> None:
        if self._offered:
            notice, document, rule = self._offered
            if document is not self._documents.current or (document.up_to_date and document.rule != rule):
                self._offered = None
                self._notices.withdraw(notice)


def _area_for(rule: Rule, side: int) -> Rect:
    square = Rect(-(side // 2), -(side // 2), side, side)
    return rule.topology.clip(square) or square
