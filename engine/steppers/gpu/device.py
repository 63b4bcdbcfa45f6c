"""Describes what a Field needs from a card. `webgpu` and `cuda` each have a Device, with the same five kernels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

from engine.rules import Rule
from engine.steppers.gpu.layout import WORD_CELLS

Buffer: TypeAlias = Any

KERNELS = ("step", "move", "survey", "tally", "shade")
TILE_WORDS = 32
# The threads in a group: a row of them for `shade`, and a square for `move`, `survey` and `tally`.
SHADE_THREADS = 256
THREADS_A_SIDE = 16


@dataclass(frozen=True)
class Adapter:
    name: str
    is_software: bool
    max_buffer_bytes: int
    max_cells: int  # the most that its kernels can count


@dataclass(frozen=True)
class Tiling:
    """Describes a tile that a group of threads runs for up to `depth` generations, each spoiling a cell of its border.

    The depth is even, so that passes in a row all start on the same parity, and at most half a word.
    """

    rows: int
    depth: int

    @property
    def kept_width(self) -> int:
        return (TILE_WORDS - 1) * WORD_CELLS

    @property
    def kept_height(self) -> int:
        return self.rows - 2 * self.depth


class Device(Protocol):
    """A Device drives a card from the child process. Its constructor raises EngineError if there is no card to open."""

    @property
    def adapter(self) -> Adapter: ...

    def build(self, rule: Rule) -> Tiling:
        """Compiles the kernels for a rule, unless they are cached, and returns their Tiling. `run` then uses them."""

    def allocate(self, nbytes: int) -> Buffer:
        """Returns a new buffer of zeros."""

    def free(self, buffer: Buffer) -> None: ...

    def write(self, buffer: Buffer, offset: int, data: bytes) -> None: ...

    def read(self, buffer: Buffer, nbytes: int) -> memoryview:
        """Returns the first bytes of a buffer, after waiting for all the work that was submitted."""

    def run(
        self, kernel: str, job: Sequence[int], source: Buffer, target: Buffer, groups: tuple[int, int], passes: int = 1
    ) -> None:
        """Submits passes of a kernel. Each after the first reads what the last one wrote, and writes the other."""
