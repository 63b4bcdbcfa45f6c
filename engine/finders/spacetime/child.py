"""Holds the child that runs CaDiCaL, which keeps the GIL while it solves and can only be stopped by killing it.

It imports no numpy, so that it starts quickly. It works only during a turn, so it ends soon after its parent does.
"""

import contextlib
import signal
from array import array
from collections.abc import Sequence
from datetime import timedelta

from pindakaas import Lit
from pindakaas.solver import CaDiCaL, Status

from engine.finders.spacetime.minimising import Minimiser, Weights
from engine.system.channel import Channel, ChannelClosedError

DEAD, ALIVE = 1, 2  # as in `tables`


class CadicalSolver:
    nbytes = 0  # the parent measures the whole process

    def __init__(self, variables: int, options: dict[str, int]) -> None:
        self._solver = CaDiCaL()
        for name, value in options.items():
            self._solver._set_option(name, value)
        self._literals: dict[int, Lit] = {}
        self._cells = [self._literals[self.new_variable()] for _ in range(1, variables)]
        self._solver.add_clause([self._literals[-DEAD]])
        self._absurdity = self._literals[DEAD] | self._literals[DEAD]
        self.assignment, self.core, self.is_closed = b"", list[int](), False

    def new_variable(self) -> int:
        literal, number = self._solver.new_var(), len(self._literals) // 2 + 1
        self._literals[number], self._literals[-number] = literal, ~literal
        return number

    def add_clause(self, literals: Sequence[int]) -> None:
        """Adds a clause, in which 0 is no literal."""
        # "If all are false, then DEAD is alive" says the same, and pindakaas reads it six times as fast.
        self._solver.add_encoding(self._absurdity, conditions=[self._literals[-each] for each in literals if each])

    def solve(self, assumptions: Sequence[int], seconds: float) -> bool | None:
        assumed = [self._literals[literal] for literal in assumptions]
        with self._solver.solve(assumed, timedelta(seconds=seconds)) as result:
            if result.status == Status.SATISFIED:
                self.assignment = bytes([0, *(ALIVE if result.value(cell) else DEAD for cell in self._cells)])
                return True
            if result.status == Status.UNSATISFIABLE:
                self.core = [number for number, each in zip(assumptions, assumed, strict=True) if result.failed(each)]
                return False
        return None


def serve(parent: Channel) -> None:
    """Takes the variables, then blocks of clauses until None, and then turns."""
    method: type[Minimiser]
    weights: Weights
    method, variables, options, weights = parent.receive()
    solver = CadicalSolver(variables, options)
    while block := parent.receive():
        width, literals = block[0], array("i", block[1])
        for start in range(0, len(literals), width):
            solver.add_clause(literals[start : start + width])
    minimiser = method(solver, weights)
    while True:
        parent.send(minimiser.run(*parent.receive()))


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the whole process group, and is the parent's
    with contextlib.suppress(ChannelClosedError):
        serve(Channel.to_parent())
