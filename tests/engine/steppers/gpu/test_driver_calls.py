"""The CUDA Device, through NVIDIA's own bindings and compiler, against a stand-in for the driver's library."""

import logging
import threading
from pathlib import Path

import pytest

from engine.errors import EngineError
from engine.rules import LIFE
from engine.steppers.gpu import cards, self_check
from engine.steppers.gpu.back_ends import CUDA
from engine.steppers.gpu.cuda.source import source_for
from engine.steppers.gpu.field import Field
from engine.steppers.gpu.process import GpuProcess
from tests.engine.steppers.gpu.conftest import skip_outside_ci
from tests.engine.steppers.gpu.host_shim import compile_into

STAND_IN = Path(__file__).with_name("driver_stand_in.cpp")


@pytest.fixture(scope="module")
def library_folder(host_shim, tmp_path_factory):
    if not CUDA.is_installed:
        skip_outside_ci(CUDA.how_to_install)
    folder = tmp_path_factory.mktemp("driver")
    compile_into(folder / "libcuda.so.1", source_for(LIFE).text, STAND_IN.read_text())
    return folder


@pytest.fixture
def plug_in(library_folder, monkeypatch):
    def plug_in(capability, version=13000):
        monkeypatch.setenv("LD_LIBRARY_PATH", str(library_folder))
        monkeypatch.setenv("STAND_IN_CAPABILITY", str(capability))
        monkeypatch.setenv("STAND_IN_VERSION", str(version))

    monkeypatch.setattr(cards, "_found_no_card", threading.Event())
    return plug_in


def allocate_too_much(field):
    """It runs in the child."""
    field._device.allocate(1 << 40)


@pytest.mark.parametrize("capability", [90, 990], ids=["a known card", "one newer than the compiler"])
def test_every_kernel_gives_the_processors_cells(plug_in, capability):
    plug_in(capability)
    process = GpuProcess(CUDA)
    try:
        adapter = process.call(Field.adapter)
        assert (adapter.name, adapter.is_software) == ("Stand-in card", False)
        assert 0 < adapter.max_buffer_bytes < 2**28 // 2
        process.call(self_check.check, LIFE)
        with pytest.raises(EngineError, match="CUDA_ERROR_OUT_OF_MEMORY"):
            process.call(allocate_too_much)
    finally:
        process.close()


@pytest.mark.parametrize(
    ("capability", "version", "reason"),
    [
        (0, 13000, "no NVIDIA card was found: its driver says CUDA_ERROR_NO_DEVICE"),
        (61, 13000, "the Stand-in card is too old"),
        (90, 12040, "the NVIDIA driver is for CUDA 12"),
    ],
)
def test_a_card_that_cannot_be_used_is_passed_over_and_the_log_says_why(plug_in, caplog, capability, version, reason):
    plug_in(capability, version)
    with caplog.at_level(logging.INFO, "glidery.gpu"), pytest.raises(EngineError, match=reason):
        cards.CardSearch(LIFE, [CUDA]).wait()
    assert reason in caplog.text
