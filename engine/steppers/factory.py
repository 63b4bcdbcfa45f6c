"""Makes steppers by their engine's name."""

from contextlib import closing
from dataclasses import replace

from engine.state import State
from engine.steppers import brief
from engine.steppers.backwards import turned_round
from engine.steppers.engines import engine_named
from engine.steppers.protocol import Stepper, run_to
from engine.system.work import Resources, Work

BRIEF_RUN = 10_000  # leaves times generations: it ends before machine code, or a second engine, could repay loading


def make_stepper(state: State, resources: Resources, engine: str = "auto") -> Stepper:
    return engine_named(engine).make(state, resources)


def advance(state: State, generations: int, work: Work, engine: str = "auto") -> State:
    """Returns the State so many generations later or, if that is negative and the rule is reversible, earlier."""
    if generations < 0:
        earlier = advance(turned_round(state), -generations, work, engine)
        return replace(state, pattern=earlier.pattern, generation=state.generation + generations)
    if engine == "auto" and (later := brief.advance(state, generations)):
        return later
    with closing(make_stepper(state, work.resources, engine)) as stepper:
        run_to(stepper, state.generation + generations, work)
        return stepper.snapshot()


def prepare(state: State, generations: int, engine: str = "auto") -> None:
    """Compiles or loads the code for a run beforehand, so that the run can be timed without it."""
    chosen = engine_named(engine)
    chosen.check(state.rule)
    engines = [chosen, *chosen.chooses_among(state)]
    if state.pattern.leaf_count * generations <= BRIEF_RUN:
        for each in engines[:2]:
            each.rehearse(state.rule)
        return
    for each in engines:
        each.load(state.rule)
        each.compile(state.rule)
