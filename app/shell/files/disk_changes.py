"""Tells whether a file still holds what it did when it was opened or saved."""

import hashlib
from pathlib import Path

from engine.system.work import Work

_CHUNK_BYTES = 1 << 22


class ChangedOnDiskError(Exception):
    pass


def digest_of(path: Path, work: Work) -> str | None:
    """Returns a file's digest, or None if it is gone, or is a pipe or a device, which reading would use up."""
    if not path.is_file():
        return None
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK_BYTES):
            work.check()
            digest.update(chunk)
    return digest.hexdigest()


def check_unchanged(path: Path, digest: str, work: Work) -> None:
    """Raises ChangedOnDiskError if the file has another digest. One that is gone has nothing to lose."""
    if digest_of(path, work) not in (digest, None):
        raise ChangedOnDiskError
