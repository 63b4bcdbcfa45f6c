"""Lends a script the tools, the grid and the size of the window, which it sees as its options and its cursor."""

from PySide6.QtCore import QSize, Qt

from app.canvas.canvas import Canvas
from app.canvas.pan import Pan
from app.canvas.paste import FloatingPaste
from app.canvas.toolbox import Toolbox
from app.features.scripting.events import InputRelay
from app.shell.actions import Actions, Command
from app.text import translate
from engine.scripting.model.settings import GollyOptions

TOOL_FOR_CURSOR = {"Draw": "pencil", "Pick": "picker", "Select": "select", "Move": "pan"}  # Golly's others zoom
HARMLESS_MENUS = ("view", "help")
HARMLESS_COMMANDS = (
    "brush.state",
    "run.stop",
    "scripts.stop",
    "scripts.console",
    "file.quit",
    "file.next_tab",
    "file.previous_tab",
)


class ScriptsPointer(Pan):
    """Stands in for the tool while a script runs. Scripts read the state to draw with, so that can still be chosen."""

    name = "script"
    options = ("state",)

    def __init__(self, box: Toolbox, relay: InputRelay) -> None:
        super().__init__(box)
        self._relay = relay

    def hint(self) -> str:
        return translate("Scripts", "A script is running. Esc stops it.")

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor if self._relay.is_on and not self.box.held else super().cursor()


class Controls:
    """Locks the controls while a script has the tabs, so that the user can look about but change nothing."""

    def __init__(self, canvas: Canvas, tools: Toolbox, paste: FloatingPaste, actions: Actions) -> None:
        self.relay = InputRelay(canvas, tools, actions)
        self._canvas = canvas
        self._tools = tools
        self._paste = paste
        self._actions = actions
        self._settings = GollyOptions()  # as they were last handed to the script or taken from it
        self._first_cursor = self._settings.cursor

    def lock(self) -> GollyOptions:
        """Returns the settings that the script starts with."""
        tools = self._tools
        if self._paste.floating:
            self._paste.cancel()
        tools.lend_to(ScriptsPointer(tools, self.relay))
        self._actions.restrict(_is_harmless)
        cursors = {tool: cursor for cursor, tool in TOOL_FOR_CURSOR.items()}
        settings = self._settings = GollyOptions(cursor=cursors.get(tools.chosen.name, "Draw"))
        self._first_cursor = settings.cursor
        tools.document.steering.stop_directing()
        grid, fits = self._canvas.grid.shown, tools.document.steering.keeps_fitting
        settings.options.update(drawingstate=tools.state, showgrid=int(grid), autofit=int(fits))
        return settings

    def follow(self, settings: GollyOptions) -> None:
        before, self._settings = self._settings, settings
        changed = {name: value for name, value in settings.options.items() if value != before.options[name]}
        if "drawingstate" in changed:
            self._tools.set_state(changed["drawingstate"])
        if "showgrid" in changed:
            self._canvas.grid.shown = bool(changed["showgrid"])
            self._canvas.update()
        if "autofit" in changed:
            self._tools.document.steering.keeps_fitting = bool(changed["autofit"])
        if settings.wanted_size and settings.wanted_size != before.wanted_size:
            window = self._canvas.window()
            size = window.size() + QSize(*settings.wanted_size) - self._canvas.size()
            window.resize(size.boundedTo(window.screen().availableSize()))

    def unlock(self) -> None:
        self.relay.switch(False)
        self._actions.restrict(None)
        self._tools.cancel()
        self._tools.lend_to(None)
        if self._settings.cursor != self._first_cursor:
            self._actions.trigger(f"tool.{TOOL_FOR_CURSOR.get(self._settings.cursor, 'pan')}")


def _is_harmless(command: Command) -> bool:
    return command.menu.partition(".")[0] in HARMLESS_MENUS or command.id in HARMLESS_COMMANDS
