"""The strip of tools beside the canvas, and the row of the current tool's options above it."""

from PySide6.QtWidgets import QWidget

from app.actions import Actions, Command
from app.model.documents import Documents
from app.panels.bar import Bar, ElidedLabel
from app.text import translate
from app.tools.tool import Tool
from app.tools.toolbox import Toolbox

OPTIONS_HEIGHT = 38


class ToolStrip(Bar):
    def __init__(self, tools: Toolbox, actions: Actions, canvas: QWidget) -> None:
        super().__init__("tools", canvas, upright=True)
        self._tools = tools
        self._actions = actions
        self.box.addStretch()

    def add_tools(self, *tools: Tool) -> None:
        """One group: each gets a command "tool.NAME", a menu entry, and a button with the icon NAME."""
        section = self.box.count()
        for tool in tools:
            self._add(tool, section)
        self.box.insertSpacing(self.box.count() - 1, 10)

    def _add(self, tool: Tool, section: int) -> None:
        command = Command(
            f"tool.{tool.name}",
            tool.title(),
            lambda: self._tools.choose(tool),
            "tools",
            section,
            tool.keys,
            tool.name,
            checked=lambda: self._tools.chosen is tool,
        )
        self._actions.add(command)
        self.box.insertWidget(self.box.count() - 1, self._actions.button(command.id))


class OptionsBar(Bar):
    def __init__(self, tools: Toolbox, documents: Documents, canvas: QWidget) -> None:
        super().__init__("options", canvas)
        self._tools = tools
        self._controls: dict[str, QWidget] = {}
        self._shown: set[str] = set()
        self._hint = ElidedLabel()
        self.setFixedHeight(max(OPTIONS_HEIGHT, self.fontMetrics().height() + 20))
        self.box.setContentsMargins(10, 0, 10, 0)
        self.box.setSpacing(12)
        self.box.addWidget(self._hint, 1)
        for signal in (tools.changed, tools.repainted, documents.changed, documents.camera_changed):
            signal.connect(self._refresh)

    def add_option(self, name: str, control: QWidget) -> None:
        """Shown while the current tool lists `name` among its options."""
        self._controls[name] = control
        control.hide()
        self.box.insertWidget(self.box.count() - 1, control)
        self._refresh()

    def _refresh(self) -> None:
        tool, document = self._tools.current, self._tools.document
        wanted = {name for name in tool.options if name != "state" or document.rule.states > 2} & self._controls.keys()
        if wanted != self._shown:
            self._shown = wanted
            # Hiding comes first, or the window would grow to hold both sets.
            for name in sorted(self._controls, key=wanted.__contains__):
                self._controls[name].setVisible(name in wanted)
        too_far = translate("Tools", "Zoom in to draw. From this far, dragging moves the view.")
        self._hint.setText(too_far if tool.needs_aim and not document.camera.can_aim else tool.hint())
