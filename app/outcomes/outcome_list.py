"""Lists the reactions that have been found: a row for each outcome, the simplest first."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable
from html import escape
from operator import attrgetter
from typing import Any, Generic

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from app.canvas.thumbnails import thumbnail_pixmap
from app.outcomes import phrases
from app.outcomes.replays import Replays
from app.outcomes.subject import Subject, Test, Way, Ways
from app.text import translate
from app.widgets.rows import CardList, draw_row_card
from app.widgets.theme import Theme
from engine.building.products import Aftermath

SIDE = 68  # logical pixels
GAP = 4
LINES = 4
ROWS_AT_ONCE = 100
Index = QModelIndex | QPersistentModelIndex


class Outcomes(QAbstractListModel, Generic[Way]):
    def __init__(self, subject: Subject[Way]) -> None:
        super().__init__()
        self.subject = subject
        self.all: dict[Aftermath, Ways[Way]] = {}
        self.rows: list[Ways[Way]] = []
        self._listed = 0  # Qt visits every row at each change, so it learns of them only as they are scrolled to
        self._is_wanted: Test = lambda _: True

    def rowCount(self, parent: Index | None = None) -> int:
        return self._listed

    def canFetchMore(self, parent: Index) -> bool:
        return self._listed < len(self.rows)

    def fetchMore(self, parent: Index) -> None:
        self._list(self._listed, min(ROWS_AT_ONCE, len(self.rows) - self._listed))

    def _list(self, first: int, count: int) -> None:
        self.beginInsertRows(QModelIndex(), first, first + count - 1)
        self._listed += count
        self.endInsertRows()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        aftermath = self.rows[index.row()].aftermath
        if role == Qt.ItemDataRole.ToolTipRole:
            return f"<p style='white-space: pre'>{escape(phrases.census(aftermath))}</p>"
        is_text = role == Qt.ItemDataRole.DisplayRole
        return f"{phrases.headline(aftermath)}. {self.subject.byline(aftermath)}" if is_text else None

    def add(self, reactions: Iterable[Way]) -> None:
        for reaction in reactions:
            aftermath = reaction.aftermath
            if ways := self.all.get(aftermath):
                ways.members.append(reaction)
                continue
            ways = self.all[aftermath] = Ways(aftermath, self.subject.rank(aftermath), [reaction])
            if self._is_wanted(aftermath):
                row = bisect_right(self.rows, ways.rank, key=attrgetter("rank"))
                self.rows.insert(row, ways)
                if row < max(self._listed, ROWS_AT_ONCE):
                    self._list(row, 1)

    def show_only(self, is_wanted: Test) -> None:
        self.beginResetModel()
        self._is_wanted = is_wanted
        self.rows = sorted((ways for ways in self.all.values() if is_wanted(ways.aftermath)), key=attrgetter("rank"))
        self._listed = min(ROWS_AT_ONCE, len(self.rows))
        self.endResetModel()

    def clear(self) -> None:
        self.all = {}
        self.show_only(self._is_wanted)


class OutcomeList(CardList):
    stepped = Signal(int)  # to the next way, or the one before
    entered_key = Signal()

    def __init__(self, outcomes: Outcomes[Any], replays: Replays[Any], theme: Theme) -> None:
        super().__init__(translate("Collisions", "Outcomes"))
        self.setProperty("walks_across", True)  # so Left and Right are its own after a click too
        self.setModel(outcomes)
        self.setItemDelegate(_OutcomeRow(self, outcomes, replays, theme))
        replays.changed.connect(self.viewport().update)
        outcomes.rowsInserted.connect(self._hold_still)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Right else -1)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered_key.emit()
        else:
            super().keyPressEvent(event)

    def _hold_still(self, _parent: QModelIndex, row: int) -> None:
        """Scrolls past a row that is found above those in sight, so that they stay put while they are being read."""
        bar, height = self.verticalScrollBar(), self.sizeHintForRow(0)
        if row * height < bar.value():
            bar.setMaximum(bar.maximum() + height)
            bar.setValue(bar.value() + height)


class _OutcomeRow(QStyledItemDelegate):
    def __init__(self, view: OutcomeList, outcomes: Outcomes[Any], replays: Replays[Any], theme: Theme) -> None:
        super().__init__(view)
        self._outcomes, self._replays, self._theme = outcomes, replays, theme

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(SIDE, max(SIDE, LINES * option.fontMetrics.lineSpacing()) + 2 * GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        ways, colours, metrics = self._outcomes.rows[index.row()], self._theme.colours, option.fontMetrics
        row, subject = option.rect.adjusted(GAP, 0, -GAP, 0), self._outcomes.subject
        painter.save()
        draw_row_card(painter, option, row, colours)
        raster, rule = self._replays.frame_of(ways.current), subject.rule_of(ways.current)
        picture = thumbnail_pixmap(raster, rule, self._theme, SIDE, painter.device().devicePixelRatioF())
        painter.drawPixmap(QPoint(row.x() + GAP, row.y() + (row.height() - SIDE) // 2), picture)
        width = row.width() - SIDE - 4 * GAP
        last_line = phrases.with_count(subject.facts(ways), len(ways.members))
        facts = list(filter(None, (subject.byline(ways.aftermath), last_line)))
        title = _wrapped(
            phrases.headline(ways.aftermath),
            lambda text: metrics.horizontalAdvance(text) <= width,
            LINES - len(facts),
        )
        lines = [*((line, colours.text) for line in title), *((line, colours.muted) for line in facts)]
        top = row.y() + (row.height() - len(lines) * metrics.lineSpacing()) // 2 + metrics.ascent()
        for number, (line, colour) in enumerate(lines):
            painter.setPen(QColor(colour))
            line = metrics.elidedText(line, Qt.TextElideMode.ElideRight, width)
            painter.drawText(row.x() + SIDE + 3 * GAP, top + number * metrics.lineSpacing(), line)
        painter.restore()


def _wrapped(text: str, fits: Callable[[str], bool], most_lines: int) -> list[str]:
    """Returns the text in lines, broken only between objects. The last line takes all the rest."""
    lines: list[str] = []
    for piece in text.replace(", ", ",\n").replace(" (", "\n(").splitlines():
        if lines and (len(lines) == most_lines or fits(f"{lines[-1]} {piece}")):
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    return lines
