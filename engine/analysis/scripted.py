"""Says what a pattern is when its script has yet to change its cells, and claims nothing that would become false."""

import math
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from time import thread_time

from engine.analysis.identify import ANSWER_EVERY, QUICK_LIMIT, answers
from engine.objects.identity import Identity, Kind
from engine.shows import running
from engine.shows.pastes import Edits
from engine.state import State
from engine.steppers import factory
from engine.system.work import Work


def scripted_answers(state: State, edits: Edits, work: Work, seconds: float) -> Iterator[Identity]:
    """Yields ever better answers, from what is left after the last paste. Pastes without end leave it unknown."""
    if edits.last_paste == math.inf:
        yield Identity(Kind.UNKNOWN)
        return
    wait, deadline = int(max(edits.last_paste - state.generation, 0)), thread_time() + seconds
    with closing(running.make_stepper(state, work.resources)) as stepper:
        while left := state.generation + wait - stepper.generation:
            if stepper.advance(left, work.interrupt, ANSWER_EVERY) < left:
                work.check()
                yield Identity(Kind.UNKNOWN, generations=stepper.generation - state.generation)
                if thread_time() > deadline:
                    return
        later = replace(stepper.snapshot(), comments=state.comments)
    for identity in answers(later, work, seconds=seconds):
        if running.edits_ahead(later) and not _keeps_its_cells(later, identity, work):
            yield Identity(Kind.UNKNOWN)
            return
        yield _delayed(identity, wait)


def _keeps_its_cells(state: State, identity: Identity, work: Work) -> bool:
    """Returns whether KILLGLIDERS is sure to leave a pattern as it is."""
    if identity.kind == Kind.EMPTY:
        return True
    if identity.kind not in Kind.CYCLIC or not identity.period or identity.period > QUICK_LIMIT:
        return False
    with_script, alone = (run.advance(state, identity.period, work).pattern for run in (running, factory))
    return bool(with_script == alone)


def _delayed(identity: Identity, wait: int) -> Identity:
    """Returns the identity of what becomes this one after so many generations."""
    if not wait:
        return identity
    generations = wait + (identity.generations or 0)
    if identity.kind == Kind.EMPTY:
        return replace(identity, kind=Kind.DIES_OUT, generations=generations)
    if identity.kind in Kind.CYCLIC:
        return Identity(Kind.SETTLES, identity.period, identity.displacement, generations=generations, growth=0)
    return replace(identity, name=None, apgcode=None, generations=generations)
