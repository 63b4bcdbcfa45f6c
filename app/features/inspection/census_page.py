"""The inspector's census. While it is in sight, it counts again whenever the pattern comes to rest.

When it is pinned, it goes on listing the objects of one tab while others are in front, as a bin of parts for them.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from app.canvas.canvas import Canvas
from app.canvas.colours import translucent
from app.canvas.navigator import showing
from app.canvas.painting import at_least, to_screen
from app.features.inspection.census_menu import CensusMenus
from app.features.inspection.census_rows import Arrangement, CensusRow, Listing, kind_filters
from app.features.inspection.census_table import CensusTable
from app.features.inspection.following import Following
from app.features.inspection.hovering import moment_of
from app.features.inspection.identity_page import wrapped_label
from app.model import wording
from app.model.refusals import translated
from app.model.scene import Scene
from app.model.searching import query_help, query_of
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job, Jobs
from app.runtime.notices import Notices
from app.runtime.preparation import NO_KERNELS
from app.shell.carrier import Carrier
from app.text import short, translate
from app.widgets.controls import describe, icon_button, text_button
from app.widgets.layouts import column, row
from app.widgets.search_field import SearchField
from app.widgets.theme import Theme
from engine.analysis import census
from engine.errors import PatternError
from engine.geometry import Viewport

REST_MILLISECONDS = 300
SMALLEST_HIGHLIGHT = 9  # pixels
MOST_ARRANGED_AT_ONCE = 3000  # rows; more are filtered and sorted in a job


class _Count(NamedTuple):
    listing: Listing
    revision: int
    generation: int
    is_of_selection: bool
    is_worth_a_longer_look: bool


def _count(scene: Scene, job: Job, is_long: bool = False) -> _Count:
    state = replace(scene.state, pattern=scene.selected)
    counted = census.census(state, job.work, is_long)
    listing = Listing.of(counted.by_shape(job.work), state, job.work)
    looks_longer = not is_long and counted.is_worth_a_longer_look(job.work)
    return _Count(listing, scene.revision, state.generation, bool(scene.selection), looks_longer)


class CensusPage(QWidget):
    shown = Signal()

    def __init__(
        self,
        documents: Documents,
        jobs: Jobs,
        notices: Notices,
        canvas: Canvas,
        theme: Theme,
        following: Following,
        carrier: Carrier,
    ) -> None:
        super().__init__()
        self._documents = documents
        self._notices = notices
        self._canvas = canvas
        self._theme = theme
        self._following = following
        self._carrier = carrier
        self._counting, self._looking_longer, self._arranging = JobSlot(jobs), JobSlot(jobs), JobSlot(jobs)
        self._source = documents.current  # the tab whose objects are listed
        self._listing = Listing()
        self._total = ""
        self._asked: object = None
        self._counted: object = None
        self._long_counts: dict[Document, tuple[object, _Count]] = {}  # each with its subject; they take a while
        self._shown_member = -1
        self._timer = QTimer(self, singleShot=True, interval=REST_MILLISECONDS)
        self.table = CensusTable(jobs, theme)
        self._menus = CensusMenus(self.table, documents, jobs, notices, carrier)
        self._lay_out()
        self._timer.timeout.connect(self._count_if_stale)
        self.filter.escaped.connect(canvas.setFocus)
        self.table.customContextMenuRequested.connect(self._pop_up_menu)
        self.table.choice_changed.connect(self._choice_changed)
        self.table.drag.moved.connect(self._carry)
        self.table.drag.dropped.connect(carrier.drop)
        for signal in (self.table.activated, self.filter.returnPressed):
            signal.connect(self._activate)
        header = self.table.horizontalHeader()
        for signal in (self.filter.textChanged, self.kinds.currentIndexChanged, header.sortIndicatorChanged):
            signal.connect(lambda *_: self._arrange(from_the_top=True))
        carrier.switching.connect(lambda: self.pin.setChecked(True))
        documents.changed.connect(self._document_changed)
        documents.switched.connect(self._follow_tab)
        documents.removed.connect(lambda closed: self._long_counts.pop(closed, None))
        theme.changed.connect(self._recolour)
        following.changed.connect(self._enable_buttons)
        canvas.add_overlay(self._highlight)
        self._recolour()
        self._enable_buttons()

    @property
    def chosen(self) -> CensusRow | None:
        return self.table.chosen

    def count(self) -> None:
        """Counts the tab in front, even if the list was pinned to another."""
        if self._is_away:
            self.pin.setChecked(False)
            self._follow_tab()
        self._asked = self._subject()
        self._looking_longer.cancel()
        if (kept := self._long_counts.get(self._source)) and kept[0] == self._asked:
            self._counting.cancel()
            self._show(kept[1])
        else:
            title = translate("Census", "Counting objects…")
            self._counting.examine(self._source, title, _count, self._show_first_count, self._fail)

    def rest(self) -> None:
        self._timer.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()
        self.shown.emit()

    def _lay_out(self) -> None:
        self.heading = wrapped_label(quiet=True)
        self.filter = SearchField(translate("Census", "Filter: p30, c/4, eater…"), self.table)
        self.filter.setToolTip(query_help())
        self.kinds = QComboBox()
        describe(self.kinds, translate("Census", "Kind of object"), translate("Census", "List only one kind of object"))
        self.kinds.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.kinds.addItems([title for title, _ in kind_filters()])
        self.pin = icon_button(translate("Census", "Keep this list while other tabs are in front"), self._follow_tab)
        self.pin.setCheckable(True)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        tip = translate("Census", "Move the view to the next object of the chosen row")
        self.show_button = text_button(translate("Census", "Show next"), tip, self._show_next)
        tip = translate("Census", "Move the view along with the chosen spaceship")
        self.follow_button = text_button("", tip, self._follow)
        tip = translate("Census", "Add the chosen object to a tab. You can also drag it to a tab's title or canvas.")
        self.place_button = text_button(translate("Library", "Place"), tip, self._place)
        self.setLayout(
            column(
                row(self.heading, self.pin, grows=self.heading),
                row(self.filter, self.kinds, grows=self.filter),
                self.table,
                row(self.show_button, self.follow_button, self.place_button),
                grows=self.table,
                margin=6,
            )
        )

    def _recolour(self) -> None:
        self.pin.setIcon(self._theme.icon("pin", self._theme.colours.muted))

    # ---- Counting

    @property
    def _is_away(self) -> bool:
        """Returns whether the list is of another tab than the one in front."""
        return self._source is not self._documents.current

    def _subject(self) -> object:
        return (moment, self._source.selection) if (moment := moment_of(self._source)) else None

    def _follow_tab(self) -> None:
        if self._is_away and not self.pin.isChecked():
            self._source, self._asked = self._documents.current, None
            for slot in (self._counting, self._looking_longer):
                slot.cancel()
            self._replace_rows(Listing(), "")
            self.filter.clear()
            self.kinds.setCurrentIndex(0)
        self._entitle()
        self._document_changed()

    def _document_changed(self) -> None:
        if not self._is_away and self._subject() != self._asked:
            if self._source.up_to_date:  # as it is not for a moment, when it has just come to the front
                self._looking_longer.cancel()
            if self.isVisible():
                self._timer.start()
        self._enable_buttons()

    def _count_if_stale(self) -> None:
        if self.isVisible() and not self._is_away and self._subject() not in (None, self._asked):
            self.count()

    def _show_first_count(self, count: _Count) -> None:
        self._show(count)
        if count.is_worth_a_longer_look and self._asked is not None and self._subject() == self._asked:
            title, look = translate("Census", "Looking longer at what is active…"), partial(_count, is_long=True)
            self._looking_longer.examine(self._source, title, look, self._show_long_count, self._keep_first_count)

    def _show_long_count(self, count: _Count) -> None:
        if self._source in self._documents:
            self._long_counts[self._source] = self._asked, count
        self._show(count)

    def _show(self, count: _Count) -> None:
        self._counted = self._source.number, count.revision, count.generation
        whole = translate("Census", "Generation {generation}. Objects: {count}")
        part = translate("Census", "Generation {generation}. Objects in the selection: {count}")
        text, listing = part if count.is_of_selection else whole, count.listing
        self._replace_rows(listing, text.format(generation=short(count.generation), count=short(listing.objects)))

    def _keep_first_count(self, error: Exception) -> None:
        if not isinstance(error, MemoryError):
            self._notices.report(error)

    def _fail(self, error: Exception) -> None:
        reason = wording.capitalised(translated(error)).removesuffix(".")
        self._replace_rows(Listing(), f"{reason}." if reason and isinstance(error, MemoryError | PatternError) else "")
        if not self._total:
            self._notices.report(error)

    # ---- Listing

    def _replace_rows(self, listing: Listing, heading: str) -> None:
        self._listing, self._total = listing, heading
        self.table.forget_pictures()
        self.table.fit_columns(listing.longest_texts)
        self._arrange(from_the_top=False)

    def _arrange(self, from_the_top: bool) -> None:
        text, (_, kinds), rows = self.filter.text(), kind_filters()[self.kinds.currentIndex()], self._listing.rows
        arrangement = Arrangement(query_of(text) if text.strip() else None, kinds, *self.table.order)

        def show(arranged: list[CensusRow]) -> None:
            self.table.show_rows(arranged, from_the_top)
            self._entitle()

        self._arranging.cancel()
        if len(rows) <= MOST_ARRANGED_AT_ONCE:
            show(arrangement.of(rows))
        else:
            self._arranging.start(None, lambda job: arrangement.of(rows, job.interrupt), show, needs=NO_KERNELS)

    def _entitle(self) -> None:
        listed, sorts = len(self.table.rows), len(self._listing.rows)
        some = translate("Census", "Rows: {listed} of {count}")
        counts = (some if listed < sorts else translate("Census", "Rows: {count}")).format(
            listed=short(listed), count=short(sorts)
        )
        name = self.fontMetrics().elidedText(self._source.name, Qt.TextElideMode.ElideMiddle, self.heading.width() // 2)
        first = translate("Census", "From the tab {name}").format(name=name) if self._is_away else self._total
        self.heading.setText(f"{first}\n{counts}" if sorts else first)

    # ---- The chosen row

    @property
    def _member(self) -> int:
        """Returns which of the chosen row's objects to place or to copy: the one that was last shown, if any."""
        return max(self._shown_member, 0)

    def _choice_changed(self) -> None:
        self._shown_member = -1
        self._enable_buttons()
        self._canvas.update()

    def _enable_buttons(self) -> None:
        chosen, is_following = self.chosen, self._following.active
        self.show_button.setEnabled(chosen is not None and self._counted == moment_of(self._documents.current))
        self.follow_button.setEnabled(is_following or bool(chosen and chosen.speed and not self._is_away))
        follow, stop = translate("Census", "Follow"), translate("Census", "Stop following")
        self.follow_button.setText(stop if is_following else follow)
        self.place_button.setEnabled(chosen is not None)

    def _pop_up_menu(self, position: QPoint) -> None:
        if self.table.rows:
            menu = self._menus.for_table(self._member, self.show_button, self.follow_button)
            menu.popup(self.table.viewport().mapToGlobal(position))

    def _activate(self) -> None:
        if self.table.rows and not self.chosen:
            self.table.selectRow(0)
        (self._place if self._is_away else self._show_next)()

    def _place(self) -> None:
        """Floats the chosen object in the tab in front. If that is where it is from, it asks for a tab."""
        if (chosen := self.chosen) and self._is_away:
            self._carrier.float_in(self._documents.current, partial(chosen.ghost, self._member))
        elif chosen:
            corner = self.place_button.mapToGlobal(self.place_button.rect().bottomLeft())
            self._menus.of_tabs(chosen, self._member).popup(corner)

    def _carry(self, held: CensusRow, on_screen: QPoint) -> None:
        self._carrier.move(partial(held.ghost, self._member if held is self.chosen else 0), on_screen)

    def _show_next(self) -> None:
        if chosen := self.chosen:
            self._following.stop()
            self._shown_member = (self._shown_member + 1) % len(chosen.members)
            self._source.look(showing(self._source.camera, chosen.members[self._shown_member].box))

    def _follow(self) -> None:
        """Follows the ship that was last shown, or else the one nearest to the middle of the view."""
        chosen, camera = self.chosen, self._documents.current.camera
        if self._following.active or chosen is None:
            self._following.stop()
            return
        nearest = min(chosen.members, key=lambda member: abs(member.box.x - camera.x) + abs(member.box.y - camera.y))
        ship = chosen.members[self._shown_member] if self._shown_member >= 0 else nearest
        self._following.start(ship.identity, ship.box, chosen.generation)

    def _highlight(self, painter: QPainter, document: Document) -> None:
        chosen, seen, accent = self.chosen, document.camera.visible, self._theme.colours.accent
        if chosen is None or not self.isVisible() or self._counted != moment_of(document):
            return
        shrink = document.camera.viewport.shrink  # so that the numbers fit in floats, however far out the view is
        place_of, unit, boxes = to_screen(document.camera, Viewport(*seen, shrink)).mapRect, 1 << shrink, []
        for _, box, _ in chosen.members:
            if part := box.intersection(seen):
                place = QRectF(
                    (part.x - seen.x) / unit, (part.y - seen.y) / unit, part.width / unit, part.height / unit
                )
                boxes.append(at_least(place_of(place).adjusted(-3, -3, 3, 3), SMALLEST_HIGHLIGHT))
        painter.setPen(QPen(QColor(accent), 1))
        painter.setBrush(translucent(accent, 0.22))
        painter.drawRects(boxes)
