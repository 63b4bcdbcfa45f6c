#!/usr/bin/env python3
"""Builds the self-contained app for this platform into dist/, and smoke-tests it.

Linux gets an archive and a .deb, Windows an installer, and macOS an .app in a disk image.
"""

import argparse
import ctypes.util
import shutil
import sys

from environment import PROJECT, install_system_packages, prepare, program, run


def missing_build_packages() -> tuple[str, ...]:
    """Returns the packages that PyInstaller lacks: objdump, and Python as a library, which Debian's own is not."""
    python = f"python3.{sys.version_info.minor}"
    lacking = {
        "binutils": not shutil.which("objdump"),
        f"lib{python}": sys.base_prefix == "/usr" and not ctypes.util.find_library(python),
    }
    return tuple(package for package, is_lacking in lacking.items() if is_lacking)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    prepare(["gpu", "bundle"], qt_platform="xcb")
    if sys.platform == "linux":
        install_system_packages([], missing_build_packages())
    run(program("python"), PROJECT / "packaging" / "bundle.py")


if __name__ == "__main__":
    main()
