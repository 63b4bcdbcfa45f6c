"""Holds the settings as plain data, and reads and writes their file. Their types are its format."""

import contextlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated, get_type_hints

import msgspec
import platformdirs

from engine.appearance.schemes import CLASSIC, FIRST_SCHEME, SCHEMES
from engine.export.options import Medium
from engine.formats import write_atomically
from engine.steppers.engines import ENGINE_NAMES

VERSION = 1
THEMES = ("system", "light", "dark")
LANGUAGES = ("system", "en", "vi")
LEAST_MEGABYTES, MOST_MEGABYTES = 512, 1 << 30
MOST_THREADS = 1024


def _matching(*choices: str) -> msgspec.Meta:
    return msgspec.Meta(pattern=rf"\A(?:{'|'.join(choices)})\Z")


_Colour = Annotated[str, _matching("#[0-9a-fA-F]{6}")]
_CellState = Annotated[str, _matching("[0-9]{1,3}")]
_Texts = tuple[Annotated[str, _matching(r"[^\x00]*")], ...]
_Picture = Annotated[tuple[Annotated[str, _matching("[.O]{0,30}")], ...], msgspec.Meta(max_length=30)]


@dataclass(frozen=True)
class Preferences:
    """Holds the settings, with the types that their file is held to. None leaves a choice to the theme or machine."""

    theme: Annotated[str, _matching(*THEMES)] = "system"
    language: Annotated[str, _matching(*LANGUAGES)] = "system"
    look: Annotated[str, _matching(*SCHEMES)] | None = None
    cell_colour: _Colour | None = None  # these two belong to the classic look
    canvas_colour: _Colour | None = None
    wheel_pans: bool = False
    memory_megabytes: Annotated[int, msgspec.Meta(ge=LEAST_MEGABYTES, le=MOST_MEGABYTES)] | None = None
    threads: Annotated[int, msgspec.Meta(ge=1, le=MOST_THREADS)] | None = None
    engine: Annotated[str, _matching(*ENGINE_NAMES)] = "auto"
    keys: Mapping[str, _Texts] = field(default_factory=dict)  # only the commands that were rebound
    grid: bool = True
    hexagons: bool = True
    icons: bool = True
    rule_colours: Mapping[str, Mapping[_CellState, _Colour]] = field(default_factory=dict)  # by the rule's name
    minimap: bool = True
    arrows: bool = True
    names: bool = True
    snapping: bool = True
    catalyst_hints: bool = True
    catalysts: _Texts | None = None  # the names of those that a search tries; None is the usual four
    own_catalysts: Mapping[str, _Picture] = field(default_factory=dict)
    export_format: Annotated[str, _matching(*(medium.name for medium in Medium))] = "PNG"
    recent_files: _Texts = ()
    recent_scripts: _Texts = ()
    library_folders: _Texts = ()
    open_docks: _Texts = ("library",)
    window_geometry: Annotated[str, _matching(r"[\x00-\x7f]*")] | None = None

    @property
    def scheme(self) -> str:
        """Returns the look. A user who has chosen colours, but no look, goes on seeing those colours."""
        return self.look or (CLASSIC if self.cell_colour or self.canvas_colour else FIRST_SCHEME)


def settings_path() -> Path:
    return platformdirs.user_config_path("glidery", appauthor=False) / "settings.json"


def read_preferences(path: Path) -> tuple[Preferences, bool]:
    """Returns all that can be used of the file, and whether that is the whole of it. A missing file is whole."""
    try:
        data = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return Preferences(), True
    except (OSError, ValueError, RecursionError):
        return Preferences(), False
    if not isinstance(data, dict) or data.pop("version", None) != VERSION:
        return Preferences(), False
    usable, types = {}, get_type_hints(Preferences, include_extras=True)
    for name, value in data.items():  # one at a time, so that a damaged setting takes no other with it
        with contextlib.suppress(KeyError, ValueError):
            usable[name] = msgspec.convert(value, types[name])
    return Preferences(**usable), len(usable) == len(data)


def write_preferences(path: Path, preferences: Preferences) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, json.dumps({"version": VERSION, **asdict(preferences)}, indent=1).encode() + b"\n")
