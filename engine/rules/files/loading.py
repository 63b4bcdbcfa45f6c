"""Finds a rule's files, and puts its table or tree together with its colours, names and icons."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from engine.errors import Message, UnsupportedRuleError
from engine.rules.files import file_rule, style
from engine.rules.files.sections import Excerpt
from engine.rules.files.sources import (
    RULE_SUFFIXES,
    EmbeddedRules,
    RuleFolder,
    RuleSource,
    check_size,
    file_stem,
    golly_folders,
)
from engine.rules.transition import Transition
from engine.system.lazy import lazy_property

Sections = dict[str, Excerpt]


class MissingRuleError(UnsupportedRuleError):
    """Says that a name stands for no rule that is built in, and for no file that could be found."""


class RuleSearch:
    """Searches for one rule. An installed Golly is tried apart from `sources`, since built-in rules come between."""

    def __init__(self, sources: Sequence[RuleSource]) -> None:
        self._sources = sources

    @lazy_property
    def _with_golly(self) -> list[RuleSource]:
        return [*self._sources, *map(RuleFolder, golly_folders("Rules"))]

    def has_file_for(self, name: str) -> bool:
        file_names = [f"{file_stem(name)}{suffix}" for suffix in RULE_SUFFIXES]
        return any(
            os.path.isfile(Path(source.path, file_name)) if isinstance(source, RuleFolder) else source.read(file_name)
            for source in self._with_golly
            for file_name in file_names
        )

    def style_for(self, built_in: Transition) -> style.Style:
        sections: Sections = {}
        for _, found in _files(str(built_in), self._sources):
            sections = found | sections
        return style.read_style(sections, built_in.states)

    def missing(self, name: str) -> MissingRuleError:
        sources, file_name = self._with_golly, f"{file_stem(name)}.rule"
        if holder := next((source for source in sources if source.read(file_name) is not None), None):
            return MissingRuleError(f"unknown rule {name!r}: {file_name} in {holder} has no @TABLE or @TREE section")
        places = " or in ".join(dict.fromkeys(map(str, sources)))
        return MissingRuleError(
            Message(
                "unknown rule {rule}: it is not built in, and {file} is not in {places}",
                rule=repr(name),
                file=file_name,
                places=places,
            )
        )

    def find(self, name: str, *, with_golly: bool = False) -> file_rule.FileRule | None:
        restyling: Sections = {}
        for source, sections in _files(name, self._with_golly if with_golly else self._sources):
            if any(heading in sections for heading in file_rule.TRANSITION_SECTIONS):
                sections |= restyling
                sections |= {heading: part for heading, part in self._shared(name, sections) if heading not in sections}
                folder = Path(source.path) if isinstance(source, RuleFolder) else None
                return file_rule.FileRule.from_sections(name, sections, folder)
            restyling = _styling(sections) | restyling
        return None

    def _shared(self, name: str, sections: Sections) -> Iterable[tuple[str, Excerpt]]:
        """Yields the sections that a rule A-B-C lacks and A-B-shared has."""
        stem = name.rpartition("-")[0]
        if not stem or len(_styling(sections)) == len(style.SECTIONS):
            return ()
        _, shared = next(_files(f"{stem}-shared", self._with_golly), (None, {}))
        return _styling(shared).items()


def _styling(sections: Sections) -> Sections:
    return {heading: sections[heading] for heading in style.SECTIONS if heading in sections}


def _files(name: str, sources: Sequence[RuleSource]) -> Iterator[tuple[RuleSource, Sections]]:
    """Yields what each source has under this name. The legacy files count only where there is no .rule."""
    stem = file_stem(name)
    for source in sources:
        if whole := _read(source, f"{stem}.rule"):
            yield source, whole.sections()
            continue
        sections: Sections = {}
        if table := _read(source, f"{stem}.table"):
            sections["TABLE"] = table
        elif tree := _read(source, f"{stem}.tree"):
            sections["TREE"] = tree
        if colours := _read(source, f"{stem}.colors"):
            sections["COLORS"] = Excerpt(style.legacy_colours(colours.text), colours.file)
        if sections:
            yield source, sections


def _read(source: RuleSource, file_name: str) -> Excerpt | None:
    text = source.read(file_name)
    if text is None:
        return None
    label = str(Path(source.path, file_name)) if isinstance(source, RuleFolder) else f"{file_name} in {source}"
    check_size(label, len(text))
    return Excerpt(text, label, source.files[file_name].first_line if isinstance(source, EmbeddedRules) else 1)
