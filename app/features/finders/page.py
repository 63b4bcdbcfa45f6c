"""Holds the finders' one page: a choice of what to find, above the controls for that."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from app.canvas.canvas import Canvas
from app.canvas.toolbox import Toolbox
from app.features.finders.brush import MarkBrush
from app.features.finders.catalysts.finder import CatalystFinder
from app.features.finders.cells.finder import CellFinder
from app.features.finders.goals import Goal
from app.runtime.documents import Documents
from app.shell.settings import Settings
from app.text import translate
from app.widgets.controls import choice
from app.widgets.layouts import column, row


class FindersPage(QWidget):
    def __init__(self, documents: Documents, box: Toolbox, canvas: Canvas, settings: Settings) -> None:
        super().__init__()
        self._box = box
        self.cells = CellFinder(documents, box, canvas)
        self.catalysts = CatalystFinder(documents, box, canvas, settings)
        self.goal = choice(translate("Finders", "What to find"), *(goal.title() for goal in Goal))
        self.goal.activated.connect(lambda index: self.search(list(Goal)[index]))
        self._panels = QStackedWidget()
        for finder in (self.cells, self.catalysts):
            self._panels.addWidget(finder.panel)
        heading = row(self.goal)
        heading.setContentsMargins(8, 8, 8, 0)
        self.setLayout(column(heading, self._panels, margin=0, spacing=0))

    @property
    def can_dismiss(self) -> bool:
        """Esc first stops any work or stroke, then lays down the brush, and only then dismisses the answer."""
        is_idle = not (self._box.held or any(job.title for job in self._box.jobs.running))
        return is_idle and (isinstance(self._box.chosen, MarkBrush) or self.cells.is_shown)

    def dismiss(self) -> None:
        tool = self._box.chosen
        (tool.lay_down if isinstance(tool, MarkBrush) else self.cells.end)()

    def search(self, goal: Goal) -> None:
        """Starts a search, which ends any other."""
        self.goal.setCurrentIndex(list(Goal).index(goal))
        if goal is Goal.CATALYSTS:
            self.cells.end()
            self._panels.setCurrentWidget(self.catalysts.panel)
            self.catalysts.search()
        else:
            self.catalysts.end()
            self._panels.setCurrentWidget(self.cells.panel)
            self.cells.search(goal)
