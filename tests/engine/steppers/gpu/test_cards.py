"""Choosing among devices. Here the host shim poses as several cards."""

import json
import subprocess
import sys
import threading
import time
from dataclasses import replace

import psutil
import pytest

from engine.errors import EngineError
from engine.geometry import Rect
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.steppers.gpu import cards, self_check, timing
from engine.steppers.gpu.back_ends import CUDA, WEBGPU
from engine.steppers.gpu.cards import CardSearch
from engine.steppers.gpu.field import Field
from engine.steppers.gpu.process import GpuProcess
from engine.steppers.reference import ReferenceStepper
from engine.system.work import Resources
from tests.engine.steppers.gpu.conftest import HOST_SHIM
from tests.engine.steppers.gpu.test_stepper import GLIDER

QUICK, SLOW, FAULTY, SOFTWARE = (HOST_SHIM._replace(engine=name) for name in ("quick", "slow", "faulty", "software"))


def pose(field, role):
    """It runs in the child."""
    device, run = field._device, field._device.run
    device.adapter = replace(device.adapter, name=f"the {role} card", is_software=role == "software")
    timing.TIMED_WIDTH, timing.TIMED_HEIGHT, timing.FIRST_GENERATIONS = 64, 64, 16
    self_check.CHECKED_WIDTH, self_check.CHECKED_HEIGHT, self_check.CHECKED_STEPS = 64, 64, (1,)

    def run_with_flaw(kernel, job, source, target, groups, passes):
        run(kernel, job, source, target, groups, passes)
        if role == "slow" and kernel == "step":
            time.sleep(0.5 * passes)
        if role == "faulty" and kernel == "step":
            target[-1] ^= 1

    device.run = run_with_flaw


@pytest.fixture
def children(host_shim, monkeypatch):
    started = []

    def start(back_end):
        started.append(GpuProcess(back_end))
        started[-1].ask(pose, back_end.engine)
        return started[-1]

    monkeypatch.setattr(cards, "GpuProcess", start)
    monkeypatch.setattr(cards, "BACK_ENDS", [HOST_SHIM])
    monkeypatch.setattr(cards, "_found_no_card", threading.Event())
    yield started
    for child in started:
        child.close()


def poll(search):
    deadline = time.monotonic() + 120
    while not (card := search.ready()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return card


def test_the_fastest_card_that_passes_is_chosen_and_the_log_names_the_one_that_differs(children, caplog):
    search = CardSearch(LIFE, [SLOW, FAULTY, QUICK])
    assert search.ready() is None
    card = poll(search)
    assert card.name == "the quick card"
    assert [child.is_open for child in children] == [False, False, True]
    [message] = caplog.messages
    assert "the faulty card" in message and "differ from the processor's at generation 1" in message

    assert card.fits(GLIDER.bounds, Resources()) and not card.fits(GLIDER.bounds, Resources(memory=1000))
    stepper = card.stepper(State(GLIDER, LIFE), Resources(), ReferenceStepper)
    search.close()
    stepper.advance(4)
    assert stepper.is_on_gpu and stepper.snapshot().pattern == GLIDER.translated(1, 1)
    assert cards.may_have_card()


def test_auto_never_gets_a_software_adapter_and_does_not_ask_again(children, caplog):
    assert cards.may_have_card()
    with pytest.raises(EngineError, match="software adapter"):
        poll(CardSearch(LIFE, [SOFTWARE]))
    assert not cards.may_have_card() and not children[0].is_open and not caplog.messages


def test_a_prepared_card_serves_the_next_stepper_and_software_will_do(children):
    cards.prepare(LIFE, [SOFTWARE])
    stepper = cards.gpu_stepper(State(GLIDER, LIFE), Resources(), ReferenceStepper, [SOFTWARE])
    assert stepper.name == "software (the software card)" and len(children) == 1


def test_closing_a_search_ends_its_children_quietly(children, caplog):
    search = CardSearch(LIFE, [QUICK, SLOW])
    search.close()
    with pytest.raises(EngineError):
        search.wait()
    assert not any(psutil.pid_exists(child.pid) for child in children)
    assert cards.may_have_card() and not caplog.messages


def test_missing_extras_are_named(monkeypatch):
    for package in ("wgpu", "cuda", "cuda.bindings"):
        monkeypatch.setitem(sys.modules, package, None)
    assert not cards.may_have_card()
    with pytest.raises(
        EngineError, match=r"needs the cuda.bindings package.*\[cuda\].*needs the wgpu package.*\[gpu\]"
    ):
        cards.prepare(LIFE, [WEBGPU, CUDA])


@pytest.mark.skipif(not CUDA.is_installed, reason="needs the cuda extra")
def test_a_missing_card_or_driver_is_named(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "-1")
    with pytest.raises(EngineError, match=r"^no NVIDIA (card|driver) was found"):
        cards.prepare(LIFE, [CUDA])


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ("B3/S23:K20*,20", "to tiles"),
        ("B3/S23:C20,20", "to tiles"),
        ("B3/S23:S20", "to tiles"),
        ("R2,C0,S3,B3", "gates"),
    ],
)
def test_twisted_grids_and_rules_without_gates_are_refused(rule, reason):
    with pytest.raises(EngineError, match=reason):
        CardSearch(parse_rule(rule))


def test_the_size_of_a_field():
    assert cards.field_bytes(parse_rule("LifeHistory:T64,32"), None) == 3 * 64 * 32 // 8
    assert cards.field_bytes(LIFE, Rect(0, 0, 2**100, 1)) is None


def test_mesas_driver_is_known_to_be_software(webgpu):
    adapter = webgpu.call(Field.adapter)
    assert adapter.is_software or "llvmpipe" not in adapter.name


@pytest.mark.parametrize(("engine", "device"), [("gpu", "webgpu"), ("cuda", "cuda")])
def test_the_command_line_names_the_card(engine, device, request):
    name = request.getfixturevalue(device).call(Field.adapter).name
    command = [sys.executable, "-m", "app.cli.main", "run", "-", "-g", "40", "--engine", engine, "--json"]
    report = json.loads(subprocess.check_output(command, input=b"bo$2bo$3o!"))
    assert report["engine"] in (f"gpu ({name})", f"cuda ({name})") and report["bounds"] == [10, 10, 3, 3]
