import json
import subprocess
import sys
import time
from concurrent.futures import Future
from dataclasses import replace

import psutil
import pytest

from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.steppers import factory
from engine.steppers.gpu import choice
from engine.steppers.gpu.choice import GpuOrProcessorStepper
from engine.steppers.gpu.field import Field
from engine.steppers.protocol import Resources
from engine.steppers.tiles import TilesStepper
from tests.engine.steppers.gpu.test_stepper import soup

START = State(soup(60, 60, -30, -30), parse_rule("B3/S23:T64,64"))


class SlowTiles(TilesStepper):
    """Far slower than any adapter, until `delay` is 0."""

    delay = 0.2

    def advance(self, generations, interrupt=None, seconds=0.0):
        time.sleep(self.delay)
        return super().advance(min(generations, 1) if self.delay else generations, interrupt, seconds)


@pytest.fixture
def auto(process, monkeypatch):
    monkeypatch.setattr(GpuOrProcessorStepper, "may_have_card", True)
    for stint in ("PROCESSOR_STINT", "GPU_STINT", "POLL_SECONDS"):
        monkeypatch.setattr(choice, stint, 0.05)
    stepper = GpuOrProcessorStepper(START, Resources(), lambda state: SlowTiles(state, Resources()))
    yield stepper
    stepper.close()


def report_adapter(monkeypatch, is_software):
    class Disguised(choice.Launch):
        def __init__(self, rule):
            super().__init__(rule)
            adapter, self.adapter = self.adapter.result(), Future()
            self.adapter.set_result(replace(adapter, is_software=is_software))

    monkeypatch.setattr(choice, "Launch", Disguised)


def run_until(stepper, condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, stepper.name
        stepper.advance(64, seconds=0.05)
    assert stepper.snapshot() == factory.advance(START, stepper.generation, "tiles")


def test_the_pattern_moves_to_a_faster_card_and_back_when_the_processor_overtakes_it(auto, monkeypatch):
    report_adapter(monkeypatch, is_software=False)
    run_until(auto, lambda: auto.name.startswith("gpu ("))
    monkeypatch.setattr(SlowTiles, "delay", 0)
    monkeypatch.setattr(auto, "_processor_trial_at", 0.2)
    run_until(auto, lambda: auto.name == "tiles")
    monkeypatch.setattr(choice, "Launch", None)  # having measured both, it starts no other child
    until = time.monotonic() + 0.3
    run_until(auto, lambda: time.monotonic() > until)


def test_a_card_that_measures_slower_loses_the_pattern(auto, monkeypatch):
    report_adapter(monkeypatch, is_software=False)
    run_until(auto, lambda: auto.name.startswith("gpu ("))
    monkeypatch.setattr(auto, "_processor_pace", 1e-9)
    monkeypatch.setattr(auto, "_processor_trial_at", 1e9)
    run_until(auto, lambda: auto.name == "tiles")


def test_a_software_adapter_is_never_used_and_not_asked_again(auto, monkeypatch):
    report_adapter(monkeypatch, is_software=True)
    children = set(psutil.Process().children())
    run_until(auto, lambda: auto.name != "tiles" or not GpuOrProcessorStepper.may_have_card)
    assert auto.name == "tiles" and set(psutil.Process().children()) <= children


def test_mesas_driver_is_known_to_be_software(process):
    adapter = process.call(Field.adapter)
    assert adapter.is_software or "llvmpipe" not in adapter.name


def test_a_short_run_starts_no_child(monkeypatch):
    monkeypatch.setattr(choice, "Launch", None)
    assert factory.advance(START, 100).generation == 100


def test_a_dense_soup_over_many_tiles_equals_the_tiles_stepper(process):
    state = State(soup(2100, 300), LIFE)
    assert factory.advance(state, 100, "gpu") == factory.advance(state, 100, "tiles")


def test_the_command_line_names_the_adapter(process):
    command = [sys.executable, "-m", "app.cli.main", "run", "-", "-g", "40", "--engine", "gpu", "--json"]
    report = json.loads(subprocess.check_output(command, input=b"bo$2bo$3o!"))
    assert report["engine"] == f"gpu ({process.call(Field.adapter).name})" and report["bounds"] == [10, 10, 3, 3]
