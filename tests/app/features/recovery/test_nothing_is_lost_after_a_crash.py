"""Nothing is lost to a killed process, a full disk or a read-only folder."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.app.driver import GLIDER
from tests.conftest import PROJECT

# As root of a user namespace of its own, the app has a 64 kB disk that nothing else sees.
ON_A_SMALL_DISK = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=64k none "$0" && exec "$@"']


class Victim:
    def __init__(self, *prefix):
        command = [*prefix, sys.executable, "-m", "tests.app.features.recovery.victim"]
        self.process = subprocess.Popen(command, cwd=PROJECT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __call__(self, expression):
        print(expression, file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        assert "error" not in answer, expression
        return answer["value"]

    def kill(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture
def start():
    victims = []
    yield lambda *prefix: victims.append(Victim(*prefix)) or victims[-1]
    for victim in victims:
        if victim.process.returncode is None:
            victim.kill()


def test_two_edited_tabs_are_back_after_a_kill(start):
    victim = start()
    victim("app.settle(), app.press('Space', 'Space'), app.settle(), app.click((5, 20))")
    gun = victim("app.cells()")
    victim("app.press('Ctrl+N'), app.draw({(0, 0), (1, 0), (2, 0)}), app.settle()")
    victim("app.wait_until(lambda: app.bench.findChild(Keeper).up_to_date)")
    victim.kill()

    victim = start()
    assert victim("app.cells()") == [[0, 0], [1, 0], [2, 0]]
    assert victim("[(each.name, each.unsaved) for each in app.bench.documents]") == [
        ["Glider gun", True],
        ["Untitled", True],
    ]
    assert victim("app.press('Ctrl+Tab') or (app.frame.generation, app.cells())") == [2, gun]
    assert victim("app.press('Ctrl+R') or (app.frame.generation, app.frame.population)") == [0, 36]
    victim.process.communicate(timeout=120)  # the end of its input closes the window
    assert victim.process.returncode == 0


def test_a_full_disk_and_a_read_only_folder_leave_the_old_file_whole(start, tmp_path):
    if not shutil.which("unshare") or subprocess.run([*ON_A_SMALL_DISK, tmp_path, "true"], check=False).returncode:
        pytest.skip("needs Linux's user namespaces, to mount a small disk")
    path, text = f"Path({os.fspath(tmp_path / 'glider.rle')!r})", f"x = 3, y = 3\n{GLIDER}\n"

    def shell(script):
        return victim(f"subprocess.call({script!r}, shell=True, cwd={path}.parent)")

    def failed_save():
        victim("app.press('Ctrl+S'), app.settle()")
        assert victim(f"{path}.read_text(), app.document.unsaved") == [text, True]
        assert victim(f"sorted(each.name for each in {path}.parent.iterdir())") == ["filler", "glider.rle"]
        return victim("app.notice")

    victim = start(*ON_A_SMALL_DISK, tmp_path)
    victim(f"{path}.write_text({text!r}), app.open({path}), app.click((8, 8))")
    assert shell("head -c 100000 /dev/zero > filler") != 0
    assert failed_save() == "Could not save glider.rle. No space left on device."
    assert shell(": > filler && mount -o remount,bind,ro .") == 0
    assert failed_save() == "Could not save glider.rle. Read-only file system."
    assert shell("mount -o remount,bind,rw .") == 0
    assert victim("app.press('Ctrl+S') or app.settle() or (app.notice, app.document.unsaved)") == [
        "Saved glider.rle.",
        False,
    ]
