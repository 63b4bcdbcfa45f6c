"""Opens a second tab with the same timeline, view, selection and speed."""

from collections.abc import Callable

from app.features.comparing.timeline_copy import TimelineCopy
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.jobs import Jobs
from app.text import translate


def duplicate(
    documents: Documents, jobs: Jobs, original: Document, then: Callable[[Document], object] = lambda _: None
) -> None:
    """Opens a copy of a tab. It belongs to no file, so Save cannot put it over the original's."""
    answer = original.ask(TimelineCopy.of)

    def show(found: TimelineCopy) -> None:
        documents.keep_blank_tab()
        name = documents.unused_name(translate("Comparing", "{name} copy").format(name=original.stem))
        copy = documents.open(found.present, name, None, original.camera)
        copy.rule_folders = original.rule_folders
        copy.resume(found.timeline, found.present, unsaved=original.unsaved)
        copy.select(original.selection)
        copy.set_speed(original.speed)
        if original in documents:
            documents.move(copy, list(documents).index(original) + 1)
        copy.when_applied(lambda: then(copy))

    title = translate("Comparing", "Duplicating the tab…")
    jobs.start(title, lambda _: answer.result(), show, needs="editing").awaited = answer
