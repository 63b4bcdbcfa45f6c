"""Holds the functions for files and folders."""

import gzip
import os
from pathlib import Path

from engine import formats
from engine.formats.catalogue import MACROCELL, RLE, Format
from engine.formats.comments import hash_lines
from engine.scripting.golly.group import Group, visible
from engine.scripting.model import cell_lists
from engine.scripting.model.algorithms import HASHLIFE, Stepping, algorithm_for
from engine.scripting.model.cell_lists import CellList
from engine.scripting.model.grid import FrozenCells, listed
from engine.scripting.model.workspace import LayerStack
from engine.scripting.script_files import is_script
from engine.state import State

SAVED_FORMATS = {"rle": RLE, "mc": MACROCELL}


class FileFunctions(Group):
    @visible
    def open(self, path: str, remember: bool = False) -> None:
        """Opens a pattern in the current layer, or runs a script."""
        file = self._space.folders.beside_script(path)
        if is_script(file):
            self._run_script(file)
        else:
            show_file(self._space, self._read(str(file)), file)
        if remember:
            self._space.host.remember(str(file))

    @visible
    def save(self, path: str, format: str, remember: bool = False) -> None:
        """Saves the layer as "rle", "rle.gz", "mc" or "mc.gz"."""
        space, file, kind = self._space, self._space.folders.beside_script(path), format.lower().removesuffix(".gz")
        if kind not in SAVED_FORMATS:
            raise RuntimeError(f"the format must be rle, rle.gz, mc or mc.gz, not {format!r}")
        data = self._written(space.sheet.to_state(), SAVED_FORMATS[kind])
        formats.write_atomically(file, data if kind == format.lower() else gzip.compress(data, mtime=0))
        space.layer.name = file.name
        if space.sheet.start is None:
            space.sheet.path = str(file)
        if remember:
            space.host.remember(str(file))

    def load(self, path: str) -> CellList:
        """Returns the cells of a file, with their bounding box at (0, 0)."""
        state = self._read(path).state
        box = state.pattern.bounds
        pattern = state.pattern.translated(-box.x, -box.y) if box else state.pattern
        return CellList(listed(pattern, self._space.work), state.rule.states > 2)

    def store(self, cells: CellList, path: str, description: str = "") -> None:
        """Saves a list of cells as RLE. As in Golly, the description is ignored."""
        grid, allowed = self._space.grid, cell_lists.first_bad_state(cells.cells, self._space.grid.states)
        for *_, state in cells.cells[allowed : allowed + 1].tolist():
            self._space.check_state(state)
        stored = FrozenCells(cell_lists.tidied(cells.cells), grid.rule, grid.generation).to_state()
        formats.write_atomically(Path(path), self._written(stored, RLE))

    def getpath(self) -> str:
        """Returns the file that the layer was opened from, or ""."""
        return self._space.sheet.path

    def getinfo(self) -> str:
        """Returns the pattern's comments, as the lines of an RLE file."""
        return "".join(f"{line}\n" for line in hash_lines(self._space.sheet.comments, with_labels=True))

    def getdir(self, name: str) -> str:
        """Returns the folder "app", "data", "temp", "rules", "files" or "download", with a separator at its end."""
        return os.path.join(self._space.folders.get(name), "")

    def setdir(self, name: str, path: str) -> None:
        """Moves the folder "rules", "files" or "download" for the rest of this script."""
        self._space.folders.set(name, Path(path).absolute())

    def appdir(self) -> str:
        """Returns getdir("app"), of which this is an old spelling."""
        return self.getdir("app")

    def datadir(self) -> str:
        """Returns getdir("data"), of which this is an old spelling."""
        return self.getdir("data")

    def getfiles(self, folder: str) -> list[str] | None:
        """Returns the files of a folder, and then its folders, each with a separator at its end."""
        if not os.path.isdir(folder):
            return None
        entries = sorted((entry.is_dir(), entry.name) for entry in Path(folder).iterdir())
        return [name + os.sep if is_folder else name for is_folder, name in entries]

    def _written(self, state: State, chosen: Format) -> bytes:
        data = formats.write_text(state, chosen.name, self._space.work).encode()
        if chosen is RLE and not self._space.settings.options["savexrle"]:
            return data.partition(b"\n")[2]  # the first line has the position and the generation
        return data

    def _read(self, path: str) -> formats.Loaded:
        return formats.read_file(path, self._space.work, rule_folders=self._space.folders.rule_folders)


def show_file(workspace: LayerStack, loaded: formats.Loaded, file: Path) -> None:
    sheet, state = workspace.sheet, loaded.state
    preferred = HASHLIFE if loaded.format == MACROCELL.name else sheet.stepping.algorithm
    sheet.start_again(FrozenCells.of(state))
    sheet.stepping = Stepping.default(algorithm_for(state.rule, preferred))
    sheet.selection, sheet.rule_name, sheet.colours = None, None, {}
    sheet.comments, sheet.path = state.comments, str(file)
    workspace.layer.name = file.name
    workspace.layer.look(workspace.screen.fitted(state.pattern.bounds))
