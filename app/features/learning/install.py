"""Adds the page Learn beside the library, and the switches for its marks."""

from app.features.learning.learn import LearnPage
from app.features.learning.marks import Marks
from app.shell.workbench import Workbench
from app.text import translate


def install(bench: Workbench) -> None:
    marks = Marks(bench.documents, bench.canvas)
    page = LearnPage(bench.documents, bench.canvas, bench.tools, marks)

    def show_marks(*, counts: bool, changes: bool) -> None:
        marks.show(counts=counts, changes=changes)
        if hindrance := marks.hindrance():
            bench.notices.show(hindrance)

    bench.library.add_page(translate("Docks", "Learn"), page)
    title = translate("Commands", "Learn the rules")
    bench.actions.section("help", -10).add(
        "help.learn", title, lambda: bench.library.reveal(page), "Shift+F1", anywhere=True
    )
    switches = bench.actions.section("view.show", 5)
    switches.add(
        "view.counts",
        translate("Commands", "Neighbour counts"),
        lambda: show_marks(counts=not marks.shows_counts, changes=marks.shows_changes),
        "Shift+N",
        checked=lambda: marks.shows_counts,
    )
    switches.add(
        "view.fates",
        translate("Commands", "Coming births and deaths"),
        lambda: show_marks(counts=marks.shows_counts, changes=not marks.shows_changes),
        "Shift+D",
        checked=lambda: marks.shows_changes,
    )
