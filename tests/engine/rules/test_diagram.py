import itertools
import pickle
import random

import pytest

from engine.rules.diagram import ExpansionError, summarised
from tests.engine.rules.reordering import reordered

CELLS = ((0, 0), (0, -1), (1, 0), (0, 1), (-1, 0))


def random_function(seed, states=3):
    chance = random.Random(seed)
    return {cells: chance.choice((0, 0, 0, *cells)) for cells in itertools.product(range(states), repeat=len(CELLS))}


@pytest.mark.parametrize("seed", range(3))
def test_a_diagram_gives_the_function_that_it_was_made_from_in_any_order(seed):
    function = random_function(seed)
    diagram = summarised(3, CELLS, tuple, function.get)
    order = random.Random(seed).sample(range(5), 5)
    other = reordered(diagram, [CELLS[index] for index in order])
    for cells, outcome in function.items():
        assert diagram.next_state(cells) == outcome
        assert other.next_state([cells[index] for index in order]) == outcome
    assert reordered(other, CELLS) == diagram != other


def test_equal_functions_have_equal_diagrams_however_they_were_found():
    def parity(cells):
        return sum(cells) % 2

    diagram = summarised(4, CELLS, sum, parity)
    assert diagram.widths == (1, 2, 2, 2, 2)
    assert diagram == summarised(4, CELLS, tuple, parity) == pickle.loads(pickle.dumps(diagram))


def test_a_function_with_too_many_cases_is_refused():
    with pytest.raises(ExpansionError, match="limit"):
        summarised(256, CELLS, tuple, max)
