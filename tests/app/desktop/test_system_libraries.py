import re
import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from app.desktop import system_libraries
from app.launch import open_window

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")


def test_only_the_platform_in_use_is_checked(monkeypatch):
    monkeypatch.setitem(system_libraries.X11_LIBRARIES, "libglidery-absent.so.0", "absent")
    assert "libglidery-absent.so.0" in system_libraries.missing_libraries("xcb")
    assert system_libraries.missing_libraries("offscreen") == []


def test_a_launch_explains_what_is_missing_before_qt_can_abort(monkeypatch, capsys):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.delenv("DISPLAY", raising=False)
    assert open_window([]) == 1 and "no display" in capsys.readouterr().err
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(system_libraries, "_loads", lambda library: library != "libxcb-cursor.so.0")
    assert open_window([]) == 1 and "xcb-cursor" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("manager", "advice"),
    [
        ("apt-get", "sudo apt-get install -y libegl1"),
        ("dnf", "sudo dnf install -y 'libEGL.so.1()(64bit)'"),
        ("another", "package manager: libEGL.so.1"),
    ],
)
def test_the_advice_suits_the_package_manager(monkeypatch, manager, advice):
    monkeypatch.setattr("shutil.which", lambda name: name == manager)
    assert advice in system_libraries.installation_advice(["libEGL.so.1"])


@pytest.mark.skipif(not shutil.which("readelf"), reason="needs readelf: apt-get install binutils")
def test_the_list_has_all_that_the_installed_qt_links_to():
    qt = Path(PySide6.__file__).parent / "Qt"
    modules = ("Core", "DBus", "Gui", "Network", "Svg", "WaylandClient", "Widgets", "XcbQpa")
    files = [qt / "plugins/platforms/libqxcb.so", *(qt / f"lib/libQt6{module}.so.6" for module in modules)]
    listing = subprocess.run(["readelf", "-d", *files], capture_output=True, text=True, check=True).stdout
    linked = {name for name in re.findall(r"\(NEEDED\).*\[(.*)\]", listing) if not (qt / "lib" / name).exists()}
    on_every_system = {"ld", "libc", "libgcc_s", "libm", "libresolv", "libstdc++", "libz"}
    brought_by_listed_packages = {"libbrotlicommon", "libgthread", "libxcb"}
    unlisted = {re.split(r"\.|-linux|-2", name)[0] for name in linked - set(system_libraries.ALL_LIBRARIES)}
    assert linked and unlisted <= on_every_system | brought_by_listed_packages
