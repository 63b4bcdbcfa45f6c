"""One job that fails holds up none of those after it, and is not tried again at each repaint."""

import threading

import pytest
from PySide6.QtCore import Qt

from app.features.files import pattern_choice
from app.features.rules import soup
from app.features.search import table
from app.outcomes import replays
from app.runtime.job_cache import MOST_WAITING, JobCache
from app.runtime.job_slot import JobSlot
from engine.errors import MemoryLimitError
from engine.pattern import Pattern
from engine.soup_search.progress import SearchProgress
from tests.app.driver import GLIDER
from tests.app.features.building.steps import browse, come_to_rest, float_at
from tests.app.features.files.test_opening import POST, open_clipboard, rows_of
from tests.app.features.rules.test_rule import open_dialog, type_into
from tests.app.features.search.test_search import opened
from tests.engine.soup_search.helpers import haul_of, recipe_of


@pytest.fixture
def fail_once(monkeypatch):
    """Makes the next call in a job fail. It returns the arguments of all the calls in jobs, as they are made."""

    def fail_once(owner, name, error=None):
        function, calls = getattr(owner, name), []

        def failing(*arguments):
            if "job" in threading.current_thread().name:
                calls.append(arguments)
                if len(calls) == 1:
                    raise error or MemoryLimitError("this does not fit")
            return function(*arguments)

        monkeypatch.setattr(owner, name, failing)
        return calls

    return fail_once


def test_the_other_collisions_are_still_replayed(app, fail_once):
    calls = fail_once(replays, "_replay")
    app.load("2o$2o!", at=(10, 10))
    float_at(app, GLIDER, (0, 0))
    page = browse(app)
    for _ in range(2):
        page.grab()
        app.settle()
    replayed = [collision for _, collision, _ in calls]
    assert len(replayed) == len(set(replayed)) >= len(page.outcomes.rows) > 2


def test_a_later_paste_still_has_a_picture(app, fail_once):
    float_at(app, "2o$2o!", (0, 0))
    seen = app.colour_of((1, 1))
    app.press("Esc")
    calls = fail_once(Pattern, "rasterise")
    float_at(app, "2o$2o!", (0, 0))
    assert app.colour_of((1, 1)) != seen and "does not fit" in app.notice and len(calls) == 1
    app.press("Esc")
    float_at(app, "2o$2o!", (0, 0))
    come_to_rest(app)
    assert app.colour_of((1, 1)) == seen


def test_the_other_finds_of_a_search_still_get_thumbnails(app, fail_once, tmp_path):
    calls = fail_once(table, "sketch")
    page = opened(app, tmp_path, SearchProgress(recipe_of(), 20, haul_of(recipe_of(), range(20)), 1.0))
    page.grab()
    app.settle()
    icons = [page.model.index(row, table.FIND).data(Qt.ItemDataRole.DecorationRole) for row in range(4)]
    pictures = [bytes(icon.pixmap(table.PICTURE_SIDE).toImage().constBits()) for icon in icons]
    assert len(calls) >= 4 and len(set(pictures)) == 4


def test_the_other_patterns_of_a_post_are_still_previewed(app, fail_once):
    fail_once(pattern_choice, "sketch")
    open_clipboard(app, POST)
    assert rows_of(app, app.dialog(pattern_choice.PatternChoice))[1] == ("Pattern 2\n4 cells, B36/S23", True)


def test_the_next_rule_is_still_previewed(app, fail_once):
    calls = fail_once(soup, "following")
    dialog = open_dialog(app)
    app.wait_until(lambda: "could not be previewed" in dialog.preview.remark)
    assert len(calls) == 1
    type_into(dialog.field, "Star Wars")
    app.wait_until(lambda: (shown := dialog.preview.picture) and shown.rule.states == 4)
    assert not dialog.preview.remark


def test_a_cache_reports_a_bug_and_goes_on(app):
    cache = JobCache(app.bench.jobs, lambda _: None, most_kept=10)
    for number in (1, 0, 2):
        cache.get(number, lambda _, number=number: 2 // number)
    app.settle()
    assert [cache.peek(number) for number in (1, 0, 2)] == [2, None, 1] and "by zero" in cache.fault_of(0)
    assert isinstance(app.faults.pop(), ZeroDivisionError)


def test_a_cache_skips_what_has_been_scrolled_past_and_keeps_only_so_many(app):
    made = []
    cache = JobCache(app.bench.jobs, made.append, most_kept=10)
    for row in range(1000):
        cache.get(row, lambda _, row=row: str(row))
    app.settle()
    assert made == [0, *range(1000 - MOST_WAITING, 1000)]
    assert [row for row in range(1000) if cache.peek(row)] == made[-10:]


def test_a_result_can_still_use_its_work_once_its_slot_has_moved_on(app):
    slot, results = JobSlot(app.bench.jobs), []
    slot.start(None, lambda job: job.work, results.append)
    app.wait_until(lambda: results)
    slot.cancel()
    assert not results[0].interrupt.requested


def test_a_slot_hears_only_of_its_latest_job_and_is_free_after_a_failure(app):
    slot, heard = JobSlot(app.bench.jobs), []
    first = slot.start(None, lambda _: "first", heard.append, stopped=lambda: heard.append("stopped"))
    slot.start(None, lambda _: int("second"), heard.append, lambda error: heard.append((type(error), slot.is_busy)))
    assert slot.is_busy
    app.wait_until(lambda: first.ended and heard)
    assert heard == [(ValueError, False)]
