"""The inspector's table of objects. While it is in sight, it counts again whenever the pattern comes to rest."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QPushButton, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from app.canvas.colours import translucent
from app.canvas.painting import screen_rect
from app.inspection import wording
from app.inspection.following import Following, showing
from app.inspection.hovering import moment_of
from app.inspection.identity_page import wrapped_label
from app.inspection.thumbnails import sketch, thumbnail
from app.model.document import Document
from app.model.scene import Scene
from app.simulation.jobs import Job
from app.text import short, translate
from app.workbench import Workbench
from engine.analysis.identity import Identity
from engine.geometry import Raster, Rect

if TYPE_CHECKING:
    from engine.analysis.census import Tally

PICTURE_SIDE = 36
REST_MILLISECONDS = 300
MAX_ROWS = 500
SMALLEST_HIGHLIGHT = 9  # pixels


@dataclass(frozen=True)
class Row:
    code: str
    picture: Raster | None
    members: list[tuple[Identity, Rect]]

    @classmethod
    def of(cls, tally: Tally, job: Job) -> Row:
        job.interrupt.check()
        picture = sketch(tally.members[0].patch.to_pattern(), 2 * PICTURE_SIDE)
        return cls(tally.code, picture, [(found.identity, found.patch.bounds) for found in tally.members])

    @property
    def identity(self) -> Identity:
        return self.members[0][0]

    @property
    def title(self) -> str:
        return self.identity.name or self.identity.apgcode or wording.title(self.identity)


class CensusPage(QWidget):
    def __init__(self, bench: Workbench, following: Following) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._bench, self._following = bench, following
        self._job: Job | None = None
        self._asked: object = None
        self._counted: object = None
        self._generation = 0
        self._shown_member = -1
        self._timer = QTimer(self, singleShot=True, interval=REST_MILLISECONDS)
        self._timer.timeout.connect(self._count_if_stale)
        self.heading = wrapped_label(quiet=True)
        self.table = self._make_table()
        self.show_button = QPushButton(translate("Census", "Show next"))
        self.show_button.setToolTip(translate("Census", "Go to the next object of the chosen sort"))
        self.show_button.clicked.connect(self._show_next)
        self.follow_button = QPushButton()
        self.follow_button.setToolTip(translate("Census", "Move the camera along with the chosen ship"))
        self.follow_button.clicked.connect(self._follow)
        buttons = QHBoxLayout()
        for button in (self.show_button, self.follow_button):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            buttons.addWidget(button)
        column = QVBoxLayout(self)
        column.addWidget(self.heading)
        column.addWidget(self.table, 1)
        column.addLayout(buttons)
        bench.documents.changed.connect(self._document_changed)
        bench.documents.switched.connect(self._forget)
        bench.theme.changed.connect(self._fill_table)
        bench.closing.connect(self._timer.stop)
        following.changed.connect(self._enable_buttons)
        bench.canvas.add_overlay(self._highlight)
        self._enable_buttons()

    @property
    def chosen(self) -> Row | None:
        items = self.table.selectedItems()
        return self.rows[self.table.indexOfTopLevelItem(items[0])] if items else None

    def count(self) -> None:
        def work(scene: Scene, job: Job) -> tuple[Scene, list[Row], int]:
            from engine.analysis.census import ACTIVE, census

            tallies = census(replace(scene.state, pattern=scene.selected), job.interrupt).tallies
            listed = [tally for index, tally in enumerate(tallies) if index < MAX_ROWS or tally.code == ACTIVE]
            return scene, [Row.of(tally, job) for tally in listed], len(tallies) - len(listed)

        if self._job:
            self._job.cancel()
        self._asked = self._subject()
        self._job = self._bench.examine(translate("Census", "Counting objects…"), work, self._show, self._fail)

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def _make_table(self) -> QTreeWidget:
        table = QTreeWidget(columnCount=2)
        table.setRootIsDecorated(False)
        table.setAccessibleName(translate("Census", "Objects"))
        table.setHeaderLabels([translate("Census", "Object"), translate("Census", "Count")])
        table.setIconSize(QSize(PICTURE_SIDE, PICTURE_SIDE))
        table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        table.header().setStretchLastSection(False)
        table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        table.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        table.itemSelectionChanged.connect(self._choice_changed)
        table.itemActivated.connect(self._show_next)
        return table

    def _subject(self) -> object:
        document = self._bench.document
        return (moment, document.selection) if (moment := moment_of(document)) else None

    def _document_changed(self) -> None:
        if self.isVisible() and self._subject() != self._asked:
            self._timer.start()
        self._enable_buttons()

    def _count_if_stale(self) -> None:
        if self.isVisible() and self._subject() not in (None, self._asked):
            self.count()

    def _forget(self) -> None:
        if self._job:
            self._job.cancel()
        self._asked = None
        self._replace_rows([], "")

    def _show(self, result: tuple[Scene, list[Row], int]) -> None:
        scene, rows, left_out = result
        self._generation = scene.state.generation
        self._counted = self._bench.document.number, scene.revision, self._generation
        whole = translate("Census", "Generation {generation}. Objects: {count}")
        part = translate("Census", "Generation {generation}. Objects in the selection: {count}")
        count = short(sum(len(row.members) for row in rows))
        text = (part if scene.selection else whole).format(generation=short(self._generation), count=count)
        if left_out:
            text += "\n" + translate("Census", "{count} rarer sorts are not listed.").format(count=short(left_out))
        self._replace_rows(rows, text)

    def _fail(self, error: Exception) -> None:
        self._replace_rows([], str(error) if isinstance(error, MemoryError) else "")
        if not self.heading.text():
            self._bench.notices.report(error)

    def _replace_rows(self, rows: list[Row], heading: str) -> None:
        chosen = self.chosen
        self.table.clear()
        self.rows = rows
        self.heading.setText(heading)
        self.table.addTopLevelItems([QTreeWidgetItem() for _ in rows])
        self._fill_table(chosen)
        self._choice_changed()

    def _fill_table(self, chosen: Row | None = None) -> None:
        rule, colours = self._bench.document.rule, self._bench.theme.colours
        for index, row in enumerate(self.rows):
            item, identity = self.table.topLevelItem(index), row.identity
            assert item
            detail = wording.speed(identity) or wording.summary(identity)
            item.setText(0, row.title if row.title.casefold() == detail else f"{row.title}\n{detail}")
            item.setToolTip(0, f"{wording.one_line(identity)}\n{row.code[:80] if identity.apgcode else ''}".strip())
            item.setText(1, short(len(row.members)))
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            item.setSizeHint(0, QSize(0, PICTURE_SIDE + 6))
            icon = QIcon()
            for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
                icon.addPixmap(thumbnail(row.picture, rule, colours, PICTURE_SIDE, self.devicePixelRatioF()), mode)
            item.setIcon(0, icon)
            if chosen and (chosen.code, chosen.title) == (row.code, row.title):
                self.table.setCurrentItem(item)

    def _choice_changed(self) -> None:
        self._shown_member = -1
        self._enable_buttons()
        self._bench.canvas.update()

    def _enable_buttons(self) -> None:
        row, is_following = self.chosen, self._following.active
        self.show_button.setEnabled(row is not None and self._counted == moment_of(self._bench.document))
        self.follow_button.setEnabled(is_following or bool(row and wording.speed(row.identity)))
        follow, stop = translate("Census", "Follow"), translate("Census", "Stop following")
        self.follow_button.setText(stop if is_following else follow)

    def _show_next(self) -> None:
        if row := self.chosen:
            self._following.stop()
            self._shown_member = (self._shown_member + 1) % len(row.members)
            document = self._bench.document
            document.look(showing(document.camera, row.members[self._shown_member][1]))

    def _follow(self) -> None:
        """The ship that was last shown, or else the one nearest to the middle of the view."""
        row, camera = self.chosen, self._bench.document.camera
        if self._following.active or row is None:
            self._following.stop()
            return
        nearest = min(row.members, key=lambda member: abs(member[1].x - camera.x) + abs(member[1].y - camera.y))
        self._following.start(
            *(row.members[self._shown_member] if self._shown_member >= 0 else nearest), self._generation
        )

    def _highlight(self, painter: QPainter, document: Document) -> None:
        row, seen, accent = self.chosen, document.camera.visible, self._bench.theme.colours.accent
        if row is None or not self.isVisible() or self._counted != moment_of(document):
            return
        # The camera's exact arithmetic is too slow for thousands of boxes.
        screen, boxes = screen_rect(document.camera, seen), []
        for _, box in row.members:
            if part := box.intersection(seen):
                left, top = (part.x - seen.x) / seen.width, (part.y - seen.y) / seen.height
                width, height = part.width / seen.width * screen.width(), part.height / seen.height * screen.height()
                margin = max(3, (SMALLEST_HIGHLIGHT - min(width, height)) / 2)
                place = QRectF(screen.x() + left * screen.width(), screen.y() + top * screen.height(), width, height)
                boxes.append(place.adjusted(-margin, -margin, margin, margin))
        painter.setPen(QPen(QColor(accent), 1))
        painter.setBrush(translucent(accent, 0.22))
        painter.drawRects(boxes)
