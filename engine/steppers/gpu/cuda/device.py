"""Holds the CUDA Device. No other module calls NVIDIA's driver, and only the child process imports this one."""

import ctypes
from collections.abc import Sequence
from typing import Any

import numpy as np
from cuda.bindings import driver

from engine.errors import EngineError
from engine.rules import Rule
from engine.steppers.gpu.cuda import compiler
from engine.steppers.gpu.cuda.compiler import checked
from engine.steppers.gpu.cuda.source import KernelSource, source_for
from engine.steppers.gpu.device import KERNELS, Adapter, Buffer, Tiling
from engine.steppers.gpu.layout import MAX_FIELD_SIDE

# A field may take this share of the card's free memory. There are two fields, and the desktop needs some room too.
FIELD_SHARE = 0.4
NAME_BYTES = 256


class Device:
    """Drives an NVIDIA card. All the work goes to the default stream, so it is done in order."""

    def __init__(self) -> None:
        card = _first_card()
        name = checked(driver.cuDeviceGetName(NAME_BYTES, card)).partition(b"\0")[0].decode()
        self._architecture = _architecture_of(card)
        _check_versions(name, self._architecture)
        # By default, waiting for the card keeps a core of the processor busy.
        checked(driver.cuDevicePrimaryCtxSetFlags(card, driver.CUctx_flags.CU_CTX_SCHED_BLOCKING_SYNC))
        checked(driver.cuCtxSetCurrent(checked(driver.cuDevicePrimaryCtxRetain(card))))
        free_bytes, _ = checked(driver.cuMemGetInfo())
        self.adapter = Adapter(name, False, int(free_bytes * FIELD_SHARE), MAX_FIELD_SIDE**2)
        self._kernels: dict[KernelSource, dict[str, Any]] = {}

    def build(self, rule: Rule) -> Tiling:
        source = self._source = source_for(rule)
        if source not in self._kernels:
            module = checked(driver.cuModuleLoadData(compiler.compile_for(self._architecture, source.text).image))
            self._kernels[source] = {
                name: checked(driver.cuModuleGetFunction(module, name.encode())) for name in KERNELS
            }
        return source.tiling

    def allocate(self, nbytes: int) -> Buffer:
        buffer = int(checked(driver.cuMemAlloc(nbytes)))
        checked(driver.cuMemsetD8(buffer, 0, nbytes))
        return buffer

    def free(self, buffer: Buffer) -> None:
        checked(driver.cuMemFree(buffer))

    def write(self, buffer: Buffer, offset: int, data: bytes) -> None:
        checked(driver.cuMemcpyHtoD(buffer + offset, data, len(data)))

    def read(self, buffer: Buffer, nbytes: int) -> memoryview:
        data = np.empty(nbytes, np.uint8)
        checked(driver.cuMemcpyDtoH(data, buffer, nbytes))
        return data.data

    def run(
        self, kernel: str, job: Sequence[int], source: Buffer, target: Buffer, groups: tuple[int, int], passes: int = 1
    ) -> None:
        function, block = self._kernels[self._source][kernel], self._source.block(kernel)
        fields, buffers = (ctypes.c_int32 * len(job))(*job), [ctypes.c_void_p(source), ctypes.c_void_p(target)]
        for _ in range(passes):
            arguments = (ctypes.c_void_p * 3)(*map(ctypes.addressof, (fields, *buffers)))
            checked(driver.cuLaunchKernel(function, *groups, 1, *block, 1, 0, 0, ctypes.addressof(arguments), 0))
            buffers.reverse()


def _first_card() -> Any:
    """Returns the card that the driver lists first. That is the fastest, unless CUDA_VISIBLE_DEVICES says otherwise."""
    try:
        [status] = driver.cuInit(0)
    except RuntimeError as failure:
        raise EngineError(
            "no NVIDIA driver was found: the CUDA engine needs an NVIDIA card and its driver"
        ) from failure
    if status:
        raise EngineError(f"no NVIDIA card was found: its driver says {status.name}")
    return checked(driver.cuDeviceGet(0))


def _architecture_of(card: Any) -> int:
    attributes = driver.CUdevice_attribute
    major: int = checked(driver.cuDeviceGetAttribute(attributes.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, card))
    minor: int = checked(driver.cuDeviceGetAttribute(attributes.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, card))
    return 10 * major + minor


def _check_versions(name: str, architecture: int) -> None:
    oldest = compiler.architectures()[0]
    if architecture < oldest:
        raise EngineError(f"the {name} is too old for the CUDA engine, which needs compute capability {oldest / 10}")
    driver_version = checked(driver.cuDriverGetVersion()) // 1000
    if driver_version < compiler.major_version():
        needed = compiler.major_version()
        raise EngineError(f"the NVIDIA driver is for CUDA {driver_version}: update it to one for CUDA {needed}")
