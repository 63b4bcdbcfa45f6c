"""The inspector's table of objects. While it is in sight, it counts again whenever the pattern comes to rest."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPen, QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QMenu,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from app.canvas.canvas import Canvas
from app.canvas.colours import translucent
from app.canvas.navigator import showing
from app.canvas.painting import at_least, to_screen
from app.canvas.thumbnails import thumbnail_pixmap
from app.features.inspection.census_rows import MAX_ROWS, PICTURE_SIDE, CensusRow, as_csv, kind_filters
from app.features.inspection.following import Following
from app.features.inspection.hovering import moment_of
from app.features.inspection.identity_page import wrapped_label
from app.model import wording
from app.model.refusals import translated
from app.model.scene import Scene
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job, Jobs
from app.runtime.notices import Notices
from app.text import short, translate
from app.widgets.theme import Theme
from engine.analysis import census
from engine.errors import PatternError
from engine.formats import clipboard_text
from engine.geometry import Viewport

REST_MILLISECONDS = 300
LONGEST_NAME = 60
SMALLEST_HIGHLIGHT = 9  # pixels
OBJECT, PERIOD, COUNT = range(3)


class CensusPage(QWidget):
    def __init__(
        self, documents: Documents, jobs: Jobs, notices: Notices, canvas: Canvas, theme: Theme, following: Following
    ) -> None:
        super().__init__()
        self.rows: list[CensusRow] = []  # those in the table
        self._all_rows: list[CensusRow] = []
        self._total = ""
        self._documents = documents
        self._jobs = jobs
        self._notices = notices
        self._canvas = canvas
        self._theme = theme
        self._following = following
        self._slot = JobSlot(jobs)
        self._asked: object = None
        self._counted: object = None
        self._generation = 0
        self._shown_member = -1
        self._timer = QTimer(self, singleShot=True, interval=REST_MILLISECONDS)
        self._timer.timeout.connect(self._count_if_stale)
        self.heading = wrapped_label(quiet=True)
        self.kinds = QComboBox()
        self.kinds.setAccessibleName(translate("Census", "Kind of object"))
        self.kinds.setToolTip(translate("Census", "List only one kind of object"))
        self.kinds.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.kinds.addItems([title for title, _ in kind_filters()])
        self.kinds.currentIndexChanged.connect(self._list_rows)
        self.table = self._make_table()
        self.show_button = QPushButton(translate("Census", "Show next"))
        self.show_button.setToolTip(translate("Census", "Move the view to the next object of the chosen row"))
        self.show_button.clicked.connect(self._show_next)
        self.follow_button = QPushButton()
        self.follow_button.setToolTip(translate("Census", "Move the view along with the chosen spaceship"))
        self.follow_button.clicked.connect(self._follow)
        buttons = QHBoxLayout()
        for button in (self.show_button, self.follow_button):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            buttons.addWidget(button)
        column = QVBoxLayout(self)
        column.addWidget(self.heading)
        column.addWidget(self.kinds)
        column.addWidget(self.table, 1)
        column.addLayout(buttons)
        documents.changed.connect(self._document_changed)
        documents.switched.connect(self._forget)
        theme.changed.connect(self._fill_table)
        following.changed.connect(self._enable_buttons)
        canvas.add_overlay(self._highlight)
        self._enable_buttons()

    @property
    def chosen(self) -> CensusRow | None:
        items = self.table.selectedItems()
        return self.rows[self.table.indexOfTopLevelItem(items[0])] if items else None

    def count(self) -> None:
        def work(scene: Scene, job: Job) -> tuple[Scene, list[CensusRow]]:
            tallies = census.census(replace(scene.state, pattern=scene.selected), job.work).tallies
            return scene, CensusRow.all_of(tallies, scene.state, job.work)

        self._asked = self._subject()
        self._slot.examine(
            self._documents.current, translate("Census", "Counting objects…"), work, self._show, self._fail
        )

    def rest(self) -> None:
        self._timer.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def _make_table(self) -> QTreeWidget:
        table = QTreeWidget(columnCount=3)
        table.setObjectName("census")
        table.setRootIsDecorated(False)
        table.setAllColumnsShowFocus(True)
        table.setAccessibleName(translate("Census", "Objects"))
        table.setHeaderLabels(
            [translate("Census", "Object"), translate("Census", "Period"), translate("Census", "Count")]
        )
        table.headerItem().setToolTip(PERIOD, translate("Identify", "How many generations it takes to repeat itself"))
        table.setIconSize(QSize(PICTURE_SIDE, PICTURE_SIDE))
        table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        table.header().setStretchLastSection(False)
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.header().setSectionResizeMode(OBJECT, QHeaderView.ResizeMode.Stretch)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        table.customContextMenuRequested.connect(self._pop_up_menu)
        table.itemSelectionChanged.connect(self._choice_changed)
        table.itemActivated.connect(self._show_next)
        return table

    def _pop_up_menu(self, position: QPoint) -> None:
        if not self.rows:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def offer(title: str, run: Callable[[], object], enabled: bool = True) -> None:
            menu.addAction(title, run).setEnabled(enabled)

        if row := self.chosen:
            for button in (self.show_button, self.follow_button):
                offer(button.text(), button.click, button.isEnabled())
            offer(translate("Census", "Open in a new tab"), partial(self._open, row))
            menu.addSeparator()
            offer(translate("Census", "Copy its cells (RLE)"), partial(self._copy_cells, row))
            offer(
                translate("Census", "Copy its catalogue code (apgcode)"),
                partial(self._copy, row.apgcode),
                bool(row.apgcode),
            )
        offer(
            translate("Census", "Copy the table for a spreadsheet (CSV)"),
            lambda: self._copy(as_csv(self._of_chosen_kind())),
        )
        menu.popup(self.table.viewport().mapToGlobal(position))

    def _open(self, row: CensusRow) -> None:
        self._documents.open(row.specimen, row.title[:LONGEST_NAME])

    def _copy_cells(self, row: CensusRow) -> None:
        self._jobs.quick(lambda work: clipboard_text(row.specimen(), work), self._copy)

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._notices.show(translate("Census", "Copied."))

    def _subject(self) -> object:
        document = self._documents.current
        return (moment, document.selection) if (moment := moment_of(document)) else None

    def _document_changed(self) -> None:
        if self.isVisible() and self._subject() != self._asked:
            self._timer.start()
        self._enable_buttons()

    def _count_if_stale(self) -> None:
        if self.isVisible() and self._subject() not in (None, self._asked):
            self.count()

    def _forget(self) -> None:
        self._slot.cancel()
        self._asked = None
        self._replace_rows([], "")

    def _show(self, result: tuple[Scene, list[CensusRow]]) -> None:
        scene, rows = result
        self._generation = scene.state.generation
        self._counted = self._documents.current.number, scene.revision, self._generation
        whole = translate("Census", "Generation {generation}. Objects: {count}")
        part = translate("Census", "Generation {generation}. Objects in the selection: {count}")
        count = short(sum(len(row.members) for row in rows))
        text = (part if scene.selection else whole).format(generation=short(self._generation), count=count)
        self._replace_rows(rows, text)

    def _fail(self, error: Exception) -> None:
        reason = wording.capitalised(translated(error)).removesuffix(".")
        self._replace_rows([], f"{reason}." if reason and isinstance(error, MemoryError | PatternError) else "")
        if not self.heading.text():
            self._notices.report(error)

    def _replace_rows(self, rows: list[CensusRow], heading: str) -> None:
        self._all_rows, self._total = rows, heading
        self._list_rows()

    def _of_chosen_kind(self) -> list[CensusRow]:
        _, kinds = kind_filters()[self.kinds.currentIndex()]
        return [row for row in self._all_rows if kinds is None or row.identity.kind in kinds]

    def _list_rows(self) -> None:
        chosen, wanted = self.chosen, self._of_chosen_kind()
        self.table.clear()
        self.rows = [row for index, row in enumerate(wanted) if index < MAX_ROWS or not row.identity.period]
        rarer = translate("Census", "{count} rows of rarer objects are not listed.")
        left_out = len(wanted) - len(self.rows)
        self.heading.setText(f"{self._total}\n{rarer.format(count=short(left_out))}" if left_out else self._total)
        self.table.addTopLevelItems([QTreeWidgetItem() for _ in self.rows])
        self._fill_table(chosen)
        self._choice_changed()

    def _fill_table(self, chosen: CensusRow | None = None) -> None:
        rule = self._documents.current.rule
        for index, row in enumerate(self.rows):
            item, identity = self.table.topLevelItem(index), row.identity
            assert item
            detail = wording.speed(identity) or wording.kind_name(identity)
            item.setText(OBJECT, row.title if row.title.casefold() == detail else f"{row.title}\n{detail}")
            item.setToolTip(OBJECT, f"{wording.one_line(identity)}\n{row.apgcode[:80]}".strip())
            item.setText(PERIOD, short(identity.period) if identity.period else "")
            item.setText(COUNT, short(len(row.members)))
            for column in (PERIOD, COUNT):
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            item.setSizeHint(OBJECT, QSize(0, PICTURE_SIDE + 6))
            icon = QIcon()
            for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
                icon.addPixmap(
                    thumbnail_pixmap(row.picture, rule, self._theme, PICTURE_SIDE, self.devicePixelRatioF()), mode
                )
            item.setIcon(OBJECT, icon)
            if chosen and (chosen.code, chosen.title) == (row.code, row.title):
                self.table.setCurrentItem(item)

    def _choice_changed(self) -> None:
        self._shown_member = -1
        self._enable_buttons()
        self._canvas.update()

    def _enable_buttons(self) -> None:
        row, is_following = self.chosen, self._following.active
        self.show_button.setEnabled(row is not None and self._counted == moment_of(self._documents.current))
        self.follow_button.setEnabled(is_following or bool(row and wording.speed(row.identity)))
        follow, stop = translate("Census", "Follow"), translate("Census", "Stop following")
        self.follow_button.setText(stop if is_following else follow)

    def _show_next(self) -> None:
        if row := self.chosen:
            self._following.stop()
            self._shown_member = (self._shown_member + 1) % len(row.members)
            document = self._documents.current
            document.look(showing(document.camera, row.members[self._shown_member][1]))

    def _follow(self) -> None:
        """Follows the ship that was last shown, or else the one nearest to the middle of the view."""
        row, camera = self.chosen, self._documents.current.camera
        if self._following.active or row is None:
            self._following.stop()
            return
        nearest = min(row.members, key=lambda member: abs(member[1].x - camera.x) + abs(member[1].y - camera.y))
        self._following.start(
            *(row.members[self._shown_member] if self._shown_member >= 0 else nearest), self._generation
        )

    def _highlight(self, painter: QPainter, document: Document) -> None:
        row, seen, accent = self.chosen, document.camera.visible, self._theme.colours.accent
        if row is None or not self.isVisible() or self._counted != moment_of(document):
            return
        shrink = document.camera.viewport.shrink  # so that the numbers fit in floats, however far out the view is
        place_of, unit, boxes = to_screen(document.camera, Viewport(*seen, shrink)).mapRect, 1 << shrink, []
        for _, box in row.members:
            if part := box.intersection(seen):
                place = QRectF(
                    (part.x - seen.x) / unit, (part.y - seen.y) / unit, part.width / unit, part.height / unit
                )
                boxes.append(at_least(place_of(place).adjusted(-3, -3, 3, 3), SMALLEST_HIGHLIGHT))
        painter.setPen(QPen(QColor(accent), 1))
        painter.setBrush(translucent(accent, 0.22))
        painter.drawRects(boxes)
