"""Searches all of the library's shelves at once: the built-in patterns, and the files by what they hold."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from app.features.library.indexer import Known
from app.features.library.items import BuiltIn, Item, PatternFile
from app.model import wording
from app.model.searching import query_of
from app.text import grouped, translate
from engine.formats.comments import first_remark
from engine.library.catalogue import built_in
from engine.library.contents import Holding
from engine.library.query import Fit, Query, Subject, Traits
from engine.system.lazy import lazy_property

LONGEST_REMARK = 2000  # characters, of the comments among which a first remark is sought


class Finder:
    def __init__(self, collections: Sequence[Item]) -> None:
        """Takes the sheets and the tours, which are found by their names."""
        self._collections = collections
        self._files: Sequence[PatternFile] = ()
        self._known: Mapping[PatternFile, Known] = {}
        self._subjects: list[Subject] | None = None
        self._query: Query | None = None

    def follow(self, files: Sequence[PatternFile], known: Mapping[PatternFile, Known]) -> None:
        self._files, self._known, self._subjects = files, known, None

    def search(self, text: str) -> list[Item]:
        """Returns first what is so named or is such a pattern, and then what holds one or speaks of one.

        Either way, the built-in patterns come before the files.
        """
        if self._subjects is None:
            files = ((self._known.get(file) or file).subject for file in self._files)
            self._subjects = [*self._built_in.values(), *files]
        query = self._query = query_of(text)
        items, first_file = [*self._built_in, *self._files], len(self._built_in)
        found = sorted(query.search(self._subjects), key=lambda each: (each[1] > Fit.FACTS, each[0] >= first_file))
        return [items[index] for index, _ in found]

    def end_search(self) -> None:
        self._query = None

    def summary_of(self, item: Item) -> str:
        """Returns an item's line of facts. For a file, that is what it holds or why it was found, and its folder."""
        known = self._known.get(item) if isinstance(item, PatternFile) else None
        facts = self._facts_of(known) if known else ""
        return f"{facts}\n{item.summary}" if facts else item.summary

    def description_of(self, item: Item) -> str:
        known = self._known.get(item) if isinstance(item, PatternFile) and not item.about else None
        if known is None:
            return item.description
        remark = first_remark(known.contents.comments[:LONGEST_REMARK].splitlines())
        return "\n".join(filter(None, (self._facts_of(known), remark, item.description)))

    def _facts_of(self, known: Known) -> str:
        contents = known.contents
        if part := contents.holding_at(self._query.best_traits(known.subject) if self._query else None):
            return translate("Library", "Holds: {what}").format(what=_in_words(part))
        if contents.is_collection:
            return translate("Library", "{count} different objects").format(count=grouped(contents.sorts))
        return wording.capitalised(_in_words(contents.whole)) if contents.whole else ""

    @lazy_property
    def _built_in(self) -> dict[Item, Subject]:
        catalogue, no_facts = built_in(), [Traits(Fit.FACTS)]
        patterns = map(BuiltIn, catalogue.entries)
        return {
            **{item: catalogue.subject_of(item.entry, item.name, item.sentence) for item in patterns},
            **{item: Subject.of([item.name], no_facts) for item in self._collections},
        }


def _in_words(held: Holding) -> str:
    return (wording.summary if held.period else wording.kind_name)(held.identity)
