"""Holds what every solver has in common. The child imports it, so it needs no numpy."""

from typing import NamedTuple, Protocol

NO_BOUND = 1 << 60  # more cells than any answer has


class Report(NamedTuple):
    """Says what a solver's turn gave: perhaps an answer, and the fewest cells that it has proved any answer has."""

    assignment: bytes | None = None
    floor: int = 0
    is_spent: bool = False  # whether it has nothing more to give


class Solver(Protocol):
    @property
    def nbytes(self) -> int:
        """Returns the memory that it holds."""

    def run(self, seconds: float, below: int) -> Report:
        """Goes on for about so long, or until it has an answer of fewer cells than `below`, or has proved none."""

    def close(self) -> None:
        """Ends it. Another thread may call this during a turn, which then ends soon."""
