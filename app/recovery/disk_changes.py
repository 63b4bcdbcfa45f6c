"""Tells whether a file still holds what it did when it was opened or saved."""

import hashlib
from pathlib import Path


class ChangedOnDiskError(Exception):
    pass


def digest_of(path: Path) -> str | None:
    """None for a file that is gone, and for a pipe or a device, which reading would use up."""
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def check_unchanged(path: Path, digest: str) -> None:
    """A file that is gone has nothing to lose."""
    if digest_of(path) not in (digest, None):
        raise ChangedOnDiskError
