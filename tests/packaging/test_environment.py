import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import environment
from app.desktop import system_libraries

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="system packages are installed only on Linux")


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """The commands that set-up runs, as root on a Debian that lacks nothing. None of them really runs."""
    ran = []

    def call(command, **options):
        ran.append(" ".join(command))
        if "venv" in command:
            (tmp_path / "bin").mkdir(exist_ok=True)
            (tmp_path / "bin/python").touch()
        return 0

    monkeypatch.setattr(environment, "FOLDER", tmp_path)
    monkeypatch.setattr(environment, "RECEIPT", tmp_path / "receipt")
    monkeypatch.setattr("subprocess.call", call)
    monkeypatch.setattr("os.geteuid", lambda: 0)
    monkeypatch.setattr("shutil.which", lambda name: name == "apt-get")
    monkeypatch.setattr("importlib.util.find_spec", lambda name: name)
    monkeypatch.setattr(system_libraries, "_loads", lambda library: True)
    return ran


def test_the_second_start_installs_nothing_and_a_new_extra_keeps_the_environment(commands):
    environment.prepare(["gpu"])
    assert "-m venv" in commands[0] and ".[gpu] --constraint" in commands[1]
    commands.clear()
    environment.prepare(["gpu"])
    assert commands == []
    environment.prepare(["test"])
    assert len(commands) == 1 and ".[gpu,test]" in commands[0]


def test_changed_requirements_make_the_environment_again(commands, tmp_path, monkeypatch):
    environment.prepare([])
    commands.clear()
    monkeypatch.setattr(environment, "CONSTRAINTS", tmp_path / "constraints.txt")
    environment.CONSTRAINTS.write_text("numpy==3")
    environment.prepare([])
    assert "-m venv --clear" in commands[0]


def test_root_installs_the_missing_libraries_and_venv_in_one_command(commands, monkeypatch):
    monkeypatch.setattr(system_libraries, "_loads", lambda library: library != "libEGL.so.1")
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    environment.prepare([])
    assert commands[1] == f"apt-get install -y python3.{sys.version_info.minor}-venv libegl1"


def test_a_user_who_may_not_install_is_given_the_command(commands, monkeypatch):
    monkeypatch.setattr(system_libraries, "_loads", lambda library: library != "libxcb-cursor.so.0")
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    with pytest.raises(SystemExit, match="sudo apt-get install -y libxcb-cursor0\n"):
        environment.prepare([])
    assert commands == []


def test_every_requirement_has_a_tested_version_that_satisfies_it():
    project = tomllib.loads((environment.PROJECT / "pyproject.toml").read_text())["project"]
    lines = [line for line in environment.CONSTRAINTS.read_text().splitlines() if not line.startswith("#")]
    pinned = {canonicalize_name(name): version for name, version in (line.split("==") for line in lines)}
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for requirement in map(Requirement, group):
            assert pinned[canonicalize_name(requirement.name)] in requirement.specifier
