import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from environment import PROJECT

SOURCES = ("app", "engine", "resources", "docs")
STUBS = "packaging/stubs"


def test_the_wheel_holds_every_file_and_runs_outside_the_checkout(tmp_path):
    pytest.importorskip("setuptools", "70.1")
    source, site = tmp_path / "source", tmp_path / "site"
    for name in SOURCES:
        shutil.copytree(PROJECT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    expected = {file.relative_to(source).as_posix() for file in source.rglob("*") if file.is_file()} | {"glidery.py"}
    expected.add("glidery-stubs/__init__.pyi")
    shutil.copytree(PROJECT / STUBS, source / STUBS)
    for name in ("glidery.py", "pyproject.toml", "README.md"):
        shutil.copy(PROJECT / name, source)
    build = "from setuptools.build_meta import build_wheel; build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected
        wheel.extractall(site)

    script = """
import sys
from importlib.metadata import distributions
import engine
assert engine.__file__.startswith(sys.argv[1])
[command] = next(distributions(name="glidery", path=[sys.argv[1]])).entry_points
sys.exit(command.load()(["run", "-", "-g", "4", "--json"]))
"""
    result = subprocess.run([sys.executable, "-c", script, site], cwd=site, input=b"bo$2bo$3o!", stdout=subprocess.PIPE)
    assert result.returncode == 0 and b'"bounds": [1, 1, 3, 3]' in result.stdout

    pytest.importorskip("mypy")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    check = [sys.executable, "-m", "mypy", "-c", "import glidery; reveal_type(glidery.loads('o!').bounds)"]
    report = subprocess.run(check, cwd=elsewhere, env=os.environ | {"PYTHONPATH": str(site)}, stdout=subprocess.PIPE)
    assert b"int] | None" in report.stdout
