"""Holds the model of the page's table. Only the rows in sight are worded and drawn, so it may have any number."""

from __future__ import annotations

import html
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QFont, QIcon
from PySide6.QtWidgets import QWidget

from app.canvas.thumbnails import sketch, thumbnail_pixmap
from app.features.search.rows import LONGEST_TITLE, FindRow, frequency, object_detail, object_title
from app.features.search.runner import Search
from app.runtime.job_cache import JobCache
from app.runtime.jobs import Jobs
from app.text import short, translate
from app.widgets.theme import Theme
from engine.geometry import Raster
from engine.soup_search import specimens
from engine.system.work import Work

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

PICTURE_SIDE = 36
MOST_PICTURES = 2000
FIND, COUNT = range(2)
_ROOT = QModelIndex()


class FindsModel(QAbstractTableModel):
    def __init__(self, view: QWidget, jobs: Jobs, theme: Theme) -> None:
        super().__init__(view)
        self.rows: list[FindRow] = []
        self.unseen: set[str] = set()  # the rare objects that have not been chosen since they were found
        self._view, self._theme = view, theme
        self._search: Search | None = None
        self._pictures: JobCache[object, Raster | None] = JobCache(
            jobs, lambda _: self._refresh(), MOST_PICTURES, needs="formats"
        )
        theme.changed.connect(self._refresh)

    def show(self, search: Search, rows: list[FindRow]) -> None:
        """Shows these rows. The model is never reset, so the view stays where it is scrolled."""
        if not self._search or self._search.progress.recipe != search.progress.recipe:
            self._pictures.clear()
            self.unseen = set()
        self._search, before, after = search, len(self.rows), len(rows)
        if after > before:
            self.beginInsertRows(_ROOT, before, after - 1)
        elif after < before:
            self.beginRemoveRows(_ROOT, after, before - 1)
        self.rows = rows
        if after > before:
            self.endInsertRows()
        elif after < before:
            self.endRemoveRows()
        self._refresh()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 2

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        titles = translate("Search", "Found"), translate("Search", "Count")
        return titles[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        assert self._search
        row, search = self.rows[index.row()], self._search
        if index.column() == COUNT:
            if role == Role.DisplayRole and row.code:
                return f"{short(row.count)}\n{frequency(row.count, search.progress.haul.soups)}"
            return (
                Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter if role == Role.TextAlignmentRole else None
            )
        if role == Role.DisplayRole:
            return "\n".join(_lines_of(row, search))
        if role == Role.ToolTipRole:
            lines = dict.fromkeys(filter(None, (*_lines_of(row, search), row.code[:LONGEST_TITLE])))
            return f"<p>{'<br>'.join(map(html.escape, lines))}</p>"
        if role == Role.DecorationRole:
            return self._icon_of(row, search)
        if role == Role.FontRole and row.code in self.unseen:
            font = QFont(self._view.font())
            font.setBold(True)
            return font
        return QSize(0, PICTURE_SIDE + 6) if role == Role.SizeHintRole else None

    def _refresh(self) -> None:
        if self.rows:
            self.dataChanged.emit(self.index(0, FIND), self.index(len(self.rows) - 1, COUNT))

    def _icon_of(self, row: FindRow, search: Search) -> QIcon:
        picture, icon = self._pictures.get(row.key, partial(_picture_of, row, search)), QIcon()
        pixmap = thumbnail_pixmap(picture, search.rule, self._theme, PICTURE_SIDE, self._view.devicePixelRatioF())
        for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
            icon.addPixmap(pixmap, mode)
        return icon


def _lines_of(row: FindRow, search: Search) -> tuple[str, str]:
    if row.code:
        return object_title(row.code, search.rule), object_detail(row.code)
    return search.progress.recipe.soup_id(row.soups[0]), row.remark


def _picture_of(row: FindRow, search: Search, work: Work) -> Raster | None:
    if not row.code:
        return sketch(specimens.soup_state(search.progress.recipe, search.rule, row.soups[0]).pattern, PICTURE_SIDE)
    return sketch(specimens.object_state(row.code, search.rule, work).pattern, 2 * PICTURE_SIDE)
