"""The census's table. Only the rows in sight cost anything, however many there are."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from app.canvas.thumbnails import thumbnail_pixmap
from app.features.inspection.census_rows import PICTURE_SIDE, CensusRow, Column
from app.model import wording
from app.runtime.job_cache import JobCache
from app.runtime.jobs import Jobs
from app.text import translate
from app.widgets.row_drag import RowDrag
from app.widgets.theme import Theme
from engine.geometry import Raster

GAP = 3  # logical pixels
NARROWEST_NAME = 84
ROOM_BESIDE_NUMBERS = 12
ROOM_FOR_FRAMES = 46  # and for the scroll bar
USUAL_NUMBER = "00000"
MOST_PICTURES = 500
LONGEST_TIP = 80  # characters of an apgcode
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
TOP = QModelIndex()


def headings() -> list[tuple[str, str]]:
    """Returns the title and the tooltip of each Column."""
    return [
        (translate("Census", "Object"), translate("Census", "Click a heading to sort by it")),
        (translate("Census", "Period"), translate("Identify", "How many generations it takes to repeat itself")),
        (translate("Census", "Count"), translate("Census", "How many there are")),
        (translate("Census", "Cells"), translate("Census", "Its cells, in the phase that is shown")),
        (translate("Census", "Box"), translate("Census", "Its width and height, in the phase that is shown")),
        (translate("Census", "Speed"), translate("Census", "How fast it travels. c is one cell a generation.")),
    ]


class CensusTable(QTableView):
    choice_changed = Signal()

    def __init__(self, jobs: Jobs, theme: Theme) -> None:
        super().__init__()
        self._model = _Rows(self)
        self._pictures: JobCache[CensusRow, Raster | None] = JobCache(
            jobs, lambda _: self.viewport().update(), MOST_PICTURES
        )
        self.drag = RowDrag(self)
        self.setObjectName("census")
        self.setAccessibleName(translate("Census", "Objects"))
        self.setModel(self._model)
        self.setItemDelegateForColumn(Column.OBJECT, _ObjectCell(self, theme))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(max(PICTURE_SIDE, 2 * self.fontMetrics().height()) + 2 * GAP)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setHighlightSections(False)
        header.setSortIndicatorClearable(True)
        self.sort_by(None)
        self.setSortingEnabled(True)  # so that a click on a heading selects nothing; the page does the sorting
        self.selectionModel().selectionChanged.connect(self.choice_changed)
        theme.changed.connect(self.viewport().update)
        self.fit_columns([""] * len(Column))

    @property
    def rows(self) -> Sequence[CensusRow]:
        return self._model.rows

    @property
    def chosen(self) -> CensusRow | None:
        selected = self.selectionModel().selectedIndexes()
        return self.rows[selected[0].row()] if selected else None

    @property
    def order(self) -> tuple[Column | None, bool]:
        """Returns the column that the user has asked to sort by, and whether downwards."""
        header = self.horizontalHeader()
        section, order = header.sortIndicatorSection(), header.sortIndicatorOrder()
        return Column(section) if section >= 0 else None, order == Qt.SortOrder.DescendingOrder

    def sort_by(self, column: Column | None, is_descending: bool = False) -> None:
        order = Qt.SortOrder.DescendingOrder if is_descending else Qt.SortOrder.AscendingOrder
        self.horizontalHeader().setSortIndicator(-1 if column is None else column, order)

    @property
    def usual_width(self) -> int:
        """Returns a width in which all the columns are in sight, unless their numbers are long."""
        numbers = sum(self._width_for(title, USUAL_NUMBER) for title, _ in headings()[1:])
        return PICTURE_SIDE + NARROWEST_NAME + numbers + ROOM_FOR_FRAMES

    def show_rows(self, rows: Sequence[CensusRow], from_the_top: bool) -> None:
        """Lists the rows. The sort of object that was chosen stays so, if it is among them."""
        before, scrolled = self.chosen, self.verticalScrollBar().value()
        self._model.replace(rows)
        if before and (alike := [index for index, row in enumerate(rows) if row.sort == before.sort]):
            self.selectRow(next((index for index in alike if rows[index] is before), alike[0]))
        self.updateGeometries()
        self.verticalScrollBar().setValue(0 if from_the_top else scrolled)
        self.choice_changed.emit()

    def fit_columns(self, longest_texts: Sequence[str]) -> None:
        """Makes room for these texts, and hides the speeds if there are none."""
        for column, (title, _), text in zip(Column, headings(), longest_texts, strict=True):
            if column != Column.OBJECT:
                self.setColumnWidth(column, self._width_for(title, text))
        self.setColumnHidden(Column.SPEED, not longest_texts[Column.SPEED])
        self._stretch_names()

    def picture_of(self, row: CensusRow) -> Raster | None:
        return row.first_picture or self._pictures.get(row, row.picture)

    def forget_pictures(self) -> None:
        self._pictures.clear()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._stretch_names()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        self.drag.press(event, self.rows[index.row()] if index.isValid() else None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.drag.move(event):
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.drag.release(event)

    def _width_for(self, *texts: str) -> int:
        return max(map(self.fontMetrics().horizontalAdvance, texts)) + ROOM_BESIDE_NUMBERS

    def _stretch_names(self) -> None:
        others = sum(self.columnWidth(column) for column in Column if column != Column.OBJECT)
        self.setColumnWidth(Column.OBJECT, max(self.viewport().width() - others, PICTURE_SIDE + NARROWEST_NAME))


class _Rows(QAbstractTableModel):
    def __init__(self, table: CensusTable) -> None:
        super().__init__(table)
        self.rows: Sequence[CensusRow] = ()
        self._headings = headings()

    def replace(self, rows: Sequence[CensusRow]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(Column)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role == Role.DisplayRole:
            return self.rows[index.row()].text(Column(index.column()))
        if role == Role.ToolTipRole:
            row = self.rows[index.row()]
            return f"{wording.one_line(row.identity)}\n{row.apgcode[:LONGEST_TIP]}".strip()
        return RIGHT if role == Role.TextAlignmentRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        title, tip = self._headings[section]
        alignment = LEFT if section == Column.OBJECT else RIGHT
        answers: dict[int, object] = {Role.DisplayRole: title, Role.ToolTipRole: tip, Role.TextAlignmentRole: alignment}
        return answers.get(role)


class _ObjectCell(QStyledItemDelegate):
    """Paints a picture, a name, and below it the speed or the kind."""

    def __init__(self, table: CensusTable, theme: Theme) -> None:
        super().__init__(table)
        self._table = table
        self._theme = theme

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(PICTURE_SIDE + NARROWEST_NAME, PICTURE_SIDE)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        row, box, metrics, colours = self._table.rows[index.row()], option.rect, option.fontMetrics, self._theme.colours
        ratio = self._table.devicePixelRatioF()
        picture = thumbnail_pixmap(self._table.picture_of(row), row.rule, self._theme, PICTURE_SIDE, ratio)
        painter.drawPixmap(box.x() + GAP, box.y() + (box.height() - PICTURE_SIDE) // 2, picture)
        detail = wording.speed(row.identity) or wording.kind_name(row.identity)
        lines = [(row.title, colours.text), (detail, colours.muted)][: 1 if row.title.casefold() == detail else 2]
        text = box.adjusted(PICTURE_SIDE + 3 * GAP, (box.height() - len(lines) * metrics.height()) // 2, 0, 0)
        painter.save()
        for line, colour in lines:
            painter.setPen(QColor(colour))
            painter.drawText(text, 0, metrics.elidedText(line, Qt.TextElideMode.ElideRight, text.width()))
            text.setTop(text.top() + metrics.height())
        painter.restore()
