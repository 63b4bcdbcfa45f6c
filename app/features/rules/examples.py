"""Starts a tab again with an example of a rule, of the kind that its card shows."""

from functools import partial

from app.features.rules import soup
from app.features.rules.cards import card_of
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.notices import Level, Notices
from app.text import translate
from engine.geometry import Rect
from engine.rules import Rule
from engine.state import State

ENLARGEMENT = 3  # a tab shows this many times the side of the card's grid


def play_example(documents: Documents, document: Document, rule: Rule) -> None:
    """Changes the tab's rule and its pattern as one step of undo, and plays."""
    if document not in documents or not document.admits_change():
        return
    card = card_of(rule)
    area = _area_for(rule, soup.side_for(rule, card.start) * ENLARGEMENT)
    title = documents.unused_name(card.title, document)
    name = translate("Rule", "Play an example")
    document.start_again(name, title, lambda _rule, _work: State(soup.example(rule, card.start, area), rule))
    document.when_applied(lambda: document.look(document.camera.fitted(area)))
    document.play()


def offer_example(documents: Documents, notices: Notices, document: Document, rule: Rule) -> None:
    """Offers an example, since the tab may be empty, or its pattern may die at once under the new rule."""
    if document in documents:
        play = translate("Rule", "Play an example"), partial(play_example, documents, document, rule)
        notices.show(translate("Rule", "The rule is now {name}.").format(name=card_of(rule).title), Level.INFO, [play])


def _area_for(rule: Rule, side: int) -> Rect:
    square = Rect(-(side // 2), -(side // 2), side, side)
    return rule.topology.clip(square) or square
