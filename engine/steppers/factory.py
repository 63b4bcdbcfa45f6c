"""Steppers by name."""

from engine.errors import CancelledError, EngineError
from engine.interrupt import Interrupt
from engine.pattern import Pattern
from engine.rules import Rule
from engine.state import State
from engine.steppers.hashlife import HashLifeStepper
from engine.steppers.protocol import Resources, Stepper
from engine.steppers.reference import ReferenceStepper
from engine.steppers.tiles import TilesStepper

ENGINES = ("auto", "tiles", "hashlife", "gpu", "reference")


def make_stepper(state: State, engine: str = "auto", resources: Resources | None = None) -> Stepper:
    if engine not in ENGINES:
        raise EngineError(f"there is no engine called {engine!r}; choose from {', '.join(ENGINES)}")
    if engine == "hashlife":
        return HashLifeStepper(state, resources or Resources())
    if engine in ("tiles", "auto"):
        return TilesStepper(state, resources or Resources())
    return ReferenceStepper(state, resources)


def advance(
    state: State,
    generations: int,
    engine: str = "auto",
    resources: Resources | None = None,
    interrupt: Interrupt | None = None,
) -> State:
    stepper = make_stepper(state, engine, resources)
    try:
        if stepper.advance(generations, interrupt) < generations:
            raise CancelledError
        return stepper.snapshot()
    finally:
        stepper.close()


def prepare(rule: Rule, engine: str = "auto") -> None:
    """Compiles or loads all the code that the engine needs for this rule."""
    advance(State(Pattern.from_cells([(0, 0)]), rule), 1, engine)
