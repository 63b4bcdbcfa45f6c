"""A small soup that runs under the rule being chosen."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor, QHideEvent, QImage, QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from app.canvas.colours import state_colours
from app.simulation.jobs import Job, Jobs
from app.theme import Theme
from engine.rules import LIFE, Grid, Rule, Topology

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

SIDE = 52
CELL_PIXELS = 5
SOUP_MARGIN = 10
SOUP_DENSITY = 0.4
FRAME_MILLISECONDS = 70
LIFETIME = 150  # generations


class Picture(NamedTuple):
    rule: Rule
    generation: int
    states: bytes  # SIDE rows of SIDE cells


class RulePreview(QWidget):
    """Each generation is a job in the pool. It uses the reference stepper, since that compiles nothing."""

    def __init__(self, jobs: Jobs, theme: Theme) -> None:
        super().__init__()
        self.picture: Picture | None = None
        self._jobs = jobs
        self._theme = theme
        self._rule = LIFE
        self._job: Job | None = None
        self._timer = QTimer(self, interval=FRAME_MILLISECONDS, singleShot=True)
        self._timer.timeout.connect(self._request)
        self.setFixedSize(SIDE * CELL_PIXELS + 2, SIDE * CELL_PIXELS + 2)

    def show_rule(self, rule: Rule) -> None:
        self._rule = rule.with_topology(_small(rule.topology))

    def showEvent(self, _event: QShowEvent) -> None:
        self._timer.start()

    def hideEvent(self, _event: QHideEvent) -> None:
        self._timer.stop()
        if self._job:
            self._job.cancel()
            self._job = None

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        if not self._job:
            self._request(afresh=True)

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours = self._theme.colours
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.border))
            inside = self.rect().adjusted(1, 1, -1, -1)
            painter.fillRect(inside, QColor(colours.canvas))
            if self.picture:
                image = QImage(self.picture.states, SIDE, SIDE, SIDE, QImage.Format.Format_Indexed8)
                image.setColorTable(state_colours(self.picture.rule, colours))
                painter.drawImage(inside, image)

    def _request(self, afresh: bool = False) -> None:
        if not self._job:
            rule, last = self._rule, None if afresh else self.picture
            self._job = self._jobs.start(None, lambda _: next_picture(rule, last), self._receive, needs="editing")

    def _receive(self, picture: Picture) -> None:
        self.picture, self._job = picture, None
        self._timer.start()
        self.update()


def _small(grid: Topology) -> Topology:
    """The same joins at the preview's size. A torus stands in for the infinite plane."""
    if not grid.bounded:
        return Topology(Grid.TORUS, SIDE, SIDE)
    return replace(grid, width=SIDE, height=SIDE, shift_x=grid.shift_x % SIDE, shift_y=grid.shift_y % SIDE)


def next_picture(rule: Rule, last: Picture | None) -> Picture:
    """The generation after `last`, or a new soup once that has grown old or died, or if its rule is another."""
    import numpy as np

    from engine.steppers.reference import step_array

    if last is None or last.rule != rule or last.generation >= LIFETIME or not any(last.states):
        soup = np.random.default_rng().random((SIDE - 2 * SOUP_MARGIN,) * 2) < SOUP_DENSITY
        return Picture(rule, 0, np.pad(soup, SOUP_MARGIN).tobytes())
    bordered = np.frombuffer(last.states + b"\0", np.uint8)[_bordered_places(rule.topology)]
    return Picture(rule, last.generation + 1, step_array(bordered, rule, last.generation)[2:-2, 2:-2].tobytes())


@lru_cache(maxsize=1)
def _bordered_places(grid: Topology) -> NDArray[np.intp]:
    """For the grid and one cell around it, where each cell's state lies; beyond a wall, just past the last."""
    import numpy as np

    def place(u: int, v: int) -> int:
        cell = grid.fold(grid.left + u, grid.top + v)
        return (cell[1] - grid.top) * SIDE + cell[0] - grid.left if cell else SIDE * SIDE

    return np.array([[place(u, v) for u in range(-1, SIDE + 1)] for v in range(-1, SIDE + 1)])
