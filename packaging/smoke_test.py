"""Tries a built or installed Glidery as a new user would meet it, on any platform and with no display.

python packaging/smoke_test.py PROGRAM [CONSOLE_PROGRAM]
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from shipped_cache import LISTING

GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n"
PYTHON_SCRIPT = """
import csv, fractions, hashlib, xml.dom.minidom
import golly, numpy.fft
from glife.base import glider
glider.put()
golly.open("b.lua")
"""
LUA_SCRIPT = 'local g = golly() require("gplus.objects").block.put(9, 9) g.run(4) g.show(g.getpop())'
# The second search is given to CaDiCaL alone, whose failure the other solvers would hide.
FINDER_SCRIPT = """
import glidery, golly
from engine.finders.spacetime import cadical, minimising, parents, problems, reports
from engine.geometry import Rect
from engine.system.work import Work
from engine.universe import state_of
block = glidery.find_periodic(glidery.from_cells([]), (0, 0, 3, 3), least=True)
problem = problems.ParentProblem(block.rule, Rect(-1, -1, 5, 5), state_of(block).pattern)
model = parents.model_of(problem, Work.alone())
solver = cadical.Cadical(model, minimising.CoreGuided)
golly.show(f"{block.population} {bool(solver.run(60, reports.NO_BOUND).assignment)}")
solver.close()
"""
PATIENCE_SECONDS = 120
FOLDER_VARIABLES = ("HOME", "XDG_RUNTIME_DIR", "WIN_PD_OVERRIDE_APPDATA", "WIN_PD_OVERRIDE_LOCAL_APPDATA")


class NewUser:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.glider = home / "tàu lượn nhỏ.rle"
        self.glider.write_text(GLIDER)
        ours = ("XDG_", "GLIDERY_", "NUMBA_", "PYTHON")
        self.variables = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.variables |= dict.fromkeys(FOLDER_VARIABLES, str(home)) | {"QT_QPA_PLATFORM": "offscreen"}

    def run(self, *command: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command,
            cwd=self.home,
            env=self.variables,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE_SECONDS,
        )


def require(condition: object, failure: str) -> None:
    if not condition:
        sys.exit(f"The smoke test failed: {failure}")


def check_engines(user: NewUser, program: Path) -> None:
    for engine in ("tiles", "hashlife", "streams", "auto", "gpu"):
        result = user.run(program, "run", user.glider, "-g", "400", "--engine", engine, "--json", "-o", "later.mc")
        if engine == "gpu" and "no graphics adapter was found" in result.stderr:
            continue  # it is the child that says so, so the child starts
        require(result.returncode == 0 and not result.stderr, f"{engine}: {result.stderr}")
        require(json.loads(result.stdout)["bounds"] == [100, 100, 3, 3], f"{engine}: {result.stdout}")


def check_other_commands(user: NewUser, program: Path) -> None:
    for arguments in (["identify", "later.mc"], ["census", "later.mc"], ["render", "later.mc", "-o", "later.gif"]):
        result = user.run(program, *arguments)
        require(result.returncode == 0, f"{arguments[0]}: {result.stderr}")
    (user.home / "label.rle").write_text(f'#C [[ LABEL 1 -4 16 "tàu lượn" ]]\n{GLIDER}', "utf-8")
    result = user.run(program, "render", "label.rle", "-o", "label.png")
    require(result.returncode == 0, f"a label's font: {result.stderr}")


def check_scripts(user: NewUser, program: Path) -> None:
    (user.home / "a.py").write_text(PYTHON_SCRIPT)
    (user.home / "b.lua").write_text(LUA_SCRIPT)
    result = user.run(program, "script", "a.py", "--json")
    require(result.returncode == 0 and json.loads(result.stdout) == {"messages": ["9"]}, f"a script: {result.stderr}")


def check_search(user: NewUser, program: Path) -> None:
    options = "--seed", "glidery_a", "--workers", "1", "-o", str(user.home / "search"), "--json"
    result = user.run(program, "search", "-n", "1000", *options)
    require(result.returncode == 0, f"a search: {result.stderr}")
    require(json.loads(result.stdout)["census"].get("xq4_6frc") == 3, f"a search: {result.stdout}")


def check_finders(user: NewUser, program: Path) -> None:
    (user.home / "find.py").write_text(FINDER_SCRIPT)
    result = user.run(program, "script", "find.py", "--json")
    is_right = result.returncode == 0 and json.loads(result.stdout) == {"messages": ["4 True"]}
    require(is_right, f"a finder: {result.stdout} {result.stderr}")


def check_nothing_was_compiled(user: NewUser) -> None:
    """Checks that the copy of the compile cache has nothing new, which would have been missing from the bundle."""
    for copy in user.home.rglob("bundle-*"):
        listed = set((copy / LISTING).read_text().splitlines())
        compiled = {file.name for file in copy.rglob("*.code")} - listed
        require(not compiled, f"the shipped cache lacks {sorted(compiled)}")


def check_window(user: NewUser, program: Path) -> None:
    """Checks that a second launch ends at once, which it does only if the first one's event loop took its file."""
    with subprocess.Popen([program], cwd=user.home, env=user.variables) as window:
        try:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not list(user.home.glob("glidery-*.lock")):
                require(window.poll() is None and time.monotonic() < deadline, "the window did not open")
                time.sleep(0.05)
            second = user.run(program, user.glider)
            require(second.returncode == 0 and window.poll() is None, f"a second launch: {second.stderr}")
        finally:
            window.kill()
    errors = "".join(log.read_text("utf-8") for log in user.home.rglob("glidery.log"))
    require(not errors, errors)


def check(program: Path, console_program: Path | None = None) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        user = NewUser(Path(home))
        check_engines(user, console_program or program)
        check_other_commands(user, console_program or program)
        check_scripts(user, console_program or program)
        check_search(user, console_program or program)
        check_finders(user, console_program or program)
        check_window(user, program)
        check_nothing_was_compiled(user)
    print(f"{program} passed the smoke test.")


if __name__ == "__main__":
    check(*(Path(argument).absolute() for argument in sys.argv[1:]))
