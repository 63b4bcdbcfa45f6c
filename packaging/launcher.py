"""Holds the bundle's entry point, which prepares the process and then is the `glidery` command."""

import os
import runpy
import sys
from pathlib import Path

import shipped_cache
from engine.system.children import CHILD_MODULES


def restore_library_path() -> None:
    """Restores the system's path, which programs such as ffmpeg need. The loader has read the bundle's by now."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    # So a child that is this bundle again has to set itself up from the start.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def supply_missing_streams() -> None:
    """Supplies the standard streams, which a Windows program without a console lacks."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115


def main() -> None:
    restore_library_path()
    supply_missing_streams()
    shipped_cache.adopt(Path(__file__).parent / shipped_cache.FOLDER_NAME)
    if len(sys.argv) > 2 and sys.argv[1] == "-m" and sys.argv[2] in CHILD_MODULES:
        del sys.argv[:2]
        runpy.run_module(sys.argv[0], run_name="__main__")
    else:
        from app.cli.main import main as glidery

        sys.exit(glidery())


if __name__ == "__main__":
    main()
