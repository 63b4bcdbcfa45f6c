"""Finds the fastest device that passes its self-check. This is all that the rest of the engine uses of the GPU."""

from __future__ import annotations

import logging
import math
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from engine.errors import EngineError
from engine.geometry import Rect
from engine.rules import Rule
from engine.state import State
from engine.steppers.gpu import self_check, timing
from engine.steppers.gpu.back_ends import BACK_ENDS, BackEnd
from engine.steppers.gpu.device import Adapter
from engine.steppers.gpu.failsafe import FailsafeStepper
from engine.steppers.gpu.field import Field
from engine.steppers.gpu.layout import Layout
from engine.steppers.gpu.process import GpuProcess
from engine.steppers.gpu.stepper import has_room, refusal
from engine.steppers.protocol import Stepper
from engine.system.work import Resources

__all__ = ["Card", "CardSearch", "field_bytes", "gpu_stepper", "log_passed_over", "may_have_card", "prepare", "refusal"]

log = logging.getLogger("glidery.gpu")

_found_no_card = threading.Event()
_prepared: list[Card] = []


@dataclass(frozen=True)
class Card:
    """A Card is a device that has run `rule` correctly, with its child process."""

    process: GpuProcess
    adapter: Adapter
    rule: Rule
    seconds_a_byte: float  # for one generation; infinite on a software adapter, which is not timed

    @property
    def name(self) -> str:
        return self.adapter.name

    def fits(self, bounds: Rect | None, resources: Resources) -> bool:
        return has_room(Layout.around(self.rule, bounds), self.adapter, resources)

    def stepper(self, state: State, resources: Resources, on_processor: Callable[[State], Stepper]) -> FailsafeStepper:
        """Returns a stepper that takes over the child. Raises EngineError if the card gets the first steps wrong."""
        try:
            return FailsafeStepper(state, resources, self.process, on_processor)
        except EngineError as failure:
            _log_failure(self.process, self.adapter, failure)
            raise


class CardSearch:
    """Starts a child for each installed back end, and tries them in the background. That takes a second or two."""

    def __init__(self, rule: Rule, back_ends: Sequence[BackEnd] = BACK_ENDS, *, accepts_software: bool = False) -> None:
        if reason := refusal(rule):
            raise EngineError(reason)
        self._rule, self._accepts_software = rule, accepts_software
        self._is_closed = False
        self._failures = {each: each.how_to_install for each in back_ends if not each.is_installed}
        self._processes = [GpuProcess(each) for each in back_ends if each not in self._failures]
        background = ThreadPoolExecutor(1, thread_name_prefix="card-search")
        self._best = background.submit(self._search)
        background.shutdown(wait=False)

    def ready(self) -> Card | None:
        """Returns the best card, or None while the search goes on. Raises EngineError if it found nothing."""
        if not self._best.done():
            return None
        if self._best.exception():
            _found_no_card.set()
        return self._best.result()

    def wait(self) -> Card:
        try:
            return self._best.result()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Ends the child processes, except one that a stepper has taken over."""
        self._is_closed = True
        for process in self._processes:
            if not process.is_taken:
                process.close()

    def _search(self) -> Card:
        # Try one at a time, since two back ends may share a card, and would spoil each other's timing.
        cards: list[Card] = []
        for process in self._processes:
            try:
                cards.append(self._try(process))
            except EngineError as failure:
                self._failures[process.back_end] = str(failure)
                if not self._is_closed:
                    log_passed_over(f"the engine {process.back_end.engine}", str(failure))
                process.close()
        if not cards:
            raise EngineError("; ".join(reversed(self._failures.values())))
        best, *others = sorted(cards, key=lambda card: card.seconds_a_byte)
        for card in others:
            log_passed_over(f"{card.name} in the engine {card.process.back_end.engine}", "another is faster")
            card.process.close()
        return best

    def _try(self, process: GpuProcess) -> Card:
        adapter = process.call(Field.adapter)
        if adapter.is_software and not self._accepts_software:
            raise EngineError(f"{adapter.name} is a software adapter")
        try:
            process.call(self_check.check, self._rule)
            pace = math.inf if adapter.is_software else process.call(timing.seconds_a_byte, self._rule)
        except EngineError as failure:
            if not self._is_closed:
                _log_failure(process, adapter, failure)
            raise
        return Card(process, adapter, self._rule, pace)


def log_passed_over(what: str, reason: str) -> None:
    """Notes it for whoever wonders why their card is idle. It is no warning, since most machines have no card."""
    log.info("Passed over %s: %s.", what, reason)


def _log_failure(process: GpuProcess, adapter: Adapter, failure: EngineError) -> None:
    log.warning("The engine %s does not use %s: %s.", process.back_end.engine, adapter.name, failure)


def may_have_card() -> bool:
    """Returns whether a search is worth starting: a back end is installed, and no search has failed to find a card."""
    return not _found_no_card.is_set() and any(back_end.is_installed for back_end in BACK_ENDS)


def field_bytes(rule: Rule, bounds: Rect | None) -> int | None:
    """Returns the size of the field around these bounds, or None if no card could hold it."""
    layout = Layout.around(rule, bounds)
    return layout.nbytes if layout.fits() else None


def prepare(rule: Rule, back_ends: Sequence[BackEnd]) -> None:
    """Finds and checks a card now, and keeps it for the next `gpu_stepper`."""
    _prepared.append(_find(rule, back_ends))


def gpu_stepper(
    state: State, resources: Resources, on_processor: Callable[[State], Stepper], back_ends: Sequence[BackEnd]
) -> FailsafeStepper:
    """Returns a stepper for a user who asks for a GPU by name, so a software adapter will do if there is no other."""
    return _find(state.rule, back_ends).stepper(state, resources, on_processor)


def _find(rule: Rule, back_ends: Sequence[BackEnd]) -> Card:
    while _prepared:
        card = _prepared.pop()
        if card.process.is_open and card.rule == rule and card.process.back_end in back_ends:
            return card
        card.process.close()
    return CardSearch(rule, back_ends, accepts_software=True).wait()
