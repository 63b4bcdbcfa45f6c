"""Holds RuleKernel, which runs a rule by look-ups at first, and by machine code once that is worth building."""

import threading
from collections.abc import Callable, Sequence

from engine.circuits.circuit import Circuit, circuits_of
from engine.circuits.lookup_tables import LookupKernel
from engine.circuits.vectors import MachineCode, host_target
from engine.native.callbacks import Callback
from engine.native.pointers import address_of
from engine.rules.transition import Transition
from engine.system.forking import fork_safe_lock

WORTH_COMPILING = 3_000_000  # nanoseconds of look-ups

Compiler = Callable[[Sequence[Circuit]], MachineCode]


class RuleKernel:
    """Owns a Kernel. The two functions that it may hold take the same job, and give the same cells."""

    def __init__(self, transition: Transition, look_up: Callback, compile_circuits: Compiler, most_gates: int) -> None:
        """Starts on look-ups, and stays on them if the circuit has more than `most_gates` for each row."""
        self._transition, self._compile_circuits, self._most_gates = transition, compile_circuits, most_gates
        self._lookups = LookupKernel(transition, look_up.address)
        self._kernel = self._lookups.kernel
        self.address = address_of(self._kernel)
        self._code: MachineCode | None = None
        self._is_final = False  # whether it has its machine code, or will never have any
        self._compiling: threading.Thread | None = None
        self._changing = fork_safe_lock()

    @property
    def is_compiled(self) -> bool:
        return self._code is not None

    @property
    def is_warming_up(self) -> bool:
        """Returns whether machine code is being built, so that timing the kernel now would mislead."""
        return self._compiling is not None and self._compiling.is_alive()

    def review(self) -> None:
        """Starts compiling in the background once the look-ups have done enough work. Call it after each use."""
        if not self._is_final and self._kernel.work > WORTH_COMPILING:
            self._start_compiling()

    def compile(self) -> None:
        """Waits for the machine code, if the rule is to have any."""
        if compiling := self._start_compiling():
            compiling.join()

    def _start_compiling(self) -> threading.Thread | None:
        """Starts the compiling thread if need be, and returns it. A child that was forked meanwhile starts its own."""
        with self._changing:
            if not self.is_warming_up and not self._is_final:
                self._compiling = threading.Thread(target=self._compile, name="compiling")
                self._compiling.start()
            return self._compiling

    def _compile(self) -> None:
        try:
            circuits = circuits_of(self._transition, host_target().has_ternary)
            if circuits and circuits[0].gate_count <= self._most_gates:
                code = self._compile_circuits(circuits)
                with self._changing:  # a child that built it again would free the code that the kernel points to
                    self._code, self._kernel.function, self._is_final = code, code.address, True
        finally:
            self._is_final = True
