"""Holds the page of a search: how far it has come, and what it has found."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QMenu, QProgressBar, QTreeView, QWidget

from app.features.search.finds import Finds
from app.features.search.rows import FindRow, Listing, rows_of
from app.features.search.runner import Activity, SearchRunner
from app.features.search.table import COUNT, FIND, PICTURE_SIDE, FindsModel
from app.runtime.jobs import Jobs
from app.text import short, translate
from app.widgets import layouts
from app.widgets.bar import ElidedLabel, plain_label
from app.widgets.controls import describe, text_button
from app.widgets.theme import Theme
from engine.soup_search.names import soup_link
from engine.soup_search.progress import SearchProgress
from engine.soup_search.recipe import MOST_SOUPS

BAR_STEPS = 1000
ROWS_THAT_SET_THE_WIDTH = 0  # to Qt, those in sight


class SearchPage(QWidget):
    go_or_pause_asked = Signal()
    new_search_asked = Signal()

    def __init__(self, runner: SearchRunner, finds: Finds, jobs: Jobs, theme: Theme) -> None:
        super().__init__()
        self._runner, self._finds = runner, finds
        self._listed: tuple[SearchProgress, int] | None = None
        self.heading = ElidedLabel()
        self.soups, self.pace = plain_label(), plain_label(quiet=True, wraps=True)
        self.bar = QProgressBar(maximum=BAR_STEPS, textVisible=False)
        self.bar.setAccessibleName(translate("Search", "Progress of the search"))
        self.go_button = text_button("", translate("Search", "Pause the search, or go on"), self.go_or_pause_asked.emit)
        self.new_button = text_button(
            translate("Search", "New search…"),
            translate("Search", "Start another search. This one stays saved."),
            self.new_search_asked.emit,
        )
        self.listing = QComboBox()
        self.listing.addItems([listing.title for listing in Listing])
        tip = translate("Search", "List the objects, or the notable soups")
        describe(self.listing, translate("Search", "What to list"), tip)
        self.listing.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.listing.currentIndexChanged.connect(self._list_from_the_top)
        self.table = QTreeView()
        self.model = FindsModel(self.table, jobs, theme)
        self._set_up_table()
        self.object_button = text_button(
            translate("Search", "Open object"), translate("Search", "Open it alone, in a new tab"), self._open_object
        )
        self.soup_button = text_button(
            translate("Search", "Open soup"),
            translate("Search", "Open the first soup that made it, in a new tab"),
            self._open_soup,
        )
        controls = layouts.row(self.go_button, self.new_button)
        openers = layouts.row(self.object_button, self.soup_button)
        progress = self.heading, self.soups, self.bar, self.pace
        self.setLayout(layouts.column(*progress, controls, self.listing, self.table, openers, grows=self.table))
        runner.changed.connect(self._refresh)
        finds.found_rare.connect(self._mark_as_unseen)

    @property
    def chosen(self) -> FindRow | None:
        indices = self.table.selectionModel().selectedRows()
        return self.model.rows[indices[0].row()] if indices else None

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _set_up_table(self) -> None:
        table, header = self.table, self.table.header()
        table.setModel(self.model)
        table.setObjectName("census")
        table.setAccessibleName(translate("Search", "What the search has found"))
        table.setRootIsDecorated(False)
        table.setUniformRowHeights(True)
        table.setAllColumnsShowFocus(True)
        table.setIconSize(QSize(PICTURE_SIDE, PICTURE_SIDE))
        table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        header.setStretchLastSection(False)
        header.setResizeContentsPrecision(ROWS_THAT_SET_THE_WIDTH)
        header.setSectionResizeMode(FIND, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(COUNT, QHeaderView.ResizeMode.ResizeToContents)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        table.customContextMenuRequested.connect(self._pop_up_menu)
        table.selectionModel().selectionChanged.connect(self._choice_changed)
        table.activated.connect(lambda: self._open_object() if self.object_button.isEnabled() else self._open_soup())

    # ---- Showing

    def _refresh(self) -> None:
        if (search := self._runner.search) and self.isVisible():
            recipe = search.progress.recipe
            heading = translate("Search", "{rule}, {symmetry}, seed {seed}")
            self.heading.setText(heading.format(rule=recipe.rule, symmetry=recipe.symmetry, seed=recipe.seed))
            self._show_progress(search.progress)
            self._list()

    def _show_progress(self, progress: SearchProgress) -> None:
        haul, activity, is_endless = progress.haul, self._runner.activity, progress.wanted == MOST_SOUPS
        soups = translate("Search", "{done} soups") if is_endless else translate("Search", "{done} of {wanted} soups")
        self.soups.setText(soups.format(done=short(haul.soups), wanted=short(max(progress.wanted, haul.soups))))
        self.bar.setVisible(not is_endless)
        self.bar.setValue(BAR_STEPS * haul.soups // max(progress.wanted, haul.soups, 1))
        rate = short(round(haul.soups / progress.seconds) if progress.seconds else 0)
        if activity is Activity.STARTING:
            parts = [translate("Search", "Starting…")]
        elif activity is Activity.SEARCHING or progress.is_finished:
            parts = [translate("Search", "{rate} a second").format(rate=rate)]
        else:
            parts = [translate("Search", "Paused")]
        parts.append(translate("Search", "{count} kinds of object").format(count=short(len(haul.census))))
        if haul.cut_off:
            parts.append(translate("Search", "{count} given up").format(count=short(sum(haul.cut_off.values()))))
        self.pace.setText(" · ".join(parts))
        self.go_button.setText(_go_or_pause_title(self._runner))

    def _list(self) -> None:
        search, chosen = self._runner.search, self.chosen
        if not search or self._listed == (listed := (search.progress, self.listing.currentIndex())):
            return
        self._listed, listing = listed, Listing(self.listing.currentIndex())
        self.model.show(search, rows_of(search.progress.haul, listing))
        self.table.setColumnHidden(COUNT, listing is Listing.NOTABLE)
        # The choice follows its object from row to row, without pulling the view along.
        place = next((at for at, row in enumerate(self.model.rows) if row.key == chosen.key), -1) if chosen else -1
        self.table.setAutoScroll(False)
        self.table.setCurrentIndex(self.model.index(place, FIND))
        self.table.setAutoScroll(True)
        self._choice_changed()

    def _list_from_the_top(self) -> None:
        self._list()
        self.table.scrollToTop()

    def _mark_as_unseen(self, codes: list[str]) -> None:
        self.model.unseen.update(codes)

    def _choice_changed(self) -> None:
        row = self.chosen
        self.object_button.setEnabled(bool(row and row.has_cells))
        self.soup_button.setEnabled(bool(row))
        if row:
            self.model.unseen.discard(row.code)

    # ---- Acting

    def _open_object(self) -> None:
        if (row := self.chosen) and self._runner.search:
            self._finds.open_object(self._runner.search, row.code)

    def _open_soup(self) -> None:
        if (row := self.chosen) and self._runner.search:
            self._finds.open_soup(self._runner.search, row.soups[0])

    def _pop_up_menu(self, position: QPoint) -> None:
        row, search = self.chosen, self._runner.search
        if not row or not search:
            return
        menu, recipe, copy = QMenu(self), search.progress.recipe, QGuiApplication.clipboard().setText
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if row.has_cells:
            menu.addAction(self.object_button.text(), partial(self._finds.open_object, search, row.code))
        for soup in row.soups:
            title = translate("Search", "Open soup {id}").format(id=recipe.soup_id(soup).replace("&", "&&"))
            menu.addAction(title, partial(self._finds.open_soup, search, soup))
        menu.addSeparator()
        if row.code:
            menu.addAction(translate("Search", "Copy its code (apgcode)"), lambda: copy(row.code))
        menu.addAction(translate("Search", "Copy the soup's link"), lambda: copy(soup_link(recipe, row.soups[0])))
        menu.popup(self.table.viewport().mapToGlobal(position))


def _go_or_pause_title(runner: SearchRunner) -> str:
    if runner.is_running:
        return translate("Search", "Pause")
    is_finished = runner.search and runner.search.progress.haul.soups >= runner.search.progress.wanted
    return translate("Search", "More soups…") if is_finished else translate("Search", "Resume")
