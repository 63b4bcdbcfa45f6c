import logging
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from app.desktop.error_log import MOST_BYTES, log_path
from app.desktop.error_reports import ErrorDialog, ErrorReports
from tests.app.driver import GLIDER, LEFT, cells_of

pytestmark = pytest.mark.qt_no_exception_capture


def fail(*_):
    raise ZeroDivisionError("<b>on purpose</b>")


def on_a_thread(work):
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()


@pytest.fixture
def reporting(app):
    reports = ErrorReports(app.window, app.bench.notices)
    yield app
    reports.close()
    app.faults.clear()


@pytest.mark.parametrize("place", ["slot", "thread", "job"])
def test_an_error_is_logged_and_shown_with_details_and_the_work_survives(reporting, caplog, place):
    app = reporting
    app.load(GLIDER)
    {
        "slot": lambda: QTimer.singleShot(0, fail),
        "thread": lambda: on_a_thread(fail),
        "job": lambda: app.bench.jobs.start(None, fail),
    }[place]()
    app.wait_until(lambda: "ZeroDivisionError: <b>on purpose</b>" in app.notice)
    assert caplog.messages == ["Unexpected error"] and "in fail" in caplog.text
    QTest.mouseClick(app.window.banner.buttons[-1], LEFT)
    dialog = app.dialog(ErrorDialog)
    QTest.mouseClick(dialog.copy, LEFT)
    copied = QGuiApplication.clipboard().text()
    assert copied.startswith("Glidery ") and "in fail" in copied and "<b>on purpose</b>" in copied
    dialog.close()
    app.press(*["Space"] * 4)
    assert app.cells() == cells_of(GLIDER, 1, 1)


def test_an_error_that_keeps_coming_is_reported_once(reporting, caplog):
    for _ in range(3):
        on_a_thread(fail)
    assert caplog.messages == ["Unexpected error"]


def test_a_notice_from_the_engine_reaches_the_banner(reporting):
    on_a_thread(lambda: logging.getLogger("glidery.notices").warning("The run goes on from %d.", 7))
    reporting.wait_until(lambda: reporting.notice == "The run goes on from 7.")


def test_the_log_file_gets_errors_and_crashes_and_does_not_grow_for_ever():
    log_path().parent.mkdir(parents=True)
    log_path().write_bytes(b"x" * (MOST_BYTES + 1))
    script = (
        "import os; from app.desktop.error_log import *; start_logging();"
        "log.error('Unexpected error', exc_info=KeyError('lượn')); os.abort()"
    )
    subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    text = log_path().read_text("utf-8")
    assert "KeyError: 'lượn'" in text and "Fatal Python error" in text and len(text) < MOST_BYTES
