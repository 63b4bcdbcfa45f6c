"""Holds what every platform's package says about Glidery."""

from __future__ import annotations

import platform
import sys
import tomllib
from typing import NamedTuple

from environment import PROJECT

PACKAGING = PROJECT / "packaging"
BUILD = PROJECT / "build" / "bundle"
DIST = PROJECT / "dist"
ICON = PROJECT / "resources" / "icons" / "glidery.svg"

_project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
VERSION: str = _project["version"]
SUMMARY: str = _project["description"]
APP_ID = "app.glidery.Glidery"


class FileType(NamedTuple):
    suffix: str
    name: str
    description: str

    @property
    def mime(self) -> str:
        return f"application/x-life-{self.name}"


FILE_TYPES = (
    FileType("rle", "rle", "Game of Life pattern (RLE)"),
    FileType("mc", "macrocell", "Game of Life pattern (macrocell)"),
    FileType("cells", "plaintext", "Game of Life pattern (plaintext)"),
    FileType("lif", "lif", "Game of Life pattern (Life 1.05 or 1.06)"),
)


def download_name(suffix: str) -> str:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    return f"glidery-{VERSION}-{system}-{platform.machine().lower()}{suffix}"
