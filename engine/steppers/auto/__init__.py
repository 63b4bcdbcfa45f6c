"""Runs a pattern on whichever engine is fastest now.

`candidates` estimates what each engine would cost, `chooser` weighs that against what was measured, and `stepper`
does the measuring and the moving. A *pace* is in seconds a generation.
"""

from engine.state import State
from engine.steppers.auto.candidates import UNKNOWN_SIZE, Candidate, processor_candidates
from engine.steppers.auto.gpu_candidate import GpuCandidate
from engine.steppers.auto.stepper import AutoStepper
from engine.steppers.processor_engines import Engine
from engine.system.work import Resources


def on_processor(state: State, resources: Resources) -> AutoStepper:
    return AutoStepper(state, processor_candidates(state.rule, resources))


def on_any_device(state: State, resources: Resources, on_card: Engine) -> AutoStepper:
    gpu = GpuCandidate(on_card, state.rule, resources, lambda later: on_processor(later, resources))
    return AutoStepper(state, [*processor_candidates(state.rule, resources), gpu])


def likely_candidates(state: State) -> list[Candidate]:
    """Returns the candidates that the run would weigh, as far as its start can tell."""
    candidates = processor_candidates(state.rule, Resources())
    for candidate in candidates:
        candidate.look_at(state)
    return [candidate for candidate in candidates if candidate.could_take(UNKNOWN_SIZE, None, 0)]
