"""Writes a rule's circuit as WGSL, by running it on values that write down what is done to them."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.circuits import Circuit, circuit_for
from engine.rules import Rule
from engine.steppers.gpu.program import Program, Tiling, shader_text


@dataclass(frozen=True)
class _Word:
    """32 cells. Before `west` or `east` it has three names: the word to its west, its own, and the one to its east."""

    lines: list[str]
    names: tuple[str, ...]

    @property
    def own(self) -> str:
        return self.names[len(self.names) // 2]

    def __and__(self, other: _Word) -> _Word:
        return self._combined("&", other)

    def __or__(self, other: _Word) -> _Word:
        return self._combined("|", other)

    def __xor__(self, other: _Word) -> _Word:
        return self._combined("^", other)

    def __invert__(self) -> _Word:
        return self._named([f"~{name}" for name in self.names])

    def west(self) -> _Word:
        west, own, _ = self.names
        return self._named([f"({own} << 1u) | ({west} >> 31u)"])

    def east(self) -> _Word:
        _, own, east = self.names
        return self._named([f"({own} >> 1u) | ({east} << 31u)"])

    def _combined(self, symbol: str, other: _Word) -> _Word:
        same_width = len(self.names) == len(other.names)
        pairs = zip(self.names, other.names, strict=True) if same_width else [(self.own, other.own)]
        return self._named([f"{first} {symbol} {second}" for first, second in pairs])

    def _named(self, expressions: Sequence[str]) -> _Word:
        names = tuple(f"w{len(self.lines) + index}" for index in range(len(expressions)))
        self.lines.extend(f"let {name} = {expression};" for name, expression in zip(names, expressions, strict=True))
        return _Word(self.lines, names)


def _summarise(circuit: Circuit, lines: list[str]) -> list[_Word]:
    sides = ("west", "own", "east")
    planes = [_Word(lines, tuple(f"{side}[{plane}]" for side in sides)) for plane in range(circuit.planes)]
    return circuit.summarise(planes)


def _next_row(circuit: Circuit, lines: list[str]) -> list[_Word]:
    signals = range(len(_summarise(circuit, [])))
    above, row, below = ([_Word(lines, (f"{name}[{i}]",)) for i in signals] for name in ("above", "middle", "below"))
    return circuit.step(above, row, below)


def _body(even: Circuit, odd: Circuit, stage: Callable[[Circuit, list[str]], list[_Word]], result_size: int) -> str:
    def statements(circuit: Circuit) -> str:
        lines: list[str] = []
        results = [word.own for word in stage(circuit, lines)]
        results += ["0u"] * (result_size - len(results))
        return "\n".join([*lines, f"return array({', '.join(results)});"])

    return statements(even) if odd is even else f"if odd {{\n{statements(odd)}\n}}\n{statements(even)}"


@functools.lru_cache(maxsize=16)
def program_for(rule: Rule, workgroup_bytes: int) -> Program:
    tiling = Tiling.within(workgroup_bytes, rule.planes)
    even, odd = circuit_for(rule, 0), circuit_for(rule, 1)
    signals = max(len(_summarise(circuit, [])) for circuit in (even, odd))
    rule_text = f"""
const TILE_ROWS = {tiling.rows};
const DEPTH = {tiling.depth};

alias Summary = array<u32, {signals}>;

fn summarise(west: Planes, own: Planes, east: Planes, odd: bool) -> Summary {{
{_body(even, odd, _summarise, signals)}
}}

fn next_row(above: Summary, middle: Summary, below: Summary, odd: bool) -> Planes {{
{_body(even, odd, _next_row, rule.planes)}
}}
"""
    return Program(shader_text("step", rule.planes) + rule_text, tiling)
