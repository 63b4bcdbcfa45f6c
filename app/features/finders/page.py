"""Holds the finders' one page: a choice of what to find, above the controls for that."""

from PySide6.QtWidgets import QWidget

from app.canvas.canvas import Canvas
from app.canvas.toolbox import Toolbox
from app.features.finders.cells.finder import CellFinder
from app.features.finders.goals import Goal
from app.runtime.documents import Documents
from app.text import translate
from app.widgets.controls import choice
from app.widgets.layouts import column, row


class FindersPage(QWidget):
    def __init__(self, documents: Documents, box: Toolbox, canvas: Canvas) -> None:
        super().__init__()
        self.cells = CellFinder(documents, box, canvas)
        self.goal = choice(translate("Finders", "What to find"), *(goal.title() for goal in Goal))
        self.goal.activated.connect(lambda index: self.search(list(Goal)[index]))
        heading = row(self.goal)
        heading.setContentsMargins(8, 8, 8, 0)
        self.setLayout(column(heading, self.cells.panel, margin=0, spacing=0))

    def search(self, goal: Goal) -> None:
        self.goal.setCurrentIndex(list(Goal).index(goal))
        self.cells.search(goal)
