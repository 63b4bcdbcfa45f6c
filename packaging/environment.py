"""Makes the checkout's virtual environment, and installs the system packages that it needs."""

from __future__ import annotations

import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
sys.path.append(str(PROJECT))

from app.desktop import system_libraries  # noqa: E402

OLDEST_PYTHON = (3, 11)
FOLDER = PROJECT / ".venv"
CONSTRAINTS = PROJECT / "packaging" / "constraints.txt"
# A fingerprint of the requirements that were installed, followed by the names of the extras.
RECEIPT = FOLDER / "glidery-installed.txt"


def program(name: str) -> str:
    """Returns the path of one of the environment's programs."""
    return str(FOLDER / "Scripts" / f"{name}.exe" if os.name == "nt" else FOLDER / "bin" / name)


def prepare(extras: Collection[str], qt_platform: str | None = None) -> None:
    """Installs the project in FOLDER with these extras, or exits with the reason. It is quick the second time."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Glidery needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    installed = _installed_extras()
    # Debian and its descendants keep ensurepip, without which an environment has no pip, in a package of its own.
    lacks_venv = installed is None and importlib.util.find_spec("ensurepip") is None
    venv_package = (f"python3.{sys.version_info.minor}-venv",) if lacks_venv else ()
    libraries = system_libraries.missing_libraries(qt_platform or system_libraries.qt_platform())
    install_system_packages(libraries, venv_package)
    if installed is None:
        print(f"Setting Glidery up in {FOLDER}. This happens once, and takes a minute or two.", flush=True)
        run(sys.executable, "-m", "venv", "--clear", FOLDER)
    if installed is None or not installed.issuperset(extras):
        wanted = sorted({*extras, *(installed or ())})
        _install_project(wanted)
        RECEIPT.write_text(" ".join([_fingerprint(), *wanted]))


def run(*command: str | Path, variables: dict[str, str] | None = None) -> None:
    """Runs a command in the project's folder, and exits if it fails."""
    words = [str(word) for word in command]
    status = subprocess.call(words, cwd=PROJECT, env=os.environ | (variables or {}))
    if status:
        sys.exit(f"This command failed with status {status}: {shlex.join(words)}")


def install_system_packages(libraries: list[str], debian_packages: tuple[str, ...] = ()) -> None:
    """Installs the packages if this user may, and otherwise exits with the command that does."""
    if not libraries and not debian_packages:
        return
    command = system_libraries.install_command(libraries, debian_packages)
    as_root = _as_root()
    if command is not None and as_root is not None:
        print(f"Installing system packages: {shlex.join(as_root + command)}", flush=True)
        if command[0] == "apt-get":
            # A new system has no package lists. One broken source fails the update, but need not stop the install.
            subprocess.call([*as_root, "apt-get", "update", "-qq"])
        if subprocess.call(as_root + command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}) == 0:
            return
    sys.exit(system_libraries.installation_advice(libraries, debian_packages))


def _as_root() -> list[str] | None:
    """Returns what goes before a command to run it as root, or None if that cannot be done."""
    if sys.platform == "win32":
        return None
    if os.geteuid() == 0:
        return []
    if not shutil.which("sudo"):
        return None
    return ["sudo"] if sys.stdin.isatty() else ["sudo", "--non-interactive"]


def _fingerprint() -> str:
    # The folder is part of it, because an environment does not survive a move.
    requirements = (PROJECT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    return hashlib.sha256(requirements + os.fsencode(FOLDER)).hexdigest()


def _installed_extras() -> set[str] | None:
    """Returns the extras that are installed, or None if the environment is missing, half made or out of date."""
    if not RECEIPT.exists() or not Path(program("python")).exists():
        return None
    words = RECEIPT.read_text().split()
    return set(words[1:]) if words[:1] == [_fingerprint()] else None


def _install_project(extras: list[str]) -> None:
    def pip_install(names: list[str]) -> list[str]:
        target = f".[{','.join(names)}]" if names else "."
        return [program("python"), "-m", "pip", "install", "--disable-pip-version-check", "--editable", target]

    if subprocess.call([*pip_install(extras), "--constraint", str(CONSTRAINTS)], cwd=PROJECT) != 0:
        print("The tested versions could not be installed. Trying any versions, without the GPU engine.", flush=True)
        run(*pip_install([name for name in extras if name != "gpu"]))
