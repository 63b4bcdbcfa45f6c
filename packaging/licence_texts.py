"""Gathers the licences of what a bundle carries, from the files that really went into it."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from contents import is_system_library
from environment import PROJECT
from product import PACKAGING

LICENCES = PACKAGING / "licences"
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
QT_NOTICE = """\
Qt and Qt for Python are copyright The Qt Company Ltd. and other contributors. They are used unchanged, under the GNU
Lesser General Public License, version 3, which follows. They are separate shared libraries in this bundle, and you may
replace them. Their source is at https://download.qt.io/official_releases/, and the notices of the third-party code
within them, ICU among it, are at https://doc.qt.io/qt-6/licenses-used-in-qt.html.
"""
WGPU_NOTICE = """\
It carries wgpu-native, copyright the gfx-rs developers, which is used under the Apache License, version 2.0:
https://www.apache.org/licenses/LICENSE-2.0
"""


def gather(sources: Iterable[str]) -> str:
    files = {Path(source) for source in sources if source}
    sections = {f"Python {sys.version.split()[0]}": _python_licence()}
    for package in metadata.distributions():
        is_carried = any(Path(str(package.locate_file(file))) in files for file in package.files or ())
        if is_carried and package.name != "glidery":
            sections[f"{package.name} {package.version}"] = _package_licence(package)
    for library in filter(is_system_library, files):
        sections[library.name] = _system_licence(library)
    sections["DejaVu Sans"] = _read([PROJECT / "resources" / "fonts" / "LICENCE.txt"], "a font")
    rule = "=" * 100
    return "".join(f"{rule}\n{title}\n{rule}\n\n{sections[title]}\n\n" for title in sorted(sections, key=str.lower))


def _python_licence() -> str:
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE"),
        Path(sys.base_prefix, "LICENSE_PYTHON.txt"),  # conda's, on Windows
    )
    return _read(filter(Path.is_file, places), "Python")


def _package_licence(package: metadata.Distribution) -> str:
    if package.name.lower().startswith("shiboken"):
        return "Part of Qt for Python: see PySide6."
    if package.name.lower().startswith("pyside"):  # its wheels hold no licence text
        return f"{QT_NOTICE}\n{_read((LICENCES / 'LGPL-3.txt', LICENCES / 'GPL-3.txt'), 'Qt')}"
    if package.name == "pindakaas":  # nor do these
        return _read((LICENCES / "pindakaas.txt", LICENCES / "MPL-2.0.txt"), package.name)
    described = (file for file in package.files or () if file.parts[0].endswith(".dist-info"))
    text = _read((Path(file.locate()) for file in described if LICENCE_FILE.search(str(file))), package.name)
    return f"{text}\n{WGPU_NOTICE}" if package.name == "wgpu" else text


def _system_licence(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        sys.exit(f"The licence of {library} is found through dpkg: build the Linux bundle on Debian or Ubuntu.")
    owner = subprocess.check_output(["dpkg-query", "--search", f"*/{library.name}"], text=True).split(":")[0]
    return _read([Path("/usr/share/doc", owner, "copyright")], owner)


def _read(files: Iterable[Path], owner: str) -> str:
    texts = [file.read_text("utf-8", errors="replace") for file in files]
    return "\n\n".join(texts) or sys.exit(f"The bundle carries {owner}, but its licence was not found.")
