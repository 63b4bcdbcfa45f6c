"""Holds the steps of a build. build.py runs this inside the project's environment."""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path

import installers
import shipped_cache
import smoke_test
from environment import run
from product import BUILD, DIST, PACKAGING

MOST_DOWNLOAD_BYTES = 150_000_000


def compile_engine() -> None:
    folder = BUILD / shipped_cache.FOLDER_NAME
    variables = shipped_cache.portable_processor() | {"GLIDERY_CACHE_DIR": str(folder)}
    run(sys.executable, "-m", "engine.warmup", variables=variables)
    shipped_cache.write_listing(folder)


def freeze() -> None:
    installers.render_icon(installers.LARGE_ICON, 1024)
    options = ("--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={BUILD}")
    run(sys.executable, "-m", "PyInstaller", *options, PACKAGING / "glidery.spec")
    shutil.move(DIST / "glidery/_internal/LICENCES.txt", DIST / "glidery")


def check_and_wrap() -> list[Path]:
    folder, app = DIST / "glidery", DIST / "Glidery.app"
    if sys.platform == "win32":
        smoke_test.check(folder / "glidery.exe", folder / "glidery-cli.exe")
        return [installers.windows_installer(folder)]
    if sys.platform == "darwin":
        smoke_test.check(app / "Contents/MacOS/glidery")
        return [installers.disk_image(app)]
    smoke_test.check(folder / "glidery")
    return [installers.archive(folder), installers.debian_package(folder)]


def main() -> None:
    os.umask(0o022)
    shutil.rmtree(BUILD, ignore_errors=True)
    BUILD.mkdir(parents=True)
    compile_engine()
    freeze()
    for download in check_and_wrap():
        size = download.stat().st_size
        print(f"{download}: {size / 1e6:.0f} MB")
        if size > MOST_DOWNLOAD_BYTES:
            sys.exit(f"A download must stay under {MOST_DOWNLOAD_BYTES // 10**6} MB.")


if __name__ == "__main__":
    main()
