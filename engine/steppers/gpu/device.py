"""The only module that calls wgpu. It runs in the child process."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias

from engine.errors import EngineError

Buffer: TypeAlias = Any
JOB_BYTES = 128


@dataclass(frozen=True)
class Adapter:
    name: str
    is_software: bool
    max_buffer_bytes: int
    workgroup_bytes: int


class Device:
    """Every shader here reads a job and one buffer, and writes another."""

    def __init__(self) -> None:
        # Imported here so that the parent process can name this module's types without loading a driver.
        import wgpu
        from wgpu.backends.wgpu_native.extras import set_instance_extras

        set_instance_extras(backends=["Primary"])
        if not wgpu.gpu.enumerate_adapters_sync():
            raise EngineError("no graphics adapter was found: the GPU engine needs Vulkan, Metal or Direct3D 12")
        adapter = wgpu.gpu.request_adapter_sync(power_preference="high-performance")
        sizes = ("max-buffer-size", "max-storage-buffer-binding-size", "max-compute-workgroup-storage-size")
        self._device = adapter.request_device_sync(required_limits={name: adapter.limits[name] for name in sizes})
        buffer_bytes, binding_bytes, workgroup_bytes = (self._device.limits[name] for name in sizes)
        is_software = adapter.info["adapter_type"] == "CPU"
        self.adapter = Adapter(adapter.info["device"], is_software, min(buffer_bytes, binding_bytes), workgroup_bytes)
        self._job = self._device.create_buffer(size=JOB_BYTES, usage="UNIFORM|COPY_DST")
        self.compile = cache(self._compile)

    def allocate(self, nbytes: int) -> Buffer:
        """A buffer of zeros. Its owner calls `destroy` on it."""
        return self._device.create_buffer(size=nbytes, usage="STORAGE|COPY_SRC|COPY_DST")

    def write(self, buffer: Buffer, offset: int, data: bytes) -> None:
        self._device.queue.write_buffer(buffer, offset, data)

    def read(self, buffer: Buffer, nbytes: int | None = None) -> memoryview:
        """Waits for all the work that was submitted."""
        data: memoryview = self._device.queue.read_buffer(buffer, 0, nbytes)
        return data

    def run(
        self, shader: str, job: Sequence[int], source: Buffer, target: Buffer, groups: tuple[int, int], passes: int = 1
    ) -> None:
        """Submits passes of a shader. Each after the first reads what the last one wrote, and writes the other."""
        pipeline = self.compile(shader)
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
