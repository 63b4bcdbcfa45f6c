"""Each document's population over time: taken from the frames as they come, and counted in full when asked."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from app.model.frames import Frame, Motion
from app.runtime.document import Document
from app.runtime.document_view import DocumentView
from app.runtime.documents import Documents
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job, Jobs
from app.text import translate
from engine.analysis import counting
from engine.analysis.series import Sample, Series

if TYPE_CHECKING:
    from engine.history import Keyframe, Timeline
    from engine.state import State


@dataclass
class _Record:
    series: Series
    frame: Frame
    complete_to: int  # the series needs no more samples up to this generation


class Populations(QObject):
    changed = Signal()

    def __init__(self, documents: Documents, jobs: Jobs) -> None:
        super().__init__()
        self._documents = documents
        self._records: dict[int, _Record] = {}
        self._slot = JobSlot(jobs)
        self._asked: object = None
        documents.any_changed.connect(self._note)
        documents.removed.connect(lambda document: self._records.pop(document.number, None))
        documents.switched.connect(self.cancel)

    def samples(self) -> list[Sample]:
        """Returns the samples of the current document's whole timeline."""
        document = self._documents.current
        record, end = self._records.get(document.number), _end(document.frame)
        return [sample for sample in record.series.samples() if sample.generation <= end] if record else []

    def complete(self) -> None:
        """Counts the generations that no frame has shown, if the document is at rest."""
        document = self._documents.current
        record, frame = self._records.get(document.number), document.frame
        wanted = document.number, frame.keyframe_numbers, frame.gaps, _end(frame)
        if document.motion is not Motion.PAUSED:
            self.cancel()
        elif record and document.up_to_date and record.complete_to < _end(frame) and wanted != self._asked:
            self._asked = wanted
            self._start_counting(document, record, _end(frame))

    def cancel(self) -> None:
        self._slot.cancel()
        self._asked = None

    def _note(self, document: Document) -> None:
        frame, record = document.frame, self._records.get(document.number)
        if not document.loaded or (record and record.frame is frame):
            return
        if record is None or frame.start != record.series.start:
            record = self._records[document.number] = _Record(Series(frame.start), frame, frame.start - 1)
            self.cancel()
        elif (frame.keyframe_numbers, frame.gaps) != (record.frame.keyframe_numbers, record.frame.gaps):
            fork = _fork(record.frame, frame)
            record.series, record.complete_to = record.series.before(fork), min(record.complete_to, fork - 1)
            self.cancel()
        record.frame = frame
        # A lagging count may be from before an edit.
        if frame.counted_at == frame.generation >= frame.start:
            record.series.add(Sample(frame.generation, frame.population))
            record.complete_to += frame.generation == record.complete_to + 1
        self.changed.emit()

    def _start_counting(self, document: Document, record: _Record, end: int) -> None:
        known, start, population = record.series.samples(), record.series.start, document.frame.population
        since = max(record.complete_to, start)
        future = document.ask(lambda view: _history_from(view, since))

        def work(job: Job) -> Series:
            (state, timeline), series = future.result(), Series(start, known)
            stride = counting.stride_for(end - start, population)
            for keyframe in (*timeline.after(state.generation), None):
                last = timeline.latest_offered(keyframe.generation - 1) if keyframe else end
                for sample in counting.count(state, last, stride, job.work):
                    series.add(sample)
                    job.report(max(0, sample.generation - since) / max(1, end - since))
                if keyframe:
                    state = replace(keyframe.state(), comments=state.comments)
            return series

        def done(series: Series) -> None:
            record.series, record.complete_to = series, end
            self.changed.emit()

        self._slot.start(translate("Graph", "Counting the population…"), work, done)


def _end(frame: Frame) -> int:
    return max(frame.end, frame.generation)


def _fork(old: Frame, new: Frame) -> int:
    """Returns the generation of the first keyframe or gap that only one of the two has."""
    before, after = (set(zip(frame.keyframes, frame.keyframe_numbers, strict=True)) for frame in (old, new))
    return min(generation for generation, _ in (*(before ^ after), *(set(old.gaps) ^ set(new.gaps))))


def _history_from(view: DocumentView, generation: int) -> tuple[State, Timeline[Keyframe]]:
    """Returns the last state that is at hand up to a generation, and the timeline."""
    keyframe = view.timeline.in_force(max(generation, view.timeline.start))
    return replace(keyframe.state_at(keyframe.latest_known(generation)), comments=view.comments), view.timeline
