import gc
import subprocess
import threading
import time
import traceback

import pytest
from numba.core.registry import CPUDispatcher
from PySide6.QtCore import QEvent, QLocale, QObject
from PySide6.QtWidgets import QApplication

from app.desktop.language import speak
from app.window import Window
from engine import warmup
from engine.steppers import factory
from engine.system.children import start_child
from tests.app.driver import Driver

APP_THREADS = ("simulation", "job", "quick-job", "preparation", "settings", "recovery", "search", "library")


@pytest.fixture(scope="session")
def full_compile_cache():
    """On an empty cache every window would be a first launch, which puts off much. Its own tests pretend to be one."""
    if not warmup.is_warm():
        with start_child(warmup.MODULE, stdout=subprocess.PIPE) as child:
            child.communicate()
        assert warmup.is_warm()


@pytest.fixture
def launch(qtbot, full_compile_cache, no_compiled_code_on_the_gui_thread):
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


@pytest.fixture
def vietnamese(qapp):
    translator = speak(qapp, "vi")
    yield
    qapp.removeTranslator(translator)
    QLocale.setDefault(QLocale.system())


@pytest.fixture
def gate(monkeypatch):
    """While `gate.shut`, the steppers make no headway."""

    def make_gated(*arguments):
        stepper = make_stepper(*arguments)
        advance = stepper.advance
        stepper.advance = lambda *asked: (time.sleep(0.005) or 0) if make_gated.shut else advance(*asked)
        return stepper

    make_stepper, make_gated.shut = factory.make_stepper, False
    monkeypatch.setattr(factory, "make_stepper", make_gated)
    return make_gated


@pytest.fixture
def no_compiled_code_on_the_gui_thread(monkeypatch):
    """A test may read Patterns on the main thread, but the window may not: it would wait for numba, or for the work."""
    call, callers = CPUDispatcher.__call__, []

    def checked(kernel, *arguments, **options):
        if threading.current_thread() is threading.main_thread() and (caller := caller_in_the_window()):
            callers.append(f"{kernel.__name__}, from {caller}")
        return call(kernel, *arguments, **options)

    monkeypatch.setattr(CPUDispatcher, "__call__", checked)
    yield
    assert not callers


def caller_in_the_window():
    """The innermost method of one of the window's objects that is on the stack, if any."""
    frames = (frame for frame, _ in traceback.walk_stack(None) if frame.f_globals["__name__"].startswith("app."))
    return next((frame.f_code.co_qualname for frame in frames if isinstance(frame.f_locals.get("self"), QObject)), None)
