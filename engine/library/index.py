"""Keeps what the library's files hold from one launch to the next. It is only a cache, and never refuses anything.

The file is a line of JSON with the version, and then a line for each Record. A later line for the same path replaces
an earlier one. So one more file costs one more line, and a crash spoils at most that line.
"""

from __future__ import annotations

import contextlib
import os
from collections.abc import Collection
from pathlib import Path

import msgspec
import platformdirs

from engine.formats.atomic import replacing
from engine.library.contents import Contents

VERSION = 1  # a new one also makes every file be looked at again, which a better analysis calls for

Stamp = tuple[int, ...]  # is different once a file has changed

_HEADER = b'{"version":%d}\n' % VERSION


class Record(msgspec.Struct, frozen=True, gc=False):
    path: bytes  # as the system spells it, which need not be Unicode
    stamp: Stamp
    contents: Contents


def usual_path() -> Path:
    return platformdirs.user_cache_path("glidery", appauthor=False) / "library-index.jsonl"


class Index:
    """Holds the records, for one thread. If they cannot be written, they last until the program ends."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._records: dict[bytes, Record] = {}
        self._lines = 0
        self._can_be_added_to = False
        with contextlib.suppress(OSError):
            self._load()

    def get(self, file: Path, stamp: Stamp) -> Contents | None:
        """Returns what a file holds, unless that is not known or the file has changed."""
        record = self._records.get(os.fsencode(file))
        return record.contents if record and record.stamp == stamp else None

    def put(self, file: Path, stamp: Stamp, contents: Contents) -> None:
        record = self._records[os.fsencode(file)] = Record(os.fsencode(file), stamp, contents)
        if not (self._can_be_added_to and os.path.isfile(self._path)):
            self._rewrite()
            return
        with contextlib.suppress(OSError), self._path.open("ab") as lines:
            lines.write(_line_of(record))
            self._lines += 1

    def keep_only(self, files: Collection[Path]) -> None:
        """Forgets all other files. The stored lines are written afresh if some are for those, or half are spare."""
        wanted, before = set(map(os.fsencode, files)), len(self._records)
        self._records = {path: record for path, record in self._records.items() if path in wanted}
        if len(self._records) < before or self._lines > 2 * before:
            self._rewrite()

    def _load(self) -> None:
        decoder = msgspec.json.Decoder(Record)
        with self._path.open("rb") as lines:
            self._can_be_added_to = lines.readline(len(_HEADER)) == _HEADER
            for line in lines if self._can_be_added_to else ():
                self._lines += 1
                try:
                    record = decoder.decode(line)
                except (msgspec.DecodeError, UnicodeDecodeError):
                    self._can_be_added_to = False
                else:
                    self._records[record.path] = record

    def _rewrite(self) -> None:
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self._path) as lines:
                lines.write(_HEADER)
                for record in self._records.values():
                    lines.write(_line_of(record))
            self._lines, self._can_be_added_to = len(self._records), True


def _line_of(record: Record) -> bytes:
    return msgspec.json.encode(record) + b"\n"
