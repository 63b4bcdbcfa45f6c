"""Runs a pattern on whichever engine is fastest now, by letting them race.

`entrants` says what it costs each engine to enter, and `form` forecasts from what one has done. A `runner` is an engine
at work, and so is the `seeker`, which looks for a period. Their `field` has the cells and the memory, and the `race`
shares out the time. `stepper` skips whole periods once one is known. A *pace* is in seconds a generation.

The *front* is the runner that is furthest on, and its cells are the run's. HashLife and `streams` are *learners*: they
keep their tables when they lose the lead, and across edits. A runner that lags takes the front's cells if that is
cheaper than catching up. Nothing can interrupt such a move, so an engine stays out of a pattern that would be slow to
load, unless it promises a win.

While the forecasts hold, rivals cost at most the sum of their shares in `entrants`. Whatever they say, every engine
that has entered gets 2% of the time, and the favourite about half. In play the goal is unknown, so the run is taken to
be half over. A rival may have the memory that is free, and is closed if the favourite needs that.
"""

from engine.state import State
from engine.steppers.auto.entrants import processor_entrants
from engine.steppers.auto.gpu_entrant import GpuEntrant
from engine.steppers.auto.race import Race
from engine.steppers.auto.stepper import AutoStepper
from engine.steppers.processor_engines import Engine
from engine.system.work import Resources


def on_processor(state: State, resources: Resources) -> AutoStepper:
    return AutoStepper(Race(state, processor_entrants(state.rule), resources))


def on_any_device(state: State, resources: Resources, on_card: Engine) -> AutoStepper:
    gpu = GpuEntrant(on_card, state.rule, resources, lambda later: on_processor(later, resources))
    return AutoStepper(Race(state, [*processor_entrants(state.rule), gpu], resources))


def engines_for(state: State) -> list[Engine]:
    """Returns the engines on the processor that would race, with the usual first choice first."""
    return [entrant.engine for entrant in processor_entrants(state.rule)]
