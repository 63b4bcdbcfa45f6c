"""Says where our own files are, and where we may write."""

import os
from pathlib import Path

# Found from this file, since someone's script may have a `resources` of its own.
SOURCE_ROOT = Path(__file__).parents[2]
RESOURCES = SOURCE_ROOT / "resources"


def can_write_in(folder: Path) -> bool:
    """Tries to write there. On Windows `os.access` ignores access lists, and `tempfile` would retry 2**31 times."""
    probe = folder / f".glidery-{os.urandom(16).hex()}"
    try:
        probe.touch(exist_ok=False)
        probe.unlink()
    except OSError:
        return False
    return True
