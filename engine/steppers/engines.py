"""Holds the list of engines. Importing it loads none of them."""

from functools import partial

from engine.errors import EngineError
from engine.rules import Rule
from engine.state import State
from engine.steppers import auto, reference
from engine.steppers.gpu import cards
from engine.steppers.gpu.back_ends import CUDA, WEBGPU, BackEnd
from engine.steppers.processor_engines import ON_PROCESSOR, TILES, Engine, stepwise_engine
from engine.steppers.protocol import Stepper
from engine.system.work import Resources


def _on_card(name: str, *back_ends: BackEnd) -> Engine:
    def start(state: State, resources: Resources) -> Stepper:
        return cards.gpu_stepper(state, resources, partial(auto.on_processor, resources=resources), back_ends)

    return Engine(
        name,
        start,
        refusal=lambda rule: cards.refusal(rule),
        rehearse=lambda rule: cards.prepare(rule, back_ends),
        load=lambda rule: cards.prepare(rule, back_ends),
        chooses_among=lambda _: [TILES],  # to fall back on
        is_installed=lambda: any(back_end.is_installed for back_end in back_ends),
    )


def _refusal_of_all(rule: Rule) -> str | None:
    """Returns why no engine runs the rule. What the kernels refuse is left to the engine larger."""
    return stepwise_engine(rule).refusal(rule)


GPU = _on_card("gpu", WEBGPU, CUDA)
AUTO = Engine(
    "auto",
    lambda state, resources: auto.on_any_device(state, resources, GPU),
    _refusal_of_all,
    chooses_among=lambda state: auto.engines_for(state),
)
REFERENCE = Engine("reference", lambda *given: reference.ReferenceStepper(*given))

ENGINES = (AUTO, *ON_PROCESSOR, GPU, _on_card("cuda", CUDA))
"""These are the engines that users are offered."""
ENGINE_NAMES = tuple(engine.name for engine in ENGINES)


def engine_named(name: str) -> Engine:
    for engine in (*ENGINES, REFERENCE):
        if engine.name == name:
            return engine
    raise EngineError(f"there is no engine called {name!r}; choose from {', '.join(ENGINE_NAMES)}")
