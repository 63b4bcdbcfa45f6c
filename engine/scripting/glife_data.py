"""Holds what `glife` and `gplus` share: where they lie, the named objects and the lettering."""

import functools
from pathlib import Path
from typing import NamedTuple

from engine.rules.files.sources import golly_folders
from engine.scripting.model import cell_lists
from engine.scripting.model.cell_lists import CellList
from engine.system.folders import SOURCE_ROOT

PACKAGES = SOURCE_ROOT / "engine" / "scripting" / "packages"


def folders_of_golly(language: str) -> list[Path]:
    """Returns where each installed Golly has its packages for "Python" or "Lua"."""
    return [scripts / language for scripts in golly_folders("Scripts")]


class Font(NamedTuple):
    """Describes a font. Each mark is a square of `dot` cells, `pitch` from the next, and `gap` follows each glyph."""

    name: str
    top: int
    gap: int
    dot: int = 1
    pitch: int = 1
    stand_in: str = "-"  # for a character that the font lacks


SEGMENTS = Font("segments", top=-5, gap=1)
MONO = Font("mono", top=0, gap=1, stand_in="?")
BLOCKS = Font("blocks", top=-14, gap=3, dot=2, pitch=3)


@functools.cache
def _section(file: str, name: str) -> dict[str, list[str]]:
    """Returns the words of each line that follows [name], keyed by the line's first word."""
    text = (PACKAGES / file).read_text(encoding="utf-8").partition(f"\n[{name}]\n")[2].partition("\n\n")[0]
    return {first: rest for first, *rest in map(str.split, text.splitlines())}


def objects(group: str) -> dict[str, list[int]]:
    """Returns each object of a group as a flat list of cells, by its name."""
    found = {}
    for name, (x, y, rle) in _section("objects.txt", group).items():
        cells = cell_lists.transformed(cell_lists.parsed(rle).cells, (int(x), int(y), 1, 0, 0, 1))
        found[name] = CellList(cells, has_states=False).to_flat()
    return found


def transforms() -> dict[str, list[int]]:
    """Returns the x, y and matrix that take the Herschel to each conduit's output, by the conduit's name."""
    return {name: list(map(int, numbers)) for name, numbers in _section("objects.txt", "transforms").items()}


def lettering(text: str, font_name: str) -> list[int]:
    """Returns a flat list of the cells that spell a text, from x = 0. In the segments, a dash takes no room."""
    font = SEGMENTS if font_name.lower().startswith("ea") else MONO if font_name.lower() == "mono" else BLOCKS
    glyphs, flat, left = _section("fonts.txt", font.name), list[int](), 0
    dot = [(dx, dy) for dy in range(font.dot) for dx in range(font.dot)]
    for character in text:
        if rows := glyphs.get("space" if character == " " else character) or glyphs.get(font.stand_in):
            marks = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "o"]
            for x, y in marks:
                flat += [n for dx, dy in dot for n in (left + x * font.pitch + dx, font.top + y * font.pitch + dy)]
            left += len(rows[0]) * font.pitch + font.gap
    return flat
