"""Reads and writes the rule files in a pattern's text: as they are, after RLE or in a post, or on `#@` lines."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.formats import limits
from engine.formats.comments import LONGEST_LINE, encode_lines
from engine.formats.finding.detection import HEADER
from engine.formats.finding.fences import starts_fence
from engine.formats.text import Text
from engine.rules import LIFE, EmbeddedRules, Rule, RuleSource
from engine.rules.files.sources import check_size

_HEADING = re.compile(rb"@RULE[ \t]+\S")
_BEFORE_HEADING = re.compile(rb"(?P<commented>#@ )|[ \t]*`*|.*[\]>]|.*Select all *", re.IGNORECASE)
_TRANSITION = re.compile(rb"^[ \t]*@(TABLE|TREE)\b", re.MULTILINE)
_COMMENTED_LINES = re.compile(rb"(?:#@.*+\n?)++")
_POSSIBLE_END = re.compile(rb"^[ \t]*(?P<line>[xX`~\[<{])|\[/\w+\]|</\w+>", re.MULTILINE)
_MARK, _CONTINUATION = "#@ ", "#@&"
_BLANKED = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))


class RuleChoice(NamedTuple):
    """Says how a pattern comes by its rule."""

    chosen: Rule | None = None  # replaces the file's own
    default: Rule = LIFE  # for a file that names none
    sources: tuple[RuleSource, ...] = ()  # where a name is looked for before the usual places

    def looking_first_in(self, *sources: RuleSource) -> "RuleChoice":
        return self._replace(sources=(*sources, *self.sources))


class EmbeddedFile(NamedTuple):
    position: int
    text: str
    first_line: int


def take_rule_files(whole: Text) -> list[EmbeddedFile]:
    """Returns the rule files, and blanks them out, so that nothing in them passes for a pattern or a comment."""
    files: list[EmbeddedFile] = []
    data = whole.data
    for start, is_commented in _headings(whole):
        if len(files) == limits.MAX_RULE_FILES:
            raise whole.error(
                start, f"there are too many rule files in this text: the limit is {limits.MAX_RULE_FILES}"
            )
        commented = _COMMENTED_LINES.match(data, start, whole.end) if is_commented else None
        end = commented.end() if commented else _end_of_file(whole.between(start, whole.end))
        check_size("the rule file in this text", end - start)
        text = data[start:end].decode(errors="replace")
        files.append(EmbeddedFile(start, _uncommented(text) if commented else text, whole.line_number(start)))
        data[start:end] = data[start:end].translate(_BLANKED)
    return files


def sources_for(files: Sequence[EmbeddedFile], position: int, first_pattern: int) -> list[RuleSource]:
    """Returns the files, so that of two with one name the nearest comes first, on the side where a post puts them."""
    before = [file for file in reversed(files) if file.position < position]
    after = [file for file in files if file.position >= position]
    come_first = bool(files) and files[0].position < first_pattern
    return [EmbeddedRules(file.text, file.first_line) for file in (before + after if come_first else after + before)]


def rule_file_after_cells(rule: Rule) -> bytes:
    return encode_lines(["", rule.rule_file.rstrip("\n")] if rule.rule_file else [])


def rule_file_as_comments(rule: Rule) -> bytes:
    """Returns the rule's file as `#@` lines. Golly passes over those, as long as none is very long."""
    lines = rule.rule_file.rstrip("\n").split("\n") if rule.rule_file else []
    return encode_lines(
        (_CONTINUATION if start else _MARK) + line[start : start + LONGEST_LINE]
        for line in lines
        for start in range(0, len(line) or 1, LONGEST_LINE)
    )


def _headings(text: Text) -> Iterator[tuple[int, bool]]:
    position = text.start
    while (position := text.data.find(b"@", position, text.end)) >= 0:
        if not _HEADING.match(text.data, position, text.end):
            position = text.data.find(b"@RULE", position + 1, text.end)  # slower to find than one character
            if position < 0:
                return
            continue
        line_start = text.line_start(position)
        before = _BEFORE_HEADING.fullmatch(text.data, line_start, position)
        if before and before["commented"]:
            yield line_start, True
        elif before and not text.is_in_comment(position):
            yield position, False
        position = text.line_end(position)


def _end_of_file(text: Text) -> int:
    """Returns where a rule file ends: at a fence, a pattern or the next rule file, but never within its description."""
    data, second_line = text.data, text.line_end(text.start)
    next_rule = next((start for start, _ in _headings(text.between(second_line, text.end))), text.end)
    transition = _TRANSITION.search(data, second_line, next_rule)
    for clue in _POSSIBLE_END.finditer(data, transition.end() if transition else second_line, next_rule):
        position = clue.start("line") if clue["line"] else clue.start()
        if HEADER.match(data, position, text.end):
            return text.comments_above(position)
        if not text.is_in_comment(position) and starts_fence(text, position):
            return position
    return next_rule


def _uncommented(text: str) -> str:
    return re.sub("^#@ ?", "", text.replace("\n" + _CONTINUATION, ""), flags=re.MULTILINE)
