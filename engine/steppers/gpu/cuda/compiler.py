"""Compiles CUDA C++ with NVRTC, which needs neither a card nor a driver. Only the child process imports it."""

from typing import Any, NamedTuple

from cuda.bindings import nvrtc

from engine.errors import EngineError


class Compiled(NamedTuple):
    image: bytes  # for the driver to load
    report: str  # each kernel's registers and spills


def checked(outcome: tuple[Any, ...]) -> Any:
    """Returns what follows the status in the outcome of an NVIDIA call: one result or a list. It raises on failure."""
    status, *results = outcome
    if status:
        raise EngineError(f"CUDA failed with {status.name}")
    return results[0] if len(results) == 1 else results


def major_version() -> int:
    major: int = checked(nvrtc.nvrtcVersion())[0]
    return major


def architectures() -> list[int]:
    """Returns the architectures that NVRTC can compile for, in order. 75 stands for compute capability 7.5."""
    try:
        return sorted(checked(nvrtc.nvrtcGetSupportedArchs()))
    except RuntimeError as failure:
        raise EngineError("NVRTC was not found: install Glidery with its extra, as `.[cuda]`") from failure


def compile_for(architecture: int, text: str) -> Compiled:
    """Compiles the text for a card. If NVRTC does not know the card, the image is PTX, which the driver finishes."""
    nearest = max(known for known in architectures() if known <= architecture)
    is_known = nearest == architecture
    options = [f"--gpu-architecture={'sm' if is_known else 'compute'}_{nearest}", "--ptxas-options=--verbose"]
    program = checked(nvrtc.nvrtcCreateProgram(text.encode(), b"glidery.cu", 0, [], []))
    try:
        [failed] = nvrtc.nvrtcCompileProgram(program, len(options), [option.encode() for option in options])
        report = _output(program, nvrtc.nvrtcGetProgramLogSize, nvrtc.nvrtcGetProgramLog).decode().rstrip("\0")
        if failed:
            raise EngineError(f"the CUDA kernels did not compile: {report}")
        if is_known:
            return Compiled(_output(program, nvrtc.nvrtcGetCUBINSize, nvrtc.nvrtcGetCUBIN), report)
        return Compiled(_output(program, nvrtc.nvrtcGetPTXSize, nvrtc.nvrtcGetPTX), report)
    finally:
        nvrtc.nvrtcDestroyProgram(program)


def _output(program: Any, get_size: Any, get_content: Any) -> bytes:
    content = bytearray(checked(get_size(program)))
    checked(get_content(program, content))
    return bytes(content)
