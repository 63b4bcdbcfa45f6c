"""Runs a State together with its script. `engine.steppers.factory` runs the rule alone."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from engine.shows import stepper
from engine.shows.pastes import Edits
from engine.shows.show import show_in
from engine.state import State
from engine.steppers import factory
from engine.steppers.protocol import Stepper, run_to
from engine.system.work import Resources, Work


def edits_ahead(state: State) -> Edits | None:
    """Returns what the State's script does to cells, if any of that is still to come."""
    if not state.comments or state.rule.transition.is_frozen:
        return None
    edits = show_in(state.comments).edits
    kills = edits.kills_gliders and not state.rule.topology.bounded
    return edits if kills or edits.next_paste(state.generation) is not None else None


def scripted(state: State, make: Callable[[State], Stepper], resources: Resources) -> Stepper:
    """Returns the stepper that `make` gives, wrapped only if the script has anything left to do."""
    edits = edits_ahead(state)
    return stepper.ScriptedStepper(state, edits, make, resources) if edits else make(state)


def make_stepper(state: State, resources: Resources, engine: str = "auto") -> Stepper:
    return scripted(state, lambda cells: factory.make_stepper(cells, resources, engine), resources)


def advance(state: State, generations: int, work: Work, engine: str = "auto") -> State:
    if generations <= 0 or not edits_ahead(state):
        return factory.advance(state, generations, work, engine)
    with closing(make_stepper(state, work.resources, engine)) as running:
        run_to(running, state.generation + generations, work)
        return replace(running.snapshot(), comments=state.comments)
