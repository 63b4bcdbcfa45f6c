"""Holds the folders that scripts ask for by name."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import platformdirs

from engine.rules import user_rules_folder
from engine.rules.files.sources import golly_folders
from engine.system.folders import SOURCE_ROOT

FIXED = ("app", "data", "temp")
OLD_NAMES = {"patterns": "files", "scripts": "files"}


def user_scripts_folder() -> Path:
    return platformdirs.user_data_path("glidery", appauthor=False) / "scripts"


class Folders:
    def __init__(self, temporary: Path, rule_folders: Sequence[Path] = ()) -> None:
        self._given_rule_folders = tuple(rule_folders)
        self._of_script = Path()  # the console has none, and follows the working folder
        self._paths = {
            # Scripts look for Golly's collection of patterns in "app".
            "app": next((patterns.parent for patterns in golly_folders("Patterns")), SOURCE_ROOT),
            "data": user_scripts_folder().with_name("script-data"),
            "temp": temporary,
            "rules": user_rules_folder(),
            "files": user_scripts_folder(),
            "download": user_scripts_folder().with_name("script-downloads"),
        }

    @property
    def rule_folders(self) -> tuple[Path, ...]:
        return *self._given_rule_folders, self._paths["rules"]

    @contextlib.contextmanager
    def working_in(self, folder: Path) -> Iterator[None]:
        """Makes a script's folder the working one while the script runs."""
        outer, self._of_script = self._of_script, folder
        try:
            with contextlib.chdir(folder):
                yield
        finally:
            self._of_script = outer

    def beside_script(self, path: str) -> Path:
        """Returns a path as absolute. A relative one counts from the script's folder, whatever `os.chdir` has done."""
        return (self._of_script / path).absolute()

    def get(self, name: str) -> Path:
        folder = self._paths[self._known(name)]
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def set(self, name: str, folder: Path) -> None:
        if name in FIXED:
            raise RuntimeError(f"the folder {name!r} cannot be moved")
        if not folder.is_dir():
            raise RuntimeError(f"there is no folder {folder}")
        self._paths[self._known(name)] = folder

    def _known(self, name: str) -> str:
        if OLD_NAMES.get(name, name) not in self._paths:
            raise RuntimeError(f"there is no folder called {name!r}")
        return OLD_NAMES.get(name, name)
