"""Holds the one way to start a child process that runs a module of ours."""

import os
import subprocess
import sys
from collections.abc import Mapping
from typing import IO

from engine.system.folders import SOURCE_ROOT
from engine.system.forking import fork_safe_lock

Stream = int | IO[bytes] | None

NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # the creation flag that Windows needs

# A bundle has no Python of its own, so its launcher runs these, and no others, when it is given -m.
CHILD_MODULES = (
    "engine.warmup",
    "engine.steppers.gpu.child",
    "engine.scripting.link.child",
    "engine.soup_search.child",
    "engine.finders.spacetime.child",
)

# Popen waits for a pipe to close, which a process that was forked meanwhile would keep open for as long as it lives.
_starting = fork_safe_lock()


def start_child(
    module: str,
    *arguments: str,
    stdin: Stream = subprocess.DEVNULL,
    stdout: Stream = None,
    stderr: Stream = None,
    variables: Mapping[str, str] | None = None,
) -> subprocess.Popen[bytes]:
    """Starts a child that imports this very Glidery, and nothing from the working folder. It opens no console."""
    if module not in CHILD_MODULES:
        raise ValueError(f"{module} is not among the modules that a bundle can run")
    search_path = os.pathsep.join(filter(None, (str(SOURCE_ROOT), os.environ.get("PYTHONPATH"))))
    python, its_variables = _python()
    inherited = {**os.environ, **its_variables, "PYTHONPATH": search_path, "PYTHONSAFEPATH": "1"}
    with _starting:
        return subprocess.Popen(
            [python, "-m", module, *arguments],
            env={**inherited, **(variables or {})},
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            creationflags=NO_CONSOLE,
        )


def _python() -> tuple[str, dict[str, str]]:
    """Returns the Python to start, and the variables that it needs.

    On Windows an environment's python.exe only starts the real one, whose memory could then not be watched. So the
    real one is started and told of the environment, as `multiprocessing` does.
    """
    if os.name == "nt" and sys.prefix != sys.base_prefix:
        return getattr(sys, "_base_executable", sys.executable), {"__PYVENV_LAUNCHER__": sys.executable}
    return sys.executable, {}
