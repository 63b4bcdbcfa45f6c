"""Reads the files of Mirek's Cellebration."""

import re

from engine.errors import UnsupportedRuleError
from engine.formats import alphabets
from engine.formats.draft import Draft
from engine.formats.runs import Block, read_blocks
from engine.formats.text import Line
from engine.pattern import Pattern
from engine.rules import MAX_SIDE, Grid, Topology

_KEYWORD = re.compile(rb"#([A-Za-z]*)")
_BOARD = re.compile(r"([0-9]{1,10}) *[xX] *([0-9]{1,10})")
_VOTE = re.compile(r"[0-9]*")


def read(draft: Draft) -> Pattern:
    text = draft.text
    draft.take_titles()
    start = text.line_end(draft.marker)
    settings = _take_settings(draft, start)
    _read_rule(draft, settings)
    if b"BOARD" in settings and not draft.grid.bounded:
        draft.set_topology(_board(draft, settings))
    end = text.find_outside_comments(b"!", start)
    pattern = read_blocks(draft, [Block(start, end)], alphabets.MCELL)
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
    for position in text.line_starts(start):
        line = text.line_from(position)
        found = _KEYWORD.match(line.content)
        if not found:
            raise text.error(position, "every line of an MCell file starts with #")
        keyword = found[1].upper()
        text.erase(line.start, line.start + found.end() if keyword == b"L" else line.end)
        if keyword in (b"", b"C", b"D", b"N"):
            draft.comments.add_hash_line(line.content)
        elif keyword != b"L":
            settings.setdefault(keyword, line._replace(content=line.content[found.end() :]))
    return settings


def _value(line: Line | None) -> str:
    return line.content.decode(errors="replace").strip() if line else ""


def _read_rule(draft: Draft, settings: dict[bytes, Line]) -> None:
    game, rule = settings.get(b"GAME"), settings.get(b"RULE")
    family = _value(game).lower()
    if override := settings.get(b"GOLLY"):
        draft.set_rule(_value(override), override.start)
    elif rule and family == "vote for life" and _VOTE.fullmatch(_value(rule)):
        draft.set_rule(_vote_rule(_value(rule)), rule.start)
    elif game and family not in ("", "life", "generations"):
        name = f"{_value(game)[:40]} {_value(rule)[:80]}".strip()
        reason = f"the rule {name!r} cannot be run: Glidery does not support that family of MCell's"
        draft.refuse_rule(UnsupportedRuleError(reason), game.start)
    elif rule:
        draft.set_rule(_value(rule), rule.start)


def _vote_rule(totals: str) -> str:
    """A cell lives when its block of nine, itself included, has one of the totals."""
    return f"B{totals.replace('9', '')}/S{''.join(str(int(total) - 1) for total in totals.replace('0', ''))}"


def _board(draft: Draft, settings: dict[bytes, Line]) -> Topology:
    line = settings[b"BOARD"]
    size = _BOARD.fullmatch(_value(line))
    if not size or max(map(int, size.groups())) > MAX_SIDE:
        raise draft.text.error(line.start, f"#BOARD should give a size such as 200x100, of at most {MAX_SIDE:,} a side")
    width, height = map(int, size.groups())
    kind = Grid.TORUS if _value(settings.get(b"WRAP")) == "1" else Grid.PLANE
    return Topology(kind, width, height) if width or height else Topology()
