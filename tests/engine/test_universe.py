import ast
import io
import os
import pickle
import signal
import subprocess
import sys
import threading
import warnings

import numpy as np
import pytest
from PIL import Image

import glidery
from engine.system.folders import SOURCE_ROOT

GUN = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"


def test_advancing_gives_a_new_universe():
    start = glidery.loads("#C Gosper's gun\n" + GUN)
    end = start.advance(2**100)
    assert (start.generation, start.population, start.bounds) == (0, 36, (0, 0, 36, 9))
    assert (end.generation, end.population) == (2**100, 211_275_100_038_038_233_582_783_867_604)
    assert (str(end.rule), end.comments) == ("B3/S23", ("Gosper's gun",))
    with pytest.raises(AttributeError):
        start.generation = 1


@pytest.mark.parametrize("engine", ["auto", "tiles", "hashlife"])
def test_a_saved_universe_loads_again(tmp_path, engine):
    end = glidery.loads(GUN).advance(120, engine=engine)
    end.save(tmp_path / "later.mc.gz")
    assert end.population == len(list(end.cells())) == 56
    assert glidery.load(str(tmp_path / "later.mc.gz")) == end == pickle.loads(pickle.dumps(end))


def test_an_empty_universe_has_no_bounds():
    end = glidery.loads(b"o$o!").advance(1)
    assert (end.bounds, end.population, list(end.cells())) == (None, 0, [])


def test_doubtful_input_warns():
    with pytest.warns(UserWarning, match="closing !"):
        assert glidery.loads("bo$2bo$3o").population == 5


def test_refusals():
    start = glidery.loads(GUN)
    for generations, engine, cause in [(-1, "auto", "negative"), (2**4096, "auto", "4096"), (1, "quick", "quick")]:
        with pytest.raises(glidery.PatternError, match=cause):
            start.advance(generations, engine)
    with pytest.raises(TypeError):
        start.advance(1.5)
    with pytest.raises(glidery.UnsupportedRuleError, match="NoSuchRule"):
        glidery.loads("x = 1, y = 1, rule = NoSuchRule\nA!")
    with pytest.raises(FileNotFoundError):
        glidery.load("no such file.rle")


def places(universe):
    return {(x, y) for x, y, _ in universe.cells()}


def test_cells_and_arrays_make_the_same_universe():
    listed = glidery.from_cells([(5, -1), (6, -1, 2), (4, 0, 3), (4, 0, 1), (9, 9, 0)], "LifeHistory")
    rows = [[0, 1, 2], [1, 0, 0]]
    assert listed == glidery.from_array(rows, "LifeHistory", 4, -1)
    assert (listed.to_array().tolist(), listed[6, -1], listed[2**80, 0]) == (rows, 2, 0)
    assert listed.to_array((5, -2, 2, 2)).tolist() == [[0, 0], [1, 2]]
    assert glidery.from_array(np.eye(2)) == glidery.from_array(np.eye(2) > 0) == glidery.from_cells([(0, 0), (1, 1)])
    assert glidery.from_cells([]).to_array().shape == (0, 0)


@pytest.mark.parametrize("far", [0, 2**70 + 3])
def test_transforms_and_set_operations_agree_with_sets_of_cells(far):
    chance = np.random.default_rng(1)
    a, b = (glidery.from_array(chance.random((40, 50)) < 0.4, x=far - n, y=n) for n in (7, 20))
    cells, others = places(a), places(b)
    assert places(a.moved(3, -far)) == {(x + 3, y - far) for x, y in cells}
    assert places(a.rotated()) == places(a.rotated(-3)) == {(-y, x) for x, y in cells}
    assert places(a.flipped("x")) == {(-x, y) for x, y in cells}
    assert a.flipped("x").flipped("y") == a.rotated(2)
    assert places(a.cropped((far, 10, 5, 9))) == {(x, y) for x, y in cells if 0 <= x - far < 5 and 10 <= y < 19}
    assert [places(each) for each in (a | b, a & b, a ^ b, a - b)] == [
        cells | others,
        cells & others,
        cells ^ others,
        cells - others,
    ]


def test_a_combination_has_the_rule_and_generation_of_its_first_part():
    block = glidery.loads("2o$2o!").advance(3)
    with_trail = glidery.from_cells([(9, 0, 1), (10, 0, 2)], "LifeHistory")
    both = block | with_trail
    assert (str(both.rule), both.generation, both.population) == ("B3/S23", 3, 5)
    assert with_trail.with_rule("B3/S23").population == 1
    with pytest.warns(UserWarning, match="outside the bounded grid"):
        assert both.with_rule("B3/S23:T8,8").population == 4


@pytest.mark.parametrize("format", ["rle", "mc", "macrocell", "cells", "lif"])
def test_dumps_reads_back(format):
    assert places(glidery.loads(glidery.loads(GUN).dumps(format))) == places(glidery.loads(GUN))


def test_a_notebook_gets_a_small_picture_of_any_pattern():
    for universe in (glidery.loads(GUN), glidery.loads(GUN).advance(2**70)):
        picture = Image.open(io.BytesIO(universe._repr_png_()))
        assert 100 < max(picture.size) <= 500 and len(picture.getcolors()) > 1
    assert glidery.from_cells([])._repr_png_() is None


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: glidery.from_cells([(0, 0, 2)]), "no state 2"),
        (lambda: glidery.from_cells([(0,)]), "a cell is"),
        (lambda: glidery.from_cells([(4, 0)], "B3/S23:T8,8"), r"first cell is \(-4, -4\)"),
        (lambda: glidery.from_array([[257]], "/2/256"), "no state 257"),
        (lambda: glidery.from_array([[-1]]), "no state -1"),
        (lambda: glidery.from_array([[0.5]]), "whole numbers"),
        (lambda: glidery.from_array([1, 0]), "two dimensions"),
        (lambda: glidery.loads(GUN).moved(2**4096, 0), "4096"),
        (lambda: glidery.loads(GUN).flipped("z"), "flipped"),
        (lambda: glidery.loads(GUN).cropped((0, 0, -1, 1)), "negative"),
        (lambda: glidery.loads(GUN).dumps("png"), "png"),
    ],
)
def test_bad_arguments_name_their_cause(make, cause):
    with pytest.raises(glidery.PatternError, match=cause):
        make()


def test_an_array_that_would_not_fit_is_refused():
    with pytest.raises(MemoryError, match="does not fit"):
        glidery.from_cells([(0, 0), (2**40, 2**70)]).to_array()


@pytest.mark.parametrize("call", [glidery.identify, lambda soup: soup.advance(10**12, "tiles")])
def test_ctrl_c_raises_keyboard_interrupt(call):
    soup = glidery.from_array(np.random.default_rng(2).random((60, 60)) < 0.4, "B34/S34")
    for delay in (0.01, 0.03, 0.05):
        threading.Timer(delay, signal.raise_signal, [signal.SIGINT]).start()
        with pytest.raises(KeyboardInterrupt):
            call(soup)


@pytest.mark.parametrize("theirs", ["engine.py", "engine/__init__.py"])
def test_someone_elses_engine_is_named(tmp_path, theirs):
    (tmp_path / theirs).parent.mkdir(exist_ok=True)
    (tmp_path / theirs).touch()
    (tmp_path / "mine.py").write_text("import glidery")
    variables = {**os.environ, "PYTHONPATH": str(SOURCE_ROOT)}
    said = subprocess.run([sys.executable, tmp_path / "mine.py"], env=variables, capture_output=True, text=True).stderr
    assert f"{tmp_path.resolve() / theirs.partition('/')[0]} hides Glidery's own package" in said


def test_load_all_gives_every_pattern_and_load_warns_of_the_others(tmp_path):
    post = tmp_path / "post.txt"
    post.write_text("A block:\nx = 2, y = 2\n2o$2o!\nand a blinker:\nx = 3, y = 1\n3o!\n")
    assert [each.population for each in glidery.load_all(post)] == [4, 3]
    with pytest.warns(UserWarning):
        assert glidery.load(post).population == 4


def test_a_rule_from_a_folder_stays_with_its_universe(tmp_path):
    table = "@RULE Swap\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n100002\n200001\n"
    (tmp_path / "Swap.rule").write_text(table)
    universe = glidery.loads("x = 1, y = 1, rule = Swap\nA!", rule_folders=[tmp_path])
    (tmp_path / "Swap.rule").unlink()
    assert list(universe.with_rule("Swap:T4,4").advance(1).cells()) == [(0, 0, 2)]


def test_the_stub_lists_the_whole_api():
    stub = ast.parse((SOURCE_ROOT / "packaging/stubs/glidery-stubs/__init__.pyi").read_text())
    assert sorted(name.asname for statement in stub.body for name in statement.names) == sorted(glidery.__all__)


def test_a_carried_table_is_used_with_a_warning_when_the_file_beside_it_differs(tmp_path):
    table = "@RULE Mine\n@TABLE\nn_states:{}\nneighborhood:vonNeumann\nsymmetries:none\n0,0,0,0,1,1\n"
    (path := tmp_path / "mine.rle").write_text("x = 1, y = 1, rule = Mine\nA!\n" + table.format(3))
    (tmp_path / "Mine.rule").write_text(table.format(3) + "# only a comment\n")
    with warnings.catch_warnings(action="error"):
        glidery.load(path)
    (tmp_path / "Mine.rule").write_text(table.format(4))
    with pytest.warns(UserWarning, match="own table for Mine is used, which differs"):
        assert glidery.load(path).rule.states == 3
