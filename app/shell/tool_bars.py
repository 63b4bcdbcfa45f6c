"""Holds the strip of tools beside the canvas, and the row of the current tool's options above it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from app.canvas.tool import Tool
from app.canvas.toolbox import Toolbox
from app.runtime.documents import Documents
from app.shell.actions import Actions
from app.text import translate
from app.widgets.bar import Bar, ElidedLabel
from app.widgets.theme import ICON_SIZE

OPTIONS_HEIGHT = 38
SELDOM_USED = 40  # the section of the Tools menu


class ToolStrip(Bar):
    def __init__(self, tools: Toolbox, actions: Actions, canvas: QWidget) -> None:
        super().__init__("tools", canvas, upright=True)
        self._tools = tools
        self._actions = actions
        self.box.addStretch()

    def add_tools(self, *tools: Tool) -> None:
        """Adds a group of tools. Each gets a command "tool.NAME", a menu entry, and a button with the icon NAME."""
        section = self.box.count()
        for tool in tools:
            self._add_button(tool, section)
        self.box.insertSpacing(self.box.count() - 1, 10)

    def add_to_menu(self, tool: Tool) -> None:
        """Adds a tool that is seldom used, and has a button only while it is chosen."""
        button = self._add_button(tool, SELDOM_USED)
        button.hide()
        self._tools.changed.connect(lambda: button.setVisible(self._tools.chosen is tool))

    def _add_button(self, tool: Tool, section: int) -> QToolButton:
        command_id, choose = f"tool.{tool.name}", partial(self._tools.choose, tool)
        self._actions.section("tools", section).add(
            command_id, tool.title(), choose, *tool.keys, icon=tool.name, checked=lambda: self._tools.chosen is tool
        )
        button = self._actions.button(command_id)
        button.setMinimumHeight(ICON_SIZE + 2)  # on a low screen the icons close up
        button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Maximum)
        self.box.insertWidget(self.box.count() - 1, button)
        return button


class OptionsBar(Bar):
    def __init__(self, tools: Toolbox, documents: Documents, canvas: QWidget) -> None:
        super().__init__("options", canvas)
        self._tools = tools
        self._controls: dict[str, QWidget] = {}
        self._conditions: dict[str, Callable[[], bool]] = {}
        self._shown: set[str] = set()
        self._hint = ElidedLabel()
        # Or each paste would push the docks aside, and move the cells under the pointer.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(max(OPTIONS_HEIGHT, self.fontMetrics().height() + 20))
        self.box.setContentsMargins(10, 0, 10, 0)
        self.box.setSpacing(10)
        self.box.addWidget(self._hint, 1)
        for signal in (tools.changed, tools.repainted, documents.changed, documents.camera_changed):
            signal.connect(self._refresh)

    def add_option(self, name: str, control: QWidget, when: Callable[[], bool] | None = None) -> None:
        """Adds a control that shows `when` that holds, by default while the current tool has the option `name`."""
        self._controls[name], self._conditions[name] = control, when or (lambda: name in self._tools.current.options)
        control.hide()
        self.box.insertWidget(self.box.count() - 1, control)
        self._refresh()

    def _refresh(self) -> None:
        tool, document = self._tools.current, self._tools.document
        wanted = {name for name, is_wanted in self._conditions.items() if is_wanted()}
        if wanted != self._shown:
            self._shown = wanted
            # Hiding comes first, or the window would grow to hold both sets.
            for name in sorted(self._controls, key=wanted.__contains__):
                self._controls[name].setVisible(name in wanted)
        too_far = translate("Tools", "Zoom in to draw. From this far, dragging moves the view.")
        self._hint.setText(too_far if tool.needs_aim and not document.camera.can_aim else tool.hint())
