import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import glidery
from app.cli.main import main

TWO_BLOCKS_AND_A_GLIDER = "2o3b2o$2o3b2o5$12bo$13bo$11b3o!"


@pytest.fixture
def file(tmp_path):
    def write(text):
        (path := tmp_path / "pattern.rle").write_text(text)
        return str(path)

    return write


def test_identify_prints_the_results_fields(file, capsys):
    path = file("bo$2bo$3o!")
    assert main(["identify", path, "--json"]) == 0
    printed, found = json.loads(capsys.readouterr().out), glidery.identify(glidery.load(path))
    assert printed.pop("displacement") == list(found.displacement) == [1, 1]
    assert printed.pop("populations") == list(found.populations) == [5, 5]
    assert printed == {name: getattr(found, name) for name in printed}
    assert (printed["mod"], printed["volatility"], printed["min_rule"]) == (2, None, "B3aijn/S2ae3jnr")
    assert (found.kind, found.period, found.apgcode, found.name) == ("spaceship", 4, "xq4_153", "glider")
    assert main(["identify", path]) == 0
    assert capsys.readouterr().out.startswith("glider: c/4 diagonal spaceship, period 4, heading south-east\n")


def test_census_prints_counts_by_apgcode(file, capsys):
    path = file(TWO_BLOCKS_AND_A_GLIDER)
    assert main(["census", path, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == glidery.census(glidery.load(path)) == {"xs4_33": 2, "xq4_153": 1}
    assert main(["census", path]) == 0
    assert capsys.readouterr().out.splitlines()[0].split() == ["2", "xs4_33", "block:", "still", "life"]


def test_render_needs_no_qt_and_makes_one_period(file, tmp_path):
    arguments = ["render", file("2bo4bo$2ob4ob2o$2bo4bo!"), "-o", str(tmp_path / "out.gif")]
    code = f"import sys; sys.modules['PySide6'] = None; from app.cli.main import main; sys.exit(main({arguments!r}))"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3], check=True)
    with Image.open(tmp_path / "out.gif") as image:
        assert image.n_frames == 15


def test_render_a_show_in_its_theme(file, tmp_path):
    path, out = file("#C [[ COLOR BACKGROUND Black GPS 5 LOOP 5 ]]\nx = 3, y = 1\n3o!"), tmp_path / "out.gif"
    assert main(["render", path, "-o", str(out), "--show", "--size", "320", "200"]) == 0
    with Image.open(out) as film:
        assert (film.size, film.n_frames, film.info["duration"]) == ((320, 200), 5, 200)
        assert max(film.convert("RGB").getcolors())[1] == (0, 0, 0)


def test_render_an_area(file, tmp_path):
    options = ["--area", "-1", "0", "4", "2", "--cell-size", "10", "--dark"]
    assert main(["render", file("2o$2o!"), "-o", str(tmp_path / "out.png"), *options]) == 0
    with Image.open(tmp_path / "out.png") as image:
        shades = image.convert("L")
    assert shades.size == (40, 20)
    assert shades.getpixel((5, 5)) < 50 < 200 < shades.getpixel((15, 5))


@pytest.mark.parametrize(
    ("text", "name", "options", "cause"),
    [
        ("o!", "out.jpg", [], "must end in .png"),
        ("o!", "missing/out.png", [], "No such file"),
        ("o!", "out.png", ["--show"], "needs a .gif or .mp4"),
        ("o!", "out.gif", ["--show", "--step", "2"], "its own camera and speed"),
        ("x = 0, y = 0\n!", "out.png", [], "no live cells"),
        ("o!", "out.png", ["--cell-size", "1e8"], "at most 100 million pixels"),
    ],
)
def test_render_refuses_in_one_line_and_writes_nothing(file, tmp_path, capsys, text, name, options, cause):
    assert main(["render", file(text), "-o", str(tmp_path / name), *options]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not (tmp_path / name).exists()
