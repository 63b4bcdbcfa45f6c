"""Lets a feature take cells that a tool is carrying, and put them nearby in another form."""

from __future__ import annotations

from typing import NamedTuple, Protocol, runtime_checkable

from app.model.ghost import Ghost
from app.model.scene import Edit, Scene, Selection
from engine.geometry import Cell


class Landing(NamedTuple):
    ghost: Ghost
    offset: Cell


class Grip(NamedTuple):
    """Says where a tool holds some cells, and where it has `lifted` them from, if they are to leave the document.

    Keys have moved them by `nudged` since the pointer last did.
    """

    ghost: Ghost
    offset: Cell
    pointer: Cell
    wants_guiding: bool
    lifted: Selection | None = None
    nudged: Cell = (0, 0)

    def scene_without(self, scene: Scene) -> Scene:
        return scene.with_pattern(self.lifted.outside(scene.state.pattern)) if self.lifted else scene


@runtime_checkable
class Gripper(Protocol):
    def grip(self) -> Grip | None: ...


class Guide(Protocol):
    @property
    def landing(self) -> Landing | None:
        """Returns where it has taken what the current tool holds, if anywhere."""

    def placing(self, plain: Edit) -> Edit:
        """Returns the edit that places the cells there, given the one that would place them at the pointer."""

    def placed(self) -> None: ...


class NoGuide:
    landing = None

    def placing(self, plain: Edit) -> Edit:
        return plain

    def placed(self) -> None: ...
