"""Adds the inspector's page of comments."""

from app.features.comments.page import CommentsPage
from app.shell.actions import Command
from app.shell.workbench import Workbench
from app.text import translate


def install(bench: Workbench) -> None:
    @bench.inspector.put_off
    def page() -> CommentsPage:
        made = CommentsPage(bench.documents)
        bench.inspector.add_page(translate("Comments", "Comments"), made.panel, index=0)
        return made

    def edit() -> None:
        bench.inspector.reveal(page().panel)
        page().setFocus()

    bench.actions.add(Command("edit.comments", translate("Commands", "Edit the comments"), edit, "edit", 60))
