"""Keeps the tabs' tables in step with their files. Where a tab has brought a table of its own, the user chooses."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Qt, QTimer

from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.jobs import Job, Jobs
from app.runtime.notices import Level, Notice, Notices
from app.text import translate
from engine.history import Keyframe
from engine.rules import Rule, RuleFolder, Transition, parse_rule
from engine.rules.files import versions

SETTLING_MILLISECONDS = 200  # an editor saves in several steps

Stamp = tuple[int, int] | None


@dataclass
class _Tables:
    """Holds what is known of the tables of one tab."""

    rules: frozenset[Rule] = frozenset()  # those on its timeline
    folders: tuple[Path, ...] = ()  # see `rule_folders`
    homes: dict[Transition, Path | None] = field(default_factory=dict)  # the folder whose file each one follows
    offer: tuple[Transition, str] | None = None  # another version, and why it is not used, which is yet to be said
    question: Notice | None = None  # the last offer that was made


class RuleFiles(QObject):
    def __init__(self, documents: Documents, jobs: Jobs, notices: Notices, open_file: Callable[[Path], object]) -> None:
        super().__init__(documents)
        self._documents, self._jobs, self._notices, self._open_file = documents, jobs, notices, open_file
        self._tabs: dict[Document, _Tables] = {}
        self._originals: dict[Path, bool] = {}  # opened files, and whether each is being read again
        self._stamps: dict[Path, Stamp] = {}
        self._complaint: Notice | None = None
        self._timer = QTimer(self, interval=SETTLING_MILLISECONDS, singleShot=True)
        self._timer.timeout.connect(self._look_for_changes)
        self._watcher = QFileSystemWatcher(self)
        for signal in (self._watcher.fileChanged, self._watcher.directoryChanged):
            signal.connect(lambda _: self._timer.start())
        documents.any_changed.connect(self._follow)
        documents.removed.connect(self._forget)
        documents.switched.connect(self._make_offer)

    def choose(self, document: Document, rule: Rule) -> None:
        """Changes a tab's rule. Another version of a table that it has takes that one's place on the whole timeline."""
        table = rule.transition
        if table.rule_file:
            self._tabs.setdefault(document, _Tables()).homes[table] = table.folder
        if replaces := table.rule_file and any(old != table for old in _versions_in(document, table)):
            document.replace_table(table)
        if rule != document.rule and not (replaces and document.rule.rule_file and str(rule) == str(document.rule)):
            document.change_rule(rule)

    def follow_original(self, path: Path) -> bool:
        """Opens this file again whenever it changes. Returns whether that is why it has been opened now."""
        has_changed, self._originals[path] = self._originals.get(path, False), False
        self.watch()
        return has_changed

    def complain(self, context: str, error: Exception) -> None:
        """Reports a mistake in a rule file, until a sound version has been read."""
        self._notices.report(error, context)
        self._complaint = self._notices.current

    def watch(self) -> None:
        """Watches the files and their folders, since an editor may save by putting a new file in place of the old."""
        paths = set(self._originals).union(
            *(versions.paths_for(rule.transition, tab.folders) for tab in self._tabs.values() for rule in tab.rules)
        )
        self._stamps = {path: self._stamps[path] if path in self._stamps else _stamp(path) for path in paths}
        wanted = {str(place) for path in paths for place in (path, path.parent) if os.path.exists(place)}
        watched = {*self._watcher.files(), *self._watcher.directories()}
        for place in watched - wanted:
            self._watcher.removePath(place)
        for place in wanted - watched:
            self._watcher.addPath(place)

    def close(self) -> None:
        self._watcher.blockSignals(True)
        self._timer.stop()

    # ---- The tables that tabs have

    def _follow(self, document: Document) -> None:
        tab = self._tabs.setdefault(document, _Tables())
        rules, folders = document.frame.file_rules, rule_folders(document)
        if (rules, folders) != (tab.rules, tab.folders):
            tab.rules, tab.folders = rules, folders
            self.watch()
            for table in {rule.transition for rule in rules}.difference(tab.homes):
                tab.homes[table] = table.folder
                if table.folder is None:
                    self._compare(document, tab, table)

    def _forget(self, document: Document) -> None:
        self._tabs.pop(document, None)
        self.watch()

    def _compare(self, document: Document, tab: _Tables, carried: Transition) -> None:
        """Lets a table that came in a pattern or through a restart follow its file, if the two are alike."""

        def done(on_disk: Transition | None) -> None:
            if on_disk and versions.differ(carried, on_disk):
                self._offer(document, on_disk)
            elif on_disk:
                self._follow_file(document, tab, [carried], on_disk)

        folders = tab.folders
        self._jobs.start(None, lambda _: versions.version_on_disk(carried, folders), done, needs="editing")

    def _follow_file(self, document: Document, tab: _Tables, tables: list[Transition], on_disk: Transition) -> None:
        tab.homes.update(dict.fromkeys(tables, on_disk.folder))
        if on_disk.folder and on_disk.folder not in document.rule_folders:
            document.rule_folders += (on_disk.folder,)  # since the tab may be saved elsewhere, or cleared

    def _offer(self, document: Document, table: Transition, reason: str = "") -> None:
        if tab := self._tabs.get(document):
            tab.offer = table, reason or difference_text(table)
            self._make_offer()

    def _make_offer(self) -> None:
        document = self._documents.current
        tab = self._tabs.get(document)
        if tab and tab.offer:
            (table, text), tab.offer = tab.offer, None
            use = translate("Rule", "Use the file's"), partial(self._replace, document, table)
            keep = translate("Rule", "Keep the tab's"), lambda: None
            tab.question = self._notices.show(text, Level.WARNING, [use, keep])

    def _replace(self, document: Document, table: Transition) -> None:
        if tab := self._tabs.get(document):
            self._notices.withdraw(tab.question)  # it offers a version that is now out of date
            tab.homes[table] = table.folder
            document.replace_table(table)

    # ---- Files that change

    def _look_for_changes(self) -> None:
        before, self._stamps = self._stamps, {path: _stamp(path) for path in self._stamps}
        for path in [path for path, stamp in self._stamps.items() if stamp not in (None, before[path])]:
            if path in self._originals:
                self._originals[path] = True
                self._open_file(path)
            for document in self._tabs:
                self._read_again(document, path)
        self.watch()

    def _read_again(self, document: Document, path: Path) -> None:
        tab = self._tabs.get(document, _Tables())
        spellings = {str(rule) for rule in tab.rules if path in versions.paths_for(rule.transition, tab.folders)}

        def read(_: Job) -> tuple[Transition, bool]:
            # On each grid that the tab uses, since a table can need a finite one.
            table = [parse_rule(spelling, [RuleFolder(path.parent)]) for spelling in spellings][-1].transition
            return table, any(_lacks_states_of(table, keyframe) for keyframe in timeline.result().keyframes)

        def done(found: tuple[Transition, bool]) -> None:
            table, lacks_states = found
            self._notices.withdraw(self._complaint)
            if document.is_lent:
                read_later = partial(document.when_applied, partial(self._read_again, document, path))
                document.returned.connect(read_later, Qt.ConnectionType.SingleShotConnection)
            elif table.rule_file:
                document.when_applied(partial(self._take_up, document, table, path, lacks_states))

        if spellings:
            timeline = document.ask(lambda view: view.timeline, at_once=True)
            context = translate("Rule", "The rule's file has changed, but the rule stays as it was.")
            self._jobs.start(None, read, done, partial(self.complain, context))

    def _take_up(self, document: Document, table: Transition, path: Path, lacks_states: bool) -> None:
        tab = self._tabs.get(document)
        others = [old for old in _versions_in(document, table) if old != table]
        if others and lacks_states:
            reason = translate("Rule", "The file of {rule} now has too few states for the cells of this tab.")
            self._offer(document, table, reason.format(rule=table))
        elif tab and any(tab.homes.get(old) == path.parent for old in others):
            self._replace(document, table)
            self._notices.mention(translate("Rule", "{file} has changed, and was read again.").format(file=path.name))
        elif any(versions.differ(old, table) for old in others):
            self._offer(document, table)
        elif tab:
            self._follow_file(document, tab, _versions_in(document, table), table)


def difference_text(on_disk: Transition) -> str:
    text = translate("Rule", "This tab has its own table for {rule}, which differs from the file in {folder}.")
    return text.format(rule=on_disk, folder=on_disk.folder)


def rule_folders(document: Document) -> tuple[Path, ...]:
    """Returns where its rule files are sought before the user's own."""
    return (*document.rule_folders, *([document.source.path.parent] if document.source else []))


def _versions_in(document: Document, table: Transition) -> list[Transition]:
    return [rule.transition for rule in document.frame.file_rules if str(rule.transition) == str(table)]


def _lacks_states_of(table: Transition, keyframe: Keyframe) -> bool:
    old = keyframe.rule.transition
    return str(old) == str(table) and table.states < old.states and table.states <= keyframe.state().pattern.max_state


def _stamp(path: Path) -> Stamp:
    try:
        facts = path.stat()
    except OSError:
        return None
    return facts.st_mtime_ns, facts.st_size
