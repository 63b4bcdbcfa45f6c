"""Describes what the wiring of any family of rules offers."""

from typing import NamedTuple, Protocol

from engine.circuits.netlist import Signal


class RowPlace(NamedTuple):
    """Says where a row lies. Rows are advanced in pairs, and each may share gates with its partner."""

    partner_is_below: bool
    odd_column: Signal
    odd_row: Signal


class Gates(Protocol):
    """Describes how one family of rules is wired. A summary may offer signals that go unused, at no cost."""

    def summarise(self, planes: list[Signal]) -> list[Signal]: ...

    def next_row(self, above: list[Signal], row: list[Signal], below: list[Signal], place: RowPlace) -> list[Signal]:
        """Returns a row's next planes, from the summaries of three rows."""
