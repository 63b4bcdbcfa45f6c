"""Holds what reading gives."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.geometry import Rect
from engine.rules import Rule
from engine.rules.files import versions
from engine.state import State
from engine.system.work import Work


@dataclass(frozen=True)
class Loaded:
    state: State
    warnings: tuple[str, ...]
    format: str
    writable: bool  # whether saving over the source would keep its format, and all that it holds
    box: Rect | None  # the header's box, enlarged to fit the cells; their bounds if there is none
    names_rule: bool  # if not, the rule is Life only by default
    name: str | None  # its title, apgcode or file name within an archive

    def compared_with_files(self, folders: Iterable[versions.Folder]) -> "Loaded":
        """Returns it with a warning, if it carries a table and these folders or the user's have another version."""
        warning = versions.disagreement(self.state.rule.transition, folders)
        return replace(self, warnings=(*self.warnings, warning)) if warning else self


class FoundPattern(NamedTuple):
    """Stands for one of several patterns. Any thread can read it any number of times, under its own rule or another."""

    member: str | None  # its path within an archive
    read: Callable[[Work, Rule | None], Loaded]
