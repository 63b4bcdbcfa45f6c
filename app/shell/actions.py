"""Makes the menu entry, keys, buttons and tooltips of every command from its one declaration as a Command."""

from __future__ import annotations

import bisect
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QMenu, QToolButton, QWidget

from app.shell.keyboard import Keyboard
from app.text import translate
from app.widgets.theme import ICON_SIZE, Theme

# macOS moves these to the application's menu. Any other has no role, or Qt would guess one from its title.
MENU_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "preferences": QAction.MenuRole.PreferencesRole,
    "about": QAction.MenuRole.AboutRole,
}


@dataclass(frozen=True)
class Command:
    """Declares a command. `menu` is the id of a menu in the bar (see `Actions`), or of a submenu.

    A menu's sections are sorted by number and parted by lines. Keys are in Qt's portable spelling; one without
    Ctrl or Alt acts unless the focused control uses it (see `Keyboard`), and turns the focus to the canvas unless it
    is for `anywhere`. Where commands share a key, it goes to the enabled one of the highest `priority`.
    """

    id: str
    title: str
    run: Callable[[], object]
    menu: str
    section: int = 0
    keys: tuple[str, ...] = ()
    icon: str | None = None
    enabled: Callable[[], object] | None = None
    checked: Callable[[], object] | None = None
    live_title: Callable[[], str] | None = None  # such as "Undo Draw"
    priority: int = 0
    anywhere: bool = False

    @property
    def present_title(self) -> str:
        return self.live_title() if self.live_title else self.title

    @property
    def available(self) -> bool:
        return self.enabled is None or bool(self.enabled())


class Section(NamedTuple):
    """Stands for one section of a menu, so that its commands can be declared together."""

    actions: Actions
    menu: str
    number: int

    def add(
        self,
        command_id: str,
        title: str,
        run: Callable[[], object],
        *keys: str,
        icon: str | None = None,
        enabled: Callable[[], object] | None = None,
        checked: Callable[[], object] | None = None,
        anywhere: bool = False,
    ) -> None:
        command = Command(command_id, title, run, self.menu, self.number, keys, icon, enabled, checked)
        self.actions.add(replace(command, anywhere=anywhere))


class Actions(QObject):
    keys_changed = Signal()

    def __init__(self, window: QMainWindow, canvas: QWidget, theme: Theme, steady: Callable[[], bool]) -> None:
        """Makes the menus. While not `steady`, buttons stay enabled or disabled, or they would blink at each edit."""
        super().__init__(window)
        self._window = window
        self.keyboard = Keyboard(window, canvas)
        self._theme = theme
        self._steady = steady
        self._commands: dict[str, Command] = {}
        self._actions: dict[str, QAction] = {}
        self._allowed: Callable[[Command], bool] | None = None
        self._rebound: dict[str, tuple[str, ...]] = {}
        self._shortcuts: dict[str, QShortcut] = {}
        self._buttons: list[tuple[str, QToolButton]] = []
        self._shown: dict[QToolButton, object] = {}
        self._menus: dict[str, QMenu] = {}
        self._parent_menus: dict[str, str] = {}
        self._entries: dict[str, list[tuple[int, QAction]]] = {}
        for name, title in (
            ("file", translate("Menus", "&File")),
            ("edit", translate("Menus", "&Edit")),
            ("select", translate("Menus", "&Selection")),
            ("view", translate("Menus", "&View")),
            ("run", translate("Menus", "&Run")),
            ("tools", translate("Menus", "&Tools")),
            ("pattern", translate("Menus", "&Pattern")),
            ("scripts", translate("Menus", "S&cripts")),
            ("help", translate("Menus", "&Help")),
        ):
            window.menuBar().addMenu(self._new_menu(name, title)).setVisible(False)
        self.add_submenu("view.show", translate("Menus", "Show"), "view", 20)  # for switches of what the canvas draws
        theme.changed.connect(self.refresh)

    def __iter__(self) -> Iterator[Command]:
        return iter(self._commands.values())

    def __contains__(self, command_id: str) -> bool:
        return command_id in self._commands

    def __getitem__(self, command_id: str) -> Command:
        return self._commands[command_id]

    def add(self, *commands: Command) -> None:
        for command in commands:
            if command.id in self._commands:
                raise ValueError(f"the command {command.id} is declared twice")
            self._commands[command.id] = command
            action = self._actions[command.id] = QAction(command.title, self)
            action.setCheckable(command.checked is not None)
            action.setMenuRole(MENU_ROLES.get(command.id.partition(".")[2], QAction.MenuRole.NoRole))
            action.triggered.connect(partial(self._clicked, command.id))
            self._place(action, command.menu, command.section)
            self._bind(command)

    def section(self, menu: str, number: int = 0) -> Section:
        return Section(self, menu, number)

    def remove(self, *command_ids: str) -> None:
        """Removes commands. One that is added again still has the keys that the user gave it."""
        for command_id in command_ids:
            name, action = self._commands.pop(command_id).menu, self._actions.pop(command_id)
            self._menus[name].removeAction(action)
            self._entries[name] = [entry for entry in self._entries[name] if entry[1] is not action]
            action.deleteLater()

    def restrict(self, allowed: Callable[[Command], bool] | None) -> None:
        """Makes all but the `allowed` commands unavailable, until it is called with None."""
        self._allowed = allowed
        self._shown.clear()
        for command_id, button in self._buttons:
            button.setEnabled(self.is_available(self[command_id]))

    @property
    def is_restricted(self) -> bool:
        return self._allowed is not None

    def is_available(self, command: Command) -> bool:
        return command.available and (self._allowed is None or self._allowed(command))

    def menu(self, name: str) -> QMenu:
        return self._menus[name]

    def add_submenu(self, submenu_id: str, title: str, menu: str, section: int = 0) -> QMenu:
        """Adds a submenu. Commands may name it as their menu, or it may be filled when it is `aboutToShow`."""
        submenu = self._new_menu(submenu_id, title)
        submenu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        self._place(submenu.menuAction(), menu, section)
        self._parent_menus[submenu_id] = menu
        return submenu

    def menu_path(self, menu: str) -> str:
        """Returns the titles that lead to a menu, such as "Edit / While pasting"."""
        title = self._menus[menu].title().replace("&", "")
        return f"{self.menu_path(self._parent_menus[menu])} / {title}" if menu in self._parent_menus else title

    def in_menu_order(self) -> list[Command]:
        """Returns the commands by menu and section, with a submenu's after its parent's."""
        menus = list(self._menus)

        def place(menu: str) -> tuple[int, ...]:
            return (*(place(self._parent_menus[menu]) if menu in self._parent_menus else ()), menus.index(menu))

        return sorted(self, key=lambda command: (place(command.menu), command.section))

    def trigger(self, command_id: str) -> None:
        command = self._commands[command_id]
        if self.is_available(command):
            command.run()
        self.refresh()

    def keys(self, command_id: str) -> tuple[str, ...]:
        return self._rebound.get(command_id, self._commands[command_id].keys)

    def command_for_key(self, key: str) -> Command | None:
        """Returns the command that a key would run now."""
        key = spelled(key)
        holders = (command for command in self if key in map(spelled, self.keys(command.id)))
        return max(filter(self.is_available, holders), key=lambda command: command.priority, default=None)

    def key_text(self, command_id: str) -> str:
        """Returns the first key, as this desktop spells it."""
        keys = self.keys(command_id)
        return native(keys[0]) if keys else ""

    def rebind(self, command_id: str, keys: Sequence[str]) -> None:
        self._rebound[command_id] = tuple(keys)
        for shortcut in self._shortcuts.values():
            shortcut.setEnabled(False)
            shortcut.deleteLater()
        self._shortcuts.clear()
        for command in self:
            self._bind(command)
        self.refresh()
        self.keys_changed.emit()

    def button(self, command_id: str, word: str | None = None) -> QToolButton:
        """Returns a button that stays in step with the command. It must live as long as the window.

        It shows the `word` in place of the command's title, if it is made to show text.
        """
        button = QToolButton()
        button.setProperty("word", word)
        button.setObjectName(command_id)
        button.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setCheckable(self[command_id].checked is not None)
        button.clicked.connect(partial(self._clicked, command_id))
        self._buttons.append((command_id, button))
        self._dress(self[command_id], button)
        return button

    def refresh(self) -> None:
        """Brings the buttons up to date. Menus look after themselves."""
        for command_id, button in self._buttons:
            self._dress(self[command_id], button)

    def _clicked(self, command_id: str, _checked: bool = False) -> None:
        self._shown.clear()  # a click has toggled its button, whatever the command does
        self.trigger(command_id)

    def _dress(self, command: Command, button: QToolButton) -> None:
        title = command.present_title
        enabled = self.is_available(command) if self._steady() else button.isEnabled()
        checked = bool(command.checked and command.checked())
        look = title, enabled, checked, self.keys(command.id), self._theme.colours
        if look != self._shown.get(button):
            self._shown[button] = look
            key = self.key_text(command.id)
            button.setEnabled(enabled)
            button.setChecked(checked)
            button.setText(button.property("word") or title)
            button.setAccessibleName(title)
            button.setToolTip(f"{title}  ({key})" if key else title)
            if command.icon:
                button.setIcon(self._theme.icon(command.icon))

    def _new_menu(self, name: str, title: str) -> QMenu:
        menu = self._menus[name] = QMenu(title, self._window)
        self._entries[name] = []
        menu.aboutToShow.connect(partial(self._dress_menu, name))
        return menu

    def _place(self, action: QAction, name: str, section: int) -> None:
        menu, entries = self._menus[name], self._entries[name]
        index = bisect.bisect_right(entries, section, key=lambda entry: entry[0])
        new = [action]
        if index == 0 or entries[index - 1][0] != section:
            new.insert(0, QAction(self))
            new[0].setSeparator(True)  # Qt hides the one at the top
        if index < len(entries):
            menu.insertActions(entries[index][1], new)
        else:
            menu.addActions(new)
        entries[index:index] = [(section, each) for each in new]
        menu.menuAction().setVisible(True)

    def _dress_menu(self, name: str) -> None:
        for command in self:
            if command.menu == name:
                action, keys = self._actions[command.id], self.keys(command.id)
                title = command.present_title.replace("&", "&&")
                action.setText(menu_text(title, keys[0]) if keys else title)
                action.setEnabled(self.is_available(command))
                action.setChecked(bool(command.checked and command.checked()))

    def _bind(self, command: Command) -> None:
        for key in map(spelled, self.keys(command.id)):
            if key not in self._shortcuts:
                shortcut = self._shortcuts[key] = QShortcut(self._window)
                # Qt tells the keypad's Enter from the other, and users do not.
                spellings = (key, key.replace("Return", "Enter")) if "Return" in key else (key,)
                shortcut.setKeys([QKeySequence(spelling) for spelling in spellings])
                shortcut.activated.connect(partial(self._pressed, key))
                shortcut.activatedAmbiguously.connect(partial(self._pressed, key))

    def _pressed(self, key: str) -> None:
        if command := self.command_for_key(key):
            if not (command.anywhere or has_modifier(key)):
                self.keyboard.turn_to_canvas()
            self.trigger(command.id)


def has_modifier(key: str) -> bool:
    return spelled(key).startswith(("Ctrl+", "Alt+", "Meta+"))


def menu_text(title: str, key: str, platform: str = sys.platform) -> str:
    """Returns a title with its key. On macOS a plain key after a tab would become a shortcut that acts anywhere."""
    if platform == "darwin" and not has_modifier(key):
        return f"{title}  ({native(key)})"
    return f"{title}\t{native(key)}"


def native(key: str) -> str:
    """Returns a key as this desktop spells it."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText).replace("Return", "Enter")


def spelled(key: str) -> str:
    return QKeySequence(key).toString().replace("Enter", "Return")
