import gc
import threading

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from app.window import Window
from tests.app.driver import Driver

APP_THREADS = ("simulation", "job", "quick-job", "preparation", "settings", "recovery")


@pytest.fixture
def launch(qtbot):
    """Call it for a Driver of a new window. Afterwards no thread may be left, and no fault may have been reported."""
    windows, faults = [], []

    def launch(settle=True):
        window = Window()
        windows.append(window)
        window.bench.notices.unexpected.connect(faults.append)
        window.resize(1280, 720)
        window.show()
        window.bench.start()
        driver = Driver(window)
        driver.faults = faults
        driver.focus_canvas()
        if settle:
            driver.settle()
        return driver

    yield launch
    while windows:
        windows[-1].close_without_asking()
        windows.pop().deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(1)  # here, and not on a later test's worker thread, where Qt's objects must not die
    assert not [thread.name for thread in threading.enumerate() if thread.name.startswith(APP_THREADS)]
    assert not faults


@pytest.fixture
def app(launch):
    """The real window with one empty tab. See tests/app/driver.py."""
    return launch()
