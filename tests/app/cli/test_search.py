import json
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import psutil
import pytest

from app.cli.main import main
from engine.soup_search.saving import SearchFolder
from tests.conftest import PROJECT, UNDER_WINE
from tests.engine.soup_search.helpers import folder_with, haul_of, recipe_of

PATIENCE_SECONDS = 300


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_over(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("ending", ["Ctrl+C", "crash"])
def test_a_search_that_was_stopped_is_resumed(ending, tmp_path, capsys):
    if ending == "Ctrl+C" and os.name == "nt":
        pytest.skip("Windows sends Ctrl+C only to a whole console")
    folder, options = SearchFolder(tmp_path), ["--workers", "1", "-o", str(tmp_path), "--json"]
    command = [sys.executable, "-m", "app.cli.main", "search", "-n", "10^9", "--seed", "glidery_a", *options]
    with subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            wait_for(lambda: process.poll() is not None or ((saved := folder.load()) and saved.haul.soups))
            workers = psutil.Process(process.pid).children(recursive=True)
            assert main(["search", "-n", "10", *options]) == 1
            assert "another search is running in" in capsys.readouterr().err
        finally:
            process.send_signal(signal.SIGINT) if ending == "Ctrl+C" else process.kill()
        output, errors = process.communicate(timeout=PATIENCE_SECONDS)
    wait_for(lambda: all(map(is_over, workers)))
    done = folder.load().haul.soups
    if ending == "Ctrl+C":
        assert (process.returncode, output) == (130, "")
        assert errors == f"glidery: stopped after {done:,} soups; the same command resumes it\n"

    wanted = folder.load().haul.ranges[-1].stop + 100
    assert main(["search", "-n", str(wanted), *options]) == 0  # the seed is the saved one
    report, whole = json.loads(capsys.readouterr().out), haul_of(recipe_of(), range(wanted))
    assert (report["soups"], report["seed"], report["census"]) == (wanted, "glidery_a", whole.census)
    assert report["samples"]["xs4_33"][0] == "glidery_a0" and report["seconds"] > 0
    assert folder.load().haul == whole


def test_a_folder_is_not_given_to_another_search(tmp_path, capsys):
    assert main(["search", "-n", "0", "--seed", "one", "-o", str(tmp_path)]) == 0
    saved = SearchFolder(tmp_path).path.read_bytes()
    for change in (["--seed", "two"], ["--rule", "HighLife"], ["--symmetry", "D8_1"]):
        assert main(["search", "-n", "10", *change, "-o", str(tmp_path)]) == 1
        assert "holds another search, with rule B3/S23, symmetry C1 and seed one" in capsys.readouterr().err
    assert SearchFolder(tmp_path).path.read_bytes() == saved


@pytest.mark.parametrize("options", [[], ["--rule", "B2o/S2m34H", "--symmetry", "C1", "--seed", "old_"]])
def test_a_hexagonal_search_of_version_1_goes_on_as_that_version_would_have(options, tmp_path, capsys):
    folder = folder_with("v1-hexagonal", tmp_path)
    assert main(["search", "-n", "200", "--workers", "1", "-o", str(tmp_path), *options]) == 0
    assert "symmetry C1_mirrored" in capsys.readouterr().out
    assert folder.load().haul == folder_with("v1-hexagonal-later", tmp_path / "old").load().haul


def test_a_search_that_is_refused_makes_no_folder(tmp_path):
    assert main(["search", "-n", "1", "--symmetry", "C5", "-o", str(tmp_path / "new")]) == 1
    assert not (tmp_path / "new").exists()


def test_a_rule_whose_soups_explode_ends_early_unless_told_to_keep_going(tmp_path, capsys):
    command = ["search", "-n", "1100", "--rule", "B2/S", "--seed", "s", "--workers", "1", "-o", str(tmp_path)]
    assert main(command) == 0
    output, errors = capsys.readouterr()
    assert "most soups in B2/S explode or never settle, so the search ends after 1,000" in errors
    assert "cut off, explodes: 1,000, first s0, s1, s2" in output
    assert main([*command, "--keep-going"]) == 0
    assert "cut off, explodes: 1,100" in capsys.readouterr().out


def test_more_workers_than_fit_in_memory_are_refused(capsys):
    assert main(["search", "-n", "1", "--workers", "10^7"]) == 1
    assert "10,000,000 workers does not fit" in capsys.readouterr().err


def test_an_address_without_a_port_is_refused_before_connecting(capsys):
    pytest.importorskip("distributed", reason="needs the extra `cluster`")
    assert main(["search", "-n", "1", "--scheduler", "127.0.0.1"]) == 1
    assert "is like tcp://HOST:8786" in capsys.readouterr().err


@contextmanager
def running(*words):
    pipe = subprocess.PIPE
    command = [sys.executable, *map(str, words)]
    with subprocess.Popen(command, cwd=PROJECT, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.skipif(UNDER_WINE, reason="Dask waits for a coarse tick of Windows' clock, which Wine's clock lacks")
def test_a_search_whose_scheduler_dies_saves_and_says_so(tmp_path):
    pytest.importorskip("distributed", reason="needs the extra `cluster`")
    folder, announcement = SearchFolder(tmp_path / "search"), tmp_path / "scheduler.json"
    on_loopback = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    through_the_api = (
        "import sys, distributed, glidery; executor = distributed.Client(sys.argv[1]).get_executor(pure=False); "
        "print(flush=True); glidery.search(10**9, executor=executor)"
    )
    with ExitStack() as processes:

        def start(*words):
            return processes.enter_context(running(*words))

        scheduler = start("-m", "dask", "scheduler", *on_loopback, "--port", 0, "--scheduler-file", announcement)
        wait_for(lambda: announcement.exists() and announcement.read_text().endswith("}"))
        address = json.loads(announcement.read_text())["address"]
        start(
            "-m", "dask", "worker", address, *on_loopback, "--nthreads=1", "--no-nanny", "--local-directory", tmp_path
        )
        command = start("-m", "app.cli.main", "search", "-n", "10^9", "--scheduler", address, "-o", folder.path.parent)
        program = start("-c", through_the_api, address)
        program.stdout.readline()
        wait_for(lambda: command.poll() is not None or ((saved := folder.load()) and saved.haul.soups))
        scheduler.kill()
        errors, program_errors = (each.communicate(timeout=PATIENCE_SECONDS)[1] for each in (command, program))
    cause, done = "the connection to the Dask scheduler was lost", folder.load().haul.soups
    assert (command.returncode, program.returncode) == (1, 1) and "Traceback" not in errors, errors
    assert errors.endswith(f"glidery: {cause}; stopped after {done:,} soups; the same command resumes it\n")
    assert f"EngineError: {cause}" in program_errors
