"""Holds a keyframe as a script's process has it, and as it goes to and from the window."""

from typing import Generic, NamedTuple, TypeVar

Cells = TypeVar("Cells")


class Moment(NamedTuple, Generic[Cells]):
    """Holds a layer's keyframe. The cells of a tab's own stay in the window, and those of a script's are sent once."""

    number: int  # the window's own for a tab's keyframes, and below 0 for the script's
    generation: int
    cells: Cells | None = None
