"""Spells keys, clicks and the wheel as Golly does for scripts."""

import sys

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QWheelEvent

from app.canvas.canvas import Canvas
from app.canvas.tool import Pointer
from app.canvas.toolbox import Toolbox
from app.shell.actions import Actions

Key, Modifier, Button = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton

KEYS = {
    "space": Key.Key_Space,
    "return": Key.Key_Return,
    "tab": Key.Key_Tab,
    "delete": Key.Key_Delete,
    "insert": Key.Key_Insert,
    "home": Key.Key_Home,
    "end": Key.Key_End,
    "pageup": Key.Key_PageUp,
    "pagedown": Key.Key_PageDown,
    "help": Key.Key_Help,
    "left": Key.Key_Left,
    "right": Key.Key_Right,
    "up": Key.Key_Up,
    "down": Key.Key_Down,
    **{f"f{number}": Key[f"Key_F{number}"] for number in range(1, 25)},
}
KEY_NAMES: dict[int, str] = {
    **{key: name for name, key in KEYS.items()},
    **{code: chr(code).lower() for code in range(ord("!"), ord("~") + 1)},
    Key.Key_Enter: "return",
    Key.Key_Backtab: "tab",
    Key.Key_Backspace: "delete",
}
BUTTONS = {Button.LeftButton: "left", Button.MiddleButton: "middle", Button.RightButton: "right"}
# On a Mac, Qt's Control is the Command key, and its Meta is the Control key.
_CONTROL, _META = ("cmd", "ctrl") if sys.platform == "darwin" else ("ctrl", "meta")
MODIFIERS = {
    "alt": Modifier.AltModifier,
    _CONTROL: Modifier.ControlModifier,
    _META: Modifier.MetaModifier,
    "shift": Modifier.ShiftModifier,
}


class InputRelay(QObject):
    """Turns the canvas's input into events for a script, while it is on. Esc always goes to the window."""

    happened = Signal(str)

    def __init__(self, canvas: Canvas, tools: Toolbox, actions: Actions) -> None:
        super().__init__()
        self.is_on = False
        self._canvas = canvas
        self._tools = tools
        self._actions = actions
        self._held: Pointer | None = None

    def switch(self, is_on: bool) -> None:
        self.is_on, self._held = is_on, None
        if is_on:
            self._canvas.installEventFilter(self)
            self._canvas.setFocus()
        else:
            self._canvas.removeEventFilter(self)

    def perform(self, event: str) -> None:
        """Acts on an event that a script hands back. Commands that change a tab are barred, and a click only pans."""
        kind, first, *rest = event.split()
        if kind == "key" and (command := self._actions.command_for_key(_qt_spelling(first, rest[0]))):
            self._actions.trigger(command.id)
        elif kind == "click" and self._held:
            self._tools.press(self._held)
        elif kind.startswith("zoom"):
            self._canvas.navigator.zoom_by(1 if kind == "zoomin" else -1, (float(first), float(rest[0])))

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in KEY_NAMES:
            self._relay_key(event)
            event.accept()  # for a ShortcutOverride, so that it comes again as a key
            return True
        if isinstance(event, QMouseEvent) and event.button() in BUTTONS:
            return self._relay_button(event)
        if isinstance(event, QWheelEvent) and event.angleDelta().y():
            position = event.position().toPoint()
            self.happened.emit(f"zoom{'in' if event.angleDelta().y() > 0 else 'out'} {position.x()} {position.y()}")
            return True
        return False

    def _relay_key(self, event: QKeyEvent) -> None:
        name, modifiers = KEY_NAMES[event.key()], event.modifiers()
        if len(name) == 1 and not name.isalpha():
            modifiers &= ~Modifier.ShiftModifier  # a symbol arrives shifted
        if event.type() == QEvent.Type.KeyPress:
            self.happened.emit(f"key {name} {_spelt(modifiers)}")
        elif event.type() == QEvent.Type.KeyRelease and not event.isAutoRepeat():
            self.happened.emit(f"kup {name}")

    def _relay_button(self, event: QMouseEvent) -> bool:
        button, position = BUTTONS[event.button()], event.position()
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._held = None
            self.happened.emit(f"mup {button}")
            return False  # it may end a pan
        x, y = cell = self._tools.document.camera.cell_at(position.x(), position.y())
        self._held = Pointer(cell, position, event.button(), event.modifiers())
        self.happened.emit(f"click {x} {y} {button} {_spelt(event.modifiers())}")
        return True


def _spelt(modifiers: Qt.KeyboardModifier) -> str:
    return "".join(name for name, modifier in MODIFIERS.items() if modifiers & modifier) or "none"


def _qt_spelling(name: str, modifiers: str) -> str:
    held = Modifier.ControlModifier if "cmd" in modifiers else Modifier.NoModifier
    for spelling, modifier in MODIFIERS.items():
        if spelling in modifiers:
            held |= modifier
    return QKeySequence(QKeyCombination(held, KEYS.get(name) or Key(ord(name[0].upper()[0])))).toString()
