"""Finds which members of a zip archive are patterns, and reads them. Nothing is ever extracted or run."""

import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from engine.decoding import MAX_TEXT_BYTES, TOO_MUCH_TEXT, decode
from engine.errors import Message, PatternError
from engine.formats.finding.detection import has_only_comments
from engine.formats.finding.posts import find_patterns
from engine.formats.text import Text
from engine.rules.files.sources import check_size
from engine.system.work import Work

_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")
_HEAD_BYTES = 8192
_ENCRYPTED = 0x1
_SCRIPTS = {".lua", ".py", ".pl", ".js", ".sh", ".bat"}
_RULE_FILES = {".rule", ".table", ".tree", ".colors", ".icons"}
_PICTURES = {".png", ".gif", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp", ".pbm"}
_DOCUMENTS = {".html", ".htm", ".md", ".pdf"}
# zipfile bounds the memory of these two alone, and archives of patterns use no others.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    OSError,
    OverflowError,
    NotImplementedError,
    ValueError,
)


def is_archive(head: bytes) -> bool:
    return head.startswith(_MAGIC)


class Archive:
    """An Archive stays open while its patterns may be read. It is a RuleSource too, for its files in any folder."""

    def __init__(self, source: Path | IO[bytes]) -> None:
        with _damage_refused():
            self._zip = zipfile.ZipFile(source)
        self._rule_files = {
            _path(member).name: member.filename
            for member in reversed(self._zip.infolist())
            if _path(member).suffix in _RULE_FILES
        }

    def pattern_names(self, work: Work) -> list[str]:
        """Returns the members that are patterns. Pictures mostly illustrate those, so they count only if alone."""
        members = [member for member in self._zip.infolist() if not _is_skipped(member)]
        names = []
        for index, member in enumerate(members):
            work.report(index / len(members))
            if self._looks_right(member, work):
                names.append(member.filename)
        return names or [member.filename for member in members if _path(member).suffix.lower() in _PICTURES]

    @contextmanager
    def member(self, name: str) -> Iterator[tuple[IO[bytes], int]]:
        """Opens a member, and gives its content and the size of that."""
        member = self._zip.getinfo(name)
        if obstacle := _obstacle(member):
            raise PatternError(obstacle)
        with _damage_refused(), self._zip.open(member) as content:
            yield content, member.file_size

    def read(self, file_name: str) -> str | None:
        if file_name not in self._rule_files:
            return None
        with self.member(self._rule_files[file_name]) as (content, _):
            return decode(content, watch=partial(check_size, file_name)).decode()

    def __str__(self) -> str:
        return "the zip archive"

    def _looks_right(self, member: zipfile.ZipInfo, work: Work) -> bool:
        """Judges a member by its start. An unreadable one counts as a pattern, so opening it says what is wrong."""
        try:
            with self.member(member.filename) as (content, _):
                head = decode(content, enough=_HEAD_BYTES)
        except PatternError:
            return True
        may_go_on = len(head) >= _HEAD_BYTES // 4
        return (may_go_on and has_only_comments(head)) or bool(find_patterns(Text(head), work))


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except PatternError:
        raise
    except _DAMAGE as damage:
        raise PatternError(Message("the zip archive is damaged or was cut short ({detail})", detail=damage)) from None


def _path(member: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/"))


def _is_skipped(member: zipfile.ZipInfo) -> bool:
    path = PurePosixPath(str(_path(member)).lower())
    return (
        member.filename.endswith("/")
        or "__macosx" in path.parts
        or path.name.startswith((".", "readme", "read me", "read_me"))
        or path.suffix in _SCRIPTS | _RULE_FILES | _DOCUMENTS
    )


def _obstacle(member: zipfile.ZipInfo) -> str | None:
    if member.flag_bits & _ENCRYPTED:
        return f"{member.filename!r} in the archive needs a password: unpack it first"
    if member.compress_type not in _METHODS:
        return f"{member.filename!r} in the archive is compressed by an unusual method: unpack it first"
    return TOO_MUCH_TEXT if member.file_size > MAX_TEXT_BYTES else None
