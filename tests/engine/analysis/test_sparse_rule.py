from engine.geometry import Rect
from engine.objects.cells import clumps_of
from engine.overlays.neighbours import prospects
from engine.rules import LIFE
from engine.system.work import Work
from tests.engine.analysis.scenes import cells, scene


def test_neighbours_are_counted():
    seen = prospects(cells("3o!").rasterise, Rect(-1, -1, 5, 2), LIFE, 0)
    assert seen.counts.tolist() == [[1, 2, 3, 2, 1], [1, 1, 2, 1, 1]]


def test_far_apart_cells_become_separate_clumps():
    state = scene(("glider", -(2**80), 5), ("block", 2**70, 2**90), ("block", 2**70 + 9, 2**90))
    clumps = clumps_of(state.pattern, state.rule, Work.alone())
    assert sorted(len(clump.cells) for clump in clumps) == [5, 8]
    assert clumps[0].to_pattern() | clumps[1].to_pattern() == state.pattern
