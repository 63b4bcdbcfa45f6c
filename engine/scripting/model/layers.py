"""Holds a layer, and the sheet of cells that it shares with its clones."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.geometry import Rect
from engine.scripting.model.algorithms import Stepping, algorithm_for
from engine.scripting.model.grid import CellStore, FrozenCells
from engine.scripting.model.past import Past
from engine.scripting.model.settings import Colour
from engine.scripting.model.view import View
from engine.shows.running import edits_after
from engine.state import State
from engine.system.lazy import lazy_property
from engine.system.work import Work

UNTITLED = "untitled"


class Start(NamedTuple):
    """Holds what `reset` brings back."""

    snapshot: FrozenCells
    stepping: Stepping
    selection: Rect | None
    name: str
    view: View


@dataclass(eq=False)
class LayerCells:
    grid: CellStore
    stepping: Stepping
    selection: Rect | None = None
    start: Start | None = None  # None at the starting generation
    comments: tuple[str, ...] = ()
    path: str = ""
    rule_name: str | None = None  # where Golly would not give the canonical spelling back
    colours: dict[int, Colour] = field(default_factory=dict)  # those that are not the rule's own
    _past: Past = field(init=False)

    def __post_init__(self) -> None:
        cells = self.grid.snapshot()
        self.restore(cells, Past.starting_with(cells))

    @property
    def past(self) -> Past:
        """Returns the past, which ends with the cells as they are now if they have been edited."""
        cells = self.grid.snapshot()
        if self.grid.is_edited:
            self._past, self.grid.is_edited = self._past.edited(cells), False
        return self._past

    @property
    def awaits_pastes(self) -> bool:
        return edits_after(self.grid.generation, self.comments, self.grid.rule) is not None

    @classmethod
    def of(cls, state: State, work: Work) -> LayerCells:
        return cls(
            CellStore(FrozenCells.of(state), work), Stepping.default(algorithm_for(state.rule)), comments=state.comments
        )

    def to_state(self) -> State:
        return self.grid.snapshot().to_state(self.comments)

    def copy(self, work: Work) -> LayerCells:
        twin = replace(self, grid=CellStore(self.grid.snapshot(), work), colours=dict(self.colours))
        twin._past = self.past
        return twin

    def restore(self, cells: FrozenCells, past: Past) -> None:
        """Takes up cells that follow from this past."""
        self.grid.restore(cells)
        self._past, self.grid.is_edited = past, False

    def start_again(self, cells: FrozenCells) -> None:
        """Begins another pattern."""
        self.restore(cells, Past.starting_with(cells, is_new_pattern=True))
        self.start = None

    def jump_to(self, cells: FrozenCells) -> None:
        """Takes up cells of any generation. They are the start, unless there is one before them."""
        if self.start and cells.generation > self.start.snapshot.generation:
            self.restore(cells, self.past.jumped(self.grid.generation, cells))
        else:
            self.restore(cells, Past.starting_with(cells, is_new_pattern=self._past.is_new_pattern))
            self.start = None

    def run(self, generations: int) -> None:
        """Runs the cells. To keep it quick, the caller first reads the population, which merges the pending edits."""
        grid = self.grid
        past = self.past if grid.is_edited else self._past
        if past.timeline.keyframes[-1].generation > grid.generation:
            self._past = past.run_from(grid.generation)
        grid.run(generations, self.comments)


class Layer:
    """A Layer makes its sheet when that is first needed, since a script may never look at a tab's huge pattern."""

    def __init__(self, name: str, view: View, make_sheet: Callable[[], LayerCells]) -> None:
        self.name = name
        self.view = view
        self.wanted_view: View | None = None  # the last that the script set, as the user moves `view` too
        self._make_sheet = make_sheet

    @lazy_property
    def sheet(self) -> LayerCells:
        return self._make_sheet()

    @property
    def has_sheet(self) -> bool:
        return "sheet" in vars(self)

    def look(self, view: View) -> None:
        self.view = self.wanted_view = view
