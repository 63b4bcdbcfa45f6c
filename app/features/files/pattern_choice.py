"""Offers the choice, with thumbnails, among the patterns of a post or an archive."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import QDialogButtonBox, QListView, QWidget

from app.canvas.thumbnails import sketch, thumbnail_pixmap
from app.runtime.job_cache import JobCache
from app.runtime.jobs import Jobs
from app.text import grouped, short, translate
from app.widgets.bar import plain_label
from app.widgets.form_dialog import Button, ButtonDialog
from app.widgets.layouts import column
from app.widgets.theme import Theme
from engine.errors import MemoryLimitError, PatternError
from engine.formats import FoundPattern, SeveralPatternsError
from engine.geometry import Raster
from engine.rules import LIFE, Rule
from engine.system.work import Work

THUMBNAIL_SIDE = 72
MOST_KEPT = 2000
DIALOG_SIZE = QSize(520, 480)


class Preview(NamedTuple):
    name: str | None = None
    details: str = "…"
    raster: Raster | None = None
    rule: Rule = LIFE


class Previews(QAbstractListModel):
    """Reads a pattern when its row is first drawn, for there may be thousands. The latest drawn comes first."""

    def __init__(self, parent: QWidget, jobs: Jobs, theme: Theme, patterns: Sequence[FoundPattern]) -> None:
        super().__init__(parent)
        self._patterns = patterns
        self._card = partial(thumbnail_pixmap, theme=theme, side=THUMBNAIL_SIDE, ratio=parent.devicePixelRatioF())
        self._previews: JobCache[int, Preview] = JobCache(jobs, self._show, MOST_KEPT, needs="formats")

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self._patterns)

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        row = index.row()
        if role == Qt.ItemDataRole.DecorationRole:
            preview = self._previews.get(row, partial(_preview, self._patterns[row])) or Preview()
            return self._card(preview.raster, preview.rule)
        if role == Qt.ItemDataRole.DisplayRole:
            preview = self._previews.peek(row) or Preview()
            numbered = translate("Files", "Pattern {number}").format(number=grouped(row + 1))
            return f"{self._patterns[row].member or preview.name or numbered}\n{preview.details}"
        return None

    def stop(self) -> None:
        self._previews.clear()

    def _show(self, row: int) -> None:
        self.dataChanged.emit(self.index(row), self.index(row))


def _preview(found: FoundPattern, work: Work) -> Preview:
    try:
        loaded = found.read(work, None)
    except SeveralPatternsError as several:
        return Preview(details=translate("Files", "{count} patterns").format(count=grouped(len(several.patterns))))
    except MemoryLimitError:
        return Preview(details=translate("Files", "Too large for a preview"))
    except (PatternError, OSError) as refusal:
        return Preview(details=str(refusal.__cause__ if found.member and refusal.__cause__ else refusal))
    pattern, rule = loaded.state.pattern, loaded.state.rule
    details = translate("Files", "{population} cells, {rule}").format(population=short(pattern.population), rule=rule)
    return Preview(loaded.name, details, sketch(pattern, 2 * THUMBNAIL_SIDE), rule)


class PatternChoice(ButtonDialog):
    def __init__(
        self,
        parent: QWidget,
        jobs: Jobs,
        theme: Theme,
        what: str,
        patterns: Sequence[FoundPattern],
        takes_many: bool,
        then: Callable[[int], object],
    ) -> None:
        """Calls back with the index of each pattern that is chosen."""
        super().__init__(parent, translate("Files", "Choose a pattern"), Button.Cancel)
        self._then = then
        text = translate("Files", "There are {count} patterns in {name}.")
        heading = plain_label(text.format(count=grouped(len(patterns)), name=what), wraps=True)
        self.previews = Previews(self, jobs, theme, patterns)
        self.list = QListView(uniformItemSizes=True)
        self.list.setAccessibleName(heading.text())
        self.list.setIconSize(QSize(THUMBNAIL_SIDE, THUMBNAIL_SIDE))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        modes = QListView.SelectionMode
        self.list.setSelectionMode(modes.ExtendedSelection if takes_many else modes.SingleSelection)
        self.list.setModel(self.previews)
        self.list.setCurrentIndex(self.previews.index(0))
        self.list.doubleClicked.connect(self.accept)
        verb = translate("Files", "Open") if takes_many else translate("Commands", "Paste")
        self.buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        self.setLayout(column(heading, self.list, self.buttons))
        self.resize(DIALOG_SIZE)
        self.finished.connect(self.previews.stop)
        self.accepted.connect(self._take_chosen)

    def _take_chosen(self) -> None:
        for row in sorted(index.row() for index in self.list.selectedIndexes()):
            self._then(row)
