"""Steppers by name."""

from collections.abc import Callable
from functools import partial

from engine.errors import CancelledError, EngineError
from engine.interrupt import Interrupt
from engine.native import load_kernels
from engine.pattern import Pattern
from engine.rules import Rule
from engine.state import State
from engine.steppers.auto import AutoStepper
from engine.steppers.gpu.choice import GpuOrProcessorStepper
from engine.steppers.gpu.failsafe import FailsafeStepper
from engine.steppers.gpu.launch import prepare_process, take_process
from engine.steppers.hashlife import HashLifeStepper, refusal
from engine.steppers.protocol import Resources, Stepper
from engine.steppers.reference import ReferenceStepper
from engine.steppers.tiles import TilesStepper


def _auto(state: State, resources: Resources) -> Stepper:
    return GpuOrProcessorStepper(state, resources, partial(AutoStepper, resources=resources))


def _gpu(state: State, resources: Resources) -> Stepper:
    return FailsafeStepper(state, resources, take_process(), partial(AutoStepper, resources=resources))


_STEPPERS: dict[str, Callable[[State, Resources], Stepper]] = {
    "auto": _auto,
    "tiles": TilesStepper,
    "hashlife": HashLifeStepper,
    "gpu": _gpu,
    "reference": ReferenceStepper,
}
ENGINES = tuple(_STEPPERS)


def make_stepper(state: State, engine: str = "auto", resources: Resources | None = None) -> Stepper:
    if engine not in _STEPPERS:
        raise EngineError(f"there is no engine called {engine!r}; choose from {', '.join(ENGINES)}")
    return _STEPPERS[engine](state, resources or Resources())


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
    if engine == "gpu":
        prepare_process(rule)
        engine = "tiles"  # its patterns need the same compiled code, and it may fall back
    runners = ["tiles", *([] if refusal(rule) else ["hashlife"])] if engine == "auto" else [engine]
    for name in runners:
        load_kernels(f"engine.steppers.{name}")
        advance(State(Pattern.from_cells([(0, 0), (99, 99)]), rule), 1, name)
    load_kernels("engine.native")
