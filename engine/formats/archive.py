"""Zip archives: which members are patterns, and the text of the chosen one. Nothing is ever extracted or run."""

import struct
import zipfile
import zlib
from pathlib import PurePosixPath
from typing import IO

from engine.errors import PatternError
from engine.formats import limits
from engine.formats.decoding import decode
from engine.formats.detection import may_hold_pattern
from engine.formats.errors import SeveralPatternsError

_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")
_HEAD_BYTES = 8192
_ENCRYPTED = 0x1
_SCRIPTS = {".lua", ".py", ".pl", ".js", ".sh", ".bat"}
_RULE_FILES = {".rule", ".table", ".tree", ".colors", ".icons"}
_DOCUMENTS = {".html", ".htm", ".md", ".pdf"}
# zipfile bounds the memory of these two alone, and archives of patterns use no others.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, OverflowError, NotImplementedError)


def is_archive(head: bytes) -> bool:
    return head.startswith(_MAGIC)


def read_member(stream: IO[bytes], name: str | None) -> bytearray:
    """The decoded text of the member called `name`, or of the only pattern."""
    try:
        with zipfile.ZipFile(stream) as archive:
            member = _only_pattern(archive) if name is None else _member_called(archive, name)
            if obstacle := _obstacle(member):
                raise PatternError(obstacle)
            with archive.open(member) as content:
                return decode(content)
    except PatternError:
        raise
    except (*_DAMAGE, ValueError) as damage:
        raise PatternError(f"the zip archive is damaged or was cut short ({damage})") from None


def _member_called(archive: zipfile.ZipFile, name: str) -> zipfile.ZipInfo:
    try:
        return archive.getinfo(name)
    except KeyError:
        raise PatternError(f"the archive has no member {name!r}") from None


def _only_pattern(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    members = [member for member in archive.infolist() if not _is_skipped(member) and _looks_right(archive, member)]
    if not members:
        raise PatternError("the archive holds no pattern")
    if len(members) > 1:
        raise SeveralPatternsError([member.filename for member in members])
    return members[0]


def _is_skipped(member: zipfile.ZipInfo) -> bool:
    path = PurePosixPath(member.filename.replace("\\", "/").lower())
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
    return limits.TOO_MUCH_TEXT if member.file_size > limits.MAX_TEXT_BYTES else None


def _looks_right(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bool:
    """A member that cannot be read counts as a pattern, so that opening it says what is wrong."""
    if _obstacle(member):
        return True
    try:
        with archive.open(member) as content:
            head = decode(content, enough=_HEAD_BYTES)
    except (*_DAMAGE, ValueError):
        return True
    return may_hold_pattern(head, is_whole=len(head) < _HEAD_BYTES // 4)
