"""Holds the one reader behind files, standard input and the clipboard.

Reading anything that holds several patterns raises SeveralPatternsError, whose patterns are read in the same way. So
taking the first, taking all and letting the user choose each serve posts, archives and posts within archives alike.
"""

from __future__ import annotations

import io
import os
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, TYPE_CHECKING, TypedDict, Unpack

from engine import decoding
from engine.errors import Message, PatternError
from engine.formats.catalogue import find_format
from engine.formats.errors import RuleFileOnlyError, SeveralPatternsError, reworded
from engine.formats.loaded import FoundPattern, Loaded
from engine.rules import LIFE, Rule, RuleFolder
from engine.system.lazy import lazy_module
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.formats import archive, content, rule_files
else:
    archive, content = lazy_module("engine.formats.archive"), lazy_module("engine.formats.content")
    rule_files = lazy_module("engine.formats.rule_files")

AnyPath = str | os.PathLike[str]

_MAGIC_BYTES = 4


class ReadOptions(TypedDict, total=False):
    rule: Rule | None  # opens the cells under another rule than the file's
    default_rule: Rule  # for a file that names none, instead of Life
    rule_folders: Sequence[AnyPath]  # searched for rule files before the pattern's own folder and the usual places
    refuse_several: bool  # raises SeveralPatternsError, rather than give the first pattern and a warning


def read_file(path: AnyPath, work: Work, **options: Unpack[ReadOptions]) -> Loaded:
    loaded = _read_one(Path(path), work, options)
    named = find_format(path)
    return replace(loaded, writable=loaded.writable and named is not None and named.name == loaded.format)


def read_text(text: str, work: Work, **options: Unpack[ReadOptions]) -> Loaded:
    if len(text) > decoding.MAX_TEXT_BYTES:
        raise PatternError(decoding.TOO_MUCH_TEXT)
    return read_bytes(text.encode(errors="replace"), work, **options)


def read_bytes(data: bytes, work: Work, **options: Unpack[ReadOptions]) -> Loaded:
    return read_stream(io.BytesIO(data), work, **options)


def read_stream(stream: IO[bytes], work: Work, **options: Unpack[ReadOptions]) -> Loaded:
    return _read_one(stream, work, options)


def read_all(source: os.PathLike[str] | bytes, work: Work, rule_folders: Sequence[AnyPath] = ()) -> Iterator[Loaded]:
    """Yields every pattern in a file, or in a file's content, in order."""
    whole = io.BytesIO(source) if isinstance(source, bytes) else Path(source)
    return _each(FoundPattern(None, partial(_read, whole, ReadOptions(rule_folders=rule_folders))), work)


def _read_one(source: Path | IO[bytes], work: Work, options: ReadOptions) -> Loaded:
    whole, rule = FoundPattern(None, partial(_read, source, options)), options.get("rule")
    return whole.read(work, rule) if options.get("refuse_several") else _first(whole, work, rule)


def _first(found: FoundPattern, work: Work, rule: Rule | None) -> Loaded:
    try:
        return found.read(work, rule)
    except SeveralPatternsError as several:
        patterns = several.patterns
    loaded = _first(patterns[0], work, rule)
    which = f" ({patterns[0].member})" if patterns[0].member else ""
    warning = f"there are {len(patterns):,} patterns, and only the first{which} was opened"
    return replace(loaded, warnings=(*loaded.warnings, warning))


def _each(found: FoundPattern, work: Work) -> Iterator[Loaded]:
    try:
        loaded = found.read(work, None)
    except SeveralPatternsError as several:
        patterns = several.patterns
    else:
        yield loaded
        return
    for index, pattern in enumerate(patterns):
        yield from _each(pattern, work.part(index / len(patterns), (index + 1) / len(patterns)))


def _read(source: Path | IO[bytes], options: ReadOptions, work: Work, rule: Rule | None) -> Loaded:
    beside = (RuleFolder(source.parent),) if isinstance(source, Path) else ()
    asked_for = tuple(map(RuleFolder, options.get("rule_folders", ())))
    rules = rule_files.RuleChoice(rule, options.get("default_rule", LIFE), beside)
    with source.open("rb") if isinstance(source, Path) else nullcontext(source) as stream:
        if not stream.seekable() or stream.tell():
            return _read(_copy_of(stream, work), options, work, rule)
        head, size = stream.read(_MAGIC_BYTES), stream.seek(0, os.SEEK_END)
        stream.seek(0)
        if not archive.is_archive(head):
            return content.read_content(stream, size, rules.looking_first_in(*asked_for), work)
    zipped = archive.Archive(source)
    read_member = partial(_read_member, zipped, rules.looking_first_in(*asked_for, zipped))
    members = [FoundPattern(name, partial(read_member, name)) for name in zipped.pattern_names(work)]
    if len(members) > 1:
        raise SeveralPatternsError(members)
    if not members:
        raise PatternError(Message("the archive holds no pattern"))
    return members[0].read(work, rule)


def _read_member(
    zipped: archive.Archive, rules: rule_files.RuleChoice, name: str, work: Work, rule: Rule | None
) -> Loaded:
    with zipped.member(name) as (stream, size):
        try:
            loaded = content.read_content(stream, size, rules._replace(chosen=rule), work)
        except (SeveralPatternsError, RuleFileOnlyError):
            raise
        except PatternError as refusal:
            placed = Message("{name} in the archive: {cause}", name=repr(name), cause=refusal)
            raise reworded(refusal, placed) from refusal
    return replace(loaded, writable=False, name=PurePosixPath(name).name)


def _copy_of(pipe: IO[bytes], work: Work) -> IO[bytes]:
    """Returns a seekable copy of a pipe, since recognising a format takes more than one pass."""
    copy = io.BytesIO()
    for chunk in decoding.chunks(pipe):
        work.check()
        work.require(copy.tell() + len(chunk), "the input")
        copy.write(chunk)
    copy.seek(0)
    return copy
