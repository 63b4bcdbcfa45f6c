import os

import pytest

from engine.errors import EngineError
from engine.steppers.gpu.field import Field
from engine.steppers.gpu.process import GpuProcess


@pytest.fixture(scope="package")
def process():
    """One child for the tests that leave it alive."""
    try:
        process = GpuProcess()
        process.call(Field.adapter)
    except EngineError as missing:
        if os.environ.get("GLIDERY_TEST_EVERYTHING"):
            raise
        pytest.skip(f"{missing} (a software one will do: apt-get install mesa-vulkan-drivers)")
    yield process
    process.close()
