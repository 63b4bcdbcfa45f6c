"""Writes a rule's circuit as source code, by running it on values that write down what is done to them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from engine.circuits.circuit import Circuit, circuits_of
from engine.rules import Rule


@dataclass(frozen=True)
class Word(ABC):
    """A Word stands for 32 cells in source code. A subclass spells it in one language, perhaps with several names."""

    DECLARATION: ClassVar[str]  # what comes before a new name
    ARRAY: ClassVar[str]  # a format for a list of words
    HAS_TERNARY: ClassVar[bool] = False  # whether it has gates of three inputs

    lines: list[str]
    names: tuple[str, ...]

    @classmethod
    @abstractmethod
    def of_plane(cls, lines: list[str], plane: int) -> Self:
        """Returns the word that stands for one plane of the argument of `summarise`."""

    @abstractmethod
    def west(self) -> Self: ...

    @abstractmethod
    def east(self) -> Self: ...

    @property
    def own(self) -> str:
        return self.names[len(self.names) // 2]

    def __and__(self, other: Self) -> Self:
        return self._combined("&", other)

    def __or__(self, other: Self) -> Self:
        return self._combined("|", other)

    def __xor__(self, other: Self) -> Self:
        return self._combined("^", other)

    def __invert__(self) -> Self:
        return self._named([f"~{name}" for name in self.names])

    def _combined(self, symbol: str, other: Self) -> Self:
        same_width = len(self.names) == len(other.names)
        pairs = zip(self.names, other.names, strict=True) if same_width else [(self.own, other.own)]
        return self._named([f"{first} {symbol} {second}" for first, second in pairs])

    def _named(self, expressions: Sequence[str]) -> Self:
        names = tuple(f"w{len(self.lines) + index}" for index in range(len(expressions)))
        for name, expression in zip(names, expressions, strict=True):
            self.lines.append(f"{self.DECLARATION} {name} = {expression};")
        return type(self)(self.lines, names)


class RuleCode(NamedTuple):
    """Holds the bodies of a rule's two functions, each of which also takes `odd`, the parity of the generation."""

    summarise: str  # from a row's planes to its summary
    next_row: str  # from the summaries `above`, `middle` and `below` to the middle row's next planes
    signals: int  # the words in a summary
    flashes: bool  # whether `odd` matters

    @property
    def statements(self) -> int:
        return (self.summarise + self.next_row).count(";")


def rule_code(rule: Rule, word: type[Word]) -> RuleCode:
    circuits = circuits_of(rule.transition, word.HAS_TERNARY)
    even, odd = circuits[0], circuits[-1]

    def summarise(circuit: Circuit, lines: list[str]) -> list[Word]:
        return circuit.summarise([word.of_plane(lines, plane) for plane in range(circuit.planes)])

    def next_row(circuit: Circuit, lines: list[str]) -> list[Word]:
        signals = range(len(summarise(circuit, [])))
        return circuit.step(*([word(lines, (f"{row}[{i}]",)) for i in signals] for row in ("above", "middle", "below")))

    def body(stage: Callable[[Circuit, list[str]], list[Word]], result_size: int) -> str:
        def statements(circuit: Circuit) -> str:
            lines: list[str] = []
            results = [result.own for result in stage(circuit, lines)]
            results += ["0u"] * (result_size - len(results))
            return "\n".join([*lines, f"return {word.ARRAY.format(', '.join(results))};"])

        return statements(even) if odd is even else f"if (odd) {{\n{statements(odd)}\n}}\n{statements(even)}"

    signals = max(len(summarise(circuit, [])) for circuit in circuits)
    return RuleCode(body(summarise, signals), body(next_row, rule.planes), signals, odd is not even)
