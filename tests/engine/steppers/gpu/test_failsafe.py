import contextlib
import random
import subprocess
import sys
import time

import psutil
import pytest

from engine.errors import EngineError
from engine.geometry import Rect, Viewport
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.steppers.gpu.back_ends import WEBGPU
from engine.steppers.gpu.failsafe import FailsafeStepper
from engine.steppers.gpu.field import Field
from engine.steppers.gpu.layout import Layout
from engine.steppers.gpu.process import GpuLostError, GpuProcess
from engine.steppers.reference import ReferenceStepper
from engine.system.work import Resources
from tests.engine.forks import in_a_child
from tests.engine.random_universes import random_cells
from tests.engine.steppers.gpu.test_stepper import GLIDER

pytestmark = pytest.mark.usefixtures("webgpu")  # skips where there is no adapter

START = State(random_cells(random.Random(3), LIFE, 0, 0, 14, 14), LIFE, 7, ("kept",))


@pytest.fixture
def child():
    child = GpuProcess(WEBGPU)
    yield child
    child.close()


@pytest.mark.parametrize("first_call", ["advance", "population", "patch"])
def test_the_run_and_its_edits_survive_a_killed_child(child, first_call, caplog, monkeypatch):
    monkeypatch.setattr("engine.steppers.gpu.stepper.CARD_CHECKPOINT_SECONDS", 1e9)
    stepper, reference = FailsafeStepper(START, Resources(), child, ReferenceStepper), ReferenceStepper(START)
    for each in (stepper, reference):
        each.advance(10)
        each.patch(Pattern.empty(), GLIDER.translated(40, 40))
        each.advance(20)
    assert stepper.name.startswith("gpu (")

    psutil.Process(child.pid).kill()
    if first_call == "advance":
        assert stepper.advance(5) == reference.advance(5)
    elif first_call == "population":
        assert (stepper.population(), stepper.bounds()) == (reference.population(), reference.bounds())
    else:
        for each in (stepper, reference):
            each.patch(Pattern.empty(), GLIDER.translated(-40, 0))
    assert stepper.snapshot() == reference.snapshot()
    assert stepper.name == "reference"
    [notice] = caplog.messages
    assert notice.startswith("The run goes on from generation 17 on the processor: the GPU's process ended")


def test_checkpoints_are_taken_during_a_run_and_the_generation_never_goes_back(child, caplog, monkeypatch):
    monkeypatch.setattr("engine.steppers.gpu.stepper.CARD_CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr("engine.steppers.gpu.stepper.CHECKPOINT_SHARE", 1e9)
    torus = parse_rule("B3/S23:T60,60")
    stepper = FailsafeStepper(State(GLIDER, torus), Resources(), child, ReferenceStepper)
    monkeypatch.setattr("engine.steppers.gpu.stepper.CHECKPOINT_SHARE", 1e-9)  # so exactly one is taken
    stepper.advance(4)
    stepper.advance(36)
    psutil.Process(child.pid).kill()
    assert stepper.advance(4, seconds=0) == 0 and stepper.generation == 40
    assert "from generation 4 on" in caplog.text
    assert stepper.rasterise(Viewport(0, 0, 20, 20)).pixels.sum() == 5
    assert stepper.advance(4) == 4
    assert stepper.snapshot() == State(GLIDER.translated(11, 11), torus, 44)


def test_a_pattern_that_outgrows_the_field_goes_on_on_the_processor(child, caplog):
    apart = GLIDER.translated(9, 9) | GLIDER.transformed(-1, 0, 0, -1)
    stepper = FailsafeStepper(State(apart, LIFE), Resources(memory=30_000), child, ReferenceStepper)
    assert stepper.advance(400) == 400
    flown = GLIDER.translated(100, 100)
    assert stepper.snapshot().pattern == flown.translated(9, 9) | flown.transformed(-1, 0, 0, -1)
    assert "spread too widely" in caplog.text and not psutil.pid_exists(child.pid)


def test_a_failed_allocation_ends_the_child_and_says_why(child):
    with pytest.raises(GpuLostError, match=r"(?i)buffer|memory"):
        child.call(Field.start, Layout(LIFE, Rect(0, 0, 2**24, 2**24)))
    assert not child.is_open


@pytest.mark.skipif(sys.platform == "win32", reason="stops the child with a signal")
def test_a_child_that_hangs_is_given_up(child, monkeypatch):
    child.call(Field.adapter)
    monkeypatch.setattr("engine.steppers.gpu.process.PATIENCE_SECONDS", 0.2)
    psutil.Process(child.pid).suspend()
    with pytest.raises(GpuLostError, match="stopped answering"):
        child.call(Field.adapter)
    assert not psutil.pid_exists(child.pid)


def test_closing_ends_the_child(child):
    FailsafeStepper(START, Resources(), child, ReferenceStepper).close()
    assert not psutil.pid_exists(child.pid)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely with threads running")
def test_a_forked_process_goes_on_on_the_processor_and_leaves_the_card_to_its_parent(child):
    def go_on():
        stepper.advance(20)
        outcome = stepper.is_on_gpu, sorted(stepper.snapshot().pattern.cells())
        stepper.close()
        return outcome

    stepper, reference = FailsafeStepper(START, Resources(), child, ReferenceStepper), ReferenceStepper(START)
    stepper.advance(10)
    reference.advance(30)
    cells = sorted(reference.snapshot().pattern.cells())
    assert in_a_child(go_on) == (False, cells)
    assert go_on() == (True, cells)


def test_the_child_ends_when_its_parent_is_killed():
    script = (
        "import os; from engine.steppers.gpu.process import *; from engine.steppers.gpu.back_ends import WEBGPU;"
        "child = GpuProcess(WEBGPU); child.call(Field.adapter); print(child.pid, flush=True); os._exit(1)"
    )
    pid = int(subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120).stdout)
    with contextlib.suppress(psutil.NoSuchProcess):
        orphan = psutil.Process(pid)
        deadline = time.monotonic() + 60
        while orphan.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.05)


@pytest.mark.skipif(sys.platform != "linux", reason="hides the Vulkan drivers")
def test_a_missing_adapter_is_named(monkeypatch, tmp_path):
    for variable in ("VK_DRIVER_FILES", "VK_ICD_FILENAMES"):
        monkeypatch.setenv(variable, str(tmp_path / "none.json"))
    with pytest.raises(EngineError, match=r"^no graphics adapter was found"):
        FailsafeStepper(START, Resources(), GpuProcess(WEBGPU), ReferenceStepper)
