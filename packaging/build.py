#!/usr/bin/env python3
"""Builds the self-contained app for this platform into dist/, and smoke-tests it.

Linux gets an archive and a .deb, Windows an installer, and macOS an .app in a disk image.
"""

import argparse
import shutil
import sys

from environment import PROJECT, install_system_packages, prepare, program, run

if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    prepare(["gpu", "bundle"], qt_platform="xcb")
    if sys.platform == "linux" and not shutil.which("objdump"):  # PyInstaller reads libraries with it
        install_system_packages([], ("binutils",))
    run(program("python"), PROJECT / "packaging" / "bundle.py")
