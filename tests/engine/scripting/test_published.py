"""The Lua scripts that come with Golly, run where they are installed."""

import pytest
from PIL import Image

from engine.scripting.script_files import ScriptError
from engine.universe import Universe
from tests.engine.scripting.helpers import run_file

BLOCK, BLINKER, GLIDER = "2o$2o!", "3o!", "bo$2bo$3o!"
RING = "4o$o2bo$o2bo$4o!"
WITH_TRAIL = "x = 3, y = 1, rule = LifeHistory\nABC!"
BLOCK_CELLS = {(0, 0), (1, 0), (0, 1), (1, 1)}


@pytest.fixture
def run_golly(golly_patterns):
    folder = golly_patterns.with_name("Scripts") / "Lua"
    return lambda name, *arguments, **options: run_file(folder / f"{name}.lua", *arguments, **options)


def moved(cells, dx, dy):
    return {(x + dx, y + dy) for x, y in cells}


@pytest.mark.parametrize(
    ("name", "rle", "options", "population"),
    [
        ("invert", BLOCK, {"select": (0, 0, 5, 5)}, 21),
        ("tile", BLOCK, {"select": (0, 0, 6, 4)}, 24),
        ("tile-with-clip", None, {"select": (0, 0, 6, 6), "clipboard": "x = 3, y = 3\n2o$2o!"}, 16),
        ("make-torus", BLINKER, {"select": (0, 0, 2, 5)}, 2),
        ("goto", "b2o$2o$bo!", {"answers": ["1,103"]}, 116),
        ("toLife", WITH_TRAIL, {}, 2),
        ("toLifeHistory", GLIDER, {}, 5),
        ("flood-fill", RING, {"events": ["click 1 1 left none"]}, 16),
        ("draw-lines", None, {"events": ["click 0 0 left none", (5, 5), (9, 0), "click 9 0 left none"]}, 10),
        ("envelope", "o!", {}, 0),
        ("toChangeState", WITH_TRAIL, {"events": ["click 1 0 left none"] + [""] * 9}, 2),
    ],
)
def test_what_a_script_leaves(run_golly, name, rle, options, population):
    assert run_golly(name, rle, **options).state.pattern.population == population


@pytest.mark.parametrize(
    ("name", "rle", "said"),
    [("oscar", GLIDER, "speed = c/4"), ("oscar", BLINKER, "period = 2"), ("density", RING, "0.75")],
)
def test_what_a_script_says(run_golly, name, rle, said):
    assert said in run_golly(name, rle).shown[-1]


@pytest.mark.parametrize("name", ["shift", "move-selection", "move-object"])
def test_the_scripts_that_move_things(run_golly, name):
    events = ["click 0 0 left none", (3, 3), (7, 4), "mup left"]
    outcome = run_golly(name, BLOCK, select=(0, 0, 2, 2), answers=["7 4"], events=events)
    assert outcome.cells == moved(BLOCK_CELLS, 7, 4)


def test_our_guns_fit_the_demonstration_that_builds_spaceship_guns_of_them(run_golly):
    settled = Universe(run_golly("gun-demo").state).advance(2760)
    assert set(settled.cells()) == set(settled.advance(2760).cells()) != set()


def test_giffer_writes_a_film(run_golly, tmp_path):
    run_golly("giffer", BLINKER, select=(-1, -2, 5, 5), answers=["2 10", str(tmp_path / "blinker.gif")])
    with Image.open(tmp_path / "blinker.gif") as film:
        assert film.n_frames == 2


@pytest.mark.parametrize("name", ["3D", "1D", "pop-plot"])
def test_those_that_need_the_overlay_say_so(run_golly, name):
    with pytest.raises(ScriptError, match="overlay"):
        run_golly(name, GLIDER, answers=["10"])
