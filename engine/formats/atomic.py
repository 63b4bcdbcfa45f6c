"""Replaces a file all at once, so that a failed save leaves the old one whole and nothing beside it."""

import contextlib
import errno
import os
import re
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO

import psutil

_TEMPORARY_NAME = re.compile(r"\.glidery-([0-9]{1,9})-[0-9a-f]+\.tmp")  # with the id of its process
_OPEN_FILES = Path("/proc/self/fd")
_PAUSES_BEFORE_RETRY = (0.01, 0.03, 0.1, 0.3, 0.6) if os.name == "nt" else ()


def write_atomically(path: str | os.PathLike[str], data: bytes | memoryview) -> None:
    with replacing(path) as file:
        file.write(data)


@contextlib.contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    """Gives a new file, which takes the place of `path` if the block ends without an exception."""
    target = Path(os.path.realpath(path))  # through a link, to the file that it names
    try:
        is_special = target.exists() and not target.is_file()  # a device or a pipe must not be replaced by a file
        with target.open("wb") if is_special else _replacement_for(target) as file:
            yield file
    except OSError as error:
        # The user never chose the temporary file's name.
        raise type(error)(error.errno, error.strerror, os.fspath(path)) from error


def remove_leftovers(folder: Path) -> None:
    """Removes the temporary files of saves whose process was killed."""
    with contextlib.suppress(OSError):
        for name in os.listdir(folder):
            if (temporary := _TEMPORARY_NAME.fullmatch(name)) and not psutil.pid_exists(int(temporary[1])):
                (folder / name).unlink()


@contextlib.contextmanager
def _replacement_for(target: Path) -> Iterator[IO[bytes]]:
    temporary = target.with_name(f".glidery-{os.getpid()}-{os.urandom(6).hex()}.tmp")
    if not (nameless := _nameless_file(target.parent)):
        remove_leftovers(target.parent)
    try:
        with nameless or temporary.open("xb") as file:
            # Only now, so that a read-only file system has said for itself what is wrong.
            if target.exists() and not os.access(target, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            with contextlib.suppress(OSError):  # there is no old file, or the file system has no modes
                shutil.copymode(target, _OPEN_FILES / str(file.fileno()) if nameless else temporary)
            yield file
            file.flush()
            os.fsync(file.fileno())
            if nameless:
                _give_name(file, temporary)
        _rename(temporary, target)
    except BaseException:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise


def _nameless_file(folder: Path) -> IO[bytes] | None:
    """Returns a file that has no name yet, so that a crash leaves no trace. Most Linux file systems allow it."""
    if hasattr(os, "O_TMPFILE") and _OPEN_FILES.is_dir():
        with contextlib.suppress(OSError):
            return open(os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb")
    return None


def _give_name(nameless: IO[bytes], path: Path) -> None:
    # Python follows the link only when it is given a descriptor, which the absolute path then overrides.
    os.link(_OPEN_FILES / str(nameless.fileno()), path, src_dir_fd=nameless.fileno(), follow_symlinks=True)


def _rename(temporary: Path, target: Path) -> None:
    """Renames the file, and retries. On Windows that fails while a virus scanner or a sync client has either open."""
    for pause in _PAUSES_BEFORE_RETRY:
        with contextlib.suppress(PermissionError):
            os.replace(temporary, target)
            return
        time.sleep(pause)
    os.replace(temporary, target)
