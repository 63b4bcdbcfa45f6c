"""Lists the ways to reach a card. Each needs an optional package, which only the child process imports."""

from importlib.util import find_spec
from typing import NamedTuple

from engine.system.forking import fork_safe_lock

_finding = fork_safe_lock()  # looking for a dotted name imports its parent


class BackEnd(NamedTuple):
    engine: str  # its name in the status line, which is also its extra's
    package: str  # what the extra installs
    module: str  # the module that has its Device

    @property
    def is_installed(self) -> bool:
        try:
            with _finding:
                return find_spec(self.package) is not None
        except ModuleNotFoundError:  # the parent of a dotted name is missing
            return False

    @property
    def how_to_install(self) -> str:
        engine, package = self.engine, self.package
        return f"the {engine} engine needs the {package} package: install Glidery with its extra, as `.[{engine}]`"


WEBGPU = BackEnd("gpu", "wgpu", "engine.steppers.gpu.webgpu.device")
CUDA = BackEnd("cuda", "cuda.bindings", "engine.steppers.gpu.cuda.device")
BACK_ENDS = (WEBGPU, CUDA)
