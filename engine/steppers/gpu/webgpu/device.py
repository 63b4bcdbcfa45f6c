"""Holds the WebGPU Device. No other module calls wgpu, and only the child process imports this one."""

import struct
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import wgpu
from wgpu.backends.wgpu_native.extras import set_instance_extras

from engine.errors import EngineError
from engine.rules import Rule
from engine.steppers.gpu.device import Adapter, Buffer, Tiling
from engine.steppers.gpu.webgpu.source import shaders_for, tiling_within

JOB_BYTES = 256
MAX_COUNTED_CELLS = 2**32 - 1  # WGSL counts in 32 bits
SHADERS_KEPT = 64


class Device:
    """Drives a card through WebGPU. Every shader reads a job and one buffer, and writes another buffer."""

    def __init__(self) -> None:
        set_instance_extras(backends=["Primary"])
        if not wgpu.gpu.enumerate_adapters_sync():
            raise EngineError("no graphics adapter was found: the GPU engine needs Vulkan, Metal or Direct3D 12")
        adapter = wgpu.gpu.request_adapter_sync(power_preference="high-performance")
        sizes = ("max-buffer-size", "max-storage-buffer-binding-size", "max-compute-workgroup-storage-size")
        self._device = adapter.request_device_sync(required_limits={name: adapter.limits[name] for name in sizes})
        buffer_bytes, binding_bytes, self._workgroup_bytes = (self._device.limits[name] for name in sizes)
        is_software = adapter.info["adapter_type"] == "CPU"
        self.adapter = Adapter(adapter.info["device"], is_software, min(buffer_bytes, binding_bytes), MAX_COUNTED_CELLS)
        self._job = self._device.create_buffer(size=JOB_BYTES, usage="UNIFORM|COPY_DST")
        self._compiled = lru_cache(SHADERS_KEPT)(self._compile)

    def build(self, rule: Rule) -> Tiling:
        tiling = tiling_within(self._workgroup_bytes, rule.planes)
        self._pipelines = {name: self._compiled(shader) for name, shader in shaders_for(rule, tiling).items()}
        return tiling

    def allocate(self, nbytes: int) -> Buffer:
        return self._device.create_buffer(size=nbytes, usage="STORAGE|COPY_SRC|COPY_DST")

    def free(self, buffer: Buffer) -> None:
        buffer.destroy()

    def write(self, buffer: Buffer, offset: int, data: bytes) -> None:
        self._device.queue.write_buffer(buffer, offset, data)

    def read(self, buffer: Buffer, nbytes: int) -> memoryview:
        data: memoryview = self._device.queue.read_buffer(buffer, 0, nbytes)
        return data

    def run(
        self, kernel: str, job: Sequence[int], source: Buffer, target: Buffer, groups: tuple[int, int], passes: int = 1
    ) -> None:
        pipeline = self._pipelines[kernel]
        self._device.queue.write_buffer(self._job, 0, struct.pack(f"<{len(job)}i", *job))
        bindings = [self._bind(pipeline, *pair) for pair in [(source, target), (target, source)][:passes]]
        encoder = self._device.create_command_encoder()
        compute = encoder.begin_compute_pass()
        compute.set_pipeline(pipeline)
        for index in range(passes):
            compute.set_bind_group(0, bindings[index % 2])
            compute.dispatch_workgroups(*groups)
        compute.end()
        self._device.queue.submit([encoder.finish()])

    def _compile(self, shader: str) -> Any:
        module = self._device.create_shader_module(code=shader)
        return self._device.create_compute_pipeline(layout="auto", compute={"module": module, "entry_point": "main"})

    def _bind(self, pipeline: Any, source: Buffer, target: Buffer) -> Any:
        buffers = enumerate((self._job, source, target))
        entries = [{"binding": index, "resource": {"buffer": buffer}} for index, buffer in buffers]
        return self._device.create_bind_group(layout=pipeline.get_bind_group_layout(0), entries=entries)
