"""Lists scripts in the menus. Each is a command, so the finder lists it and it can be given a key."""

import contextlib
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QAction

from app.shell.actions import Actions, Command
from app.shell.settings import Settings
from app.text import translate
from engine.rules.files.sources import golly_folders
from engine.scripting.model.folders import user_scripts_folder
from engine.scripting.script_files import is_script, needs_overlay

PREFIX = "script:"  # and then its path, in the id of a script's command
MOST_RECENT = 12
MOST_LISTED = 200
BYTES_SEARCHED = 64 << 10  # for signs of the overlay, at the start of a script
OWN, RECENT, GOLLYS = "scripts.own", "scripts.recent", "scripts.golly"


class Entry(NamedTuple):
    menu: str
    path: Path
    title: str


class ScriptMenus:
    def __init__(self, actions: Actions, settings: Settings, run: Callable[[Path], object]) -> None:
        self._actions = actions
        self._settings = settings
        self._run = run
        self._listed: list[Entry] = []
        self._repeats: dict[QAction, Command] = {}  # the entries of Golly's scripts that are in another menu too
        self._was_browsed = (
            False  # until then no script is read and Golly's are not listed, which would slow the launch
        )
        actions.add_submenu(RECENT, translate("Scripts", "Recent scripts"), "scripts", 10)
        actions.add_submenu(OWN, translate("Scripts", "My scripts"), "scripts", 10)
        actions.add_submenu(GOLLYS, translate("Scripts", "Golly's scripts"), "scripts", 10)
        actions.menu("scripts").aboutToShow.connect(self._browse)
        self.refresh()

    @property
    def last(self) -> Path | None:
        return next(map(Path, self._settings.now.recent_scripts), None)

    def run(self, path: Path) -> None:
        self._run(path)
        self.remember(path)

    def run_last(self) -> None:
        if self.last:
            self.run(self.last)

    def remember(self, path: Path) -> None:
        paths = dict.fromkeys((str(path.absolute()), *self._settings.now.recent_scripts))
        self._settings.change(recent_scripts=tuple(paths)[:MOST_RECENT])
        self.refresh()

    def refresh(self) -> None:
        """Lists the scripts again. One that has a key stays among the recent ones, however long ago it ran."""
        now, own = self._settings.now, _scripts_in(user_scripts_folder())
        keyed = [name.removeprefix(PREFIX) for name, keys in now.keys.items() if keys and name.startswith(PREFIX)]
        recent = [path for path in map(Path, dict.fromkeys((*now.recent_scripts, *keyed))) if path not in own]
        gollys = _scripts_of_golly() if self._was_browsed else []
        menus = {OWN: own, RECENT: recent, GOLLYS: gollys}
        listed = [Entry(menu, path, self._title(path)) for menu, paths in menus.items() for path in paths]
        if listed != self._listed:
            self._list(listed)
        for name, paths in menus.items():
            self._actions.menu(name).menuAction().setEnabled(bool(paths))
        self._actions.menu(GOLLYS).menuAction().setVisible(bool(gollys))
        for repeat, command in self._repeats.items():
            repeat.setEnabled(self._actions.is_available(command))

    def _browse(self) -> None:
        self._was_browsed = True
        self.refresh()

    def _title(self, path: Path) -> str:
        name = path.name.replace("\t", " ")
        if self._was_browsed and _needs_overlay(path):
            return translate("Scripts", "{name} (needs Golly's overlay)").format(name=name)
        return name

    def _list(self, entries: list[Entry]) -> None:
        self._actions.remove(*{f"{PREFIX}{entry.path}" for entry in self._listed})
        for repeat in self._repeats:
            self._actions.menu(GOLLYS).removeAction(repeat)
            repeat.deleteLater()
        self._listed, self._repeats = entries, {}
        for menu, path, title in entries:
            command = Command(f"{PREFIX}{path}", title, partial(self.run, path), menu)
            if command.id in self._actions:
                repeat = self._actions.menu(menu).addAction(title.replace("&", "&&"), command.run)
                self._repeats[repeat] = command
            else:
                self._actions.add(command)
        for action in self._actions.menu(GOLLYS).actions():
            action.setVisible(not action.isSeparator())  # a line would part the commands from a repeat above them


def _scripts_of_golly() -> list[Path]:
    folder = next(golly_folders("Scripts"), None)
    return _scripts_in(folder / "Lua", folder / "Python") if folder else []


def _scripts_in(*folders: Path) -> list[Path]:
    found: list[Path] = []
    for folder in folders:
        with contextlib.suppress(OSError):
            found += sorted(filter(is_script, folder.iterdir()), key=lambda path: path.name.casefold())
    return found[:MOST_LISTED]


def _needs_overlay(path: Path) -> bool:
    with contextlib.suppress(OSError):
        return path.is_file() and _version_needs_overlay(path, path.stat().st_mtime_ns)
    return False


@lru_cache(maxsize=4 * MOST_LISTED)
def _version_needs_overlay(path: Path, _modified: int) -> bool:
    with path.open("rb") as file:
        return needs_overlay(file.read(BYTES_SEARCHED).decode(errors="replace"))
