"""Reads the dialog's text as a rule: at once, unless it may name a file, whose table can take seconds."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Jobs
from app.runtime.preparation import NO_KERNELS
from engine.errors import PatternError
from engine.rules import Rule, RuleFolder, RuleSource, Transition, parse_rule
from engine.rules.files import versions
from engine.rules.parser import may_need_a_file


class RuleReader(QObject):
    waiting = Signal()
    read = Signal(object)  # a Rule
    refused = Signal(object)  # a PatternError
    found_other_version = Signal()

    def __init__(self, jobs: Jobs, present: Rule, folders: Sequence[Path]) -> None:
        """Takes the `present` rule, whose own table comes before any file of its name until `use_other_version`."""
        super().__init__()
        self.other_version: Transition | None = None  # in a file that has that name
        self._jobs, self._present, self._folders = jobs, present, folders
        self._reading, self._comparing = JobSlot(jobs), JobSlot(jobs)
        if present.rule_file:
            table = present.transition
            self._comparing.start(
                None, lambda _: versions.version_on_disk(table, folders), self._compare, needs=NO_KERNELS
            )

    def start(self, text: str) -> None:
        self._reading.cancel()
        if text == str(self._present):
            self.read.emit(self._present)
        elif may_need_a_file(text, self._sources):
            self.waiting.emit()
            self._reading.start(None, lambda _: self._parse(text), self._announce, self._fail, needs=NO_KERNELS)
        else:
            self._announce(self._parse(text))

    def use_other_version(self) -> None:
        if self.other_version:
            self._present, self.other_version = replace(self._present, transition=self.other_version), None

    def cancel(self) -> None:
        self._reading.cancel()
        self._comparing.cancel()

    @property
    def _sources(self) -> tuple[RuleSource, ...]:
        return (*self._present.sources, *map(RuleFolder, self._folders))

    def _compare(self, on_disk: Transition | None) -> None:
        if on_disk and versions.differ(self._present.transition, on_disk):
            self.other_version = on_disk
            self.found_other_version.emit()

    def _parse(self, text: str) -> Rule | PatternError:
        try:
            rule = parse_rule(text, self._sources)
        except PatternError as refusal:
            return refusal
        # The present transition also knows which folder it came from.
        return self._present.with_topology(rule.topology) if rule.transition == self._present.transition else rule

    def _fail(self, error: Exception) -> None:
        self.refused.emit(PatternError(str(error) or type(error).__name__))
        self._jobs.failed.emit(error)

    def _announce(self, outcome: Rule | PatternError) -> None:
        (self.read if isinstance(outcome, Rule) else self.refused).emit(outcome)
