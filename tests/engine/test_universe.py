import pickle

import pytest

import glidery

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
    with pytest.raises(glidery.UnsupportedRuleError, match="LifeSuper"):
        glidery.loads("x = 1, y = 1, rule = LifeSuper\nA!")
    with pytest.raises(FileNotFoundError):
        glidery.load("no such file.rle")
