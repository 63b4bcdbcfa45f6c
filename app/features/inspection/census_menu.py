"""The menus of the census's table: what can be done with a row, where it can be placed, and how the rows are sorted."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QMenu

from app.features.inspection.census_rows import CensusRow, Column, as_csv
from app.features.inspection.census_table import CensusTable, headings
from app.runtime.documents import Documents
from app.runtime.jobs import Jobs
from app.runtime.notices import Notices
from app.shell.carrier import Carrier
from app.shell.tab_row import LONGEST_TITLE
from app.text import translate
from engine.formats import clipboard_text

LONGEST_NAME = 60


class CensusMenus:
    def __init__(
        self, table: CensusTable, documents: Documents, jobs: Jobs, notices: Notices, carrier: Carrier
    ) -> None:
        self._table = table
        self._documents = documents
        self._jobs = jobs
        self._notices = notices
        self._carrier = carrier

    def for_table(self, member: int, *buttons: QAbstractButton) -> QMenu:
        """Returns the right-click menu, which begins with what these buttons do to the chosen row."""
        menu = self._new_menu()

        def offer(title: str, run: Callable[[], object], enabled: bool = True) -> None:
            menu.addAction(title, run).setEnabled(enabled)

        if row := self._table.chosen:
            for button in buttons:
                offer(button.text(), button.click, button.isEnabled())
            self._offer_tabs(menu.addMenu(translate("Census", "Place in")), row, member)
            offer(translate("Census", "Open in a new tab"), partial(self._open, row, member))
            menu.addSeparator()
            offer(translate("Census", "Copy its cells (RLE)"), partial(self._copy_cells, row, member))
            title = translate("Census", "Copy its catalogue code (apgcode)")
            offer(title, partial(self._copy, row.apgcode), bool(row.apgcode))
        offer(translate("Census", "Copy the table for a spreadsheet (CSV)"), self._copy_table)
        self._offer_orders(menu.addMenu(translate("Census", "Sort by")))
        return menu

    def of_tabs(self, row: CensusRow, member: int) -> QMenu:
        """Returns a menu of the tabs that an object can be placed in."""
        menu = self._new_menu()
        self._offer_tabs(menu, row, member)
        return menu

    def _new_menu(self) -> QMenu:
        menu = QMenu(self._table)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return menu

    def _offer_tabs(self, menu: QMenu, row: CensusRow, member: int) -> None:
        make = partial(row.ghost, member)
        for tab in self._documents:
            name = menu.fontMetrics().elidedText(tab.name, Qt.TextElideMode.ElideMiddle, LONGEST_TITLE)
            menu.addAction(name.replace("&", "&&"), partial(self._carrier.float_in, tab, make))
        menu.addSeparator()
        menu.addAction(translate("Census", "A new tab"), partial(self._carrier.float_in, None, make))

    def _offer_orders(self, menu: QMenu) -> None:
        """Offers each column. The one that the rows are sorted by turns their order round."""
        present, is_descending = self._table.order
        for column, (title, _) in zip(Column, headings(), strict=True):
            action = menu.addAction(
                title, partial(self._table.sort_by, column, column is present and not is_descending)
            )
            action.setCheckable(True)
            action.setChecked(column is present)

    def _open(self, row: CensusRow, member: int) -> None:
        self._documents.open(partial(row.specimen, member), row.title[:LONGEST_NAME])

    def _copy_cells(self, row: CensusRow, member: int) -> None:
        self._jobs.quick(lambda work: clipboard_text(row.specimen(member), work), self._copy)

    def _copy_table(self) -> None:
        rows = self._table.rows
        self._jobs.quick(lambda _: as_csv(rows), self._copy)

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._notices.show(translate("Census", "Copied."))
