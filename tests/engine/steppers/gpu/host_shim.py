"""A Device that runs the real CUDA kernels on the processor, through g++ and host_shim.h. The child imports it."""

import ctypes
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from engine.steppers.gpu.cuda.source import source_for
from engine.steppers.gpu.device import KERNELS, Adapter

SHIM = Path(__file__).with_suffix(".h")
# A fortified longjmp refuses to change stacks.
COMPILER = [
    "g++",
    "-std=c++17",
    "-O1",
    "-U_FORTIFY_SOURCE",
    "-shared",
    "-fPIC",
    "-fno-gnu-unique",
    "-Wl,-Bsymbolic",
    "-include",
    str(SHIM),
]


class Launch(ctypes.Structure):
    _fields_ = (
        ("job", ctypes.c_void_p),
        ("source", ctypes.c_void_p),
        ("target", ctypes.c_void_p),
        ("blocks", ctypes.c_uint * 2),
        ("threads", ctypes.c_uint * 2),
    )


def compile_into(library, text, afterwards=""):
    launchers = "".join(f"EXPORT_LAUNCHER({kernel})\n" for kernel in KERNELS)
    source = text + launchers + afterwards
    subprocess.run([*COMPILER, "-o", library, "-x", "c++", "-"], input=source, text=True, check=True)


@cache
def compiled(text):
    with tempfile.TemporaryDirectory() as folder:
        compile_into(library := f"{folder}/kernels.so", text)
        return ctypes.CDLL(library)


class Device:
    adapter = Adapter("host shim", is_software=True, max_buffer_bytes=2**28, max_cells=2**31)

    def build(self, rule):
        self._source = source_for(rule)
        self._library = compiled(self._source.text)
        return self._source.tiling

    def allocate(self, nbytes):
        return np.zeros(nbytes, np.uint8)

    def free(self, buffer):
        buffer[:] = 0xFF

    def write(self, buffer, offset, data):
        buffer[offset : offset + len(data)] = np.frombuffer(data, np.uint8)

    def read(self, buffer, nbytes):
        return buffer[:nbytes].copy().data

    def run(self, kernel, job, source, target, groups, passes=1):
        fields = np.array(job, np.int32)
        for _ in range(passes):
            addresses = (array.ctypes.data for array in (fields, source, target))
            launch = Launch(*addresses, groups, self._source.block(kernel))
            getattr(self._library, f"launch_{kernel}")(ctypes.byref(launch))
            source, target = target, source
