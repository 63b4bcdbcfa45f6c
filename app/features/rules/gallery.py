"""Shows well-known rules as cards, each with a small film and a sentence."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QHideEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRegion,
    QShowEvent,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from app.canvas.thumbnails import thumbnail_pixmap
from app.features.rules import soup
from app.features.rules.cards import Card, card_of, well_known_cards
from app.runtime.job_cache import JobCache
from app.runtime.jobs import Jobs
from app.runtime.preparation import NO_KERNELS
from app.text import translate
from app.widgets.rows import CardList, draw_row_card
from app.widgets.theme import Theme
from engine.rules import LIFE, Rule, Topology, parse_rule
from engine.rules.larger import is_larger
from engine.system.work import Work

COLUMNS = 2
PICTURE_SIDE = 102  # which leaves 96 pixels for the cells
GAP = 6
FRAME_MILLISECONDS = 100
Index = QModelIndex | QPersistentModelIndex
Film = list["soup.Generation"]


class Gallery(CardList):
    """Lists the cards. A film is computed once, when its card first shows, and only those in sight are played."""

    picked = Signal(object)  # a Card
    applied = Signal(object)  # a Card
    typed = Signal(str)  # a character, which begins a rule's text

    def __init__(self, jobs: Jobs, theme: Theme, present: Rule | None) -> None:
        """Takes the tab's `present` rule, whose card is marked. If it has none, it gets one before the others."""
        super().__init__(translate("Rule", "Well-known rules"))
        self.cards, self.present = well_known_cards(), present and card_of(present)
        if self.present and self.present not in self.cards:
            self.cards.insert(0, self.present)
        self.repainted = QRegion()
        self._present_rule, self._theme = present, theme
        self._frames_played = dict.fromkeys(self.cards, 0)
        self._plain_films = JobCache[Card, Film](jobs, self._repaint_picture, len(self.cards), NO_KERNELS)
        self._compiled_films = JobCache[Card, Film](jobs, self._repaint_picture, len(self.cards), "larger")
        self.clock = QTimer(self, interval=FRAME_MILLISECONDS)
        self.clock.timeout.connect(self._play_a_frame)
        self._items = QStandardItemModel(self)
        for card in self.cards:
            item = QStandardItem(card.title)
            item.setAccessibleDescription(card.sentence)
            self._items.appendRow(item)
        self.setModel(self._items)
        self.setItemDelegate(_CardPainter(self, theme))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.selectionModel().selectionChanged.connect(self._announce_choice)
        self.doubleClicked.connect(lambda index: self.applied.emit(self.cards[index.row()]))

    @property
    def chosen(self) -> Card | None:
        return next((self.cards[index.row()] for index in self.selectedIndexes()), None)

    def show_rule(self, rule: Rule | None) -> None:
        """Chooses the rule's card, or none, without a signal."""
        with QSignalBlocker(self):
            if rule and (card := card_of(rule)) in self.cards:
                self.setCurrentIndex(self.index_of(card))
            else:
                self.clearSelection()

    def enter(self) -> None:
        """Takes the focus, and chooses a card if none is chosen."""
        self.setFocus()
        self.setCurrentIndex(self.currentIndex())

    def index_of(self, card: Card) -> QModelIndex:
        return self._items.index(self.cards.index(card), 0)

    def frame_of(self, card: Card) -> soup.Generation | None:
        """Returns what the card shows now. If its film has not been made, it has that done and returns None."""
        film = self._films_for(card).get(card, partial(_film, card, self._own_rule(card)))
        return film[self._frames_played[card] % len(film)] if film else None

    def picture_of(self, card: Card) -> QPixmap:
        frame = self.frame_of(card)
        raster, rule = (frame.raster, frame.rule) if frame else (None, LIFE)
        return thumbnail_pixmap(raster, rule, self._theme, PICTURE_SIDE, self.devicePixelRatioF())

    def remark_on(self, card: Card) -> str:
        """Returns why a card has no picture, or nothing if it has one or is just about to."""
        films = self._films_for(card)
        if films.fault_of(card) or films.peek(card) == []:
            return translate("Rule", "No picture")
        return translate("Rule", "Preparing…") if films is self._compiled_films and not films.peek(card) else ""

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.scrollTo(self.currentIndex())
        self.clock.start()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.clock.stop()
        self._plain_films.clear()
        self._compiled_films.clear()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.repainted = event.region()
        super().paintEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().strip() and event.text().isprintable():
            self.typed.emit(event.text())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (card := self.chosen):
            self.applied.emit(card)
        else:
            super().keyPressEvent(event)

    def _own_rule(self, card: Card) -> Rule | None:
        """Returns the tab's rule for its own card, since its text may not be enough to find its table."""
        return self._present_rule if card == self.present else None

    def _films_for(self, card: Card) -> JobCache[Card, Film]:
        """Returns one of two queues, so that on a first launch only the cards that need an engine wait for it."""
        rule = self._own_rule(card)
        needs_an_engine = not rule.transition.is_plain if rule else is_larger(card.spelling)
        return self._compiled_films if needs_an_engine else self._plain_films

    def _announce_choice(self) -> None:
        if card := self.chosen:
            self.picked.emit(card)

    def _play_a_frame(self) -> None:
        for card in self.cards:
            if self._picture_box(card).intersects(self.viewport().rect()) and (before := self.frame_of(card)):
                self._frames_played[card] += 1
                if self.frame_of(card) is not before:
                    self._repaint_picture(card)

    def _repaint_picture(self, card: Card) -> None:
        self.viewport().update(self._picture_box(card))

    def _picture_box(self, card: Card) -> QRect:
        return _picture_in(self.visualRect(self.index_of(card)))


class _CardPainter(QStyledItemDelegate):
    def __init__(self, gallery: Gallery, theme: Theme) -> None:
        super().__init__(gallery)
        self._gallery = gallery
        self._theme = theme

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        width = self._gallery.width() - self._gallery.verticalScrollBar().sizeHint().width() - GAP
        return QSize(width // COLUMNS, max(PICTURE_SIDE, 5 * option.fontMetrics.lineSpacing()) + 2 * GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card, picture = self._gallery.cards[index.row()], _picture_in(option.rect)
        words = option.rect.adjusted(PICTURE_SIDE + 3 * GAP, GAP, -GAP, -GAP)
        painter.save()
        draw_row_card(painter, option, option.rect, self._theme.colours)
        if self._gallery.repainted.intersects(picture):
            painter.drawPixmap(picture.topLeft(), self._gallery.picture_of(card))
            painter.setPen(QColor(self._theme.colours.muted))
            painter.drawText(
                picture, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._gallery.remark_on(card)
            )
        if self._gallery.repainted.intersects(words):  # most paints are only for the next frame of the films
            self._paint_words(painter, option.font, words, card)
        painter.restore()

    def _paint_words(self, painter: QPainter, font: QFont, area: QRect, card: Card) -> None:
        colours, metrics, bold = self._theme.colours, QFontMetrics(font), QFont(font)
        bold.setWeight(QFont.Weight.DemiBold)
        line, wrapped = metrics.lineSpacing() + GAP // 2, Qt.TextFlag.TextWordWrap
        spare = area.height() - line - metrics.boundingRect(area, wrapped, card.sentence).height()
        area = area.adjusted(0, max(spare, 0) // 2, 0, 0)
        painter.setPen(QColor(colours.muted))
        painter.drawText(area.adjusted(0, line, 0, 0), wrapped, card.sentence)
        mark = translate("Rule", "In use") if card == self._gallery.present else ""
        mark_width = metrics.horizontalAdvance(mark) + 2 * GAP if mark else 0
        title = QFontMetrics(bold).elidedText(card.title, Qt.TextElideMode.ElideRight, area.width() - mark_width - GAP)
        if mark:
            left = area.x() + QFontMetrics(bold).horizontalAdvance(title) + GAP
            self._paint_mark(painter, QRect(left, area.y(), mark_width, metrics.height()), mark)
        painter.setFont(bold)
        painter.setPen(QColor(colours.text))
        painter.drawText(area, 0, title)

    def _paint_mark(self, painter: QPainter, box: QRect, text: str) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self._theme.colours.accent))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        painter.setPen(QColor(self._theme.colours.on_accent))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def _picture_in(card: QRect) -> QRect:
    return QRect(card.x() + GAP, card.y() + (card.height() - PICTURE_SIDE) // 2, PICTURE_SIDE, PICTURE_SIDE)


def _film(card: Card, own_rule: Rule | None, work: Work) -> Film:
    return soup.film((own_rule or parse_rule(card.spelling)).with_topology(Topology()), card.start, work)
