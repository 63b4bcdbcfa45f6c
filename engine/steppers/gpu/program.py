"""A rule's shaders, as text, and the shape of the tiles that its step shader works on."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from engine.steppers.gpu.layout import WORD_BYTES, WORD_CELLS

# As in shaders/step.wgsl.
TILE_WORDS = 32
# Taller tiles waste less on their border, but each thread keeps its share of the rows in registers.
MOST_TILE_ROWS = 128
MOST_GENERATIONS = 8
MOST_WORKGROUP_BYTES = 32768


@cache
def shader_text(name: str, planes: int) -> str:
    folder = files("engine.steppers.gpu") / "shaders"
    common, own = ((folder / f"{part}.wgsl").read_text("utf-8") for part in ("field", name))
    return f"const PLANES = {planes};\n{common}\n{own}"


@dataclass(frozen=True)
class Tiling:
    """A workgroup loads a tile and takes up to `depth` generations. Each spoils one more cell of the tile's border."""

    rows: int

    @classmethod
    def within(cls, workgroup_bytes: int, planes: int) -> Tiling:
        most = min(workgroup_bytes, MOST_WORKGROUP_BYTES) // (planes * TILE_WORDS * WORD_BYTES)
        return cls(min(MOST_TILE_ROWS, 1 << most.bit_length() - 1))

    @property
    def depth(self) -> int:
        """It is even, so that passes in a row all start on the same parity."""
        return min(MOST_GENERATIONS, self.rows // 8)

    @property
    def kept_width(self) -> int:
        return (TILE_WORDS - 1) * WORD_CELLS

    @property
    def kept_height(self) -> int:
        return self.rows - 2 * self.depth


@dataclass(frozen=True)
class Program:
    step_shader: str
    tiling: Tiling
