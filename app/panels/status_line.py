"""Generation, population, rule, cursor cell, zoom, measured speed and engine."""

import math
import textwrap
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSizePolicy, QToolButton

from app.actions import Actions
from app.canvas.canvas import Canvas
from app.model.camera import Camera
from app.model.documents import Documents
from app.model.notices import Notices
from app.panels.bar import Bar
from app.simulation.frames import Motion
from app.text import grouped, short, translate
from engine.rules import name_of

REFRESH_MILLISECONDS = 60  # numbers that change faster cannot be read
LONGEST_RULE = 32


class StatusLine(Bar):
    """A click on a field copies its exact value, unless there is a command for changing it."""

    def __init__(self, documents: Documents, canvas: Canvas, actions: Actions, notices: Notices) -> None:
        super().__init__("status", canvas)
        self.commands = {"rule": "rule.choose", "zoom": "view.fit"}
        self.fields: dict[str, QToolButton] = {}
        self._documents = documents
        self._canvas = canvas
        self._actions = actions
        self._notices = notices
        self._exact: dict[str, str] = {}
        self._timer = QTimer(self, interval=REFRESH_MILLISECONDS, singleShot=True)
        self._timer.timeout.connect(self._refresh)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.box.setContentsMargins(4, 0, 4, 0)
        for name in ("generation", "population", "rule", "cursor", "zoom", "speed", "engine"):
            field = self.fields[name] = QToolButton()
            field.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            field.clicked.connect(partial(self._clicked, name))
            if name == "cursor":
                self.box.addStretch()
            self.box.addWidget(field)
        documents.changed.connect(self._follow_frame)
        documents.camera_changed.connect(self._schedule)
        canvas.hovered.connect(self._schedule)
        self._refresh()

    def _follow_frame(self) -> None:
        (self._refresh if self._documents.current.frame.motion is Motion.PAUSED else self._schedule)()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _refresh(self) -> None:
        document, cell = self._documents.current, self._canvas.hovered_cell
        frame, rule = document.frame, str(document.rule)
        brief_rule = rule if len(rule) <= LONGEST_RULE else f"{rule[: LONGEST_RULE - 1]}…"
        rule_name = name_of(document.rule)
        generation, population = translate("Status", "Generation"), translate("Status", "Population")
        self._show("generation", generation, f"{generation} {short(frame.generation)}", str(frame.generation))
        self._show("population", population, f"{population} {short(frame.population)}", str(frame.population))
        self._show("rule", translate("Status", "Rule"), f"{rule_name}  {brief_rule}" if rule_name else brief_rule, rule)
        place = f"x {short(cell[0])}   y {short(cell[1])}" if cell else ""
        self._show(
            "cursor", translate("Status", "Cell under the pointer"), place, f"{cell[0]}, {cell[1]}" if cell else ""
        )
        self._show("zoom", translate("Status", "Zoom"), zoom_in_words(document.camera))
        rate = translate("Status", "{count} gen/s").format(count=short(frame.rate)) if frame.rate is not None else ""
        self._show("speed", translate("Status", "Measured speed"), rate)
        self._show("engine", translate("Status", "Engine"), frame.engine or "")

    def _show(self, name: str, title: str, text: str, exact: str = "") -> None:
        field, exact = self.fields[name], exact or text
        field.setVisible(bool(text))
        if (text, exact) == (field.text(), self._exact.get(name)):
            return
        self._exact[name] = exact
        field.setText(text)
        # During a run a field only grows, or its neighbours would shake. Without slack, Qt elides at some scales.
        kept = 0 if self._documents.current.motion is Motion.PAUSED else field.minimumWidth()
        field.setMinimumWidth(max(kept, field.sizeHint().width() + 2))
        field.setAccessibleName(f"{title}: {exact}")
        command = self.commands.get(name, "")
        use = self._actions[command].title if command in self._actions else translate("Status", "Click to copy")
        field.setToolTip(f"{textwrap.fill(f'{title}: {exact}', 80)}\n{use}")

    def _clicked(self, name: str, _checked: bool = False) -> None:
        if self.commands.get(name, "") in self._actions:
            self._actions.trigger(self.commands[name])
        else:
            QGuiApplication.clipboard().setText(self._exact[name])
            self._notices.show(translate("Status", "Copied the exact value."))


def zoom_in_words(camera: Camera) -> str:
    doublings = camera.zoom - math.log2(camera.ratio)
    if doublings >= 0:
        return f"{2**doublings:.3g}:1"
    if doublings < -20:
        return f"1:2^{-doublings:.0f}"
    return f"1:{2**-doublings:.2g}" if doublings > -3 else f"1:{grouped(round(2**-doublings))}"
