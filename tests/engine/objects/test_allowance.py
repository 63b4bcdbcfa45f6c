"""Taking a scene apart keeps within the memory that its Work allows, and gives the same answers there."""

from dataclasses import replace

import pytest

from engine.analysis.census import census
from engine.errors import MemoryLimitError
from engine.objects import careful, settling, tracing
from engine.objects.cells import CELL_BYTES
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from tests.engine.analysis.scenes import scene
from tests.engine.formats.helpers import allowing

MEMORY = 8 << 20


def squares(across, side, gap, rule=LIFE):
    square = [(x, y) for x in range(side) for y in range(side)]
    corners = [(x * (side + gap), y * (side + gap)) for x in range(across) for y in range(across)]
    return State(Pattern.from_cells([(left + x, top + y) for left, top in corners for x, y in square]), rule)


@pytest.fixture
def traced(monkeypatch):
    """The sizes of the scenes that splits have held, at each generation."""
    sizes, make = [], tracing._Moment.__init__
    monkeypatch.setattr(
        tracing._Moment, "__init__", lambda self, *given: sizes.append(len(given[1])) or make(self, *given)
    )
    return sizes


def test_a_scene_that_is_too_large_to_split_is_run_until_it_has_burnt_down(traced):
    fuel = squares(300, 1, 3).pattern.translated(2000, 2000)
    start = replace(scene("R-pentomino"), pattern=scene("R-pentomino").pattern | fuel)
    outcome = settling.settle(start, allowing(MEMORY))
    assert fuel.population * CELL_BYTES > MEMORY > max(traced) * CELL_BYTES

    assert (outcome.settled, outcome.state.generation, outcome.population) == (True, 1103, 116)


@pytest.mark.parametrize("look", [census, settling.settle])
@pytest.mark.parametrize(
    "still", [squares(150, 2, 3), squares(150, 1, 3, parse_rule("B3/S023"))], ids=["cells", "objects"]
)
def test_too_many_cells_or_objects_are_refused_before_they_are_traced(traced, look, still):
    with pytest.raises(MemoryLimitError, match="objects does not fit in the 8 MB"):
        look(still, allowing(MEMORY))
    assert len(traced) <= 1


def test_a_split_stops_when_its_scene_outgrows_the_memory(traced):
    with pytest.raises(MemoryLimitError):
        census(squares(25, 2, 80, parse_rule("B2/S")), allowing(MEMORY))
    assert len(traced) > 2 and traced[-2] * CELL_BYTES < MEMORY


def test_the_states_on_the_way_keep_to_their_share_and_the_answer_is_the_same(monkeypatch):
    held, advance = [], careful.CarefulSearch._go_on

    def watched(search, *arguments):
        visited = sum(each.state.pattern.nbytes for each in search._visited[1:])
        held.append((len(search._visited), visited + search._stepping.resources.memory))
        return advance(search, *arguments)

    monkeypatch.setattr(careful.CarefulSearch, "_go_on", watched)
    monkeypatch.setattr(careful, "VISITED_SHARE", 1 / 10**6)
    assert settling.settle(scene("R-pentomino"), allowing(MEMORY)).state.generation == 1103
    assert held and all(count <= 2 and memory < MEMORY for count, memory in held)
