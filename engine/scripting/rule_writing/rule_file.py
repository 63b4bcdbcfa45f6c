"""Gathers a tree, its colours and its icons into a .rule file."""

import re
from pathlib import Path

from engine.formats import write_atomically
from engine.rules import RuleFolder
from engine.rules.files.style import legacy_colours
from engine.scripting.rule_writing.icon_sheets import IconSheet

_TREE = re.compile(r"^[^\S\n]*@TREE\b.*?(?=^[^\S\n]*@[A-Z]|\Z)", re.MULTILINE | re.DOTALL)
_TABLE_OR_END = re.compile(r"^[^\S\n]*@TABLE\b|\Z", re.MULTILINE)


def gather(folder: Path, name: str, states: int, icons: IconSheet | None) -> None:
    """Moves NAME.tree and NAME.colors into NAME.rule. If that exists, only its tree changes, so other edits stay."""
    files = RuleFolder(folder)
    tree_file, colours_file, rule_file = f"{name}.tree", f"{name}.colors", f"{name}.rule"
    if (tree := files.read(tree_file)) is None:
        raise FileNotFoundError(f"there is no file {folder / tree_file}")
    text, absorbed = files.read(rule_file), [tree_file]
    if text is None:
        colours = legacy_colours(files.read(colours_file) or "") or (icons and icons.colours_section(states))
        sections = {"TREE": tree, "COLORS": colours, "ICONS": icons and icons.icons_section(states)}
        text = f"@RULE {name}\n\n" + "".join(_section(heading, body) for heading, body in sections.items() if body)
        absorbed.append(colours_file)
    else:
        text = _with_tree(text.rstrip() + "\n\n", _section("TREE", tree))
    write_atomically(folder / rule_file, text.encode())
    for file in absorbed:
        (folder / file).unlink(missing_ok=True)


def _section(heading: str, body: str) -> str:
    return f"@{heading}\n\n{body.strip()}\n\n"


def _with_tree(text: str, section: str) -> str:
    """Returns a rule file with another tree. That goes before any table, since the first of the two counts."""
    return _TABLE_OR_END.sub(lambda place: section + place[0], _TREE.sub("", text), count=1)
