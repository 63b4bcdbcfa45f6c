"""The first run of a new process, which meets the look-ups that later runs never see."""

import json
import random
import subprocess
import sys

import pytest

import glidery
from engine.steppers.streams.scope import has_opposite_streams
from engine.universe import Universe, state_of
from tests.conftest import PROJECT
from tests.engine.alone import advance
from tests.engine.steppers.streams.test_streams import streams_side_by_side

GENERATIONS = 1024

# The first two arguments of each are the file to open and the file to save.
THROUGH_THE_API = f"""
import sys, glidery
glidery.load(sys.argv[1]).advance({GENERATIONS}, sys.argv[3]).save(sys.argv[2])
"""
IN_THE_WINDOW = f"""
import sys
from PySide6.QtWidgets import QApplication
from app.window import Window
from tests.app.driver import Driver

application, window = QApplication([]), Window()
window.show()
window.bench.start()
app = Driver(window)
app.open(sys.argv[1])
app.go_to({GENERATIONS})
app.wait_until(lambda: app.frame.generation == {GENERATIONS})
app.save_as(sys.argv[2])
window.close_without_asking()
"""


def python(*arguments):
    return subprocess.check_output([sys.executable, *map(str, arguments)], cwd=PROJECT, text=True)


@pytest.fixture(scope="module")
def passing_streams(tmp_path_factory):
    """A file with so many gliders that auto tries the engine streams early, and what they become."""
    start = streams_side_by_side(random.Random(1), "rising", 400)
    path = tmp_path_factory.mktemp("first") / "streams.mc"
    Universe(start).save(path)
    assert has_opposite_streams(state_of(glidery.load(path)))
    return path, Universe(advance(start, GENERATIONS, "tiles"))


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "later.mc"


def assert_holds(path, expected):
    later = glidery.load(path)
    assert later.population == expected.population
    assert set(later.cells()) == set(expected.cells())


@pytest.mark.parametrize("engine", ["auto", "tiles", "hashlife", "streams"])
def test_the_api(passing_streams, saved, engine):
    path, expected = passing_streams
    python("-c", THROUGH_THE_API, path, saved, engine)
    assert_holds(saved, expected)


def test_a_script(passing_streams, saved):
    (path, expected), script = passing_streams, saved.with_suffix(".py")
    script.write_text(f"import golly as g; g.run({GENERATIONS})")
    python("-m", "app.cli.main", "script", script, path, "-o", saved)
    assert_holds(saved, expected)


def test_the_window(passing_streams, saved):
    path, expected = passing_streams
    python("-c", IN_THE_WINDOW, path, saved)
    assert_holds(saved, expected)


def test_a_published_pattern_becomes_what_it_does_in_golly(shared_folder):
    case = json.loads((shared_folder / "cases" / "first.json").read_text())["demonoid-4096"]
    program = "import sys, glidery; print(glidery.load(sys.argv[1]).advance(int(sys.argv[2])).population)"
    assert int(python("-c", program, shared_folder / case["file"], case["generations"])) == case["population"]
