"""Lists scripts in the menus. The user's own and the recent ones are commands, so each can be given a key."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from app.shell.actions import Actions, Command
from app.shell.settings import Settings
from app.text import translate
from engine.rules.files.sources import golly_folders
from engine.scripting.model.folders import user_scripts_folder
from engine.scripting.script_files import is_script

PREFIX = "script:"  # and then its path, in the id of a script's command
MOST_RECENT = 12
MOST_LISTED = 200


class ScriptMenus:
    def __init__(self, actions: Actions, settings: Settings, run: Callable[[Path], object]) -> None:
        self._actions = actions
        self._settings = settings
        self._run = run
        self._listed: list[tuple[str, Path]] = []
        actions.add_submenu("scripts.recent", translate("Scripts", "Recent scripts"), "scripts", 10)
        actions.add_submenu("scripts.own", translate("Scripts", "My scripts"), "scripts", 10)
        golly_menu = actions.add_submenu("scripts.golly", translate("Scripts", "Golly's scripts"), "scripts", 10)
        actions.menu("scripts").aboutToShow.connect(self.refresh)
        actions.menu("scripts").aboutToShow.connect(partial(self._list_gollys, golly_menu))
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
        listed = [*(("scripts.own", path) for path in own), *(("scripts.recent", path) for path in recent)]
        if listed != self._listed:
            self._actions.remove(*(f"{PREFIX}{path}" for _, path in self._listed))
            self._actions.add(*(self._command(menu, path) for menu, path in listed))
            self._listed = listed
        for name, paths in (("scripts.own", own), ("scripts.recent", recent)):
            self._actions.menu(name).menuAction().setEnabled(bool(paths))

    def _command(self, menu: str, path: Path) -> Command:
        return Command(f"{PREFIX}{path}", path.name.replace("\t", " "), partial(self.run, path), menu)

    def _list_gollys(self, menu: QMenu) -> None:
        menu.clear()
        folder = next(golly_folders("Scripts"), None)
        for path in _scripts_in(*([folder / "Lua", folder / "Python"] if folder else [])):
            menu.addAction(path.name.replace("&", "&&"), partial(self.run, path))
        menu.menuAction().setVisible(not menu.isEmpty())


def _scripts_in(*folders: Path) -> list[Path]:
    found: list[Path] = []
    for folder in folders:
        with contextlib.suppress(OSError):
            found += sorted(filter(is_script, folder.iterdir()), key=lambda path: path.name.casefold())
    return found[:MOST_LISTED]
