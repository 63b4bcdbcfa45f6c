"""Runs a State together with its script. `engine.steppers.factory` runs the rule alone."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from engine.rules import Rule
from engine.shows import stepper
from engine.shows.pastes import Edits
from engine.shows.show import show_in
from engine.shows.words import Comments
from engine.state import State
from engine.steppers import factory
from engine.steppers.protocol import Stepper, run_to
from engine.system.work import Resources, Work


def edits_ahead(state: State) -> Edits | None:
    """Returns what the State's script does to cells, if any of that is still to come."""
    return edits_after(state.generation, state.comments, state.rule)


def edits_after(generation: int, comments: Comments, rule: Rule) -> Edits | None:
    if not comments or rule.transition.is_frozen:
        return None
    edits = show_in(comments).edits
    return edits if generation < edits.last_paste or (edits.kills_gliders and not rule.topology.bounded) else None


def run_alike(comments: Comments, others: Comments) -> bool:
    """Returns whether two scripts are sure to do the same to cells that are run."""
    if comments is others:
        return True
    both = show_in(comments).edits, show_in(others).edits
    return both[0] == both[1] or not any(each.kills_gliders or each.last_paste > each.start for each in both)


def can_take_over(running: Stepper, state: State) -> bool:
    """Returns whether a stepper of the same script would run it from this State, which may be an earlier one."""
    return not edits_ahead(state) or isinstance(running, stepper.ScriptedStepper)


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
