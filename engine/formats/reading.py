"""The one reader behind files, standard input and the clipboard."""

from __future__ import annotations

import io
import os
import tempfile
from dataclasses import dataclass, replace
from typing import IO, TYPE_CHECKING

from engine.errors import PatternError
from engine.formats import archive, limits
from engine.formats.catalogue import find_format
from engine.formats.decoding import chunks, decode
from engine.formats.detection import detect

if TYPE_CHECKING:
    from engine.rules import Rule
    from engine.state import State

_SPOOL_BYTES = 16 << 20


@dataclass(frozen=True)
class Loaded:
    state: State
    warnings: tuple[str, ...]
    format: str
    writable: bool
    """Whether saving over the source would keep its format."""


def read_file(path: str | os.PathLike[str], member: str | None = None, rule: Rule | None = None) -> Loaded:
    """`member` chooses within a zip archive, and `rule` opens the cells under another rule than the file's."""
    with open(path, "rb") as stream:
        loaded = read_stream(stream, member, rule)
    named = find_format(path)
    return replace(loaded, writable=loaded.writable and named is not None and named.name == loaded.format)


def read_text(text: str, rule: Rule | None = None) -> Loaded:
    if len(text) > limits.MAX_TEXT_BYTES:
        raise PatternError(limits.TOO_MUCH_TEXT)
    return read_bytes(text.encode(errors="replace"), rule=rule)


def read_bytes(data: bytes, member: str | None = None, rule: Rule | None = None) -> Loaded:
    return read_stream(io.BytesIO(data), member, rule)


def read_stream(stream: IO[bytes], member: str | None = None, rule: Rule | None = None) -> Loaded:
    if stream.seekable() and stream.tell() == 0:
        return _read_from_start(stream, member, rule)
    with tempfile.SpooledTemporaryFile(_SPOOL_BYTES) as copy:
        for chunk in chunks(stream):
            copy.write(chunk)
        copy.seek(0)
        return _read_from_start(copy, member, rule)


def _read_from_start(stream: IO[bytes], member: str | None, rule: Rule | None) -> Loaded:
    is_archive = archive.is_archive(stream.read(4))
    size = stream.seek(0, os.SEEK_END)
    stream.seek(0)
    if size > limits.MAX_TEXT_BYTES and not is_archive:
        raise PatternError(limits.TOO_MUCH_TEXT)
    found = detect(archive.read_member(stream, member) if is_archive else decode(stream))

    from engine.formats import compiled

    state, warnings = compiled.read(found, rule)
    return Loaded(state, warnings, found.format.name, writable=bool(found.format.suffixes) and not is_archive)
