"""Writes a rule's shaders as WGSL text."""

from importlib.resources import files
from typing import Self

from engine.rules import Rule
from engine.steppers.gpu.device import KERNELS, TILE_WORDS, Tiling
from engine.steppers.gpu.gates import Word, rule_code
from engine.steppers.gpu.layout import WORD_BYTES

# Taller tiles waste less on their border, but each thread keeps its share of the rows in registers.
MOST_TILE_ROWS = 128
MOST_DEPTH = 8
MOST_WORKGROUP_BYTES = 32768


class _WgslWord(Word):
    """Spells a Word in WGSL. Until it is shifted it has three names, for the west, middle and east words."""

    DECLARATION = "let"
    ARRAY = "array({})"

    @classmethod
    def of_plane(cls, lines: list[str], plane: int) -> Self:
        return cls(lines, tuple(f"{side}[{plane}]" for side in ("west", "own", "east")))

    def west(self) -> Self:
        west, own, _ = self.names
        return self._named([f"({own} << 1u) | ({west} >> 31u)"])

    def east(self) -> Self:
        _, own, east = self.names
        return self._named([f"({own} >> 1u) | ({east} << 31u)"])


def tiling_within(workgroup_bytes: int, planes: int) -> Tiling:
    most = min(workgroup_bytes, MOST_WORKGROUP_BYTES) // (planes * TILE_WORDS * WORD_BYTES)
    rows = min(MOST_TILE_ROWS, 1 << (most.bit_length() - 1))
    return Tiling(rows, min(MOST_DEPTH, rows // 8))


def shaders_for(rule: Rule, tiling: Tiling) -> dict[str, str]:
    """Returns the text of each of the KERNELS, by name."""
    common = f"const PLANES = {rule.planes};\n{_read('field')}\n"
    shaders = {name: common + _read(name) for name in KERNELS}
    code = rule_code(rule, _WgslWord)
    shaders["step"] += f"""
const TILE_ROWS = {tiling.rows};
const DEPTH = {tiling.depth};

alias Summary = array<u32, {code.signals}>;

fn summarise(west: Planes, own: Planes, east: Planes, odd: bool) -> Summary {{
{code.summarise}
}}

fn next_row(above: Summary, middle: Summary, below: Summary, odd: bool) -> Planes {{
{code.next_row}
}}
"""
    return shaders


def _read(name: str) -> str:
    return (files("engine.steppers.gpu.webgpu") / f"{name}.wgsl").read_text("utf-8")
