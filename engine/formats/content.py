"""Reads what is in one file, or in one member of an archive: a picture, or text with any number of patterns."""

import io
import os
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import IO

from engine import decoding
from engine.errors import Message, PatternError
from engine.formats.errors import RuleFileOnlyError, SeveralPatternsError
from engine.formats.finding.detection import Detected, is_picture
from engine.formats.finding.posts import find_patterns, no_pattern_in
from engine.formats.loaded import FoundPattern, Loaded
from engine.formats.readers import dispatch
from engine.formats.rule_files import EmbeddedFile, RuleChoice, sources_for, take_rule_files
from engine.formats.text import Text
from engine.rules import Rule
from engine.system.work import Work

_HEAD_BYTES = 256
_DECODING_SHARE = 0.3  # of the progress
_DOS_END_OF_FILE = b"\x1a"


def read_content(stream: IO[bytes], size: int, rules: RuleChoice, work: Work) -> Loaded:
    """Reads the pattern in a stream, which must be seekable and at its start."""
    if size > decoding.MAX_TEXT_BYTES:
        raise PatternError(decoding.TOO_MUCH_TEXT)
    watched = io.BufferedReader(_Watched(stream, size, work.part(0, _DECODING_SHARE)))
    reading = work.part(_DECODING_SHARE, 1)
    if is_picture(watched.peek(_HEAD_BYTES)):
        return dispatch.read_picture(watched, rules, reading)
    data = decoding.decode(watched, watch=partial(_allow_text, work))
    whole = Text(data, 0, len(data) - data.endswith(_DOS_END_OF_FILE))
    rule_files = take_rule_files(whole)
    patterns = find_patterns(whole, work)
    if len(patterns) > 1:
        raise SeveralPatternsError(list(_apart(patterns, rule_files, rules)))
    if patterns:
        start = patterns[0].start
        return dispatch.read(patterns[0], rules.looking_first_in(*sources_for(rule_files, start, start)), reading)
    raise RuleFileOnlyError("\n".join(file.text for file in rule_files)) if rule_files else no_pattern_in(whole)


def _allow_text(work: Work, size: int) -> None:
    work.check()
    work.require(size, Message("the file's text"))


def _apart(patterns: list[Detected], rule_files: list[EmbeddedFile], rules: RuleChoice) -> Iterator[FoundPattern]:
    def read(found: Detected, first_line: int, work: Work, rule: Rule | None) -> Loaded:
        embedded = sources_for(rule_files, found.start, patterns[0].start)
        own_rules = rules._replace(chosen=rule).looking_first_in(*embedded)
        return replace(dispatch.read(_copy_of(found, first_line), own_rules, work), writable=False)

    line, position = 1, 0
    for found in patterns:
        line, position = line + found.text.data.count(b"\n", position, found.text.start), found.text.start
        yield FoundPattern(None, partial(read, found, line))


def _copy_of(found: Detected, first_line: int) -> Detected:
    """Returns it with its own copy of the text, since a reader erases what it has read and may be run twice."""
    start, end = found.text.start, found.text.end
    marker = None if found.marker is None else found.marker - start
    return found._replace(text=Text(found.text.data[start:end], first_line=first_line), marker=marker)


class _Watched(io.RawIOBase):
    """Reports how far a stream has been read, so that gzip and Pillow can be stopped in the middle."""

    def __init__(self, stream: IO[bytes], size: int, work: Work) -> None:
        self._stream, self._size, self._work = stream, size, work

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return self._stream.seek(offset, whence)

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        self._work.report(min(1, self._stream.tell() / max(1, self._size)))
        data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
