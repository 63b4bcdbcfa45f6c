import os
import shutil
import subprocess
import sys

from tests.conftest import PROJECT

COUNT = "from engine.pattern import Pattern; print(Pattern.from_cells([(0, 0), (40, 40)]).population)"


def zero_a_block(content):
    middle = len(content) // 2
    return content[:middle] + bytes(4096) + content[middle + 4096 :]


def flip_a_bit(content):
    return content[:40] + bytes([content[40] ^ 1]) + content[41:]


def test_damaged_files_are_compiled_again_and_whole_ones_are_not(tmp_path):
    def run():
        variables = os.environ | {"GLIDERY_CACHE_DIR": str(tmp_path)}
        assert subprocess.check_output([sys.executable, "-c", COUNT], cwd=PROJECT, env=variables).strip() == b"2"
        return {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*.code")}

    first = run()
    # A kernel that only other kernels call is never read again, so these two are ones that Python calls.
    zeroed, flipped, *whole = sorted(first, key=lambda file: not file.name.startswith(("intern_all-", "tally-")))
    zeroed.write_bytes(zero_a_block(zeroed.read_bytes()))
    flipped.write_bytes(flip_a_bit(flipped.read_bytes()))
    damaged = {file: file.read_bytes() for file in (zeroed, flipped)}
    second = run()
    assert all(file.read_bytes() != content for file, content in damaged.items())
    assert whole and all(second[file] == first[file] for file in whole)
    assert run() == second


def test_an_upgrade_during_a_run_does_not_leave_the_old_code_in_the_cache(tmp_path):
    def run(meanwhile):
        program = f"from engine import probe; {meanwhile}; print(probe.version())"
        variables = os.environ | {"GLIDERY_CACHE_DIR": str(tmp_path / "cache"), "PYTHONDONTWRITEBYTECODE": "1"}
        return int(subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, env=variables))

    engine = shutil.copytree(PROJECT / "engine", tmp_path / "engine", ignore=shutil.ignore_patterns("__pycache__"))
    (engine / "probe.py").write_text("from engine.native import kernel\n@kernel\ndef version():\n    return 1")
    assert run("open(probe.__file__, 'a').write(' + 1')") == 1
    assert run("pass") == 2
