"""Reads a pattern in a job, and deals with all that may come instead: several of them, a rule file, or a refusal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from app.model import refusals
from app.runtime.jobs import Job, Jobs
from app.runtime.notices import Level, Notices, Offer
from app.shell.files.job_queue import JobQueue
from app.shell.files.sources import Read
from app.text import translate
from engine.errors import MemoryLimitError
from engine.formats import FoundPattern, Loaded, RuleFileOnlyError, SeveralPatternsError
from engine.rules import Rule
from engine.system.work import Resources

# Given why a pattern was refused, and a way to try it again under another rule: what the banner may offer.
OfferMaker = Callable[[Exception, Callable[[Rule], object]], list[Offer]]
# Given a title, the patterns and whether more than one may be taken, it calls back with the index of each chosen.
Chooser = Callable[[str, Sequence[FoundPattern], bool, Callable[[int], object]], object]


@dataclass(frozen=True)
class Reading:
    what: str  # as it completes "Could not open ..."
    read: Read
    done: Callable[[Loaded, "Reading"], object]
    found_rule_file: Callable[[str], object]
    takes_many: bool = True
    rule: Rule | None = None  # chosen instead of the pattern's own
    index: int | None = None  # among several
    keeps_to_budget: bool = True


class Reader:
    """Reads in the order in which that was asked for, so that readings never compete for memory."""

    def __init__(self, jobs: Jobs, notices: Notices) -> None:
        self.offer_makers: list[OfferMaker] = []
        self.choose: Chooser = lambda _title, _patterns, _many, then: then(0)
        self._notices = notices
        self._queue = JobQueue(jobs)

    def start(self, reading: Reading) -> None:
        def begin() -> None:
            self._queue.start(
                translate("Files", "Opening {name}…").format(name=reading.what),
                partial(_read, reading),
                partial(self._done, reading),
                partial(self._refused, reading),
                stopped=self._queue.clear,
            )

        self._queue.add(begin)

    def _done(self, reading: Reading, loaded: Loaded) -> None:
        reading.done(loaded, reading)
        if loaded.warnings:
            text = translate("Files", "In {name}: {warnings}")
            self._notices.show(
                text.format(name=reading.what, warnings="; ".join(map(refusals.translated, loaded.warnings))),
                Level.WARNING,
            )

    def _refused(self, reading: Reading, error: Exception) -> None:
        if isinstance(error, SeveralPatternsError):
            patterns = error.patterns

            def read_chosen(index: int) -> None:
                self.start(replace(reading, read=patterns[index].read, index=index))

            self.choose(reading.what, patterns, reading.takes_many, read_chosen)
        elif isinstance(error, RuleFileOnlyError):
            reading.found_rule_file(error.text)
        else:

            def read_under(rule: Rule) -> None:
                self.start(replace(reading, rule=rule))

            offers = [offer for make in self.offer_makers for offer in make(error, read_under)]
            if isinstance(error, MemoryLimitError) and reading.keeps_to_budget:
                anyway = partial(self.start, replace(reading, keeps_to_budget=False))
                offers.append((translate("Files", "Open it anyway"), anyway))
            self._notices.report(error, translate("Files", "Could not open {name}.").format(name=reading.what), offers)


def _read(reading: Reading, job: Job) -> Loaded:
    return reading.read(job.work if reading.keeps_to_budget else replace(job.work, resources=Resources()), reading.rule)
