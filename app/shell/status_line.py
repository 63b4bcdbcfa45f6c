"""Shows the generation, population, rule, state and cell under the pointer, measured speed, and zoom."""

import html
import math
import textwrap
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSizePolicy, QToolButton

from app.canvas.canvas import Canvas
from app.model import wording
from app.model.camera import Camera
from app.model.frames import Motion
from app.runtime.documents import Documents
from app.runtime.notices import Notices
from app.shell.actions import Actions
from app.text import grouped, short, translate
from app.widgets.bar import Bar
from engine.rules import Rule, name_of

REFRESH_MILLISECONDS = 60  # numbers that change faster cannot be read
LONGEST_NAME = 40
BUTTON_ICON = 18


class StatusLine(Bar):
    """Shows the fields. A click on one copies its exact value, unless there is a command for changing it."""

    def __init__(self, documents: Documents, canvas: Canvas, actions: Actions, notices: Notices) -> None:
        super().__init__("status", canvas)
        self.commands = {"rule": "rule.choose", "zoom": "view.fit"}
        self.fields: dict[str, QToolButton] = {}
        self._documents = documents
        self._canvas = canvas
        self._actions = actions
        self._notices = notices
        self._shown: dict[str, tuple[str, str]] = {}  # each field's text, and its exact value
        self._timer = QTimer(self, interval=REFRESH_MILLISECONDS, singleShot=True)
        self._timer.timeout.connect(self._refresh)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.box.setContentsMargins(4, 0, 4, 0)
        for name in ("generation", "population", "rule", "state", "cursor", "speed", "zoom"):
            field = self.fields[name] = QToolButton()
            field.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            field.clicked.connect(partial(self._clicked, name))
            if name == "state":
                self.box.addStretch()
            self.box.addWidget(field)
        self.box.insertWidget(self.box.count() - 1, self._small_button("view.zoom_out"))
        for command_id in ("view.zoom_in", "view.fit"):
            self.box.addWidget(self._small_button(command_id))
        documents.changed.connect(self._follow_frame)
        documents.camera_changed.connect(self._schedule)
        canvas.hovered.connect(self._schedule)
        self._refresh()

    def _small_button(self, command_id: str) -> QToolButton:
        button = self._actions.button(command_id)
        button.setIconSize(QSize(BUTTON_ICON, BUTTON_ICON))
        return button

    def _follow_frame(self) -> None:
        (self._refresh if self._documents.current.frame.motion is Motion.PAUSED else self._schedule)()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _refresh(self) -> None:
        document = self._documents.current
        frame = document.frame
        generation, population = translate("Status", "Generation"), translate("Status", "Population")
        heading = f" → {short(frame.goal)}" if frame.motion is Motion.TRAVELLING else ""
        self._show("generation", generation, f"{generation} {short(frame.generation)}{heading}", str(frame.generation))
        self._show("population", population, f"{population} {short(frame.population)}", str(frame.population))
        self._show("rule", translate("Status", "Rule"), rule_in_words(document.rule), str(document.rule))
        self._show_pointer()
        self._show("zoom", translate("Status", "Zoom"), zoom_in_words(document.camera))
        self._show_speed()

    def _show_speed(self) -> None:
        """Shows the measured speed. The engine's name means nothing to most users, so it is only in the tooltip."""
        frame, rate, whole = self._documents.current.frame, "", ""
        if frame.rate is not None:
            rate = translate("Status", "{count} generations/s").format(count=short(frame.rate))
            whole = translate("Status", "{rate}, by the engine “{engine}”").format(rate=rate, engine=frame.engine)
        self._show("speed", translate("Status", "Measured speed"), rate, whole if frame.engine else "")

    def _show_pointer(self) -> None:
        document, cell = self._documents.current, self._canvas.hovered_cell
        state = place = exact_place = ""
        if cell:
            place, exact_place = wording.place(*cell), f"{cell[0]}, {cell[1]}"
            if document.rule.states > 2 and document.camera.can_aim:
                state = wording.numbered_state(
                    document.rule, min(document.shown_state(*cell), document.rule.states - 1)
                )
                state = translate("Status", "State {state}").format(state=state)
        self._show("state", translate("Status", "State under the pointer"), _brief(state), state)
        self._show("cursor", translate("Status", "Cell under the pointer"), place, exact_place)

    def _show(self, name: str, title: str, text: str, exact: str = "") -> None:
        field, exact = self.fields[name], exact or text
        if (text, exact) == self._shown.get(name):
            return
        self._shown[name] = text, exact
        field.setText(text.replace("&", "&&"))
        field.setVisible(bool(text))  # after the text, since an empty button is taller and would shake the canvas
        # During a run a field only grows, or its neighbours would shake. Without slack, Qt elides at some scales.
        kept = 0 if self._documents.current.motion is Motion.PAUSED else field.minimumWidth()
        field.setMinimumWidth(max(kept, field.sizeHint().width() + 2))
        field.setAccessibleName(f"{title}: {exact}")
        command = self.commands.get(name, "")
        use = self._actions[command].title if command in self._actions else translate("Status", "Click to copy")
        lines = [*textwrap.wrap(f"{title}: {exact}", 80), use]
        field.setToolTip(f"<nobr>{'<br>'.join(map(html.escape, lines))}</nobr>")

    def _clicked(self, name: str, _checked: bool = False) -> None:
        if self.commands.get(name, "") in self._actions:
            self._actions.trigger(self.commands[name])
        else:
            QGuiApplication.clipboard().setText(self._shown[name][1])
            self._notices.show(translate("Status", "Copied the exact value."))


def rule_in_words(rule: Rule) -> str:
    """Returns a rule's spelling, after its common name where that says more."""
    name, spelling = name_of(rule), _brief(str(rule))
    return f"{name}  {spelling}" if name and name != str(rule.transition) else spelling


def _brief(text: str) -> str:
    return text if len(text) <= LONGEST_NAME else f"{text[: LONGEST_NAME - 1]}…"


def zoom_in_words(camera: Camera) -> str:
    doublings = camera.zoom - math.log2(camera.ratio)
    if doublings >= 0:
        return f"{2**doublings:.3g}:1"
    if doublings < -20:
        return f"1:2^{-doublings:.0f}"
    return f"1:{2**-doublings:.2g}" if doublings > -3 else f"1:{grouped(round(2**-doublings))}"
