import argparse
import io
import json
import os
import select
import signal
import subprocess
import sys
import types

import pytest

import glidery
from app.cli.main import main
from app.model.numbers import count
from engine.steppers import factory
from tests.conftest import PROJECT
from tests.engine.containers import MB, enter_container


@pytest.fixture
def glider(tmp_path):
    path = tmp_path / "glider.rle"
    path.write_text("#C A note.\n#CXRLE Gen=10\nx = 3, y = 3\nbo$2bo$3o!\n")
    return str(path)


@pytest.mark.parametrize(
    "options", [[], ["--engine", "tiles", "--threads", "2"], ["--engine", "hashlife", "--step", "7"]]
)
def test_json_report(glider, capsys, options):
    assert main(["run", glider, "-g", "1e2", "--memory", "200", "--json", *options]) == 0
    out, err = capsys.readouterr()
    report = json.loads(out)
    assert list(report) == ["rule", "generation", "population", "bounds", "engine", "seconds"]
    assert list(report.values())[:4] == ["B3/S23", 110, 5, [25, 25, 3, 3]]
    assert report["engine"] == options[1] if options else report["engine"] in ("tiles", "hashlife")
    assert report["seconds"] > 0
    assert not err


def test_step_splits_the_run_into_advances(glider, monkeypatch):
    asked, make_stepper = [], factory.make_stepper

    def watched(*arguments):
        stepper = make_stepper(*arguments)
        advance = stepper.advance
        stepper.advance = lambda generations, *rest: asked.append(generations) or advance(generations, *rest)
        return stepper

    monkeypatch.setattr(factory, "prepare", lambda *_: None)
    monkeypatch.setattr(factory, "make_stepper", watched)
    assert main(["run", glider, "-g", "20", "--step", "8"]) == 0
    assert asked == [8, 8, 4]


def test_the_loaded_pattern_counts_towards_the_memory(glider, monkeypatch):
    given, make_stepper = [], factory.make_stepper

    def watched(state, resources, engine):
        given.append((state.pattern.nbytes, resources.memory))
        return make_stepper(state, resources, engine)

    monkeypatch.setattr(factory, "prepare", lambda *_: None)
    monkeypatch.setattr(factory, "make_stepper", watched)
    assert main(["run", glider, "-g", "4", "--memory", "50"]) == 0
    [(pattern, stepper)] = given
    assert pattern > 0 and pattern + stepper == 50 << 20


@pytest.mark.parametrize(("options", "megabytes"), [([], 300), (["--memory", "8000"], 600)])
def test_a_run_keeps_within_its_container(glider, monkeypatch, tmp_path, options, megabytes):
    given, make_stepper = [], factory.make_stepper
    enter_container(tmp_path, monkeypatch, megabytes=600, processors=1)
    monkeypatch.setattr(factory, "prepare", lambda *_: None)
    monkeypatch.setattr(factory, "make_stepper", lambda *asked: given.append(asked[1]) or make_stepper(*asked))
    assert main(["run", glider, "-g", "4", *options]) == 0
    assert [(round(each.memory / MB), each.threads) for each in given] == [(megabytes, 1)]


def test_the_result_is_saved_with_its_comments(glider, tmp_path, capsys):
    assert main(["run", glider, "-g", "2^100", "-o", str(tmp_path / "end.mc.gz")]) == 0
    end = glidery.load(tmp_path / "end.mc.gz")
    assert (end.generation, end.bounds, end.comments) == (2**100 + 10, (2**98, 2**98, 3, 3), ("A note.",))
    assert "population  5\n" in capsys.readouterr().out


def test_standard_input_is_converted_under_another_rule(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"x = 2, y = 1, rule = NoSuchRule\n2A")))
    assert main(["run", "-", "-g", "0", "--rule", "highlife", "-o", str(tmp_path / "out.rle")]) == 0
    assert (tmp_path / "out.rle").read_text().endswith("rule = B36/S23\n2o!\n")
    assert "warning: standard input: line 2: the closing ! is missing" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (None, [], "No such file"),
        ("x = 1, y = 1\no\x1b!", [], "line 2: unexpected character"),
        ("o$o!", ["--rule", "B39/S23"], "neighbour count 9"),
        ("o$o!", ["--rule", "Life:T9", "--engine", "hashlife"], "bounded"),
        ("o$o!", ["--rule", "HighLife", "-o", "out.cells"], "save it as RLE"),
        ("o$o!", ["-o", "out.txt"], ".rle, .mc"),
        ("o$o!", ["-o", "missing/out.rle"], "missing/out.rle: No such file"),
        (f"#CXRLE Gen={2**4096 - 1}\no$o!", [], "2^4096"),
    ],
    ids=range(8),
)
def test_bad_input_exits_1_with_one_line(tmp_path, monkeypatch, capsys, content, options, cause):
    monkeypatch.chdir(tmp_path)
    if content:
        (tmp_path / "in.rle").write_text(content)
    assert main(["run", "in.rle", "-g", "1", *options]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.parametrize(
    "arguments",
    ["run", "run a", "run a -g -1", "run a -g 1 --step 0", "run a -g 1 --engine quick", "a -g 1", "--unknown"],
)
def test_wrong_usage_exits_2(arguments):
    with pytest.raises(SystemExit) as stop:
        main(arguments.split())
    assert stop.value.code == 2


def test_counts():
    spelt = ["0", "1000", "1,000", "1_000", "1e3", "1.5E3", "2^100", "10**30", "1e30", "2^4095"]
    assert list(map(count, spelt)) == [0, 1000, 1000, 1000, 1000, 1500, 2**100, 10**30, 10**30, 2**4095]
    for text in ["", "1.5", "1.25e1", "1,5", "2^4096", "1e9999999999", "9^9999999999", "9" * 5000]:
        with pytest.raises(argparse.ArgumentTypeError):
            count(text)


def test_files_open_the_window(monkeypatch):
    monkeypatch.setitem(sys.modules, "app.launch", types.SimpleNamespace(open_window=lambda paths: paths))
    assert main([]) == []
    assert main(["a.rle", "run"]) == ["a.rle", "run"]


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_ctrl_c_stops_the_run(glider, tmp_path):
    terminal, child_end = os.openpty()
    command = [
        sys.executable,
        "-m",
        "app.cli.main",
        "run",
        glider,
        "-g",
        "1e14",
        "--engine",
        "tiles",
        "-o",
        tmp_path / "a.rle",
    ]

    def read_until(wanted):
        shown = b""
        while wanted not in shown:
            assert select.select([terminal], [], [], 120)[0]
            shown += os.read(terminal, 4096)

    with subprocess.Popen(command, stderr=child_end, cwd=PROJECT) as process:
        try:
            read_until(b"of 100,000,000,000,000 generations")
            process.send_signal(signal.SIGINT)
            read_until(b"stopped at generation")
            assert process.wait(120) == 130
        finally:
            process.kill()
            os.close(terminal)
            os.close(child_end)
    assert not (tmp_path / "a.rle").exists()


def test_a_carried_table_that_differs_from_its_file_is_reported_and_the_file_can_be_chosen(tmp_path, capsys):
    table = "@RULE Mine\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:{}\n0,0,0,0,1,1\n"
    (path := tmp_path / "mine.rle").write_text("x = 1, y = 1, rule = Mine\no!\n" + table.format("none"))
    (tmp_path / "Mine.rule").write_text(table.format("rotate4"))
    for options, population, warns in (([], 2, True), (["--rule", "Mine"], 5, False)):
        assert main(["run", str(path), "-g", "1", "--json", *options]) == 0
        out, err = capsys.readouterr()
        assert (json.loads(out)["population"], "differs from the one in" in err) == (population, warns)


def test_backwards(glider, tmp_path, capsys):
    glidery.from_cells([(0, 0)], "BBM").save(ball := tmp_path / "ball.rle")
    assert main(["run", str(ball), "-g", "1e3", "--backwards", "--step", "333", "-o", str(ball), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["generation"] == -1000
    assert list(glidery.load(ball).advance(1000).cells()) == [(0, 0, 1)]
    assert main(["run", glider, "-g", "1", "--backwards"]) == 1
    assert "not reversible" in capsys.readouterr().err
