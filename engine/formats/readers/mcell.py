"""Reads the files of Mirek's Cellebration."""

import re
from collections.abc import Mapping

from engine.errors import PatternError
from engine.formats.readers import alphabets
from engine.formats.readers.draft import Draft
from engine.formats.readers.mcell_games import Game, game_of
from engine.formats.readers.runs import Block, read_blocks
from engine.formats.text import Line
from engine.pattern import Pattern
from engine.rules import MAX_SIDE, MAX_STATES, EmbeddedRules, Grid, Topology

_KEYWORD = re.compile(rb"#([A-Za-z]*)")
_BOARD = re.compile(r"([0-9]{1,10}) *[xX] *([0-9]{1,10})")


def read(draft: Draft) -> Pattern:
    text = draft.text
    draft.take_titles()
    start = text.line_end(draft.marker)
    settings = _take_settings(draft, start)
    renumbering = _read_rule(draft, settings)
    draft.has_ages = True
    end = text.find_outside_comments(b"!", start)
    pattern = read_blocks(draft, [Block(start, end)], alphabets.MCELL)
    if renumbering:
        pattern = pattern.with_states([renumbering.get(state, state) for state in range(MAX_STATES)])
    grid = draft.grid
    if not pattern.bounds:
        return pattern
    dx = grid.left + (grid.width + 1 - pattern.bounds.width) // 2 if grid.width else 0
    dy = grid.top + (grid.height + 1 - pattern.bounds.height) // 2 if grid.height else 0
    return pattern.translated(dx, dy)


def _take_settings(draft: Draft, start: int) -> dict[bytes, Line]:
    """Erases all but the cells of the #L lines, and returns the first line of each other keyword."""
    text = draft.text
    settings: dict[bytes, Line] = {}
    for line in text.lines(start):
        draft.work.check()
        found = _KEYWORD.match(line.content)
        if not found:
            raise text.error(line.start, "every line of an MCell file starts with #")
        keyword = found[1].upper()
        text.erase(line.start, line.start + found.end() if keyword == b"L" else line.end)
        if keyword in (b"", b"C", b"D", b"N"):
            draft.comments.add_hash_line(line.content)
        elif keyword == b"RULE" and (rule := settings.get(keyword)):  # a long one goes on over several lines
            settings[keyword] = rule._replace(content=rule.content.rstrip() + line.content[found.end() :].strip())
        elif keyword != b"L":
            settings.setdefault(keyword, line._replace(content=line.content[found.end() :]))
    return settings


def _value(line: Line | None) -> str:
    return line.content.decode(errors="replace").strip() if line else ""


def _read_rule(draft: Draft, settings: dict[bytes, Line]) -> Mapping[int, int]:
    """Sets the draft's rule, and returns that rule's state for each of the file's that differs."""
    board = _board(draft, settings) if b"BOARD" in settings else Topology()
    line = settings.get(b"GOLLY") or settings.get(b"RULE") or settings.get(b"GAME") or settings.get(b"BOARD")
    if line is None:
        return {}
    family, rule = _value(settings.get(b"GAME")), _value(settings.get(b"RULE"))
    try:
        spelling, rule_file, renumbering = Game(_value(line)) if b"GOLLY" in settings else game_of(family, rule)
    except PatternError as refusal:
        draft.refuse_rule(refusal, line.start)
        return {}
    own_table = [EmbeddedRules(rule_file)] if rule_file else []
    draft.set_rule(spelling if ":" in spelling else f"{spelling}{board}", line.start, own_table)
    return renumbering


def _board(draft: Draft, settings: dict[bytes, Line]) -> Topology:
    line = settings[b"BOARD"]
    size = _BOARD.fullmatch(_value(line))
    if not size or max(map(int, size.groups())) > MAX_SIDE:
        raise draft.text.error(line.start, f"#BOARD should give a size such as 200x100, of at most {MAX_SIDE:,} a side")
    width, height = map(int, size.groups())
    kind = Grid.TORUS if _value(settings.get(b"WRAP")) == "1" else Grid.PLANE
    return Topology(kind, width, height) if width or height else Topology()
