"""Holds what an engine is, and the four that run on the processor. Importing it loads none of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass

from engine import native
from engine.errors import EngineError
from engine.pattern import Pattern
from engine.rules import Grid, Rule
from engine.state import State
from engine.steppers import tiles
from engine.steppers.hashlife import base_case
from engine.steppers.hashlife import stepper as hashlife
from engine.steppers.larger import scope as larger_scope
from engine.steppers.larger import stepper as larger
from engine.steppers.protocol import Stepper
from engine.steppers.streams import scope as streams_scope
from engine.steppers.streams import stepper as streams
from engine.system.work import Resources

Start = Callable[[State, Resources], Stepper]
Refusal = Callable[[Rule], str | None]


@dataclass(frozen=True)
class Engine:
    name: str
    start: Start
    refusal: Refusal = lambda _: None  # why it cannot run a rule, if it cannot
    rehearse: Callable[[Rule], None] = lambda _: None  # loads just the code that a brief run needs
    load: Callable[[Rule], None] = lambda _: None  # all the code that it needs to start, from the cache if it is there
    compile: Callable[[Rule], None] = lambda _: None  # the rule's own code, which it would build as it ran
    chooses_among: Callable[[State], Sequence[Engine]] = lambda _: ()
    is_installed: Callable[[], bool] = lambda: True

    def check(self, rule: Rule) -> None:
        if reason := self.refusal(rule):
            raise EngineError(reason)

    def make(self, state: State, resources: Resources) -> Stepper:
        self.check(state.rule)
        return self.start(state, resources)


def _compiled(name: str, start: Start, refusal: Refusal, compile_rule: Callable[[Rule], None]) -> Engine:
    """Returns an engine whose kernels are in the package of its name, and whose rule may become machine code."""

    def rehearse(rule: Rule) -> None:
        with closing(start(State(Pattern.from_cells([(0, 0), (99, 99)]), rule), Resources(threads=1))) as stepper:
            stepper.advance(1)
            stepper.snapshot()

    def load(rule: Rule) -> None:
        rehearse(rule)
        native.load_kernels(f"engine.steppers.{name}")
        native.load_kernels("engine.native")

    return Engine(name, start, refusal, rehearse, load, compile_rule)


def _refusal_of_kernels(rule: Rule) -> str | None:
    if reason := rule.transition.kernel_refusal:
        return f"only the engine larger runs {rule}, because {reason}"
    return None if _fits_lattice(rule) else f"the cells of {rule} do not fit together across the edges of its grid"


def _fits_lattice(rule: Rule) -> bool:
    """Returns whether the grid's joins keep each cell's kind. Only `with_topology` can make joins that do not."""
    grid = rule.topology
    if rule.transition.lattice.is_uniform or grid.kind in (Grid.UNBOUNDED, Grid.PLANE):
        return True
    return grid.kind is Grid.TORUS and not any(n % 2 for n in (grid.width, grid.height, grid.shift_x, grid.shift_y))


def _refusal_of_hashlife(rule: Rule) -> str | None:
    if rule.topology.bounded:
        return f"HashLife cannot run a bounded grid, as in {rule}; use the engine auto or tiles"
    return None


def _compile_base_case(rule: Rule) -> None:
    base_case.base_case_kernel(rule).compile()


TILES = _compiled(
    "tiles",
    lambda *given: tiles.TilesStepper(*given),
    _refusal_of_kernels,
    lambda rule: tiles.stride_kernel(rule.transition).compile(),
)
HASHLIFE = _compiled(
    "hashlife",
    lambda *given: hashlife.HashLifeStepper(*given),
    lambda rule: _refusal_of_kernels(rule) or _refusal_of_hashlife(rule),
    _compile_base_case,
)
STREAMS = _compiled(
    "streams",
    lambda *given: streams.StreamsStepper(*given),
    lambda rule: streams_scope.refusal(rule),
    _compile_base_case,
)
LARGER = _compiled(
    "larger", lambda *given: larger.LargerStepper(*given), lambda rule: larger_scope.refusal(rule), lambda _: None
)
ON_PROCESSOR = (TILES, HASHLIFE, STREAMS, LARGER)


def stepwise_engine(rule: Rule) -> Engine:
    """Returns the engine that runs a rule generation by generation, if any can."""
    return LARGER if rule.transition.kernel_refusal else TILES
