"""Holds what a Document asks of the worker. Each document's requests are served in order."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from app.model.scene import Edit
from app.runtime.document_view import DocumentView
from app.runtime.session import Session


class Timing(Enum):
    """Says how a request stands to a move in time that has yet to arrive."""

    ANY_TIME = auto()  # it has nothing to do with generations
    MOVE = auto()  # it changes the goal, so it need not wait
    AT_GOAL = auto()  # it waits, and is left undone if the move is given up
    CANCEL = auto()  # whatever keeps it waiting is given up


@dataclass(frozen=True)
class Instruction:
    """Asks for a quick change of the Session."""

    serial: int
    action: Callable[[Session], object]
    timing: Timing


@dataclass(frozen=True)
class EditRequest:
    serial: int
    name: str  # none if it only chooses a selection
    edit: Edit
    gesture: Hashable = None
    cancellable: bool = True
    timing = Timing.AT_GOAL


@dataclass(frozen=True)
class Question:
    """Asks about the document. One for ANY_TIME overtakes requests that are taking long."""

    ask: Callable[[DocumentView], object]
    answer: Future[Any]
    timing: Timing


Request = Instruction | EditRequest | Question
