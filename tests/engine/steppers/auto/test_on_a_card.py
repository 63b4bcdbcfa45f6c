"""auto with a real adapter, which may be a software one in disguise."""

import logging
import time
from dataclasses import replace

import psutil
import pytest

from engine.steppers.auto import gpu_entrant
from engine.steppers.gpu import cards
from engine.steppers.gpu.back_ends import WEBGPU
from engine.steppers.gpu.field import Field
from engine.steppers.tiles import TilesStepper
from tests.engine.alone import advance, make_stepper
from tests.engine.analysis.scenes import soup
from tests.engine.steppers.gpu.conftest import webgpu  # noqa: F401

START = soup(60, seed=1, rule="B3/S23:T64,64")


@pytest.fixture
def slow_auto(webgpu, monkeypatch):  # noqa: F811
    """Its tiles are far slower than any adapter, whenever a time limit lets them return early."""

    def slow(tiles, generations, *limits):
        if limits:
            time.sleep(0.1)
        return quick(tiles, 1 if limits else generations, *limits)

    quick = TilesStepper.advance
    monkeypatch.setattr(TilesStepper, "advance", slow)
    monkeypatch.setattr(gpu_entrant, "SECONDS_BEFORE_A_CARD", 0)
    monkeypatch.setattr(cards, "_found_no_card", type(cards._found_no_card)())
    stepper = make_stepper(START)
    yield stepper
    stepper.close()


def run_until(stepper, condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, stepper.name
        stepper.advance(64, seconds=0.05)


def test_the_pattern_moves_to_a_faster_card(slow_auto, monkeypatch):
    class Disguised(cards.CardSearch):
        def __init__(self, rule):
            super().__init__(rule, [WEBGPU], accepts_software=True)

        def ready(self):
            return (card := super().ready()) and replace(card, seconds_a_byte=1e-12)

    monkeypatch.setattr(cards, "CardSearch", Disguised)
    run_until(slow_auto, lambda: slow_auto.name.startswith("gpu ("))
    slow_auto.advance(10)
    assert slow_auto.snapshot() == advance(START, slow_auto.generation, "reference")


def test_a_software_adapter_is_never_used_and_not_asked_again(slow_auto, webgpu):  # noqa: F811
    if not webgpu.call(Field.adapter).is_software:
        pytest.skip("this machine has a real card")
    children = set(psutil.Process().children())
    run_until(slow_auto, lambda: slow_auto.name != "tiles" or not cards.may_have_card())
    assert slow_auto.name == "tiles" and set(psutil.Process().children()) <= children


def test_the_log_says_once_that_a_slower_card_is_passed_over(slow_auto, monkeypatch, caplog):
    monkeypatch.setattr(gpu_entrant, "SECONDS_A_PASS", 1e9)
    with caplog.at_level(logging.INFO, "glidery.gpu"):
        run_until(slow_auto, lambda: caplog.messages)
        slow_auto.advance(64, seconds=0.3)
    assert caplog.messages == ["Passed over the GPU: the processor is expected to be faster."]


def test_a_short_run_starts_no_child(monkeypatch):
    monkeypatch.setattr(cards, "CardSearch", None)
    assert advance(START, 100).generation == 100
