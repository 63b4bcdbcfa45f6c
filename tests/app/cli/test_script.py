import json
import re
import shlex
import signal
import subprocess
import sys

import pytest

import glidery
from app.cli.main import main
from tests.conftest import PROJECT

PAGE = (PROJECT / "docs" / "scripting.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_examples_in_the_manual(folder, capsys):
    for text, name in re.findall(r"^```(?:python|lua)\n((?:#|--) ([\w.]+):.*?)^```", PAGE, re.MULTILINE | re.DOTALL):
        (folder / name).write_text(text)
    commands = re.findall(r"^\$ glidery (.*)\n((?:[^$`].*\n)*)", PAGE, re.MULTILINE)
    assert len(commands) == PAGE.count("\n$ ") > 0
    for arguments, wanted in commands:
        assert (main(shlex.split(arguments)), capsys.readouterr().out) == (0, wanted)


def test_every_option_and_nothing_but_json_on_standard_output(folder, capfd):
    (folder / "scripts").mkdir()
    (folder / "scripts" / "all.lua").write_text("""
        local g = golly()
        print("noise") io.write("more noise")
        g.clear(0)
        g.paste(tonumber(g.getstring("x?")), 0, "or")
        g.setrule("Mine")
        g.warn(g.query("Sure?", "") .. g.getname())
        g.exit("Goodbye")
        """)
    (folder / "start.rle").write_text("3o!")
    (folder / "clip.txt").write_text("2o!", encoding="utf-16")
    (folder / "Mine.rule").write_text("@RULE Mine\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n")
    options = "-o end.rle --answer=-7 --answer no --select -1 0 2 1 --clipboard clip.txt --rules . --json"
    assert main(["script", "scripts/all.lua", "start.rle", *options.split()]) == 0
    printed, complained = capfd.readouterr()
    assert json.loads(printed) == {"messages": ["Nostart.rle"]} and "glidery: Goodbye" in complained
    assert [x for x, _, _ in glidery.load("end.rle").cells()] == [-7, -6, 1, 2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bad.py -o out.rle", "bad.py, line 2: NameError"),
        ("missing.py", "missing.py: No such file"),
        ("notes.txt", "must end in .py or .lua"),
        ("bad.py -o nowhere/out.rle", "nowhere"),
        ("bad.py --select 0 0 0 1", "selection"),
    ],
)
def test_a_failure_is_one_line_and_saves_nothing(folder, capsys, arguments, cause):
    (folder / "bad.py").write_text("import golly\noops")
    assert main(["script", *arguments.split()]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line and not (folder / "out.rle").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_ctrl_c_stops_a_loop_that_never_calls_out(folder):
    (folder / "endless.lua").write_text("io.write('begun\\n') io.stdout:flush() while true do end")
    command = [sys.executable, "-m", "app.cli.main", "script", folder / "endless.lua"]
    with subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        try:
            assert process.wait(60) == 130
        finally:
            process.kill()


def test_a_run_makes_the_pastes_of_a_viewer_script(folder):
    (folder / "post.rle").write_text("#C [[ PASTET EVERY 8 4 PASTEDELTA 9 0 PASTE bo$2bo$3o! ]]\nx = 0, y = 0\n!")
    (folder / "run.lua").write_text("local g = golly() for _ = 1, 10 do g.run(3) end")
    assert main(["script", "run.lua", "post.rle", "-o", "scripted.rle"]) == 0
    assert main(["run", "post.rle", "-g", "30", "--step", "7", "-o", "run.rle"]) == 0
    wanted = glidery.load("post.rle").advance(50)
    for name in ("scripted.rle", "run.rle"):
        assert set(glidery.load(name).advance(20).cells()) == set(wanted.cells()) != set()
