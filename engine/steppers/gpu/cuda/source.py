"""Writes a rule's kernels as CUDA C++ text, and chooses the shape of the blocks that run them."""

from dataclasses import dataclass
from importlib.resources import files
from typing import Self

from engine.rules import Rule
from engine.steppers.gpu.device import KERNELS, SHADE_THREADS, THREADS_A_SIDE, TILE_WORDS, Tiling
from engine.steppers.gpu.gates import RuleCode, Word, rule_code

WARPS = 8
MOST_OWN_ROWS, FEWEST_OWN_ROWS = 32, 8
MOST_DEPTH = 16
# Taller tiles waste less on their border. But a thread's rows must fit its registers, and their unrolled gates the
# cache of instructions.
MOST_OWN_WORDS = 64
MOST_UNROLLED_STATEMENTS = 1500


class _CudaWord(Word):
    DECLARATION = "const Word"
    ARRAY = "{{{{{}}}}}"  # in two pairs of braces
    HAS_TERNARY = True

    @classmethod
    def of_plane(cls, lines: list[str], plane: int) -> Self:
        return cls(lines, (f"own[{plane}]",))

    def west(self) -> Self:
        return self._named([f"west_of({self.own})"])

    def east(self) -> Self:
        return self._named([f"east_of({self.own})"])

    def ternary(self, table: int, second: Self, third: Self) -> Self:
        return self._named([f"ternary<{table:#x}>({self.own}, {second.own}, {third.own})"])


@dataclass(frozen=True)
class KernelSource:
    text: str
    tiling: Tiling

    def block(self, kernel: str) -> tuple[int, int]:
        """Returns how many threads across and down a block of this kernel has."""
        special = {"step": (TILE_WORDS, WARPS), "shade": (SHADE_THREADS, 1)}
        return special.get(kernel, (THREADS_A_SIDE, THREADS_A_SIDE))


def source_for(rule: Rule) -> KernelSource:
    code = rule_code(rule, _CudaWord)
    own_rows = _own_rows(code, rule.planes)
    tiling = Tiling(WARPS * own_rows, min(MOST_DEPTH, WARPS * own_rows // 16))
    rule_text = f"""
constexpr int WARPS = {WARPS};
constexpr int OWN_ROWS = {own_rows};
constexpr int DEPTH = {tiling.depth};
constexpr bool FLASHES = {int(code.flashes)};

typedef Words<{code.signals}> Summary;

INLINE Summary summarise(const Planes &own, bool odd) {{
{code.summarise}
}}

INLINE Planes next_row(const Summary &above, const Summary &middle, const Summary &below, bool odd) {{
{code.next_row}
}}
"""
    parts = [f"constexpr int PLANES = {rule.planes};", _read("field"), rule_text, *map(_read, KERNELS)]
    return KernelSource("\n".join(parts), tiling)


def _own_rows(code: RuleCode, planes: int) -> int:
    rows = MOST_OWN_ROWS
    while rows > FEWEST_OWN_ROWS and (
        rows * planes > MOST_OWN_WORDS or rows * code.statements > MOST_UNROLLED_STATEMENTS
    ):
        rows //= 2
    return rows


def _read(name: str) -> str:
    return (files("engine.steppers.gpu.cuda") / f"{name}.cu").read_text("utf-8")
