"""What goes wrong only on Windows or macOS, with that system's behaviour played here."""

import errno
import os
import runpy
import sys
import tempfile
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

import shipped_cache
from app.desktop import latency
from app.shell.files.own_folders import default_folder
from app.text import with_native_keys
from engine.export import options
from engine.formats import atomic
from engine.history.store import Keyframe, Store
from engine.native.cache import SourceKeyedCache
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.state import State
from engine.system import cache_folders
from engine.system.folders import can_write_in
from tests.conftest import PROJECT


def constants_on(platform, source, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        return runpy.run_path(str(PROJECT / source))


@pytest.fixture
def denied(tmp_path, monkeypatch):
    """A folder whose access list forbids writing. As on Windows, `os.access` does not see it."""
    folder = tmp_path / "denied"
    folder.mkdir()
    real_open, real_mkdtemp = os.open, tempfile.mkdtemp

    def guarded_open(path, *arguments, **options):
        if Path(path).is_relative_to(folder):
            raise PermissionError(errno.EACCES, "Access is denied")
        return real_open(path, *arguments, **options)

    def guarded_mkdtemp(suffix=None, prefix=None, dir=None):
        assert not (dir and Path(dir).is_relative_to(folder)), "Windows would try 2**31 names"
        return real_mkdtemp(suffix, prefix, dir or tmp_path)

    monkeypatch.setattr(os, "open", guarded_open)
    monkeypatch.setattr(tempfile, "mkdtemp", guarded_mkdtemp)
    return folder


# ---- Windows


def test_threads_take_turns_of_a_whole_millisecond_on_windows(monkeypatch):
    assert constants_on("win32", latency.__file__, monkeypatch)["SWITCH_SECONDS"] >= 0.001


@pytest.mark.parametrize(("refusals", "content"), [(2, b"new"), (3, b"old")])
def test_a_save_waits_a_while_for_a_scanner_to_let_go(tmp_path, monkeypatch, refusals, content):
    target, attempts, replace = tmp_path / "a.rle", [], os.replace
    target.write_bytes(b"old")

    def held_by_a_scanner(*paths):
        attempts.append(paths)
        if len(attempts) <= refusals:
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        replace(*paths)

    monkeypatch.setattr(atomic, "_PAUSES_BEFORE_RETRY", (0, 0))
    monkeypatch.setattr(os, "replace", held_by_a_scanner)
    if content == b"new":
        atomic.write_atomically(target, b"new")
    else:
        with pytest.raises(PermissionError, match="another process"):
            atomic.write_atomically(target, b"new")
    assert list(tmp_path.iterdir()) == [target] and target.read_bytes() == content


def test_a_denied_folder_is_found_out_by_trying(denied):
    assert os.access(denied, os.W_OK) and not can_write_in(denied)
    assert can_write_in(denied.parent) and list(denied.parent.iterdir()) == [denied]


def test_compiled_code_goes_elsewhere_if_its_folder_is_denied(denied, monkeypatch):
    monkeypatch.setenv("GLIDERY_CACHE_DIR", str(denied))
    root = cache_folders.cache_root.__wrapped__()
    assert can_write_in(root) and os.environ["GLIDERY_CACHE_DIR"] == str(root)


def test_a_bundles_code_goes_elsewhere_if_its_folder_is_denied(denied, tmp_path, monkeypatch):
    shipped = tmp_path / "shipped"
    shipped.mkdir()
    shipped_cache.write_listing(shipped)
    variables = dict.fromkeys(("XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(denied))
    monkeypatch.setattr(os, "environ", variables)
    shipped_cache.adopt(shipped)
    copy = Path(variables["GLIDERY_CACHE_DIR"])
    assert (copy / shipped_cache.LISTING).exists() and not copy.is_relative_to(denied)


def test_history_stays_in_memory_if_its_folder_is_denied(denied):
    store, patterns = Store(1, denied), [Pattern.from_cells([(0, 0), (x, 0)]) for x in (1, 2, 3)]
    store.add_keyframes(keyframes := [Keyframe(State(pattern, LIFE)) for pattern in patterns])
    assert [keyframe.cells for keyframe in keyframes] == patterns


def test_saving_does_not_offer_a_denied_folder(app, denied):
    app.bench.files.folder = denied.parent
    assert app.bench.files.folder_to_save() == denied.parent
    app.bench.files.folder = denied
    assert app.bench.files.folder_to_save() == default_folder()


# ---- macOS


def test_compiled_code_serves_every_release_of_macos():
    def path_on(triple):
        codegen = SimpleNamespace(magic_tuple=lambda: (triple, "generic", ""))
        return SourceKeyedCache(constants_on)._path("int64()", codegen)

    assert path_on("arm64-apple-darwin23.6.0") == path_on("arm64-apple-darwin25.1.0")
    assert path_on("arm64-apple-darwin23.6.0") != path_on("x86_64-apple-darwin23.6.0")


def test_hints_name_a_macs_own_keys(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert with_native_keys("Keys without Ctrl or Alt") == "Keys without Cmd or Option"


def test_homebrews_ffmpeg_is_found_though_finders_path_lacks_it(tmp_path, monkeypatch):
    program = tmp_path / ("ffmpeg.exe" if os.name == "nt" else "ffmpeg")
    program.touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    monkeypatch.setattr(options, "HOMEBREW_PATH", str(tmp_path))
    assert Path(options.find_ffmpeg()) == program
    assert "/opt/homebrew/bin" in constants_on("darwin", options.__file__, monkeypatch)["HOMEBREW_PATH"].split(":")


# ---- All


@pytest.mark.parametrize("name", ["numba", "llvmlite"])
def test_a_library_whose_private_parts_are_used_is_declared_with_an_upper_bound(name):
    declared = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    [requirement] = [each for each in map(Requirement, declared) if each.name == name]
    assert "<" in {specifier.operator for specifier in requirement.specifier}
