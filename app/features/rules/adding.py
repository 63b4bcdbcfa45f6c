"""Adds the rule files that the user opens or pastes to their own, and asks before it replaces one."""

from functools import partial
from pathlib import Path

from app.features.rules.rule_files import RuleFiles
from app.runtime.documents import Documents
from app.runtime.jobs import Job, Jobs
from app.runtime.notices import Level, Notices, Offer
from app.text import translate
from engine.errors import UnsupportedRuleError
from engine.rules import EmbeddedRules, NameTakenError, Rule, UserRules, parse_rule
from engine.rules.files.user_rules import Added


class RuleAdder:
    def __init__(self, documents: Documents, jobs: Jobs, notices: Notices, rule_files: RuleFiles) -> None:
        self._documents, self._jobs, self._notices, self._rule_files = documents, jobs, notices, rule_files
        self._user_rules = UserRules()

    def add(self, text: str, path: Path | None, *, may_replace: bool = False) -> None:
        def add(_: Job) -> tuple[Added | NameTakenError, Rule | None]:
            try:
                added = self._user_rules.add(text, path, may_replace=may_replace)
            except NameTakenError as refusal:
                return refusal, _runnable(refusal.first_name, EmbeddedRules(text))
            return added, _runnable(added.first_name)

        def done(found: tuple[Added | NameTakenError, Rule | None]) -> None:
            outcome, rule = found
            if isinstance(outcome, NameTakenError):
                self._ask(outcome, rule, text, path)
                return
            if is_read_again:  # only the copy changes here, and the tabs that follow the copy will hear of that
                self._notices.mention(_added_text(outcome))
            else:
                self._announce(outcome, rule)
            self._rule_files.watch()

        is_read_again = path is not None and self._rule_files.follow_original(path)
        failed = partial(self._rule_files.complain, translate("Rule", "Could not add the rule."))
        self._jobs.start(translate("Rule", "Reading the rule…"), add, done, failed)

    def _announce(self, added: Added, rule: Rule | None) -> None:
        frame, offers = self._documents.current.frame, []
        if rule and (not (frame.bounds or frame.end) or str(frame.rule.transition) == str(rule.transition)):
            self._use(rule)
        elif rule:
            offers = [(translate("Rule", "Use it in this tab"), partial(self._use, rule))]
        self._notices.show(_added_text(added), Level.INFO, offers)

    def _ask(self, refusal: NameTakenError, rule: Rule | None, text: str, path: Path | None) -> None:
        replace = partial(self.add, text, path, may_replace=True)
        offers: list[Offer] = [(translate("Rule", "Replace mine, and keep a copy"), replace)]
        if rule:
            offers.insert(0, (translate("Rule", "Use it in this tab only"), partial(self._use, rule)))
        question = translate("Rule", "You already have a different {files}, which stays as it is.")
        self._notices.show(question.format(files=", ".join(refusal.file_names)), Level.WARNING, offers)

    def _use(self, rule: Rule) -> None:
        document = self._documents.current
        self._rule_files.choose(document, rule.with_topology(document.rule.topology))


def _added_text(added: Added) -> str:
    text = translate("Rule", "{name} is now one of your rules.").format(name=added.first_name)
    if added.backups:
        kept = translate("Rule", "The one before it is kept as {files}.")
        text += " " + kept.format(files=", ".join(path.name for path in added.backups))
    return text


def _runnable(name: str, *sources: EmbeddedRules) -> Rule | None:
    try:
        return parse_rule(name, sources)
    except UnsupportedRuleError:  # it holds only colours for other rules, or needs a finite grid
        return None
