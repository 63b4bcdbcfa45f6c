"""Runs a script's text with no window."""

from collections import deque
from dataclasses import dataclass, field

from engine.scripting.headless import HeadlessHost, run_headless
from tests.engine.formats.helpers import read


@dataclass
class User(HeadlessHost):
    """Plays back input. A cell among it is a move of the pointer, and its end is Esc."""

    clipboard: str = ""
    events: deque = field(default_factory=deque)

    def take_event(self):
        if not self.events:
            raise KeyboardInterrupt
        event = self.events.popleft()
        if isinstance(event, str):
            return event
        self.pointed_cell = event
        return ""


@dataclass
class Outcome:
    shown: list
    state: object

    @property
    def cells(self):
        return {(x, y) for x, y, _ in self.state.pattern.cells()}


def run_file(script, rle=None, *, answers=(), events=(), clipboard="", select=None):
    shown = []
    user = User(shown.append, lambda _: None, deque(answers), clipboard, deque(events) or deque([""] * 10**4))
    return Outcome(shown, run_headless(script, user, rle and read(rle).state, selection=select))
