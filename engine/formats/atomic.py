"""Replaces a file all at once, so that a failed save leaves the old one whole."""

import contextlib
import errno
import os
import secrets
import shutil
from pathlib import Path


def write_atomically(path: str | os.PathLike[str], data: bytes | memoryview) -> None:
    try:
        _replace(Path(os.path.realpath(path)), data)  # through a link, to the file that it names
    except OSError as error:
        # The user never chose the temporary file's name.
        raise type(error)(error.errno, error.strerror, os.fspath(path)) from error


def _replace(target: Path, data: bytes | memoryview) -> None:
    if target.exists() and not target.is_file():  # a device or a pipe must not be replaced by a file
        target.write_bytes(data)
        return
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = target.with_name(f".glidery-{secrets.token_hex(6)}.tmp")
    try:
        with temporary.open("xb") as file:
            with contextlib.suppress(OSError):  # there is no old file, or the file system has no modes
                shutil.copymode(target, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    except BaseException:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise
